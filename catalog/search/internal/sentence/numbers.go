package sentence

import (
	"math"
	"slices"
)

// amount is a number, or a range of two, with the word for what it counts.
type amount struct {
	low, high   float64
	first, last int // the items of the numbers
	unit        int // an item, or -1
	lead        int // the item before, past any filler
}

func (p *parser) isUnit(i int) bool {
	return p.has(i, people, adults, kin, children, infants, couple, bedrooms, spaces, beds, bathrooms, measure, old, stars, nights, days, dayBefore, distance, minutes, money, times) &&
		(!p.has(i, money) || !p.has(i+1, number))
}

// unitAfter returns the word for what a number counts, past an adjective or two, or -1.
func (p *parser) unitAfter(number int) int {
	const adjectives = 2
	for i := number + 1; i <= number+1+adjectives; i++ {
		isThing := p.has(i, anAmenity) && (p.items[i].amenity.Icon == "bed" || p.items[i].amenity.Icon == "bath") && p.endsWith(i, beds, bathrooms) != ""
		switch {
		case isThing, p.isUnit(i) && (i == number+1 || p.is(i-1, paddingTag) || p.has(i, people, adults, kin, children, bedrooms, beds, bathrooms)):
			return i
		case !p.isWord(i) && !p.is(i, paddingTag):
			return -1
		}
	}
	return -1
}

// endsWith returns which of some roles a word of a longer phrase has: "queen beds" are beds.
func (p *parser) endsWith(i int, roles ...role) role {
	for t := p.items[i].from; t < p.items[i].to; t++ {
		if m, _ := grammar().Longest(p.tokens[t : t+1]); slices.Contains(roles, m.role) {
			return m.role
		}
	}
	return ""
}

// endOfRange returns the second number of "4 o 5" or "entre $1000 y $1500", or else i.
func (p *parser) endOfRange(i int) int {
	link, lead := i+1, i-1
	for p.has(link, money) {
		link++
	}
	for p.has(lead, money) || p.is(lead, theTag) {
		lead--
	}
	next := link + 1
	for p.has(next, money) || p.is(next, theTag) {
		next++
	}
	isLink := p.has(link, or) || p.is(link, rangeTag) || p.has(link, and) && p.has(lead, between)
	if p.has(i, number) && isLink && p.has(next, number) && p.items[next].value > p.items[i].value {
		return next
	}
	return i
}

// startOfRange is the reverse of endOfRange, for a range with no currency.
func (p *parser) startOfRange(i int) int {
	if p.endOfRange(i-2) == i {
		return i - 2
	}
	return i
}

// smallestPrice is the least that a number with no currency can be a price.
const smallestPrice = 15

// readNumber reads a number, or a range of two, by its unit. People and pets read their own.
func (p *parser) readNumber(i int) {
	a := amount{low: p.items[i].value, first: i, last: p.endOfRange(i), lead: p.before(i)}
	a.high, a.unit = p.items[a.last].value, p.unitAfter(a.last)
	isOfThings := p.isPet(i+1) || p.is(i+1, groupTag) && p.isPlural(i+1) || p.has(i+1, anAmenity) && p.isPlural(i+1)
	switch {
	case a.low <= 0 || a.high > 1e12, p.startOfRange(i) < i:
	case p.has(a.unit, money) || p.has(i-1, money), a.unit < 0 && p.period(a.last+1).nights > 0:
		p.readBudget(a, priceTopic)
	case p.has(a.unit, stars), a.unit < 0 && a.high < smallestPrice && !isOfThings:
		p.readSmallNumber(a)
	case a.unit < 0 && a.high >= smallestPrice:
		p.readBudget(a, numberTopic)
	default:
		p.readUnit(a)
	}
}

// readUnit reads so many of a unit, if a filter counts it.
func (p *parser) readUnit(a amount) {
	switch {
	case p.has(a.unit, distance, minutes):
		p.readDistance(a)
	case p.has(a.unit, nights, days):
		p.readLength(a)
	case p.has(a.unit, bedrooms, spaces, beds, bathrooms, anAmenity):
		p.readSize(a)
	}
}

// readSmallNumber reads one with no unit, which may count what was spoken of before: "baños, dos".
func (p *parser) readSmallNumber(a amount) {
	const lowestRating, highestRating = 3, 5
	answers := append(make([]answer, 0, 10), ignored)
	if a.low >= lowestRating && a.high <= highestRating {
		answers = append(answers, asRating)
	}
	if a.unit < 0 && a.low == math.Trunc(a.low) {
		answers = p.headcountAnswers(answers, a.first, a.last)
		for _, count := range counts {
			if p.hasAny(count.unit) {
				answers = append(answers, count.answer)
			}
		}
	}
	last := max(a.last, a.unit)
	switch v := p.ask(numberTopic, a.first, last, answers...); v.answer {
	case ignored:
		if !v.isSure {
			p.items[a.first].tags = nil // so that even "one" is quoted
		}
	case asRating:
		p.MinRating = a.low
		if p.has(last+1, andAHalf) {
			p.MinRating += 0.5
		}
		p.doubt(v, a.first, last)
		p.apply(asRating, p.MinRating, a.first, last)
	case wholeParty, asked, dropped:
		p.addHeadcount(a, v)
	case asNights:
		p.setNights(int(a.high*p.lastUnitOfTime(a.first)), a.first, last, false)
	default:
		p.setSize(v.answer, a.low, a.first, last, false)
	}
}

// addHeadcount takes a number with no noun for so many people: "somos 4".
func (p *parser) addHeadcount(a amount, v verdict) {
	v.isSure = v.isSure && a.low == a.high && !p.isWord(a.last+1)
	p.members = append(p.members, member{verdict: v, role: number, count: int(a.high), first: a.first, last: a.last, isNumbered: true})
	p.use(a.first, a.last)
}

// lastUnitOfTime returns the nights in the last unit before an item: 7 in "dos semanas, mejor tres".
func (p *parser) lastUnitOfTime(i int) float64 {
	for ; i >= 0; i-- {
		if p.hadRole(i, nights) {
			return p.items[i].value
		}
	}
	return 1
}
