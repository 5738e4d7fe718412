package sentence

import (
	"github.com/vidriera/storefront-mcp/catalog"
)

// Budget is what a traveller will pay, in whole units. One of its bounds may be zero.
type Budget struct {
	Least, Most float64
	// IsAbout is true if Most is what they expect to pay, more than a limit.
	IsAbout bool
	// Currencies lists the codes that its sign or word can mean, the likeliest first.
	Currencies []string
	HasSign    bool // it has a "$", which many currencies share
	Text       string
	// Nights is how many nights the amount is for, or 0 if the sentence does not say.
	Nights           int
	Total, PerPerson bool
	IsInPassing      bool // it comes up in a statement, with nothing to say that it is a limit
	IsUnsure         bool // a word beside it that was not understood may turn it round

	isLimit bool // a word such as "under" says so
}

// pricePeriod is "la noche", "/night" or "mensuales".
type pricePeriod struct{ nights, last int }

// period reads the period of a price that starts at an item. It is zero if none does.
func (p *parser) period(i int) pricePeriod {
	if it := p.at(i); it.role == per && it.value > 0 {
		return pricePeriod{int(it.value), i}
	}
	j := i
	for p.is(j, perTag) {
		j++
	}
	if j > i && p.has(j, nights, days) && (!p.isPlural(j) || p.items[j].value > 1) {
		return pricePeriod{max(int(p.items[j].value), 1), j}
	}
	return pricePeriod{}
}

// isPrice reports whether a number with no currency is an amount of money. With no word to say
// so, it has to close a list of wishes: "Condesa, 2 pax, 1500".
func (p *parser) isPrice(a amount) bool {
	const smallest, smallestBare, large, round = 15, 100, 1000, 50
	next := a.last + 1
	switch {
	case p.period(next).nights > 0, p.has(next, total, each) && a.high >= smallest:
		return true
	case a.high < smallest, p.is(a.first-1, notPriceTag) && a.low == a.high, p.is(next, ordinalTag), p.span(a.first, a.first)[0] == '0', p.isWord(next) && p.isPlural(next):
		return false
	case p.has(a.lead, near, in) && p.isCapital(p.at(next).from) && !p.is(a.lead, aboutTag):
		return false // "close to 1200 Westlake Ave"
	case p.has(a.lead, most, least, between), p.has(next, most, least), p.is(a.first-1, aboutTag), p.isOrMore(next), p.is(next, aboutTag) && p.endsClause(next+1):
		return true
	case p.clauseHas(a.first, payTag):
		return true
	}
	isMine := p.has(a.lead, brings) || p.follows(a.first, selfTag) && !p.is(a.first-1, copulaTag) && !p.has(a.first-1, aPlace)
	isAlone := p.endsClause(next) && p.endsClause(a.first-1) && len(p.items) > 1
	isRound := a.low < a.high || int(a.high)%round == 0 || (isMine || isAlone) && int(a.high)%5 == 0
	switch it := p.at(a.first); {
	case !isRound || a.high < smallestBare && (!isAlone || a.low <= 2*smallest):
		return false
	case a.high >= large:
		return !p.isUnknownWord(a.first-1) || !p.isCapital(p.at(a.first-1).from) // not "Reforma 1200"
	default:
		return (!it.isTold || a.low < a.high || isMine) && !it.isPast && !p.isUnknownWord(a.first-1)
	}
}

// denialOf returns the negation that turns a bound round, as in "can't go over", or -1.
func (p *parser) denialOf(bound int) int {
	lead := p.before(bound)
	// A verb may stand between, but "nothing fancy under 100" is still under 100.
	for p.has(bound, least) && (p.isWord(lead) || p.has(lead, money)) && bound-lead < 6 || p.has(lead, to, in, forWhom, with) {
		lead = p.before(lead)
	}
	if p.has(lead, not, nor) {
		return lead
	}
	return -1
}

