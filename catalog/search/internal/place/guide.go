package place

import (
	"slices"
)

// guide is a city that a folder of data/ describes: see data/mexico-city/city.txt.
type guide struct {
	folder string
	city   entry
	terms  map[Kind]localName
	// The places that example requests name.
	exampleArea, exampleLandmark string

	boroughs, neighborhoods   []entry
	boroughOf, neighborhoodOf map[string]*Place // by key
	groups                    []*group          // the catalog's that are in the city
}

// taken holds the catalog's names that a place of the gazetteer already stands for.
type taken map[kindKey]bool

type kindKey struct {
	kind Kind
	key  string
}

// addGuide adds the places of a guide, if the catalog has listings in its city.
func (a *Atlas) addGuide(g *guide, done taken) {
	g.groups = g.groupsInCity(a.groups)
	if len(g.groups) == 0 {
		return
	}
	if a.guide == nil || g.city.size > a.guide.city.size {
		a.guide = g
	}
	g.liftBoroughs()
	for _, e := range g.neighborhoods {
		a.addNeighborhood(g, e)
	}
	for _, e := range g.boroughs {
		a.addBorough(g, e, done)
	}
	points, lines := g.points()
	a.addPoints(points, landmark, station)
	a.Shapes = append(a.Shapes, lines...)
}

// addPoints adds landmarks and stations.
func (a *Atlas) addPoints(points []entry, ofLandmark, ofStation rank) {
	for _, e := range points {
		r := ofLandmark
		if e.Kind == Station {
			r = ofStation
		}
		a.estimate(e.Place)
		a.add(e.Place, r, e.aliases...)
	}
}

// groupsInCity gives the city the groups that are in it, and returns them: by their city, by their
// coordinates or, with neither, because most of the catalog's names are the guide's.
func (g *guide) groupsInCity(groups []*group) (local []*group) {
	familiar := 0
	for _, gr := range groups {
		if g.boroughOf[gr.borough.key] != nil || g.boroughOf[gr.neighborhood.key] != nil || g.neighborhoodOf[gr.family] != nil {
			familiar++
		}
	}
	names := nameKeys(g.city.aliases)
	for _, gr := range groups {
		switch {
		case slices.Contains(names, gr.city.key),
			gr.located > 0 && !gr.isFarFrom(g.city.Place),
			gr.located == 0 && gr.city.key == "" && familiar*2 > len(groups):
			local = append(local, gr)
		}
	}
	if len(local) > 0 {
		g.city.fill(local)
		g.city.hasGuide = true
	}
	return local
}

// liftBoroughs moves a borough that a catalog gives as the neighbourhood to where it belongs.
// A name that is both, as Cuauhtémoc is, moves only when the other names are boroughs.
func (g *guide) liftBoroughs() {
	isBorough := func(gr *group) bool { return gr.borough.key == "" && g.boroughOf[gr.neighborhood.key] != nil }
	allAre := !slices.ContainsFunc(g.groups, func(gr *group) bool { return gr.borough.key == "" && gr.neighborhood.key != "" && !isBorough(gr) })
	for _, gr := range g.groups {
		if isBorough(gr) && (allAre || g.neighborhoodOf[gr.neighborhood.key] == nil) {
			gr.borough, gr.neighborhood, gr.family = gr.neighborhood, ownName{}, ""
		}
	}
}

// addNeighborhood ties a neighbourhood to the listings that give its name, but not to a namesake
// across town.
func (a *Atlas) addNeighborhood(g *guide, e entry) {
	names, covers := nameKeys(e.aliases), nameKeys(e.covers)
	var own []*group
	isNamed := false
	for _, gr := range g.groups {
		byName := slices.Contains(names, gr.neighborhood.key)
		isPart := gr.family == names[0] || slices.Contains(covers, gr.neighborhood.key) || slices.Contains(covers, gr.family)
		if (byName || isPart) && !g.isNamesake(gr, e.Place) {
			own = append(own, gr)
			gr.claimed = gr.claimed || byName
			isNamed = isNamed || byName
		}
	}
	if len(own) == 0 {
		a.estimate(e.Place)
		a.add(e.Place, estimatedArea, e.aliases...)
		return
	}
	e.fill(own)
	a.add(e.Place, namedNeighborhood, e.aliases...)
	if isNamed {
		a.Districts = append(a.Districts, e.Place)
	}
}

// isNamesake reports whether a group states another borough than a neighbourhood's, and is far from it.
func (g *guide) isNamesake(gr *group, p *Place) bool {
	stated := g.boroughOf[gr.borough.key]
	switch {
	case gr.borough.key == "" || stated == g.boroughOf[nameKey(p.Within)]:
		return false
	case gr.located > 0:
		return gr.isFarFrom(p)
	}
	return stated != nil && NewRuler(stated.Center.Value).Km(p.Center.Value) > 2*stated.RadiusKm
}

// addBorough ties a borough, or a side of town, to the listings that are in it.
func (a *Atlas) addBorough(g *guide, e entry, done taken) {
	var own []*group
	for _, gr := range g.groups {
		if in := g.boroughOfGroup(gr); in == e.Place || in != nil && slices.Contains(e.covers, in.name.original) {
			own = append(own, gr)
			done[kindKey{Borough, gr.borough.key}] = true
		}
	}
	if len(own) == 0 {
		if slices.ContainsFunc(g.groups, func(gr *group) bool { return gr.borough.key == "" }) {
			a.estimate(e.Place)
		}
		a.add(e.Place, estimatedArea, e.aliases...)
		return
	}
	e.fill(own)
	a.add(e.Place, namedBorough, e.aliases...)
	if !e.isSide && !slices.ContainsFunc(own, func(gr *group) bool { return gr.neighborhood.key != "" }) {
		a.Districts = append(a.Districts, e.Place)
	}
}

// boroughOfGroup returns the borough that a group states, or else that of its neighbourhood.
func (g *guide) boroughOfGroup(gr *group) *Place {
	if in := g.neighborhoodOf[gr.family]; gr.borough.key == "" && in != nil && !gr.isFarFrom(in) {
		return g.boroughOf[nameKey(in.Within)]
	}
	return g.boroughOf[gr.borough.key]
}

// Showcase names the area and the landmark that example requests use, if the catalog's city has a guide.
func (a *Atlas) Showcase() (area string, landmark *Place) {
	if a.guide == nil {
		return "", nil
	}
	return a.guide.exampleArea, a.byLabel[a.guide.exampleLandmark]
}
