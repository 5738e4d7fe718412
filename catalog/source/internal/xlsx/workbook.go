// Package xlsx streams the sheets of an Excel workbook as records.
package xlsx

import (
	"archive/zip"
	"cmp"
	"context"
	"encoding/xml"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/vidriera/storefront-mcp/catalog/source/internal/fault"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/table"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/vocab"
)

// A workbook is streamed here, on archive/zip and encoding/xml. Spreadsheet libraries tell a
// number from text only once they hold the whole sheet in memory, which no limit would survive.

const (
	maxRowXMLBytes = 4 * table.MaxRowBytes // a row with its markup
	maxIndexBytes  = 16 << 20              // the list of sheets, and the styles
	maxTexts       = 16 * table.MaxListings
)

var (
	errNotWorkbook  = fault.Refuse("not-a-workbook")
	errIndexTooBig  = fault.Refuse("styles-too-big")
	errTooManyTexts = fault.Refuse("too-many-texts")
)

// Workbook is an open .xlsx file.
type Workbook struct {
	ctx      context.Context
	parts    map[string]*zip.File // by lower-case path
	Sheets   []Sheet              // the visible ones
	formats  []numberFormat       // by style
	from1904 bool

	texts    strings.Builder // the shared strings, end to end
	textEnds []uint32
	expanded int64 // bytes of cells so far, since many cells can share one long string
}

// Sheet is a visible sheet of a workbook.
type Sheet struct{ Name, part string }

