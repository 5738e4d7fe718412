package search

import (
	"cmp"
	"slices"

	"github.com/paulmach/orb"
	orbclip "github.com/paulmach/orb/clip"
	"github.com/paulmach/orb/simplify"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/search/internal/place"
	"github.com/vidriera/storefront-mcp/catalog/words"
)

// Backdrop is what a map draws of the city, whatever is searched.
type Backdrop struct {
	Labels                 []Label
	Outlines, Parks, Lines []Shape
}

// Label names a point.
type Label struct {
	catalog.Point
	Name string
	Kind string // "landmark", "station" or "neighborhood"
}

// Shape is the rings of an area or the stretches of a line, simplified to what a map can show.
type Shape struct {
	Name  string
	Color string // of a line; may be empty
	Paths [][]catalog.Point
}

const (
	maxLabels        = 60
	maxOutlinePoints = 4000
	maxShapePoints   = 1500 // of parks, and of lines
)

func (ix *Index) backdrop(b Bounds, lang words.Lang) Backdrop {
	var outlines, parks, lines []Shape
	for _, a := range ix.areas {
		outlines = append(outlines, Shape{Name: a.Name, Paths: a.Rings})
	}
	for _, p := range ix.atlas.Shapes {
		if shape := (Shape{p.Name, p.Color, p.Paths}); p.Kind == catalog.TransitLine {
			lines = append(lines, shape)
		} else {
			parks = append(parks, shape)
		}
	}
	// A map that is dragged shows what lies around before it has asked again.
	seen := b.grown(0.4)
	return Backdrop{
		Labels:   ix.labels(b, lang),
		Outlines: drawn(outlines, seen, maxOutlinePoints, ringsOf),
		Parks:    drawn(parks, seen, maxShapePoints, ringsOf),
		Lines:    drawn(lines, seen, maxShapePoints, stretchesOf),
	}
}

// drawn returns the shapes in view, cut to it and simplified. If they have too many points even so,
// those farthest from the middle are left out.
func drawn(shapes []Shape, view Bounds, mostPoints int, cut func(orb.LineString, orb.Bound) orb.MultiLineString) (kept []Shape) {
	const pixels = 900
	window := orb.Bound{Min: orb.Point{view.West, view.South}, Max: orb.Point{view.East, view.North}}
	simplifier := simplify.DouglasPeucker(max(view.North-view.South, view.East-view.West) / pixels)
	for _, shape := range inView(shapes, view) {
		simple, size := Shape{Name: clipName(shape.Name), Color: shape.Color}, 0
		for _, path := range shape.Paths {
			line := make(orb.LineString, len(path))
			for i, p := range path {
				line[i] = orb.Point{p.Lng, p.Lat}
			}
			for _, part := range cut(simplifier.LineString(line), window) {
				points := make([]catalog.Point, len(part))
				for i, p := range part {
					points[i] = catalog.Point{Lat: p.Lat(), Lng: p.Lon()}.Rounded()
				}
				simple.Paths, size = append(simple.Paths, points), size+len(points)
			}
		}
		if size > 0 && size <= mostPoints {
			kept, mostPoints = append(kept, simple), mostPoints-size
		}
	}
	return kept
}

func ringsOf(outline orb.LineString, window orb.Bound) orb.MultiLineString {
	if ring := orbclip.Ring(window, orb.Ring(outline)); len(ring) > 3 {
		return orb.MultiLineString{orb.LineString(ring)}
	}
	return nil
}

func stretchesOf(line orb.LineString, window orb.Bound) orb.MultiLineString {
	return orbclip.LineString(window, line)
}

// inView returns the shapes whose bounds touch a view, from its middle outwards.
func inView(shapes []Shape, view Bounds) (found []*Shape) {
	offCenter := map[*Shape]float64{}
	for i := range shapes {
		b := nowhere
		for _, path := range shapes[i].Paths {
			for _, p := range path {
				b = b.with(p)
			}
		}
		if b.South <= view.North && b.North >= view.South && b.West <= view.East && b.East >= view.West {
			lat, lng := b.South+b.North-view.South-view.North, b.West+b.East-view.West-view.East
			found, offCenter[&shapes[i]] = append(found, &shapes[i]), lat*lat+lng*lng
		}
	}
	slices.SortStableFunc(found, func(a, b *Shape) int { return cmp.Compare(offCenter[a], offCenter[b]) })
	return found
}

func labelOf(p *place.Place, lang words.Lang) Label {
	kind := "neighborhood"
	switch p.Kind {
	case place.Landmark:
		kind = "landmark"
	case place.Station:
		kind = "station"
	}
	return Label{p.Center.Value.Rounded(), p.Name(lang), kind}
}

// labels takes turns among areas, landmarks and, on a close map, stations, the most important of
// each first, and skips a name that would sit on another.
func (ix *Index) labels(b Bounds, lang words.Lang) (labels []Label) {
	const width, height, closeKm = 0.07, 0.035, 8
	var queues [3][]*place.Place
	isClose := (b.North-b.South)*catalog.KmPerDegree < closeKm
	for _, p := range slices.Concat(ix.atlas.Districts, ix.atlas.Places) {
		switch {
		case !p.Center.Known || !b.contains(p.Center.Value):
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
			if label := labelOf(queue[turn], lang); !slices.ContainsFunc(labels, func(l Label) bool { return !b.apart(l.Point, label.Point, width, height) }) {
				labels = append(labels, label)
			}
		}
	}
	return labels
}
