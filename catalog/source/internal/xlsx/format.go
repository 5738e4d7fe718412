package xlsx

import (
	"encoding/xml"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/table"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/value"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/vocab"
)

// numberFormat is what the look of a number in a workbook adds to its meaning.
type numberFormat struct {
	date, percent bool
	width         int    // of a code shown with leading zeros
	prefix        string // of such a code, as in DEP-007
	currencies    []string
}

func (b *Workbook) readStyles(part string) error {
	// Workbooks name the built-in formats only by number.
	percent, date := numberFormat{percent: true}, numberFormat{date: true}
	byID := map[string]numberFormat{"9": percent, "10": percent, "14": date, "15": date, "16": date, "17": date, "22": date}
	var list string
	return b.index(part, func(e xml.StartElement) {
		switch name := e.Name.Local; {
		case name == "numFmts", name == "cellStyleXfs", name == "cellXfs", name == "dxfs":
			list = name
		case name == "numFmt" && list == "numFmts":
			byID[attribute(e, "numFmtId")] = parseNumberFormat(attribute(e, "formatCode"))
		case name == "xf" && list == "cellXfs":
			b.formats = append(b.formats, byID[attribute(e, "numFmtId")])
		}
	})
}

// formatLiteral matches what a format shows as it is: "text", [$€-2], [Red], padding and signs.
var formatLiteral = regexp.MustCompile(`"([^"]*)"|\[\$([^\]-]*)[^\]]*\]|\[[^\]]*\]|[_*].|((?:\\.|\p{Sc})+)`)

// paddedCode matches 0000 and "DEP-"000.
var paddedCode = regexp.MustCompile(`^((?:"[\pL\d -]*"|\\[\pL -]|-)*)(00+)$`)

func parseNumberFormat(code string) numberFormat {
	code, _, _ = strings.Cut(code, ";") // the rest is for negative numbers and zero
	var format numberFormat
	for _, literal := range formatLiteral.FindAllStringSubmatch(code, -1) {
		if codes, _ := catalog.CurrenciesOf(literal[1] + literal[2] + strings.ReplaceAll(literal[3], `\`, "")); len(codes) > 0 {
			format.currencies = codes
		}
	}
	shape := strings.ToLower(formatLiteral.ReplaceAllString(code, ""))
	format.date, format.percent = strings.ContainsAny(shape, "dy"), strings.Contains(shape, "%")
	if m := paddedCode.FindStringSubmatch(code); m != nil && format.currencies == nil && len(code) <= catalog.MaxIDBytes {
		format.prefix, format.width = strings.NewReplacer(`"`, "", `\`, "").Replace(m[1]), len(m[2])
	}
	return format
}

// cell returns a stored number as the person who typed it means it.
func (f numberFormat) cell(stored string, from1904 bool) table.Cell {
	n, err := strconv.ParseFloat(stored, 64)
	switch {
	case err != nil:
		return table.Cell{Text: stored}
	case f.date && n >= 0 && n < float64(catalog.MaxDate):
		dayZero := catalog.NewDate(1899, time.December, 30)
		if from1904 {
			dayZero = catalog.NewDate(1904, time.January, 1)
		}
		return table.Cell{Text: dayZero.Add(int(n)).String()}
	case f.percent:
		return table.Cell{Text: strconv.FormatFloat(n*100, 'g', 12, 64) + "%"}
	case n >= value.ExactIntegers && strings.Trim(stored[min(len(stored), 15):], "0") == "":
		stored = strconv.FormatFloat(n, 'E', -1, 64) // the digits after the fifteenth were lost
	case n < value.ExactIntegers:
		stored = strconv.FormatFloat(n, 'f', -1, 64)
	}
	if len(stored) < f.width && vocab.IsDigits(stored) {
		stored = strings.Repeat("0", f.width-len(stored)) + stored
	}
	if f.prefix != "" && vocab.IsDigits(stored) {
		return table.Cell{Text: f.prefix + stored}
	}
	return table.Cell{Text: stored, Kind: table.NumberCell, Currencies: f.currencies}
}
