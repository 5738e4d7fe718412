package source

import (
	"fmt"
	"strings"
	"testing"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/unicode/norm"

	"github.com/vidriera/storefront-mcp/catalog"
)

const cleanCSV = "id,título,precio por noche,baños\n007,Depa Añil,1500.50,1.5\n763096862232013478,Casa,12400,2\n"

var cleanListings = []catalog.Listing{
	{ID: "007", Title: "Depa Añil", Price: 150050, Bathrooms: catalog.Known(1.5)},
	{ID: "763096862232013478", Title: "Casa", Price: 1240000, Bathrooms: catalog.Known(2.0)},
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	replace := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(cleanCSV) }
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(replace(",", "\t"))
	const array = `[{"id": "007", "title": "Depa Añil", "price": 1500.500, "bathrooms": 1.500},
		{"Baños": "2", "price": "$12,400", "title": "Casa", "id": 763096862232013478, "beds": null}]`
	for name, content := range map[string]string{
		"clean.csv":          cleanCSV,
		"zipped.csv.gz":      gzipped(cleanCSV),
		"no extension":       cleanCSV,
		"bom.csv":            "\ufeff" + cleanCSV,
		"unicode text.txt":   utf16,
		"crlf.csv":           replace("\n", "\r\n"),
		"cr.csv":             replace("\n", "\r"),
		"no line end.csv":    strings.TrimSpace(cleanCSV),
		"tabs.tsv":           replace(",", "\t"),
		"bars.csv":           replace(",", " | "),
		"european.csv":       "sep=;\n" + replace(",", ";", "1500.50", "1.500,50", "1.5\n", "1,5\n", "12400", "12.400"),
		"title above.csv":    "[Mis propiedades; enero]\n\nActualizado,2027-01-02\n,,,\n" + cleanCSV,
		"blank rows.csv":     replace("\n", "\n\n,,,\n  \n"),
		"trailing.csv":       replace("\n", ",\n"),
		"trailing below.csv": replace("1.5\n", "1.5,\n", "2\n", "2,\n"),
		"capitals.CSV":       replace("id,título,precio por noche,baños", " ID ,TITULO,Precio/Noche (MXN),No. de Baños"),
		"english.csv":        replace("id,título,precio por noche,baños", "listingId,Property Name,nightly_rate,Bathrooms (full)"),
		"decomposed.csv":     norm.NFD.String(cleanCSV),
		"money.csv":          replace("1500.50", `"MX$1,500.50 / noche"`, "12400", "12\u00a0400 pesos", "007", `="007"`),
		"array.json":         array,
		"array.gz":           gzipped(array),
		"meta last.json":     `{"listings": ` + array + `, "meta": {"currency": "mxn"}}`,
	} {
		t.Run(name, func(t *testing.T) {
			c, report := mustLoad(t, inPesos(t, name, content))
			same(t, cleanListings, c.Listings)
			same(t, "", kinds(report))
		})
	}
}

func TestEncoding(t *testing.T) {
	windows, _ := charmap.Windows1252.NewEncoder().String(cleanCSV)
	o := inPesos(t, "a.csv", windows)
	wantError(t, o, "--encoding windows-1252", "CSV UTF-8")
	wantError(t, inPesos(t, "late.csv", cleanCSV+strings.Repeat(",,,\n", 50_000)+"9,Caf\xe9,1,1\n"), "--encoding windows-1252")
	o.Encoding = "klingon"
	wantError(t, o, `--encoding "klingon"`)
	o.Encoding = "windows-1252"
	c, _ := mustLoad(t, o)
	same(t, cleanListings, c.Listings)
}

func TestRowsAreSkippedAndCounted(t *testing.T) {
	c, report := mustLoad(t, inPesos(t, "a.csv", strings.Join([]string{
		"id,title,price,description",
		"1,One,100,\"two\nlines\"",
		"",
		"1\u200b,Again,100,",
		",No id,100,",
		"7.88424E+17,Rounded,100,",
		"2,\u200b,100,",
		"3,Free,0,",
		"4,Comma,1,500,",
		`6,TV de 50",100,"a, b"`,
		`7,"Casa Azul" en Coyoacán,100,"c"`,
		`5,TV de 50","100,`,
		strings.Repeat("x", 101) + ",Long,100,",
		"8,Short,100\n",
	}, "\n")))
	var titles []string
	for _, l := range c.Listings {
		titles = append(titles, l.Title+"|"+l.Description)
	}
	same(t, []string{"One|two\nlines", `TV de 50"|a, b`, `"Casa Azul" en Coyoacán|c`, "Short|"}, titles)
	same(t, "!id duplicate-id [4]; !id missing [5]; !id rounded-id [6]; !title missing [7]; !price zero-price [8]; "+
		"!extra-cells [9]; !stray-quote [12]; !id long-id [13]", kinds(report))
	same(t, [2]int{4, 8}, [2]int{report.Loaded, report.Skipped})
	same(t, "7.88424E+17", report.Problems[2].Example)
}

