package sentence

import (
	"slices"

	"github.com/vidriera/storefront-mcp/catalog/search/internal/place"
)

// pointedAt returns the last item of a kind before a request that points back to it, or -1.
func (p *parser) pointedAt(isKind func(i int) bool, points func(i, named int) bool) int {
	named := -1
	for i := range p.items {
		if isKind(i) {
			named = i
		} else if named >= 0 && points(i, named) {
			return named
		}
	}
	return -1
}

// isLocal reports whether an item, read or not, is a known part of town or a landmark.
func (p *parser) isLocal(i int) bool {
	if !p.hadRole(i, aPlace) {
		return false
	}
	at := p.places[p.items[i].place].Place
	return at != nil && at.Kind < place.City
}

// isThere reports whether an item stands for a place that was named: "there", "close by", "within a
// mile" or, after a landmark, "near the stadium".
func (p *parser) isThere(i, named int) bool {
	it := p.at(i)
	if it.was == distance || it.was == minutes {
		return p.inClause(i, func(j int) bool { return j > i && (p.has(j, aPlace) || p.isCapital(p.items[j].from)) }) < 0
	}
	isPoint := !p.isLocal(named) || p.places[p.items[named].place].Place.IsPoint()
	isPointer := p.is(i, thereTag) || p.has(i, near) && (p.closesList(i) || isPoint && p.isWord(p.after(i)) && place.IsSite(p.key(p.after(i))))
	return isPointer && it.role != used && (it.isRequest() || it.role == near) && p.denialIn(i) < 0
}

// isNotThere reports whether an item rules out a place that was named: "anywhere else", "skip it".
func (p *parser) isNotThere(i, _ int) bool {
	return p.is(i, elsewhereTag) && !p.has(p.before(i), or) || p.has(i, not) && p.is(i, avoidTag) && p.closesList(i) && (p.is(i+1, itTag) || p.is(i+1, thereTag))
}

// readShunned rules out the place that "anywhere else" speaks of, and the places or types of the
// clause that "none of those" does.
func (p *parser) readShunned() {
	shun := func(i int) {
		if p.isLocal(i) {
			p.wishPlace(wish{scope: scope{mood: not}, item: i})
		} else {
			p.NotTypes = append(p.NotTypes, p.items[i].typ)
		}
		p.use(i, i)
		p.items[i].leftover = 0
	}
	if i := p.pointedAt(p.isLocal, p.isNotThere); i >= 0 {
		shun(i)
	}
	isKind := func(i int) bool { return p.isLocal(i) || p.at(i).typ != "" && p.isPlural(i) }
	last := p.pointedAt(isKind, func(i, _ int) bool { return p.is(i, thoseTag) })
	for i := last; last >= 0 && p.at(i).clause == p.items[last].clause; i-- {
		if isKind(i) {
			shun(i)
		}
	}
}

// readPointedAmenity requires the amenity that "it's a must" speaks of.
func (p *parser) readPointedAmenity() {
	isAmenity := func(i int) bool { return p.items[i].amenity.Amenity != nil && !p.items[i].amenity.Vague }
	isMust := func(i, named int) bool {
		isAbout := func(j int) bool { return p.isWish(j) || p.has(j, used, not, indifferent, beds, bedrooms, bathrooms) }
		return (p.is(i, vitalTag) || p.is(i, needTag)) && p.clauseHas(i, itTag) && p.items[i].clause > named && p.inClause(i, isAbout) < 0
	}
	if i := p.pointedAt(isAmenity, isMust); i >= 0 {
		p.requireAmenity(p.items[i].amenity.Amenity)
		p.items[i].leftover = 0
		p.Softened = slices.DeleteFunc(p.Softened, func(text string) bool { return text == p.span(i, i) })
	}
}

// readPointedName names the unknown landmark that "close by" or "within a mile" speaks of.
func (p *parser) readPointedName() {
	isName := func(i int) bool {
		if p.hadRole(i, aPlace) {
			return p.places[p.items[i].place].Place == nil
		}
		return (p.isUnknownWord(i) || p.has(i, used) && p.items[i].was == other) && (p.isCapital(p.items[i].from) || p.has(p.before(i), in) && p.is(i-1, theTag))
	}
	first := p.pointedAt(isName, p.isThere)
	if first < 0 || p.isPlaced() || len(p.Unlocated) > 0 {
		return
	}
	last := first
	for p.isWord(last+1) || p.has(last+1, number) && p.closesList(last+1) {
		last++
	}
	p.Unlocated = append(p.Unlocated, p.span(first, last))
	for i := first; i <= last; i++ {
		p.items[i].leftover = 0
	}
}
