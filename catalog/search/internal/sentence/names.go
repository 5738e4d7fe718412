package sentence

import (
	"slices"
	"strings"

	"github.com/vidriera/storefront-mcp/catalog/search/internal/amenity"
	"github.com/vidriera/storefront-mcp/catalog/search/internal/fulltext"
	"github.com/vidriera/storefront-mcp/catalog/search/internal/place"
	"github.com/vidriera/storefront-mcp/catalog/search/internal/text"
)

// placeAt reads a place that starts at a token, unless the phrase found there is the better reading.
func (p *parser) placeAt(i int, phrase item) (place.Mention, int) {
	rest, known := p.tokens[i:], phrase.to-phrase.from
	if phrase.role == distance && p.has(len(p.items)-1, number, times) && strings.HasSuffix(rest[0].Raw, "s") {
		return place.Mention{}, 0 // "a 300 metros de Bellas Artes" names no station
	}
	lead := p.before(len(p.items))
	cue := p.at(lead).role
	isExpected := p.standsApart(i, i+1) || p.isCapital(i) && p.expectsName()
	listed := (cue == or || cue == nor || cue == and || cue == pause) && p.at(lead-1).role == aPlace
	cued := cue == in || p.key(lead) == "x" || cue == near || cue == between || p.followsDistance(lead)

	if listed {
		if m, ok := p.sibling(lead-1, i); ok {
			return m, 1
		}
	}
	m, n := p.Atlas.Match(rest)
	if length := p.namedAfter(i, n, cue == near || cue == in && p.is(lead, weakCueTag)); length > known {
		return p.unlocatedName(rest[:length]), length
	}
	if n > 0 && m.Place.Kind >= place.Borough && p.is(len(p.items)-1, streetTag) {
		return m, 0 // "calle Orizaba"
	}
	if n > known || n == known && n > 0 && (phrase.role == plain && (cued || listed || rest[0].Capital() && p.capitals || len(p.tokens) <= 4) || phrase.role == breed && cued) {
		m.Text = text.Span(p.source, rest[:n])
		if longer, length := p.longerName(i, n); length > 0 && (cued || longer.Place != nil) {
			return longer, length
		}
		isExpected = isExpected || listed || p.standsApart(i, i+n) || p.has(lead, not, like, prefer) || p.isCapital(i) && !m.Everyday && !m.Place.IsPoint()
		if rest[0].Kind == text.Number && cue != in || !cued && !p.isPlaceAlone(m, rest[:n], isExpected) {
			return m, 0
		}
		return m, n
	}
	if rest[0].Kind != text.Word || known > 0 && !p.opensName(i, phrase) {
		return m, 0
	}
	if cued || listed && (cue == or || p.isCapital(i)) {
		return p.unknownName(i, known)
	}
	if m, n := p.bareName(i, isExpected); n > known {
		return m, n
	}
	if known == 0 && (isExpected || p.isCapital(i) || len(p.tokens) <= 3) && len(rest[0].Raw) > 5 && !fulltext.IsQuality(rest[0].Raw) {
		isName := isExpected && p.isCapital(i)
		if m, ok := p.Atlas.Guess(rest[:1], p.slipsIn(rest[:1], isName, 1)); ok && (!m.Everyday || isName && !m.Place.IsPoint()) {
			m.Text = rest[0].Raw
			return m, 1
		}
	}
	return m, 0
}

// sibling returns the place whose name is that of an item with a token for its last word: "Roma Norte o Sur".
func (p *parser) sibling(item, token int) (place.Mention, bool) {
	it := p.at(item)
	if it.role != aPlace || it.to-it.from < 2 {
		return place.Mention{}, false
	}
	name := append(slices.Clone(p.tokens[it.from:it.to-1]), p.tokens[token])
	m, n := p.Atlas.Match(name)
	m.Text = p.tokens[token].Raw
	return m, n == len(name) && !m.Inexact
}

