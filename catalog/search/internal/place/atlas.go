package place

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/search/internal/text"
)

// Atlas holds every place that a request about one catalog can name.
type Atlas struct {
	// Cities holds the cities that have listings, those with most first.
	Cities []*Place
	// Districts holds the catalog's finest named areas, those with most listings first.
	Districts []*Place
	// Places holds all places. Landmarks come in order of fame.
	Places []*Place
	// Shapes holds the lines and parks that a map draws.
	Shapes []catalog.Place
	// Pins returns where a map marks each listing.
	Pins func() []catalog.Point

	listings  []catalog.Listing
	groups    []*group
	guide     *guide // of the city with most listings, among those that have one
	names     text.Phrases[*readings]
	ambiguous []*readings
	byLabel   map[string]*Place
	words     func() *wordIndex
	speller   func() *text.Speller[*readings]
}

// readings are the places that one name can mean, the likeliest first.
type readings struct {
	places   []*Place
	ranks    []rank
	everyday bool // the name is an everyday word too
}

// rank orders the readings of a name.
type rank uint8

const (
	namedNeighborhood rank = iota
	namedBorough
	ownCity
	ownBorough
	ownNeighborhood
	estimatedArea
	coveredCity
	landmark
	otherCity
	minorArea
	namesake
	station
	translated
	partOfName
	// The lists that managers give call stations and churches by the areas that they are in.
	suppliedLandmark
	suppliedStation
)

// NewAtlas reads the places of a catalog's listings.
func NewAtlas(c *catalog.Catalog) *Atlas {
	a := &Atlas{listings: c.Listings, groups: groupListings(c.Listings), byLabel: make(map[string]*Place, 1024)}
	a.names.Loose = true
	a.Pins = sync.OnceValue(func() []catalog.Point {
		pins := make([]catalog.Point, len(c.Listings))
		for i := range pins {
			pins[i] = c.Meta.Pin(&c.Listings[i])
		}
		return pins
	})
	a.words = sync.OnceValue(a.newWordIndex)
	a.speller = sync.OnceValue(func() *text.Speller[*readings] { return text.NewSpeller(&a.names) })

	cities, done := readGazetteer(dataFile("cities.txt"), City), taken{}
	for _, g := range readGuides(cities) {
		a.addGuide(g, done)
	}
	a.addCities(cities, c.Meta.Name, done)
	a.addOwn(done)
	a.addSupplied(c.Places)
	a.addCenter()
	bySize := func(p, q *Place) int { return cmp.Compare(q.size, p.size) }
	slices.SortStableFunc(a.Cities, bySize)
	slices.SortStableFunc(a.Districts, bySize)
	for _, p := range a.Districts {
		p.IsDistrict = true
	}
	a.label()
	return a
}

// add makes a place one reading of each of some names.
func (a *Atlas) add(p *Place, r rank, names ...string) {
	a.Places = append(a.Places, p)
	a.addNames(p, r, names)
}

func (a *Atlas) addNames(p *Place, r rank, names []string) {
	p.aliases = append(p.aliases, names...)
	for _, name := range names {
		tokens := nameTokens(name)
		a.addName(p, r, tokens, strings.HasPrefix(name, "*"))
		// A guide lists its own translations.
		if p.isSupplied || a.guide == nil && !p.Famous && r != minorArea {
			a.addTranslations(p, r, tokens)
		}
	}
}

func (a *Atlas) addName(p *Place, r rank, name []text.Token, everyday bool) {
	if len(name) == 0 {
		return
	}
	slot := a.names.Put(name)
	if *slot == nil {
		*slot = &readings{everyday: everyday}
	}
	all := *slot
	if p.isSupplied && len(all.places) >= mostNamesakes || slices.Contains(all.places, p) {
		return
	}
	at, _ := slices.BinarySearch(all.ranks, r+1)
	all.places, all.ranks = slices.Insert(all.places, at, p), slices.Insert(all.ranks, at, r)
	if len(all.places) == 2 {
		a.ambiguous = append(a.ambiguous, all)
	}
}

// rival returns the other area that someone who types the name may well mean, or nil.
func (r *readings) rival() *Place {
	first := r.places[0]
	for i, p := range r.places[1:] {
		switch rank := r.ranks[1+i]; {
		case p.IsPoint() || first.IsPoint() || rank >= translated || p.size == 0 && !p.Approximate:
		case !p.Famous && p.size*20 < first.size:
		case p.Kind != first.Kind && p.size != first.size, p.Kind == first.Kind && first.Famous && p.size*4 > first.size:
			return p
		}
	}
	return nil
}

// estimate gives a place that the catalog does not name the listings around its centre. Those
// that state another borough are left out.
func (a *Atlas) estimate(p *Place) {
	p.Approximate = true
	p.listings = sync.OnceValue(func() (inside []int32) {
		ruler, borough := NewRuler(p.Center.Value), nameKey(p.Within)
		for _, g := range a.groups {
			if borough != "" && g.borough.key != "" && !strings.HasPrefix(g.borough.key, borough) && p.RadiusKm < 1.5 {
				continue
			}
			for _, i := range g.listings {
				if at := &a.listings[i].Location; at.Known && ruler.Km(at.Value) <= p.RadiusKm {
					inside = append(inside, i)
				}
			}
		}
		slices.Sort(inside)
		return inside
	})
}

// Around returns up to n areas next to a place and of about its size, the nearest first.
func (a *Atlas) Around(p *Place, n int) (around []*Place) {
	const reachKm = 6
	if !p.Center.Known || p.Kind > Borough {
		return nil
	}
	ruler := NewRuler(p.Center.Value)
	for _, q := range a.Places {
		if q != p && q.Kind == max(p.Kind, Neighborhood) && q.Center.Known && (q.IsDistrict || q.Approximate || q.Kind == Borough) &&
			ruler.Km(q.Center.Value) < reachKm+p.RadiusKm {
			around = append(around, q)
		}
	}
	slices.SortStableFunc(around, func(q, r *Place) int { return cmp.Compare(ruler.Km(q.Center.Value), ruler.Km(r.Center.Value)) })
	return around[:min(n, len(around))]
}

// Sights returns the nearest station and up to three landmarks within reach of a point: the best
// known of a guide, and then the nearest of the manager's.
func (a *Atlas) Sights(at catalog.Point, reachKm float64) []*Place {
	const mostLandmarks = 3
	ruler := NewRuler(at)
	var stations, famous, others []*Place
	for _, p := range a.Places {
		switch {
		case !p.IsPoint() || ruler.Km(p.Center.Value) > reachKm:
		case p.Kind == Station:
			stations = append(stations, p)
		case p.Famous:
			famous = append(famous, p)
		default:
			others = append(others, p)
		}
	}
	byDistance := func(p, q *Place) int { return cmp.Compare(ruler.Km(p.Center.Value), ruler.Km(q.Center.Value)) }
	slices.SortStableFunc(stations, byDistance)
	slices.SortStableFunc(others, byDistance)
	landmarks := slices.Concat(famous, others)
	sights := slices.Concat(stations[:min(len(stations), 1)], landmarks[:min(len(landmarks), mostLandmarks)])
	slices.SortStableFunc(sights, byDistance)
	return sights
}
