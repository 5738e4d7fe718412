package catalog

import (
	"math/bits"
	"time"

	"github.com/vidriera/storefront-mcp/catalog/words"
)

// Weekdays is a set of days of the week. The zero value is unstated.
type Weekdays uint8

// UsualWeekend holds the nights of the weekend, unless a catalog's settings name others.
const UsualWeekend Weekdays = 1<<time.Friday | 1<<time.Saturday

// WeekdaysOf returns the set of some days.
func WeekdaysOf(days ...time.Weekday) (set Weekdays) {
	for _, day := range days {
		set |= 1 << day
	}
	return set
}

// Has reports whether a day is in the set.
func (w Weekdays) Has(day time.Weekday) bool { return w>>uint(day)&1 == 1 }

// Days returns the days of the set, from Monday to Sunday.
func (w Weekdays) Days() (days []time.Weekday) {
	for i := range time.Weekday(7) {
		if day := (time.Monday + i) % 7; w.Has(day) {
			days = append(days, day)
		}
	}
	return days
}

// In names the days for a reader, as "viernes o sábado".
func (w Weekdays) In(lang words.Lang) string {
	var names []string
	for _, day := range w.Days() {
		names = append(names, lang.Weekday(day))
	}
	return lang.Or(names...)
}

// among returns how many of some nights fall on the days of the set.
func (w Weekdays) among(nights Range) int {
	n, twoWeeks := uint(nights.Nights()), uint(w)|uint(w)<<7
	rest := twoWeeks >> uint(nights.From.Weekday()) & (1<<(n%7) - 1)
	return int(n/7)*bits.OnesCount8(uint8(w)) + bits.OnesCount(rest)
}