// withHouseNumber makes an address of a name and a bare number after it. A station is named after a
// street, which may be miles long: "Insurgentes Sur 1602" is not at it.
func (p *parser) withHouseNumber(m place.Mention, from, to int) (place.Mention, int) {
	isStation := m.Place != nil && m.Place.Kind == place.Station && !m.Announced
	isStreet := p.has(p.before(len(p.items)), near) && (m.Place == nil || isStation) || p.wordIs(from, streetTag)
	if !isStreet || to == len(p.tokens) || p.tokens[to].Kind != text.Number {
		return m, to
	}
	unit, _ := grammar().Longest(p.tokens[to+1:])
	if to+1 < len(p.tokens) && !slices.Contains([]role{pause, stop, in, with, forWhom, and, because}, unit.role) {
		return m, to
	}
	address := text.Span(p.source, p.tokens[from:to+1])
	return place.Mention{Everyday: true, Text: address}, to + 1
}

// bareName reads part of a place's name, in capitals, with no word to announce it. It has to be
// several words, to stand between commas, or to be what is asked for.
func (p *parser) bareName(i int, isExpected bool) (place.Mention, int) {
	end := i
	for next := i; p.capitals && next < len(p.tokens); next++ {
		isInside := next > i && (p.isCapital(i) || p.isUnknown(i))
		if p.tokens[next].Capital() && (p.isUnknown(next) || p.isCapital(next) && place.IsCommon(p.tokens[next].Key)) {
			end = next + 1
		} else if !isInside || !text.IsLink(p.tokens[next].Key) {
			break
		}
	}
	if end == i || end == i+1 && (!p.isUnknown(i) || !isExpected) {
		return place.Mention{}, 0
	}
	found := p.Atlas.Resolve(text.Span(p.source, p.tokens[i:end]))
	if len(found) != 1 || found[0].Place == nil || found[0].Typo && !found[0].Inexact || found[0].Everyday {
		return place.Mention{}, 0
	}
	return found[0], end - i
}

// properName returns how many tokens in capitals make one name that nothing knows, as "Space Needle"
// and "Butchart Gardens" do, so that its words are not read one by one.
func (p *parser) properName(from int) int {
	end, isUnknown := from, false
	for ; p.capitals && end < len(p.tokens) && p.tokens[end].Capital() && (end == from || p.isCapital(end)); end++ {
		m, _ := grammar().Longest(p.tokens[end:])
		isVerb := p.wordIs(end, tellTag) || p.wordIs(end, wantTag)
		isOrdinary := slices.Contains([]role{other, plain, setting, filler, breed, kin}, m.role) && !isVerb && !text.IsLink(p.tokens[end].Key)
		if at, n := p.Atlas.Match(p.tokens[end:]); !isOrdinary || n > 0 && !at.Everyday || !p.isCapital(end) && !p.isUnknown(end) {
			break
		}
		isUnknown = isUnknown || p.isUnknown(end) || place.IsSite(p.tokens[end].Key)
	}
	if !isUnknown || end == from+1 {
		return 0
	}
	return end - from
}

// standsApart reports whether some tokens start with a capital and make a clause of their own, in a
// sentence that has others.
func (p *parser) standsApart(from, to int) bool {
	last, isLast := len(p.items)-1, to == len(p.tokens)
	opens := p.endsClause(last) || p.is(last, theTag) && p.endsClause(last-1)
	closes := isLast && from > 0 || !isLast && (p.tokens[to].Kind == text.Mark || strings.EqualFold(p.tokens[to].Raw, "please"))
	return p.tokens[from].Capital() && opens && closes
}

// expectsName reports whether the next phrase follows "the", "al", "we want" or "show me".
func (p *parser) expectsName() bool {
	last := len(p.items) - 1
	if p.is(last, theTag) || p.is(last, dayTag) || p.is(last, articleATag) {
		return true
	}
	for p.is(last, pronounTag) {
		last--
	}
	return p.is(last, wantTag) || p.is(last, nowTag) || p.has(last, prefer, because, not, nor, or)
}

