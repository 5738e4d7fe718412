package sentence

import (
	"slices"

	"github.com/vidriera/storefront-mcp/catalog/search/internal/amenity"
	"github.com/vidriera/storefront-mcp/catalog/words"
)

// isAvoided tells "pet free" from "wifi free".
func isAvoided(a *amenity.Amenity) bool {
	return a.Icon == "pets" || a == amenity.Known().Named("smoking allowed")
}

func (p *parser) requireAmenity(a *amenity.Amenity) {
	p.Amenities = append(p.Amenities, []*amenity.Amenity{a})
}

// wishAmenity reports whether a negation of the amenity was applied.
func (p *parser) wishAmenity(w wish) bool {
	i, a := w.item, p.items[w.item].amenity
	// A gym that is nearby is not the listing's, nor are "the Turia gardens".
	endsName := p.has(i-1, aPlace) && (p.isPlural(i) || p.has(p.before(i-1), near))
	isNearby := w.cue == near && !a.Clause || p.has(i+1, near) && p.closesList(i+1) || p.has(i-1, near) || endsName
	isListed := p.has(i-2, anAmenity) && p.has(i-1, and, pause)
	isCued := isListed || p.isWith(w) || w.cue == brings || p.is(i-1, wantTag) || p.is(i+1, vitalTag)
	switch {
	case w.mood == indifferent:
	case w.mood == not:
		return !isNearby && p.ruleOut(w)
	case w.mood == like, isNearby, a.Vague && (!isCued || p.has(i+1, setting) || p.ranks(i+1)):
		p.rank(w)
	case p.isPurpose(i):
		p.Preferred = append(p.Preferred, a.Amenity)
	case p.isOwned(w):
		p.items[i].leftover = asideLeftover
	case w.mood == prefer || a.Soft:
		p.Preferred = append(p.Preferred, a.Amenity)
		if w.mood != prefer && (w.isWanted || p.isVital(i)) || w.mood == prefer && (p.is(w.start, looseTag) || p.is(w.start, ifTag)) {
			p.Softened = append(p.Softened, p.span(i, i))
		}
	case p.isSecondChoice(w):
		last := len(p.Amenities) - 1
		p.Amenities[last] = append(p.Amenities[last], a.Amenity)
	case p.isRequired(w):
		p.requireAmenity(a.Amenity)
	default:
		p.Preferred, p.Softened = append(p.Preferred, a.Amenity), append(p.Softened, p.span(i, i))
	}
	return false
}

// isWith reports whether "with" asks for an amenity. In a story, no unknown word may stand between
// them: "I've done my time with frat parties".
func (p *parser) isWith(w wish) bool {
	return w.cue == with && (p.items[w.item].isRequest() || !p.isUnknownWord(w.item-1))
}

// isOwned reports whether the travellers have an amenity already: "voy con la bici". A car, a
// wheelchair or a pet of theirs still asks something of the listing.
func (p *parser) isOwned(w wish) bool {
	i, it := w.item, p.at(w.item)
	if slices.Contains([]string{"parking", "accessibility", "pets"}, it.amenity.Icon) {
		return p.isPet(i) && p.follows(i, behindTag)
	}
	if w.cue == with {
		return !it.isRequest() && (p.is(i-1, ownTag) || p.is(i-1, theTag) || p.is(it.clause, ownTag) && !p.isVital(i))
	}
	return w.cue == brings || p.is(i-1, ownTag) && !p.startsWith(i, separateTag)
}

// isRequired reports whether an amenity is plainly asked for, and does not just come up.
func (p *parser) isRequired(w wish) bool {
	i, it := w.item, p.at(w.item)
	isCued := p.isWith(w) || w.isWanted
	denial := p.denialIn(i)
	isDenied := denial >= 0 && denial < i && !p.isThing(p.after(denial)) && !p.has(p.before(i), and) && w.cue != with // "not paying more for a pool"
	isStored := p.has(p.before(i), forWhom) && p.isWord(p.before(i)-1)                                                // "storage for bikes"
	isCounted := p.has(i-1, number) && p.isPlural(i) && it.amenity.Icon != "family" && it.amenity.Icon != "parking"
	isKnown := p.is(i-1, theTag) && w.cue != brings && !p.has(i+1, but) && !it.amenity.Clause                     // "trabajo desde la terraza"
	isModifier := p.isUnknownWord(i+1) && (it.isTold || it.amenity.IsIn(words.English) && !it.amenity.IsAccess()) // "a piano recital"
	switch {
	case p.isVital(i), it.to-it.from > 2, it.amenity.IsAccess() && !p.isWord(i+1):
		return true
	case it.isPast, isDenied, isStored, p.isComplement(i), w.cue == visits, !isCued && (isCounted || isKnown || isModifier):
		return false
	}
	return isCued || w.cue == brings || it.isRequest()
}

