package area

import (
	"cmp"
	"context"
	"slices"
	"sort"

	"github.com/paulmach/orb"

	"github.com/vidriera/storefront-mcp/catalog"
)

// spots are the positions of listings, from south to north. In that order each edge of an outline
// finds by bisection the few that lie level with it, where trying each listing would read every edge.
type spots []spot

type spot struct {
	at      orb.Point
	listing int
}

// locate returns the area that each listing lies in, or nil. An area includes its edges.
func locate(ctx context.Context, listings []catalog.Listing, areas []Area) ([]*Area, error) {
	var all spots
	for i := range listings {
		if at := listings[i].Location; at.Known {
			all = append(all, spot{orb.Point{at.Value.Lng, at.Value.Lat}, i})
		}
	}
	slices.SortFunc(all, func(a, b spot) int { return cmp.Compare(a.at.Lat(), b.at.Lat()) })
	// Where areas overlap, the smallest says the most.
	slices.SortStableFunc(areas, func(a, b Area) int { return cmp.Compare(a.size, b.size) })

	found := make([]*Area, len(listings))
	isPlaced := func(s spot) bool { return found[s.listing] != nil }
	for i := range areas {
		for _, polygon := range areas[i].shape {
			inside := slices.DeleteFunc(all.within(polygon[0].Bound()), isPlaced).inside(ctx, polygon[0], true)
			for _, s := range inside {
				found[s.listing] = &areas[i]
			}
			for _, hole := range polygon[1:] {
				for _, s := range inside.within(hole.Bound()).inside(ctx, hole, false) {
					found[s.listing] = nil
				}
			}
		}
	}
	return found, ctx.Err()
}

// between returns the positions in s of those from one latitude to another, both included.
func (s spots) between(south, north float64) (from, to int) {
	from = sort.Search(len(s), func(i int) bool { return s[i].at.Lat() >= south })
	to = sort.Search(len(s), func(i int) bool { return s[i].at.Lat() > north })
	return from, to
}

// within returns a copy of those in a box.
func (s spots) within(box orb.Bound) (in spots) {
	from, to := s.between(box.Bottom(), box.Top())
	for _, spot := range s[from:to] {
		if box.Contains(spot.at) {
			in = append(in, spot)
		}
	}
	return in
}

// inside returns those that have an odd number of a ring's edges to their east. For those on
// an edge, orOn decides.
func (s spots) inside(ctx context.Context, ring orb.Ring, orOn bool) (in spots) {
	if len(s) == 0 {
		return nil
	}
	odd, touches := make([]bool, len(s)), make([]bool, len(s))
	for i, low := range ring {
		if ctx.Err() != nil {
			return nil
		}
		high := ring[(i+1)%len(ring)]
		if high.Lat() < low.Lat() {
			low, high = high, low
		}
		from, to := s.between(low.Lat(), high.Lat())
		for j := from; j < to; j++ {
			at := s[j].at
			// The conversions keep the compiler from fusing the products, which would round them unequally.
			west := float64((high.Lon()-low.Lon())*(at.Lat()-low.Lat())) - float64((high.Lat()-low.Lat())*(at.Lon()-low.Lon()))
			if west > 0 && at.Lat() < high.Lat() { // a vertex counts for the edge above it only
				odd[j] = !odd[j]
			} else if west == 0 && min(low.Lon(), high.Lon()) <= at.Lon() && at.Lon() <= max(low.Lon(), high.Lon()) {
				touches[j] = true
			}
		}
	}
	for j, spot := range s {
		if touches[j] && orOn || !touches[j] && odd[j] {
			in = append(in, spot)
		}
	}
	return in
}