// namedAfter returns the length of a name that only has a place's in it, which takes n tokens: that
// of a street, an airport or, to be near, anything that goes on in capitals ("the Fremont Troll").
func (p *parser) namedAfter(i, n int, isNear bool) int {
	if length := p.Atlas.NamedAfter(p.tokens[i:]); length > 0 || !isNear || n == 0 {
		return length
	}
	end := i + n
	for p.isCapital(end) && (p.isUnknown(end) || place.Announces(p.tokens[end].Key) || p.isPlain(end) || p.wordIs(min(end+1, len(p.tokens)-1), possessiveTag)) {
		if next, length := p.Atlas.Match(p.tokens[end:]); length > 0 && !next.Everyday {
			break
		}
		end++
	}
	if end == i+n {
		return 0
	}
	return end - i
}

// unlocatedName reads a name that no place has whole. Unless it is part of one, it only ranks.
func (p *parser) unlocatedName(name []text.Token) place.Mention {
	m, ok := p.Atlas.Guess(name, 2)
	if !ok {
		m = place.Mention{Everyday: true}
	}
	m.Text = text.Span(p.source, name)
	return m
}

// followsDistance reports whether an item ends a phrase such as "a 10 minutos de".
func (p *parser) followsDistance(i int) bool {
	for p.has(i, origin, to, most) {
		i = p.before(i)
	}
	return p.has(i, distance, minutes) && p.has(i-1, number, times, article)
}

// isCapital reports whether a token has a capital letter that it does not owe to its position.
func (p *parser) isCapital(i int) bool {
	return p.capitals && i > 0 && i < len(p.tokens) && p.tokens[i].Capital() && p.tokens[i-1].Key != "."
}

// opensName reports whether a known word is the start of a name, as in "Playa Azul" or "metro Xyz".
func (p *parser) opensName(i int, phrase item) bool {
	if phrase.to != i+1 || text.IsLink(p.tokens[i].Key) {
		return false
	}
	next := i + 1
	for next < len(p.tokens) && text.IsLink(p.tokens[next].Key) {
		next++
	}
	if p.isCapital(i) && p.isCapital(next) {
		return phrase.role == plain || phrase.role == anAmenity || phrase.role == setting || p.isUnknown(next)
	}
	return (place.Announces(p.tokens[i].Key) || place.IsSite(p.tokens[i].Key) && next > i+1) && p.isUnknown(next)
}

func (p *parser) isPlain(i int) bool {
	m, _ := grammar().Longest(p.tokens[i:])
	return m.role == plain
}

func (p *parser) isUnknown(i int) bool {
	if i >= len(p.tokens) || p.tokens[i].Kind != text.Word {
		return false
	}
	_, n := grammar().Longest(p.tokens[i:])
	_, m := amenity.Known().Longest(p.tokens[i:])
	return n+m == 0
}

// isPlaceAlone decides whether a name with no "en" or "cerca de" before it is meant as a place.
func (p *parser) isPlaceAlone(m place.Mention, name []text.Token, expected bool) bool {
	const distinctive = 7 // letters
	switch {
	case m.Announced:
		return true
	case m.Everyday && (expected || m.Place.Famous || m.Place.IsPoint() || len(name[0].Key) < distinctive):
		return expected && m.Place.Kind != place.Station
	case expected:
		return true
	case !m.Everyday && !m.Place.Famous && len(name) > 1 && (name[len(name)-1].Capital() || len(p.tokens) <= 2*len(name)):
		return true
	case m.Place.Famous:
		return m.Place.Kind != place.Country || len(m.Place.Listings()) > 0
	}
	return p.isMostlyOf(m.Place, name)
}

// isMostlyOf reports whether the listings that mention some words come largely from a place, as they
// do for its name. A catalog may have a colonia Moderna.
func (p *parser) isMostlyOf(at *place.Place, name []text.Token) bool {
	mentions, inside := p.Text.Mentioning(name), 0
	for _, listing := range at.Listings() {
		if _, found := slices.BinarySearch(mentions, listing); found {
			inside++
		}
	}
	return inside*4 >= len(mentions)
}

