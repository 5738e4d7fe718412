package search

import (
	"slices"

	"github.com/vidriera/storefront-mcp/catalog"
)

// arrivals says on which days of a query's window its stay can begin, by the night index, for the
// 64 listings of one word of a set.
type arrivals struct {
	window catalog.Range
	length int
	nights []night // of the window

	word       int
	open, sure []uint64 // by day
	toBlockEnd []uint64
}

// arrivalsOf returns the arrivals for a word, which are good until the next call.
func (s *search) arrivalsOf(q *query, word int) *arrivals {
	a := &s.arrivals
	if a.window != q.window || a.length != q.nights {
		a.window, a.length, a.word = q.window, q.nights, -1
		a.nights = s.appendNights(a.nights[:0], catalog.Range{From: q.window.From, To: min(q.window.To, s.lastCheckIn.Add(q.nights))}, s.today)
		days := max(len(a.nights)-q.nights+1, 0)
		a.open, a.sure, a.toBlockEnd = resized(a.open, days), resized(a.sure, days), resized(a.toBlockEnd, len(a.nights)+1)
	}
	if a.word != word {
		a.word = word
		a.find(s.byNight.stated.Words()[word], s.live.BookingsUnknown)
	}
	return a
}

func resized(words []uint64, n int) []uint64 { return slices.Grow(words[:0], n)[:n] }

func (a *arrivals) find(stated uint64, bookingsUnknown bool) {
	a.findRoom(a.open, func(n *night) uint64 { return n.blocked.Words()[a.word] })
	a.findRoom(a.sure, func(n *night) uint64 { return n.unsure.Words()[a.word] })
	if bookingsUnknown {
		stated = 0
	}
	for day := range a.open {
		if shortest := a.nights[day].shortest; shortest != nil {
			a.open[day] &^= shortest[a.word].above(a.length)
		}
		a.sure[day] &= a.open[day] & stated
	}
}

// findRoom gives each day the listings whose stay from it meets no obstacle.
//
// It cuts the window into blocks as long as the stay. Any stay is then the end of one block and the
// start of the next, so the cost does not grow with its length.
func (a *arrivals) findRoom(room []uint64, obstacles func(*night) uint64) {
	for block := 0; block < len(room); block += a.length {
		next := block + a.length
		a.toBlockEnd[next] = 0
		for i := next - 1; i >= block; i-- {
			a.toBlockEnd[i] = a.toBlockEnd[i+1] | obstacles(&a.nights[i])
		}
		room[block] = ^a.toBlockEnd[block]
		var fromNextBlock uint64
		for day := block + 1; day < min(next, len(room)); day++ {
			fromNextBlock |= obstacles(&a.nights[day+a.length-1])
			room[day] = ^(a.toBlockEnd[day] | fromNextBlock)
		}
	}
}

// availability is that of one listing's stay from a day of the window, counted from 0.
func (a *arrivals) availability(listing uint, day int) catalog.Availability {
	switch bit := uint64(1) << (listing % 64); {
	case a.sure[day]&bit != 0:
		return catalog.Available
	case a.open[day]&bit != 0:
		return catalog.Unknown
	}
	return catalog.Unavailable
}

// intersectDates drops the matches whose own calendar and rules leave no day to arrive on, and leaves
// in s.available those whose own calendar vouches for one.
func (s *search) intersectDates(q *query) {
	s.available.ClearAll()
	for word, matches := range s.matches.Words() {
		if matches == 0 {
			continue
		}
		var open, sure uint64
		a := s.arrivalsOf(q, word)
		for day := range a.open {
			open, sure = open|a.open[day], sure|a.sure[day]
		}
		s.matches.Words()[word], s.available.Words()[word] = matches&open, matches&sure
	}
}
