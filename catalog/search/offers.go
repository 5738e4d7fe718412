package search

import (
	"cmp"
	"math"

	"github.com/vidriera/storefront-mcp/catalog"
)

// How far the alternatives to a dated search may move it, and make it longer.
const (
	nearbyDays = 21
	extraDays  = 31
)

// offer is the stay that a listing has for a query.
type offer struct {
	total        catalog.Amount // only if it had to be priced
	checkIn      catalog.Date   // zero when undated
	availability catalog.Availability
}

var noOffer = offer{availability: catalog.Unavailable}

// budget returns the highest total that a query with a length of stay admits.
func (q *query) budget() catalog.Amount {
	budget := cmp.Or(q.maxTotal, math.MaxInt64)
	if nights := catalog.Amount(q.nights); q.maxPrice > 0 {
		budget = min(budget, q.maxPrice*nights+(nights-1)/2) // the most whose [catalog.Quote.PerNight] rounds to maxPrice
	}
	return budget
}

// floor returns the lowest total that it admits.
func (q *query) floor() catalog.Amount {
	nights := catalog.Amount(q.nights)
	return max(q.minPrice*nights-nights/2, 0)
}

// trip returns the query's trip from a day, which is zero for an undated one.
func (q *query) trip(checkIn catalog.Date) catalog.Trip {
	return catalog.Trip{CheckIn: checkIn, Nights: q.nights, Party: q.party}
}

func (q *query) hasBudget() bool { return q.minPrice > 0 || q.maxPrice > 0 || q.maxTotal > 0 }

// keepStays keeps the matches that have a stay for the query, and corrects s.available for them.
func (s *search) keepStays(q *query) {
	floor, budget, party := q.floor(), q.budget(), q.party
	s.keep(func(i uint) bool {
		switch b := &s.bounds[i]; {
		case b.Never(q.nights) || b.Least(q.nights) > budget || floor > 0 && b.Most(q.nights, party) < floor:
			return false
		case b.Most(q.nights, party) > budget || floor > 0 && b.Least(q.nights) < floor:
		case q.isDated() && !s.changing.Test(i), !q.isDated() && !b.ByDate():
			return true
		}
		o := s.offerFor(q, i, false)
		s.available.SetTo(i, o.availability == catalog.Available)
		return o != noOffer
	})
}

// nightly returns what the query's party pays a listing for a night, with no length of stay.
func (s *search) nightly(q *query, listing uint) catalog.Amount {
	party := q.party
	if party.Guests() <= 1 && party.Pets == 0 || !s.bounds[listing].ByParty() {
		return s.rows[listing].nightly
	}
	return s.meta.NightlyPrice(&s.listings[listing], party)
}

// priceBelow returns a match's total, or its nightly price if the stay has no length. If that is
// above a limit, it may return any other amount above the limit.
func (s *search) priceBelow(q *query, listing uint, limit float64) catalog.Amount {
	if q.nights == 0 {
		return s.nightly(q, listing)
	}
	if least := s.bounds[listing].Least(q.nights); float64(least) > limit {
		return least
	}
	return s.offerFor(q, listing, true).total
}

// cheapest returns the lowest price among the matches, as priceBelow gives it.
func (s *search) cheapest(q *query) catalog.Amount {
	lowest := catalog.Amount(math.MaxInt64)
	for _, i := range s.positions {
		lowest = min(lowest, s.priceBelow(q, i, float64(lowest)))
	}
	return lowest
}

// horizon returns the nights that a dated search and its alternatives look at.
func (s *search) horizon() catalog.Range {
	return catalog.Range{From: max(s.today, s.window.From.Add(-nearbyDays)), To: s.window.To.Add(max(nearbyDays, extraDays))}
}

// offerFor returns a listing's best stay within the dates and the budget: one known to be free
// before one that may be and, if priced, the cheapest and then the earliest.
func (s *search) offerFor(q *query, listing uint, priced bool) offer {
	l, budget := &s.listings[listing], q.budget()
	var vacancy catalog.Vacancy
	var indexed *arrivals
	if q.isDated() && !s.changing.Test(listing) {
		indexed = s.arrivalsOf(q, int(listing/64))
	} else {
		vacancy = s.meta.Vacancy(l, s.live.Calendar(l), s.today)
	}
	best, last := noOffer, max(min(q.window.To.Add(-q.nights), s.lastCheckIn), q.window.From)
	for day := q.window.From; day <= last; day++ {
		o := offer{checkIn: day}
		if indexed != nil {
			o.availability = indexed.availability(listing, int(day-q.window.From))
		} else {
			o.availability = vacancy.Check(day, q.nights)
		}
		// Unless they are priced, the first of equally sure stays will do.
		if o.availability == catalog.Unavailable || o.availability > best.availability || o.availability == best.availability && !priced {
			continue
		}
		if priced || q.hasBudget() {
			o.total = s.meta.Quote(l, q.trip(day)).Total
		}
		if o.total >= q.floor() && o.total <= budget && (o.availability < best.availability || o.total < best.total) {
			best = o
		}
		if best.availability == catalog.Available && !priced {
			break
		}
	}
	return best
}