// longerName reads on after a name of n tokens, where that is only the start of a misspelt one
// ("Roma Nrote") or of an unknown one ("San Juan del Río").
func (p *parser) longerName(i, n int) (place.Mention, int) {
	next := i + n
	for next < len(p.tokens) && text.IsLink(p.tokens[next].Key) {
		next++
	}
	if _, length := p.Atlas.Match(p.tokens[next:]); length > 0 || next == len(p.tokens) {
		return place.Mention{}, 0
	}
	name := p.tokens[i : next+1]
	if p.isUnknown(next) && (p.isRare(name[len(name)-1:]) || next > i+n) {
		if m, ok := p.Atlas.Guess(name, 2); ok {
			m.Text = text.Span(p.source, name)
			return m, len(name)
		}
	}
	if m, _ := grammar().Longest(p.tokens[next:]); strings.HasPrefix(p.tokens[i+n].Key, "de") && next > i+n && p.isCapital(next) && (m.role == other || m.role == plain) {
		return place.Mention{Text: text.Span(p.source, name)}, len(name)
	}
	return place.Mention{}, 0
}

// unknownName reads what follows "en" or "cerca de" and is no known place: a misspelt one, an
// unknown one, or just words.
func (p *parser) unknownName(i, known int) (place.Mention, int) {
	const longest = 6
	end, capital := i+1, p.isCapital(i)
	for next := end; next < min(i+longest, len(p.tokens)); next++ {
		if text.IsLink(p.tokens[next].Key) {
			continue
		}
		capital = capital || known > 0 && end == i+1 && p.isCapital(next)
		m, _ := grammar().Longest(p.tokens[next:])
		isDate := (m.role == month || m.role == weekday) && next == end
		if capital && (!p.isCapital(next) || len(p.tokens[next].Key) == 1 || isDate) || !capital && !p.isUnknown(next) {
			break
		}
		end = next + 1
	}
	for n := end - i; n > known; n-- {
		name := p.tokens[i : i+n]
		if text.IsLink(name[n-1].Key) {
			break // "la Embajada de España" is not the one embassy that is known
		}
		if m, ok := p.Atlas.Guess(name, p.slipsIn(name, capital || n > 1, 2)); ok && (capital || !m.Everyday || p.at(len(p.items)-1).role != article) {
			m.Text = text.Span(p.source, name)
			return m, n
		}
	}
	name := p.tokens[i:end]
	if !capital && known == 0 {
		if m, ok := p.Atlas.Guess(name[:1], 1); ok && m.Place.Kind == place.Neighborhood && p.isMostlyOf(m.Place, name[:1]) {
			m.Text = name[0].Raw // hosts spell it so too: "el carmen" for El Carme
			return m, 1
		}
	}
	if capital && len(name) == 1 { // initials, or part of an area's name
		if found := p.Atlas.Resolve(name[0].Raw); len(found) == 1 && found[0].Place != nil && !found[0].Place.IsPoint() {
			return found[0], 1
		}
	}
	// Without capitals, a name is what follows the preposition with nothing between them.
	cue := p.at(len(p.items) - 1)
	if !capital && (known > 0 || p.isPadding(len(p.items)-1) && !p.is(len(p.items)-1, ofTag) || cue.role == between || p.is(len(p.items)-1, weakCueTag) || looksOrdinary(name[0])) {
		return place.Mention{}, 0
	}
	m := place.Mention{Text: text.Span(p.source, name)}
	m.Everyday = !capital && p.Text.Mentioning(name[:1]) != nil || capital && len(p.Text.Mentioning(name)) > 0
	return m, len(name)
}

// slipsIn returns how many slips to allow a word. One that hosts use too is no misspelling, but may
// be another spelling of the same sounds, as Ruzafa is of Russafa.
func (p *parser) slipsIn(word []text.Token, isName bool, most int) int {
	if isName || p.isRare(word) {
		return most
	}
	return 0
}

// looksOrdinary reports whether a word ends as common nouns and adjectives do, and names seldom.
func looksOrdinary(word text.Token) bool {
	return strings.HasSuffix(word.Raw, "s") || slices.ContainsFunc(grammar().endings, func(suffix string) bool { return strings.HasSuffix(word.Key, suffix) })
}
