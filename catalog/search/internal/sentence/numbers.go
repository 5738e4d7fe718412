package sentence

import (
	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/search/internal/text"
)

// A number with nothing around it to say what it counts is people up to here, and money from there.
const (
	largestParty  = 40
	smallestPrice = 100
)

func isUnit(r role) bool {
	switch r {
	case people, adults, children, couple, bedrooms, spaces, beds, bathrooms, measure, nights, days, distance, minutes, money, times:
		return true
	}
	return false
}

// headcount adds up the travellers, who may be given as a whole, one by one, or both.
type headcount struct {
	stated    int // "somos 4"
	statedEnd int // the item where that ends
	listed    int // "2 adultos y un niño"
	named     int // "mi esposa"
	grownUps  bool
	speaker   bool // goes too, and is not among the others
}

func (h *headcount) total() int {
	sum := h.listed + h.named
	switch {
	case h.speaker || sum > 0 && !h.grownUps:
		sum++
	case h.listed == 0 && sum < 2:
		sum = 0 // "mi mamá usa bastón" says nothing of how many go
	}
	return max(h.stated, sum)
}

// readNumbers reads guests, rooms, nights, distances and the budget.
func (p *parser) readNumbers() {
	var h headcount
	for i := 0; i < len(p.items); i++ {
		switch it := p.items[i]; it.role {
		case number, article:
			i = p.readNumber(i, &h)
		case companion:
			h.named += int(it.value)
			h.grownUps, h.speaker = true, h.speaker || p.at(p.before(i)).role == with && h.listed == 0
		case children:
			h.listed += p.readAges(i)
		case couple:
			h.listed, h.grownUps = h.listed+2, true
		case self:
			h.speaker = h.speaker || !p.is(i, bareSelfTag) || p.at(i+1).role == and || p.at(i+1).role == pause
		case alone:
			h.stated = max(h.stated, 1)
		}
	}
	if h.listed+h.named == 0 {
		h.speaker = false
	}
	p.Guests = h.total()
	if span := p.Dates.Nights(); p.Dates.To != 0 && !p.IsWindow && p.inDays && p.Nights >= span {
		p.Nights = 0 // "del 15 al 18, cuatro días"
	}
}

// readNumber reads the number at an item, and returns the last item that belongs to it.
func (p *parser) readNumber(i int, h *headcount) (last int) {
	first, low := i, p.items[i].value
	if p.items[i].role == article {
		if !p.isOne(i) {
			return i
		}
		low = 1
	} else if r := p.at(i + 1).role; p.at(i+1).role == and && p.key(i+1) == "+" && isUnit(p.at(i+2).role) {
		p.items[i+1].role = filler // "2+ bedrooms"
	} else if j := p.pastSign(i + 2); p.at(j).role == number && p.at(j).value > low &&
		(r == to || r == or || p.is(i+1, upToTag) || r == and && p.at(p.pastSignBack(i-1)).role == between) {
		i = j // a range: "4 o 5 personas", "entre 1000 y 1500"
	}
	high := max(low, p.items[i].value)
	last = i + 1
	if (p.is(last, paddingTag) || p.at(last).role == least) && isUnit(p.at(last+1).role) {
		last++
	}
	unit := p.at(last)
	if p.is(last, metreSignTag) {
		unit = &item{meaning: meaning{role: distance, value: 1}}
	}
	switch {
	case low < 0 || high > 1e12:
		last = i
		p.Unread = append(p.Unread, p.span(first, i))
	case unit.role == money || p.at(first-1).role == money:
		return p.readBudget(first, i)
	case isUnit(unit.role) && unit.role != times:
		p.readCount(first, last, unit.meaning, int(min(low, 1e6)), min(high, 1e6), h)
	case unit.role == anAmenity && (unit.amenity.Icon == "pets" || unit.amenity.Icon == "parking" && unit.amenity.Vague):
		p.items[last].amenity.Vague = false // "para dos coches"
		p.items[first].role, p.items[i].role = filler, filler
		return i
	case high <= largestParty && p.announcesParty(first) && !p.hasPeriod(i+1):
		last = i
		h.stated, h.statedEnd = max(h.stated, int(high)), i
	case p.isPrice(first, i):
		return p.readBudget(first, i)
	default:
		return p.skipNumber(first, i)
	}
	p.use(first, last)
	return last
}

// readAges counts the children that are given only by their ages: "niños de 5 y 8 años".
func (p *parser) readAges(i int) (count int) {
	const adultAge = 18
	if !p.is(i+1, agedTag) {
		return 0
	}
	for j := i + 2; p.at(j).role == number && p.at(j).value < adultAge; j += 2 {
		next := p.at(j + 1).role
		if next == measure {
			p.use(j, j+1)
			return count + 1
		}
		if isUnit(next) {
			break
		}
		p.use(j, j)
		count++
		if next != and && next != pause {
			break
		}
	}
	return count
}

