package search

import (
	"cmp"
	"math"
	"strings"
	"sync"
	"unicode"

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
	meta     *catalog.Meta
	listings []catalog.Listing
	areas    []catalog.Area
	rows     []row
	bounds   []catalog.Bounds
	merits   []float32 // the order when nothing else tells listings apart

	all, located, placed *bitset.BitSet // placed: it has coordinates or the name of a place
	byType               map[catalog.Type]*bitset.BitSet
	guests, bedrooms     ladder
	beds, halfBathrooms  ladder
	byNight              nightIndex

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
	longOnly bool // its minimum stay is longer than most trips
}

// NewIndex indexes a catalog, which must not change afterwards.
func NewIndex(c *catalog.Catalog) *Index {
	ix := &Index{meta: &c.Meta, listings: c.Listings, areas: c.Areas}
	var wg sync.WaitGroup
	wg.Go(func() {
		ix.atlas = place.NewAtlas(c)
		ix.indexFacts()
		sentence.Prepare()
	})
	ix.amenities = amenity.NewIndex(c.Listings)
	unknown := ix.amenities.Unknown()
	ix.text = fulltext.New(c.Listings, func(i int) []string { return unknown[i] })
	ix.amenities.ReadText(ix.text)
	wg.Wait()
	ix.reader = sentence.Reader{Atlas: ix.atlas, Text: ix.text, Listings: len(c.Listings), ChildUnder: cmp.Or(c.Meta.ChildUnder, catalog.UsualChildUnder)}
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
			bedrooms: int8(min(l.Bedrooms.Value, MaxBedrooms)), longOnly: l.MinNights > 7,
		}
		ix.bounds[i] = ix.meta.Bounds(l)
		ix.located.SetTo(uint(i), l.Location.Known)
		ix.placed.SetTo(uint(i), l.Location.Known || l.Place() != "")
		if set := ix.byType[l.Type]; set != nil {
			set.Set(uint(i))
		}
	}
	ix.guests = ix.newLadder(catalog.MaxGuests, func(l *catalog.Listing) catalog.Fact[int] { return l.Guests })
	ix.bedrooms = ix.newLadder(MaxBedrooms, func(l *catalog.Listing) catalog.Fact[int] { return l.Bedrooms })
	ix.beds = ix.newLadder(MaxBedrooms, func(l *catalog.Listing) catalog.Fact[int] { return l.Beds })
	ix.halfBathrooms = ix.newLadder(2*MaxBedrooms, func(l *catalog.Listing) catalog.Fact[int] {
		return catalog.Fact[int]{Value: int(2 * l.Bathrooms.Value), Known: l.Bathrooms.Known}
	})
	ix.indexNights()
	ix.weighRatings()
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

// reviewsBehind returns how many reviews a listing's rating rests on. A rating with no count is
// taken to rest on a few; one with a count of zero rests on nothing.
func reviewsBehind(l *catalog.Listing) int {
	const few = 3
	switch {
	case !l.Rating.Known:
		return 0
	case !l.Reviews.Known:
		return few
	}
	return l.Reviews.Value
}

// weighRatings pulls each rating towards a modest one, as if every listing had some more reviews
// of that score, so that 4.9 from a hundred guests beats 5.0 from two.
func (ix *Index) weighRatings() {
	const priorReviews, highestPrior = 10, 4.6
	sum, rated := 0.0, 0.0
	for i := range ix.listings {
		if l := &ix.listings[i]; reviewsBehind(l) > 0 {
			sum, rated = sum+l.Rating.Value, rated+1
		}
	}
	ix.merits = make([]float32, len(ix.listings))
	prior := min(sum/max(rated, 1), highestPrior)
	for i := range ix.listings {
		l := &ix.listings[i]
		reviews := float64(reviewsBehind(l))
		ix.merits[i] = float32((l.Rating.Value*reviews + prior*priorReviews) / (reviews + priorReviews))
		if reviews > 0 {
			ix.rows[i].rating = ix.merits[i]
		}
		if l.Type == catalog.SharedRoom {
			ix.merits[i] -= 0.2 // few want a bunk without saying so
		}
	}
}

// findTwins groups the units of one building or one advertisement: those with the same title but
// for its numbers, and those with the same size and price at the same spot or with the same
// description. A group is named by its first listing.
func (ix *Index) findTwins() {
	type likeness struct {
		text, place string
		lat, lng    int32
		price       catalog.Amount
		guests      int
	}
	const cellsPerDegree, telling = 1000, 80
	first := make(map[likeness]int32, 2*len(ix.listings))
	for i := range ix.listings {
		l := &ix.listings[i]
		likenesses := append(make([]likeness, 0, 3), likeness{text: titleStem(l.Title), place: l.Place()})
		if at := l.Location.Value; l.Location.Known {
			likenesses = append(likenesses, likeness{
				text: l.Host.Name, price: l.Price, guests: l.Guests.Value,
				lat: int32(math.Round(at.Lat * cellsPerDegree)), lng: int32(math.Round(at.Lng * cellsPerDegree)),
			})
		}
		if len(l.Description) > telling {
			likenesses = append(likenesses, likeness{text: l.Description, place: l.Place()})
		}
		group := int32(i)
		for _, like := range likenesses {
			if earlier, ok := first[like]; ok {
				group = min(group, earlier)
			}
		}
		for _, like := range likenesses {
			first[like] = group
		}
		ix.rows[i].twins = group
	}
}

// titleStem drops from a title what numbers a unit: "Loft Alameda 3-B" is "loftalameda".
func titleStem(title string) string {
	var stem strings.Builder
	stem.Grow(len(title))
	for word := range strings.FieldsFuncSeq(title, func(r rune) bool { return !unicode.IsLetter(r) }) {
		if len(word) > 1 && strings.Trim(word, "IVX") != "" {
			for _, r := range word {
				stem.WriteRune(unicode.ToLower(r))
			}
		}
	}
	return stem.String()
}
