package sentence

import (
	"cmp"
	"slices"
	"time"

	"github.com/vidriera/storefront-mcp/catalog"
)

// In nights.
const shortestMonth, aMonth = 27, 30

func (p *parser) isDate(i int) bool {
	return p.has(i, month, weekday, day, tonight, weekend, week, months, third, half, nthWeek, nthWeekend, holiday, sometime)
}

// readDates finds the stay or its window. Days win over a period, such as a month or a holiday,
// which may still say where they fall. Whatever else looks like a date is left to be quoted.
func (p *parser) readDates() {
	days := p.findDays()
	periods := p.findPeriods()
	chosen, isSure := p.chooseDays(days)
	wanted := p.choosePeriods(periods)
	isNear := func(d period) bool { return p.hadRole(d.first, tonight, weekend, week, sometime) }
	if len(chosen) > 0 && !p.settleDays(chosen, slices.Concat(wanted, slices.DeleteFunc(slices.Clone(periods), isNear), p.aroundDays(days, chosen[0]))) {
		chosen = nil
	}
	for _, d := range days {
		if !slices.Contains(chosen, d) {
			p.leave(d.first, d.last, dateLeftover)
		}
	}
	// Days that could not be read would be lost in a wider period.
	if !slices.ContainsFunc(days, func(d dayMention) bool { return p.items[d.first].answer != ignored }) {
		p.settlePeriods(wanted)
	} else if !isSure {
		p.Guessed.Dates = p.DatesText
	}
	p.isOneDay = p.isOneDay && len(days)+len(periods) == 1
	p.readNeighbourDays()
	for _, period := range periods {
		if period.isAnyWeekend && p.Dates.IsZero() && p.items[period.first].answer == asked {
			p.Nights, p.Guessed.Nights = 2, p.span(period.first, period.last)
		}
		if !period.agreesWith(p.Dates) && (!period.isAnyWeekend || len(periods)+len(days) > 1) {
			p.leave(period.first, period.last, dateLeftover)
		}
	}
}

// readNeighbourDays reads "we arrive the night before" and "we leave the next day".
func (p *parser) readNeighbourDays() {
	named, isOpen := p.Dates.From, p.Dates.To == 0
	for i := range p.items {
		if !p.has(i, dayBefore, nextDay) {
			continue
		}
		first, days := i, 1
		if p.has(i-1, number) {
			first, days = i-1, int(min(max(p.items[i-1].value, 1), catalog.MaxNights))
		}
		isPossible := named != 0 && !p.IsWindow && (p.has(i, nextDay) && isOpen || p.has(i, dayBefore) && named.Add(-days) >= p.today)
		switch {
		case !isPossible || p.ask(dayTopic, first, i, asked, ignored).answer == ignored:
			p.leave(first, i, dateLeftover)
			continue
		case p.has(i, nextDay):
			p.Dates.To = named.Add(days)
		default:
			p.Dates = catalog.Range{From: named.Add(-days), To: cmp.Or(p.Dates.To, named)}
		}
		p.use(first, i)
		p.Guessed.Dates = p.DatesText
	}
}

// aroundDays returns the weeks around each day that has its month, for another that lacks it: "the
// wedding is on June 10, we arrive the 9th".
func (p *parser) aroundDays(days []dayMention, lacking dayMention) (periods []period) {
	before, after := 10, 10
	if lacking.day == 0 {
		before, after = 6, 0 // a weekday
	}
	for _, d := range days {
		if date := d.onOrAfter(p.today); d.month != 0 && !d.eitherOrder && date != 0 {
			periods = append(periods, period{dates: catalog.Range{From: max(date.Add(-before), p.today), To: date.Add(after)}, isWindow: true})
		}
	}
	return periods
}

