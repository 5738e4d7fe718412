package sentence

import (
	"slices"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/search/internal/amenity"
	"github.com/vidriera/storefront-mcp/catalog/search/internal/fulltext"
	"github.com/vidriera/storefront-mcp/catalog/search/internal/text"
)

// readWishes reads places, amenities, types and the words left over.
func (p *parser) readWishes() {
	p.readShunned()
	wishes := p.findWishes()
	var applied []wish // the negations that did something
	var passing []wish // the places that the story goes through
	for _, w := range wishes {
		isApplied := false
		switch it := p.at(w.item); {
		case w.mood == doubt && !p.ranks(w.item), it.role == aPlace && p.isOverruled(w):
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
	p.readPointedAmenity()
	p.readPointedName()
	p.settleAccess()
	if slices.Equal(p.Types, []catalog.Type{catalog.Entire}) { // which is no room of any kind
		p.NotTypes = slices.DeleteFunc(p.NotTypes, func(t catalog.Type) bool { return t == catalog.Room || t == catalog.SharedRoom })
	}
	p.quoteUnapplied(wishes)
	for _, w := range applied {
		p.useNegation(w.start)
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
		isOfOther := p.has(i+1, anAmenity, bathrooms, beds) || p.isWord(i+1) || p.has(i-1, beds, anAmenity) // "a shared kitchen"
		if w.mood == not && !isOfOther && (!p.is(i, shareTag) || p.at(p.after(i)).typ == catalog.Room) {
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
	// A list of bare words must all be of one kind, or a result that repeats it would change their order.
	isBare := !it.isTold && (p.at(it.clause+shortClause).clause != it.clause || fulltext.IsQuality(p.span(w.item, w.item)))
	first := w.item
	for p.isWord(first - 1) {
		first--
	}
	lead := p.before(first)
	isLed := p.has(lead, with, prefer, like) || p.has(w.item-1, anAmenity) || w.isListed && (w.cue == with || w.mood == prefer) && p.has(lead, and, or, pause)
	isCued := isLed && it.isRequest() && p.isWord(w.item) || p.isWantedThing(w, first)
	words := p.wordsOf(w.item)
	switch {
	case w.cue == near:
		p.Mentioned = append(p.Mentioned, words...)
	case isCued, isBare && len(p.items) <= brief:
		p.Words = append(p.Words, words...)
	case isBare, p.isCapital(it.from) && (it.isRequest() || it.role == aPlace):
		p.Mentioned = append(p.Mentioned, words...)
	default:
		p.Told = append(p.Told, words...)
	}
}

// isWantedThing tells "quiero un telescopio" and "a telescope is a must" from "quiero descansar".
// The words of the wish start at an item.
func (p *parser) isWantedThing(w wish, i int) bool {
	isOne := p.has(i-1, article) && (p.is(i-2, askTag) || w.isListed)
	isOfPlace := p.is(i-1, askTag) && (!p.is(i-1, wantTag) || p.is(i-1, vitalTag)) // "algo acogedor"
	return w.isWanted && (isOne || isOfPlace) || p.isVital(i) && !p.is(i-1, ownTag)
}

func (p *parser) wordsOf(i int) (ranking []string) {
	for _, t := range p.tokens[p.items[i].from:p.items[i].to] {
		if t.Kind == text.Word && len(t.Key) > 1 && !text.IsLink(t.Key) {
			ranking = append(ranking, t.Raw)
		}
	}
	return ranking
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
	isChosen := p.has(i-1, article, shared, sortBy) || p.has(i-2, article) && p.isWord(i-1) || p.is(i-1, wantTag) && !p.has(i+1, to, forWhom)
	isNamed := isChosen || p.endsClause(i-1) && p.has(i+1, in, near, fine) || len(p.items) == 1
	isLoose := p.is(i, looseTag) && !isNamed && (p.has(i+1, to, forWhom) || !p.endsClause(i-1) || it.isTold)
	isOwned := p.is(i-1, ownTag) || p.is(i-1, possessiveTag) && p.isWord(i-2) || p.is(i+1, ofTag) && p.is(i+2, ownTag)
	isDenied := w.mood == other && w.cue == in && p.denialIn(i) >= 0 // "not a room in a house"
	isOther := isOwned || isDenied || isLoose && (w.mood != not || p.has(i+1, to, forWhom)) && !p.has(p.before(i), or) || it.role == bedrooms && p.isShare(i)
	// "Not a noisy hotel" and "nada de pisos sin ascensor" leave the others.
	isQualified := p.isWord(i-1) && i-1 > w.start || p.isWord(i+1) || p.has(i+1, with) || p.at(i+1).was == not && p.isThing(i+2)
	isSaid := it.isRequest() && !p.isComplement(i) || p.isVital(i) || p.has(p.after(i), fine)
	switch link := p.before(i); {
	case isOther && it.role == bedrooms && w.mood == other && !isLoose:
		p.items[i].leftover = unreadLeftover
	case p.is(i-1, theTag) && p.isCapital(it.from):
		it.leftover = asideLeftover // "a la Villa" is a name
	case isOther, w.mood == indifferent, w.cue == near, w.cue == origin, w.cue == visits, w.cue == brings:
	case w.mood == not && typ != catalog.SharedRoom && (isQualified || !it.isRequest() && !p.is(w.start, avoidTag) && !p.is(w.start, auxiliaryTag)):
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
