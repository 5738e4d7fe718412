package source

import (
	"context"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/table"
)

func loadText(text string) (*catalog.Catalog, *Report, error) {
	ld := &loader{report: &Report{}}
	ld.currency, _ = catalog.ParseCurrency("MXN")
	if err := ld.readListings(context.Background(), table.File{ReaderAt: strings.NewReader(text), Size: int64(len(text))}); err != nil {
		return nil, ld.report, err
	}
	return ld.catalog(), ld.report, nil
}

// FuzzTable checks that whatever loads is sound, and survives an export.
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
		for i := range c.Listings {
			if l := &c.Listings[i]; l.ID == "" || l.Title == "" || l.Price <= 0 || l.Rating.Value > 5 || c.Listing(l.ID) != l || !utf8.ValidString(l.Description) {
				t.Fatalf("unsound listing: %+v", l)
			}
		}
		again, _, err := loadText(exported(t, c))
		must(t, err)
		same(t, c, again)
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