// isPurpose reports whether an amenity only says what the one before it is for: "una terraza para desayunar".
func (p *parser) isPurpose(i int) bool {
	link := p.before(i)
	if p.has(link, with) {
		link = p.before(link) // "to have breakfast"
	}
	return p.has(link, forWhom, to) && p.has(p.before(link), anAmenity) && !p.isPet(i) && !p.items[i].amenity.IsAccess()
}

// isVital reports whether the clause of an item goes on to say that it is a must, or "what we need".
func (p *parser) isVital(i int) bool {
	return p.inClause(i, func(j int) bool {
		return j > i && (p.is(j, vitalTag) || p.is(j, wantTag) && p.endsClause(j+1) && p.follows(j, topicTag))
	}) >= 0
}

// ruleOut excludes a negated amenity, and reports whether the negation is dealt with.
func (p *parser) ruleOut(w wish) bool {
	it := p.at(w.item)
	if it.amenity.Vague && it.amenity.Icon != "parking" || p.isHabit(w) {
		return false
	}
	if !it.amenity.Vague { // "sin coche" asks for nothing
		p.NotAmenities = append(p.NotAmenities, it.amenity.Amenity)
		if !p.mentions(allergyTag) && (!isAvoided(it.amenity.Amenity) || it.isTold) {
			p.Guessed.RuledOut = append(p.Guessed.RuledOut, p.span(w.item, w.item))
		}
	}
	return true
}

// isHabit reports whether a negated amenity only says what the travellers are like: "we don't
// cook", "2 adults, no pets", "a non-smoking couple".
func (p *parser) isHabit(w wish) bool {
	if w.start >= w.item || !p.has(w.start, not, nor) {
		return false // "smoke free"
	}
	isOfPlace := p.is(w.item+1, allowTag) || p.mentions(allergyTag)
	for i := w.start; i < w.item; i++ {
		isOfPlace = isOfPlace || p.is(i, allowTag) || p.is(i, wantTag) || p.is(i, avoidTag)
		if p.isWord(i) && (p.is(w.start, auxiliaryTag) || i == w.item-1) || p.has(i, party) {
			return true
		}
	}
	isOurPet := p.isPet(w.item) && (p.Party.Guests() > 0 || p.is(w.item-1, theTag) || p.is(w.item-1, ownTag))
	return !isOfPlace && (isOurPet || p.is(w.start, auxiliaryTag) || !p.items[w.item].isRequest())
}

// isSecondChoice reports whether an amenity will do instead of the last: "con alberca o con jacuzzi".
func (p *parser) isSecondChoice(w wish) bool {
	link, first := p.before(w.item), w.last
	if p.has(link, with, in, least) {
		link = p.before(link)
		first = p.before(link)
	}
	return p.has(link, or) && p.key(link) != "/" && p.has(first, anAmenity) && len(p.Amenities) > 0 &&
		slices.Contains(p.Amenities[len(p.Amenities)-1], p.at(first).amenity.Amenity)
}

// settleAccess takes trouble with stairs as the reason for a lift, where the sentence gives a reason:
// "she can't do stairs, so we need a lift".
func (p *parser) settleAccess() {
	stepFree, lift := amenity.Known().Named("step-free access"), amenity.Known().Named("elevator")
	at := slices.IndexFunc(p.items, func(it item) bool { return it.amenity.Amenity == lift })
	if at < 0 || !slices.ContainsFunc(p.Amenities, func(anyOf []*amenity.Amenity) bool { return anyOf[0] == lift }) {
		return
	}
	stairsIn := func(it item) bool {
		return (it.role == stairs || it.amenity.Amenity == stepFree) && it.clause != p.items[at].clause
	}
	if slices.ContainsFunc(p.items, stairsIn) && p.has(p.items[at].clause-1, because) {
		p.Amenities = slices.DeleteFunc(p.Amenities, func(anyOf []*amenity.Amenity) bool { return anyOf[0] == stepFree })
		p.Preferred = append(p.Preferred, stepFree)
	}
}
