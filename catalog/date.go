package catalog

import (
	"fmt"
	"time"

	"github.com/vidriera/storefront-mcp/catalog/words"
)

// Date is a day on the calendar, with no time or zone. It counts days from 1 January of the
// year 1, so dates can be compared, added to and subtracted. The zero value means "no date".
type Date int32

const (
	unixEpoch     Date = 719162
	secondsPerDay      = 24 * 60 * 60

	// MaxDate is the last date that can be written: 31 December 9999.
	MaxDate Date = 3652058
)

// NewDate returns the given day. Values out of range roll over, as in [time.Date].
func NewDate(year int, month time.Month, day int) Date {
	return Date(time.Date(year, month, day, 0, 0, 0, 0, time.UTC).Unix()/secondsPerDay) + unixEpoch
}

// DateOf returns the day that a clock in t's own zone shows.
func DateOf(t time.Time) Date { return NewDate(t.Date()) }

// ParseDate reads an ISO date such as 2027-03-10.
func ParseDate(s string) (Date, error) {
	t, err := time.Parse(time.DateOnly, s)
	if err != nil {
		return 0, fmt.Errorf("%q is not a date written as YYYY-MM-DD", Clip(s, 40))
	}
	return DateOf(t), nil
}

// IsZero reports whether d is unset.
func (d Date) IsZero() bool { return d == 0 }

// Add returns the date a number of days later.
func (d Date) Add(days int) Date { return d + Date(days) }

// Time returns midnight UTC at the start of d.
func (d Date) Time() time.Time { return time.Unix(int64(d-unixEpoch)*secondsPerDay, 0).UTC() }

// Weekday returns the day of the week.
func (d Date) Weekday() time.Weekday { return time.Weekday((d + 1) % 7) }

// OnOrAfter returns the first day from d on that falls on a weekday.
func (d Date) OnOrAfter(day time.Weekday) Date { return d.Add(int(day+7-d.Weekday()) % 7) }

// String returns the ISO form.
func (d Date) String() string { return d.Time().Format(time.DateOnly) }

// In writes the date for a reader, with its weekday: "vie 5 feb 2027" or "Fri 5 Feb 2027".
func (d Date) In(lang words.Lang) string { return lang.Date("date.short", d.Time()) }

// MarshalText writes the ISO form.
func (d Date) MarshalText() ([]byte, error) { return d.Time().AppendFormat(nil, time.DateOnly), nil }

// UnmarshalText reads the ISO form.
func (d *Date) UnmarshalText(text []byte) (err error) {
	*d, err = ParseDate(string(text))
	return err
}
