package place

import (
	"slices"
	"strings"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/search/internal/text"
	"github.com/vidriera/storefront-mcp/catalog/words"
)

// Mention is a name as someone typed it, with what it can mean.
type Mention struct {
	Text   string
	Place  *Place // nil if the name is unknown
	Rival  *Place // another likely reading, if any
	Typo   bool
	Joined Joint
	// Everyday is true if the name alone may well be no place: an everyday word, or a station
	// without the word "metro".
	Everyday bool
	// Announced is true if a word such as "colonia" or "metro" came with the name.
	Announced bool

	readings []*Place
}

// IsGeneric reports whether a known name is one that any town has, such as "el centro" or "el sur".
func (m *Mention) IsGeneric() bool {
	return m.Place.isSide || slices.Contains([]string{"centro", "centro historico", "downtown", "city center", "city centre"}, catalog.Fold(m.Text))
}

// Joint is how a mention follows the one before it.
type Joint uint8

// The ways to follow.
const (
	Apart  Joint = iota
	Comma        // as in an address, or a list
	Either       // "o", "y", "/"
)

// Match reads the name that tokens start with, and returns how many it takes: 0 if there is none.
func (a *Atlas) Match(tokens []text.Token) (m Mention, length int) {
	var kind Kind
	var best *readings
	// A word such as "colonia" or "metro" may be part of the name, or only announce it.
	for at, announced := 0, Kind(0); at < len(tokens); {
		if r, n := a.names.Longest(tokens[at:]); n > 0 && (at+n > length || announced == Station && at+n == length) {
			best, length, kind, m.Announced = r, at+n, announced, at > 0
		}
		word, ok := kindOf(tokens[at].Key)
		if !ok || announced == Station && word != Station {
			break
		}
		if announced == 0 {
			announced = word
		}
		for at++; at < len(tokens) && text.IsLink(tokens[at].Key); {
			at++
		}
	}
	if best == nil {
		return Mention{}, 0
	}
	for ; length < len(tokens); length++ {
		word, ok := kindOf(tokens[length].Key)
		if !ok || word != 0 && !slices.ContainsFunc(best.places, func(p *Place) bool { return p.Kind == word }) {
			break
		}
		if kind == 0 {
			kind = word
		}
	}
	if !m.read(best, kind) {
		return Mention{}, 0
	}
	// "Rome Norte" is a slip, not a trip to Italy.
	if m.Place.IsElsewhere() && length < len(tokens) && tokens[length].Kind == text.Word && !text.IsLink(tokens[length].Key) {
		if local, ok := a.Guess(tokens[:length+1], 1); ok && local.Place.Kind < City {
			return local, length + 1
		}
	}
	return m, length
}

// read picks among the readings of a name. It fails if a station or a city was announced and
// none is one: "Ciudad Obregón" is not Álvaro Obregón.
func (m *Mention) read(r *readings, kind Kind) bool {
	m.readings, m.Place, m.Rival = r.places, r.places[0], r.rival()
	if i := slices.IndexFunc(r.places, func(p *Place) bool { return p.Kind == kind }); i >= 0 {
		m.readings, m.Place, m.Rival = r.places[i:i+1], r.places[i], nil
		if kind == Neighborhood {
			m.readings = r.places[i:]
		}
		return true
	}
	m.Everyday = r.everyday || m.Place.Kind == Station
	return kind != City && (kind != Station || m.Place.Kind <= Borough)
}

// Guess reads all of tokens as a misspelt name.
func (a *Atlas) Guess(tokens []text.Token, slips int) (m Mention, ok bool) {
	var kind Kind
	for len(tokens) > 0 {
		// Of two names that are as close, the one with listings is the better guess.
		if found := a.speller().Closest(tokens, slips); len(found) > 0 {
			best := slices.MaxFunc(found, func(r, s *readings) int { return r.places[0].size - s.places[0].size })
			if slips > 1 && best.places[0].IsElsewhere() {
				return a.Guess(tokens, 1) // Zacatlán is another town, not Mazatlán misspelt
			}
			m.Typo = true
			return m, m.read(best, kind) && m.Place.Kind != Country
		}
		if word, announces := kindOf(tokens[0].Key); announces {
			tokens, kind = tokens[1:], word
		} else if word, announces = kindOf(tokens[len(tokens)-1].Key); announces {
			tokens, kind = tokens[:len(tokens)-1], word
		} else {
			break
		}
	}
	return m, false
}

