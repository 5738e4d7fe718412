package search

import (
	"cmp"
	"sync"

	"github.com/bits-and-blooms/bitset"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/search/internal/amenity"
	"github.com/vidriera/storefront-mcp/catalog/search/internal/fulltext"
	"github.com/vidriera/storefront-mcp/catalog/search/internal/place"
	"github.com/vidriera/storefront-mcp/catalog/search/internal/sentence"
)

// Index is a catalog made ready for searching. It is safe for concurrent use.
//
// Inside it a listing is its position in the catalog, and a set of listings is a bitset.
type Index struct {
	meta       *catalog.Meta
	listings   []catalog.Listing
	positionOf func(id string) (uint, bool)
	areas      []catalog.Area
	rows       []row
	bounds     []catalog.Bounds
	merits     []float32 // the order when nothing else tells listings apart
	bestFirst  []uint32  // by merit

	all, located, placed *bitset.BitSet // placed: it has coordinates or the name of a place
	byType               map[catalog.Type]*bitset.BitSet
	guests, bedrooms     ladder
	beds, halfBathrooms  ladder
	byNight              nightIndex
	byPrice              priceIndex

	atlas     *place.Atlas
	amenities *amenity.Index
	text      *fulltext.Index
	reader    sentence.Reader
	scratch   sync.Pool
}

// row holds what ranking reads of every match, packed so that a scan stays in the cache.
type row struct {
	at       catalog.Point
	nightly  catalog.Amount
	rating   float32 // weighed by its number of reviews; 0 if unrated
	twins    int32   // the same for near-identical listings
	guests   int16
	bedrooms int8
	oddPrice bool // too low or too high to be believed
}

// NewIndex indexes a catalog, which must not change afterwards.
func NewIndex(c *catalog.Catalog) *Index {
	ix := &Index{meta: &c.Meta, listings: c.Listings, positionOf: c.Position, areas: c.Areas}
	var wg sync.WaitGroup
	wg.Go(func() {
		ix.atlas = place.NewAtlas(c)
		ix.indexFacts()
		sentence.Prepare()
	})
	ix.amenities = amenity.NewIndex(c.Listings)
	ix.text = ix.amenities.Text
	wg.Wait()
	ix.reader = sentence.Reader{
		Atlas: ix.atlas, Text: ix.text, Listings: len(c.Listings),
		ChildUnder: cmp.Or(c.Meta.ChildUnder, catalog.UsualChildUnder), UsualPrice: ix.usualPrice(),
	}
	ix.scratch.New = func() any { return ix.newScratch() }
	return ix
}

func (ix *Index) newSet() *bitset.BitSet { return bitset.New(uint(len(ix.listings))) }

func (ix *Index) indexFacts() {
	ix.rows, ix.bounds = make([]row, len(ix.listings)), make([]catalog.Bounds, len(ix.listings))
	ix.all, ix.located, ix.placed = ix.newSet().SetAll(), ix.newSet(), ix.newSet()
	ix.byType = map[catalog.Type]*bitset.BitSet{}
	for _, t := range allTypes {
		ix.byType[t] = ix.newSet()
	}
	for i := range ix.listings {
		l := &ix.listings[i]
		ix.rows[i] = row{
			at: l.Location.Value, nightly: ix.meta.NightlyPrice(l, catalog.Party{}), guests: int16(min(l.Guests.Value, catalog.MaxGuests)),
			bedrooms: int8(min(l.Bedrooms.Value, MaxBedrooms)),
		}
		ix.bounds[i] = ix.meta.Bounds(l)
		ix.located.SetTo(uint(i), l.Location.Known)
		ix.placed.SetTo(uint(i), l.Location.Known || l.Place() != "")
		for _, t := range typesOf(l) {
			if set := ix.byType[t]; set != nil {
				set.Set(uint(i))
			}
		}
	}
	ix.guests = ix.newLadder(catalog.MaxGuests, func(l *catalog.Listing) catalog.Fact[int] { return l.Guests })
	ix.bedrooms = ix.newLadder(MaxBedrooms, func(l *catalog.Listing) catalog.Fact[int] { return l.Bedrooms })
	ix.beds = ix.newLadder(MaxBedrooms, func(l *catalog.Listing) catalog.Fact[int] { return l.Beds })
	ix.halfBathrooms = ix.newLadder(2*MaxBedrooms, func(l *catalog.Listing) catalog.Fact[int] {
		return catalog.Fact[int]{Value: int(2 * l.Bathrooms.Value), Known: l.Bathrooms.Known}
	})
	ix.indexNights()
	ix.indexPrices()
	ix.weighRatings()
	ix.bestFirst = ix.sorted(func(a, b uint32) int { return cmp.Compare(ix.merits[b], ix.merits[a]) })
	ix.doubtPrices()
	ix.findTwins()
}

// ladder holds, at each n, the listings known to have at least n of something.
type ladder []*bitset.BitSet

func (ix *Index) newLadder(limit int, fact func(*catalog.Listing) catalog.Fact[int]) ladder {
	steps := ladder{ix.newSet()}
	for i := range ix.listings {
		if f := fact(&ix.listings[i]); f.Known && f.Value >= 0 {
			n := min(f.Value, limit)
			for len(steps) <= n+1 {
				steps = append(steps, ix.newSet())
			}
			steps[n].Set(uint(i))
		}
	}
	for n := len(steps) - 2; n >= 0; n-- {
		steps[n].InPlaceUnion(steps[n+1])
	}
	return steps
}

// isStated reports whether any listing states the fact.
func (l ladder) isStated() bool { return len(l) > 1 }

func (l ladder) atLeast(n int) *bitset.BitSet { return l[min(n, len(l)-1)] }
