// Package scan finds the header of a file in any format, and passes on its rows with their columns.
package scan

import (
	"bytes"
	"context"
	"errors"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/vidriera/storefront-mcp/catalog/source/internal/fault"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/header"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/table"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/xlsx"
)

// separator returns the one that makes the best header out of the start of a file.
func (s *Scanner) separator(start []byte) rune {
	best, bestScore, bestWidth := ',', 0, 0
	for _, comma := range ",;\t|" {
		var top []table.Record
		for rec, err := range table.CSVRecords(bytes.NewReader(start), comma) {
			if err != nil || len(top) > headerRows {
				break
			}
			rec.Cells = slices.Clone(rec.Cells)
			if !table.IsBlank(rec.Cells) {
				top = append(top, rec)
			}
		}
		if len(top) == 0 {
			continue
		}
		at, score := s.Columns.LikeliestHeader(top)
		if width := len(top[at].Cells); score > bestScore || score == bestScore && width > bestWidth {
			best, bestScore, bestWidth = comma, score, width
		}
	}
	return best
}

// Scan gives the rows of a file, in any format, to s.
func (s *Scanner) Scan(ctx context.Context, f table.File, encodingName string) error {
	switch f.Format() {
	case table.Zip:
		return s.scanXLSX(ctx, f)
	case table.OldWorkbook:
		return fault.Refuse("old-workbook")
	case table.PDF:
		return fault.Refuse("pdf")
	}
	text, err := f.Text(ctx, encodingName)
	if err != nil {
		return err
	}
	start := make([]byte, table.BufferBytes)
	n, err := io.ReadFull(text, start)
	if err != nil && !errors.Is(err, io.EOF) && !errors.Is(err, io.ErrUnexpectedEOF) {
		return err
	}
	start = start[:n]
	text = io.MultiReader(bytes.NewReader(start), text)

	name, first := strings.TrimSuffix(strings.ToLower(f.Path), ".gz"), bytes.TrimSpace(start)
	switch ext := filepath.Ext(name); {
	case len(first) == 0 && n < table.BufferBytes:
		return table.ErrEmpty
	case bytes.HasPrefix(first, []byte("BEGIN:VCALENDAR")):
		return fault.Refuse("ical-for-table")
	case ext == ".json", ext != ".csv" && ext != ".tsv" && len(first) > 0 && (first[0] == '{' || first[0] == '['):
		s.JSON = true
		return s.scanJSON(ctx, text)
	}
	return s.scanTable(table.CSVRecords(text, s.separator(start)))
}

// Scanner turns the records of one file into rows with known columns.
type Scanner struct {
	Columns *header.Matcher
	// Row receives each row that is not blank.
	Row func(table.Record, header.Layout) error
	// Section receives the other members of catalog JSON, such as meta. It may be nil.
	Section func(name string, value []byte) error
	// Aside is offered each sheet of a workbook before the rows are looked for, and may take it.
	Aside func(s *Scanner, name string, rows table.Records) (taken bool, err error)
	// Annex may be set by Aside.
	Annex Annex

	JSON        bool     // whether the file is JSON
	Titles      []string // the cells above the header
	Unended     bool     // whether the last row has no line end
	Sheet       string   // the one that was read
	OtherSheets []string // those that were not
}

// headerRows is how many rows that are not blank may come before the header.
const headerRows = 50

// scanTable finds the header and passes on the rows below it.
func (s *Scanner) scanTable(all table.Records) error {
	t := sheet{Scanner: s}
	blanks := 0
	for rec, err := range table.ReadAhead(all) {
		switch {
		case err != nil:
			return err
		case rec.Fault == nil && table.IsBlank(rec.Cells):
			blanks++
			if blanks > table.MaxBlankRows {
				return table.ErrTooManyBlanks
			}
		case t.layout != nil:
			err = t.pass(rec)
		default:
			rec.Cells = slices.Clone(rec.Cells)
			t.top = append(t.top, rec)
			if len(t.top) > headerRows {
				err = t.start()
			}
		}
		if err != nil {
			return err
		}
	}
	if t.layout == nil {
		return t.start()
	}
	return nil
}

