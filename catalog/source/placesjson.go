package source

import (
	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/area"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/fault"
)

// placeJSON is an item of the places of catalog JSON: a GeoJSON feature.
type placeJSON struct {
	Type       string `json:"type"`
	Properties struct {
		Name     string            `json:"name,omitzero"`
		Aliases  []string          `json:"aliases,omitempty"`
		Kind     catalog.PlaceKind `json:"kind"`
		RadiusKm float64           `json:"radiusKm,omitzero"`
		Color    string            `json:"color,omitzero"`
	} `json:"properties"`
	Geometry *geometryJSON `json:"geometry"`
}

type geometryJSON struct {
	Type        string `json:"type"`
	Coordinates any    `json:"coordinates"`
}

func exportPlace(p catalog.Place) placeJSON {
	out := placeJSON{Type: "Feature"}
	facts := &out.Properties
	facts.Name, facts.Aliases, facts.Kind, facts.RadiusKm, facts.Color = p.Name, p.Aliases, p.Kind, p.RadiusKm, p.Color
	paths := exportArea(catalog.Area{Rings: p.Paths}).Rings
	switch {
	case p.Kind == catalog.TransitLine:
		out.Geometry = &geometryJSON{"MultiLineString", paths}
	case len(paths) > 0:
		polygons := make([][][]area.Position, len(paths))
		for i := range paths {
			polygons[i] = paths[i : i+1]
		}
		out.Geometry = &geometryJSON{"MultiPolygon", polygons}
	case p.At.Known:
		out.Geometry = &geometryJSON{"Point", area.Position{p.At.Value.Lng, p.At.Value.Lat}}
	}
	return out
}

// readPlacesSection reads the places of catalog JSON.
func (ld *loader) readPlacesSection(features []byte) error {
	ld.places = nil // the file may be read twice
	if string(features) == "[]" {
		return nil
	}
	p := ld.newPlacesPass()
	if err := p.readGeoJSON([]byte(`{"features":` + string(features) + "}")); err != nil {
		return fault.At("places", err)
	}
	if problems := p.problems.List(); len(problems) > 0 {
		return fault.At("places", fault.Refuse("bad-place", "problem", problems[0]))
	}
	ld.places = p.places
	return nil
}