// chooseDays returns the two days of the stay, or the one day that is given for it. Of several
// that are asked for, the last counts.
func (p *parser) chooseDays(days []dayMention) (chosen []dayMention, isSure bool) {
	var arrival, leaving []dayMention
	isSure = true
	for i := 0; i < len(days); i++ {
		var v verdict
		if i+1 < len(days) && p.isRange(days[i], days[i+1]) {
			if v = p.ask(stayTopic, days[i].first, days[i+1].last, asked, ignored); v.answer == asked {
				arrival, leaving = days[i:i+1], days[i+1:i+2]
			}
			i++
		} else if v = p.ask(dayTopic, days[i].first, days[i].last, asked, ignored, departure); v.answer == asked {
			arrival = days[i : i+1]
		} else if v.answer == departure {
			leaving = days[i : i+1]
		}
		isSure = isSure && v.isSure
	}
	return slices.Concat(arrival, leaving), isSure
}

// isRange reports whether two days are given as the first and the last of something.
func (p *parser) isRange(first, last dayMention) bool {
	const closeBy = 4
	for i := first.last + 1; i < last.first && last.first-first.last <= closeBy; i++ {
		if p.is(i, rangeTag) || p.is(i, bothTag) && last.first-first.last < closeBy && !p.isLedBy(last.first, leaveTag) {
			return !p.has(i-1, or, pause)
		}
	}
	return last.first == first.last+1 // "Fri-Sun", whose hyphen is no token
}

// isLedBy reports whether a word with a tag comes shortly before an item, with no other date between.
func (p *parser) isLedBy(i int, t tag) bool {
	const reach = 4
	for j := i - 1; j >= i-reach && !p.has(j, stop, used); j-- {
		if p.is(j, t) {
			return true
		}
	}
	return false
}

// settleDays turns one or two days into Dates, and reports whether they make sense.
func (p *parser) settleDays(days []dayMention, periods []period) bool {
	first, last := days[0], days[len(days)-1]
	if first.eitherOrder && (last.eitherOrder || last.day <= 12) || last.eitherOrder && first.day <= 12 {
		return false
	}
	if first.eitherOrder && last.monthFirst {
		first.day, first.month = first.month, first.day
	}
	if last.eitherOrder && first.monthFirst {
		last.day, last.month = last.month, last.day
	}
	if first.month == 0 && first.day > 0 && first.day < last.day {
		first.month = last.month
	}
	if first.year == 0 && last.year != 0 && first.month != 0 {
		first.year = last.year
		if first.month > last.month {
			first.year--
		}
	}
	stay := catalog.Range{From: p.firstDay(first, periods)}
	if stay.From == 0 {
		return false
	}
	if len(days) == 2 {
		stay.To = last.onOrAfter(stay.From.Add(1))
		// "Del 18 al 15 de enero" is a slip, not a stay of eleven months.
		isSlip := last.year == 0 && last.month != 0 && stay.Nights() > 300 || last.month == 0 && last.day <= first.day && stay.Nights() > 20
		if stay.To <= stay.From || isSlip {
			return false
		}
	}
	p.Dates, p.DatesText = stay, p.span(min(first.first, last.first), max(first.last, last.last))
	p.isExact = len(days) == 2
	isPlain := first.month != 0 || first.date != 0
	if len(days) == 1 {
		isPlain = p.widenDay(first) && isPlain
	} else if p.is(first.last+1, bothTag) && !p.isLedBy(last.first, leaveTag) && !p.isLedBy(first.first, betweenTag) {
		isPlain = false
		if stay.Nights() == 1 {
			p.Dates.To = stay.To.Add(1) // "el 5 y 6 de marzo" are two nights
		}
	}
	if !isPlain || !first.isOn(stay.From) || len(days) == 2 && !last.isOn(stay.To) {
		p.Guessed.Dates = p.DatesText
	}
	return true
}

