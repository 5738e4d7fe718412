package search_test

import (
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/sample"
	"github.com/vidriera/storefront-mcp/catalog/search"
	"github.com/vidriera/storefront-mcp/catalog/words"
)

// labelled is a listing that is named after its first label.
func labelled(labels ...string) catalog.Listing {
	return catalog.Listing{ID: labels[0], Title: "x", Price: 1000_00, Amenities: catalog.NewLabels(labels...)}
}

// saying is a listing that is named after its description.
func saying(description string, labels ...string) catalog.Listing {
	return catalog.Listing{ID: description, Title: "x", Description: description, Price: 1000_00, Amenities: catalog.NewLabels(labels...)}
}

func matching(t *testing.T, ix *search.Index, req search.Request) []string {
	t.Helper()
	checkConsistent(t, ix, req, now)
	return slices.Sorted(slices.Values(ids(allHits(t, ix, req, now))))
}

func noteKeys(r search.Result) (keys []string) {
	for _, note := range r.Notes {
		keys = append(keys, note.Key)
	}
	return keys
}

func TestALabelPassesNoFilterThatItContradicts(t *testing.T) {
	refusing := labelled("Pet friendly")
	refusing.Lacks = catalog.NewLabels("Mascotas")
	ix := search.NewIndex(newCatalog(
		labelled("Cats only"), labelled("Mascotas (solo perros chicos)"), labelled("Pets allowed"), labelled("Pets (no dogs)"), refusing,
		labelled("Pool (closed for repairs)", "Pool"), labelled("Alberca en mantenimiento"), labelled("sin alberca"), labelled("Pool (not heated)"),
		labelled("Heated pool"), labelled("Elevator"), labelled("Single level home"), labelled("Lift", "Single level home"), labelled("Planta baja"),
	))
	for wish, want := range map[string][]string{
		"perro":         {"Mascotas (solo perros chicos)", "Pets allowed"},
		"big dog":       {"Pets allowed"},
		"cat":           {"Cats only", "Pets (no dogs)", "Pets allowed"},
		"mascotas":      {"Cats only", "Mascotas (solo perros chicos)", "Pets (no dogs)", "Pets allowed"},
		"alberca":       {"Heated pool", "Pool (not heated)"},
		"heated pool":   {"Heated pool"},
		"sin escaleras": {"Lift", "Planta baja"},
	} {
		if diff := cmp.Diff(want, matching(t, ix, search.Request{Amenities: []string{wish}})); diff != "" {
			t.Errorf("%s (-want +got):\n%s", wish, diff)
		}
	}
}

func TestASeasonalAmenityPassesInItsSeason(t *testing.T) {
	south := labelled("Pileta (solo en verano)")
	south.Location = catalog.Known(catalog.Point{Lat: -34.6, Lng: -58.4})
	ix := search.NewIndex(newCatalog(
		labelled("Pool (June to September)"), labelled("Alberca (cerrada en invierno)"), labelled("Pool (heated in winter)"),
		labelled("Piscina (compartida, solo verano)"), labelled("Alberca con vista al mar"), south,
	))
	for checkIn, want := range map[catalog.Date][]string{
		0:                  {"Alberca con vista al mar", "Pileta (solo en verano)", "Pool (heated in winter)"},
		date("2027-05-10"): {"Alberca (cerrada en invierno)", "Alberca con vista al mar", "Pool (heated in winter)"},
		date("2027-07-10"): {"Alberca (cerrada en invierno)", "Alberca con vista al mar", "Piscina (compartida, solo verano)", "Pool (June to September)", "Pool (heated in winter)"},
	} {
		if diff := cmp.Diff(want, matching(t, ix, search.Request{Amenities: []string{"pool"}, CheckIn: checkIn, Nights: 3})); diff != "" {
			t.Errorf("%v (-want +got):\n%s", checkIn, diff)
		}
	}
}

func TestWithNoLabelTheHostsTextCounts(t *testing.T) {
	denying := saying("Con baño propio y luz")
	denying.Lacks = catalog.NewLabels("Baño privado")
	ix := search.NewIndex(newCatalog(
		saying("Cuarto con baño propio"), saying("Bright room, en-suite bathroom"), saying("Private room, shared bathroom"), saying("No tiene baño privado"), denying,
		saying("Steps from cafes and a gym"), saying("Close to cafes and a gym"), saying("The building has a gym"), saying("We have a dog"),
		saying("Pet friendly, cats only"), saying("We are dog friendly"), saying("Un cenote en el jardín"), saying("Sin cenote"),
		saying("Con vista al volcán"), saying("Vista al patio. El volcán queda lejos"),
	))
	for wish, want := range map[string][]string{
		"baño privado":    {"Bright room, en-suite bathroom", "Cuarto con baño propio"},
		"gimnasio":        {"The building has a gym"},
		"perro":           {"We are dog friendly"},
		"cenote":          {"Un cenote en el jardín"},
		"vista al volcán": {"Con vista al volcán"},
	} {
		req := search.Request{Amenities: []string{wish}}
		if diff := cmp.Diff(want, matching(t, ix, req)); diff != "" {
			t.Errorf("%s (-want +got):\n%s", wish, diff)
		}
		if diff := cmp.Diff([]string{"note.amenityFromText"}, noteKeys(mustSearch(t, ix, req))); diff != "" {
			t.Errorf("%s (-want +got):\n%s", wish, diff)
		}
	}
}

