// Package place resolves the names of places: a catalog's own neighbourhoods, boroughs and
// cities, the best-known cities of the world, and the cities that data/ has a guide to.
//
// [NewAtlas] gathers the places (gazetteer.go, guide.go, own.go, supplied.go) and labels them (label.go). Reading a
// text goes from one name (mention.go, partial.go) to a list (resolve.go) to what its parts say of each other
// (address.go).
package place

import (
	"sync/atomic"

	"github.com/bits-and-blooms/bitset"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/words"
)

// Kind is a sort of place. Each kind of area lies within those after it.
type Kind uint8

// The kinds of place. The zero value is none in particular.
const (
	Station Kind = iota + 1
	Landmark
	Neighborhood
	Borough
	City
	Country
)

// Place is an area or a point, with the listings that are in it.
type Place struct {
	Kind     Kind
	Center   catalog.Fact[catalog.Point]
	RadiusKm float64
	Within   string   // the borough of a neighbourhood
	Parts    []string // the catalog's own names for it, if they are not its name
	// Famous is true for a place that any visitor may know: one of the gazetteer, or downtown.
	Famous bool
	// IsDistrict is true for the places of [Atlas.Districts].
	IsDistrict bool
	// Approximate is true if the catalog does not name it, so that its listings are those within
	// RadiusKm of Center.
	Approximate bool

	name       localName
	labels     []string // for each of languages()
	size       int      // of listings, where they are known without measuring distances
	isSide     bool     // of town: "el sur"
	aliases    []string // all its names
	position   string   // "lat,lng", if a request gave it
	members    []*Place // see AllOf
	isAny      bool
	isSupplied bool // by the manager
	hasGuide   bool // for a city with listings
	listings   func() []int32
	set        atomic.Pointer[bitset.BitSet] // see AddTo
}

// Name is what a map calls the place.
func (p *Place) Name(lang words.Lang) string { return p.name.In(lang) }

// Listings returns their positions in the catalog, in order. The caller must not change them.
func (p *Place) Listings() []int32 {
	if p.listings == nil {
		return nil
	}
	return p.listings()
}

// AddTo adds its listings to a set of the catalog's. It keeps them as a set too, if that takes no
// more room than their list.
func (p *Place) AddTo(set *bitset.BitSet) {
	own := p.set.Load()
	if own == nil && 32*len(p.Listings()) < int(set.Len()) {
		p.mark(set)
		return
	}
	if own == nil {
		own = p.mark(bitset.New(set.Len()))
		p.set.Store(own)
	}
	set.InPlaceUnion(own)
}

func (p *Place) mark(set *bitset.BitSet) *bitset.BitSet {
	for _, i := range p.Listings() {
		set.Set(uint(i))
	}
	return set
}

// IsPoint reports whether the place is something to be near, more than something to be in.
func (p *Place) IsPoint() bool { return p.Kind < Neighborhood }

// IsElsewhere reports whether the place is a city or a country with no listings.
func (p *Place) IsElsewhere() bool { return p.Kind >= City && p.size == 0 }

// Of returns an area that is known only by its listings.
func Of(label string, listings []int32) *Place {
	return &Place{Kind: Neighborhood, name: localName{original: label}, size: len(listings), listings: func() []int32 { return listings }}
}
