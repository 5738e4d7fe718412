package area

import (
	"github.com/go-json-experiment/json"
	"github.com/paulmach/orb"
	"github.com/paulmach/orb/planar"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/fault"
)

// Figure is what a GeoJSON geometry marks: a point, a line or an outline.
type Figure struct {
	At     catalog.Fact[catalog.Point] // of a point, or the middle of an outline
	Paths  [][]catalog.Point           // the stretches of a line, or the outer rings of an outline
	IsLine bool
}

// ParseFigure reads the JSON of a geometry.
func ParseFigure(text string) (Figure, *fault.Kind) {
	var g Feature
	if json.Unmarshal([]byte(text), &g.Geometry) != nil {
		return Figure{}, fault.NotFigure
	}
	return g.Figure()
}

// Figure reads the feature's geometry. It is zero if there is none.
func (g *Feature) Figure() (Figure, *fault.Kind) {
	var f Figure
	switch kind := g.Geometry.Type; kind {
	case "":
		return f, nil
	case "Polygon", "MultiPolygon":
		var outer orb.MultiPolygon
		for _, polygon := range g.shape() {
			outer, f.Paths = append(outer, polygon[:1]), append(f.Paths, points(polygon[0]))
		}
		middle, _ := planar.CentroidArea(outer)
		f.At = catalog.Known(catalog.Point{Lat: middle.Lat(), Lng: middle.Lon()}.Rounded())
	case "Point", "MultiPoint", "LineString", "MultiLineString":
		f.Paths, f.IsLine = g.paths(), kind == "LineString" || kind == "MultiLineString"
	}
	if len(f.Paths) == 0 {
		return Figure{}, fault.NotFigure
	}
	for _, path := range f.Paths {
		for _, p := range path {
			if !p.Valid() {
				return Figure{}, fault.NotDegrees
			}
		}
	}
	if !f.IsLine && !f.At.Known {
		return Figure{At: catalog.Known(f.Paths[0][0])}, nil
	}
	return f, nil
}

// paths reads the coordinates of points or lines as those of a MultiLineString.
func (g *Feature) paths() (paths [][]catalog.Point) {
	text := string(g.Geometry.Coordinates)
	for range map[string]int{"Point": 2, "MultiPoint": 1, "LineString": 1}[g.Geometry.Type] {
		text = "[" + text + "]"
	}
	var lines [][]Position
	if json.Unmarshal([]byte(text), &lines) != nil {
		return nil
	}
	for _, positions := range lines {
		if line, _ := toRing(positions); len(line) > 0 {
			paths = append(paths, points(line))
		}
	}
	return paths
}