// readBudget reads an amount of money, with its currency, its bound and what it pays for.
func (p *parser) readBudget(a amount) {
	first, last := a.first, a.last
	for p.has(first-1, money) {
		first--
	}
	for p.has(last+1, money) && (!p.has(last+2, number) || p.key(last+1) != "$") {
		last++
	}
	b := Budget{Most: a.high, Text: p.span(first, last)}
	p.readCurrency(&b, first, last)
	lead := p.before(first)
	if p.has(lead, to, forWhom, in) && !p.is(lead, aboutTag) {
		lead = p.before(lead) // "could stretch to", "máximo por"
	}
	last, bound := p.readBasis(&b, lead, last)
	if p.has(lead, most, least) {
		bound = p.items[lead].role
	} else if p.is(lead, fromTag) && bound == "" {
		bound = least
	}
	if denial := p.denialOf(lead); denial >= 0 && p.has(lead, most, least) {
		first, bound = denial, map[role]role{most: least, least: most}[bound]
	} else if bound == least && (p.clauseHas(first, excessTag) || p.is(last+1, noTag) && (p.endsClause(last+2) || p.is(last+2, payTag))) {
		bound = most
		p.useNegation(last + 1) // "más de 1500 no"
	} else if hedge := p.hedge(first); hedge >= 0 {
		p.leaveUnread(hedge, last)
		return
	}
	cost := p.inClause(a.first, func(i int) bool { return p.is(i, otherCostTag) })
	if cost >= 0 && (cost < a.first || cost <= last+2 && p.has(last+1, forWhom, in, other, plain, filler)) && !p.isLedBy(cost, includingTag) || b.Most == 0 {
		p.leave(first, last, asideLeftover)
		return
	}
	switch {
	case a.low < a.high:
		b.Least = a.low
		if a.low*1000 <= a.high && p.items[a.last].to > p.items[a.last].from+1 {
			b.Least *= 1000 // "entre 20 y 25 mil"
		}
	case bound == least:
		b.Least, b.Most = b.Most, 0
	case bound == "":
		b.IsAbout = p.isAbout(first, last)
	}
	b.isLimit = bound == most
	b.IsInPassing = !b.isLimit && !p.items[a.first].isRequest()
	b.IsUnsure = p.inClause(last, func(i int) bool {
		return (i > last || !b.isLimit) && (p.isUnknownWord(i) || p.has(i, not, indifferent))
	}) >= 0
	if b.IsInPassing && b.Most == 0 && !p.clauseHas(a.first, payTag) {
		p.leave(first, last, asideLeftover) // "it is all over 200"
		return
	}
	p.use(first, last)
	p.addBudget(b, first, last)
}

func (p *parser) readCurrency(b *Budget, first, last int) {
	for i := first; i <= last; i++ {
		if !p.has(i, money) {
			continue
		}
		codes, known := catalog.CurrenciesOf(p.items[i].text)
		if !known {
			codes = []string{p.items[i].text}
		}
		b.HasSign = b.HasSign || len(codes) == 0
		if len(codes) > 0 && (b.Currencies == nil || len(codes) < len(b.Currencies)) {
			b.Currencies = codes
		}
	}
}

// readLoneCurrency gives the budget a currency that is named apart from it: "in US dollars: 900".
func (p *parser) readLoneCurrency() {
	for i := range p.items {
		if p.has(i, money) && p.has(p.before(i), in) && p.Budget.Text != "" {
			p.readCurrency(&p.Budget, i, i)
		}
	}
}

