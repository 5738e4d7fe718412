package source

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/fault"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/header"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/table"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/term"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/value"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/vocab"
)

// closureColumn fills no field, but its dates would close some nights: "Available from", "Cerrado".
type closureColumn struct {
	header.Column
	closes string // "before", "after" or "during" its dates
}

func closureColumns(l header.Layout) (found []closureColumn) {
	for _, col := range l[header.All] {
		if closes := vocab.Meaning("closure", col.Header); closes != "" && col.Meaning == "" {
			found = append(found, closureColumn{col, closes})
		}
	}
	return found
}

// doubtClosures stops vouching for the nights that such columns may close, whatever a feed says.
func (d *draft) doubtClosures(string) {
	for _, col := range d.planFor(d.row.layout).closures {
		if nights := col.nightsInDoubt(d.row.cell(col.Column)); len(nights) > 0 {
			d.Calendar.Unknown = d.Calendar.Unknown.Union(nights)
			d.row.complainIn(col.Column, fault.UnreadClosure, "")
		}
	}
}

// nightsInDoubt returns nil for a cell with no dates, such as the "No" under "Ocupado".
func (col closureColumn) nightsInDoubt(c table.Cell) catalog.Ranges {
	dates, ok := datesAround(c)
	switch {
	case !ok:
		return nil
	case col.closes == "before":
		dates.From, dates.To = 0, dates.To.Add(-1)
	case col.closes == "after":
		dates.To = catalog.MaxDate
	}
	return catalog.NewRanges(dates.Intersect(catalog.Always[0]))
}

var writtenYear = regexp.MustCompile(`\b20\d\d\b`)

// datesAround returns days that hold all those of a cell: its one clear date, or else its years, or
// else every day.
func datesAround(c table.Cell) (catalog.Range, bool) {
	var reader value.DateReader // its own: a column that is not read says nothing of the others' order
	if date, f := reader.Date(c); f == nil {
		return catalog.Stay(date, 1), true
	}
	text := catalog.Clip(c.Text, vocab.MaxHeaderBytes)
	periods, around, _ := reader.Periods(text, false)
	if years := writtenYear.FindAllString(text, -1); years != nil {
		first, _ := strconv.Atoi(slices.Min(years))
		last, _ := strconv.Atoi(slices.Max(years))
		return catalog.Range{From: catalog.NewDate(first, time.January, 1), To: catalog.NewDate(last+1, time.January, 1)}, periods != nil
	}
	isName := !value.HasDigit(text) && term.Read(strings.Join(around, " ")).Others != nil // "Julio Pérez"
	return catalog.Range{To: catalog.MaxDate + 1}, periods != nil && !isName
}
