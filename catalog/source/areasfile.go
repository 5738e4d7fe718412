package source

import (
	"context"

	"github.com/vidriera/storefront-mcp/catalog/source/internal/area"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/fault"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/table"
)

// readAreas gives each listing the neighbourhood that it lies in, and keeps the outlines.
func (ld *loader) readAreas(ctx context.Context, f table.File) error {
	text, err := f.ReadSmall(ctx, table.MaxAreasBytes, table.ErrAreasTooBig)
	if err != nil {
		return err
	}
	p := fault.Log{File: "areas"}
	areas, err := area.Parse(ctx, text, &p)
	if err != nil {
		return err
	}
	ld.areas = area.Outlines(areas)
	placed, err := area.Place(ctx, ld.listings, areas)
	if err != nil {
		return err
	}
	if placed == 0 {
		p.Add("", fault.NoListingInAreas, false, 0, "")
	}
	ld.report.Areas = &AreasReport{Areas: len(areas), Placed: placed}
	ld.report.Problems = append(ld.report.Problems, p.List()...)
	return nil
}
