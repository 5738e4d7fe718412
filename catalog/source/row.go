package source

import (
	"cmp"
	"slices"
	"strings"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/fault"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/header"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/table"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/value"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/vocab"
)

// row reads the fields of a record, and reports those that cannot be read.
type row struct {
	table.Record
	layout   header.Layout
	problems *fault.Log
	skipped  bool
	defaults map[string]table.Cell // of the settings, by field
}

// cell returns what a column holds in this row, with no space around it.
func (r *row) cell(col header.Column) table.Cell {
	if col.Index < 0 {
		return r.defaults[col.Meaning]
	}
	if col.Index >= len(r.Cells) {
		return table.Cell{}
	}
	c := r.Cells[col.Index]
	c.Text = strings.TrimSpace(c.Text)
	if c.Currencies == nil {
		c.Currencies = col.Currencies
	}
	return c
}

// defaultColumn stands for the default of a field.
func defaultColumn(field string) header.Column {
	return header.Column{Name: vocab.Name{Meaning: field}, Index: -1}
}

// usesDefault reports whether a field has a default, and the row leaves it empty.
func (r *row) usesDefault(field string) bool {
	_, ok := r.defaults[field]
	return ok && !slices.ContainsFunc(r.ownColumns(field), func(col header.Column) bool { return r.cell(col).Text != "" })
}

// columns returns the columns of a list, or else its default.
func (r *row) columns(field string) []header.Column {
	if r.usesDefault(field) {
		return []header.Column{defaultColumn(field)}
	}
	return r.ownColumns(field)
}

// ownColumns returns the columns of a field that this row is long enough to have.
func (r *row) ownColumns(field string) []header.Column {
	cols := r.layout[field]
	n, _ := slices.BinarySearchFunc(cols, len(r.Cells), func(col header.Column, index int) int { return col.Index - index })
	return cols[:n]
}

// first returns the cell of a field that has one column. It is empty if there is none.
func (r *row) first(field string) table.Cell {
	if r.usesDefault(field) {
		return r.defaults[field]
	}
	if cols := r.layout[field]; len(cols) > 0 {
		return r.cell(cols[0])
	}
	return table.Cell{}
}

// column returns the column of a field, to name it in a problem. It has no header if the field
// has none, or several.
func (r *row) column(field string) header.Column {
	if cols := r.layout[field]; len(cols) == 1 && !r.usesDefault(field) {
		return cols[0]
	}
	return header.Column{Name: vocab.Name{Meaning: field}}
}

// complain reports a value that is left out.
func (r *row) complain(field string, f *fault.Kind, text string) {
	r.complainIn(r.column(field), f, text)
}

func (r *row) complainIn(col header.Column, f *fault.Kind, text string) {
	r.report(col, f, false, text)
}

// skip leaves the whole row out. Only the first reason is reported.
func (r *row) skip(field string, f *fault.Kind, text string) { r.skipIn(r.column(field), f, text) }

func (r *row) skipIn(col header.Column, f *fault.Kind, text string) {
	if !r.skipped {
		r.report(col, f, true, text)
	}
	r.skipped = true
}

func (r *row) report(col header.Column, f *fault.Kind, skipped bool, text string) {
	if col.Private || fieldKinds[col.Meaning].Has(header.Secret) {
		text = ""
	}
	r.problems.AddIn(col.Header, col.Meaning, f, skipped, r.Number, text)
}

// required reads a field without which the row is skipped.
func required[T any](r *row, field string, read value.Reader[T]) (v T) {
	c, f := r.first(field), fault.Missing
	if c.Text != "" {
		v, f = value.Read(c, read)
	}
	if f != nil {
		r.skip(field, f, c.Text)
	}
	return v
}

// charged reads a field that may be absent, but that would make totals wrong if it were dropped.
func charged[T any](r *row, field string, read value.Reader[T]) (v T) {
	if vocab.SaysNothing(r.first(field).Text) {
		return v
	}
	return required(r, field, read)
}

// optional reads a field that stays unknown if it is absent or cannot be read.
func optional[T any](r *row, field string, read value.Reader[T]) catalog.Fact[T] {
	c := r.first(field)
	if vocab.SaysNothing(c.Text) {
		return catalog.Fact[T]{}
	}
	v, f := value.Read(c, read)
	if f != nil {
		r.complain(field, f, c.Text)
		return catalog.Fact[T]{}
	}
	return catalog.Known(v)
}

// summary returns the label of a row of totals, a heading or a repeated header. Such a row can have all that
// a listing needs: TOTAL, 12, $18,400.
func (r *row) summary() (label string, ok bool) {
	id, title := r.first("id").Text, r.first("title").Text
	label = cmp.Or(id, title)
	if label == "" || strings.ContainsAny(label, vocab.Digits) {
		return "", false
	}
	if id != "" && id == r.layout["id"][0].Header && r.first("price").Text != "" && r.first("price").Text == r.layout["price"][0].Header {
		return label, true
	}
	const fewestColumns = 5 // in a narrower table, it is more likely a listing that is not filled in
	filled := func(c table.Cell) bool { return c.Text != "" && c.Text != label }
	if len(r.layout[header.All]) >= fewestColumns && !slices.ContainsFunc(r.Cells, filled) {
		return label, true // a heading between the rows
	}
	// "Total Condesa" is a subtotal, unless the titles serve as ids.
	first, _, _ := strings.Cut(label, " ")
	return label, vocab.Meaning("summary", label) != "" || id != title && vocab.Meaning("summary", first) != ""
}

// list gathers a field from all its columns. Items for which read returns "" are left out.
func (b *listingReader) list(r *row, field string, plain func(string) []string, read func(item string) string) (all []string, complete bool) {
	complete = true
	for _, col := range r.columns(field) {
		c := r.cell(col)
		if vocab.SaysNothing(c.Text) {
			continue
		}
		items, f := value.Read(c, func(c table.Cell) ([]string, *fault.Kind) { return b.lists.Split(c, plain) })
		if room := table.MaxListItems - len(all); len(items) > room {
			items, f = items[:room], fault.LongList
		}
		if f != nil {
			r.complainIn(col, f, "")
			complete = false
		}
		all = slices.Grow(all, len(items))
		for _, item := range items {
			if item = strings.TrimSpace(item); item != "" {
				item = read(item)
			}
			if item != "" {
				all = append(all, item)
			}
		}
	}
	if len(all) == 0 {
		all = nil
	}
	return all, complete
}

// withDefault returns a field's columns, after a column that stands for its default.
func (r *row) withDefault(field string) []header.Column {
	cols := r.ownColumns(field)
	if _, ok := r.defaults[field]; ok {
		return append([]header.Column{defaultColumn(field)}, cols...)
	}
	return cols
}
