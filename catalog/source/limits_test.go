package source

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"os"
	"runtime"
	"strings"
	"testing"

	"github.com/vidriera/storefront-mcp/catalog/source/internal/table"
)

// rawWorkbook returns a workbook with the given rows and shared strings. If declared is not 0,
// it has another part that claims that size.
func rawWorkbook(t testing.TB, rows, texts string, declared uint64) string {
	t.Helper()
	return zipped(t, declared, map[string]string{
		"xl/_rels/workbook.xml.rels": `<r><Relationship Id="1" Target="/xl/s.xml"/><Relationship Type="a/sharedStrings" Target="t.xml"/></r>`,
		"xl/workbook.xml":            `<w><sheet name="S" r:id="1"/></w>`,
		"xl/s.xml":                   `<x><row><c t="str"><v>id</v></c><c t="str"><v>title</v></c><c t="inlineStr"><is><t>price</t></is></c></row>` + rows + `</x>`,
		"xl/t.xml":                   `<sst>` + texts + `</sst>`,
	})
}

func zipped(t testing.TB, declared uint64, parts map[string]string) string {
	t.Helper()
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for name, content := range parts {
		w, err := archive.Create(name)
		if err == nil {
			_, err = w.Write([]byte(content))
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if _, err := archive.CreateRaw(&zip.FileHeader{Name: "big", UncompressedSize64: declared}); err != nil || archive.Close() != nil {
		t.Fatal(err)
	}
	return out.String()
}

// TestLimits also bounds the memory that each refusal allocates in all, freed or not.
func TestLimits(t *testing.T) {
	const header, mib = "id,title,price\n", 1 << 20
	repeat := strings.Repeat
	for name, tc := range map[string]struct {
		content, want string
		mostMiB       uint64
	}{
		"bomb.csv.gz":     {gzipped(header) + repeat(gzipped(repeat("1,"+repeat("a", mib-5)+",1\n", 8)), 129), "1 GiB", 64},
		"long row.csv":    {header + "1," + repeat("a", mib) + ",1\n", "row 2: it is above the limit of 1 MiB a row", 32},
		"long quote.csv":  {header + "1,\"" + repeat("a\n", mib), "row 2: it is above the limit of 1 MiB a row", 32},
		"endless.csv.gz":  {repeat(gzipped(repeat("a", mib)), 256), "1 MiB a row", 32},
		"wide.csv":        {header + repeat(",", 20_000), "16,384 columns", 32},
		"blank.csv":       {header + repeat("\n", table.MaxBlankRows+1), "blank rows", 32},
		"many.csv":        {header + repeat("x\n", table.MaxListings+1), "1,000,000 listings", 128},
		"long row.json":   {`[{"title": "` + repeat("a", 8*mib) + `"}]`, "1 MiB a row", 32},
		"deep.json":       {repeat("[", mib), "10,000 levels", 32},
		"deep meta.json":  {`{"meta": ` + repeat(`{"meta":`, mib), "10,000 levels", 32},
		"bomb.xlsx":       {rawWorkbook(t, "", "", 2<<30), "1 GiB", 32},
		"long cell.xlsx":  {rawWorkbook(t, `<row><c t="str"><v>`+repeat("a", 16*mib)+`</v></c></row>`, "", 0), "1 MiB a row", 64},
		"shared.xlsx":     {rawWorkbook(t, `<row>`+repeat(`<c t="s"><v>0</v></c>`, 100)+`</row>`, `<si><t>`+repeat("a", mib/2)+`</t></si>`, 0), "1 MiB a row", 32},
		"repeated.xlsx":   {rawWorkbook(t, repeat(`<row><c r="D1" t="s"><v>0</v></c></row>`, 2100), `<si><t>`+repeat("a", mib/2)+`</t></si>`, 0), "1 GiB", 32},
		"far column.xlsx": {rawWorkbook(t, `<row><c r="ZZZZZZZZ1"><v>1</v></c></row>`, "", 0), "16,384 columns", 32},
	} {
		t.Run(name, func(t *testing.T) {
			o := inPesos(t, name, tc.content)
			var before, after runtime.MemStats
			runtime.ReadMemStats(&before)
			wantError(t, o, tc.want)
			runtime.ReadMemStats(&after)
			if used := (after.TotalAlloc - before.TotalAlloc) / mib; used > tc.mostMiB {
				t.Errorf("allocated %d MiB, want at most %d", used, tc.mostMiB)
			}
		})
	}
}

func TestLimitsOfOtherFiles(t *testing.T) {
	o := inPesos(t, "a.csv", cleanCSV)
	with := func(field *string, content string, want string) {
		*field = write(t, "file", content)
		wantError(t, o, want)
		*field = ""
	}
	with(&o.Settings, strings.Repeat("#\n", table.MaxSettingsBytes), "64 KiB")
	with(&o.Settings, strings.Repeat("[", 60_000), "not valid YAML")
	with(&o.Areas, strings.Repeat(gzipped(strings.Repeat(" ", 1<<20)), 65), "64 MiB")
	with(&o.Areas, `{"features":[`+strings.Repeat("{},", table.MaxAreas)+`{}]}`, "100,000 areas")
	with(&o.Areas, `{"bbox":`+strings.Repeat("[", 20_000), "10,000 levels")

	if err := os.Truncate(o.Catalog, table.MaxFileBytes+1); err != nil {
		t.Skip(err)
	}
	wantError(t, o, "1 GiB")
}

func TestJustBelowTheLimits(t *testing.T) {
	c, report := mustLoad(t, inPesos(t, "a.csv", "id,title,price,amenities\r\n1,"+strings.Repeat("a", table.MaxRowBytes-5)+",1,\r\n2,B,1,"+strings.Repeat("x;", 2000)))
	same(t, []any{table.MaxRowBytes - 5, table.MaxListItems, "amenities long-list [3]"}, []any{len(c.Listings[0].Title), c.Listings[1].Amenities.Len(), kinds(report)})
}

func TestCancelledLoad(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for name, content := range map[string]string{"a.csv": cleanCSV, "a.xlsx": rawWorkbook(t, "", "", 0)} {
		if _, _, err := Load(ctx, inPesos(t, name, content)); !errors.Is(err, context.Canceled) {
			t.Errorf("%s: got %v, want it cancelled", name, err)
		}
	}
}
