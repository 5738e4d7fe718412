package search

import (
	"slices"

	"github.com/bits-and-blooms/bitset"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/search/internal/place"
)

// filter leaves the listings that pass a query in s.matches, and returns how many they are.
// Whole sets are intersected first, so that few listings are left to measure and price.
func (s *search) filter(q *query) int {
	s.intersect(q)
	if q.isDated() {
		s.intersectDates(q)
	}
	if q.nights == 0 {
		s.keepNightly(q)
	}
	if q.near != nil {
		ruler, reach := q.near.Ruler(), q.reach()
		s.keep(func(i uint) bool { return ruler.Km(s.rows[i].at) <= reach })
	}
	if q.minRating > 0 {
		s.keep(func(i uint) bool {
			return s.rows[i].rating > 0 && catalog.Hundredths(s.listings[i].Rating.Value) >= q.minRating
		})
	}
	if q.nights > 0 {
		s.keepStays(q)
	}
	return s.count()
}

func (s *search) count() int { return int(s.matches.Count()) }

func (s *search) keep(passes func(listing uint) bool) {
	for i := range s.matches.EachSet() {
		if !passes(i) {
			s.matches.Words()[i/64] &^= 1 << (i % 64)
		}
	}
}

// intersect applies the filters that are sets. A listing that does not state a fact passes no
// filter on it, not even one that excludes.
func (s *search) intersect(q *query) {
	m := s.matches
	s.all.Copy(m)
	if len(q.places) > 0 && !slices.ContainsFunc(q.places, s.isEverywhere) {
		m.InPlaceIntersection(s.setOf(q.places...))
	}
	if q.near != nil {
		if !q.near.Center.Known {
			m.ClearAll()
		}
		m.InPlaceIntersection(s.located)
	}
	// A catalog that never says how many fit is still searched, and priced, for a party.
	if guests := q.party.Guests(); guests > 0 && s.guests.isStated() {
		m.InPlaceIntersection(s.guests.atLeast(guests))
	}
	if q.petsWelcome != nil {
		m.InPlaceIntersection(q.petsWelcome)
	}
	if q.beds > 0 {
		m.InPlaceIntersection(s.Index.beds.atLeast(q.beds))
	}
	if q.bathrooms > 0 {
		m.InPlaceIntersection(s.halfBathrooms.atLeast(int(2 * q.bathrooms)))
	}
	if q.bedrooms > 0 {
		m.InPlaceIntersection(s.Index.bedrooms.atLeast(q.bedrooms))
	}
	s.intersectFeatures(m, q)
	s.intersectTypes(m, q)
	for _, e := range q.excluded {
		switch {
		case e.place != nil:
			m.InPlaceIntersection(s.placed)
			m.InPlaceDifference(s.setOf(e.place))
		case e.listings != nil:
			m.InPlaceDifference(e.listings)
		}
	}
}

func (ix *Index) isEverywhere(p *place.Place) bool { return len(p.Listings()) == len(ix.listings) }

// setOf returns the listings of some places, in a set that the next call reuses.
func (s *search) setOf(places ...*place.Place) *bitset.BitSet {
	s.spare.ClearAll()
	for _, p := range places {
		p.AddTo(s.spare)
	}
	return s.spare
}

// isMatch reports whether the last filter kept a listing.
func (s *search) isMatch(listing int32) bool { return s.matches.Test(uint(listing)) }