// readBasis reads what an amount pays for, from the words after it or else before it. It returns
// the last of them, and the bound that they give, if any: "3000 la noche para arriba".
func (p *parser) readBasis(b *Budget, lead, last int) (int, role) {
	var bound role
	for {
		next := last + 1
		if p.key(next) == "," && (p.has(next+1, total, each) || p.has(next+1, most) && p.endsClause(next+2)) {
			next++
		}
		isBound := p.has(next, most, least) && !p.has(next+1, number, money) || p.isOrMore(next)
		if period := p.period(next); period.nights > 0 && (!p.has(next, each) || period.last == next+1) {
			b.Nights, last = period.nights, period.last
		} else if p.has(next, total, each) {
			b.Total, b.PerPerson, last = b.Total || p.has(next, total), b.PerPerson || p.has(next, each), next
		} else if isBound {
			bound, last = least, next
			if p.has(next, most) {
				bound = most
			}
		} else {
			break
		}
	}
	// "Total de 6000", "por noche hasta 900", "monthly budget of 2500".
	const reach = 4
	for i := lead; b.Nights == 0 && !b.Total && i >= lead-reach && !p.endsClause(i) && !p.has(i, used); i-- {
		b.Total, b.Nights = p.has(i, total), p.period(i).nights
		if b.Nights > 1 && p.has(i, article) {
			b.Nights = 0 // "for a week under 900"
		}
	}
	// "Our budget for the six nights is 6000", "1200 is what we have for the 7 nights".
	isStay := func(i int) bool {
		return (p.has(i, nights) || p.at(i).was == nights) && p.is(i-2, theTag) && p.isPlural(i)
	}
	b.Total = b.Total || b.Nights == 0 && p.inClause(last, isStay) >= 0
	b.PerPerson = b.PerPerson || p.inClause(last, func(i int) bool { return i < last && p.has(i, each) && p.is(i+1, payTag) }) >= 0
	// "6000 por las tres noches", "800 for the week".
	if b.Nights == 0 && (p.has(last+1, forWhom) || p.is(last+1, perTag)) {
		next := p.after(last + 1)
		if p.has(next, number) {
			next++
		} else if p.has(next, nights) && p.Nights == 0 && p.Dates.IsZero() {
			p.Nights = int(p.items[next].value)
		}
		b.Total = b.Total || p.has(next, nights, days) || p.at(next).was == weekend
	}
	return last, bound
}

// isAbout reports whether an amount is a rough one, and no word near it makes it a limit.
func (p *parser) isAbout(first, last int) bool {
	isLimit := p.inClause(first, func(i int) bool { return p.has(i, most) || p.is(i, limitTag) }) >= 0
	return !isLimit && (p.isRough(first-1) || p.isRough(first-2) && p.isPadding(first-1) || p.isRough(last+1) && !p.has(last+1, in, near, like))
}

// isRough reports whether an item means "about", as "unas" does and "una" does not.
func (p *parser) isRough(i int) bool {
	return p.is(i, aboutTag) && (!p.has(i, article) || p.isPlural(i))
}

// addBudget joins an amount to any said before: "más de 1000 pero menos de 2000", "ideally 150,
// 200 tops". One that cannot be joined is quoted.
func (p *parser) addBudget(b Budget, first, last int) {
	old := p.Budget
	if old.Text == "" {
		p.Budget = b
		return
	}
	if b.Nights == 0 && !b.Total {
		b.Nights, b.Total, b.PerPerson = old.Nights, old.Total, old.PerPerson
	}
	isAlike := old.Nights == 0 && !old.Total || old.Nights == b.Nights && old.Total == b.Total && old.PerPerson == b.PerPerson
	isAlike = isAlike && (b.Currencies == nil || old.Currencies == nil || b.Currencies[0] == old.Currencies[0])
	if b.Currencies == nil {
		b.Currencies = old.Currencies
	}
	switch {
	case isAlike && old.Most == 0 && b.Least == 0 && b.Most > old.Least:
		b.Least = old.Least
	case isAlike && b.Most == 0 && old.Least == 0 && b.Least < old.Most:
		b.Most = old.Most
	case isAlike && b.Most > old.Most && old.Most > 0:
		b.Least, b.IsAbout = old.Least, false
		p.Asides = append(p.Asides, old.Text)
	case p.isCorrection(first), p.has(p.items[first].clause-1, but) && p.items[first].isAsked, old.IsInPassing, isAlike && b.isLimit && !old.isLimit:
		p.Asides = append(p.Asides, old.Text)
	default:
		p.leave(first, last, unreadLeftover)
		return
	}
	p.Budget = b
}