// announcesParty reports whether the words before a bare number say that it counts people.
func (p *parser) announcesParty(i int) bool {
	lead := p.before(i)
	switch p.at(lead).role {
	case party:
		return true
	case forWhom:
		return lead == i-1 || p.is(i-1, aboutTag)
	case most, least:
		return p.at(lead-1).role == forWhom || p.at(lead-1).role == party
	}
	return p.is(i-1, goingTag)
}

func (p *parser) pastSign(i int) int {
	if p.at(i).role == money {
		return i + 1
	}
	return i
}

func (p *parser) pastSignBack(i int) int {
	if p.at(i).role == money {
		return i - 1
	}
	return i
}

// isOne reports whether an article counts one of something.
func (p *parser) isOne(i int) bool {
	lead := p.at(i - 1).role
	switch next := p.at(i + 1); next.role {
	case people, adults, children, nights, minutes:
		return !p.is(i, articleATag) || p.tokens[next.from].Key == catalog.Fold(p.tokens[next.from].Raw) && p.at(i+2).role != plain
	case distance:
		return !p.is(i+1, metroTag)
	case spaces:
		return p.is(i-1, ofSpanishTag) && p.at(i+2).role != plain && p.at(i+2).role != other
	case bedrooms:
		// "Una habitación" is a kind of place, unless it belongs to another.
		return next.typ == "" || lead == with || p.is(i-1, ofSpanishTag) || lead == least
	}
	return false
}

// readCount reads a number and its unit, which are the items from first to last.
func (p *parser) readCount(first, last int, unit meaning, low int, high float64, h *headcount) {
	lead := p.before(first)
	cue, n := p.at(lead).role, int(high)
	switch unit.role {
	case people:
		h.stated, h.statedEnd = max(h.stated, n), last
	case couple:
		h.listed, h.grownUps = h.listed+2*n, true
	case adults, children:
		if h.stated > 0 && cue == and && lead == h.statedEnd+1 {
			h.stated, h.statedEnd = h.stated+n, last // "dos personas y un niño"
			return
		}
		h.speaker = h.speaker || cue == with && h.listed+h.stated == 0
		h.listed, h.grownUps = h.listed+n, h.grownUps || unit.role == adults
	case bedrooms, spaces:
		if unit.role == spaces {
			if low = max(low-1, 0); low == 0 {
				p.Types = append(p.Types, catalog.Studio)
			}
		}
		if cue == or && p.at(p.before(lead)).typ == catalog.Studio {
			p.items[p.before(lead)].typ = catalog.Apartment // "a studio or one bedroom"
		} else if cue == most {
			p.Unread = append(p.Unread, p.span(lead, last))
		} else if p.is(lead, strictTag) {
			p.Bedrooms = low + 1
		} else {
			p.Bedrooms = low
		}
	case beds:
		// "A 2 bed flat" and "2 bed 2 bath" count bedrooms.
		if next := p.after(last); p.is(last, bedTag) && (p.at(next).typ != "" || p.at(next+1).role == bathrooms || p.is(first-1, articleATag)) {
			p.Bedrooms = low
		} else {
			p.Beds += low
		}
	case bathrooms:
		p.Bathrooms = high
	case nights, days:
		switch {
		case cue == in && !p.is(lead, lastingTag) && lead == first-1:
			p.UnreadDates = append(p.UnreadDates, p.span(lead, last)) // "en dos semanas"
		case unit.role == nights && p.Nights%7 == 0 && cue == and:
			p.Nights += n * int(unit.value)
		case unit.role == nights:
			p.Nights, p.inDays = n*int(unit.value), false
		case p.Nights == 0:
			p.Nights, p.inDays = n, true
		}
	case distance, minutes:
		p.readDistance(lead, last, unit, high)
	default:
		p.Unread = append(p.Unread, p.span(first, last))
	}
}

// readDistance makes "a 500 metros de" announce a landmark. Only "a menos de" sets a radius.
func (p *parser) readDistance(lead, last int, unit meaning, amount float64) {
	next := p.after(last)
	for p.at(next).role == origin || p.at(next).role == to || p.at(next).role == near {
		p.items[next].role, next = filler, p.after(next)
	}
	if p.at(next).role != aPlace {
		if p.key(last+1) == "2" {
			p.use(last+1, last+1) // square metres
			p.Unread = append(p.Unread, p.span(last-1, last+1))
		}
		return
	}
	if p.at(lead).role == most && unit.role == distance {
		p.RadiusKm = amount * unit.value / 1000
	}
	if p.at(lead).role == least {
		p.items[next-1].role = not
	}
	p.nearAt = append(p.nearAt, next)
}

