package place

import (
	"slices"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/search/internal/text"
)

// Mention is a name as someone typed it, with what it can mean.
type Mention struct {
	Text  string
	Place *Place // nil if the name is unknown
	Rival *Place // another likely reading, if any
	Typo  bool
	// Inexact is true if the place is only the likeliest for the words: they are part of its name, or
	// name something in it.
	Inexact bool
	Joined  Joint
	Or      bool // it follows "o" rather than "y"
	// Everyday is true if the name alone may well be no place: an everyday word, or a station
	// without the word "metro".
	Everyday bool
	// Announced is true if a word such as "colonia" or "metro" came with the name.
	Announced bool

	readings []*Place
}

// Joint is how a mention follows the one before it.
type Joint uint8

// The ways to follow.
const (
	Apart  Joint = iota
	Comma        // as in an address, or a list
	Either       // "o", "y", "/"
)

// IsGeneric reports whether a known name is one that any town has, such as "el centro" or "el sur".
func (m *Mention) IsGeneric() bool {
	return m.Place.isSide || slices.Contains([]string{"centro", "centro historico", "downtown", "city center", "city centre"}, catalog.Fold(m.Text))
}

// PreferLandmark takes the landmark, if a name is also that of the area around it.
func (m *Mention) PreferLandmark() {
	const aroundKm = 2
	for _, p := range m.readings {
		if m.Place.Kind != Landmark && p.Kind == Landmark && m.Place.Ruler().Km(p.Center.Value) < aroundKm {
			m.Place = p
		}
	}
}

// Knows reports whether a name of a place can start with a key.
func (a *Atlas) Knows(key string) bool { return Announces(key) || a.names.Starts(key) }

// match is a known name at the start of some tokens.
type match struct {
	*readings
	length    int  // in tokens, with the words that announce it
	kind      Kind // that those words give it
	announced bool
}

// Match reads the name that tokens start with, and returns how many it takes: 0 if there is none.
func (a *Atlas) Match(tokens []text.Token) (Mention, int) {
	found := a.longestName(tokens)
	if found.length == 0 {
		return Mention{}, 0
	}
	found.takeKindAfter(tokens)
	m, ok := found.mention(found.kind)
	isStreet := found.length < len(tokens) && plays(tokens[found.length], street)
	if !ok || isStreet {
		return Mention{}, 0
	}
	m.Announced = found.announced
	// "Rome Norte" is a slip, not a trip to Italy.
	if n := found.length; m.Place.IsElsewhere() && n < len(tokens) && tokens[n].Kind == text.Word && !text.IsLink(tokens[n].Key) {
		if local, ok := a.Guess(tokens[:n+1], 1); ok && local.Place.Kind < City {
			return local, n + 1
		}
	}
	return m, found.length
}

// NamedAfter returns how many of the first tokens are a street or a landmark that is called after
// a place and is not that place, as "avenida Juárez" and "Victoria airport" are: 0 if they are none.
func (a *Atlas) NamedAfter(tokens []text.Token) int {
	isStreet := func(i int) bool { return i < len(tokens) && plays(tokens[i], street) }
	isSite := func(i int) bool { return i < len(tokens) && IsSite(tokens[i].Key) }
	start := 0
	if isStreet(0) || isSite(0) {
		start = skipLinks(tokens, 1)
	}
	_, n := a.names.Longest(tokens[start:])
	end := start + n
	switch {
	case n == 0:
		return 0
	case start == 0 && !isStreet(end) && !isSite(end):
		return 0
	case start == 0:
		end++
	}
	if _, known := a.Match(tokens); known >= end || known > 0 && start == 0 {
		return 0
	}
	return end
}

// longestName tries the tokens as they are, and then past each word such as "colonia" or "metro",
// which may be part of a name or only announce it. The reading that reaches farthest wins.
func (a *Atlas) longestName(tokens []text.Token) (best match) {
	var announced Kind
	for at := 0; at < len(tokens); at = skipLinks(tokens, at+1) {
		r, n := a.names.Longest(tokens[at:])
		// On a tie, "metro Bosque de Aragón" is the station.
		if n > 0 && (at+n > best.length || at+n == best.length && announced == Station) {
			best = match{r, at + n, announced, at > 0}
		}
		kind, announces := kindOf(tokens[at].Key)
		if !announces || announced == Station && kind != Station {
			break
		}
		if announced == 0 {
			announced = kind
		}
	}
	return best
}

