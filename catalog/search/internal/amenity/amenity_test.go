package amenity

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/vidriera/storefront-mcp/catalog/search/internal/text"
	"github.com/vidriera/storefront-mcp/catalog/source"
	"github.com/vidriera/storefront-mcp/catalog/words"
)

func TestVocabularyIsSound(t *testing.T) {
	icons := strings.Fields("wifi kitchen coffee breakfast fridge pool parking laundry tv cooling heating workspace pets gym elevator outdoor view bath bed safety key accessibility family cleaning other")
	v, i := Known(), 0
	for row := range text.Rows(vocabularyFile, 4) {
		a := v.All[i]
		i++
		if !slices.Contains(icons, a.Icon) || slices.Contains(a.is, nil) || slices.Contains(a.serves, nil) {
			t.Errorf("%s has an unknown icon, or names an unknown amenity", a.names)
		}
		for _, phrase := range append(text.List(row[1]), text.List(row[2])...) {
			if p, ok := v.Exactly(text.Split(phrase)); !ok || p.Amenity != a {
				t.Errorf("%q of %s is on another line too", phrase, a.names)
			}
		}
	}
	if len(v.All) < 100 {
		t.Errorf("only %d amenities", len(v.All))
	}
}

func TestInLabel(t *testing.T) {
	for label, want := range map[string]string{
		"Shared indoor pool - available all year, heated, rooftop": "pool",
		"Alberca climatizada":     "pool",
		"Acceso a la alberca":     "pool",
		"Pool table":              "pool table",
		"Mesa de pool":            "pool table",
		"Pool view":               "pool view",
		"Pool towels":             "towels",
		"Toallas para la alberca": "towels",
		"Pool (not available)":    "",
		"Whirlpool refrigerator":  "refrigerator",
		"Hair dryer":              "hair dryer",
		"Secadora de cabello":     "hair dryer",
		"Dishwasher":              "dishwasher",
		"Free washer – In unit":   "washer",
		"Washer / Dryer":          "washer, dryer",
		"Shared gym in building":  "gym",
		"Shared gym nearby":       "",
		"Gimnasio a dos cuadras":  "",
		"Free parking garage on premises – 2 spaces":    "free parking",
		"Paid parking lot on premises – 1 space":        "parking",
		"Paid valet parking on premises":                "parking",
		"Free street parking":                           "street parking",
		"Paid street parking off premises":              "street parking",
		"Paid parking lot off premises":                 "parking off premises",
		"Paid parking garage off premises":              "parking off premises",
		"Paid valet parking off premises":               "parking off premises",
		"AC - split type ductless system":               "air conditioning",
		"Heating - split type ductless system":          "heating",
		"Private backyard – Not fully fenced":           "garden",
		"Coffee maker: drip coffee maker, Nespresso":    "coffee maker, espresso machine",
		`50" HDTV with Netflix`:                         "TV, Netflix",
		"Smoke alarm":                                   "smoke alarm",
		"Smoke free":                                    "",
		"Libre de humo":                                 "",
		"No se permiten mascotas":                       "",
		"Mascotas: no":                                  "",
		"Pets not allowed":                              "",
		"Dog(s)":                                        "pets live on this property",
		"Baby bath - available upon request":            "baby bath",
		"Fireplace guards":                              "fireplace guards",
		"Sin escaleras":                                 "step-free access",
		"Lavandería cercana":                            "laundromat nearby",
		"Cocina totalmente equipada y WiFi de 200 Mbps": "kitchen, wifi",
	} {
		var names []string
		for _, a := range Known().InLabel(text.Split(label)) {
			names = append(names, a.Name(words.English))
		}
		if diff := cmp.Diff(want, strings.Join(names, ", ")); diff != "" {
			t.Errorf("%s (-want +got):\n%s", label, diff)
		}
	}
}

func TestCoversRealLabels(t *testing.T) {
	dir := os.Getenv("STOREFRONT_TEST_DATA")
	if dir == "" {
		t.Skip("STOREFRONT_TEST_DATA is not set")
	}
	c, _, err := source.Load(context.Background(), source.Options{Catalog: filepath.Join(dir, "cdmx", "listings-2024-03.csv.gz"), Currency: "MXN"})
	if err != nil {
		t.Fatal(err)
	}
	covered, all := 0, 0
	for _, l := range NewIndex(c.Listings).labels {
		all += len(l.listings)
		if len(l.amenities) > 0 {
			covered += len(l.listings)
		}
	}
	share := float64(covered) / float64(all)
	if t.Logf("%d amenities cover %.2f%% of %d labels", len(Known().All), 100*share, all); share < 0.95 {
		t.Error("that is under 95%")
	}
}
