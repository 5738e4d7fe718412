package sentence

import (
	"strconv"
	"strings"
	"time"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/search/internal/text"
)

// dayMention is a day as a sentence gives it: some of its parts, a weekday, or a whole date.
type dayMention struct {
	year, month, day int
	weekday          catalog.Fact[time.Weekday]
	date             catalog.Date
	eitherOrder      bool // day and month may be the other way round: 3/4
	monthFirst       bool // they were: 4/25
	first, last      int  // items
}

// readDates finds the stay or its window. Whatever looks like a date and is not used goes to
// UnreadDates.
func (p *parser) readDates() {
	var days []dayMention
	var periods []int
	for i := 0; i < len(p.items); i++ {
		switch it := p.at(i); it.role {
		case number:
			if d, ok := p.numericDay(i); ok {
				days = append(days, d)
			}
		case month:
			if found := p.daysOfMonth(i, days); len(found) > 0 {
				days, i = append(days, found...), found[len(found)-1].last
			} else if p.isMonthAlone(i) {
				periods = append(periods, i)
			}
		case weekday:
			if next := p.after(i); p.at(next).role != month && !p.isDayNumber(next) && p.at(next+1).role != month {
				days = append(days, dayMention{weekday: catalog.Known(time.Weekday(it.value)), first: i, last: i})
			}
		case day:
			days = append(days, dayMention{date: p.today.Add(int(it.value)), first: i, last: i})
		case tonight, weekend, week, months, sometime:
			periods = append(periods, i)
		}
	}
	if len(days) > 0 {
		first, last := days[0].first, days[len(days)-1].last
		p.DatesText = p.span(first, last)
		if !p.settleDays(days) {
			p.UnreadDates = append(p.UnreadDates, p.DatesText)
		}
		for _, d := range days {
			p.use(d.first, d.last)
		}
	}
	// "La primera semana de marzo" must not become all of March.
	vague := false
	for _, i := range periods {
		vague = vague || p.at(i).role == sometime || p.at(i).role == weekend && len(periods) > 1
	}
	switch {
	case len(periods) == 0 || p.Dates.To != 0:
	case len(periods) == 1 && p.at(periods[0]).role == weekend && len(days) == 1 && p.Dates.From != 0 && sinceFriday(p.Dates.From) <= 2:
		// "El fin de semana del 13 de marzo".
		friday := p.Dates.From.Add(-sinceFriday(p.Dates.From))
		p.Dates = catalog.Range{From: max(friday, p.today), To: max(friday.Add(2), p.today.Add(1))}
	case vague || len(periods) > 1 || len(days) > 0 && p.at(periods[0]).value >= 0:
		p.UnreadDates = append(p.UnreadDates, p.span(periods[0], periods[len(periods)-1]))
	default:
		p.readPeriod(periods[0])
	}
	for _, i := range periods {
		p.use(i, i)
	}
}

func sinceFriday(d catalog.Date) int { return int(d.Weekday()-time.Friday+7) % 7 }

// numericDay reads 2027-03-10, 25/3 or 3/25/2027.
func (p *parser) numericDay(i int) (d dayMention, ok bool) {
	token := p.tokens[p.items[i].from]
	raw, _, _ := strings.Cut(token.Raw, "T")
	if token.Kind != text.Number || raw == "24/7" || !strings.ContainsAny(raw, "/-") && (strings.Count(raw, ".") != 2 || p.items[i].value > 0) {
		return d, false
	}
	var n [3]int
	parts := strings.FieldsFunc(raw, func(r rune) bool { return r == '/' || r == '-' || r == '.' })
	for j := range min(len(parts), len(n)) {
		n[j], _ = strconv.Atoi(parts[j]) // a part that is no number leaves the date invalid
	}
	d = dayMention{day: n[0], month: n[1], year: n[2], first: i, last: i}
	switch {
	case len(parts) == 2 && (n[0] > 31 || p.at(i+1).role == bathrooms || p.at(i+1).role == people):
		return d, false
	case len(parts[0]) == 4:
		d.year, d.day = n[0], n[2]
	case n[1] > 12:
		d.day, d.month, d.monthFirst = n[1], n[0], true
	default:
		d.eitherOrder = n[0] <= 12 && n[0] != n[1]
	}
	if d.year > 0 && d.year < 100 {
		d.year += 2000
	}
	return d, true
}

