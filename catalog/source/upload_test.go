package source

import (
	"archive/zip"
	"fmt"
	"strings"
	"testing"

	"github.com/vidriera/storefront-mcp/catalog"
)

func uploaded(name, content string) Options {
	return Options{Currency: "MXN", Uploads: &Uploads{Catalog: Upload{name, []byte(content)}}}
}

func TestAnUploadNamesNoFile(t *testing.T) {
	const link, absolute = "https://channel.example/a.ics", "/srv/feeds/a.ics"
	for _, o := range []Options{
		uploaded("a.csv", "id,title,price,calendars\n1,A,1,a.ics\n2,B,1,"+absolute+" "+link+"\n3,C,1,"+link+"\n"),
		uploaded("../a.json", `[{"id": 1, "title": "A", "price": 1, "calendars": ["../a.ics"]},
			{"id": 2, "title": "B", "price": 1, "calendars": ["`+absolute+`", "`+link+`"]}, {"id": 3, "title": "C", "price": 1, "calendars": ["`+link+`"]}]`),
	} {
		c, report := mustLoad(t, o)
		same(t, []any{1, "calendar-file", 2}, []any{len(report.Problems), report.Problems[0].Kind, report.Problems[0].Count})
		for i, feeds := range [][]string{nil, {link}, {link}} {
			same(t, strings.Join(feeds, " "), strings.Join(c.Listings[i].Feeds, " "))
		}
		same(t, []catalog.Ranges{catalog.Always, catalog.Always, nil},
			[]catalog.Ranges{c.Listings[0].Calendar.Unknown, c.Listings[1].Calendar.Unknown, c.Listings[2].Calendar.Unknown})
	}
}

func TestTheColumnThatNamesAFile(t *testing.T) {
	_, report := mustLoad(t, uploaded("a.csv", "id,title,price,iCal Airbnb,iCal Booking\n1,A,1,https://channel.example/a.ics,b.ics\n"))
	same(t, "iCal Booking", report.Problems[0].Header)
}

func TestUploadedSettingsLieOverTheFile(t *testing.T) {
	o := uploaded("a.csv", "Clave,Nombre,Precio,Renta,Extras\n1,Casa,9000,500,x\n")
	o.Settings = write(t, "s.yaml", "name: Old\naccent: '#000000'\n")
	o.Uploads.Settings = []byte(`{"name": "New"}`)
	o.Uploads.Columns = map[string]string{"Renta": "price", "Extras": IgnoreColumn, "Of an earlier sheet": "guests"}
	c, report := mustLoad(t, o)
	same(t, []any{"New", "#000000", catalog.Amount(500_00)}, []any{c.Meta.Name, c.Meta.Accent, c.Listings[0].Price})
	same(t, []string{"Clave", "Nombre", "Precio", "Renta", "Extras"}, report.Headers)
	for _, effect := range report.Effects {
		same(t, false, strings.Contains(effect.Text, "--"))
	}
}

func TestUploadLimits(t *testing.T) {
	var rows, archive strings.Builder
	for i := range MaxUploadRows + 1 {
		fmt.Fprintf(&rows, "%d,A,1\n", i)
	}
	wantError(t, uploaded("a.csv", "id,title,price\n"+rows.String()), "a.csv", "30,000 rows")

	blank := strings.Repeat("\n", maxSheetMB<<20+1)
	wantError(t, uploaded("a.csv.gz", gzipped(blank)), "64 MB")
	w := zip.NewWriter(&archive)
	_, err := w.CreateRaw(&zip.FileHeader{Name: "xl/workbook.xml", Method: zip.Deflate, UncompressedSize64: uint64(len(blank))})
	must(t, err, w.Close())
	wantError(t, uploaded("a.xlsx", archive.String()), "64 MB")
}