func TestWithFewLabelsTheTextsAreAnAlternative(t *testing.T) {
	ix := search.NewIndex(newCatalog(labelled("Sauna"), saying("With a cedar sauna", "Wifi"), saying("Con sauna", "Wifi"), saying("The sauna is closed", "Wifi")))
	r := checkConsistent(t, ix, search.Request{Amenities: []string{"sauna"}}, now)
	want := []search.Alternative{{Label: "Con 2 más cuyo anuncio menciona «sauna»", Matches: 3, Request: search.Request{Amenities: []string{"~sauna"}}}}
	if diff := cmp.Diff(want, r.Alternatives); diff != "" || r.Matches != 1 {
		t.Errorf("%d matches (-want +got):\n%s", r.Matches, diff)
	}
}

func TestAPartyWithPetsIsToldTheConditionsAndOfferedTheTexts(t *testing.T) {
	ix := search.NewIndex(newCatalog(labelled("Cats only"), saying("We are dog friendly", "Wifi"), saying("Sorry, no pets", "Wifi")))
	r := checkConsistent(t, ix, search.Request{Pets: 1}, now)
	if diff := cmp.Diff([]any{1, "«Cats only»", 2}, []any{r.Matches, r.Hits[0].Why, r.Alternatives[0].Matches}); diff != "" {
		t.Errorf("any pet (-want +got):\n%s", diff)
	}
	r = checkConsistent(t, ix, search.Request{Query: "con mi perro"}, now)
	if diff := cmp.Diff([]string{"We are dog friendly"}, ids(r.Hits)); diff != "" {
		t.Errorf("a dog (-want +got):\n%s", diff)
	}
}

func TestAnExclusionExcludesOrSaysThatItCannot(t *testing.T) {
	ix := search.NewIndex(newCatalog(saying("Depa en planta baja", "Wifi"), saying("No es planta baja", "Wifi"), saying("Luminoso")))
	for name, want := range map[string][]any{
		"planta baja": {[]string{"Luminoso", "No es planta baja"}, []string{"planta baja"}, []string{"note.excludedByText"}},
		"chimenea":    {[]string{"Depa en planta baja", "Luminoso", "No es planta baja"}, []string(nil), []string{"note.nothingToExclude"}},
	} {
		req := search.Request{Exclude: []string{name}}
		r := mustSearch(t, ix, req)
		if diff := cmp.Diff(want, []any{matching(t, ix, req), r.Understood.Request.Exclude, noteKeys(r)}); diff != "" {
			t.Errorf("%s (-want +got):\n%s", name, diff)
		}
	}
}

func TestAmenitiesKeepWhatALabelSays(t *testing.T) {
	l := labelled("Telescopio", "Hair dryer", "Mascotas (solo gatos)", "Roof garden", "Elevador en mantenimiento", "sin alberca", "Gym")
	l.Lacks = catalog.NewLabels("Gimnasio", "Cenote")
	c := newCatalog(l)
	got := search.NewIndex(c).Amenities(&c.Listings[0], words.English)
	offered := []search.AmenityLabel{{"Pets allowed (solo gatos)", "pets"}, {"Rooftop", "outdoor"}, {"Hair dryer", "bath"}, {"Telescopio", "other"}}
	lacking := []search.AmenityLabel{{"No pool", "pool"}, {"Elevador en mantenimiento", "elevator"}, {"No gym", "gym"}, {"Cenote: no", "other"}}
	if diff := cmp.Diff([]any{offered, lacking}, []any{got.Offered, got.Lacking}); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
	facts := map[string][]any{}
	for _, f := range got.Facts {
		facts[f.Name] = []any{f.Presence, f.Note}
	}
	for name, want := range map[string][]any{
		"Outdoor space": {search.Present, ""}, "Terrace": {search.Present, "Rooftop"}, "Pool": {search.Absent, ""}, "Gym": {search.Absent, ""},
		"Dogs allowed": {search.Absent, "Pets allowed (solo gatos)"}, "Elevator": {search.Absent, "Elevador en mantenimiento"},
		"Telescopio": {search.Present, ""}, "Kitchen": nil,
	} {
		if diff := cmp.Diff(want, facts[name]); diff != "" {
			t.Errorf("%s (-want +got):\n%s", name, diff)
		}
	}
}

func TestPets(t *testing.T) {
	refusing := labelled("Wifi")
	refusing.Lacks = catalog.NewLabels("Mascotas")
	c := newCatalog(refusing, labelled("No pets"), labelled("Cats only"), labelled("Pet friendly"), labelled("No dogs"), labelled("Dog(s)"))
	ix := search.NewIndex(c)
	for i, want := range []search.Presence{search.Absent, search.Absent, search.Present, search.Present, search.Unstated, search.Unstated} {
		if got := ix.Pets(&c.Listings[i]); got != want {
			t.Errorf("%s: %v, want %v", c.Listings[i].ID, got, want)
		}
	}
}

func TestTheSamplesAmenitiesAreAllTranslated(t *testing.T) {
	for _, l := range sample.Catalog(today).Listings {
		for _, a := range sampleIndex().Amenities(&l, words.English).Offered {
			if slices.Contains(l.Amenities.Texts(), a.Name) && !slices.Contains([]string{"Wifi", "Patio"}, a.Name) {
				t.Fatalf("%q has no English name", a.Name)
			}
		}
	}
}
