package search_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/search"
	"github.com/vidriera/storefront-mcp/catalog/source"
	"github.com/vidriera/storefront-mcp/catalog/words"
)

func point(lat, lng float64) catalog.Fact[catalog.Point] {
	return catalog.Known(catalog.Point{Lat: lat, Lng: lng})
}

// portTown has a listing in each neighbourhood, in a row from south to north, and its manager's places.
func portTown() *catalog.Catalog {
	var listings []catalog.Listing
	for i, name := range []string{"University District", "Southern Gull Islands", "Capstan Hill", "South Lake Harmony", "North Alder", "Alder", "EL GRAU-SALINES"} {
		l := rated(name, 4.8, 20)
		l.Title, l.Neighborhood, l.Location = "Casa", name, point(10+float64(i)/100, 20)
		l.Borough = map[bool]string{true: "Marlow", false: "Eastbank"}[i < 4]
		listings = append(listings, l)
	}
	return newCatalog(listings...).WithPlaces([]catalog.Place{
		{Name: "LLOTJA", Kind: catalog.Landmark, At: point(10, 20.001)},
		{Name: "MERCAT CENTRAL", Kind: catalog.Landmark, At: point(10.06, 20.001)},
		{Name: "CIUTAT DE LES ARTS I LES CIÈNCIES", Kind: catalog.Landmark, At: point(10.02, 20.01)},
		{Name: "ESGLÉSIA DE SANT ROC - SALINES", Kind: catalog.Landmark, At: point(10.03, 20.02)},
		{Name: "ESGLÉSIA DE SANT ROC - ALDER", Kind: catalog.Landmark, At: point(10.05, 20.04)},
		{Name: "CASA CONSISTORIAL - I", Kind: catalog.Landmark, At: point(10.04, 20.02)},
		{Name: "Torre del Vigía", Aliases: []string{"El Faro Chico"}, Kind: catalog.Landmark, At: point(10.05, 20.02)},
		{Name: "Salines", Kind: catalog.Station, At: point(10.061, 20)},
		{Name: "Capstan Hill", Aliases: []string{"The Cap"}, Kind: catalog.Landmark},
		{Name: "Tintoreros", Kind: catalog.Neighborhood, At: point(10.01, 20), RadiusKm: 0.5},
	})
}

// placesOf sums up how a request's places were read: in where, near what, and with which notes.
func placesOf(t *testing.T, ix *search.Index, req search.Request) string {
	t.Helper()
	req.Lang = words.English
	r := checkConsistent(t, ix, req, now)
	var parts []string
	if in := r.Understood.Request.Location; in != "" {
		parts = append(parts, "in "+in)
	}
	if near := r.Understood.Request.Near; near != "" {
		parts = append(parts, "near "+near)
	}
	for _, note := range r.Notes {
		if code := strings.TrimPrefix(note.Key, "note."); strings.Contains(code, "lace") || code == "landmarkLeftOut" || code == "corrected" {
			parts = append(parts, code)
		}
	}
	return strings.Join(parts, "; ")
}

func TestPartsAndShortFormsOfNames(t *testing.T) {
	ix := search.NewIndex(portTown())
	for location, want := range map[string]string{
		"the U-District":     "in University District",
		"N Alder":            "in North Alder",
		"Gull Islands":       "in Southern Gull Islands; placeTaken",
		"Cap Hill":           "in Capstan Hill; placeTaken",
		"SLH":                "in South Lake Harmony; placeTaken",
		"Upper Capstan Hill": "in Capstan Hill; placeTaken",
		"the Cap":            "in Capstan Hill",
		"Salines":            "in EL GRAU-SALINES", // not the station or the church that is named after it
		"Tintoreros":         "in Tintoreros",
		"Islands":            "in Islands; placeUnknown",
	} {
		if got := placesOf(t, ix, search.Request{Location: location}); got != want {
			t.Errorf("%s: %q, want %q", location, got, want)
		}
	}
}

func TestNear(t *testing.T) {
	ix := search.NewIndex(portTown())
	for near, want := range map[string]string{
		"la Lonja":                  "near Llotja",
		"Lonja de la Seda":          "near Llotja; placeTaken",
		"Central Market":            "near Mercat Central",
		"Ciudad de las Artes":       "near Ciutat de les Arts i les Ciències",
		"City of Arts and Sciences": "near Ciutat de les Arts i les Ciències",
		"el faro chico":             "near Torre del Vigía",
		"Iglesia de San Roc":        "near Església de Sant Roc - Salines; placeTaken",
		"metro Salines":             "near Salines station",

		"University of Marlow": "near University of Marlow; placeUnknown",
		"Marlow Airport":       "near Marlow Airport; placeUnknown",
		"Marlow station":       "near Marlow station; placeUnknown",
		"Alder Street":         "near Alder Street; placeUnknown",
		"Avenida Alder":        "near Avenida Alder; placeUnknown",
		"Mercado de Marlow":    "near Mercado de Marlow; placeUnknown",
		"Alder 120":            "near Alder 120; placeUnknown",
		"Alder Market":         "near Alder; placeTaken",

		"Lonja and Central Market":                     "near Llotja and Mercat Central",
		"Lonja o Mercado Central":                      "near Llotja or Mercat Central",
		"Lonja, University District":                   "near Llotja",
		"Lonja y Narnia":                               "near Llotja; landmarkLeftOut",
		"University of Marlow (10.05,20.003)":          "near University of Marlow (10.05000,20.00300)",
		"Museum of Art and Salt (10.05° N, 20.003° E)": "near Museum of Art and Salt (10.05000,20.00300)",
		"Lonja y el Muelle (10.05, 20.003)":            "near Llotja and el Muelle (10.05000,20.00300)",
		"Pier (10.05,20.003) or the Llotja":            "near Pier (10.05000,20.00300) or Llotja",
		"A (10.01,20.0) and B (10.05,20.0)":            "near A (10.01000,20.00000) and B (10.05000,20.00000)",
		"Lonja, Marlow (10.0,20.001)":                  "near Lonja, Marlow (10.00000,20.00100)",
		"Pier (200.5,20.003)":                          "near Pier (200.5,20.003); placeUnknown",
	} {
		if got := placesOf(t, ix, search.Request{Near: near}); got != want {
			t.Errorf("%s: %q, want %q", near, got, want)
		}
	}
}

