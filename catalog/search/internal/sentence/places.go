package sentence

import (
	"slices"

	"github.com/vidriera/storefront-mcp/catalog/search/internal/fulltext"
	"github.com/vidriera/storefront-mcp/catalog/search/internal/place"
	"github.com/vidriera/storefront-mcp/catalog/search/internal/text"
)

// isElsewhere reports whether an item is a place that the catalog does not cover.
func (p *parser) isElsewhere(i int) bool {
	return p.has(i, aPlace) && p.places[p.items[i].place].Place != nil && p.places[p.items[i].place].Place.IsElsewhere()
}

// readPlace reads an area, a landmark, a city, or a name that stands where a place would.
func (p *parser) readPlace(i int) {
	m := p.mention(i)
	t, answers := areaTopic, []answer{asked, ignored, nearby, preferred, refused}
	switch {
	case m.Place == nil:
		p.readName(i, i)
		return
	case m.Place.IsPoint():
		t, answers = pointTopic, []answer{nearby, ignored}
	case m.Place.IsElsewhere():
		t, answers = elsewhereTopic, []answer{ignored, asked, nearby}
	case m.Place.Kind >= place.City && len(m.Place.Listings()) == p.Listings:
		// It leaves nothing out, so it needs no judging.
		if !p.has(p.before(i), not, nor, origin) {
			p.Places = append(p.Places, m)
			p.use(i, i)
		}
		return
	case p.is(i-1, noTag) && p.at(i-2).typ != "":
		answers = []answer{ignored} // the Portuguese "apartamento no centro" is in the centre
	}
	v := p.askOfThing(t, i, i, answers...)
	switch v.answer {
	case ignored:
		p.ignore(i, t == elsewhereTopic && v.isSure)
	case preferred:
		p.PreferredPlaces, p.Softened = append(p.PreferredPlaces, m.Place), append(p.Softened, m.Text)
	case refused:
		p.NotPlaces = append(p.NotPlaces, m)
	case nearby:
		p.Near = append(p.Near, m)
	default:
		p.Places = append(p.Places, m)
	}
	switch {
	case v.isSure, v.answer == preferred, v.answer == ignored:
	case v.answer == refused:
		p.Guessed.Refusals = append(p.Guessed.Refusals, m.Text)
	default:
		p.Guessed.Places = append(p.Guessed.Places, m.Text)
	}
	p.use(i, i)
}

// mention returns the place of an item, with how it follows the one before it.
func (p *parser) mention(i int) place.Mention {
	m := p.places[p.items[i].place]
	switch link := p.before(i); {
	case p.has(link, pause) && p.hadRole(link-1, aPlace) && p.listsChoices(i):
		m.Joined, m.Or = place.Either, true
	case p.hadRole(link, aPlace) || p.has(link, pause) && p.hadRole(link-1, aPlace):
		m.Joined = place.Comma
	case p.has(link, or, and) || p.has(p.before(link), or):
		m.Joined, m.Or = place.Either, !p.has(link, and)
	}
	return m
}

// listsChoices reports whether a list of places goes on to an "or", and so is no address.
func (p *parser) listsChoices(i int) bool {
	next := p.after(i)
	for p.has(next, pause, aPlace) {
		next = p.after(next)
	}
	return p.has(next, or) && p.has(p.after(next), aPlace)
}

// endOfName returns the last item of what may be a name that no list has, if one starts at an item,
// or else -1. It is in capitals, stands between commas, follows "cerca de", or has a word such as "park" in it.
func (p *parser) endOfName(first int) int {
	if !p.isWord(first) || p.has(first-1, literal) {
		return -1
	}
	isCapital := func(i int) bool {
		return p.isCapital(p.at(i).from) || p.at(i).class == unknownClass && p.at(i).to > p.at(i).from+1
	}
	last := first
	for next := p.after(last); p.isWord(next) && p.isLinked(last, next) && (isCapital(next) || !isCapital(last)); next = p.after(last) {
		last = next
	}
	isLong := p.items[last].to > p.items[first].from+1
	isUnknown := slices.ContainsFunc(p.items[first:last+1], func(it item) bool { return it.role == other })
	switch {
	case isCapital(first) && (isUnknown || isLong):
	case isUnknown && p.endsClause(first-1) && p.endsClause(last+1) && last == first+1 && !p.isList() && !fulltext.IsQuality(p.span(last, last)):
	case isUnknown && isLong && (p.has(p.before(first), near) || p.namesSite(first, last) || p.has(first-2, in) && p.is(first-1, theTag)):
	default:
		return -1
	}
	if p.has(last+1, number) && p.closesList(last+1) && p.items[last+1].value < plenty {
		last++ // "Pier 91"
	}
	return last
}

func (p *parser) namesSite(first, last int) bool {
	return slices.ContainsFunc(p.tokens[p.items[first].from:p.items[last].to], func(t text.Token) bool { return place.IsSite(t.Key) })
}

// isLinked reports whether only words such as "de la" stand between two items.
func (p *parser) isLinked(first, last int) bool {
	return !slices.ContainsFunc(p.tokens[p.items[first].to:p.items[last].from], func(t text.Token) bool { return !text.IsLink(t.Key) })
}

// readName reads a name that the atlas lacks. If they want to be there, it matches nothing or, where
// hosts may know it, ranks. Either way a note says so.
func (p *parser) readName(first, last int) {
	m := place.Mention{Text: p.span(first, last), Everyday: true}
	if p.has(first, aPlace) {
		m = p.mention(first)
		p.items[first].role = other
	}
	v := p.askOfThing(nameTopic, first, last, ignored, nearby, asked, refused)
	lead := p.before(first)
	isName := (p.isCapital(p.items[first].from) || p.isCapital(p.items[last].to-1)) && !p.items[first].isPast && !p.has(lead, origin, like)
	switch {
	case v.answer == ignored && v.isSure && !isName, p.isArgument && m.Everyday && v.answer == asked:
		return
	case v.answer == refused:
		p.NotPlaces = append(p.NotPlaces, m)
	case v.answer == ignored:
		p.Unplaced = append(p.Unplaced, m.Text)
		return
	case m.Everyday || !v.isSure && p.tone.isTold || !p.items[first].isRequest():
		p.Unlocated = append(p.Unlocated, m.Text)
		for i := first; i <= last; i++ {
			p.Mentioned = append(p.Mentioned, p.wordsOf(i)...)
		}
	case v.answer == nearby && (!p.has(lead, in) || p.is(lead, weakCueTag)):
		p.Near = append(p.Near, m)
	default:
		p.Places = append(p.Places, m)
	}
	p.use(first, last)
}

// settlePlaces measures a radius from the one place that was named, and forgets the names that were
// not recognised if another says where to look.
func (p *parser) settlePlaces() {
	if p.RadiusKm > 0 && len(p.Near)+len(p.Unlocated) == 0 && len(p.Places) == 1 && p.Places[0].Place != nil && p.Places[0].Place.Kind < place.City {
		p.Near, p.Places = p.Places, nil
	}
	isLocal := func(m place.Mention) bool { return m.Place == nil || m.Place.Kind < place.City }
	if len(p.Near)+len(p.Unlocated) > 0 || slices.ContainsFunc(p.Places, isLocal) {
		p.Unplaced = nil
	}
}
