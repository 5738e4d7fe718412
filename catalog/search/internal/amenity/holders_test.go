package amenity

import (
	"slices"
	"testing"

	"github.com/bits-and-blooms/bitset"
	"github.com/google/go-cmp/cmp"
)

func TestHoldersAreTheSameFewOrMany(t *testing.T) {
	const listings = 320
	var h holders
	var want []uint
	for i := 3; i < listings; i += 7 {
		h.add(i, listings)
		want = append(want, uint(i))
		set := bitset.New(listings)
		h.addTo(set)
		if diff := cmp.Diff([][]uint{want, want}, [][]uint{slices.Collect(h.all), slices.Collect(set.EachSet())}); diff != "" {
			t.Fatal(diff)
		}
	}
}