func TestUnusableFiles(t *testing.T) {
	for name, tc := range map[string]struct{ content, want string }{
		"empty.csv":       {" \n", "empty"},
		"header.csv":      {"id,title,price\n", "no listings"},
		"no price.csv":    {"Lista\nclave;nombre;precio (por mes)\n1;A;9", `as price among "clave", "nombre", "precio (por mes)"`},
		"two prices.csv":  {"id,title,precio,Precio\n1,A,1,2", "could both be price"},
		"all bad.csv":     {"id,title,price\n1,A,consultar\n2,B,a tratar", `"price" is not one clear amount: rows 2, 3 (such as "consultar")`},
		"open quote.csv":  {"id,title,price\n1,\"Casa,1500\n2,\"Otra\",900\n", "row 2: a quote"},
		"cut.csv.gz":      {gzipped(cleanCSV)[:60], "damaged or incomplete"},
		"old.xls":         {"\xd0\xcf\x11\xe0\xa1\xb1", "save it as .xlsx"},
		"cut.xlsx":        {"PK\x03\x04abc", "damaged or incomplete"},
		"cut.json":        {`[{"id": 1, "title": "A", "price": 1},`, "ends too soon"},
		"comma.json":      {"[\n{\"id\": 1},\n]\n\n", "line 2: not valid JSON"},
		"twice.json":      {`[{"price": 1, "price": 2}]`, `"price" appears twice`},
		"lines.json":      {"[]\n[]", "more after the end"},
		"object.json":     {`{"meta": {}}`, "no array of listings"},
		"none.json":       {`[]`, "no listings"},
		"numbers.json":    {`[1, 2]`, "not a JSON object"},
		"other keys.json": {`[{"id": 1, "title": "A", "plata": 1}]`, "as price among"},
		"loose tax.json":  {`{"taxes": [], "listings": []}`, `inside "meta"`},
	} {
		t.Run(name, func(t *testing.T) { wantError(t, inPesos(t, name, tc.content), name, tc.want) })
	}
	wantError(t, Options{Catalog: "nowhere.csv"}, "nowhere.csv", "check the path")
	wantError(t, Options{Catalog: t.TempDir()}, "folder")
	wantError(t, Options{}, "--catalog")
}

func TestCurrency(t *testing.T) {
	const meta = `{"listings": [{"id": 1, "title": "A", "price": 1500}], "meta": {"currency": "JPY"}}`
	for _, tc := range []struct {
		name, content, flag string
		code                string
		price               catalog.Amount
		problems, err       string
	}{
		{name: "sign alone", content: "id,title,price\n1,A,$15", err: "--currency"},
		{name: "pesos alone", content: "id,title,price\n1,A,15 pesos", err: "--currency"},
		{name: "only some say", content: "id,title,price\n1,A,15\n2,B,9 USD", err: "--currency"},
		{name: "mixed", content: "id,title,price\n1,A,15 MXN\n2,B,9 USD", err: "MXN and USD"},
		{name: "no such code", content: cleanCSV, flag: "pesos", err: "not one currency"},
		{name: "cells", content: "id,title,price\n1,A,15 €\n2,B,9 EUR", code: "EUR", price: 1500},
		{name: "header", content: "id,title,price_usd\n1,A,$15", code: "USD", price: 1500},
		{name: "column", content: "id,title,price,moneda\n1,A,$15.000,CLP", code: "CLP", price: 15000},
		{name: "meta below", content: meta, code: "JPY", price: 1500},
		{name: "flag against meta", content: meta, flag: "USD", err: "meta.currency says JPY"},
		{name: "flag against header", content: "id,title,Precio (US$)\n1,A,15", flag: "MXN", err: "another currency"},
		{name: "header that agrees", content: "id,title,Precio USD,Precio MXN\n1,A,80,1500", flag: "mxn", code: "MXN", price: 150000},
		{
			name: "foreign rows", content: "id,title,price,limpieza,currency\n1,A,15,,\n2,B,9 USD,,\n3,C,9,,USD\n4,D,9,5 €,", flag: "MXN",
			code: "MXN", price: 1500, problems: "!price other-currency [3 4]; cleaningFee other-currency [5]",
		},
	} {
		t.Run(tc.name, func(t *testing.T) {
			o := Options{Catalog: write(t, "a", tc.content), Currency: tc.flag}
			if tc.err != "" {
				wantError(t, o, tc.err)
				return
			}
			c, report := mustLoad(t, o)
			same(t, []any{tc.code, tc.price, tc.problems}, []any{c.Meta.Currency.Code, c.Listings[0].Price, kinds(report)})
		})
	}
}

func TestFeedURLsStayOutOfReports(t *testing.T) {
	for _, url := range []string{"https://a.example/ical/SECRET.ics?s=SECRET", "webcal://u:SECRET@a.example/SECRET", "a.example/export?t=SECRET"} {
		for name, content := range map[string]string{
			"misplaced.csv": "id,title,price,guests,type,photos,blocked,@\n1,A,1,@,@,x @,@,\n2,B,@\n@,C,1\n@,D,1",
			"no header.csv": "1,A,1,@",
			"keys.json":     `{"@": 1, "meta": {"@": 1}, "listings": [{"id": 1, "title": "A", "price": 1, "@": 1, "calendars": [{"url": "@"}]}]}`,
			"broken.json":   `[{"@": 1, "@": 2}]`,
		} {
			_, report, err := Load(t.Context(), inPesos(t, name, strings.ReplaceAll(content, "@", url)))
			if text := fmt.Sprintf("%+v %v", report, err); strings.Contains(text, "SECRET") {
				t.Errorf("%s leaks: %s", name, text)
			}
		}
	}
}

func TestProgressIsInTheLanguageOfTheSheet(t *testing.T) {
	for header, want := range map[string][]string{
		"id,title,price":      {"Reading… 5,000 rows", "Reading… 10,000 rows"},
		"Clave,Nombre,Precio": {"Leyendo… 5,000 filas", "Leyendo… 10,000 filas"},
	} {
		o := inPesos(t, "a.csv", header+"\n"+strings.Repeat("a-1,Sol,900\n", 2*progressRows))
		var lines []string
		o.Lang, o.Progress = "", func(line string) { lines = append(lines, line) }
		_, _, err := Load(t.Context(), o)
		must(t, err)
		same(t, want, lines)
	}
}
