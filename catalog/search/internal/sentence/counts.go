package sentence

import (
	"math"

	"github.com/vidriera/storefront-mcp/catalog"
)

// counts pairs the units with the answers that take a number for so many of them.
var counts = [...]struct {
	unit   role
	answer answer
}{{bedrooms, asBedrooms}, {beds, asBeds}, {bathrooms, asBathrooms}, {nights, asNights}}

const plenty = 1000 // more than any count

// sizeOf returns what the unit of an item counts.
func (p *parser) sizeOf(i int) answer {
	unit := p.items[i].firstRole()
	if unit == anAmenity {
		unit = p.endsWith(i, beds, bathrooms)
	}
	for _, count := range counts {
		if count.unit == unit {
			return count.answer
		}
	}
	return asBedrooms
}

// readSize reads the least number of bedrooms, beds or bathrooms.
func (p *parser) readSize(a amount) {
	size, n, bound := p.sizeOf(a.unit), a.low, p.boundOf(a.first, a.unit)
	if bound == atMost || a.high > plenty || n < 1 || n != math.Trunc(n) && size != asBathrooms {
		p.leaveUnread(a.first, a.unit)
		return
	}
	if last := len(p.Types) - 1; p.has(a.lead, or) && last >= 0 && p.Types[last] == catalog.Studio {
		p.Types[last] = catalog.Apartment // "a studio or one bedroom"
		p.use(a.first, a.unit)
		return
	}
	answers := append(make([]answer, 0, 5), asked, ignored)
	if size == asBeds {
		answers = append(answers, added, asBedrooms) // "a king and two singles"; "a 2 bed flat"
	}
	if n == 1 {
		answers = append(answers, forEach)
	}
	v := p.ask(sizeTopic, a.first, a.unit, answers...)
	switch {
	case p.is(a.lead, strictTag) && bound == atLeast:
		n++
	case p.has(a.unit, spaces):
		n--
	case p.has(a.unit+1, andAHalf) && size == asBathrooms:
		n += 0.5
	}
	switch {
	case v.answer == ignored:
		p.leaveUnread(a.first, a.unit)
	case v.answer == forEach:
		p.oneEach = append(p.oneEach, a.unit)
		p.use(a.first, a.unit)
	case v.answer == asBedrooms:
		p.setSize(asBedrooms, n, a.first, a.unit, v.isSure)
	case v.answer == added:
		delete(p.applied, asBeds)
		p.setSize(asBeds, n+float64(p.Beds), a.first, a.unit, v.isSure)
	case n == 0:
		p.Types = append(p.Types, catalog.Studio) // "un ambiente"
		p.use(a.first, a.unit)
	case p.has(a.unit, anAmenity) && n == 1:
		p.setSize(size, n, a.first, a.last, v.isSure) // "one king bed" still asks for a king
	default:
		p.setSize(size, n, a.first, a.unit, v.isSure)
	}
}

// setSize applies a count of bedrooms, beds or bathrooms.
func (p *parser) setSize(size answer, n float64, first, last int, isSure bool) {
	guess := ""
	if !isSure {
		guess = p.span(first, last)
	}
	switch size {
	case asBedrooms:
		p.Bedrooms, p.Guessed.Bedrooms = int(n), guess
	case asBeds:
		p.Beds, p.Guessed.Beds = int(n), guess
	default:
		p.Bathrooms, p.Guessed.Bathrooms = n, guess
	}
	p.apply(size, n, first, last)
}

// readUncounted reads a bed or a room with no number: "con una recámara", "cada quien su cama".
func (p *parser) readUncounted(i int, v verdict) {
	switch {
	case v.answer == justOne:
		p.setSize(p.sizeOf(i), 1, i, i, v.isSure)
	case v.answer == forEach:
		p.oneEach = append(p.oneEach, i)
		p.use(i, i)
	case v.isSure:
		p.use(i, i)
	default:
		p.leaveUnread(i, i)
	}
}

