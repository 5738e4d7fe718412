package source

import (
	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/fault"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/header"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/table"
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
		if nights := col.nightsInDoubt(d.row.cell(col.Column)); nights != nil {
			d.Calendar.Unknown = d.Calendar.Unknown.Union(nights)
			d.row.complainIn(col.Column, fault.UnreadClosure, "")
		}
	}
}

// nightsInDoubt returns nil for a cell with no dates, such as the "No" under "Ocupado".
func (col closureColumn) nightsInDoubt(c table.Cell) catalog.Ranges {
	var dates value.DateReader // its own: a column that is not read says nothing of the others' order
	switch date, f := dates.Date(c); {
	case f == nil && col.closes == "before":
		return catalog.Ranges{{To: date}}
	case f == nil && col.closes == "after" && date < catalog.MaxDate:
		return catalog.Ranges{{From: date, To: catalog.MaxDate}}
	}
	if periods, _, _ := dates.Periods(catalog.Clip(c.Text, vocab.MaxHeaderBytes), false); len(periods) > 0 {
		return catalog.Always
	}
	return nil
}
