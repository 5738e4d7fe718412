package search

import (
	"cmp"
	"math"
	"slices"

	"github.com/bits-and-blooms/bitset"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/search/internal/amenity"
)

// weigh counts a candidate's faults. It loses stars for being larger than the party needs, and for
// asking a long stay of someone who named no length. It never gains any.
func (s *search) weigh(c *candidate) {
	const perSpareBed, perSpareBedroom, perNight = 0.04, 0.2, 0.04
	r := &s.rows[c.listing]
	if spare := int(r.guests) - s.party.Guests() - 1; s.party.Guests() > 0 && spare > 0 {
		c.merit -= perSpareBed * float32(spare)
	}
	if s.query.bedrooms > 0 {
		c.merit -= perSpareBedroom * float32(int(r.bedrooms)-s.query.bedrooms)
	}
	drawback, minimum := s.drawback(uint(c.listing))
	if drawback != "" {
		c.tier |= impractical
	}
	c.merit -= perNight * float32(max(min(minimum, fortnight)-longMinimum+1, 0))
}

// drawback says why few could book a match, as the key of the note for when it is the cheapest, or
// returns "". It also returns its minimum stay, unless the request has a length or wants a long one.
func (s *search) drawback(listing uint) (key string, minimum int) {
	var hasStay bool
	switch l := &s.listings[listing]; {
	case s.isDated():
		hasStay = s.available.Test(listing) || l.FreeNights != catalog.Known(0)
	case s.nights > 0 || s.wantsLongStay():
		_, hasStay = s.shortestStay(listing)
	default:
		minimum, hasStay = s.shortestStay(listing)
	}
	switch {
	case !hasStay:
		key = "note.cheapestIsFull"
	case minimum > fortnight:
		key = "note.cheapestIsLong"
	case s.rows[listing].oddPrice:
		key = "note.cheapestIsOdd"
	}
	return key, minimum
}

// Minimum stays: the shortest that rules out a long weekend, and the longest that a holiday meets.
const (
	longMinimum = 4
	fortnight   = 14
)

func (q *query) wantsLongStay() bool {
	long := amenity.Known().Named("long term stays allowed")
	return slices.Contains(q.preferred, long) || slices.ContainsFunc(q.amenities, func(f feature) bool { return slices.Contains(f.anyOf, long) })
}

// outlook is what shortestStay said of a listing on a day.
type outlook struct {
	on       catalog.Date
	shortest int16
	ok       bool
}

// shortestStay returns the shortest stay that a listing offers in the coming months, or one below
// longMinimum, and whether it offers any. If not, the length is that of its usual rule.
func (s *search) shortestStay(listing uint) (shortest int, ok bool) {
	if s.byNight.withFeeds.Test(listing) || len(s.live.Booked) > 0 {
		return s.findShortestStay(listing)
	}
	known := &s.outlooks[listing]
	if known.on != s.today {
		shortest, ok = s.findShortestStay(listing)
		*known = outlook{s.today, int16(min(shortest, math.MaxInt16)), ok}
	}
	return int(known.shortest), known.ok
}

func (s *search) findShortestStay(listing uint) (shortest int, ok bool) {
	const comingDays = 180
	l := &s.listings[listing]
	vacancy := s.meta.Vacancy(l, s.live.Calendar(l), s.today)
	usual := vacancy.ClosestLength(0, 1)
	if l.FreeNights == catalog.Known(0) && !vacancy.Calendar.Stated {
		return usual, false
	}
	for day := s.today; day < s.today.Add(comingDays); day++ {
		if n, _ := vacancy.Lengths(day); n > 0 && (!ok || n < shortest) {
			shortest, ok = n, true
		}
		if ok && (shortest < longMinimum || !s.bounds[listing].ByDate()) {
			break
		}
	}
	return cmp.Or(shortest, usual), ok
}

// score fills s.scores from the words and preferences, and returns the most that one can be, or 0
// if there are none.
func (s *search) score() (most float32) {
	const preference = 2 * maxWords // more than any words can add
	if len(s.words)+len(s.preferred)+len(s.favoured) == 0 {
		return 0
	}
	if s.scores == nil {
		s.scores = make([]float32, len(s.listings))
	}
	clear(s.scores)
	for _, w := range s.words {
		most += w.term.AddTo(s.scores)
	}
	prefer := func(listings *bitset.BitSet) {
		most += preference
		for i := range listings.EachSet() {
			s.scores[i] += preference
		}
	}
	for _, a := range s.preferred {
		prefer(s.featureOf(a).listings)
	}
	for _, f := range s.favoured {
		prefer(f.listings)
	}
	return most
}