// skipNumber leaves a number unread, and says so if it is in digits.
func (p *parser) skipNumber(first, last int) int {
	if p.tokens[p.items[first].from].Kind == text.Number {
		if p.is(last+1, upToTag) && p.at(last+2).role == number {
			last += 2
		}
		if p.items[first].value <= 31 && (p.is(first-1, theTag) || p.at(first-1).role == weekday) {
			p.UnreadDates = append(p.UnreadDates, p.span(first-1, last))
		} else {
			p.Unread = append(p.Unread, p.span(first, last))
		}
	}
	for i := first; i <= last; i++ {
		p.items[i].role = filler
	}
	return last
}

// isPrice reports whether a number with no currency is an amount of money.
func (p *parser) isPrice(first, last int) bool {
	amount, lead := p.items[last].value, p.at(p.before(first))
	switch {
	case p.hasPeriod(last+1) || p.at(last+1).role == total || p.at(last+1).role == each:
		return true
	case lead.role == most || p.at(last+1).role == most:
		return !p.is(first-1, theOneTag) && amount >= 10
	case p.is(first-1, postcodeTag) || p.tokens[p.items[first].from].Raw[0] == '0':
		return false
	case p.at(first-1).role == aPlace && int(amount)%50 != 0:
		return false // "Álvaro Obregón 120"
	}
	// After an unknown word it may be a street number, and near this year a year.
	year := float64(p.today.Time().Year())
	return amount >= smallestPrice && (p.at(first-1).role != other || p.at(first-1).typ != "") && (amount < year || amount > year+3)
}

func (p *parser) hasPeriod(i int) bool {
	n, _ := p.period(i)
	return n > 0
}

// period reads "la noche", "/night" or "mensuales": how many nights, and its last item.
func (p *parser) period(i int) (n, last int) {
	if it := p.at(i); it.role == per && it.value > 0 {
		return int(it.value), i
	}
	j := i
	for p.is(j, eachTag) {
		j++
	}
	if it := p.at(j); j > i && (it.role == nights || it.role == days) {
		return max(int(it.value), 1), j
	}
	return 0, i
}

// readBudget reads the amount whose number, or range, is the items from first to last.
func (p *parser) readBudget(first, last int) int {
	b := Budget{Price: catalog.Price{Units: p.items[last].value}}
	isRange := last > first
	for p.at(first-1).role == money {
		first--
	}
	for p.at(last+1).role == money && p.at(last+2).role != number || p.at(last+1).role == money && p.key(last+1) != "$" {
		last++
	}
	for i := first; i <= last; i++ {
		if p.items[i].role == money {
			codes, known := catalog.CurrenciesOf(p.items[i].text)
			if !known {
				codes = []string{p.items[i].text}
			}
			if len(codes) > 0 && (b.Currencies == nil || len(codes) < len(b.Currencies)) {
				b.Currencies = codes
			}
		}
	}
	b.Text = p.span(first, last)
	lead := p.before(first)
	for {
		if n, end := p.period(last + 1); n > 0 {
			b.Nights, last = n, end
		} else if r := p.at(last + 1).role; r == total || r == each || r == most && p.at(p.pastSign(last+2)).role != number {
			b.Total, b.PerPerson, last = b.Total || r == total, b.PerPerson || r == each, last+1
		} else {
			break
		}
	}
	// "Total de 6000", "por noche hasta 900", "6000 por las tres noches".
	for i := lead; b.Nights == 0 && !b.Total && i >= max(lead-3, 0) && p.items[i].role != pause; i-- {
		b.Total = p.items[i].role == total
		b.Nights, _ = p.period(i)
	}
	if next := p.after(last + 1); b.Nights == 0 && (p.at(last+1).role == forWhom || p.is(last+1, porTag)) &&
		(p.at(next).role == nights || p.at(next).role == used || p.at(next).role == number && (p.at(next+1).role == nights || p.at(next+1).role == days)) {
		b.Total = p.at(next).role != used || p.is(next-1, theOneTag)
		if p.at(next).role == nights && p.Nights == 0 {
			p.Nights = int(p.at(next).value)
		}
	}
	switch {
	case p.at(lead).role == least && !isRange && p.at(p.before(lead)).role != not:
		p.Unread = append(p.Unread, p.span(lead, last))
	case b.Units > 0:
		if b.Currencies == nil && b.Units > p.Budget.Units {
			b.Currencies = p.Budget.Currencies // "de 50 dólares hasta 80"
		}
		p.Budget = b
	}
	p.use(first, last)
	return last
}
