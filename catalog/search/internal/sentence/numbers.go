package sentence

import (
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

// readNumbers reads rooms, nights, ratings, distances and the budget.
func (p *parser) readNumbers() {
	for i := range p.items {
		if p.has(i, nights) && p.has(i+1, andAHalf) {
			p.readNights(amount{low: 1, high: 1, first: i, last: i, unit: i, lead: p.before(i)}) // "mes y medio"
		}
		if !p.has(i, number) && !p.isOne(i) {
			continue
		}
		a := amount{low: 1, high: 1, first: i, last: p.endOfRange(i), lead: p.before(i)}
		if p.has(i, number) {
			a.low, a.high = p.items[i].value, p.items[a.last].value
		}
		a.unit = p.unitAfter(a.last)
		switch {
		case a.low < 0 || a.high > 1e12:
		case p.has(a.unit, money) || p.has(i-1, money):
			p.readBudget(a)
		case p.isRating(a):
			p.readRating(a)
		case a.unit >= 0:
			p.readCount(a)
		case p.has(i+1, anAmenity) && p.items[i+1].amenity.Icon == "parking":
			p.items[i+1].amenity.Vague = false // "para dos coches", though no listing says how many fit
		case p.isPrice(a):
			p.readBudget(a)
		}
	}
	for i := range p.items {
		if p.has(i, beds, bedrooms, bathrooms) && p.isOneEach(i) {
			p.readOneEach(i)
		}
	}
	p.readLoneCurrency()
}

// isOrMore reports whether an item is the sign of "3000+", and not that of "3000 + taxes".
func (p *parser) isOrMore(i int) bool {
	if p.key(i) != "+" {
		return false
	}
	sign := p.tokens[p.items[i].from]
	return p.source[sign.Start-1] != ' ' && (p.endsClause(i+1) || p.source[sign.End] == ' ' || p.key(i+1) == "/")
}

// isOne reports whether an article counts one of something.
func (p *parser) isOne(i int) bool {
	if (p.is(i, theTag) && p.has(i-1, forWhom) || p.is(i, flexibleTag)) && p.has(i+1, nights) && !p.isPlural(i+1) {
		return p.Nights == 0 && (p.Dates.To == 0 && !p.is(i+2, ofTag) || p.is(i, flexibleTag)) // "for the week", "any week"
	}
	if !p.has(i, article) || p.isPlural(i+1) || p.has(i-1, days) || p.at(i-1).was == days {
		return false
	}
	if p.is(i+1, paddingTag) && p.has(i+2, nights, bedrooms) && !p.isPlural(i+2) { // "a full week", "a separate bedroom"
		return p.has(i+2, nights) || p.has(i+2, bedrooms) && p.items[i+2].typ == "" && p.is(i-1, wantTag)
	}
	switch next := p.at(i + 1); next.role {
	case nights:
		return p.has(p.before(i), forWhom, in) || next.value > 1 || p.items[i].isRequest() && !p.is(i, articleATag)
	case minutes:
		return true
	case distance:
		return !p.is(i+1, metroTag)
	case spaces:
		return p.is(i-1, ofTag) && !p.isWord(i+2)
	case bedrooms:
		// "Una habitación" is a kind of place, unless it belongs to another.
		isOfAnother := p.has(i-1, with, least) && !p.has(i+2, fine) && !p.is(i+2, wantTag)
		return (next.typ == "" && p.items[i].isRequest() || isOfAnother) && !p.is(i, articleATag) || p.is(i-1, ofTag)
	}
	return false
}
