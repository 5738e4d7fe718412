package source

import (
	"bytes"
	"cmp"
	"context"
	"math"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/paulmach/orb"
	"github.com/paulmach/orb/geo"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/area"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/fault"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/header"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/scan"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/table"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/value"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/vocab"
)

var placeSchema = header.Schema{Section: "place", Needed: []string{"name"}, Kinds: map[string]header.Kind{"aliases": header.List}, Bilingual: true}

// PlacesReport describes a places file.
type PlacesReport struct {
	File          string `json:"file"`
	Landmarks     int    `json:"landmarks"`
	Stations      int    `json:"stations"`
	Neighborhoods int    `json:"neighborhoods"`
	Parks         int    `json:"parks"`
	Lines         int    `json:"lines"`
	Nicknames     int    `json:"nicknames"` // rows that only give other names to a known place
	Skipped       int    `json:"skipped"`
}

func (r *PlacesReport) count(p *catalog.Place) {
	counts := map[catalog.PlaceKind]*int{
		catalog.Landmark: &r.Landmarks, catalog.Station: &r.Stations, catalog.Neighborhood: &r.Neighborhoods, catalog.Park: &r.Parks, catalog.TransitLine: &r.Lines,
	}
	if p.At.Known || p.Paths != nil {
		*counts[p.Kind]++
	} else {
		r.Nicknames++
	}
}

// placesPass is one reading of a places file. A GeoJSON feature is read as a row of its properties.
type placesPass struct {
	scan.Scanner
	listingReader
	problems  fault.Log
	usualKind catalog.PlaceKind // of a point whose row does not say
	room      int
	places    []catalog.Place
	rows      int
}

func (ld *loader) newPlacesPass() *placesPass {
	p := &placesPass{problems: fault.Log{File: "places"}, usualKind: catalog.Landmark, room: table.MaxPlaces - len(ld.places)}
	p.Columns = header.NewMatcher(placeSchema, nil, &ld.currency)
	p.Row = func(rec table.Record, l header.Layout) error { return p.add(rec, l, figureOf) }
	return p
}

// readPlaces adds the landmarks, stations, nicknames, lines and parks of a file.
func (ld *loader) readPlaces(ctx context.Context, f table.File) error {
	if ld.report.Places == nil {
		ld.places = nil // the files replace those of catalog JSON
	}
	p := ld.newPlacesPass()
	for _, word := range vocab.Words(filepath.Base(f.Path)) {
		if vocab.Meaning("placeKind", word) == string(catalog.Station) {
			p.usualKind = catalog.Station
		}
	}
	if err := p.read(ctx, f, ld.Encoding); err != nil {
		return err
	}
	summary := PlacesReport{File: filepath.Base(f.Path), Skipped: p.rows - len(p.places)}
	for i := range p.places {
		summary.count(&p.places[i])
	}
	if far := farFrom(ld.listings, p.places); far != nil {
		p.problems.Add("", fault.PlacesElsewhere, false, 0, cmp.Or(far.Name, summary.File))
	}
	ld.places, ld.report.Places = append(ld.places, p.places...), append(ld.report.Places, summary)
	ld.report.Problems = append(ld.report.Problems, p.problems.List()...)
	ld.report.noteSheets(&p.Scanner)
	switch {
	case p.rows == 0:
		return fault.Refuse("no-places")
	case len(p.places) == 0:
		return p.problems.NothingUsable(p.rows)
	}
	return nil
}

func (p *placesPass) read(ctx context.Context, f table.File, encoding string) error {
	name := strings.TrimSuffix(strings.ToLower(f.Path), ".gz")
	if strings.HasSuffix(name, "json") || f.StartsWith("{") {
		text, err := f.ReadSmall(ctx, table.MaxAreasBytes, table.ErrAreasTooBig)
		if err != nil {
			return err
		}
		if !bytes.HasPrefix(bytes.TrimSpace(text), []byte("[")) {
			return p.readGeoJSON(text)
		}
	}
	if err := p.Scan(ctx, f, encoding); err != nil {
		return err
	}
	isPosition := func(h string) bool {
		return slices.ContainsFunc(p.Columns.Fields(h), func(field string) bool {
			return slices.Contains([]string{"lat", "coordinates", "geometry", "aliases"}, field)
		})
	}
	if !slices.ContainsFunc(p.Columns.Headers, isPosition) {
		return &header.MissingError{Section: "place", Missing: []string{"lat, lng", "coordinates"}, Header: p.Columns.Headers}
	}
	return nil
}

