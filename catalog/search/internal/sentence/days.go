package sentence

import (
	"slices"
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

// findDays returns the days that the sentence names, in order, and marks them as used.
func (p *parser) findDays() (days []dayMention) {
	add := func(found ...dayMention) {
		for _, d := range found {
			if lead := p.before(d.first); p.has(lead, weekday) && (d.first-lead == 1 || d.first-lead == 2 && p.is(lead+1, dayTag)) && d.day > 0 {
				d.weekday, d.first = catalog.Known(time.Weekday(p.items[lead].value)), lead
			} else if p.has(lead, pause) && p.has(lead-1, weekday) && d.month > 0 {
				d.weekday, d.first = catalog.Known(time.Weekday(p.items[lead-1].value)), lead-1
			}
			p.use(d.first, d.last)
			days = append(days, d)
		}
	}
	for i := range p.items {
		if p.has(i, month) {
			add(p.daysOfMonth(i)...)
		} else if d, ok := p.numericDay(i); ok {
			add(d)
		}
	}
	for i := range p.items {
		if p.isBareDay(i) {
			add(dayMention{day: int(p.items[i].value), first: i, last: p.pastOrdinal(i)})
		}
	}
	for i, it := range p.items {
		switch {
		case it.role == weekday && p.is(i, looseTag) && !p.isShortWeekday(i):
			p.items[i].role = plain // "sun"
		case it.role == weekday && (p.is(i-1, nextTag) || p.is(i+1, nextTag)) && time.Weekday(it.value) == p.today.Weekday():
			add(dayMention{date: p.today.Add(7), first: i, last: i})
		case it.role == weekday:
			add(dayMention{weekday: catalog.Known(time.Weekday(it.value)), first: i, last: i})
		case it.role == day, it.role == tonight && (p.is(i+1, rangeTag) || p.mentions(leaveTag) && slices.ContainsFunc(p.items, isNamedDay)):
			add(dayMention{date: p.today.Add(int(it.value)), first: i, last: i})
		case it.role == holiday && p.isEndOfStay(i, len(days) > 0):
			add(p.holidayDay(i))
		}
	}
	slices.SortFunc(days, func(a, b dayMention) int { return a.first - b.first })
	return days
}

// isShortWeekday tells "Fri-Sun" and "this sat" from "some sun".
func (p *parser) isShortWeekday(i int) bool {
	isLed := slices.ContainsFunc([]tag{rangeTag, thisTag, nextTag, arriveTag, leaveTag}, func(t tag) bool { return p.is(i-1, t) })
	return isLed || p.isCapital(p.items[i].from) || p.hadRole(i-1, weekday) || p.has(i+1, weekday) || p.is(i+1, rangeTag)
}

func isNamedDay(it item) bool { return it.firstRole() == day || it.firstRole() == weekday }

// numericDay reads 2027-03-10, 25/3 or 3/25/2027.
func (p *parser) numericDay(i int) (d dayMention, ok bool) {
	token := p.tokens[p.items[i].from]
	raw, _, _ := strings.Cut(token.Raw, "T")
	if !p.has(i, number) || token.Kind != text.Number || !strings.ContainsAny(raw, "/-") && (strings.Count(raw, ".") != 2 || p.items[i].value > 0) {
		return d, false
	}
	var n [3]int
	parts := strings.FieldsFunc(raw, func(r rune) bool { return r == '/' || r == '-' || r == '.' })
	for j := range min(len(parts), len(n)) {
		n[j], _ = strconv.Atoi(parts[j]) // a part that is no number leaves the date invalid
	}
	d = dayMention{day: n[0], month: n[1], year: n[2], first: i, last: i}
	switch {
	case len(parts) == 2 && (n[0] > 31 || p.isUnit(i+1)):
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
		!p.isUnit(i+1) && !p.has(i-1, party, money) && !p.is(i-1, clockTag) && (!p.is(i+1, clockTag) || p.has(i+1, in))
}

// isBareDay reports whether a number is a day with no month: "el 15", "the 7th", "Friday 12".
func (p *parser) isBareDay(i int) bool {
	next := p.pastOrdinal(i) + 1
	isAnnounced := next > i+1 || p.is(i-1, dayTag) || p.has(i-1, weekday) || p.is(i-1, leaveTag) && !p.has(i-1, most) && p.endsClause(next)
	return p.isDayNumber(i) && isAnnounced && !p.is(i-1, ownTag) && !p.is(i-1, possessiveTag) && !p.is(i, looseTag) && !p.isWord(next) && p.at(next).typ == "" && !p.isUnit(next)
}

// daysOfMonth reads the one or two days around a month's name: "15 al 18 de enero", "Feb 5-7".
func (p *parser) daysOfMonth(i int) []dayMention {
	d := dayMention{month: int(p.items[i].value), first: i, last: i}
	left, right := p.before(i), i+1
	if p.is(right, theTag) || p.has(right, origin) {
		right++
	}
	// In "para 2 en marzo" and "for 2 March 5" the 2 is no day.
	hasLeft := i-left <= 3 && p.isDayNumber(left) && (left == i-1 || p.is(i-1, ofTag) || p.pastOrdinal(left) == i-1)
	switch {
	case p.isDayNumber(right) && (!hasLeft || !p.is(i-1, ofTag) && !p.has(right+1, month)):
		d.day, d.last = int(p.items[right].value), p.pastOrdinal(right)
	case hasLeft:
		d.day, d.first = int(p.items[left].value), left
	default:
		return nil
	}
	d.year, d.last = p.yearAfter(d.last)

	partner := dayMention{month: d.month, year: d.year}
	if j := p.acrossRange(d.first, -1); d.first < i && p.isDayNumber(j) && (!p.has(j-1, forWhom) || p.key(j+1) == "-") {
		for p.key(j-1) == "," && p.isDayNumber(j-2) && p.items[j-2].value == p.items[j].value-1 {
			j -= 2 // "7, 8 y 9 de mayo"
		}
		partner.day, partner.first, partner.last = int(p.items[j].value), j, p.pastOrdinal(j)
		if partner.day > d.day {
			partner.month, partner.year = (d.month+10)%12+1, 0
		}
		return []dayMention{partner, d}
	}
	if j := p.acrossRange(d.last, 1); p.isDayNumber(j) && !p.has(p.after(j), month) {
		partner.day, partner.first = int(p.items[j].value), j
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
		switch {
		case p.is(i, rangeTag) || p.is(i, bothTag):
			crossed = true
		case p.has(i, weekday), p.is(i, dayTag), p.is(i, ordinalTag):
		case crossed:
			return i
		default:
			return -1
		}
	}
}

// yearAfter returns the year that follows an item, if any, and the last item of the date.
func (p *parser) yearAfter(i int) (year, last int) {
	j := i + 1
	if p.is(j, ofTag) || p.is(j, theTag) || p.key(j) == "," {
		j++
	}
	year, now := int(p.at(j).value), p.today.Time().Year()
	if p.has(j, number) && len(p.key(j)) == 4 && year >= now-10 && year <= now+10 && !p.isUnit(j+1) && p.period(j+1).nights == 0 {
		return year, j
	}
	return 0, i
}

// onOrAfter returns the first date from a day on that fits, or zero if no date does.
func (d dayMention) onOrAfter(from catalog.Date) catalog.Date {
	switch {
	case d.date != 0:
		return d.date
	case d.day == 0 && d.weekday.Known:
		return from.OnOrAfter(d.weekday.Value)
	case d.year > 9999 || d.month > 12 || d.day > 31 || d.day < 1:
		return 0
	}
	year, month, _ := from.Time().Date()
	switch {
	case d.month == 0 && catalog.NewDate(year, month, d.day) < from:
		month++
	case d.month == 0:
	case d.year != 0:
		year, month = d.year, time.Month(d.month)
	default:
		month = time.Month(d.month)
		if catalog.NewDate(year, month, d.day) < from {
			year++
		}
	}
	if date := catalog.NewDate(year, month, d.day); date.Time().Day() == d.day {
		return date
	}
	return 0
}

// isOn reports whether a date falls on the weekday that was given with it, if any was.
func (d dayMention) isOn(date catalog.Date) bool {
	return !d.weekday.Known || d.weekday.Value == date.Weekday()
}
