package catalog

import (
	"iter"
	"slices"
)

// CalendarRates is what a calendar file states of a listing's nights. Such a file may price every
// night of every listing apart, so only the changes are kept, at eight bytes each: a [Rate] takes
// four times that. Nil states nothing.
type CalendarRates struct {
	prices, weekendPrices, minNights, arrivalDays steps
}

// NewCalendarRates keeps dated rates that are in order and do not overlap. It returns nil for none.
func NewCalendarRates(rates ...Rate) *CalendarRates {
	if len(rates) == 0 {
		return nil
	}
	return &CalendarRates{
		prices:        newSteps(rates, func(r *Rate) uint64 { return uint64(r.Price) }),
		weekendPrices: newSteps(rates, func(r *Rate) uint64 { return uint64(r.WeekendPrice) }),
		minNights:     newSteps(rates, func(r *Rate) uint64 { return uint64(r.MinNights) }),
		arrivalDays:   newSteps(rates, func(r *Rate) uint64 { return uint64(r.ArrivalDays) }),
	}
}

// All yields the rates in order, with neighbours that are alike as one.
func (c *CalendarRates) All() iter.Seq[Rate] {
	return func(yield func(Rate) bool) {
		for night := Date(0); night < MaxDate; {
			r := c.from(night)
			if r != (Rate{Range: r.Range}) && !yield(r) {
				return
			}
			night = r.To
		}
	}
}

// Equal reports whether both state the same.
func (c *CalendarRates) Equal(other *CalendarRates) bool {
	return slices.Equal(slices.Collect(c.All()), slices.Collect(other.All()))
}

// from returns what is stated for a night, over the nights from it that are alike.
func (c *CalendarRates) from(night Date) Rate {
	r := Rate{Range: Range{night, MaxDate}}
	if c != nil {
		r.Price = Amount(c.prices.on(&r.Range))
		r.WeekendPrice = Amount(c.weekendPrices.on(&r.Range))
		r.MinNights = int16(c.minNights.on(&r.Range))
		r.ArrivalDays = Weekdays(c.arrivalDays.on(&r.Range))
	}
	return r
}

// steps is a value that changes with the date, and is zero at first. Each step has the night from
// which it holds in its high bits, and the value in its low ones.
type steps []uint64

const (
	valueBits = 42 // enough for MaxAmount, and the rest for MaxDate
	valueMask = 1<<valueBits - 1
)

func newSteps(rates []Rate, valueOf func(*Rate) uint64) steps {
	s := make(steps, 0, 512) // a year of changes fits on the stack
	for i := range rates {
		r, value := &rates[i], valueOf(&rates[i])
		if value == 0 {
			continue
		}
		start := uint64(r.From) << valueBits
		follows := len(s) > 0 && s[len(s)-1] == start
		if follows {
			s = s[:len(s)-1]
		}
		if !follows || s[len(s)-1]&valueMask != value {
			s = append(s, start|value)
		}
		s = append(s, uint64(r.To)<<valueBits)
	}
	return append(steps(nil), s...)
}

// on returns the value on the first of some nights, and cuts them short where it changes.
func (s steps) on(nights *Range) uint64 {
	if len(s) == 0 {
		return 0
	}
	next, _ := slices.BinarySearch(s, uint64(max(nights.From, 0))<<valueBits|valueMask)
	if next < len(s) {
		nights.To = min(nights.To, Date(s[next]>>valueBits))
	}
	if next == 0 {
		return 0
	}
	return s[next-1] & valueMask
}
