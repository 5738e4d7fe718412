package sentence

import (
	"slices"
	"time"

	"github.com/vidriera/storefront-mcp/catalog"
)

// period is a stretch of days that has a name: a night, a weekend, a week, a month or a holiday.
type period struct {
	dates        catalog.Range // zero if they cannot be told
	first, last  int           // items
	isWindow     bool
	isPlain      bool // it can mean no other days
	isAnyWeekend bool // it gives only a length
	isHoliday    bool
	isSure       bool // that it is when they stay
}

// agreesWith reports whether a period says nothing that the chosen dates do not.
func (d period) agreesWith(dates catalog.Range) bool {
	if dates.IsZero() {
		return false
	}
	return d.isAnyWeekend || !d.dates.IsZero() && d.dates.From <= max(dates.From, dates.To) && dates.From <= d.dates.To
}

// findPeriods returns the periods that the sentence names, in order, and marks them as used.
func (p *parser) findPeriods() (periods []period) {
	add := func(d period) {
		if d.dates.To <= p.today {
			d.dates = catalog.Range{}
		} else {
			d.dates.From = max(d.dates.From, p.today)
		}
		p.use(d.first, d.last)
		periods = append(periods, d)
	}
	// These two take in the words around them, so they go first.
	for i := range p.items {
		if p.has(i, holiday) {
			add(p.holidayPeriod(i))
		} else if p.has(i, months) || p.has(i, month) && p.isMonthAlone(i) {
			add(p.monthPeriod(i))
		}
	}
	for i := range p.items {
		if p.has(i, third) {
			p.items[i].role = filler // with no month, "late" is no date
		} else if p.isDate(i) {
			add(p.nearPeriod(i))
		}
	}
	slices.SortFunc(periods, func(a, b period) int { return a.first - b.first })
	return periods
}

// isMonthAlone tells a month from "mar", "may" and other words that only look like one.
func (p *parser) isMonthAlone(i int) bool {
	isLed := p.has(i-1, in, third) || p.has(p.before(i), half, nthWeek, nthWeekend) || p.isCapital(p.items[i].from)
	if !p.is(i, looseTag) || isLed && !p.is(i, seaTag) {
		return true
	}
	p.items[i].role = filler
	if p.is(i, seaTag) {
		p.items[i].role = plain
	}
	return false
}

// nearPeriod reads a night, a weekend or a week that is counted from today.
func (p *parser) nearPeriod(i int) period {
	d, ahead := period{first: i, last: i}, int(p.items[i].value)
	sunday := p.today.Add(1).OnOrAfter(time.Sunday)
	switch p.items[i].role {
	case tonight:
		d.dates, d.isPlain = catalog.Stay(p.today.Add(ahead), 1), true
	case week:
		d.dates, d.isWindow = catalog.Stay(onOrBefore(p.today, time.Monday).Add(7*ahead), 7), true
	case weekend:
		d.dates, d.isPlain = catalog.Stay(sunday.Add(-2), 2), ahead == 0
		if ahead > 0 && d.dates.From <= p.today {
			d.dates = catalog.Stay(sunday.Add(5), 2)
		}
		// Beside a date, "el fin de semana" is that date's.
		if ahead < 0 || p.is(i, looseTag) && slices.ContainsFunc(p.items, func(it item) bool { return it.was == month || it.was == holiday }) {
			d.dates, d.isAnyWeekend = catalog.Range{}, true
		}
	}
	return d
}

// monthPeriod reads a month, or the part of it that the words beside it name.
func (p *parser) monthPeriod(i int) period {
	d := period{first: i, last: i, isWindow: true}
	year, m, _ := p.today.Time().Date()
	if value := time.Month(p.items[i].value); p.has(i, months) {
		m += value
	} else {
		if value < m {
			year++
		}
		m = value
	}
	if stated, last := p.yearAfter(i); stated != 0 {
		year, d.last = stated, last
	}
	whole := catalog.Range{From: catalog.NewDate(year, m, 1), To: catalog.NewDate(year, m+1, 1)}

	part := p.before(i)
	if p.has(part, in) {
		part = p.before(part)
	}
	if !p.has(part, third, half, nthWeek, nthWeekend) {
		part = p.after(d.last)
		if p.has(part, pause) {
			part = p.after(part)
		}
		if !p.has(part, half, nthWeek, nthWeekend) || p.has(p.after(part), month) {
			part = -1
		}
	}
	switch {
	case part >= 0:
		d.first, d.last = min(d.first, part), max(d.last, part)
		d.dates = partOf(whole, p.items[part].meaning)
		d.isWindow = p.has(part, third) || !p.has(part, nthWeekend) && p.mentions(flexibleTag)
	case p.is(i-1, wholeTag) || p.is(i-2, wholeTag) && p.isPadding(i-1) || p.is(i+1, wholeTag) && p.closesList(i+1):
		d.dates, d.isWindow = whole, false
	default:
		d.dates, d.isPlain = catalog.Range{From: whole.From, To: whole.To.Add(-1)}, true
	}
	return d
}

