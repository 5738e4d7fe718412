package sentence

import (
	"slices"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/search/internal/amenity"
	"github.com/vidriera/storefront-mcp/catalog/search/internal/fulltext"
	"github.com/vidriera/storefront-mcp/catalog/search/internal/text"
	"github.com/vidriera/storefront-mcp/catalog/words"
)

// readWishes reads places, amenities, types and the words left over.
func (p *parser) readWishes() {
	p.readShunnedPlace()
	wishes := p.findWishes()
	var applied []wish // the negations that did something
	var passing []wish // the places that the story goes through
	for _, w := range wishes {
		isApplied := false
		switch it := p.at(w.item); {
		case w.mood == doubt && !p.ranks(w.item), it.role == aPlace && p.isOverruled(w, wishes):
			p.items[w.item].leftover = asideLeftover
		case it.role == aPlace && p.isInPassing(w, len(p.places) > 1):
			passing = append(passing, w)
		case it.role == aPlace:
			isApplied = p.wishPlace(w)
		case it.role == anAmenity:
			isApplied = p.wishAmenity(w)
		case it.typ != "":
			isApplied = p.wishType(w)
		default:
			isApplied = p.wishWord(w)
		}
		if w.mood == not && isApplied {
			applied = append(applied, w)
		} else if w.mood == not && p.at(w.item+1).was != not && !p.ranks(w.item+1) && p.at(w.item+1).typ == "" {
			p.quoteDenied(w)
		}
	}
	p.settlePassing(passing)
	p.keepFirstChoices()
	p.readPointedAmenity()
	p.readPointedName()
	p.settleAccess(wishes)
	if slices.Equal(p.Types, []catalog.Type{catalog.Entire}) { // which is no room of any kind
		p.NotTypes = slices.DeleteFunc(p.NotTypes, func(t catalog.Type) bool { return t == catalog.Room || t == catalog.SharedRoom })
	}
	p.quoteUnapplied(wishes)
	for _, w := range applied {
		p.useNegation(w.start)
	}
}

// settleAccess takes trouble with stairs as the reason for a lift, where it is given as one: "she
// can't do stairs, so we need a lift".
func (p *parser) settleAccess(wishes []wish) {
	stepFree, lift := amenity.Known().Named("step-free access"), amenity.Known().Named("elevator")
	stairsAt := slices.IndexFunc(wishes, func(w wish) bool { return p.has(w.item, stairs) || p.items[w.item].amenity.Amenity == stepFree })
	liftAt := slices.IndexFunc(wishes, func(w wish) bool { return p.items[w.item].amenity.Amenity == lift })
	if stairsAt < 0 || liftAt < 0 || !slices.ContainsFunc(p.Amenities, func(anyOf []*amenity.Amenity) bool { return anyOf[0] == lift }) {
		return
	}
	between := p.items[wishes[min(stairsAt, liftAt)].item:wishes[max(stairsAt, liftAt)].item]
	if slices.ContainsFunc(between, func(it item) bool { return it.role == because }) {
		p.Amenities = slices.DeleteFunc(p.Amenities, func(anyOf []*amenity.Amenity) bool { return anyOf[0] == stepFree })
		p.Preferred = append(p.Preferred, stepFree)
	}
}

// quoteDenied quotes a negation with what it denies.
func (p *parser) quoteDenied(w wish) {
	why := asideLeftover
	if p.items[w.item].isRequest() {
		why = unreadLeftover
	}
	for i := min(w.start, w.item); i <= w.item; i++ {
		if i == w.item || i == w.start && !p.endsClause(i) || i > w.start && p.isPadding(i) || p.ranks(i) {
			p.items[i].leftover = why
		}
	}
}

// wishWord reads a word that ranks, or one of the few that stand for a condition. It reports
// whether a negation of it was applied.
func (p *parser) wishWord(w wish) bool {
	switch i := w.item; {
	case p.has(i, shared):
		if w.mood == not && (!p.is(i, shareTag) || p.at(p.after(i)).typ == catalog.Room) && !p.has(i+1, anAmenity, bathrooms, beds) && !p.isWord(i+1) && !p.has(i-1, beds, anAmenity) {
			p.NotTypes = append(p.NotTypes, catalog.SharedRoom)
			return true
		}
	case p.has(i, costly):
		if w.mood == not && !p.Budget.IsAbout {
			p.Sort = "price"
		} else if p.is(i-1, superlativeTag) {
			p.leave(i-1, i, unreadLeftover)
		}
		return true
	case p.has(i, stairs):
		// Few speak of stairs but to avoid them.
		isTrouble := w.mood == not || w.mood == doubt || p.clauseHas(i, troubleTag)
		if isTrouble && w.mood != indifferent {
			p.requireAmenity(amenity.Known().Named("step-free access"))
			return true
		}
		if w.mood != indifferent {
			p.items[i].leftover = asideLeftover
		}
	case w.mood == not, w.mood == doubt, w.mood == indifferent, w.cue == origin:
	case p.has(i, means):
		p.Words = append(p.Words, p.items[i].text)
	default:
		p.rank(w)
	}
	return false
}

