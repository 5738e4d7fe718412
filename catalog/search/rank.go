package search

import (
	"cmp"
	"math"
	"slices"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/search/internal/place"
)

// candidate is a match with its place in the order: by tier, then cost, then merit.
type candidate struct {
	cost    float64 // lower is better, in the unit of the sort
	merit   float32
	listing uint32
	tier    uint8
}

// What puts a match behind all that are free of it, from the mildest to the gravest.
const (
	repeated     = 1 << iota // a near-identical listing ranks higher
	unstatedKind             // it may not be the apartment or house that was asked for
	uncertain                // its calendar is unknown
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

// top returns the first n matches, in order. That order is total and does not depend on n, so
// pages neither repeat nor skip.
func (s *search) top(n int) []candidate {
	order, dated := s.order(), s.isDated()
	scored := order == ByRelevance && s.score()
	entire := s.byType[catalog.Entire]
	demoteEntire := s.takesEntire()
	var ruler place.Ruler
	if s.near != nil {
		ruler = s.near.Ruler()
	}
	byPrice, byRating, byDistance := order == ByPrice, order == ByRating, order == ByDistance

	// Only what beats the nth so far is kept, and the list is trimmed whenever it has doubled.
	s.best = s.best[:0]
	bar := candidate{tier: 0xff}
	for _, i := range s.positions {
		c := candidate{merit: s.merits[i], listing: uint32(i)}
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
			c.cost = ruler.Km(s.rows[i].at)
		default:
			c.cost = -float64(c.merit)
			if scored {
				c.cost -= float64(s.scores[i])
			}
			// Most are out of the running before their faults are counted.
			if c.tier < bar.tier || c.cost <= bar.cost {
				c.cost += s.misfit(&s.rows[i])
			}
		}
		if c.tier < bar.tier || c.cost <= bar.cost {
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

// misfit is what makes a listing a poor first answer, in stars: being larger than the party needs,
// or asking for a long stay of someone who named no length.
func (s *search) misfit(r *row) (stars float64) {
	const perSpareBed, perSpareBedroom, longStay = 0.04, 0.2, 0.4
	if spare := int(r.guests) - s.party.Guests() - 1; s.party.Guests() > 0 && spare > 0 {
		stars += perSpareBed * float64(spare)
	}
	if s.query.bedrooms > 0 {
		stars += perSpareBedroom * float64(int(r.bedrooms)-s.query.bedrooms)
	}
	if r.longOnly && s.nights == 0 {
		stars += longStay
	}
	return stars
}

// score fills s.scores from the words and preferences, and reports whether there are any.
func (s *search) score() bool {
	const preference = 20 // more than any words can add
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
		for i := range s.Index.amenities.Passing(a).EachSet() {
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
