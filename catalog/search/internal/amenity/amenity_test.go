package amenity

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/vidriera/storefront-mcp/catalog"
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

func TestReadLabel(t *testing.T) {
	const noPets = "-pets allowed, -dogs allowed, -cats allowed, -large dogs allowed"
	for label, want := range map[string]string{
		"Cats only":                     "cats allowed, -dogs allowed, -large dogs allowed",
		"Mascotas (solo perros chicos)": "dogs allowed, -cats allowed, -large dogs allowed",
		"Pets (no dogs)":                "pets allowed, -dogs allowed, -large dogs allowed",
		"No pets except cats":           "cats allowed",
		"Dogs (small only)":             "dogs allowed, -large dogs allowed",
		"Dogs under 20 lbs":             "dogs allowed, -large dogs allowed",
		"Pets ($50)":                    "pets allowed",
		"Mascotas (con cargo por servicio de limpieza)": "pets allowed",
		"Service animals only":                          noPets,
		"Dog bowls":                                     "",
		"Pool (closed for repairs)":                     "-pool",
		"Pool closed until March":                       "-pool",
		"Alberca en mantenimiento":                      "-pool",
		"Piscina (vacía)":                               "-pool",
		"Pool (not for guest use)":                      "-pool",
		"Alberca cerrada":                               "-pool",
		"sin alberca":                                   "-pool",
		"Elevator out of order":                         "-elevator",
		"Ascensor (no funciona)":                        "-elevator",
		"Gym (residents only)":                          "-gym",
		"Hot tub - coming soon":                         "-hot tub",
		"No private pool":                               "",
		"Pool (not heated)":                             "pool",
		"Pool (closed on Mondays)":                      "pool",
		"Pool (Heated (extra €150/wk))":                 "pool",
		"Cocina sin horno":                              "kitchen, -oven",
		"Estacionamiento cerrado":                       "parking",
		"Estacionamiento sin costo":                     "parking",
		"Estacionamiento (en la calle)":                 "street parking",
		"Parking (street only)":                         "street parking",
		"Parking (free)":                                "free parking",
		"Estacionamiento (solo motos)":                  "",
		"Bathroom: shared":                              "shared bathroom",
		"Essentials":                                    "basic essentials",
		"Shared indoor pool - available all year, heated, rooftop": "pool",
		"Alberca climatizada":     "pool",
		"Acceso a la alberca":     "pool",
		"Pool table":              "pool table",
		"Mesa de pool":            "pool table",
		"Pool view":               "pool view",
		"Pool towels":             "towels",
		"Toallas para la alberca": "towels",
		"Pool (not available)":    "-pool",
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
		"Smoke free":                                    "-smoking allowed",
		"Libre de humo":                                 "-smoking allowed",
		"No se permiten mascotas":                       noPets,
		"Mascotas: no":                                  noPets,
		"Pets not allowed":                              noPets,
		"Dog(s)":                                        "pets live on this property",
		"Baby bath - available upon request":            "baby bath",
		"Fireplace guards":                              "fireplace guards",
		"Sin escaleras":                                 "step-free access",
		"Lavandería cercana":                            "laundromat nearby",
		"Cocina totalmente equipada y WiFi de 200 Mbps": "kitchen, wifi",
	} {
		var names []string
		l := ReadLabel(label, false)
		for _, a := range l.offers {
			names = append(names, a.Name(words.English))
		}
		for _, a := range l.lacks {
			names = append(names, "-"+a.Name(words.English))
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
		n := len(slices.Collect(l.listings.all))
		all += n
		if l.Subject != nil {
			covered += n
		}
	}
	share := float64(covered) / float64(all)
	if t.Logf("%d amenities cover %.2f%% of %d labels", len(Known().All), 100*share, all); share < 0.95 {
		t.Error("that is under 95%")
	}
}

// Whatever a host writes, the sets agree with each other, and a text that matches can be quoted.
func FuzzHostsText(f *testing.F) {
	for _, seed := range []string{"Pool (closed Nov–Mar)", "no", "((: -", "́wifi", "No. 5 sin", "Mascotas: solo gatos; dogs n't", "🌵 pool. 1.5"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, s string) {
		ix := NewIndex([]catalog.Listing{{Amenities: catalog.NewLabels(s)}, {Lacks: catalog.NewLabels(s)}, {Title: s, Description: s}})
		for _, name := range []string{"pool", "wifi", "dogs allowed", "parking"} {
			a := Known().Named(name)
			ix.Offered(0, a)
			ix.Denial(1, a)
			if ix.Passing(a).IntersectionCardinality(ix.Lacking(a)) > 0 || ix.Affirming(a).Test(1) || ix.Affirming(a).Test(2) && ix.Quote(2, a) == "" {
				t.Errorf("%q is at odds with itself about %s", s, name)
			}
		}
		ix.Labels(0)[0].In(words.English)
		ix.Labels(1)[0].In(words.Spanish)
	})
}
