package area

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/paulmach/orb"
	"github.com/paulmach/orb/planar"

	"github.com/vidriera/storefront-mcp/catalog"
)

// Whole coordinates on a small grid put many listings on edges and vertices.
const side = 12

func listingsOnAGrid() []catalog.Listing {
	listings := make([]catalog.Listing, side*side)
	for i := range listings {
		listings[i].Location = catalog.Known(catalog.Point{Lat: float64(i % side), Lng: float64(i / side)})
	}
	return listings
}

func TestLocateAgreesWithTryingEachListing(t *testing.T) {
	random, listings := rand.New(rand.NewPCG(1, 2)), listingsOnAGrid()
	for range 200 {
		areas := make([]Area, 3)
		for i := range 5 {
			polygon := make(orb.Polygon, 1+random.IntN(2)) // one hole at most: two must not overlap
			for j := range polygon {
				for range 3 + random.IntN(6) {
					polygon[j] = append(polygon[j], orb.Point{float64(random.IntN(side)), float64(random.IntN(side))})
				}
			}
			areas[i%3].shape, areas[i%3].size = append(areas[i%3].shape, polygon), random.Float64()
		}
		found, err := locate(t.Context(), listings, areas)
		if err != nil {
			t.Fatal(err)
		}
		for i, l := range listings {
			at := orb.Point{l.Location.Value.Lng, l.Location.Value.Lat}
			first := slices.IndexFunc(areas, func(a Area) bool { return planar.MultiPolygonContains(a.shape, at) })
			if first < 0 && found[i] != nil || first >= 0 && found[i] != &areas[first] {
				t.Fatalf("%v is in %v, want area %d of %v", at, found[i], first, areas)
			}
		}
	}
}

func TestLocateCanBeInterrupted(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	found, err := locate(ctx, listingsOnAGrid(), []Area{{shape: orb.MultiPolygon{{{{0, 0}, {0, side}, {side, 0}}}}}})
	if !errors.Is(err, context.Canceled) || found[0] != nil {
		t.Errorf("got %v, and the first listing in %v", err, found[0])
	}
}
