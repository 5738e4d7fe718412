// Package area reads neighbourhood outlines, and finds the one that each listing lies in.
package area

import (
	"bytes"
	"context"
	"errors"
	"math"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/paulmach/orb"
	"github.com/paulmach/orb/planar"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/fault"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/table"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/value"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/vocab"
)

// Feature is a feature collection or a feature.
type Feature struct {
	Type       string         `json:"type"`
	Features   []Feature      `json:"features"`
	Properties jsontext.Value `json:"properties"`
	Geometry   struct {
		Type        string         `json:"type"`
		Coordinates jsontext.Value `json:"coordinates"`
	} `json:"geometry"`
}

// Area is a neighbourhood's shape.
type Area struct {
	name, borough string
	shape         orb.MultiPolygon
	bound         orb.Bound
	size          float64
}

// Outlines returns the areas as a catalog holds them.
func Outlines(areas []Area) []catalog.Area {
	all := make([]catalog.Area, len(areas))
	for i, a := range areas {
		all[i].Name = a.name
		for _, polygon := range a.shape {
			all[i].Rings = append(all[i].Rings, points(polygon[0]))
		}
	}
	return all
}

func points(ring orb.Ring) []catalog.Point {
	all := make([]catalog.Point, len(ring))
	for i, p := range ring {
		all[i] = catalog.Point{Lat: p.Lat(), Lng: p.Lon()}
	}
	return all
}

var globe = orb.Bound{Min: orb.Point{-180, -90}, Max: orb.Point{180, 90}}

func onGlobe(b orb.Bound) bool { return globe.Contains(b.Min) && globe.Contains(b.Max) }

// Features returns those of a GeoJSON file.
func Features(text []byte) ([]Feature, error) {
	var file Feature
	err := json.Unmarshal(text, &file, json.WithUnmarshalers(limitFeatures()))
	if syntax, ok := errors.AsType[*jsontext.SyntacticError](err); ok {
		return nil, table.NotJSON(syntax, 1+bytes.Count(text[:syntax.ByteOffset], []byte("\n")))
	}
	if errors.Is(err, errTooManyAreas) {
		return nil, errTooManyAreas
	}
	if file.Type == "Feature" {
		file.Features = []Feature{file}
	}
	if err != nil || len(file.Features) == 0 {
		return nil, fault.Refuse("not-geojson")
	}
	return file.Features, nil
}

// Parse returns the named polygons of a GeoJSON file.
func Parse(ctx context.Context, text []byte, p *fault.Log) ([]Area, error) {
	features, err := Features(text)
	if err != nil {
		return nil, err
	}
	var areas []Area
	byBound := map[orb.Bound]int{}
	for i, feature := range features {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		a := Area{shape: feature.shape()}
		a.name, a.borough = feature.names()
		a.bound, a.size = a.shape.Bound(), math.Abs(planar.Area(a.shape))
		switch twin, seen := byBound[a.bound]; {
		case a.shape == nil:
			p.Add("", fault.NotOutline, true, i+1, a.name)
		case !onGlobe(a.bound):
			return nil, fault.Refuse("not-degrees", "number", i+1)
		case a.name == "":
			p.Add("", fault.UnnamedArea, true, i+1, "")
		case !seen || !a.shape.Equal(areas[twin].shape):
			byBound[a.bound], areas = len(areas), append(areas, a)
		case sameName(a.name, areas[twin].name) && len(a.name) > len(areas[twin].name):
			areas[twin].name = a.name // the same shape again, now with its accents
		}
	}
	if len(areas) == 0 {
		return nil, p.NothingUsable(len(features))
	}
	return areas, nil
}

var errTooManyAreas = fault.Refuse("too-many-areas")

// limitFeatures stops a file of millions of empty features from filling the memory.
func limitFeatures() *json.Unmarshalers {
	n := 0
	return json.UnmarshalFromFunc(func(*jsontext.Decoder, *Feature) error {
		n++
		if n > 1+table.MaxAreas {
			return errTooManyAreas
		}
		return errors.ErrUnsupported // go on as usual
	})
}

// Position is a GeoJSON position, which may add an altitude.
type Position []float64

// shape returns the feature's polygons, or nil if it has none.
func (g *Feature) shape() orb.MultiPolygon {
	coordinates := g.Geometry.Coordinates
	if g.Geometry.Type == "Polygon" {
		coordinates = slices.Concat([]byte("["), coordinates, []byte("]"))
	} else if g.Geometry.Type != "MultiPolygon" {
		return nil
	}
	var polygons [][][]Position
	if json.Unmarshal(coordinates, &polygons) != nil {
		return nil
	}
	var shape orb.MultiPolygon
	for _, rings := range polygons {
		var polygon orb.Polygon
		for _, positions := range rings {
			ring, ok := toRing(positions)
			if !ok {
				break
			}
			polygon = append(polygon, ring)
		}
		if len(polygon) > 0 {
			shape = append(shape, polygon)
		}
	}
	return shape
}

func toRing(positions []Position) (orb.Ring, bool) {
	ring := make(orb.Ring, len(positions))
	for i, p := range positions {
		if len(p) < 2 {
			return nil, false
		}
		ring[i] = orb.Point{p[0], p[1]}
	}
	return ring, len(ring) >= 3
}

// names returns the feature's own name and that of its borough.
func (g *Feature) names() (own, borough string) {
	best, found := map[string]int{}, map[string]string{}
	var j table.JSONReader
	for key, v := range j.Members(string(g.Properties)) {
		n, ok := vocab.Section("area")[vocab.Key(key)]
		if text := value.Line(v.Text); ok && v.Kind != table.JSONCell && !vocab.SaysNothing(text) && (found[n.Meaning] == "" || n.Rank < best[n.Meaning]) {
			best[n.Meaning], found[n.Meaning] = n.Rank, strings.Clone(text)
		}
	}
	if found["name"] == "" {
		return found["borough"], ""
	}
	return found["name"], found["borough"]
}

// Outline is an area as catalog JSON holds it.
type Outline struct {
	Name  string       `json:"name"`
	Rings [][]Position `json:"rings"`
}

// ParseOutlines reads the areas of catalog JSON.
func ParseOutlines(v []byte) ([]catalog.Area, error) {
	errOutlines := fault.Refuse("not-outlines")
	var areas []catalog.Area
	var list table.JSONReader
	for item := range list.Items(string(v)) {
		var o Outline
		if json.Unmarshal([]byte(item.Text), &o) != nil || value.Line(o.Name) == "" {
			return nil, errOutlines
		}
		a := catalog.Area{Name: value.Line(o.Name)}
		for _, positions := range o.Rings {
			ring, ok := toRing(positions)
			if !ok || !onGlobe(ring.Bound()) {
				return nil, errOutlines
			}
			a.Rings = append(a.Rings, points(ring))
		}
		areas = append(areas, a)
		if len(areas) > table.MaxAreas {
			return nil, errTooManyAreas
		}
	}
	if !list.Valid {
		return nil, errOutlines
	}
	return areas, nil
}
