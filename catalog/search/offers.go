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

var noOffer = catalog.Offer{Availability: catalog.Unavailable}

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
	floor, budget, hasBudget := q.floor(), q.budget(), q.hasBudget()
	s.keep(func(i uint) bool {
		switch b := &s.bounds[i]; {
		case b.Never(q.nights):
			return false
		case hasBudget && (b.Least(q.nights) > budget || b.Most(q.nights, q.party) < floor):
			return false
		case hasBudget && (b.Most(q.nights, q.party) > budget || floor > 0 && b.Least(q.nights) < floor):
		case q.isDated() && !s.changing.Test(i), !q.isDated() && !b.ByDate():
			return true
		}
		o := s.offerFor(q, i, false)
		s.available.SetTo(i, o.Availability == catalog.Available)
		return o != noOffer
	})
}

// horizon returns the nights that a dated search and its alternatives look at.
func (s *search) horizon() catalog.Range {
	return catalog.Range{From: max(s.today, s.window.From.Add(-nearbyDays)), To: s.window.To.Add(max(nearbyDays, extraDays))}
}

// offerFor returns a listing's best stay within the dates and the budget. Unless it is to be priced,
// the first of equally sure stays will do, and its total may be left out.
func (s *search) offerFor(q *query, listing uint, priced bool) catalog.Offer {
	l, floor, budget := &s.listings[listing], q.floor(), q.budget()
	var vacancy catalog.Vacancy
	var indexed *arrivals
	if q.isDated() && !s.changing.Test(listing) {
		indexed = s.arrivalsOf(q, int(listing/64))
	} else {
		vacancy = s.meta.Vacancy(l, s.live.Calendar(l), s.today)
	}
	onePrice := s.bounds[listing].OnePrice()
	firstWillDo := !priced || onePrice
	best, last := noOffer, max(min(q.window.To.Add(-q.nights), s.lastCheckIn), q.window.From)
	for o := (catalog.Offer{CheckIn: q.window.From}); o.CheckIn <= last; o.CheckIn++ {
		if indexed != nil {
			o.Availability = indexed.availability(listing, int(o.CheckIn-q.window.From))
		} else {
			o.Availability = vacancy.Check(o.CheckIn, q.nights)
		}
		if o.Availability == catalog.Unavailable || o.Availability > best.Availability || o.Availability == best.Availability && firstWillDo {
			continue
		}
		if priced || q.hasBudget() {
			o.Total = s.meta.Quote(l, q.trip(o.CheckIn)).Total
		}
		fits := o.Total >= floor && o.Total <= budget
		if fits && o.Compare(best) < 0 {
			best = o
		}
		if best.Availability == catalog.Available && firstWillDo || !fits && onePrice {
			break
		}
	}
	return best
}