// rank adds the words of an item to those that rank, by how plainly they are asked for.
func (p *parser) rank(w wish) {
	const brief, shortClause = 8, 4 // in items
	it := p.at(w.item)
	isShort := !it.isTold && p.at(it.clause+shortClause).clause != it.clause
	lead := p.before(p.startOfWords(w.item))
	isLed := p.has(lead, with, prefer, like) || p.has(w.item-1, anAmenity) || w.isListed && (w.cue == with || w.mood == prefer) && p.has(lead, and, or, pause)
	isCued := isLed && it.isRequest() && p.isWord(w.item) || p.isWantedThing(w)
	words := p.wordsOf(w.item)
	switch {
	case w.cue == near:
		p.Mentioned = append(p.Mentioned, words...)
	case isCued, isShort && (len(p.items) <= brief || it.role == plain), !it.isTold && len(words) == 1 && fulltext.IsQuality(words[0]):
		p.Words = append(p.Words, words...)
	case isShort, p.isCapital(it.from) && (it.isRequest() || it.role == aPlace):
		p.Mentioned = append(p.Mentioned, words...)
	default:
		p.Told = append(p.Told, words...)
	}
}

// startOfWords returns the first of the words that run up to an item.
func (p *parser) startOfWords(i int) int {
	for p.isWord(i - 1) {
		i--
	}
	return i
}

// isWantedThing tells "quiero un telescopio" and "a telescope is a must" from "quiero descansar".
func (p *parser) isWantedThing(w wish) bool {
	i := p.startOfWords(w.item)
	return w.isWanted && (p.has(i-1, article) && (p.is(i-2, askTag) || w.isListed) || p.is(i-1, askTag) && (!p.is(i-1, wantTag) || p.is(i-1, vitalTag))) || p.isVital(i) && !p.is(i-1, ownTag)
}

func (p *parser) wordsOf(i int) (ranking []string) {
	for _, t := range p.tokens[p.items[i].from:p.items[i].to] {
		if t.Kind == text.Word && len(t.Key) > 1 && !text.IsLink(t.Key) {
			ranking = append(ranking, t.Raw)
		}
	}
	return ranking
}

// isAvoided tells "pet free" from "wifi free".
func isAvoided(a *amenity.Amenity) bool {
	return a.Icon == "pets" || a == amenity.Known().Named("smoking allowed")
}

func (p *parser) requireAmenity(a *amenity.Amenity) {
	p.Amenities = append(p.Amenities, []*amenity.Amenity{a})
}

