package search

import (
	"cmp"
	"math"
	"slices"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/search/internal/place"
)

// Bounds is a rectangle in degrees.
type Bounds struct{ South, West, North, East float64 }

func (b Bounds) valid() bool {
	return b.South < b.North && b.West < b.East && catalog.Point{Lat: b.South, Lng: b.West}.Valid() && catalog.Point{Lat: b.North, Lng: b.East}.Valid()
}

func (b Bounds) contains(p catalog.Point) bool {
	return b.South <= p.Lat && p.Lat <= b.North && b.West <= p.Lng && p.Lng <= b.East
}

// cell returns which square of a grid of n by n holds a point that is inside.
func (b Bounds) cell(p catalog.Point, n int) int {
	row := min(int((p.Lat-b.South)/(b.North-b.South)*float64(n)), n-1)
	column := min(int((p.Lng-b.West)/(b.East-b.West)*float64(n)), n-1)
	return row*n + column
}

// grown returns the bounds with a share of their size added on each side.
func (b Bounds) grown(share float64) Bounds {
	lat, lng := (b.North-b.South)*share, (b.East-b.West)*share
	return Bounds{b.South - lat, b.West - lng, b.North + lat, b.East + lng}
}

// widened returns the bounds with some degrees added on each side, as far as the world goes.
func (b Bounds) widened(lat, lng float64) Bounds {
	return Bounds{max(b.South-lat, -90), max(b.West-lng, -180), min(b.North+lat, 90), min(b.East+lng, 180)}
}

// filling widens a frame to the shape of a screen, with room for price tags at its edges.
func (b Bounds) filling(aspect float64) Bounds {
	const tagRoom, mostAspect = 0.09, 8
	if b == (Bounds{}) || aspect <= 0 {
		return b
	}
	b = b.grown(tagRoom)
	height, width := b.North-b.South, b.East-b.West
	degrees := max(1.0/mostAspect, min(aspect, mostAspect)) / catalog.LngScale((b.North+b.South)/2)
	lat, lng := max(width/degrees-height, 0)/2, max(height*degrees-width, 0)/2
	return b.widened(lat, lng)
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
		ruler := s.near.Ruler()
		for _, c := range s.top(nearest) {
			if len(points) == 0 || ruler.Km(s.rows[c.listing].at) <= s.near.LeastKm()+walkingKm {
				points = append(points, s.rows[c.listing].at)
			}
		}
	} else {
		every, n := 1+s.count()/samples, 0
		for i := range s.matches.EachSet() {
			if n%every == 0 {
				points = append(points, s.rows[i].at)
			}
			n++
		}
	}
	if len(points) == 0 && (m.Matches > 0 || s.located.None()) {
		return Bounds{}
	}
	b := bulkOf(points)
	for _, pin := range m.Pins {
		b = b.with(pin.At)
	}
	for _, near := range m.Near {
		b = b.with(near.Point)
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
	return b.widened(lat, lng)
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