// isDayNumber reports whether an item is a number that can be a day, and counts nothing else.
func (p *parser) isDayNumber(i int) bool {
	it := p.at(i)
	return it.role == number && it.value >= 1 && it.value <= 31 && it.value == float64(int(it.value)) &&
		!isUnit(p.at(i+1).role) && p.at(i-1).role != party && p.at(i-1).role != money
}

// daysOfMonth reads the one or two days around a month's name: "15 al 18 de enero", "Feb 5-7".
func (p *parser) daysOfMonth(i int, earlier []dayMention) []dayMention {
	d := dayMention{month: int(p.items[i].value), first: i, last: i}
	left, right := p.before(i), i+1
	if p.is(right, theEnglishTag) {
		right++
	}
	hasLeft := i-left <= 3 && p.isDayNumber(left) && (len(earlier) == 0 || earlier[len(earlier)-1].last < left)
	switch {
	case p.isDayNumber(right) && (!hasLeft || !p.is(i-1, ofTag)):
		d.day, d.last = int(p.items[right].value), p.pastOrdinal(right)
	case hasLeft:
		d.day, d.first = int(p.items[left].value), left
	default:
		return nil
	}
	d.year, d.last = p.yearAfter(d.last)

	partner := dayMention{month: d.month, year: d.year}
	if j := p.acrossRange(d.first, -1); d.first < i && p.isDayNumber(j) && len(earlier) == 0 {
		partner.day, partner.first, partner.last = int(p.items[j].value), j, d.first-1
		if partner.day > d.day {
			partner.month, partner.year = (d.month+10)%12+1, 0
		}
		return []dayMention{partner, d}
	}
	if j := p.acrossRange(d.last, 1); p.isDayNumber(j) && p.at(p.after(j)).role != month && len(earlier) == 0 {
		partner.day, partner.first = int(p.items[j].value), d.last+1
		if partner.day < d.day {
			partner.month = d.month%12 + 1
		}
		partner.year, partner.last = p.yearAfter(p.pastOrdinal(j))
		return []dayMention{d, partner}
	}
	return []dayMention{d}
}

func (p *parser) pastOrdinal(i int) int {
	if p.is(i+1, ordinalTag) {
		return i + 1
	}
	return i
}

// acrossRange returns the item on the other side of "al", "to" or the like, or -1.
func (p *parser) acrossRange(i, step int) int {
	crossed := false
	for i += step; ; i += step {
		switch r := p.at(i).role; {
		case r == to || p.is(i, rangeTag):
			crossed = true
		case r != filler && r != weekday:
			if crossed {
				return i
			}
			return -1
		}
	}
}

// yearAfter returns the year that follows an item, if any, and the last item of the date.
func (p *parser) yearAfter(i int) (year, last int) {
	j := i + 1
	if p.is(j, beforeYearTag) || p.key(j) == "," {
		j++
	}
	year, now := int(p.at(j).value), p.today.Time().Year()
	if p.at(j).role == number && len(p.key(j)) == 4 && year >= now-3 && year <= now+10 && !isUnit(p.at(j+1).role) {
		return year, j
	}
	return 0, i
}

// isMonthAlone tells a month from "mar", "may" and other words that only abbreviate one.
func (p *parser) isMonthAlone(i int) bool {
	if lead := p.at(i - 1).role; len(p.key(i)) > 3 || !p.is(i, seaTag) && (lead == in || lead == third) {
		return true
	}
	p.items[i].role = filler
	if p.is(i, seaTag) {
		p.items[i].role = plain
	}
	return false
}