// partOf returns a third, a half, a week or a weekend of a month. A part's value counts from 0,
// and -1 is the last.
func partOf(month catalog.Range, part meaning) catalog.Range {
	n, lastDay := int(part.value), month.To.Add(-1)
	switch {
	case part.role == third && n < 2:
		return catalog.Stay(month.From.Add(10*n), 10)
	case part.role == third:
		return catalog.Range{From: month.From.Add(20), To: lastDay}
	case part.role == half && n == 0:
		return catalog.Stay(month.From, 14)
	case part.role == half:
		return catalog.Range{From: month.From.Add(15), To: lastDay}
	case part.role == nthWeek && n >= 0:
		return catalog.Stay(month.From.Add(7*n), 7)
	case part.role == nthWeek:
		return catalog.Stay(lastDay.Add(-7), 7)
	case n >= 0:
		return catalog.Stay(month.From.OnOrAfter(time.Saturday).Add(7*n-1), 2)
	}
	return catalog.Stay(onOrBefore(lastDay, time.Saturday).Add(-1), 2)
}

// choosePeriods returns those that the stay is said to be in.
func (p *parser) choosePeriods(periods []period) (wanted []period) {
	for _, d := range periods {
		answers := []answer{asked, ignored}
		if p.is(d.last+1, pastTag) || p.key(d.first-1) == "last" {
			answers = answers[1:]
		}
		if v := p.ask(periodTopic, d.first, d.last, answers...); v.answer == asked {
			d.isSure = v.isSure
			wanted = append(wanted, d)
		}
	}
	return wanted
}

// settlePeriods takes the one period that the sentence names, the narrower of two, or two that
// follow each other. One that cannot be told spoils its neighbour: "un puente de abril" is not April.
func (p *parser) settlePeriods(periods []period) {
	periods = slices.DeleteFunc(slices.Clone(periods), func(vague period) bool {
		const beside = 3
		return vague.dates.IsZero() && !vague.isAnyWeekend && !slices.ContainsFunc(periods, func(d period) bool {
			return d != vague && p.items[d.first].clause == p.items[vague.first].clause && max(d.first-vague.last, vague.first-d.last) <= beside
		})
	})
	if len(periods) == 2 && periods[0].isAnyWeekend != periods[1].isAnyWeekend {
		// "A weekend getaway for Valentine's" is the holiday; "a weekend in March" is not any two nights.
		named := slices.IndexFunc(periods, func(d period) bool { return !d.isAnyWeekend })
		if !periods[named].isWindow {
			periods = periods[named : named+1]
		}
	}
	if len(periods) == 0 || len(periods) > 2 || slices.ContainsFunc(periods, func(d period) bool { return d.dates.IsZero() }) {
		return
	}
	first, last := periods[0], periods[len(periods)-1]
	if !first.isWindow && last.isWindow && last.isPlain && p.has(last.first-1, and) {
		last.dates.To, last.isWindow = last.dates.To.Add(1), false // "all of June and July"
	}
	if first.isPlain && last.isPlain && first.isWindow && last.isWindow && first.dates.From < last.dates.From && p.is(first.last+1, rangeTag) {
		first.dates.To, first.isWindow, first.isPlain, first.last = last.dates.To.Add(1), false, false, last.last // "de febrero a abril"
		last = first
	}
	chosen := first
	switch common := first.dates.Intersect(last.dates); {
	case common == first.dates:
	case common == last.dates:
		chosen = last
	case first.isWindow == last.isWindow && (first.isWindow || !p.has(p.before(last.first), or)) &&
		first.dates.From < last.dates.From && last.dates.From <= first.dates.To.Add(1):
		chosen.dates.To, chosen.last, chosen.isPlain = last.dates.To, last.last, false
	default:
		return
	}
	p.Dates, p.IsWindow, p.isHoliday, p.DatesText = chosen.dates, chosen.isWindow, chosen.isHoliday, p.span(chosen.first, chosen.last)
	if !chosen.isPlain || !first.isSure || !last.isSure {
		p.Guessed.Dates = p.DatesText
	}
}
