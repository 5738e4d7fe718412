package catalog

import (
	"cmp"
	"slices"
)

// Rate is a price or a stay rule for a run of nights. What it leaves at zero, it does not state.
type Rate struct {
	Range        // its nights, or zero if it repeats each year
	Season       Season
	MinNights    int16 // of a stay that begins on one of its nights
	ArrivalDays  Weekdays
	Price        Amount
	WeekendPrice Amount
}

// IsYearly reports whether the rate's nights are its Season.
func (r *Rate) IsYearly() bool { return r.IsZero() }

func (r *Rate) length() int {
	if r.IsYearly() {
		return r.Season.Nights()
	}
	return r.Nights()
}

// fill takes from a weaker rate what r does not state. A rate with a price has it on weekends too.
func (r *Rate) fill(weaker *Rate) {
	if r.WeekendPrice == 0 {
		r.WeekendPrice = cmp.Or(r.Price, weaker.WeekendPrice, weaker.Price)
	}
	if r.Price == 0 {
		r.Price = weaker.Price
	}
	if r.MinNights == 0 {
		r.MinNights = weaker.MinNights
	}
	if r.ArrivalDays == 0 {
		r.ArrivalDays = weaker.ArrivalDays
	}
}

// Rates is a listing's rates, with their overlaps settled: for each thing that rates state, the
// shortest dated one wins, and then the shortest yearly one. The zero value has none.
type Rates struct{ settled *settledRates } // most listings have none

type settledRates struct {
	dated  timeline
	yearly timeline // by [MonthDay]
	stated []Rate
}

// NewRates settles some rates, which it keeps. Of two of the same length, the first wins.
func NewRates(stated ...Rate) Rates {
	if len(stated) == 0 {
		return Rates{}
	}
	if AreInOrder(stated) {
		return Rates{&settledRates{dated: stated, stated: stated}}
	}
	var dated, yearly []Rate
	for _, r := range byLength(stated) {
		switch from, to := Date(r.Season.From), Date(r.Season.To); {
		case !r.IsYearly():
			dated = append(dated, r)
		case from < to:
			yearly = append(yearly, r.over(from, to))
		default:
			yearly = append(yearly, r.over(from, Date(daysInYear)), r.over(0, to))
		}
	}
	return Rates{&settledRates{overlay(dated), overlay(yearly), stated}}
}

func (r Rate) over(from, to Date) Rate {
	r.Range = Range{from, to}
	return r
}

func byLength(rates []Rate) []Rate {
	return slices.SortedStableFunc(slices.Values(rates), func(a, b Rate) int { return a.length() - b.length() })
}

// Stated returns the rates as they were given. They must not be changed.
func (r Rates) Stated() []Rate {
	if r.settled == nil {
		return nil
	}
	return r.settled.stated
}

// Equal reports whether both were made from the same rates.
func (r Rates) Equal(other Rates) bool { return slices.Equal(r.Stated(), other.Stated()) }

// Conflicts returns pairs of rates of the same length that disagree about a night, at most one
// for each rate.
func (r Rates) Conflicts() (pairs [][2]Rate) {
	rates := slices.SortedStableFunc(slices.Values(r.Stated()), func(a, b Rate) int {
		return cmp.Or(a.length()-b.length(), cmp.Compare(a.From, b.From))
	})
	for i, a := range rates {
		for _, b := range rates[i+1:] {
			if b.length() != a.length() || a.IsYearly() != b.IsYearly() || !a.IsYearly() && b.From >= a.To {
				break
			}
			if (!a.IsYearly() || a.Season.Has(b.Season.From) || b.Season.Has(a.Season.From)) && disagree(a, b) {
				pairs = append(pairs, [2]Rate{a, b})
				break
			}
		}
	}
	return pairs
}

// disagree reports whether it matters which of two rates is the stronger.
func disagree(a, b Rate) bool {
	var aFirst, bFirst Rate
	aFirst.fill(&a)
	aFirst.fill(&b)
	bFirst.fill(&b)
	bFirst.fill(&a)
	return aFirst != bFirst
}

// timeline is rates in order of date, none of which overlap.
type timeline []Rate

// AreInOrder reports whether rates are dated, and each ends before the next begins.
func AreInOrder(rates []Rate) bool {
	for i := range rates {
		if rates[i].IsYearly() || i > 0 && rates[i].From < rates[i-1].To {
			return false
		}
	}
	return true
}

// overlay cuts rates, the strongest first, at each other's edges.
func overlay(rates []Rate) (cut timeline) {
	var edges []Date
	for _, r := range rates {
		edges = append(edges, r.From, r.To)
	}
	slices.Sort(edges)
	edges = slices.Compact(edges)
	for i := 1; i < len(edges); i++ {
		cut = append(cut, Rate{Range: Range{edges[i-1], edges[i]}})
	}
	for _, r := range rates {
		first, _ := slices.BinarySearch(edges, r.From)
		for i := first; i < len(cut) && cut[i].From < r.To; i++ {
			cut[i].fill(&r)
		}
	}
	return cut
}

// fill adds to a rate what the timeline states for a night, and returns the next night on which
// that may change.
func (t timeline) fill(r *Rate, night Date) (until Date) {
	low, high := 0, len(t)
	for low < high {
		if mid := int(uint(low+high) / 2); t[mid].To <= night {
			low = mid + 1
		} else {
			high = mid
		}
	}
	switch {
	case low == len(t):
		return MaxDate
	case t[low].From > night:
		return t[low].From
	}
	r.fill(&t[low])
	return t[low].To
}

// rateFrom returns what the listing's rates state for a night, over the nights from it that are
// sure to be alike. The calendar file comes before its other rates.
func (l *Listing) rateFrom(night Date) (r Rate) {
	r.Range = Range{night, MaxDate}
	if l.CalendarRates != nil {
		stated := l.CalendarRates.from(night)
		r.fill(&stated)
		r.To = stated.To
	}
	rates := l.Rates.settled
	if rates == nil {
		return r
	}
	r.To = min(r.To, rates.dated.fill(&r, night))
	if len(rates.yearly) > 0 {
		// Days of the year keep step with dates only up to the leap day, and then up to New Year.
		day, end := Date(night.MonthDay()), Date(daysInYear)
		if day < Date(leapDay) {
			end = Date(leapDay)
		}
		r.To = min(r.To, night+min(rates.yearly.fill(&r, day), end)-day)
	}
	return r
}