// Knows reports whether a name of a place can start with a key.
func (a *Atlas) Knows(key string) bool { return Announces(key) || a.names.Starts(key) }

// Announces reports whether a key is a word such as "colonia", "metro" or "museum".
func Announces(key string) bool {
	_, announces := kindOf(key)
	return announces
}

// Resolve reads a text that is only places: one name, a list of them or an address.
func (a *Atlas) Resolve(s string) []Mention {
	if mentions := a.labelled(s); mentions != nil {
		return mentions
	}
	var mentions []Mention
	tokens, joint := Expand(text.Split(s)), Apart
	for len(tokens) > 0 {
		end := a.segmentEnd(tokens)
		if found := a.resolveSegment(s, tokens[:end]); len(found) > 0 {
			found[0].Joined = joint
			mentions, joint = append(mentions, found...), Comma
		}
		if end < len(tokens) && isEither(tokens[end].Key) {
			joint = Either
		}
		tokens = tokens[min(end+1, len(tokens)):]
	}
	return a.Settle(mentions)
}

// labelled reads what [Join] wrote, or returns nil.
func (a *Atlas) labelled(s string) (mentions []Mention) {
	if p := a.byLabel[s]; p != nil {
		return []Mention{{Text: s, Place: p}}
	}
	either := " o "
	if !strings.Contains(s, either) {
		either = " or "
	}
	for label := range strings.SplitSeq(s, either) {
		if a.byLabel[label] == nil {
			return nil
		}
		mentions = append(mentions, Mention{Text: label, Place: a.byLabel[label]})
	}
	return mentions
}

// Join writes places as a text that [Atlas.Resolve] reads back.
func Join(places []*Place, lang words.Lang) (s string) {
	for i, p := range places {
		if i > 0 {
			s += lang.Pick(" o ", " or ")
		}
		s += p.Label(lang)
	}
	return s
}

func isEither(key string) bool {
	return slices.Contains([]string{"o", "u", "or", "y", "e", "and", "ni", "nor", "/", "&", "+", "|"}, key)
}

// segmentEnd finds the first comma or "o" that is not inside a name.
func (a *Atlas) segmentEnd(tokens []text.Token) int {
	for i := 0; i < len(tokens); {
		if _, n := a.Match(tokens[i:]); n > 0 {
			i += n
		} else if tokens[i].Kind == text.Mark || i > 0 && isEither(tokens[i].Key) { // the U of "U District" joins nothing
			return i
		} else {
			i++
		}
	}
	return len(tokens)
}

// resolveSegment reads words that stand between commas. All of them must be accounted for, or
// "Valle de Bravo" would be the colonia Del Valle.
func (a *Atlas) resolveSegment(s string, tokens []text.Token) (found []Mention) {
	const longestGuess, postcodeDigits = 6, 5
	first := -1
	for i := 0; i < len(tokens); {
		m, n := a.Match(tokens[i:])
		if n == 0 && isPadding(tokens[i]) {
			i++
			continue
		}
		if first < 0 {
			first = i
		}
		if n > 0 && m.Place.IsElsewhere() && i+n < len(tokens) && tokens[i+n].Kind == text.Number && len(tokens[i+n].Key) < postcodeDigits {
			return []Mention{{Text: text.Span(s, tokens[first:])}} // "Durango 200" is a street
		}
		if n == 0 {
			// The slip may be in the rest of a name that has been matched in part.
			if whole, ok := a.Guess(tokens[first:], 2); ok {
				whole.Text = text.Span(s, tokens[first:])
				return []Mention{whole}
			}
			for n = min(longestGuess, len(tokens)-i); n > 0; n-- {
				var ok bool
				if m, ok = a.Guess(tokens[i:i+n], 2); ok {
					break
				}
			}
			if n == 0 {
				return []Mention{{Text: text.Span(s, tokens[first:])}}
			}
		}
		m.Text, m.Joined = text.Span(s, tokens[i:i+n]), Comma
		found, i = append(found, m), i+n
	}
	return found
}

