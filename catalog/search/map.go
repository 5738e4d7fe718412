package search

import (
	"cmp"
	"math"
	"slices"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/search/internal/place"
	"github.com/vidriera/storefront-mcp/catalog/words"
)

// Bounds is a rectangle in degrees.
type Bounds struct{ South, West, North, East float64 }

// Map is what a map of a search shows.
type Map struct {
	Bounds   Bounds // zero if nothing has coordinates
	Matches  int    // as in a search
	Shown    int    // the matches inside Bounds
	Pins     []Hit  // the best ones that do not pile up, in order; always the first three, if they are inside
	Dots     []Dot  // the other matches
	Labels   []Label
	Outlines []catalog.Area
	Near     *Label
}

// Dot stands for matches that are close together.
type Dot struct {
	catalog.Point
	Count int
}

// Label names a point.
type Label struct {
	catalog.Point
	Name string
	Kind string // "landmark", "station" or "neighborhood"
}

const (
	maxPins   = 40
	dotGrid   = 24 // cells a side
	maxLabels = 60
)

// Map draws the matches of a request inside some bounds or, if those are zero, frames them.
func (ix *Index) Map(req Request, now Moment, within Bounds) (Map, error) {
	if within != (Bounds{}) && !within.valid() {
		return Map{}, catalog.Refuse("refusal.mapBounds")
	}
	s, err := ix.start(&req, now)
	if err != nil {
		return Map{}, err
	}
	defer s.finish()

	m := Map{Bounds: within, Matches: len(s.positions)}
	first := slices.Clone(s.top(PageSize))
	for rank, c := range first {
		if l := &s.listings[c.listing]; l.Location.Known && (within == Bounds{} || within.contains(l.Location.Value)) {
			m.Pins = append(m.Pins, s.hit(c, rank))
		}
	}
	if s.near != nil && s.near.Center.Known {
		m.Near = new(labelOf(s.near, s.lang))
	}
	s.keep(s.located.Test)
	if within == (Bounds{}) {
		m.Bounds = s.frame(&m)
		if m.Bounds == (Bounds{}) {
			return m, nil
		}
	}
	s.keep(func(i uint) bool { return m.Bounds.contains(s.rows[i].at) })
	m.Shown = len(s.positions)
	s.addPins(&m)
	s.addDots(&m)
	m.Labels, m.Outlines = s.labels(m.Bounds), outlines(s.areas, m.Bounds)
	return m, nil
}

func (b Bounds) valid() bool {
	return b.South < b.North && b.West < b.East && catalog.Point{Lat: b.South, Lng: b.West}.Valid() && catalog.Point{Lat: b.North, Lng: b.East}.Valid()
}

func (b Bounds) contains(p catalog.Point) bool {
	return b.South <= p.Lat && p.Lat <= b.North && b.West <= p.Lng && p.Lng <= b.East
}

// nowhere is the bounds of no points.
var nowhere = Bounds{South: 90, West: 180, North: -90, East: -180}

func (b Bounds) with(p catalog.Point) Bounds {
	return Bounds{min(b.South, p.Lat), min(b.West, p.Lng), max(b.North, p.Lat), max(b.East, p.Lng)}
}

// apart reports whether two points are far enough from each other, in shares of the width and
// height, for what is drawn at them not to overlap.
func (b Bounds) apart(p, q catalog.Point, width, height float64) bool {
	return math.Abs(p.Lng-q.Lng) > width*(b.East-b.West) || math.Abs(p.Lat-q.Lat) > height*(b.North-b.South)
}

// frame returns bounds around the first pins and the bulk of the matches or, with a landmark,
// around it and the nearest of them. With no matches it frames the place that was searched.
func (s *search) frame(m *Map) Bounds {
	const nearest, samples = 30, 1000
	var points []catalog.Point
	if s.order() == ByDistance {
		for _, c := range s.top(nearest) {
			if len(points) == 0 || c.cost <= walkingKm {
				points = append(points, s.rows[c.listing].at)
			}
		}
	} else {
		for i := 0; i < len(s.positions); i += 1 + len(s.positions)/samples {
			points = append(points, s.rows[s.positions[i]].at)
		}
	}
	b := bulkOf(points)
	for _, pin := range m.Pins {
		b = b.with(pin.Listing.Location.Value)
	}
	if m.Near != nil {
		b = b.with(m.Near.Point)
	}
	for _, p := range slices.Concat(s.places, s.atlas.Cities) {
		if b == nowhere && p.Center.Known && (p.Kind < place.City || len(p.Listings()) > 0) {
			b = b.with(p.Center.Value)
		}
	}
	if b == nowhere {
		return Bounds{}
	}
	const margin, smallest = 0.08, 0.012 // about 1.3 km
	lat := max((b.North-b.South)*margin, (smallest-(b.North-b.South))/2)
	lng := max((b.East-b.West)*margin, (smallest-(b.East-b.West))/2)
	return Bounds{max(b.South-lat, -90), max(b.West-lng, -180), min(b.North+lat, 90), min(b.East+lng, 180)}
}

