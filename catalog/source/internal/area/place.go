package area

import (
	"cmp"
	"context"

	"github.com/vidriera/storefront-mcp/catalog"
)

// Place names the listings' neighbourhoods, and returns how many lie in an area.
func Place(ctx context.Context, listings []catalog.Listing, areas []Area) (placed int, err error) {
	found, err := locate(ctx, listings, areas)
	if err != nil {
		return 0, err
	}
	pairs := map[namePair]int{}
	located := 0
	for i := range listings {
		l := &listings[i]
		if l.Location.Known {
			located++
		}
		if found[i] == nil {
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
	return placed, nil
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