func TestASentenceKeepsALandmarkApartFromTheAreaInItsName(t *testing.T) {
	ix := search.NewIndex(portTown())
	for query, want := range map[string]string{
		"near university of marlow":               "placeUnlocated",
		"close to Marlow General Hospital":        "placeUnlocated",
		"near Marlow airport":                     "placeUnlocated",
		"near the Alder Troll":                    "placeUnlocated",
		"on Alder Street":                         "placeUnlocated",
		"en la calle Marlow":                      "placeUnlocated",
		"in Marlow, park nearby":                  "in Marlow",
		"near Alder":                              "near Alder",
		"in the U District":                       "in University District",
		"cerca de la Lonja y del Mercado Central": "near Llotja and Mercat Central",
	} {
		if got := placesOf(t, ix, search.Request{Query: query}); got != want {
			t.Errorf("%s: %q, want %q", query, got, want)
		}
	}
}

func TestNearSeveralPlaces(t *testing.T) {
	ix := search.NewIndex(portTown())
	for _, test := range []struct {
		req  search.Request
		want []string
	}{
		{search.Request{Near: "Lonja and Central Market"}, []string{"South Lake Harmony"}},
		// They are 6.7 km apart, so that no listing is within the usual walk of both.
		{search.Request{Near: "Lonja and Central Market", Sort: search.ByPrice}, []string{"Capstan Hill", "North Alder", "South Lake Harmony"}},
		{search.Request{Near: "Lonja or Central Market"}, []string{"EL GRAU-SALINES", "University District"}},
	} {
		got := ids(mustSearch(t, ix, test.req).Hits)
		got = got[:min(len(got), len(test.want))]
		slices.Sort(got)
		if diff := cmp.Diff(test.want, got); diff != "" {
			t.Errorf("%+v (-want +got):\n%s", test.req, diff)
		}
	}
}

func TestOnlyTheModelIsAskedForCoordinates(t *testing.T) {
	for _, near := range []string{"Narnia", "Zócalo y Narnia", "Hospital Condesa"} {
		note := mustSearch(t, sampleIndex(), search.Request{Near: near}).Notes[0]
		if !strings.Contains(note.ForModel(words.English), "Name (lat,lng)") || strings.Contains(note.In(words.English), "lat,lng") {
			t.Errorf("%s: the model reads %q, and the traveller %q", near, note.ForModel(words.English), note.In(words.English))
		}
	}
}

func TestDistances(t *testing.T) {
	c := portTown()
	ix, l := search.NewIndex(c), c.Listing("EL GRAU-SALINES")
	got, notes := ix.Distances(l, "la Lonja, Pier (10.07,20.0) and Narnia", words.English)
	if diff := cmp.Diff([]search.Distance{{Name: "Llotja", Km: 6.67}, {Name: "Pier", Km: 1.12}}, got, roughly); diff != "" || len(notes) != 1 {
		t.Errorf("notes %v (-want +got):\n%s", notes, diff)
	}
	got, _ = ix.Distances(l, "", words.English)
	if diff := cmp.Diff([]search.Distance{{Name: "Salines station", Km: 0.1}, {Name: "Mercat Central", Km: 0.1}}, got, roughly); diff != "" {
		t.Errorf("with no names (-want +got):\n%s", diff)
	}
	if got, notes := ix.Distances(&catalog.Listing{}, "Lonja", words.English); got != nil || len(notes) != 1 {
		t.Errorf("with no location: %v, %v", got, notes)
	}
}

// roughly allows for a public location.
var roughly = cmp.Comparer(func(a, b float64) bool { return max(a-b, b-a) < 0.15 })

func TestValenciaWithItsPlaces(t *testing.T) {
	c, _, err := source.Load(t.Context(), source.Options{
		Catalog: dataPath(t, "cities/valencia-2025-listings.csv.gz"), Currency: "EUR",
		Places: []string{dataPath(t, "places/valencia-monuments.csv"), dataPath(t, "places/valencia-stations.csv")},
	})
	if err != nil {
		t.Fatal(err)
	}
	ix := search.NewIndex(c)
	for area, requests := range map[string][]search.Request{
		"EL MERCAT":       {{Near: "la Lonja"}, {Near: "Lonja de la Seda"}, {Query: "piso cerca de la Lonja"}, {Query: "near the Central Market"}},
		"QUATRE CARRERES": {{Near: "Ciudad de las Artes"}, {Query: "a flat near the City of Arts and Sciences"}},
	} {
		for _, req := range requests {
			r := mustSearch(t, ix, req)
			if !slices.ContainsFunc(r.Hits, func(h search.Hit) bool {
				return h.DistanceKm.Known && h.DistanceKm.Value < 0.7 && (h.Listing.Neighborhood == area || h.Listing.Borough == area)
			}) {
				t.Errorf("%+v is read as %s, and finds nothing near in %s", req, r.Understood.Summary, area)
			}
		}
	}
}
