package search

import (
	"cmp"
	"math"
	"slices"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/search/internal/amenity"
	"github.com/vidriera/storefront-mcp/catalog/search/internal/place"
)

// candidate is a match with its place in the order: by tier, then cost, then merit.
type candidate struct {
	cost    float64 // lower is better, in the unit of the sort; 0 when only merit counts
	merit   float32 // in stars
	listing uint32
	tier    uint8
}

// What puts a match behind all that are free of it, from the mildest to the gravest.
const (
	repeated     = 1 << iota // a near-identical listing ranks higher
	unstatedKind             // it may not be the apartment or house that was asked for
	uncertain                // its calendar is unknown
	impractical              // few could book it: see drawback
)

func compare(a, b candidate) int {
	switch {
	case a.tier != b.tier:
		return int(a.tier) - int(b.tier)
	case a.cost != b.cost:
		return cmp.Compare(a.cost, b.cost)
	}
	return cmp.Or(cmp.Compare(b.merit, a.merit), cmp.Compare(a.listing, b.listing))
}

// isBehind is a quick [compare] for the scan, in which a tie goes to the earlier listing.
func (c *candidate) isBehind(bar *candidate) bool {
	return c.tier > bar.tier || c.tier == bar.tier && (c.cost > bar.cost || c.cost == bar.cost && c.merit <= bar.merit)
}

// top returns the first n matches, in order. That order is total and does not depend on n, so
// pages neither repeat nor skip.
func (s *search) top(n int) []candidate {
	order, dated := s.order(), s.isDated()
	scored := (s.sort == "" || s.sort == ByRelevance) && s.score()
	entire := s.byType[catalog.Entire]
	demoteEntire := s.takesEntire()
	var ruler place.Ruler
	if s.near != nil {
		ruler = s.near.Ruler()
	}
	byPrice, byRating, byDistance := order == ByPrice, order == ByRating, order == ByDistance
	bandsPerKm := s.bandsPerKm(scored)

	// Only what beats the nth so far is kept, and the list is trimmed whenever it has doubled.
	s.best = s.best[:0]
	bar := candidate{tier: 0xff}
	for _, i := range s.positions {
		c := candidate{merit: s.merits[i], listing: uint32(i)}
		if scored {
			c.merit += s.scores[i]
		}
		if dated && !s.available.Test(i) {
			c.tier |= uncertain
		}
		if demoteEntire && entire.Test(i) {
			c.tier |= unstatedKind
		}
		switch {
		case c.tier > bar.tier:
			continue
		case byPrice && c.tier < bar.tier:
			c.cost = float64(s.priceBelow(&s.query, i, math.Inf(1)))
		case byPrice:
			c.cost = float64(s.priceBelow(&s.query, i, bar.cost))
		case byRating:
			c.cost = -float64(s.rows[i].rating)
		case byDistance:
			c.cost = float64(int(ruler.Km(s.rows[i].at) * bandsPerKm))
		}
		// Most are out of the running before their faults are counted.
		if c.isBehind(&bar) {
			continue
		}
		s.weigh(&c)
		if !c.isBehind(&bar) {
			s.best = append(s.best, c)
		}
		if len(s.best) >= 2*n+4 {
			s.trim(n, order == ByRelevance)
			bar = s.best[n-1]
		}
	}
	s.trim(n, order == ByRelevance)
	return s.best
}

// bandsPerKm says how finely distances are told apart. Within a band, the better listing is first.
func (s *search) bandsPerKm(scored bool) float64 {
	switch {
	case s.sort == ByDistance:
		return 100 // as a card gives it
	case scored:
		return 1.0 / WalkKm // what was wished for is worth a walk
	}
	return 5 // public coordinates are no better
}

// trim sorts the candidates and keeps n. With variety, only the best of near-identical ones keeps
// its place; a sort that was asked for is left strict.
func (s *search) trim(n int, variety bool) {
	slices.SortFunc(s.best, compare)
	if variety {
		moved := false
		for i := range s.best {
			c := &s.best[i]
			twins := uint(s.rows[c.listing].twins)
			if c.tier&repeated == 0 && s.seen.Test(twins) {
				c.tier, moved = c.tier|repeated, true
			}
			s.seen.Set(twins)
		}
		for _, c := range s.best {
			s.seen.Clear(uint(s.rows[c.listing].twins))
		}
		if moved {
			slices.SortFunc(s.best, compare)
		}
	}
	s.best = s.best[:min(n, len(s.best))]
}

// weigh counts a candidate's faults. It loses stars for being larger than the party needs, and for
// asking a long stay of someone who named no length.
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

// shortestStay returns the shortest stay that a listing offers in the coming months, or one below
// longMinimum, and whether it offers any. If not, the length is that of its usual rule.
func (s *search) shortestStay(listing uint) (shortest int, ok bool) {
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

// score fills s.scores from the words and preferences, and reports whether there are any.
func (s *search) score() bool {
	const preference = 2 * maxWords // more than any words can add
	if len(s.words)+len(s.preferred)+len(s.favoured) == 0 {
		return false
	}
	if s.scores == nil {
		s.scores = make([]float32, len(s.listings))
	}
	clear(s.scores)
	for _, w := range s.words {
		w.term.AddTo(s.scores)
	}
	for _, a := range s.preferred {
		for i := range s.featureOf(a).listings.EachSet() {
			s.scores[i] += preference
		}
	}
	for _, f := range s.favoured {
		for i := range f.listings.EachSet() {
			s.scores[i] += preference
		}
	}
	return true
}
