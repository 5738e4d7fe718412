package result

import (
	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/search"
)

// Map is the result of get_search_map.
type Map struct {
	Bounds   Bounds       `json:"bounds"`
	Matches  int          `json:"matches"`
	Shown    int          `json:"shown"`
	Currency string       `json:"currency"`
	Pins     []Pin        `json:"pins"`
	Dots     [][3]float64 `json:"dots" jsonschema:"lng, lat, count"`
	Labels   []Label      `json:"labels"`
	Near     *Label       `json:"near,omitempty"`
	AlsoNear []Label      `json:"alsoNear,omitempty"`
	Outlines []Outline    `json:"outlines"`
	Parks    []Outline    `json:"parks,omitempty"`
	Lines    []MapLine    `json:"lines,omitempty"`
	Spot     *Spot        `json:"spot,omitempty"`
	Tiles    *Tiles       `json:"tiles,omitempty"`
}

// Bounds are the edges of a map, in degrees.
type Bounds struct {
	South float64 `json:"south"`
	West  float64 `json:"west"`
	North float64 `json:"north"`
	East  float64 `json:"east"`
}

// Pin is a match that the map shows with its price.
type Pin struct {
	Lat     float64 `json:"lat"`
	Lng     float64 `json:"lng"`
	Listing Card    `json:"listing"`
	OnPage  bool    `json:"onPage,omitempty"`
}

// LabelKind is what a label names.
type LabelKind string

// Label is a named point.
type Label struct {
	Name string    `json:"name"`
	Kind LabelKind `json:"kind"`
	Lat  float64   `json:"lat"`
	Lng  float64   `json:"lng"`
}

// Outline is the boundary of a neighbourhood or a park.
type Outline struct {
	Name  string         `json:"name"`
	Rings [][][2]float64 `json:"rings" jsonschema:"rings of lng, lat"`
}

// MapLine is a line of public transport.
type MapLine struct {
	Name  string         `json:"name"`
	Color string         `json:"color,omitempty"`
	Paths [][][2]float64 `json:"paths" jsonschema:"paths of lng, lat"`
}

// Spot is a circle that a listing is somewhere in. Its radius is 0 if locations are exact.
type Spot struct {
	Lat float64 `json:"lat"`
	Lng float64 `json:"lng"`
	Km  float64 `json:"km"`
}

// Tiles is where the images under a map come from.
type Tiles struct {
	URL    string `json:"url" jsonschema:"with {z}, {x} and {y}"`
	Credit string `json:"credit"`
}

// NewMap returns a map.
func NewMap(meta *catalog.Meta, m search.Map) Map {
	out := Map{
		Bounds: Bounds(m.Bounds), Matches: m.Matches, Shown: m.Shown, Currency: meta.Currency.Code,
		Pins: make([]Pin, len(m.Pins)), Dots: make([][3]float64, len(m.Dots)),
		Labels: labelsOf(m.Labels), Outlines: outlinesOf(m.Outlines), Parks: outlinesOf(m.Parks),
	}
	for i, pin := range m.Pins {
		out.Pins[i] = Pin{pin.At.Lat, pin.At.Lng, cardOf(meta, pin.Hit), pin.OnPage}
	}
	for i, dot := range m.Dots {
		out.Dots[i] = [3]float64{dot.Lng, dot.Lat, float64(dot.Count)}
	}
	if near := labelsOf(m.Near); len(near) > 0 {
		out.Near, out.AlsoNear = &near[0], near[1:]
	}
	for _, line := range m.Lines {
		out.Lines = append(out.Lines, MapLine{line.Name, line.Color, positionsOf(line.Paths)})
	}
	if meta.MapTiles.URL != "" {
		out.Tiles = new(Tiles(meta.MapTiles))
	}
	return out
}

// NewListingMap returns the map around one listing.
func NewListingMap(meta *catalog.Meta, l *catalog.Listing, around search.Map) Map {
	out := NewMap(meta, around)
	if l.Location.Known {
		out.Spot = &Spot{Lat: l.Location.Value.Lat, Lng: l.Location.Value.Lng}
		if !meta.ExactLocations {
			out.Spot.Km = catalog.CellKm
		}
	}
	return out
}

func labelsOf(labels []search.Label) []Label {
	out := make([]Label, len(labels))
	for i, l := range labels {
		out[i] = Label{catalog.Clip(l.Name, 80), LabelKind(l.Kind), l.Lat, l.Lng}
	}
	return out
}

func outlinesOf(shapes []search.Shape) []Outline {
	out := make([]Outline, len(shapes))
	for i, shape := range shapes {
		out[i] = Outline{shape.Name, positionsOf(shape.Paths)}
	}
	return out
}

func positionsOf(paths [][]catalog.Point) [][][2]float64 {
	out := make([][][2]float64, len(paths))
	for i, path := range paths {
		out[i] = make([][2]float64, len(path))
		for j, p := range path {
			out[i][j] = [2]float64{p.Lng, p.Lat}
		}
	}
	return out
}

func (m Map) write(t *text) {
	t.line(t.Count("map.forView", m.Shown))
}
