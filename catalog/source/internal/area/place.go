package area

import (
	"cmp"
	"slices"

	"github.com/paulmach/orb"
	"github.com/paulmach/orb/planar"

	"github.com/vidriera/storefront-mcp/catalog"
)

// Place names the listings' neighbourhoods, and returns how many lie in an area.
func Place(listings []catalog.Listing, areas []Area) (placed int) {
	g := newGrid(areas)
	found := make([]*Area, len(listings))
	pairs := map[namePair]int{}
	located := 0
	for i := range listings {
		l := &listings[i]
		if !l.Location.Known {
			continue
		}
		located++
		if found[i] = g.find(orb.Point{l.Location.Value.Lng, l.Location.Value.Lat}); found[i] == nil {
			continue
		}
		placed++
		if l.Neighborhood != "" {
			pairs[namePair{l.Neighborhood, found[i].name}]++
		}
	}

	names := compareNames(pairs, 10*placed >= 9*located)
	for i, a := range found {
		l := &listings[i]
		if names == coarser && l.Borough == "" {
			l.Borough, l.Neighborhood = l.Neighborhood, ""
		}
		switch {
		case a == nil:
		case names == finer:
			l.Borough = cmp.Or(l.Borough, a.name)
		default:
			l.Borough = cmp.Or(l.Borough, a.borough)
			if !sameName(l.Neighborhood, a.name) {
				l.Neighborhood = a.name
			}
		}
	}
	return placed
}

// namePair is the neighbourhood that the catalog gives a listing, and the area that it lies in.
type namePair struct{ own, area string }

// grain is how the catalog's own neighbourhoods compare with the areas.
type grain uint8

const (
	alike   grain = iota
	coarser       // they are really boroughs
	finer         // the areas are the boroughs
)

// compareNames decides for the whole catalog, since a borough and a neighbourhood can share a name.
func compareNames(pairs map[namePair]int, areasCoverAll bool) grain {
	all, agreeing := 0, 0
	mostByOwn, mostByArea := map[string]int{}, map[string]int{}
	for pair, n := range pairs {
		all += n
		if sameName(pair.own, pair.area) {
			agreeing += n
		}
		mostByOwn[pair.own], mostByArea[pair.area] = max(mostByOwn[pair.own], n), max(mostByArea[pair.area], n)
	}
	sum := func(counts map[string]int) (total int) {
		for _, n := range counts {
			total += n
		}
		return total
	}
	switch {
	case 2*agreeing >= all:
		return alike
	case areasCoverAll && 10*sum(mostByArea) < 7*sum(mostByOwn): // a name tells its area, but an area holds many names
		return finer
	}
	return coarser
}

func sameName(a, b string) bool { return catalog.Fold(a) == catalog.Fold(b) }

// grid finds the area that holds a point without trying them all.
type grid struct {
	bound orb.Bound
	cells [gridSide][gridSide][]*Area
}

const gridSide = 32

func newGrid(areas []Area) *grid {
	// Where areas overlap, the smallest says the most.
	slices.SortStableFunc(areas, func(a, b Area) int { return cmp.Compare(a.size, b.size) })
	g := &grid{bound: areas[0].bound}
	for _, a := range areas {
		g.bound = g.bound.Union(a.bound)
	}
	for i := range areas {
		west, south := g.cell(areas[i].bound.Min)
		east, north := g.cell(areas[i].bound.Max)
		for x := west; x <= east; x++ {
			for y := south; y <= north; y++ {
				g.cells[x][y] = append(g.cells[x][y], &areas[i])
			}
		}
	}
	return g
}

func (g *grid) cell(p orb.Point) (x, y int) {
	along := func(axis int) int {
		share := (p[axis] - g.bound.Min[axis]) / max(g.bound.Max[axis]-g.bound.Min[axis], 1e-9)
		return int(min(max(share*gridSide, 0), gridSide-1))
	}
	return along(0), along(1)
}

func (g *grid) find(p orb.Point) *Area {
	x, y := g.cell(p)
	for _, a := range g.cells[x][y] {
		if a.bound.Contains(p) && planar.MultiPolygonContains(a.shape, p) {
			return a
		}
	}
	return nil
}
