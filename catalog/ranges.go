package catalog

import (
	"cmp"
	"slices"

	"github.com/vidriera/storefront-mcp/catalog/words"
)

// Range is a run of nights. It is half-open: To is the check-out day, free for the next guest.
type Range struct {
	From Date `json:"from"`
	To   Date `json:"to"`
}

// Stay returns the range of a number of nights from a check-in day.
func Stay(checkIn Date, nights int) Range { return Range{checkIn, checkIn.Add(nights)} }

// Nights returns the number of nights in r.
func (r Range) Nights() int { return int(r.To - r.From) }

// IsZero reports whether r is unset.
func (r Range) IsZero() bool { return r == Range{} }

// Intersect returns the nights that r and other share. It has no nights, or a negative number
// of them, if they share none.
func (r Range) Intersect(other Range) Range {
	return Range{max(r.From, other.From), min(r.To, other.To)}
}

// Widened returns the range with some more nights on each side.
func (r Range) Widened(nights int) Range { return Range{r.From.Add(-nights), r.To.Add(nights)} }

// In writes the range for a reader, with weekdays.
func (r Range) In(lang words.Lang) string { return r.From.In(lang) + " → " + r.To.In(lang) }

// Ranges is a set of nights: sorted ranges that neither overlap nor touch. Build one with
// [NewRanges] and never modify it, because sets share their memory.
type Ranges []Range

// Always is the set of all nights.
var Always = Ranges{{0, MaxDate}}

// NewRanges returns the set of nights that the given ranges cover, reusing their memory.
func NewRanges(ranges ...Range) Ranges {
	slices.SortFunc(ranges, func(a, b Range) int { return cmp.Compare(a.From, b.From) })
	set := ranges[:0]
	for _, r := range ranges {
		switch last := len(set) - 1; {
		case r.Nights() <= 0:
		case last >= 0 && r.From <= set[last].To:
			set[last].To = max(set[last].To, r.To)
		default:
			set = append(set, r)
		}
	}
	if len(set) == 0 {
		return nil
	}
	return slices.Clip(set)
}

// Union returns the nights that are in either set.
func (s Ranges) Union(other Ranges) Ranges {
	if len(other) == 0 {
		return s
	}
	if len(s) == 0 {
		return other
	}
	return NewRanges(slices.Concat(s, other)...)
}

// Complement returns the nights that are not in s.
func (s Ranges) Complement() Ranges {
	gaps := make([]Range, 0, len(s)+1)
	var from Date
	for _, r := range s {
		gaps = append(gaps, Range{from, r.From})
		from = r.To
	}
	return NewRanges(append(gaps, Range{from, MaxDate})...)
}

// Since drops the ranges that end on or before a day.
func (s Ranges) Since(day Date) Ranges {
	low, high := 0, len(s)
	for low < high {
		if mid := (low + high) / 2; s[mid].To <= day {
			low = mid + 1
		} else {
			high = mid
		}
	}
	return s[low:]
}

// Overlaps reports whether any night of r is in s.
func (s Ranges) Overlaps(r Range) bool {
	rest := s.Since(r.From)
	return len(rest) > 0 && rest[0].From < r.To
}

// Within returns the nights of s that are inside a window.
func (s Ranges) Within(window Range) Ranges {
	var inside Ranges
	for _, r := range s.Since(window.From) {
		if r.From >= window.To {
			break
		}
		inside = append(inside, r.Intersect(window))
	}
	return inside
}
