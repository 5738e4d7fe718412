package catalog

import (
	"math"
	"strconv"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func located(meta Meta, id string, at Point) (*Meta, *Listing) {
	c := New(meta, []Listing{{ID: id, Location: Known(at)}}, nil)
	return &c.Meta, &c.Listings[0]
}

func kmBetween(p, q Point) float64 {
	return math.Hypot(p.Lat-q.Lat, (p.Lng-q.Lng)*math.Cos(p.Lat*math.Pi/180)) * KmPerDegree
}

func TestLocationsAreSnapped(t *testing.T) {
	for _, start := range []Point{{19.41, -99.17}, {-34.6, -58.38}, {64.14, -21.9}, {-0.005, -0.005}, {-16.8, 179.98}} {
		// A walk of 1 km to the east crosses five squares.
		squares := map[Point]bool{}
		for step := range 100 {
			door := Point{start.Lat, start.Lng + float64(step)/100/KmPerDegree/math.Cos(start.Lat*math.Pi/180)}
			meta, l := located(Meta{}, strconv.Itoa(step), door)
			squares[l.Location.Value] = true
			if l.TrueLocation != door || kmBetween(door, l.Location.Value) > 0.145 || snap(meta.Pin(l)) != l.Location.Value {
				t.Fatalf("%v is kept as %v, shown at %v and pinned at %v", door, l.TrueLocation, l.Location.Value, meta.Pin(l))
			}
		}
		if n := len(squares); n < 5 || n > 6 {
			t.Errorf("1 km from %v has %d squares", start, n)
		}
	}
	if _, l := located(Meta{}, "pole", Point{90, 180}); !l.Location.Value.Valid() {
		t.Errorf("the pole is at %v", l.Location.Value)
	}
}

func TestNeighboursHaveTheirOwnPins(t *testing.T) {
	door := Point{19.41234, -99.17345}
	meta, a := located(Meta{}, "a", door)
	_, b := located(Meta{}, "b", door)
	if meta.Pin(a) == meta.Pin(b) {
		t.Error("two listings of one building share a pin")
	}
}

func TestTheTrueLocationSurvivesAnotherCatalog(t *testing.T) {
	door := Point{19.41234, -99.17345}
	_, hidden := located(Meta{}, "a", door)
	c := New(Meta{ExactLocations: true}, []Listing{*hidden}, nil)
	l := &c.Listings[0]
	if diff := cmp.Diff([]Point{door, door, door}, []Point{l.Location.Value, l.TrueLocation, c.Meta.Pin(l)}); diff != "" {
		t.Error(diff)
	}
}
