package search

import (
	"cmp"
	"slices"
	"sort"

	"github.com/bits-and-blooms/bitset"

	"github.com/vidriera/storefront-mcp/catalog"
)

// priceIndex finds the listings within a budget by the night without visiting each.
type priceIndex struct {
	cheapestFirst []uint32
	step          int
	cheapest      []*bitset.BitSet // at n, the first n × step of cheapestFirst
	byParty       *bitset.BitSet   // those that charge some parties another price
}

func (ix *Index) indexPrices() {
	const steps = 64
	p := &ix.byPrice
	p.cheapestFirst = ix.sorted(func(a, b uint32) int { return cmp.Compare(ix.rows[a].nightly, ix.rows[b].nightly) })
	p.step, p.byParty = len(ix.listings)/steps+1, ix.newSet()
	set := ix.newSet()
	p.cheapest = append(p.cheapest, set.Clone())
	for chunk := range slices.Chunk(p.cheapestFirst, p.step) {
		for _, i := range chunk {
			set.Set(uint(i))
			p.byParty.SetTo(uint(i), ix.bounds[i].ByParty())
		}
		p.cheapest = append(p.cheapest, set.Clone())
	}
}

// keepNightly keeps the matches whose night is within the budget of a query with no length of stay.
func (s *search) keepNightly(q *query) {
	if q.maxPrice > 0 {
		s.matches.InPlaceIntersection(s.nightlyUpTo(q, q.maxPrice))
	}
	if q.minPrice > 0 {
		s.matches.InPlaceDifference(s.nightlyUpTo(q, q.minPrice-1))
	}
}

// nightlyUpTo returns a set that has each match whose night costs no more than a price, and no
// other match. The next call reuses it.
func (s *search) nightlyUpTo(q *query, price catalog.Amount) *bitset.BitSet {
	p, within := &s.byPrice, s.spare
	n := sort.Search(len(p.cheapestFirst), func(at int) bool { return s.rows[p.cheapestFirst[at]].nightly > price })
	p.cheapest[n/p.step].Copy(within)
	for _, i := range p.cheapestFirst[n-n%p.step : n] {
		within.Set(uint(i))
	}
	if !q.isForOne() {
		for i := range p.byParty.EachSet() {
			within.SetTo(i, s.matches.Test(i) && s.nightly(q, i) <= price)
		}
	}
	return within
}

func (q *query) isForOne() bool { return q.party.Guests() <= 1 && q.party.Pets == 0 }

// nightly returns what the query's party pays a listing for a night, with no length of stay.
func (s *search) nightly(q *query, listing uint) catalog.Amount {
	if q.isForOne() || !s.byPrice.byParty.Test(listing) {
		return s.rows[listing].nightly
	}
	return s.meta.NightlyPrice(&s.listings[listing], q.party)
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
	return s.offerFor(q, listing, true).Total
}

// cheapest returns the match with the lowest price under a limit, as priceBelow gives it. With none,
// the price is the limit.
func (s *search) cheapest(q *query, limit catalog.Amount) (listing uint, price catalog.Amount) {
	price = limit
	for i := range s.matches.EachSet() {
		if other := s.priceBelow(q, i, float64(price)); other < price {
			listing, price = i, other
		}
	}
	return listing, price
}