type sheet struct {
	*Scanner
	top    []table.Record // the first rows, held until the header is found among them
	layout header.Layout
	own    int // of the header, those that are not an annex's
	named  int // cells in the header
	width  int // cells in a sound row, which may end in separators that the header lacks

	shape   shape
	amounts int // the last column, if it holds amounts, or else -1
}

func (t *sheet) start() error {
	if len(t.top) == 0 {
		return table.ErrEmpty
	}
	at, _ := t.Columns.LikeliestHeader(t.top)
	names, below := table.Texts(t.top[at].Cells), t.top[at+1:]
	t.Titles = nil
	for _, rec := range t.top[:at] {
		t.Titles = append(t.Titles, table.Texts(rec.Cells)...)
	}
	t.own = len(names)
	if t.Annex != nil {
		names = t.Annex.Header(names)
	}
	if err := t.Columns.Require(names); err != nil {
		return err
	}
	var err error
	if t.layout, err = t.Columns.Layout(names, below); err != nil {
		return err
	}
	t.named, t.width = len(names), table.MaxColumns
	t.amounts = -1
	if last := t.layout[header.All][t.named-1]; t.Columns.Kinds[last.Meaning].Has(header.Money) {
		t.amounts = last.Index
	}
	t.shape.add(t.top[at], -1)
	for _, rec := range below {
		if len(rec.Cells) >= t.named {
			t.width = min(t.width, len(rec.Cells))
		}
	}
	for _, rec := range below {
		if err := t.pass(rec); err != nil {
			return err
		}
	}
	return nil
}

func (t *sheet) pass(rec table.Record) error {
	if rec.Unended && t.shape.isCut(rec, t.amounts) {
		return fault.AtRow(rec.Number, fault.Refuse("cut-short"))
	}
	t.shape.add(rec, t.amounts)
	t.Unended = rec.Unended
	switch n := len(rec.Cells); {
	case rec.Split != table.ByAddress && n > t.named && (n > t.width || !table.IsBlank(rec.Cells[t.named:])):
		rec.Fault = fault.ExtraCells // or else 1,500 would be a price of 1
	case rec.Split == table.Loosely && n < t.named:
		rec.Fault = fault.StrayQuote
	}
	if t.Annex != nil {
		cells := make([]table.Cell, t.own, t.named)
		copy(cells, rec.Cells)
		text := func(field string) string {
			if cols := t.layout[field]; len(cols) > 0 && cols[0].Index < t.own {
				return cells[cols[0].Index].Text
			}
			return ""
		}
		rec.Cells = t.Annex.Cells(cells, text("id"), text("title"))
	}
	return t.Row(rec, t.layout)
}

// Annex is further columns of a sheet, kept on another.
type Annex interface {
	Header(own []string) []string
	Cells(own []table.Cell, id, title string) []table.Cell
}

// scanXLSX reads the first visible sheet that has the header.
func (s *Scanner) scanXLSX(ctx context.Context, f table.File) error {
	book, err := xlsx.Open(ctx, f)
	if err != nil {
		return err
	}
	closest := table.ErrEmpty
	var sheets []xlsx.Sheet
	for _, sh := range book.Sheets {
		taken := false
		if s.Aside != nil && len(book.Sheets) > 1 {
			if taken, err = s.Aside(s, sh.Name, book.Records(sh)); err != nil {
				return err
			}
		}
		if !taken {
			sheets = append(sheets, sh)
		}
	}
	for i, sh := range sheets {
		err := s.scanTable(book.Records(sh))
		if lacking, ok := errors.AsType[*header.MissingError](err); ok {
			if best, ok := errors.AsType[*header.MissingError](closest); !ok || len(lacking.Missing) < len(best.Missing) {
				closest = fault.AtSheet(sh.Name, err)
			}
		} else if !errors.Is(err, table.ErrEmpty) {
			s.Sheet = sh.Name
			for _, other := range slices.Delete(sheets, i, i+1) {
				s.OtherSheets = append(s.OtherSheets, other.Name)
			}
			return err
		}
	}
	return closest
}
