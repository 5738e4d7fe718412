package place

import (
	"cmp"
	"slices"
	"sync"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/search/internal/text"
)

// group is the listings that give the same neighbourhood, borough and city.
type group struct {
	neighborhood, borough, city ownName
	family                      string
	listings                    []int32
	located                     int           // how many have coordinates
	sum                         catalog.Point // of those
	claimed                     bool          // by a neighbourhood of a guide that has its very name
}

// ownName is a name as the catalog writes it.
type ownName struct {
	text, key string
	tokens    []text.Token
}

func newOwnName(name string) ownName {
	const longest = 60
	tokens := nameTokens(name)
	return ownName{catalog.Clip(name, longest), keyOf(tokens), tokens}
}

func (g *group) name(kind Kind) ownName {
	switch kind {
	case Neighborhood:
		return g.neighborhood
	case Borough:
		return g.borough
	}
	return g.city
}

// isFarFrom reports whether the group's listings are known to lie well outside a place.
func (g *group) isFarFrom(p *Place) bool {
	const marginKm = 2
	n := float64(g.located)
	return n > 0 && NewRuler(p.Center.Value).Km(catalog.Point{Lat: g.sum.Lat / n, Lng: g.sum.Lng / n}) > p.RadiusKm+marginKm
}

// groupListings returns the groups, the largest first.
func groupListings(listings []catalog.Listing) (groups []*group) {
	byNames := map[[3]string]*group{}
	for i := range listings {
		l := &listings[i]
		names := [3]string{l.Neighborhood, l.Borough, l.City}
		g := byNames[names]
		if g == nil {
			g = &group{neighborhood: newOwnName(l.Neighborhood), borough: newOwnName(l.Borough), city: newOwnName(l.City)}
			g.family = keyOf(familyOf(g.neighborhood.tokens))
			byNames[names], groups = g, append(groups, g)
		}
		g.listings = append(g.listings, int32(i))
		if l.Location.Known {
			g.located++
			g.sum.Lat += l.Location.Value.Lat
			g.sum.Lng += l.Location.Value.Lng
		}
	}
	slices.SortStableFunc(groups, func(a, b *group) int { return cmp.Compare(len(b.listings), len(a.listings)) })
	return groups
}

// gather sorts groups by a key, keeping their order and leaving out those whose key is empty.
func gather(groups []*group, key func(*group) string) (sets [][]*group) {
	at := map[string]int{}
	for _, g := range groups {
		k := key(g)
		if k == "" {
			continue
		}
		if _, seen := at[k]; !seen {
			at[k], sets = len(sets), append(sets, nil)
		}
		sets[at[k]] = append(sets[at[k]], g)
	}
	return sets
}

// fill gives a place the listings of some groups and, if it has none yet, their centre.
func (p *Place) fill(groups []*group) {
	var sum catalog.Point
	located, own := 0.0, nameKey(p.name.original)
	for _, g := range groups {
		p.size += len(g.listings)
		sum.Lat, sum.Lng, located = sum.Lat+g.sum.Lat, sum.Lng+g.sum.Lng, located+float64(g.located)
		if p.Kind == Neighborhood && !slices.Contains(p.Parts, g.neighborhood.text) {
			p.Parts = append(p.Parts, g.neighborhood.text)
		}
	}
	if !slices.ContainsFunc(groups, func(g *group) bool { return g.neighborhood.key != own }) {
		p.Parts = nil
	}
	if !p.Center.Known && located > 0 {
		p.Center = catalog.Known(catalog.Point{Lat: sum.Lat / located, Lng: sum.Lng / located})
	}
	p.listings = sync.OnceValue(func() (listings []int32) {
		for _, g := range groups {
			listings = append(listings, g.listings...)
		}
		slices.Sort(listings)
		return listings
	})
}
