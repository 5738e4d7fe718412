package place

import (
	"math"

	"github.com/vidriera/storefront-mcp/catalog"
)

// Ruler measures from a place. It takes the Earth as flat around it, which is quick, and off by
// less than 1% within 150 km outside the polar circles.
type Ruler struct {
	from     catalog.Point
	kmPerLng float64
	several  *Place // set if it measures from more than one point
}

// NewRuler returns a ruler that starts at a point.
func NewRuler(from catalog.Point) Ruler {
	return Ruler{from: from, kmPerLng: catalog.KmPerDegree * catalog.LngScale(from.Lat)}
}

// Ruler measures from the place's centre. For [AllOf] it gives the distance to the farthest, so
// that no place is given up for another, and for [AnyOf] that to the nearest.
func (p *Place) Ruler() Ruler {
	r := NewRuler(p.Center.Value)
	if p.members != nil {
		r.several = p
	}
	return r
}

// Km returns the distance to a point in a straight line.
func (r Ruler) Km(to catalog.Point) float64 {
	if r.several == nil {
		return r.between(r.from, to)
	}
	nearest, farthest := math.Inf(1), 0.0
	for _, p := range r.several.members {
		km := r.between(p.Center.Value, to)
		nearest, farthest = min(nearest, km), max(farthest, km)
	}
	if r.several.isAny {
		return nearest
	}
	return farthest
}

func (r Ruler) between(from, to catalog.Point) float64 {
	north, east := (to.Lat-from.Lat)*catalog.KmPerDegree, (to.Lng-from.Lng)*r.kmPerLng
	return math.Sqrt(north*north + east*east)
}

// AllOf returns one place to be near that stands for being near all of some, which have centres.
func AllOf(places []*Place) *Place {
	if len(places) == 1 {
		return places[0]
	}
	all := &Place{Kind: Landmark, members: places}
	for _, p := range places {
		all.Center.Value.Lat += p.Center.Value.Lat / float64(len(places))
		all.Center.Value.Lng += p.Center.Value.Lng / float64(len(places))
	}
	all.Center.Known = true
	return all
}

// AnyOf is [AllOf] for being near any one of them.
func AnyOf(places []*Place) *Place {
	p := AllOf(places)
	if len(places) > 1 {
		p.isAny = true
	}
	return p
}

// Members returns the places that p stands for: itself, unless it is from [AllOf] or [AnyOf].
func (p *Place) Members() []*Place {
	if p.members == nil {
		return []*Place{p}
	}
	return p.members
}

// LeastKm is about the shortest distance that its ruler can give: 0, but for [AllOf].
func (p *Place) LeastKm() float64 {
	if p.isAny {
		return 0
	}
	return math.Ceil(p.Ruler().Km(p.Center.Value)*10) / 10
}
