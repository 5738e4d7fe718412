package result

import (
	"math"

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
	Outlines []Outline    `json:"outlines"`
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

// Outline is a neighbourhood's boundary.
type Outline struct {
	Name  string         `json:"name"`
	Rings [][][2]float64 `json:"rings" jsonschema:"rings of lng, lat"`
}

// NewMap returns a map, with its positions rounded to about a metre.
func NewMap(meta *catalog.Meta, m search.Map) Map {
	out := Map{
		Bounds: Bounds(m.Bounds), Matches: m.Matches, Shown: m.Shown, Currency: meta.Currency.Code,
		Pins:     make([]Pin, len(m.Pins)),
		Dots:     make([][3]float64, len(m.Dots)),
		Labels:   make([]Label, len(m.Labels)),
		Outlines: make([]Outline, len(m.Outlines)),
	}
	for i, hit := range m.Pins {
		at := hit.Listing.Location.Value
		out.Pins[i] = Pin{degrees(at.Lat), degrees(at.Lng), cardOf(meta, hit)}
	}
	for i, dot := range m.Dots {
		out.Dots[i] = [3]float64{degrees(dot.Lng), degrees(dot.Lat), float64(dot.Count)}
	}
	for i, label := range m.Labels {
		out.Labels[i] = labelOf(label)
	}
	if m.Near != nil {
		out.Near = new(labelOf(*m.Near))
	}
	for i, area := range m.Outlines {
		out.Outlines[i] = outlineOf(area)
	}
	return out
}

func labelOf(l search.Label) Label {
	return Label{catalog.Clip(l.Name, 80), LabelKind(l.Kind), degrees(l.Lat), degrees(l.Lng)}
}

func outlineOf(area catalog.Area) Outline {
	rings := make([][][2]float64, len(area.Rings))
	for i, ring := range area.Rings {
		rings[i] = make([][2]float64, len(ring))
		for j, p := range ring {
			rings[i][j] = [2]float64{degrees(p.Lng), degrees(p.Lat)}
		}
	}
	return Outline{catalog.Clip(area.Name, 80), rings}
}

func degrees(d float64) float64 { return math.Round(d*1e5) / 1e5 }

func (m Map) write(t *text) {
	t.line(t.Count("map.forView", m.Shown))
}
