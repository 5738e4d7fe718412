package source

import (
	"errors"
	"testing"
	"time"

	"github.com/xuri/excelize/v2"

	"github.com/vidriera/storefront-mcp/catalog"
)

// formatted is a number with a format code.
type formatted struct {
	value any
	code  string
}

// spreadsheet writes rows to a new sheet named Datos, from cell B3, with an independent library.
func spreadsheet(t testing.TB, rows [][]any, edit func(*excelize.File) error) string {
	t.Helper()
	f := excelize.NewFile()
	defer f.Close()
	_, err := f.NewSheet("Datos")
	must(t, err, f.SetCellStr("Sheet1", "A1", "Instrucciones"), f.SetCellStr("Datos", "A1", "Mis propiedades"))
	if edit != nil {
		must(t, edit(f))
	}
	for y, row := range rows {
		for x, value := range row {
			name, err := excelize.CoordinatesToCellName(x+2, y+3)
			must(t, err)
			if v, ok := value.(formatted); ok {
				style, err := f.NewStyle(&excelize.Style{CustomNumFmt: &v.code})
				must(t, err, f.SetCellStyle("Datos", name, name, style))
				value = v.value
			}
			if value != nil {
				must(t, f.SetCellValue("Datos", name, value))
			}
		}
	}
	out, err := f.WriteToBuffer()
	must(t, err)
	return out.String()
}

func TestWorkbook(t *testing.T) {
	c, report := mustLoad(t, inPesos(t, "a.xlsx", spreadsheet(t, [][]any{
		{"Clave", "Nombre", "Precio", "Limpieza", "Descuento semanal", "Alberca"},
		{formatted{7, "000"}, "Depa_x000D_Añil", 1.125, formatted{450, `"$"#,##0.00`}, formatted{0.07, "0%"}, true},
		{"763096862232013478", nil, "1.125", nil, 10, false},
		{7.630968622320135e17, "Rounded", 1},
		{4, "Euros", formatted{80, `#,##0.00\ [$€-C0A]`}},
		{5, "Uncalculated", 1},
	}, func(f *excelize.File) error {
		_, err := f.NewSheet("Gastos")
		return errors.Join(err,
			f.SetCellRichText("Datos", "C5", []excelize.RichTextRun{{Text: "Casa "}, {Text: "Sol", Font: &excelize.Font{Bold: true}}}),
			f.MergeCell("Datos", "E4", "E5"),
			f.SetCellFormula("Datos", "E8", "D8*2"))
	})))
	same(t, []catalog.Listing{
		{ID: "007", Title: "Depa Añil", Price: 113, CleaningFee: 45000, WeeklyDiscount: 70_000, Amenities: catalog.NewLabels("Alberca")},
		{ID: "763096862232013478", Title: "Casa Sol", Price: 112500, CleaningFee: 45000, WeeklyDiscount: 100_000, Lacks: catalog.NewLabels("Alberca")},
		{ID: "5", Title: "Uncalculated", Price: 100, Estimate: true},
	}, c.Listings)
	same(t, "!id rounded-id [6]; !price other-currency [7]; cleaningFee formula-error [8]", kinds(report))
	same(t, `Only the sheet "Datos" was read, not "Sheet1", "Gastos".`, report.Notes[0])
}

func TestWorkbookDates(t *testing.T) {
	for _, from1904 := range []bool{false, true} {
		day := func(n int) time.Time { return time.Date(2027, time.March, n, 15, 0, 0, 0, time.UTC) }
		c, _ := mustLoad(t, withCalendar(t, spreadsheet(t,
			[][]any{{"id", "date", "available"}, {2, day(3), false}, {2, formatted{day(4), "dd/mm/yy"}, false}},
			func(f *excelize.File) error {
				return f.SetWorkbookProps(&excelize.WorkbookPropsOptions{Date1904: &from1904})
			})))
		same(t, catalog.Ranges{march(3, 5)}, c.Listings[1].Calendar.Blocked)
	}
}

func TestWorkbookWithNoHeader(t *testing.T) {
	wantError(t, inPesos(t, "a.xlsx", spreadsheet(t, [][]any{{"id", "title"}}, nil)), `sheet "Datos"`, "as price among")
	hidden := spreadsheet(t, [][]any{{"id", "title", "price"}, {1, "A", 1}}, func(f *excelize.File) error { return f.SetSheetVisible("Datos", false) })
	wantError(t, inPesos(t, "a.xlsx", hidden), `sheet "Sheet1"`)
}

func TestInlineStringWithAValueIsReadOnce(t *testing.T) {
	const row = `<row><c><v>7</v></c><c t="inlineStr"><is><r><t>Casa </t></r><r><t>Sol</t></r></is><v>Casa Sol</v></c>` +
		`<c t="inlineStr"><v>1500</v><is><t>1500</t></is></c></row>`
	c, _ := mustLoad(t, inPesos(t, "a.xlsx", rawWorkbook(t, row, "", 0)))
	same(t, []catalog.Listing{{ID: "7", Title: "Casa Sol", Price: 150000}}, c.Listings)
}

func TestWorkbookIsFoundWhereItsArchiveSays(t *testing.T) {
	for _, main := range []struct{ target, part, relations, sheet string }{
		{"/xl/Workbook2.xml", "xl/Workbook2.xml", "xl/_rels/Workbook2.xml.rels", "xl/s.xml"},
		{"book.xml", "book.xml", "_rels/book.xml.rels", "s.xml"},
	} {
		c, _ := mustLoad(t, inPesos(t, "a.xlsx", zipped(t, 0, map[string]string{
			"_rels/.rels":  `<r><Relationship Type="a/officeDocument" Target="` + main.target + `"/></r>`,
			main.relations: `<r><Relationship Id="1" Target="s.xml"/></r>`,
			main.part:      `<w><sheet name="S" r:id="1"/></w>`,
			main.sheet: `<x><row><c t="str"><v>id</v></c><c t="str"><v>title</v></c><c t="str"><v>price</v></c></row>` +
				`<row><c><v>7</v></c><c t="str"><v>A</v></c><c><v>15</v></c></row></x>`,
		})))
		same(t, []catalog.Listing{{ID: "7", Title: "A", Price: 1500}}, c.Listings)
	}
	wantError(t, inPesos(t, "a.docx", zipped(t, 0, map[string]string{
		"_rels/.rels":                  `<r><Relationship Type="a/officeDocument" Target="word/document.xml"/></r>`,
		"word/_rels/document.xml.rels": `<r/>`,
		"word/document.xml":            `<document/>`,
	})), "not an Excel workbook")
}
