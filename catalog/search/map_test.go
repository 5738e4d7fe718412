package search_test

import (
	"math"
	"slices"
	"strconv"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/search"
	"github.com/vidriera/storefront-mcp/catalog/words"
)

func checkMap(t *testing.T, ix *search.Index, req search.Request, within search.Bounds) search.Map {
	t.Helper()
	m, err := ix.Map(req, now, search.Viewport{Bounds: within})
	if err != nil {
		t.Fatal(err)
	}
	r, drawn, points := mustSearch(t, ix, req), len(m.Pins), 0
	for _, dot := range m.Dots {
		drawn += dot.Count
	}
	for _, area := range m.Outlines {
		points += len(slices.Concat(area.Paths...))
	}
	if m.Matches != r.Matches || drawn != m.Shown || m.Shown > m.Matches || len(m.Pins) > 40 || len(m.Dots) > 600 || len(m.Labels) > 60 || points > 4000 {
		t.Errorf("%+v: %d of %d matches (want %d) drawn as %d: %d pins, %d dots, %d labels, %d points of outline",
			req, m.Shown, m.Matches, r.Matches, drawn, len(m.Pins), len(m.Dots), len(m.Labels), points)
	}
	if within == (search.Bounds{}) {
		if diff := cmp.Diff(ids(r.Hits), ids(onPage(m))); diff != "" {
			t.Errorf("%+v: the first pins are not the cards:\n%s", req, diff)
		}
	}
	for _, pin := range m.Pins {
		if at, b := pin.At, m.Bounds; at.Lat < b.South || at.Lat > b.North || at.Lng < b.West || at.Lng > b.East {
			t.Errorf("%+v: %s is outside %+v", req, pin.Listing.ID, b)
		}
	}
	return m
}

func onPage(m search.Map) (hits []search.Hit) {
	for _, pin := range m.Pins {
		if pin.OnPage {
			hits = append(hits, pin.Hit)
		}
	}
	return hits
}

func TestMap(t *testing.T) {
	for _, req := range varied {
		checkMap(t, sampleIndex(), req, search.Bounds{})
	}
	m := checkMap(t, sampleIndex(), search.Request{Near: "Zócalo"}, search.Bounds{})
	if len(m.Near) != 1 || m.Near[0].Name != "Zócalo" || m.Bounds.North-m.Bounds.South > 0.05 {
		t.Errorf("near the Zócalo the map is %+v around %+v", m.Bounds, m.Near)
	}
	roma := checkMap(t, sampleIndex(), search.Request{}, search.Bounds{South: 19.40, West: -99.18, North: 19.43, East: -99.15})
	for _, kind := range []string{"neighborhood", "landmark", "station"} {
		if !slices.ContainsFunc(roma.Labels, func(l search.Label) bool { return l.Kind == kind }) {
			t.Errorf("no %s among %+v", kind, roma.Labels)
		}
	}
	if _, err := sampleIndex().Map(search.Request{}, now, search.Viewport{Bounds: search.Bounds{South: 20, North: 19, West: -99, East: -98}}); err == nil {
		t.Error("bounds that are upside down were accepted")
	}
}

func TestMapIgnoresAStrayCoordinate(t *testing.T) {
	var listings []catalog.Listing
	for i, id := range []string{"uno", "dos", "tres", "cuatro", "cinco", "seis", "stray"} {
		l := rated(id, 5-float64(i)/10, 50)
		l.Location = catalog.Known(catalog.Point{Lat: 20.2 + float64(i)/1000, Lng: -87.46})
		listings = append(listings, l)
	}
	listings[6].Location.Value.Lng = 87.46
	if m := checkMap(t, search.NewIndex(newCatalog(listings...)), search.Request{}, search.Bounds{}); m.Shown != 6 {
		t.Errorf("%d shown in %+v, want 6", m.Shown, m.Bounds)
	}
	if m, err := search.NewIndex(tulum()).Map(search.Request{}, now, search.Viewport{}); err != nil || m.Shown != 0 || m.Matches != 12 {
		t.Errorf("with no coordinates: %+v, %v", m, err)
	}
}

