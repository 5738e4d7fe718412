package amenity

import "github.com/bits-and-blooms/bitset"

// holders are the listings that have a label. Most labels belong to a few listings and some to nearly
// all, so they are kept as positions until a set takes less room.
type holders struct {
	few  []uint32
	many *bitset.BitSet // nil while they are few
}

// add records a listing of a catalog that has so many.
func (h *holders) add(listing, listings int) {
	const bitsInPosition = 32
	if h.many != nil {
		h.many.Set(uint(listing))
		return
	}
	h.few = append(h.few, uint32(listing))
	if len(h.few)*bitsInPosition > listings {
		many := bitset.New(uint(listings))
		h.addTo(many)
		*h = holders{many: many}
	}
}

func (h *holders) addTo(set *bitset.BitSet) {
	if h.many != nil {
		set.InPlaceUnion(h.many)
	}
	for _, i := range h.few {
		set.Set(uint(i))
	}
}

func (h *holders) all(yield func(uint) bool) {
	if h.many != nil {
		h.many.EachSet()(yield)
	}
	for _, i := range h.few {
		if !yield(uint(i)) {
			return
		}
	}
}