func (p *placesPass) readGeoJSON(text []byte) error {
	features, err := area.Features(text)
	if err != nil {
		return err
	}
	var properties table.JSONReader
	for i, feature := range features {
		rec, names := table.Record{Number: i + 1}, []string(nil)
		for name, c := range properties.Members(string(feature.Properties)) {
			names, rec.Cells = append(names, name), append(rec.Cells, c)
		}
		l, err := p.Columns.Layout(names, nil)
		if err != nil {
			return err
		}
		err = p.add(rec, l, func(r *row) area.Figure {
			figure, f := feature.Figure()
			if f != nil {
				r.skip("", f, r.first("name").Text)
			}
			return figure
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// figureOf reads where a row of a table is: from its geometry, or else from its coordinates.
func figureOf(r *row) area.Figure {
	if c := r.first("geometry"); strings.HasPrefix(c.Text, "{") {
		if figure, f := area.ParseFigure(c.Text); f == nil {
			return figure
		}
	}
	var at catalog.Point
	if vocab.SaysNothing(r.first("lat").Text) {
		at = charged(r, "coordinates", value.Coordinates)
	} else {
		at = catalog.Point{Lat: required(r, "lat", value.Latitude), Lng: required(r, "lng", value.Longitude)}
	}
	return area.Figure{At: catalog.Fact[catalog.Point]{Value: at, Known: at != catalog.Point{}}} // exports write 0, 0 for no position
}

func (p *placesPass) add(rec table.Record, l header.Layout, where func(*row) area.Figure) error {
	p.rows++
	if p.rows > p.room {
		return table.ErrTooManyPlaces
	}
	r := &row{Record: rec, layout: l, problems: &p.problems}
	if rec.Fault != nil {
		r.skip("", rec.Fault, "")
		return nil
	}
	figure := where(r)
	place := catalog.Place{Name: strings.Clone(value.Line(r.first("name").Text)), Kind: p.kindOf(r, figure), At: figure.At}
	place.Aliases, _ = p.list(r, "aliases", value.SplitLabels, func(item string) string { return strings.Clone(value.Line(item)) })
	switch place.Kind {
	case catalog.TransitLine:
		place.Name, place.Paths = cmp.Or(strings.Clone(value.Line(r.first("line").Text)), place.Name), figure.Paths
		place.Color, _ = accent(r.first("color"), nil) // a line of no colour is still drawn
	case catalog.Park:
		place.Paths = figure.Paths
	case catalog.Neighborhood:
		place.RadiusKm = cmp.Or(optional(r, "radiusKm", radius).Value, radiusOf(figure))
	}
	switch {
	case place.Name == "" && place.Paths == nil:
		r.skip("name", fault.Missing, "")
	case !place.At.Known && place.Paths == nil && place.Aliases == nil:
		r.skip("", fault.NoPosition, place.Name)
	}
	if !r.skipped {
		p.places = append(p.places, place)
	}
	return nil
}

// kindOf takes a place's kind from its shape, its own word for it, its having a line, or the file's name.
func (p *placesPass) kindOf(r *row, figure area.Figure) catalog.PlaceKind {
	written := r.first("kind").Text
	stated := catalog.PlaceKind(vocab.Meaning("placeKind", written))
	switch {
	case figure.IsLine:
		return catalog.TransitLine
	case stated != "":
		return stated
	case figure.Paths != nil && written == "":
		return catalog.Park
	case !vocab.SaysNothing(r.first("line").Text), r.layout["name"] != nil && slices.Contains(vocab.Tag("placeKind", vocab.Words(r.column("name").Header)), string(catalog.Station)):
		return catalog.Station
	}
	return p.usualKind
}

func radius(c table.Cell) (float64, *fault.Kind) {
	const mostKm = 50
	km, err := strconv.ParseFloat(strings.Replace(strings.TrimSpace(strings.TrimSuffix(c.Text, "km")), ",", ".", 1), 64)
	if err != nil || !(km > 0 && km <= mostKm) {
		return 0, fault.NotRadius
	}
	return km, nil
}

// radiusOf returns the mean distance from the middle of an outline to its edge, to 100 m.
func radiusOf(f area.Figure) float64 {
	edge, metres := slices.Concat(f.Paths...), 0.0
	for _, p := range edge {
		metres += geo.Distance(orbPoint(f.At.Value), orbPoint(p)) / float64(len(edge))
	}
	return math.Ceil(metres/100) / 10
}

func orbPoint(p catalog.Point) orb.Point { return orb.Point{p.Lng, p.Lat} }

// farFrom returns a place that is far from all the listings, as one is whose latitude and longitude
// are swapped, or nil.
func farFrom(listings []catalog.Listing, places []catalog.Place) *catalog.Place {
	const farMetres = 200_000
	var located orb.MultiPoint
	for i := range listings {
		if at := listings[i].Location; at.Known {
			located = append(located, orbPoint(at.Value))
		}
	}
	region := geo.BoundPad(located.Bound(), farMetres)
	for i, p := range places {
		at := p.At
		if p.Paths != nil {
			at = catalog.Known(p.Paths[0][0])
		}
		if located != nil && at.Known && !region.Contains(orbPoint(at.Value)) {
			return &places[i]
		}
	}
	return nil
}
