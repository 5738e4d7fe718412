package search

import (
	"math"
	"slices"

	"github.com/bits-and-blooms/bitset"

	"github.com/vidriera/storefront-mcp/catalog"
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
	case a.isBehind(&b):
		return 1
	case b.isBehind(&a):
		return -1
	}
	return 0
}

func (c *candidate) isBehind(other *candidate) bool {
	switch {
	case c.tier != other.tier:
		return c.tier > other.tier
	case c.cost != other.cost:
		return c.cost > other.cost
	case c.merit != other.merit:
		return c.merit < other.merit
	}
	return c.listing > other.listing
}

// ranking picks the best of some matches. Its order is total and does not depend on how many are
// picked, so pages neither repeat nor skip.
type ranking struct {
	*search
	order               Sort
	dated, demoteEntire bool
	entire              *bitset.BitSet
	mostScore           float32 // 0 if nothing scores
	ruler               place.Ruler
	bandsPerKm          float64

	n   int
	bar candidate // the nth so far
}

func (s *search) newRanking() ranking {
	r := ranking{search: s, order: s.order(), dated: s.isDated(), demoteEntire: s.takesEntire(), entire: s.byType[catalog.Entire]}
	if s.sort == "" || s.sort == ByRelevance {
		r.mostScore = s.score()
	}
	if s.near != nil {
		r.ruler = s.near.Ruler()
	}
	// Within a band of distance, the better listing is first.
	switch {
	case s.sort == ByDistance:
		r.bandsPerKm = 100 // as a card gives it
	case r.mostScore > 0:
		r.bandsPerKm = 1.0 / WalkKm // what was wished for is worth a walk
	default:
		r.bandsPerKm = 5 // public coordinates are no better
	}
	return r
}

// top returns the first n matches, in order.
func (s *search) top(n int) []candidate {
	const share = 32 // with fewer of the listings, it is quicker to look at every match
	r := s.newRanking()
	r.begin(n)
	if r.order != ByRelevance || s.count()*share < len(s.listings) {
		for i := range s.matches.EachSet() {
			r.consider(i)
		}
		return r.end()
	}
	// From the best listing down, until none that is left could pass the bar.
	var atBest candidate
	if r.dated && s.matches.IntersectionCardinality(s.available) == 0 {
		atBest.tier = uncertain
	}
	for _, i := range s.bestFirst {
		if !s.matches.Test(uint(i)) {
			continue
		}
		atBest.merit = s.merits[i] + r.mostScore
		if atBest.isBehind(&r.bar) {
			break
		}
		r.consider(uint(i))
	}
	return r.end()
}

// among returns the first n of some matches, in order.
func (r *ranking) among(listings []uint, n int) []candidate {
	r.begin(n)
	for _, i := range listings {
		r.consider(i)
	}
	return r.end()
}

func (r *ranking) begin(n int) { r.n, r.bar, r.best = n, candidate{tier: math.MaxUint8}, r.best[:0] }

// consider keeps a match if it beats the bar, and trims what is kept whenever that has doubled.
func (r *ranking) consider(i uint) {
	c := candidate{merit: r.merits[i], listing: uint32(i)}
	if r.mostScore > 0 {
		c.merit += r.scores[i]
	}
	if r.dated && !r.available.Test(i) {
		c.tier |= uncertain
	}
	if r.demoteEntire && r.entire.Test(i) {
		c.tier |= unstatedKind
	}
	switch {
	case c.tier > r.bar.tier:
		return
	case r.order == ByPrice && c.tier < r.bar.tier:
		c.cost = float64(r.priceBelow(&r.query, i, math.Inf(1)))
	case r.order == ByPrice:
		c.cost = float64(r.priceBelow(&r.query, i, r.bar.cost))
	case r.order == ByRating:
		c.cost = -float64(r.rows[i].rating)
	case r.order == ByDistance:
		c.cost = float64(int(r.ruler.Km(r.rows[i].at) * r.bandsPerKm))
	}
	// Most are out of the running before their faults are counted.
	if c.isBehind(&r.bar) {
		return
	}
	r.weigh(&c)
	if !c.isBehind(&r.bar) {
		r.best = append(r.best, c)
	}
	if len(r.best) >= 2*r.n {
		r.bar = r.end()[r.n-1]
	}
}

// end sorts the candidates and keeps n. By relevance, only the best of near-identical ones keeps
// its place; a sort that was asked for is left strict.
func (r *ranking) end() []candidate {
	slices.SortFunc(r.best, compare)
	if r.order == ByRelevance {
		moved := false
		for i := range r.best {
			c := &r.best[i]
			twins := uint(r.rows[c.listing].twins)
			if c.tier&repeated == 0 && r.seen.Test(twins) {
				c.tier, moved = c.tier|repeated, true
			}
			r.seen.Set(twins)
		}
		for _, c := range r.best {
			r.seen.Clear(uint(r.rows[c.listing].twins))
		}
		if moved {
			slices.SortFunc(r.best, compare)
		}
	}
	r.best = r.best[:min(r.n, len(r.best))]
	return r.best
}

// sorted returns every listing in an order.
func (ix *Index) sorted(order func(a, b uint32) int) []uint32 {
	listings := make([]uint32, len(ix.listings))
	for i := range listings {
		listings[i] = uint32(i)
	}
	slices.SortFunc(listings, order)
	return listings
}