func TestMapOfRealListings(t *testing.T) {
	ix := search.NewIndex(loadReal(t, cdmxFile, "MXN", coloniasFile))
	for _, req := range varied {
		if m := checkMap(t, ix, req, search.Bounds{}); len(m.Outlines) == 0 || len(m.Labels) == 0 {
			t.Errorf("%+v: %d outlines and %d labels", req, len(m.Outlines), len(m.Labels))
		}
	}
}

// However the matches are ordered, and however many crowd the best spot, each part of the map has a price.
func TestPinsCoverTheMap(t *testing.T) {
	var listings []catalog.Listing
	for i := range 1000 {
		l := rated(strconv.Itoa(i), 4.8, 20)
		l.Location = point(10, 20)
		if i >= 900 { // a crowd in the middle, all of it nearer than the corners
			l.Location = point(10+float64(i%8-4)*0.012, 20+float64(i/8%8-4)*0.012)
		}
		if i < 4 {
			l.Location = point(10+[]float64{-0.09, 0.09}[i%2], 20+[]float64{-0.09, 0.09}[i/2])
		}
		listings = append(listings, l)
	}
	req := search.Request{Near: "10,20", Offset: 3}
	ix := search.NewIndex(newCatalog(listings...))
	m := checkMap(t, ix, req, search.Bounds{South: 9.9, West: 19.9, North: 10.1, East: 20.1})
	for _, id := range []string{"0", "1", "2", "3"} {
		if !slices.ContainsFunc(m.Pins[:12], func(p search.Pin) bool { return p.Listing.ID == id }) {
			t.Errorf("%s is not among the first pins", id)
		}
	}
	if diff := cmp.Diff(ids(mustSearch(t, ix, req).Hits), ids(onPage(m))); diff != "" {
		t.Errorf("the second page (-want +got):\n%s", diff)
	}
}

func TestAFrameFillsItsScreen(t *testing.T) {
	for _, aspect := range []float64{0.5, 2} {
		m, err := sampleIndex().Map(search.Request{Location: "Condesa"}, now, search.Viewport{Aspect: aspect})
		b := m.Bounds
		if got := (b.East - b.West) * math.Cos(b.North*math.Pi/180) / (b.North - b.South); err != nil || math.Abs(got-aspect) > 0.01 {
			t.Errorf("the frame's aspect is %v, want %v: %v", got, aspect, err)
		}
	}
}

func TestLinesAndParks(t *testing.T) {
	square := []catalog.Point{{Lat: 19.41, Lng: -99.17}, {Lat: 19.41, Lng: -99.168}, {Lat: 19.413, Lng: -99.168}, {Lat: 19.413, Lng: -99.17}, {Lat: 19.41, Lng: -99.17}}
	fromTacubaya := []catalog.Point{{Lat: 19.402, Lng: -99.187}, {Lat: 19.415, Lng: -99.165}}
	l := rated("a", 5, 1)
	l.Location = point(19.412, -99.169)
	c := newCatalog(l).WithPlaces([]catalog.Place{
		{Kind: catalog.Park, Name: "Jardín", At: point(19.4115, -99.169), Paths: [][]catalog.Point{square}},
		{Kind: catalog.TransitLine, Name: "9", Paths: [][]catalog.Point{fromTacubaya}},
		{Kind: catalog.TransitLine, Name: "1", Paths: [][]catalog.Point{square[:3]}}, // not the Metro's
	})
	m := search.NewIndex(c).Surroundings(&c.Listings[0], words.Spanish)
	var got []string
	for _, shape := range slices.Concat(m.Parks, m.Lines) {
		got = append(got, shape.Name+shape.Color)
	}
	slices.Sort(got)
	if diff := cmp.Diff([]string{"1", "1#f04e98", "3#af9800", "7#e87722", "9#7a4a3a", "Jardín"}, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}
