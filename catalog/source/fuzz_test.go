package source

import (
	"bytes"
	"context"
	"encoding/csv"
	"math"
	"slices"
	"testing"
	"unicode/utf8"

	"github.com/vidriera/storefront-mcp/catalog"
)

func loadUploads(u Uploads) (*catalog.Catalog, *Report, error) {
	return Load(context.Background(), inEnglish(Options{Uploads: &u, Currency: "MXN"}))
}

func loadText(text string) (*catalog.Catalog, *Report, error) {
	return loadUploads(Uploads{Catalog: Upload{"a", []byte(text)}})
}

// wantSound checks that whatever has loaded can be priced, and survives an export.
func wantSound(t *testing.T, c *catalog.Catalog) {
	t.Helper()
	for i := range c.Listings {
		l := &c.Listings[i]
		if l.ID == "" || l.Title == "" || l.Price <= 0 || l.Rating.Value > 5 || c.Listing(l.ID) != l || !utf8.ValidString(l.Description) {
			t.Fatalf("unsound listing: %+v", l)
		}
		quote := c.Meta.Quote(l, catalog.Trip{Party: catalog.Party{Adults: 3, Children: 1, Pets: 1}}.On(march(1, 31)))
		var sum catalog.Amount
		for _, line := range c.Meta.Lines(quote) {
			sum += line.Amount
		}
		if sum != quote.Total || sum < 0 {
			t.Fatalf("the lines add up to %d, and the total is %d", sum, quote.Total)
		}
	}
	again, _, err := loadText(exported(t, c))
	must(t, err)
	same(t, c, again)
}

func FuzzTable(f *testing.F) {
	f.Add(cleanCSV)
	f.Add(everything)
	f.Add("Lista\r\nclave;nombre;precio;amenidades;fotos;bloqueos;temporadas;tipo;descripción;calificación;coordenadas;colonia\r\n" +
		"1;\"A \"\"b\"\"\";1.500,5;{TV,\"a b\"};https://a.example/a.jpg;13/03/2027 a 2027-03-14;2027-04-01: 9;Room in hotel;<b>a</b>&amp;;9/10;19.4, -99.1;Roma\r\n")
	f.Fuzz(func(t *testing.T, text string) {
		c, report, err := loadText(text)
		if err != nil {
			return
		}
		same(t, len(c.Listings), report.Loaded)
		wantSound(t, c)
	})
}

// fuzzUploads loads some files as the desk does, and checks that the report can be worded.
func fuzzUploads(t *testing.T, u Uploads) *catalog.Catalog {
	c, report, err := loadUploads(u)
	for _, p := range report.Problems {
		if text := p.In("es"); text == "" || !utf8.ValidString(text) {
			t.Fatalf("%+v reads %q", p, text)
		}
	}
	if err != nil {
		t.Skip()
	}
	return c
}

// FuzzColumns varies two headers and their cells: rules, fees and seasons.
func FuzzColumns(f *testing.F) {
	f.Add("Temporada alta (15 dic - 15 abr)", "+20%", "Mín. noches temporada alta", "una semana")
	f.Add("Temporadas", "Alta (15-dic a 15-abr): 290, fin de semana 350, min 3; jul y ago 2027 = 200", "Día de llegada", "any day but Sunday")
	f.Add("rates", `[{"from":"12-15","to":"04-16","weekendPrice":290,"arrivalDays":["sat"]}]`, "Precio por semana", "5,000")
	f.Add("Otros cargos", "Resort fee: $25 per night; Linen 10 pp", "Mascotas", "Sí, solo perros ($400 por noche)")
	f.Add("Persona extra", "$200 a partir de 3", "Impuestos", "IVA 16% incluido, tasa 2.5 por persona y noche")
	f.Add("Anticipación (horas)", "36", "Check-in", "Saturday, 4 PM / 10 AM")
	f.Fuzz(func(t *testing.T, header1, cell1, header2, cell2 string) {
		var sheet bytes.Buffer
		must(t, csv.NewWriter(&sheet).WriteAll([][]string{{"id", "title", "price", header1, header2}, {"1", "A", "1000", cell1, cell2}, {"2", "B", "900", "", cell2}}))
		wantSound(t, fuzzUploads(t, Uploads{Catalog: Upload{"a.csv", sheet.Bytes()}}))
	})
}

var seasonalSheet = Upload{"a.csv", []byte("id,title,price,Temporada alta,lat,lng\n1,A,100,200,39.47,-0.37\n")}

func FuzzSettings(f *testing.F) {
	f.Add("taxes:\n- {name: IVA, percent: 16, included: true}\n- {name: Tasa, amount: 2.5, per: guestNight, maxNights: 7, exemptChildren: true}\n")
	f.Add("defaults: {cleaningFee: 450, minNights: 2, checkInTime: 3 pm}\nseasons:\n  Temporada alta: [15 dic - 15 abr]\nweekendNights: [fri, sat]\n")
	f.Add("locale: es-ES\ntimezone: Europe/Madrid\naccent: '#0b6e4f'\nchildUnder: 13\nexchangeRates: {USD: 18.5}\ncolumns: {ignore: [lat]}\n")
	f.Add(`{"checkout":"request","contact":{"email":"a@example.org","phone":"+52 55 0000 0000"},"paymentUrl":"https://example.org/{total}"}`)
	f.Fuzz(func(t *testing.T, settings string) {
		wantSound(t, fuzzUploads(t, Uploads{Catalog: seasonalSheet, Settings: []byte(settings)}))
	})
}

func FuzzPlaces(f *testing.F) {
	f.Add("Nombre;Latitud;Longitud;tipo;alias;radio\nTorre;39,5;-0,4;Estación;La Torre;1\n")
	f.Add(`{"type":"FeatureCollection","features":[{"properties":{"name":"Línea 1","color":"#f00"},"geometry":{"type":"LineString","coordinates":[[-0.4,39.5],[-0.3,39.4]]}}]}`)
	f.Add(`{"type":"Feature","properties":{"name":"Parque"},"geometry":{"type":"Polygon","coordinates":[[[-0.4,39.5],[-0.3,39.4],[-0.3,39.5],[-0.4,39.5]]]}}`)
	f.Fuzz(func(t *testing.T, file string) {
		c := fuzzUploads(t, Uploads{Catalog: seasonalSheet, Places: []Upload{{"a.txt", []byte(file)}}})
		for _, p := range c.Places {
			onEarth := !slices.ContainsFunc(append(slices.Concat(p.Paths...), p.At.Value), func(at catalog.Point) bool {
				return !(math.Abs(at.Lat) <= 90 && math.Abs(at.Lng) <= 180)
			})
			if p.Name == "" && p.Paths == nil || p.Name != catalog.Clean(p.Name) || !(p.RadiusKm >= 0) || !onEarth {
				t.Fatalf("unsound place: %+v", p)
			}
		}
	})
}

// FuzzSheet varies the XML of a workbook, which changes to its zipped bytes would never reach.
func FuzzSheet(f *testing.F) {
	f.Add(`<row r="3"><c r="A3" s="1"><v>7</v></c><c t="s"><v>0</v></c><c r="C3"><f>A1</f><v>1.5</v></c></row><mergeCell ref="C3:C4"/>`, `<si><r><t>a_x000D_</t></r></si>`)
	f.Fuzz(func(t *testing.T, rows, texts string) {
		if c, _, err := loadText(rawWorkbook(t, rows, texts, 0)); err == nil && (len(c.Listings) == 0 || c.Listings[0].Price <= 0) {
			t.Fatalf("unsound catalog: %+v", c)
		}
	})
}
