package source

import (
	"strings"
	"testing"
	"time"

	"github.com/vidriera/storefront-mcp/catalog"
)

func TestSettings(t *testing.T) {
	pesos, _ := catalog.ParseCurrency("MXN")
	zone, _ := time.LoadLocation("America/Mexico_City")
	want := catalog.Meta{
		ID: "007", Name: "No", Accent: "#ee0077", Currency: pesos, Timezone: zone,
		Taxes:      []catalog.Tax{{Name: "IVA", Percent: 160_000, OnCleaning: true}, {Name: "ISH", Percent: 35_000}},
		BookingURL: "https://wa.me/1?text=Hola%20{id}", PhotoOrigins: []string{"https://cdn.example"},
	}
	for name, content := range map[string]string{
		"a.yaml": `id: 007
name: No
accent: #E07
moneda: mxn
timezone: America/Mexico City
taxes:
  - {name: IVA, percent: 16%}
  - name: ISH
    percent: 3,5
    on_cleaning: no
bookingUrl: https://wa.me/1?text=Hola {id}
photoOrigins: https://CDN.example/photos/
`,
		"a.json": "\ufeff" + `{"meta": {"id": "007", "name": "No", "accent": "#ee0077", "currency": "MXN", "timezone": "America\/Mexico_City",
	"taxes": [{"name": "IVA", "percent": 16}, {"name": "ISH", "percent": 3.5, "onCleaning": false}],
	"bookingUrl": "https://wa.me/1?text=Hola%20{id}", "photoOrigins": ["https://cdn.example"]}}`,
	} {
		c, report := mustLoad(t, Options{Catalog: write(t, "a.csv", cleanCSV), Settings: write(t, name, content)})
		same(t, want, c.Meta)
		same(t, "", kinds(report))
		same(t, false, strings.Contains(strings.Join(report.Notes, ""), "simulated"))
		roundTrip(t, c)
	}
}

func TestSettingsOverrideMeta(t *testing.T) {
	o := inPesos(t, "a.json", `{"meta": {"name": "Old", "accent": "#000000", "taxes": {"IVA": 16}, "bookingUrl": "https://a.example", "motto": 1},
		"listings": [{"id": 1, "title": "A", "price": 1}]}`)
	o.Settings = write(t, "s.yaml", "name: New\ntaxes: []\nbookingUrl: http://a.example\n")
	c, report := mustLoad(t, o)
	same(t, catalog.Meta{ID: "default", Name: "New", Accent: "#000000", Currency: c.Meta.Currency}, c.Meta)
	same(t, "bookingUrl unsafe-link []; meta.motto unknown-key []", kinds(report))
}

func TestColumnsInSettings(t *testing.T) {
	o := inPesos(t, "a.csv", "Nombre,Precio,Renta baja (MXN),Caben,Extras,Sauna\nCasa Sol,9000,500,4,llaves,x\n")
	o.Settings = write(t, "s.yaml", "columns:\n  id: nombre\n  price: Renta baja (MXN)\n  Caben: guests\n  amenity: [Sauna]\n  ignore: [Extras]\n")
	c, report := mustLoad(t, o)
	same(t, []catalog.Listing{{ID: "Casa Sol", Title: "Casa Sol", Price: 50000, Guests: catalog.Known(4), Amenities: catalog.NewLabels("Sauna")}}, c.Listings)
	same(t, []string{"Precio", "Extras"}, report.Ignored)
}

func TestBadSettings(t *testing.T) {
	for content, want := range map[string]string{
		"":                                    "empty",
		"just words":                          "keys and values",
		"taxs: []":                            `"taxs" is not a setting`,
		"name: A\nname: B":                    "line 2",
		"name: A\nnombre: B":                  "name is set twice",
		"name: A\n---\nname: B":               "---",
		"name: [A]":                           "one text",
		"name: a\n\tid: b":                    "line 2",
		"id: &a x\nname: *a":                  "aliases",
		"accent: red;}":                       "not a colour",
		"timezone: Local":                     "not a time zone",
		"currency: USD":                       "--currency says that prices are in MXN",
		"taxes: 16":                           "not a list",
		"taxes: [{name: IVA}]":                "tax 1",
		"taxes: [{name: IVA, percent: 160}]":  "below 100",
		"taxes: [{name: IVA, x: 1}]":          `"x" is not a key`,
		"photoOrigins: ['https://*.example']": "not an origin",
		"photoOrigins: ['http://a.example']":  "must be https",
		"columns: {prize: Renta}":             "does not pair",
		"columns: {price: Renta}":             `column "Renta", which is not among`,
	} {
		t.Run(content, func(t *testing.T) {
			o := inPesos(t, "a.csv", cleanCSV)
			o.Settings = write(t, "s.yaml", content)
			wantError(t, o, want)
		})
	}
}

func TestBase(t *testing.T) {
	const text = `{"meta": {"id": "base", "currency": "MXN"}, "listings": [{"id": "1", "title": "A", "price": 1, "amenities": ["Wifi"]}]}`
	base, err := Parse([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	before := exported(t, base)
	if c, report := mustLoad(t, Options{Base: base}); c != base || report.Loaded != 1 {
		t.Errorf("with no other file, got a copy or a count of %d", report.Loaded)
	}
	c, _ := mustLoad(t, Options{Base: base, Settings: write(t, "s.yaml", "name: Mía"), Calendar: write(t, "c.csv", "id,date,available\n1,2027-03-10,f")})
	same(t, []any{"base", "Mía", catalog.Ranges{march(10, 11)}}, []any{c.Meta.ID, c.Meta.Name, c.Listings[0].Calendar.Blocked})
	same(t, before, exported(t, base))
	wantError(t, Options{Base: base, Currency: "USD"}, "built-in catalog says MXN")

	if _, err := Parse([]byte(strings.Replace(text, `"price"`, `"guests": -1, "price"`, 1))); err == nil {
		t.Error("Parse passed over a problem")
	}
}
