package mcpserver

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/vidriera/storefront-mcp/catalog"
)

// Whatever is asked, the answer is the same wherever in its square a listing is.
func TestMovingInsideASquareChangesNoResult(t *testing.T) {
	answers := func(seed uint64, exact bool) (all []any) {
		const withinSquare = 0.0008 // degrees from its middle
		random, meta := rand.New(rand.NewPCG(seed, 1)), catalog.Meta{Currency: catalog.Currency{Code: "MXN", Digits: 2}}
		listings := make([]catalog.Listing, 30)
		for i := range listings {
			listings[i] = catalog.Listing{
				ID: fmt.Sprint(i), Title: "Casa", Price: 900_00, Neighborhood: []string{"Centro", "Las Flores"}[i%2],
				Location: catalog.Known(catalog.Point{Lat: 19.43 + float64(i%6)*0.001, Lng: -99.14 + float64(i/6)*0.002}),
			}
		}
		listings[7].Neighborhood = "La Solitaria" // an area of one listing has that listing for its centre
		listings = slices.Clone(catalog.New(meta, listings, nil).Listings)
		for i := range listings {
			listings[i].Location.Value.Lat += (2*random.Float64() - 1) * withinSquare
			listings[i].Location.Value.Lng += (2*random.Float64() - 1) * withinSquare
		}
		meta.ExactLocations = exact
		r := newRigOn(t, catalog.New(meta, listings, nil))
		for _, search := range []string{
			`{"near":"19.4321,-99.1371"}`, `{"near":"19.4321,-99.1371 (0.25 km)","offset":3}`, `{"near":"La Solitaria"}`,
			`{"near":"Zócalo y Bellas Artes"}`, `{"location":"Las Flores"}`, `{"exclude":["Templo Mayor"]}`, `{"location":"Guerrero"}`,
		} {
			found := r.call("search_listings", search)
			all = append(all, found.data, found.text, r.call("get_search_map", search).data)
		}
		return append(all,
			r.call("get_search_map", `{"south":19.4305,"west":-99.139,"north":19.4322,"east":-99.1365}`).data,
			r.call("get_search_map", `{"around":"7"}`).data,
			r.call("get_listing_detail", `{"id":"7","near":"19.44,-99.15"}`).data,
			r.call("get_listing_detail", `{"id":"7"}`).text,
			r.call("compare_listings", `{"ids":["7","8"]}`).data)
	}
	want(t, "after a move", answers(2, false), answers(1, false))
	if cmp.Equal(answers(2, true), answers(1, true)) {
		t.Error("with exact locations a move changes nothing")
	}
}

func TestMapNamesItsTiles(t *testing.T) {
	r := newRigOn(t, parseCatalog(t, `{"meta":{"currency":"MXN","mapTiles":{"url":"https://Tiles.example/{z}/{x}/{y}.png","credit":"© Mapas"}},
		"listings":[{"id":"1","title":"T","price":900,"lat":19.43,"lng":-99.14}]}`))
	for _, arguments := range []string{`{}`, `{"around":"1"}`} {
		want(t, "tiles", r.call("get_search_map", arguments).data["tiles"], map[string]any{"url": "https://Tiles.example/{z}/{x}/{y}.png", "credit": "© Mapas"})
	}
	want(t, "without the setting", newRig(t).call("get_search_map", `{}`).data["tiles"], nil)
}

func TestASearchSaysWhenItHasNoMap(t *testing.T) {
	r := newRigOn(t, parseCatalog(t, `{"meta":{"currency":"MXN"},"listings":[
		{"id":"1","title":"T","price":900,"city":"Tulum"},{"id":"2","title":"U","price":2000,"lat":20.2,"lng":-87.4}]}`))
	want(t, "with one location", r.call("search_listings", `{}`).data["noMap"], nil)
	want(t, "with none", r.call("search_listings", `{"maxPrice":1000}`).data["noMap"], true)
	want(t, "its bounds", at(r.call("get_search_map", `{"maxPrice":1000}`).data, "bounds", "north"), 0.0)
	want(t, "its spot", r.call("get_search_map", `{"around":"1"}`).data["spot"], nil)
}