// settleOneEach counts a bed or a room for each traveller, or for each couple.
func (p *parser) settleOneEach() {
	const pair = 2
	n := max(p.Party.Guests(), pair)
	if n > pair && p.hasAny(couple) {
		n = (n + 1) / pair
	}
	for _, i := range p.oneEach {
		first, last := i, i
		for p.is(first-1, separateTag) || p.is(first-1, ownTag) {
			first--
		}
		if p.is(i+1, separateTag) {
			last++
		}
		p.setSize(p.sizeOf(i), float64(n), first, last, false)
	}
}

// readLength reads the length of the stay, which is not every length of time: "en dos semanas",
// "3 days a week", "6 months pregnant".
func (p *parser) readLength(a amount) {
	unit, inDays := max(p.items[a.unit].value, 1), p.has(a.unit, days)
	n, last := int(min(a.high, plenty)*unit), a.unit
	if p.has(a.unit+1, andAHalf) {
		n, last = n+int(unit)/2, last+1
	}
	isCounted := p.has(a.first, number)
	// "Del 15 al 18, cuatro días" and "all of February, for the month" say one thing twice.
	stay := max(p.Dates.Nights(), p.Nights)
	if inDays && !p.IsWindow && (n == stay || n == stay+1) && stay > 0 || !isCounted && n == aMonth && stay >= shortestMonth && p.is(a.unit-1, theTag) {
		p.use(a.first, last)
		return
	}
	answers := []answer{asked, ignored}
	switch {
	case p.isExact && n > p.Dates.Nights():
		answers = answers[1:] // it does not fit between the days that were given
	case !isCounted:
		answers = []answer{ignored, asked}
	}
	switch v := p.ask(lengthTopic, a.first, last, answers...); {
	case v.answer == asked && n > 0:
		p.setNights(n, a.first, last, v.isSure && !inDays && a.low == a.high && !p.has(a.lead, most, least))
	case p.is(a.first-1, delayTag) && isCounted:
		p.leave(a.first-1, last, dateLeftover)
	case isCounted || !v.isSure && (p.Dates.From == 0 || p.Dates.To != 0):
		p.leave(a.first, last, asideLeftover)
	}
}

// readUncountedLength reads "una semana", "for the month" or "mes y medio".
func (p *parser) readUncountedLength(i int) {
	first := i
	if p.has(i-1, article) {
		first--
	}
	isCompound := first == i && p.items[i].value == 1 && p.isWord(i+1) // "night shift"
	if !p.isPlural(i) && !p.has(i-1, per) && !isCompound {
		p.readLength(amount{low: 1, high: 1, first: first, last: first, unit: i, lead: p.before(first)})
	}
}

func (p *parser) setNights(n, first, last int, isSure bool) {
	p.Nights, p.Guessed.Nights = n, ""
	if !isSure {
		p.Guessed.Nights = p.span(first, last)
	}
	p.apply(asNights, float64(n), first, last)
}

// readDistance reads how far from a place to look. Minutes are a distance only on foot.
func (p *parser) readDistance(a amount) {
	const kmAMinute, fewBlocksKm = 0.08, 0.4
	last, isTime := a.unit, p.has(a.unit, minutes)
	if p.has(last+1, andAHalf) {
		a.high, last = a.high+0.5, last+1
	}
	if isTime && !p.clauseHas(a.first, onFootTag) {
		p.leaveUnread(a.first, last)
		return
	}
	v := p.ask(distanceTopic, a.first, last, asked, ignored)
	if v.answer == ignored {
		p.leaveUnread(a.first, last)
		return
	}
	p.Guessed.Radius = ""
	p.RadiusKm, p.RadiusText = a.high*max(p.items[a.unit].value, 1)/1000, p.span(a.first, last)
	if isTime {
		p.RadiusKm = a.high * kmAMinute
	}
	isRough := isTime || p.is(a.unit, looseTag)
	if isRough {
		p.RadiusKm = max(p.RadiusKm, fewBlocksKm)
	}
	if isRough || !v.isSure {
		p.Guessed.Radius = p.RadiusText
	}
	p.apply(nearby, p.RadiusKm, a.first, last)
}