// firstDay dates the first day of a stay. One with no month falls in the period that the sentence
// names; with none, only a weekday can tell which it is.
func (p *parser) firstDay(d dayMention, periods []period) catalog.Date {
	const weekAndADay, soon = 8, 62
	if d.month != 0 || d.date != 0 {
		return d.onOrAfter(p.today)
	}
	i := slices.IndexFunc(periods, func(period period) bool {
		return !period.isAnyWeekend && (!period.dates.IsZero() || p.items[period.first].clause == p.items[d.first].clause)
	})
	if i < 0 {
		date := d.onOrAfter(p.today)
		if date != 0 && !d.isOn(date) {
			date = d.onOrAfter(date.Add(1))
		}
		if date == 0 || !d.weekday.Known || !d.isOn(date) || date > p.today.Add(soon) {
			return 0
		}
		return date
	}
	within := periods[i].dates
	if within.IsZero() || d.day == 0 && within.Nights() > weekAndADay {
		return 0
	}
	if !periods[i].isWindow {
		within.From = max(within.From.Add(-2), p.today) // "this weekend, from Thursday"
	}
	if date := d.onOrAfter(within.From); date <= within.To {
		return date
	}
	return 0
}

// widenDay reads the words around a lone day: "el fin de semana del 13", "the week of March 8",
// "hasta el 10". It reports whether the day is plainly the first of the stay.
func (p *parser) widenDay(d dayMention) (isPlain bool) {
	date, lead := p.Dates.From, p.before(d.first)
	hasLength := p.hasAny(nights, days, sometime)
	isWeekend := p.hadRole(lead, weekend) || p.hadRole(d.last+1, weekend) || p.hasAny(weekend) && !hasLength
	switch friday := onOrBefore(date, time.Friday); {
	case isWeekend && date <= friday.Add(2):
		p.Dates = catalog.Range{From: max(friday, p.today), To: max(friday.Add(2), p.today.Add(1))}
	case p.has(lead, nights) && !p.isPlural(lead) && !p.has(lead-1, number, article) && p.is(lead+1, ofTag):
		p.Dates = catalog.Stay(date, int(p.items[lead].value))
	case p.items[d.first].answer == departure:
		p.Dates = catalog.Range{To: date}
	default:
		isPlain = !p.is(lead, aboutTag)
		p.isOneDay = isPlain && !p.isLedBy(d.first, arriveTag) && !hasLength && (d.day > 0 || p.is(d.first-1, theTag))
	}
	return isPlain
}

// onOrBefore returns the last day up to a date that falls on a weekday.
func onOrBefore(d catalog.Date, day time.Weekday) catalog.Date { return d.Add(-6).OnOrAfter(day) }

// fitNights settles the length of the stay against its dates.
func (p *parser) fitNights() {
	for i, it := range p.items {
		isOneNight := p.is(i, overnightTag) || it.firstRole() == nights && it.value == 1 && !p.isPlural(i) || it.was == day && p.Dates.From <= p.today.Add(1) || it.was == tonight && it.answer == asked
		if isOneNight && p.Dates.From != 0 && p.Dates.To == 0 && p.Nights == 0 {
			p.Nights, p.Guessed.Dates = 1, p.DatesText // "a romantic night on the 14th"
		}
	}
	if p.Dates.From != 0 && p.Dates.To == 0 && p.Nights == 0 {
		if p.Budget.Nights > 1 {
			p.Nights, p.Guessed.Nights = p.Budget.Nights, p.Budget.Text
		} else if p.isOneDay {
			p.Nights, p.Guessed.Dates = 1, p.DatesText
		}
	}
	if p.IsWindow && p.Nights == 0 && p.Dates.Nights() >= shortestMonth && (p.Budget.Nights == aMonth || p.Budget.Total) {
		p.Dates.To, p.IsWindow, p.Guessed.Dates = p.Dates.To.Add(1), false, p.DatesText // "in February, 1300 for the month"
	}
	if p.Dates.From == 0 || p.Dates.To == 0 || p.Nights == 0 || p.Nights == p.Dates.Nights() || p.Nights < p.Dates.Nights() && p.IsWindow {
		return
	}
	p.Guessed.Dates = p.DatesText
	if p.Nights < p.Dates.Nights() {
		return
	}
	if p.isHoliday { // any run that takes in the holiday
		p.Dates = catalog.Range{From: max(p.Dates.To.Add(-p.Nights), p.today), To: p.Dates.From.Add(p.Nights)}
	} else {
		p.Dates.To = 0 // "un mes en febrero"
	}
}