// bulkOf returns the bounds of some points, without those that lie far from most of the others.
func bulkOf(points []catalog.Point) Bounds {
	if len(points) == 0 {
		return nowhere
	}
	slices.SortFunc(points, func(p, q catalog.Point) int { return cmp.Compare(p.Lng, q.Lng) })
	middle := catalog.Point{Lng: points[len(points)/2].Lng}
	slices.SortFunc(points, func(p, q catalog.Point) int { return cmp.Compare(p.Lat, q.Lat) })
	middle.Lat = points[len(points)/2].Lat
	ruler := place.NewRuler(middle)
	slices.SortFunc(points, func(p, q catalog.Point) int { return cmp.Compare(ruler.Km(p), ruler.Km(q)) })
	reach, b := max(2*ruler.Km(points[len(points)*4/5]), walkingKm), nowhere
	for _, p := range points {
		if ruler.Km(p) <= reach {
			b = b.with(p)
		}
	}
	return b
}

// addPins adds the best matches that have room for a price tag, and takes all pins out of s.positions.
func (s *search) addPins(m *Map) {
	const considered, tagWidth, tagHeight = 600, 0.09, 0.055
	for _, c := range s.top(considered) {
		at := s.rows[c.listing].at
		if len(m.Pins) < maxPins && !slices.ContainsFunc(m.Pins, func(h Hit) bool { return !m.Bounds.apart(h.Listing.Location.Value, at, tagWidth, tagHeight) }) {
			m.Pins = append(m.Pins, s.hit(c, PageSize))
		}
	}
	s.spare.ClearAll()
	for _, h := range m.Pins {
		for _, c := range s.best {
			if &s.listings[c.listing] == h.Listing {
				s.spare.Set(uint(c.listing))
			}
		}
	}
	s.keep(func(i uint) bool { return !s.spare.Test(i) })
}

// addDots gathers the matches on a grid, each dot at the middle of those that it stands for.
func (s *search) addDots(m *Map) {
	var cells [dotGrid * dotGrid]Dot
	b := m.Bounds
	for _, i := range s.positions {
		at := s.rows[i].at
		row := min(int((at.Lat-b.South)/(b.North-b.South)*dotGrid), dotGrid-1)
		column := min(int((at.Lng-b.West)/(b.East-b.West)*dotGrid), dotGrid-1)
		cell := &cells[row*dotGrid+column]
		cell.Lat, cell.Lng, cell.Count = cell.Lat+at.Lat, cell.Lng+at.Lng, cell.Count+1
	}
	for _, cell := range cells {
		if n := float64(cell.Count); n > 0 {
			m.Dots = append(m.Dots, Dot{rounded(catalog.Point{Lat: cell.Lat / n, Lng: cell.Lng / n}), cell.Count})
		}
	}
}

// rounded keeps a point to about a metre, which is short in JSON.
func rounded(p catalog.Point) catalog.Point {
	return catalog.Point{Lat: math.Round(p.Lat*1e5) / 1e5, Lng: math.Round(p.Lng*1e5) / 1e5}
}

func labelOf(p *place.Place, lang words.Lang) Label {
	kind := "neighborhood"
	switch p.Kind {
	case place.Landmark:
		kind = "landmark"
	case place.Station:
		kind = "station"
	}
	return Label{rounded(p.Center.Value), p.Name(lang), kind}
}

// labels takes turns among areas, landmarks and, on a close map, stations, the most important of
// each first, and skips a name that would sit on another.
func (s *search) labels(b Bounds) (labels []Label) {
	const width, height, closeKm = 0.07, 0.035, 8
	var queues [3][]*place.Place
	isClose := (b.North-b.South)*place.KmPerDegree < closeKm
	for _, p := range slices.Concat(s.atlas.Districts, s.atlas.Places) {
		switch {
		case !p.Center.Known || !b.contains(p.Center.Value) || p == s.near:
		case p.Kind == place.Landmark:
			queues[1] = append(queues[1], p)
		case p.Kind == place.Station && isClose:
			queues[2] = append(queues[2], p)
		case p.Kind == place.Neighborhood && p.Approximate || p.IsDistrict:
			queues[0] = append(queues[0], p)
		}
	}
	for turn := range max(len(queues[0]), len(queues[1]), len(queues[2])) {
		for _, queue := range queues {
			if turn >= len(queue) || len(labels) == maxLabels {
				continue
			}
			if label := labelOf(queue[turn], s.lang); !slices.ContainsFunc(labels, func(l Label) bool { return !b.apart(l.Point, label.Point, width, height) }) {
				labels = append(labels, label)
			}
		}
	}
	return labels
}
