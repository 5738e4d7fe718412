package sentence

import (
	"cmp"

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
	IsUnsure         bool // it may have been meant otherwise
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

// readBudget reads an amount of money, with its currency, its bound and what it pays for. One with
// nothing to show that it is money may also count people.
func (p *parser) readBudget(a amount, t topic) {
	first, last := a.first, a.last
	for p.has(first-1, money) {
		first--
	}
	for p.has(last+1, money) && (!p.has(last+2, number) || p.key(last+1) != "$") {
		last++
	}
	b := Budget{Most: a.high, Text: p.span(first, last)}
	p.readCurrency(&b, first, last)
	end := p.readBasis(&b, last)
	p.readBasisBefore(&b, first)
	answers := append(make([]answer, 0, 7), atMost, ignored)
	switch bound := cmp.Or(p.boundOf(first, last), p.boundOf(first, end)); {
	case a.low < a.high:
	case bound != ignored:
		answers[0] = bound
	default:
		answers = append(answers, atLeast, roughly)
	}
	if b.Nights == 0 && !b.Total && answers[0] == atMost {
		answers = append(answers, inTotal, monthly)
	}
	if t == numberTopic && a.high <= catalog.MaxGuests {
		answers = append(answers, wholeParty)
	}
	v := p.ask(t, first, end, answers...)
	switch v.answer {
	case ignored:
		p.leaveUnread(first, last)
		p.use(first, end)
		return
	case wholeParty:
		p.addHeadcount(a, v)
		return
	case atLeast:
		b.Least, b.Most = b.Most, 0
	case roughly:
		b.IsAbout = true
	case inTotal:
		b.Total = true
	case monthly:
		b.Nights = aMonth
	}
	if a.low < a.high {
		b.Least = a.low
		if a.low*1000 <= a.high && p.items[a.last].to > p.items[a.last].from+1 {
			b.Least *= 1000 // "entre 20 y 25 mil"
		}
	}
	b.IsUnsure = !v.isSure
	p.use(first, end)
	p.addBudget(b)
	p.budgetAt = [2]int{first, end}
}

// settleShares asks whether the budget is the whole party's, or that of each person or couple.
func (p *parser) settleShares() {
	const pair = 2
	b, guests := &p.Budget, p.Party.Guests()
	if b.PerPerson || b.Text == "" || guests < pair || p.isList() && !p.hasAny(each, per, couple) {
		// With nobody to share it, "150 cada una" is said of the nights.
		b.PerPerson = b.PerPerson && (guests > 0 || p.Nights == 0 || b.Nights > 0)
		return
	}
	answers := []answer{asked, forEach}
	if guests > pair && guests%pair == 0 {
		answers = append(answers, justTwo)
	}
	v := p.askMore(shareTopic, p.budgetAt[0], p.budgetAt[1], answers...)
	b.PerPerson, b.IsUnsure = v.answer != asked, b.IsUnsure || !v.isSure
	if v.answer == justTwo {
		b.Least, b.Most = b.Least/pair, b.Most/pair
	}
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

// readBasis reads what an amount pays for, from the words after it, and returns the last of them.
func (p *parser) readBasis(b *Budget, last int) int {
	for {
		next := last + 1
		if p.key(next) == "+" && p.period(next+1).nights > 0 || p.key(next) == "," && p.has(next+1, total, each) || p.has(next, most, least) && (p.has(next+1, total, each) || p.period(next+1).nights > 0) {
			next++
		}
		switch period := p.period(next); {
		case period.nights > 0 && (!p.has(next, each) || period.last == next+1):
			b.Nights, last = period.nights, period.last
		case p.has(next, total, each):
			b.Total, b.PerPerson, last = b.Total || p.has(next, total), b.PerPerson || p.has(next, each), next
		default:
			return last
		}
	}
}

// readBasisBefore reads "un total de 6000", "monthly budget 2500" and "cada uno paga 500".
func (p *parser) readBasisBefore(b *Budget, first int) {
	const reach = 4
	for i := first - 1; i >= first-reach && !p.endsClause(i) && !p.has(i, used); i-- {
		b.PerPerson = b.PerPerson || p.has(i, each)
		if b.Nights == 0 && !b.Total && p.has(i, per) {
			b.Nights = p.period(i).nights
		}
	}
	// Not the total of "somos 4 en total".
	isOfPrice := func(i int) bool {
		return i < first && p.has(i, total) && !p.has(i-1, used, number) && !p.has(i+1, used)
	}
	b.Total = b.Total || b.Nights == 0 && p.inClause(first, isOfPrice) >= 0
}

// addBudget joins a bound to the other, as in "más de 1000 pero menos de 2000", or else takes the
// place of the amount before it, which is quoted.
func (p *parser) addBudget(b Budget) {
	old := p.Budget
	if b.Nights == 0 && !b.Total {
		b.Nights, b.Total, b.PerPerson = old.Nights, old.Total, b.PerPerson || old.PerPerson
	}
	isAlike := old.Nights == 0 && !old.Total || old.Nights == b.Nights && old.Total == b.Total && old.PerPerson == b.PerPerson
	isAlike = isAlike && (b.Currencies == nil || old.Currencies == nil || b.Currencies[0] == old.Currencies[0])
	if b.Currencies == nil {
		b.Currencies = old.Currencies
	}
	switch {
	case old.Text == "":
	case isAlike && old.Most == 0 && b.Least == 0 && b.Most > old.Least:
		b.Least, b.IsAbout, b.IsUnsure, b.Text = old.Least, false, b.IsUnsure || old.IsUnsure, old.Text+"–"+b.Text
	case isAlike && b.Most == 0 && old.Least == 0 && b.Least < old.Most:
		b.Most, b.IsUnsure, b.Text = old.Most, b.IsUnsure || old.IsUnsure, b.Text+"–"+old.Text
	default:
		p.Asides = append(p.Asides, old.Text)
	}
	p.Budget = b
}

// readOrder asks whether the cheapest or the best rated are to come first.
func (p *parser) readOrder() {
	if p.isList() && !p.hasAny(sortBy, costly) {
		return
	}
	answers := []answer{ignored, bestRated, cheapest}
	for i := range p.items {
		if p.has(i, costly) && p.is(i-1, mostTag) && !p.hasAny(sortBy) {
			answers = answers[:2] // nothing puts the dearest first
			p.leave(i-1, i, unreadLeftover)
		}
	}
	if order := p.plainOrder(); order != ignored {
		answers = []answer{order}
	}
	v := p.askOfAll(orderTopic, answers...)
	p.Sort = map[answer]string{cheapest: "price", bestRated: "rating"}[v.answer]
	for i := range p.items {
		switch {
		case p.has(i, costly) && v.answer == cheapest:
			p.items[i].topic, p.items[i].answer = orderTopic, refused
		case v.answer != ignored || p.has(i, used):
		case p.has(i, sortBy, costly) && !v.isSure:
			p.leaveUnread(i, i)
		case p.has(i, sortBy) && p.items[i].text == "rating" && p.MinRating == 0 && !p.is(i, looseTag):
			p.leave(i, i, asideLeftover)
		case v.isSure:
		case p.is(i, superlativeTag) && p.isWord(i+1), p.is(i, ratingTag) && p.MinRating == 0:
			p.leave(i, p.withContext(i), asideLeftover)
		}
	}
}
