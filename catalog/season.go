package catalog

import (
	"fmt"
	"time"

	"github.com/vidriera/storefront-mcp/catalog/words"
)

// MonthDay is a day of any year. It counts the days of a leap year, from 0 for 1 January.
type MonthDay int16

const (
	leapYear            = 2000
	leapDay    MonthDay = 59
	daysInYear MonthDay = 366
)

// ParseMonthDay reads a day written as MM-DD, such as 12-15.
func ParseMonthDay(s string) (MonthDay, error) {
	date, err := ParseDate(fmt.Sprint(leapYear, "-", s))
	if err != nil {
		return 0, fmt.Errorf("%q is not a day written as MM-DD", Clip(s, 40))
	}
	return date.MonthDay(), nil
}

// MonthDay returns the date without its year.
func (d Date) MonthDay() MonthDay {
	t := d.Time()
	day := MonthDay(t.YearDay() - 1)
	if year := t.Year(); day >= leapDay && (year%4 != 0 || year%100 == 0 && year%400 != 0) {
		day++
	}
	return day
}

// Add returns the day some days later or earlier, counting 29 February and going round the year.
func (d MonthDay) Add(days int) MonthDay {
	return (d + MonthDay(days%int(daysInYear)) + daysInYear) % daysInYear
}

func (d MonthDay) date() Date { return NewDate(leapYear, time.January, 1+int(d)) }

// String returns the form MM-DD.
func (d MonthDay) String() string { return d.date().Time().Format("01-02") }

// In writes the day for a reader: "15 dic" or "15 Dec".
func (d MonthDay) In(lang words.Lang) string { return lang.Date("date.yearly", d.date().Time()) }

// Season is a run of nights that repeats each year. To is the first night outside it, so it runs
// past New Year if To is not after From.
type Season struct{ From, To MonthDay }

// Nights returns the length of the season in a leap year.
func (s Season) Nights() int { return int((s.To-s.From+daysInYear-1)%daysInYear) + 1 }

// Has reports whether a night is in the season.
func (s Season) Has(night MonthDay) bool {
	return int((night-s.From+daysInYear)%daysInYear) < s.Nights()
}
