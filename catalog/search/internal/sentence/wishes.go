package sentence

import (
	"slices"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/search/internal/amenity"
	"github.com/vidriera/storefront-mcp/catalog/search/internal/place"
	"github.com/vidriera/storefront-mcp/catalog/search/internal/text"
)

// scope is what the words before an item say about it.
type scope struct {
	mood  role // not, indifferent, prefer, like, or other for a plain wish
	cue   role // in, near, origin, with, or other
	start int  // the item that set the mood
	last  int  // the last thing wished for in this scope, or -1
}

// readWishes reads places, amenities, types and the words left over. A word such as "sin" governs
// the next of these, and the ones that "o" or "ni" ties to it.
func (p *parser) readWishes() {
	s := scope{last: -1}
	for i := range p.items {
		switch it := &p.items[i]; {
		case it.role == aPlace || it.role == anAmenity || it.typ != "" || it.role == shared || it.role == costly || it.role == stairs || p.ranks(i):
			if s.last >= 0 && !p.continues(s, i) {
				s = scope{last: s.last}
			}
			p.wish(i, s)
			s.last = i
		case it.role == not && p.isDenied(s, i):
			s = scope{cue: role(it.text), last: -1}
		case it.role == not || it.role == like || (it.role == indifferent || it.role == prefer) && !p.endsClause(i):
			if s.last >= 0 || s.mood != indifferent {
				s = scope{mood: it.role, start: i, last: -1}
			}
		case it.role == nor && s.mood != indifferent:
			s = scope{mood: not, start: i, last: -1}
		case it.role == in || it.role == near || it.role == origin || it.role == with:
			if link := p.at(p.before(i)).role; s.last >= 0 && link != or && link != nor {
				s = scope{}
			}
			if s.cue != near || it.role != origin {
				s.cue = it.role
			}
			s.last = -1
		case it.role == sortBy:
			if s.mood != not && s.mood != indifferent || s.last >= 0 {
				p.Sort = it.text
			}
			s = scope{last: -1}
		case it.role == stop || it.role == but || it.role == used || it.role == forWhom && s.cue != other ||
			s.last < 0 && (it.role == pause || it.role == and || it.role == party):
			s = scope{last: -1}
		}
	}
}

// isDenied reports whether a word such as "sin" or "lejos" is itself negated: "nada sin wifi".
func (p *parser) isDenied(s scope, i int) bool {
	if it := p.at(i); s.mood != not || s.last >= 0 || it.text == "" || it.text == denial {
		return false
	}
	// A bare "no" before "sin" is more often an answer that lacks its comma.
	first := p.at(s.start)
	return first.role == nor || first.text == denial && (!p.is(i-1, noTag) || !p.is(i, sinTag))
}

// continues reports whether an item is one more of the list that a scope governs.
func (p *parser) continues(s scope, i int) bool {
	link, last, it := p.before(i), p.at(s.last), p.at(i)
	switch r := p.at(link).role; {
	case s.cue == origin && link != s.last:
		return false
	case r == or || r == nor:
		return true
	case it.role == aPlace && last.role == aPlace:
		return r == and || r == pause && i-link <= 2 || link == s.last || r == to
	case r == and && it.typ != "" && last.typ != "" && link == i-1:
		return true
	case r == and || r == pause:
		return s.mood == other && s.cue == with || r == and && (s.mood == prefer || s.cue == near && last.role != aPlace && it.role != anAmenity)
	}
	// An adjective and its noun: "not a noisy hotel", "con buena y rápida conexión".
	return link == s.last && p.ranks(s.last) && (it.role != aPlace || s.mood == like) && (s.mood != like || it.typ == "") ||
		link == s.last && last.role == shared
}

func (p *parser) ranks(i int) bool {
	it := p.at(i)
	switch it.role {
	case other, plain, means, children:
		return it.typ == ""
	case distance:
		return p.is(i, metroTag)
	}
	return false
}

func (p *parser) endsClause(i int) bool {
	r := p.at(i + 1).role
	return r == stop || r == pause || r == but || r == and
}

// moodAfter returns what the words right after an item say about it, if anything.
func (p *parser) moodAfter(i int, mood role) role {
	next := p.after(i)
	if p.at(next).role == pause && p.at(next+1).role == prefer {
		next++
	}
	switch r := p.at(next).role; {
	case (r == indifferent || r == prefer) && p.endsClause(next):
		return r
	case r == fine && (mood == not || p.items[i].role == anAmenity):
		return indifferent
	case r == without && next == i+1 && p.at(next+1).role != anAmenity && (!p.is(next, freeTag) || p.items[i].amenity.Amenity != nil && isAvoided(p.items[i].amenity.Amenity)):
		return not
	case r == not && p.is(next, noTag) && next == i+1 && p.endsClause(next):
		return not // "mascotas no"
	}
	return mood
}

// isAvoided tells "pet free" from "wifi free".
func isAvoided(a *amenity.Amenity) bool {
	return a.Icon == "pets" || a == amenity.Known().Named("smoking allowed")
}

func (p *parser) wish(i int, s scope) {
	switch it := &p.items[i]; {
	case it.role == aPlace:
		p.wishPlace(i, s)
	case it.role == anAmenity:
		p.wishAmenity(i, s)
	case it.typ != "":
		p.wishType(i, s)
	case it.role == shared:
		if s.mood == not && p.at(i+1).role != anAmenity && p.at(i+1).role != bathrooms {
			p.NotTypes = append(p.NotTypes, catalog.SharedRoom)
		}
	case it.role == costly:
		if s.mood == not {
			p.Sort = "price"
		} else if p.is(i-1, superlativeTag) {
			p.Unread = append(p.Unread, p.span(i-1, i))
		}
	case it.role == stairs:
		if mood := p.moodAfter(i, s.mood); mood != indifferent && p.at(p.after(i)).role != fine {
			p.Amenities = append(p.Amenities, []*amenity.Amenity{amenity.Known().Named("step-free access")})
		}
	case s.mood == not:
		if it.role != children && !p.ranks(i+1) && p.at(i+1).typ == "" {
			p.Unread = append(p.Unread, p.span(s.start, i))
		}
	case s.mood == indifferent || s.cue == origin:
	case it.role == means:
		p.Words = append(p.Words, it.text)
	default:
		p.rank(i)
	}
}

