package sample

import (
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/paulmach/orb"
	"github.com/paulmach/orb/planar"

	"github.com/vidriera/storefront-mcp/catalog"
)

var today = catalog.NewDate(2027, 1, 2)

func count(c *catalog.Catalog, matches func(*catalog.Listing) bool) (n int) {
	for i := range c.Listings {
		if matches(&c.Listings[i]) {
			n++
		}
	}
	return n
}

func TestMeta(t *testing.T) {
	m := Catalog(today).Meta
	got := []any{m.ID, m.Name, m.Currency.Code, m.Timezone.String(), m.Taxes}
	want := []any{"vidriera", "Vidriera", "MXN", "America/Mexico_City", []catalog.Tax{
		{Name: "IVA", Percent: 160_000, OnCleaning: true}, {Name: "ISH", Percent: 50_000, OnCleaning: true},
	}}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestListingsAreCompleteAndDistinct(t *testing.T) {
	listings := Catalog(today).Listings
	if len(listings) != 220 {
		t.Errorf("%d listings, want 220", len(listings))
	}
	id, seen := regexp.MustCompile(`^[a-z]{3}-\d{3}$`), map[string]bool{}
	for _, l := range listings {
		opening, _, _ := strings.Cut(l.Description, "\n")
		for _, text := range []string{l.ID, l.Title, opening} {
			if seen[text] {
				t.Errorf("%s repeats %q", l.ID, text)
			}
			seen[text] = true
		}
		for rule, holds := range map[string]bool{
			"a short id":              id.MatchString(l.ID),
			"a place":                 l.Neighborhood != "" && l.Borough != "" && l.Location.Known,
			"a type and a host":       l.Type != "" && l.Host.Name != "",
			"beds for its guests":     l.Guests.Value >= l.Beds.Value && l.Guests.Value <= 2*l.Beds.Value,
			"a rating if reviewed":    l.Rating.Known == (l.Reviews.Value > 0),
			"amenities and no photos": l.Amenities.Len() >= 5 && len(l.Photos) == 0,
			"a stay that it allows":   l.MaxNights == 0 || l.MinNights <= l.MaxNights,
		} {
			if !holds {
				t.Errorf("%s lacks %s", l.ID, rule)
			}
		}
	}
}

func TestTextAgreesWithFacts(t *testing.T) {
	numbers := []string{1: "una", "dos", "tres", "cuatro", "cinco", "seis"}
	bedrooms := regexp.MustCompile(`\b(dos|tres|cuatro|cinco|seis) recamaras\b`)
	for _, l := range Catalog(today).Listings {
		opening, _, _ := strings.Cut(l.Description, "\n")
		text := catalog.Fold(l.Title + ". " + opening)
		for _, said := range bedrooms.FindAllStringSubmatch(text, -1) {
			if slices.Index(numbers, said[1]) != l.Bedrooms.Value {
				t.Errorf("%s says %q and has %d", l.ID, said[0], l.Bedrooms.Value)
			}
		}
		for _, amenity := range []string{"Alberca", "Elevador", "Gimnasio", "Lavadora", "Roof garden", "Aire acondicionado"} {
			word := catalog.Fold(amenity)
			denied := strings.Contains(text, "sin "+word) || strings.Contains(text, "no hay "+word)
			if strings.Contains(text, word) && slices.Contains(l.Amenities.Texts(), amenity) == denied {
				t.Errorf("%s: its text and its amenities disagree on %s", l.ID, amenity)
			}
		}
	}
}

func TestCommonRequestsFillAPage(t *testing.T) {
	const parking = "Estacionamiento gratuito en la propiedad"
	c := Catalog(today)
	for _, request := range []struct {
		place     string
		guests    int
		amenities []string
	}{
		{"Coyoacán", 2, nil}, {"Del Carmen", 2, nil}, {"Roma Sur", 2, nil}, {"Juárez", 2, nil}, {"San Ángel", 2, nil},
		{"Santa Fe", 2, nil}, {"Narvarte", 2, nil}, {"Venustiano Carranza", 2, nil},
		{"Roma Norte", 4, []string{"Lavadora"}},
		{"Roma", 1, []string{"Roof garden"}},
		{"Condesa", 1, []string{"Roof garden"}},
		{"Polanco", 1, []string{"Alberca", "Gimnasio"}},
		{"Del Valle", 1, []string{parking}},
		{"Centro Histórico", 1, []string{"Elevador"}},
		{"", 1, []string{"Aire acondicionado", "Wifi", "Espacio de trabajo"}},
		{"", 1, []string{"Acceso para silla de ruedas"}},
		{"", 4, []string{"Se aceptan mascotas", "Jardín"}},
		{"", 10, nil},
	} {
		n := count(c, func(l *catalog.Listing) bool {
			lacks := func(amenity string) bool { return !slices.Contains(l.Amenities.Texts(), amenity) }
			return (strings.HasPrefix(l.Neighborhood, request.place) || l.Borough == request.place) &&
				l.Guests.Value >= request.guests && !slices.ContainsFunc(request.amenities, lacks)
		})
		if n < 3 {
			t.Errorf("%v: %d listings, want at least 3", request, n)
		}
	}
}

type colonia struct {
	Properties struct{ Colonia, Alcaldia string }
	Geometry   struct{ Coordinates json.RawMessage }
}

func (c colonia) contains(at orb.Point) bool {
	var one orb.Polygon
	if json.Unmarshal(c.Geometry.Coordinates, &one) == nil {
		return planar.PolygonContains(one, at)
	}
	var several orb.MultiPolygon
	return json.Unmarshal(c.Geometry.Coordinates, &several) == nil && planar.MultiPolygonContains(several, at)
}

func TestListingsLieInTheirColonias(t *testing.T) {
	dir := os.Getenv("STOREFRONT_TEST_DATA")
	if dir == "" {
		t.Skip("STOREFRONT_TEST_DATA is not set")
	}
	data, err := os.ReadFile(filepath.Join(dir, "cdmx", "colonias.geojson"))
	if err != nil {
		t.Fatal(err)
	}
	var colonias struct{ Features []colonia }
	if err := json.Unmarshal(data, &colonias); err != nil {
		t.Fatal(err)
	}
	for _, l := range Catalog(today).Listings {
		at := orb.Point{l.TrueLocation.Lng, l.TrueLocation.Lat}
		name := strings.TrimSuffix(strings.TrimSuffix(catalog.Fold(l.Neighborhood), " historico"), " centro")
		if !slices.ContainsFunc(colonias.Features, func(c colonia) bool {
			return strings.Contains(catalog.Fold(c.Properties.Colonia), name) &&
				catalog.Fold(c.Properties.Alcaldia) == catalog.Fold(l.Borough) && c.contains(at)
		}) {
			t.Errorf("%s at %v is not in %s, %s", l.ID, at, l.Neighborhood, l.Borough)
		}
	}
}

func BenchmarkCatalog(b *testing.B) {
	for b.Loop() {
		Catalog(today)
	}
}
