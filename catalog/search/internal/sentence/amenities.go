package sentence

import (
	"slices"

	"github.com/vidriera/storefront-mcp/catalog/search/internal/amenity"
)

func (p *parser) isPet(i int) bool {
	return p.has(i, breed) || p.has(i, anAmenity) && p.items[i].amenity.Icon == "pets"
}

// readAmenity reads an amenity, an animal, or stairs, which nobody mentions but to avoid them.
func (p *parser) readAmenity(i int) {
	a, t, answers := p.items[i].amenity, amenityTopic, []answer{asked, ignored, preferred, refused}
	switch {
	case p.has(i, stairs):
		a.Amenity, answers = amenity.Known().Named("step-free access"), answers[:3]
	case p.has(i, breed):
		a.Amenity, t, answers = amenity.Known().Named("pets allowed"), petTopic, answers[:2]
	case p.isPet(i):
		t = petTopic
	}
	v := p.askOfThing(t, i, i, answers...)
	p.items[i].amenity = a
	switch {
	case v.answer == ignored && a.Vague && v.isSure:
		p.items[i].role = plain
		return
	case v.answer == ignored && (!v.isSure || t == petTopic && p.is(i-1, ownTag)):
		p.leave(i, i, asideLeftover)
	case v.answer == ignored:
	case v.answer == refused:
		p.NotAmenities = append(p.NotAmenities, a.Amenity)
		// "Sin alberca" may only mean that none is needed.
		if isAvoided := t == petTopic || a.Amenity == amenity.Known().Named("smoking allowed"); !isAvoided {
			p.Guessed.RuledOut = append(p.Guessed.RuledOut, p.span(i, i))
		} else if !v.isSure {
			p.Guessed.Refusals = append(p.Guessed.Refusals, p.span(i, i))
		}
	case v.answer == preferred, a.Soft:
		p.Preferred = append(p.Preferred, a.Amenity)
		if !v.isSure || v.answer == asked {
			p.Softened = append(p.Softened, p.span(i, i))
		}
	default:
		p.require(i, a.Amenity)
		p.doubt(v, i, i)
	}
	p.use(i, i)
}

// require asks for an amenity, or for either it or the last: "con alberca o con jacuzzi".
func (p *parser) require(i int, a *amenity.Amenity) {
	link := p.before(i)
	if p.has(link, with, in, least) {
		link = p.before(link)
	}
	last := len(p.Amenities) - 1
	if p.has(link, or) && p.key(link) != "/" && last >= 0 && slices.Contains(p.Amenities[last], p.at(p.before(link)).amenity.Amenity) {
		p.Amenities[last] = append(p.Amenities[last], a)
		return
	}
	p.Amenities = append(p.Amenities, []*amenity.Amenity{a})
	if p.isPet(i) {
		p.countPets(i)
	}
}

// countPets counts the animals that come along. Merely asking that pets be allowed counts none.
func (p *parser) countPets(i int) {
	m := p.counted(i)
	lead := p.before(m.first)
	isOurs := p.is(m.first, ownTag) || m.isNumbered || p.has(i, breed)
	isBrought := p.key(i) != "" && m.count > 0 && (p.has(lead, with, brings) || m.first < i && !p.is(lead, allowTag))
	if !isOurs && !isBrought {
		return
	}
	// "My dog, a beagle" is one.
	if p.Party.Pets == 0 || p.has(lead, and) {
		p.Party.Pets += max(m.count, 1)
	}
	p.use(m.first, i)
}

// settleAccess takes trouble with stairs as the reason for a lift, where another clause asks for one:
// "she can't do stairs, so we need a lift".
func (p *parser) settleAccess() {
	stepFree, lift := amenity.Known().Named("step-free access"), amenity.Known().Named("elevator")
	find := func(a *amenity.Amenity) *item {
		return p.at(slices.IndexFunc(p.items, func(it item) bool { return it.amenity.Amenity == a && it.answer == asked }))
	}
	const saysMore = 3 // words than "sin escaleras"
	reason, wish := find(stepFree), find(lift)
	if min(reason.clause, wish.clause) >= 0 && reason.clause != wish.clause && (reason.isTold || reason.to-reason.from >= saysMore) {
		p.Amenities = slices.DeleteFunc(p.Amenities, func(anyOf []*amenity.Amenity) bool { return anyOf[0] == stepFree })
		p.Preferred = append(p.Preferred, stepFree)
	}
}