// isPadding reports whether a word adds nothing to the names around it.
func isPadding(t text.Token) bool {
	kind, announces := kindOf(t.Key)
	return t.Kind == text.Number || text.IsLink(t.Key) || announces && kind != Landmark && kind != Station || isSection(t.Key) && t.Key != "centro" ||
		meansAnywhere(t) ||
		slices.Contains([]string{
			"en", "in", "at", "por", "to", "from", "cp", "c", "p", "cerca", "near", "nearby", "clos", "next", "junto", "around", "alrededor",
			"frent", "lado", "walking", "distanc", "part", "lugar", "donde", "either", "corazon", "heart", "greater",
			"bc", "wa", "ca", "ny", "tx", "fl", "qroo", "mex", "edomex",
		}, t.Key)
}

func meansAnywhere(t text.Token) bool {
	return slices.Contains([]string{"toda", "todo", "all", "any", "anywher", "cualquier", "cualquiera", "sea", "ninguna", "none", "n"}, t.Key)
}

// MeansAnywhere reports whether a text that names no place says as much: "donde sea", "any", "n/a".
func MeansAnywhere(s string) bool { return slices.ContainsFunc(text.Split(s), meansAnywhere) }

// Settle drops the mentions that only say where another one is, as the borough and city of an
// address do, and uses them to choose between namesakes. An address that contradicts itself, such
// as "Roma, Italia", becomes an unknown place.
func (a *Atlas) Settle(mentions []Mention) []Mention {
	if len(mentions) < 2 {
		return mentions
	}
	drop := make([]bool, len(mentions))
	for j := range mentions {
		outer := &mentions[j]
		for i := range mentions {
			inner := &mentions[i]
			if i == j || drop[i] && outer.Place != nil || outer.Joined == Either && j > i || inner.Joined == Either && i > j {
				continue
			}
			switch follows := j > i && outer.Joined == Comma; {
			case inner.Place == nil:
				// A whole city is no answer to an unknown part of it.
				drop[j] = drop[j] || follows && (outer.Place == nil || outer.Place.Kind >= City)
			case outer.Place == nil:
				// A state or a postcode, after the city.
				drop[j] = drop[j] || follows && inner.Place.Kind >= City
			case inner.Place.IsElsewhere() && inner.Place.Kind == City && outer.IsGeneric():
				drop[j] = true // "Cancún centro" is not this city's
			case inner.Place == outer.Place && j > i, inner.placeIn(outer), mentions[max(i, j)].Joined.narrows(outer.Place, inner.Place):
				drop[j] = true
			case follows && outer.Place.Kind >= City && outer.Place.Kind > inner.Place.Kind && outer.Place.size == 0 &&
				(inner.Place.Kind < City || inner.Place.size > 0):
				if drop[j] = true; a.inCapital || outer.Place.Kind == Country || inner.Place.Center.Known &&
					NewRuler(inner.Place.Center.Value).Km(outer.Place.Center.Value) > 500 {
					*inner = Mention{Text: inner.Text + ", " + outer.Text, Joined: inner.Joined, Announced: true}
				}
			case follows && outer.Place.Kind > inner.Place.Kind && inner.Place.Kind >= City:
				drop[j] = true // "Cancún, México"
			}
		}
	}
	kept := mentions[:0]
	for i, m := range mentions {
		if !drop[i] {
			kept = append(kept, m)
		}
	}
	return kept
}

// narrows reports whether, of two areas joined so, the inner one says where in the outer one:
// "en el sur, en Tlalpan", "en la Roma, en Roma Sur". Sides of town have no agreed borders.
func (j Joint) narrows(outer, inner *Place) bool {
	if outer.isSide {
		return !inner.isSide && !inner.IsPoint() && inner.Kind < City
	}
	return j == Apart && inner.Kind == outer.Kind && inner.size > 0 && inner.size < outer.size && inner.shareIn(outer) == 1
}

// placeIn chooses the reading of m that lies in a reading of a larger place, if there is one.
func (m *Mention) placeIn(outer *Mention) bool {
	for _, enough := range [...]float64{0.8, 0.3, 0.1} {
		for _, p := range m.readings {
			for _, larger := range outer.readings {
				if larger.Kind > max(p.Kind, Neighborhood) && p.Kind < Country && (p == m.Place || p.size > 0 || p.Famous && !p.IsPoint()) &&
					p.shareIn(larger) >= enough {
					if m.Place = p; larger.Kind == Borough {
						m.Rival = nil
					}
					return true
				}
			}
		}
	}
	return false
}