// settleDays turns one or two days into Dates, and reports whether they make sense.
func (p *parser) settleDays(days []dayMention) bool {
	if len(days) > 2 {
		return false
	}
	for i := range days {
		d, other := &days[i], days[len(days)-1-i]
		if d.eitherOrder && (other.eitherOrder || other.day <= 12) {
			return false
		}
		if d.eitherOrder && other.monthFirst {
			d.day, d.month = d.month, d.day
		}
	}
	first, last := days[0], days[len(days)-1]
	if first.year == 0 && last.year != 0 && first.month != 0 {
		first.year = last.year
		if first.month > last.month {
			first.year--
		}
	}
	stay := catalog.Range{From: first.onOrAfter(p.today)}
	if len(days) == 2 {
		stay.To = last.onOrAfter(stay.From.Add(1))
		// "Del 18 al 15 de enero" is a slip, not a stay of eleven months.
		if stay.To <= stay.From || last.year == 0 && first.month == last.month && first.month != 0 && last.day <= first.day {
			return false
		}
	}
	if stay.From != 0 {
		p.Dates = stay
	}
	return stay.From != 0
}

// onOrAfter returns the first date from a day on that fits, or zero if no date does.
func (d dayMention) onOrAfter(from catalog.Date) catalog.Date {
	switch {
	case d.date != 0:
		return d.date
	case d.weekday.Known:
		return from.Add(int(d.weekday.Value-from.Weekday()+7) % 7)
	case d.year > 9999 || d.month < 1 || d.month > 12 || d.day > 31:
		return 0
	}
	year := d.year
	if year == 0 {
		year = from.Time().Year()
		if catalog.NewDate(year, time.Month(d.month), d.day) < from {
			year++
		}
	}
	if date := catalog.NewDate(year, time.Month(d.month), d.day); date.Time().Day() == d.day {
		return date
	}
	return 0
}

// readPeriod reads a night, a weekend, a week or a month.
func (p *parser) readPeriod(i int) {
	it := p.items[i]
	ahead, first, last := int(it.value), i, i
	sunday := p.today.Add(7 - int(p.today.Weekday())) // the next one after today
	year, thisMonth, _ := p.today.Time().Date()
	var dates catalog.Range
	switch it.role {
	case tonight:
		dates = catalog.Stay(p.today.Add(ahead), 1)
	case weekend:
		if ahead < 0 {
			p.Nights = 2
			return
		}
		dates = catalog.Stay(sunday.Add(-2), 2)
		if ahead > 0 && dates.From <= p.today {
			dates = catalog.Stay(sunday.Add(5), 2)
		}
	case week:
		dates, p.IsWindow = catalog.Stay(p.today.Add(7*ahead-int(p.today.Weekday()+6)%7), 7), true
	case months, month:
		m := thisMonth + time.Month(ahead)
		if it.role == month {
			if m = time.Month(ahead); m < thisMonth {
				year++
			}
			if stated, end := p.yearAfter(i); stated != 0 {
				year, last = stated, end
			}
		}
		dates, p.IsWindow = catalog.Range{From: catalog.NewDate(year, m, 1), To: catalog.NewDate(year, m+1, 0)}, true
		switch lead := p.before(i); {
		case p.at(lead).role == third:
			first, dates.From = lead, dates.From.Add(10*int(p.items[lead].value))
			dates.To = min(dates.To, dates.From.Add(10))
		case p.is(i-1, wholeTag) || p.is(i-2, wholeTag) || p.is(i-3, wholeTag):
			dates.To, p.IsWindow = dates.To.Add(1), false
		}
	}
	p.DatesText = p.span(first, last)
	if dates.To <= p.today {
		p.UnreadDates, p.IsWindow = append(p.UnreadDates, p.DatesText), false
	} else {
		p.Dates = catalog.Range{From: max(dates.From, p.today), To: dates.To}
	}
	p.use(first, last)
}