// Open reads what a workbook needs for its sheets to be streamed.
func Open(ctx context.Context, f table.File) (*Workbook, error) {
	archive, err := zip.NewReader(f, f.Size)
	if err != nil {
		return nil, table.Damaged(err)
	}
	b := &Workbook{ctx: ctx, parts: map[string]*zip.File{}}
	var size uint64
	for _, part := range archive.File {
		// The zip reader fails on a part that is longer than it declares.
		size += min(part.UncompressedSize64, table.MaxFileBytes+1)
		if size > table.MaxFileBytes {
			return nil, table.ErrFileTooBig
		}
		b.parts[strings.ToLower(strings.ReplaceAll(part.Name, `\`, "/"))] = part
	}

	main := "xl/workbook.xml"
	if b.parts["_rels/.rels"] != nil {
		targets, err := b.relations("")
		if err != nil {
			return nil, err
		}
		main = cmp.Or(targets["officeDocument"], main)
	}
	targets, err := b.relations(main)
	if err != nil {
		return nil, err
	}
	listed := map[string]bool{} // so that a workbook cannot have one part read over and over
	isWorkbook := false         // and not a document of another program
	err = b.index(main, func(e xml.StartElement) {
		isWorkbook = isWorkbook || e.Name.Local == "sheet"
		switch id, state := attribute(e, "id"), attribute(e, "state"); {
		case e.Name.Local == "sheet" && (state == "" || state == "visible") && targets[id] != "" && !listed[targets[id]]:
			b.Sheets = append(b.Sheets, Sheet{attribute(e, "name"), targets[id]})
			listed[targets[id]] = true
		case e.Name.Local == "workbookPr" && attribute(e, "date1904") != "":
			b.from1904, _ = strconv.ParseBool(attribute(e, "date1904"))
		}
	})
	if err == nil && !isWorkbook {
		return nil, errNotWorkbook
	}
	if part := targets["styles"]; err == nil && b.parts[part] != nil {
		err = b.readStyles(part)
	}
	if part := targets["sharedStrings"]; err == nil && b.parts[part] != nil {
		err = b.readTexts(part)
	}
	return b, err
}

// relations returns the parts that a part refers to, by id and by the last word of their type.
// The archive itself is the part "".
func (b *Workbook) relations(part string) (map[string]string, error) {
	folder, name := path.Split(part)
	targets := map[string]string{}
	return targets, b.index(folder+"_rels/"+name+".rels", func(e xml.StartElement) {
		target := strings.ToLower(attribute(e, "Target"))
		if !path.IsAbs(target) {
			target = path.Join("/", folder, target)
		}
		targets[attribute(e, "Id")], targets[path.Base(attribute(e, "Type"))] = target[1:], target[1:]
	})
}

// index visits each element of a small part.
func (b *Workbook) index(name string, visit func(xml.StartElement)) error {
	p, err := b.open(name, maxIndexBytes, errIndexTooBig)
	if err != nil {
		return err
	}
	defer p.Close()
	for e := range p.inside {
		visit(e)
	}
	return p.err
}

func (b *Workbook) readTexts(name string) error {
	p, err := b.open(name, maxRowXMLBytes, table.ErrRowTooBig)
	if err != nil {
		return err
	}
	defer p.Close()
	b.textEnds = []uint32{0}
	for e := range p.inside {
		if e.Name.Local != "si" {
			continue
		}
		p.budget.Left = maxRowXMLBytes
		text, _, _ := p.value()
		switch {
		case len(text) > table.MaxRowBytes:
			return table.ErrRowTooBig
		case len(b.textEnds) > maxTexts:
			return errTooManyTexts
		}
		b.texts.WriteString(text)
		b.textEnds = append(b.textEnds, uint32(b.texts.Len()))
	}
	return p.err
}

// Records yields the rows of a sheet. A sheet can be read once.
func (b *Workbook) Records(sh Sheet) table.Records {
	return func(yield func(table.Record, error) bool) {
		var rec table.Record
		merged := merges{last: b.mergedDown(sh.part)}
		p, err := b.open(sh.part, maxRowXMLBytes, table.ErrRowTooBig)
		if err != nil {
			yield(rec, err)
			return
		}
		defer p.Close()
		for e := range p.inside {
			if e.Name.Local != "row" {
				continue
			}
			p.budget.Left = maxRowXMLBytes
			stated, _ := strconv.Atoi(attribute(e, "r"))
			rec.Number = max(stated, rec.Number+1)
			rec.Cells = merged.fill(b.cells(p, rec.Cells[:0]), rec.Number)
			b.measure(p, rec.Cells)
			if p.err == nil && !yield(rec, nil) {
				return
			}
		}
		if p.err != nil {
			yield(rec, table.AtRow(max(rec.Number, 1), p.err))
		}
	}
}

// cells reads the row just opened.
func (b *Workbook) cells(p *xmlPart, cells []table.Cell) []table.Cell {
	column := 0
	for e := range p.inside {
		if e.Name.Local != "c" {
			continue
		}
		column = max(columnNumber(attribute(e, "r")), column+1)
		switch c := b.cell(p, e); {
		case c.Text == "":
		case column > table.MaxColumns:
			p.err = table.ErrTooManyColumns
		default:
			cells = setCell(cells, column, c)
		}
	}
	return cells
}

func setCell(cells []table.Cell, column int, c table.Cell) []table.Cell {
	cells = append(cells, make([]table.Cell, max(column-len(cells), 0))...)
	cells[column-1] = c
	return cells
}

// measure holds a row to the limits, at the size that it would have in a CSV file.
func (b *Workbook) measure(p *xmlPart, cells []table.Cell) {
	size := len(cells)
	for _, c := range cells {
		size += len(c.Text)
	}
	b.expanded += int64(size)
	switch {
	case size > table.MaxRowBytes:
		p.err = table.ErrRowTooBig
	case b.expanded > table.MaxFileBytes:
		p.err = table.ErrFileTooBig
	}
}

// merges gives every row of a merged cell its value, which the file holds only in the first.
type merges struct {
	last map[address]int
	open []mergedCell
}

type mergedCell struct {
	table.Cell
	column, lastRow int
}

func (m *merges) fill(cells []table.Cell, row int) []table.Cell {
	if len(m.last) == 0 || len(cells) == 0 {
		return cells
	}
	m.open = slices.DeleteFunc(m.open, func(c mergedCell) bool { return c.lastRow < row })
	for i, c := range cells {
		if last := m.last[address{i + 1, row}]; last > row && len(m.open) < table.MaxColumns {
			m.open = append(m.open, mergedCell{c, i + 1, last})
		}
	}
	for _, c := range m.open {
		cells = setCell(cells, c.column, c.Cell)
	}
	return cells
}

// columnNumber returns 28 for "AB7".
func columnNumber(reference string) int {
	n := 0
	for _, letter := range strings.TrimRight(reference, vocab.Digits) {
		n = min(n*26+int(letter-'A')+1, table.MaxColumns+1)
	}
	return n
}

func (b *Workbook) cell(p *xmlPart, e xml.StartElement) table.Cell {
	value, formula, result := p.value()
	switch kind := attribute(e, "t"); {
	case value == "" && formula && (!result || kind != "str"):
		return table.Cell{Text: "#N/A"} // a formula that no spreadsheet program has calculated yet
	case value == "":
		return table.Cell{}
	case kind == "s":
		i, err := strconv.Atoi(value)
		if err != nil || i < 0 || i >= len(b.textEnds)-1 {
			return table.Cell{Text: "#REF!"}
		}
		return table.Cell{Text: b.texts.String()[b.textEnds[i]:b.textEnds[i+1]]}
	case kind == "b":
		return table.Cell{Text: strconv.FormatBool(value == "1")}
	case kind != "" && kind != "n":
		return table.Cell{Text: value}
	}
	var format numberFormat
	if style, _ := strconv.Atoi(attribute(e, "s")); style >= 0 && style < len(b.formats) {
		format = b.formats[style]
	}
	return format.cell(value, b.from1904)
}