// rank adds the words of an item to those that rank.
func (p *parser) rank(i int) {
	for _, t := range p.tokens[p.items[i].from:p.items[i].to] {
		if t.Kind == text.Word && len(t.Key) > 1 && !text.IsLink(t.Key) {
			p.Words = append(p.Words, t.Raw)
		}
	}
}

func (p *parser) wishPlace(i int, s scope) {
	m := p.places[p.items[i].place]
	if p.moodAfter(i, s.mood) == not {
		s.mood = not
	}
	switch link := p.before(i); {
	case p.at(link).role == aPlace || p.at(link).role == pause && p.at(link-1).role == aPlace:
		m.Joined = place.Comma
	case p.at(link).role == or || p.at(link).role == and || p.at(p.before(link)).role == or:
		m.Joined, m.Or = place.Either, p.at(link).role != and
	}
	elsewhere := m.Place != nil && m.Place.IsElsewhere()
	isNear := s.cue == near || slices.Contains(p.nearAt, i) || p.at(i+1).role == near && p.endsClause(i+1)
	switch {
	case s.mood == like || m.Place == nil && m.Everyday && s.mood != not || p.at(i+1).role == like && p.endsClause(i+1):
		p.rank(i)
	case s.mood == not:
		p.NotPlaces = append(p.NotPlaces, m)
	case s.mood == indifferent, !isNear && s.cue == origin, !isNear && elsewhere && s.cue != in && p.is(i-1, ofSpanishTag):
	case m.Place == nil && m.Joined == place.Apart && !p.isCapital(p.items[i].from) && p.at(i+1).role != or && p.namesKnownPlace():
		p.Unplaced = append(p.Unplaced, m.Text) // more likely an idiom than a second place
	case m.Place != nil && m.Place.IsPoint(), isNear && (m.Joined != place.Comma || len(p.Near) > 0):
		p.Near = append(p.Near, m)
	default:
		p.Places = append(p.Places, m)
	}
}

// namesKnownPlace reports whether the sentence names a part of the catalog's city, or a landmark.
func (p *parser) namesKnownPlace() bool {
	return slices.ContainsFunc(p.places, func(m place.Mention) bool { return m.Place != nil && m.Place.Kind < place.City && !m.IsGeneric() })
}

func (p *parser) wishAmenity(i int, s scope) {
	a, mood := p.items[i].amenity, p.moodAfter(i, s.mood)
	next := p.at(i + 1)
	// A gym that is nearby is not the listing's.
	nearby := s.cue == near || next.role == near && p.endsClause(i+1) || p.at(i-1).role == near
	switch {
	case mood == indifferent:
	case mood == like || nearby || a.Vague && (s.cue != with || next.role == setting || p.ranks(i+1)):
		if mood != not {
			p.rank(i)
		} else if s.mood == not && a.Icon != "parking" { // "sin coche" asks for nothing
			p.Unread = append(p.Unread, p.span(s.start, i))
		}
	case mood == not:
		p.NotAmenities = append(p.NotAmenities, a.Amenity)
	case mood == prefer || a.Soft:
		p.Preferred = append(p.Preferred, a.Amenity)
	case p.isSecondChoice(i, s):
		last := len(p.Amenities) - 1
		p.Amenities[last] = append(p.Amenities[last], a.Amenity)
	default:
		p.Amenities = append(p.Amenities, []*amenity.Amenity{a.Amenity})
	}
}

// isSecondChoice reports whether an amenity will do instead of the last: "con alberca o con jacuzzi".
func (p *parser) isSecondChoice(i int, s scope) bool {
	link, first := p.before(i), s.last
	if r := p.at(link).role; r == with || r == in {
		link = p.before(link)
		first = p.before(link)
	}
	return p.at(link).role == or && p.key(link) != "/" && p.at(first).role == anAmenity && len(p.Amenities) > 0 &&
		slices.Contains(p.Amenities[len(p.Amenities)-1], p.at(first).amenity.Amenity)
}

func (p *parser) wishType(i int, s scope) {
	typ, mood := p.items[i].typ, p.moodAfter(i, s.mood)
	if p.at(i-1).role == shared || p.at(i+1).role == shared {
		typ = catalog.Room
		if p.items[i].typ == catalog.Room || mood == not {
			typ = catalog.SharedRoom
		}
	}
	link := p.at(p.before(i)).role
	switch {
	case mood == indifferent || s.cue == near:
	case mood == not:
		p.NotTypes = append(p.NotTypes, typ)
	case mood == like && len(p.Types) > 0 || mood == like && typ == catalog.Hotel:
		p.rank(i)
	case len(p.Types) == 0 && (p.items[i].role != bedrooms || s.cue != with || p.at(i-1).role == article),
		len(p.Types) > 0 && (link == or || link == and || link == pause) && p.at(s.last).typ != "":
		p.Types = append(p.Types, typ)
	case len(p.Types) == 1 && p.Types[0] == catalog.Entire && typ != catalog.Room:
		p.Types[0] = typ
	case p.items[i].role != bedrooms && typ != catalog.Entire && typ != catalog.Apartment && !slices.Contains(p.Types, typ):
		p.rank(i) // the second kind describes the first: "un cuarto en una casa"
	}
}