// wishAmenity reports whether a negation of the amenity was applied.
func (p *parser) wishAmenity(w wish) bool {
	i := w.item
	a := p.items[i].amenity
	// A gym that is nearby is not the listing's.
	isNearby := w.cue == near && !p.items[i].amenity.Clause || p.has(i+1, near) && p.closesList(i+1) || p.has(i-1, near) || p.has(i-1, aPlace) && w.last == i-1 && (p.isPlural(i) || p.has(p.before(i-1), near))
	isTheirs := p.is(i-1, ownTag) && !p.startsWith(i, separateTag) && w.cue != with ||
		w.cue == with && !p.items[i].isRequest() && (p.is(i-1, ownTag) || p.is(i-1, theTag) || p.is(p.items[i].clause, ownTag) && !p.isVital(i)) // "voy con la bici"
	isOwned := (w.cue == brings || isTheirs) && !slices.Contains([]string{"parking", "accessibility", "pets"}, a.Icon) ||
		p.isPet(i) && p.follows(i, behindTag)
	isInList := p.has(w.last, anAmenity) && p.has(i-1, and, pause) && w.last == i-2
	isVague := a.Vague && (!isInList && !p.is(i-1, wantTag) && w.cue != with && w.cue != brings && !p.is(i-1, vitalTag) && !p.is(i+1, vitalTag) || p.has(i+1, setting) || p.ranks(i+1))
	switch {
	case w.mood == indifferent:
	case w.mood == not:
		if isNearby || a.Vague && a.Icon != "parking" || !p.rulesOut(w) {
			return false
		}
		if !a.Vague { // "sin coche" asks for nothing
			p.NotAmenities = append(p.NotAmenities, a.Amenity)
			if !p.mentions(allergyTag) && (!isAvoided(a.Amenity) || p.items[i].isTold) {
				p.Guessed.RuledOut = append(p.Guessed.RuledOut, p.span(i, i))
			}
		}
		return true
	case w.mood == like || isNearby || isVague:
		p.rank(w)
		if isVague && w.mood == other && p.items[i].isRequest() && !p.has(i+1, setting) && !p.ranks(i+1) && !fulltext.IsQuality(p.span(i, i)) {
			p.Softened = append(p.Softened, p.span(i, i))
		}
	case p.isPurpose(w):
		p.Preferred = append(p.Preferred, a.Amenity)
	case isOwned:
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

// isRequired reports whether an amenity is plainly asked for, and does not just come up.
func (p *parser) isRequired(w wish) bool {
	it := p.at(w.item)
	switch {
	case p.isVital(w.item), it.to-it.from > 2, it.amenity.IsAccess() && !p.isWord(w.item+1):
		return true
	case w.cue != with && p.isAfterDenial(w.item):
		return false // "not paying more for a pool"
	case p.has(w.item-1, number) && w.cue != with && !w.isWanted && p.isPlural(w.item) && it.amenity.Icon != "family" && it.amenity.Icon != "parking":
		return false // "two bikes"
	case it.isPast, p.has(p.before(w.item), forWhom) && p.isWord(p.before(w.item)-1):
		return false // "storage for bikes"
	case p.is(w.item-1, theTag) && w.cue != with && w.cue != brings && !w.isWanted && !p.has(w.item+1, but) && !it.amenity.Clause:
		return false // "trabajo desde la terraza"
	case p.isUnknownWord(w.item+1) && (it.isTold || it.amenity.IsIn(words.English) && !it.amenity.IsAccess()) && !w.isWanted && w.cue != with, w.cue == visits:
		return false // "a piano recital", "bike storage"
	}
	return w.cue == with || w.cue == brings || w.isWanted || it.isRequest()
}

// isPurpose reports whether an amenity only says what the one before it is for: "una terraza para desayunar".
func (p *parser) isPurpose(w wish) bool {
	link := p.before(w.item)
	if p.has(link, with) {
		link = p.before(link) // "to have breakfast"
	}
	isLinked := p.has(link, forWhom, to) && p.has(p.before(link), anAmenity) || p.has(link, anAmenity) && p.is(link+1, topicTag) && !p.has(w.item-1, with)
	return isLinked && !p.isPet(w.item) && !p.items[w.item].amenity.IsAccess()
}

// isAfterDenial reports whether a negation comes before an item, with no "and" or comma between.
func (p *parser) isAfterDenial(i int) bool {
	for i--; !p.endsClause(i) && !p.has(i, and); i-- {
		if p.has(i, not) && !p.isThing(p.after(i)) {
			return true
		}
	}
	return false
}

// isVital reports whether the clause of an item goes on to say that it is a must.
func (p *parser) isVital(i int) bool {
	return p.inClause(i, func(j int) bool {
		return j > i && (p.is(j, vitalTag) || p.is(j, wantTag) && p.endsClause(j+1) && p.follows(j, topicTag))
	}) >= 0
}

// rulesOut reports whether a negated amenity is to be avoided. "We don't cook" and "2 adults, no
// pets" only say what the travellers are like.
func (p *parser) rulesOut(w wish) bool {
	if slices.Contains([]role{couple, adults, people, kin}, p.at(w.item+1).was) || p.is(w.item+1, groupTag) {
		return false // "a non-smoking couple"
	}
	if w.start >= w.item || !p.has(w.start, not, nor) {
		return true // "smoke free"
	}
	isOfPlace := p.is(w.item+1, allowTag) || p.mentions(allergyTag)
	for i := w.start; i < w.item; i++ {
		isOfPlace = isOfPlace || p.is(i, allowTag) || p.is(i, wantTag) || p.is(i, avoidTag)
		if p.isWord(i) && (p.is(w.start, auxiliaryTag) || i == w.item-1) || p.has(i, party) {
			return false
		}
	}
	isHabit := p.is(w.start, auxiliaryTag) || !p.items[w.item].isRequest() || p.items[w.item].amenity.Icon == "pets" && (p.Party.Guests() > 0 || p.is(w.item-1, theTag) || p.is(w.item-1, ownTag))
	return isOfPlace || !isHabit
}

// isSecondChoice reports whether an amenity will do instead of the last: "con alberca o con jacuzzi".
func (p *parser) isSecondChoice(w wish) bool {
	link, first := p.before(w.item), w.last
	if p.has(link, with, in, least) {
		link = p.before(link)
		first = p.before(link)
	}
	if p.has(link, pause) && p.has(p.after(w.item), or) && w.isListed && w.cue != with {
		return false
	}
	return p.has(link, or) && p.key(link) != "/" && p.has(first, anAmenity) && len(p.Amenities) > 0 &&
		slices.Contains(p.Amenities[len(p.Amenities)-1], p.at(first).amenity.Amenity)
}

// wishType reports whether a negation of the type was applied.
func (p *parser) wishType(w wish) bool {
	i := w.item
	it, typ := p.at(i), p.at(i).typ
	if p.is(p.before(i), shareTag) {
		return w.mood == not
	}
	if p.has(i-1, shared) || p.has(i+1, shared) && !p.is(i+1, shareTag) {
		typ = catalog.Room
		if it.typ == catalog.Room || w.mood == not {
			typ = catalog.SharedRoom
		}
	}
	// "My house", "room to work" and "a room each" name no kind of place.
	isNamed := p.has(i-1, article, shared, sortBy) || p.endsClause(i-1) && p.has(i+1, in, near, fine) || p.is(i-1, wantTag) && !p.has(i+1, to, forWhom) || p.has(i-2, article) && (p.isWord(i-1) || p.has(i-1, sortBy))
	isLoose := p.is(i, looseTag) && !isNamed && len(p.items) > 1 && (p.has(i+1, to, forWhom) || !p.endsClause(i-1) || it.isTold)
	isOther := p.is(i-1, ownTag) || p.is(i-1, possessiveTag) && p.isWord(i-2) || p.is(i+1, ofTag) && p.is(i+2, ownTag) || isLoose && w.mood != not && !p.has(p.before(i), or) || it.role == bedrooms && p.isShare(i)
	isSaid := it.isRequest() || p.isVital(i) || p.has(p.after(i), fine)
	switch link := p.before(i); {
	case isOther && it.role == bedrooms && w.mood == other && !isLoose:
		p.items[i].leftover = unreadLeftover
	case p.is(i-1, theTag) && p.isCapital(it.from):
		it.leftover = asideLeftover // "a la Villa" is a name
	case isOther, w.mood == indifferent, w.cue == near, w.cue == origin, w.cue == visits, w.cue == brings:
	case w.mood == not && len(p.Types) > 0 && !slices.Contains(p.Types, typ) && typ != catalog.SharedRoom && p.Types[0] != catalog.Apartment && p.Types[0] != catalog.Entire:
		return true // "a house, not a flat" needs no second filter
	case w.mood == not && typ == catalog.SharedRoom:
		p.NotTypes = append(p.NotTypes, typ)
		return true
	case w.mood == not && p.isWord(i-1) && i-1 > w.start, w.mood == not && (p.has(i+1, other, plain) && p.isWord(i+1) || p.has(i+1, with) || p.at(i+1).was == not && w.last < 0 && p.isThing(i+2)):
		// "Not a noisy hotel" leaves the quiet ones.
	case w.mood == not && !it.isRequest() && !p.is(w.start, avoidTag) && !p.is(w.start, auxiliaryTag):
		// "Nos quedamos sin depa".
	case w.mood == not:
		p.NotTypes = append(p.NotTypes, typ)
		return true
	case w.mood == like && (len(p.Types) > 0 || typ == catalog.Hotel):
		p.rank(w)
	case it.isPast, len(p.Types) == 0 && !isSaid && !p.has(i-1, article) && !p.isWord(i-1) && w.mood == other:
		it.leftover = asideLeftover // "hotels are so dear"
	case w.mood == prefer && !p.isChoice(w), w.mood != prefer && len(p.Types) == 0 && !isSaid:
		p.PreferredTypes, p.Softened = append(p.PreferredTypes, typ), append(p.Softened, p.span(i, i))
	case len(p.Types) == 0 && (it.role != bedrooms || w.cue != with && p.Bedrooms == 0),
		len(p.Types) > 0 && p.has(link, or, and, pause) && p.at(w.last).typ != "":
		p.Types, p.typeAt = append(p.Types, typ), i
	case len(p.Types) == 1 && p.Types[0] == catalog.Entire && typ != catalog.Room:
		p.Types[0] = typ
	case len(p.Types) == 1 && p.Types[0] != typ && typ != catalog.Entire && p.has(i-1, article) && p.endsClause(i-2):
		// "Hotels are dear. A flat, then."
		p.Types[0], p.items[p.typeAt].leftover = typ, asideLeftover
	case it.role != bedrooms && typ != catalog.Entire && typ != catalog.Apartment && !slices.Contains(p.Types, typ):
		p.rank(w) // the second kind describes the first: "un cuarto en una casa"
	}
	return false
}

// isShare reports whether rooms are being shared out: "cuartos separados", "a room each".
func (p *parser) isShare(i int) bool {
	next := i + 1
	if p.has(next, forWhom) {
		next++
	}
	return p.has(next, each) || p.is(next, separateTag) || p.is(i-1, separateTag) || p.isPlural(i) && p.items[i].clause < i && !p.has(p.before(i), not, nor, and, or) && !p.has(i+1, shared)
}