func skipLinks(tokens []text.Token, at int) int {
	for at < len(tokens) && text.IsLink(tokens[at].Key) {
		at++
	}
	return at
}

// takeKindAfter takes in the words after a name that say what it is: "Polanco station", "Roma area".
func (m *match) takeKindAfter(tokens []text.Token) {
	for ; m.length < len(tokens); m.length++ {
		kind, announces := kindOf(tokens[m.length].Key)
		// After an area, "park" or "station" makes it the name of something else.
		isOther := kind != 0 && m.indexOf(kind) < 0
		if !announces || isOther && (kind > Landmark || m.places[0].IsPoint()) {
			return
		}
		if m.kind == 0 {
			m.kind = kind
		}
	}
}

func (r *readings) indexOf(kind Kind) int {
	return slices.IndexFunc(r.places, func(p *Place) bool { return p.Kind == kind })
}

// mention picks the reading of the kind that was announced, or else the likeliest. A neighbourhood
// may stand in for its market or its station, but a larger area may not: the University of Victoria
// is not Victoria. Nothing stands in for a city: Ciudad Obregón is not Álvaro Obregón.
func (r *readings) mention(kind Kind) (Mention, bool) {
	switch i := r.indexOf(kind); {
	case i >= 0 && kind == Neighborhood:
		return Mention{Place: r.places[i], readings: r.places[i:]}, true // a borough may yet choose among namesakes
	case i >= 0:
		return Mention{Place: r.places[i], readings: r.places[i : i+1]}, true
	}
	first := r.places[0]
	m := Mention{Place: first, Rival: r.rival(), Everyday: r.everyday || first.Kind == Station, readings: r.places}
	standsIn := kind == Station && !first.IsPoint() || kind == Landmark
	hasTwin := first.isSupplied && len(r.ranks) > 1 && r.ranks[1] == r.ranks[0] // two churches of one saint
	m.Inexact = standsIn || hasTwin
	return m, kind != City && (!standsIn || first.Kind <= Neighborhood)
}

// Guess reads all of tokens as a misspelt name or, if they are several words, as part of one.
func (a *Atlas) Guess(tokens []text.Token, slips int) (Mention, bool) {
	m, ok := a.respell(tokens, slips)
	if (!ok || m.Inexact) && slips > 1 && len(wordsOf(tokens)) > 1 {
		if part, found := a.readPart(tokens); found {
			return part, true
		}
	}
	return m, ok
}

// respell reads all of tokens as a misspelt name, with or without the words that announce one.
func (a *Atlas) respell(tokens []text.Token, slips int) (Mention, bool) {
	// A name that is spelt right is for Match to take or refuse, and a common word is no slip.
	if _, n := a.names.Longest(tokens); n == len(tokens) || len(tokens) == 1 && IsCommon(tokens[0].Key) {
		return Mention{}, false
	}
	var kind Kind
	for len(tokens) > 0 {
		if found := a.speller().Closest(tokens, slips); len(found) > 0 {
			// Of two names that are as close, the one with more listings is the better guess.
			best := slices.MaxFunc(found, func(r, s *readings) int { return r.places[0].size - s.places[0].size })
			if slips > 1 && best.places[0].IsElsewhere() {
				return a.respell(tokens, 1) // Zacatlán is another town, not Mazatlán misspelt
			}
			m, ok := best.mention(kind)
			m.Typo = true
			isOtherName := m.Place.IsElsewhere() && Announces(tokens[0].Key) && tokens[0].Key != "ciudad" // Plaza del Carmen
			return m, ok && m.Place.Kind != Country && !isOtherName
		}
		if first, announces := kindOf(tokens[0].Key); announces {
			kind, tokens = first, tokens[1:]
		} else if last, announces := kindOf(tokens[len(tokens)-1].Key); announces {
			kind, tokens = last, tokens[:len(tokens)-1]
		} else {
			break
		}
	}
	return Mention{}, false
}
