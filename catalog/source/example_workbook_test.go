package source

import (
	"encoding/csv"
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
)

// exampleRows returns the docs' example, dated so that it needs no settings but a currency.
func exampleRows(t *testing.T) (text string, rows [][]string) {
	t.Helper()
	file, err := os.ReadFile(doc(t, "examples/listings.csv"))
	must(t, err)
	text = string(file[strings.Index(string(file), "\nClave,")+1:])
	text = strings.Replace(text, "Semana Santa", "Semana Santa (2027-03-21 a 2027-03-28)", 1)
	rows, err = csv.NewReader(strings.NewReader(text)).ReadAll()
	must(t, err)
	return text, rows
}

func buildExampleWorkbook(t *testing.T, rows [][]string) []byte {
	t.Helper()
	const sheet, headerRow = "Alojamientos", 4
	book := excelize.NewFile()
	must(t, book.SetSheetName("Sheet1", sheet),
		book.SetCellStr(sheet, "A1", "Cambia estas filas ficticias por las tuyas. Solo hacen falta Clave, Título y Precio por noche; deja en blanco lo que no sepas."),
		book.SetCellStr(sheet, "A2", "Replace these fictional rows with your own. Only Clave (id), Título (title) and Precio por noche (price) are needed; headers may be in English."))
	for y, row := range rows {
		for x, text := range row {
			cell, err := excelize.CoordinatesToCellName(x+1, headerRow+y)
			if number, notNumber := strconv.ParseFloat(strings.NewReplacer("$", "", ",", "").Replace(text), 64); notNumber == nil {
				must(t, err, book.SetCellValue(sheet, cell, number))
			} else if text != "" {
				must(t, err, book.SetCellStr(sheet, cell, text))
			}
		}
	}
	last, err := excelize.ColumnNumberToName(len(rows[0]))
	must(t, err)
	heading, err := book.NewStyle(&excelize.Style{
		Font: &excelize.Font{Bold: true, Color: "FFFFFF"}, Fill: excelize.Fill{Type: "pattern", Pattern: 1, Color: []string{"26359C"}},
		Alignment: &excelize.Alignment{WrapText: true, Vertical: "center"},
	})
	must(t, err, book.SetCellStyle(sheet, "A4", last+"4", heading), book.SetRowHeight(sheet, headerRow, 48),
		book.SetColWidth(sheet, "C", last, 18), book.SetColWidth(sheet, "B", "B", 42),
		book.SetPanes(sheet, &excelize.Panes{Freeze: true, YSplit: headerRow, TopLeftCell: "A5", ActivePane: "bottomLeft"}))
	file, err := book.WriteToBuffer()
	must(t, err)
	return file.Bytes()
}

func TestExampleWorkbook(t *testing.T) {
	text, rows := exampleRows(t)
	workbook := []byte(ExampleWorkbook)
	if *update {
		workbook = buildExampleWorkbook(t, rows)
		must(t, os.WriteFile("example.xlsx", workbook, 0o644))
	}
	want, _ := mustLoad(t, uploaded("a.csv", text))
	got, report := mustLoad(t, uploaded("a.xlsx", string(workbook)))
	same(t, "", kinds(report))
	same(t, exported(t, want), exported(t, got))
}
