package mcpserver

import (
	"context"
	"slices"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/search"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/args"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/result"
)

var idsArg = args.Param{Name: "ids", Type: "array", Required: true, About: "Two or three listing ids."}

var compareTool = &tool{
	name:     "compare_listings",
	title:    "Compare listings",
	describe: fixed("Show two or three listings side by side, leading with what differs. With dates it compares totals and availability."),
	params:   tripParams(idsArg),
	result:   result.Comparison{},
	run:      runCompare,
}

func runCompare(ctx context.Context, v *visit, in *args.Reader) (result.Result, error) {
	ids := in.List(idsArg)
	t, err := v.readTrip(in)
	if err != nil {
		return nil, err
	}
	if distinct := slices.Compact(slices.Sorted(slices.Values(ids))); len(ids) < 2 || len(ids) > search.PageSize || len(distinct) < len(ids) {
		return nil, catalog.RefusePair("`ids` debe tener 2 o 3 ids distintos.", "`ids` must hold 2 or 3 different ids.")
	}

	sides := make([]result.Side, len(ids))
	for i, id := range ids {
		l, err := v.listing(idsArg.Name, id)
		if err != nil {
			return nil, err
		}
		calendar := v.tripCalendar(ctx, l, t)
		sides[i] = result.Side{Listing: l, Candidate: v.assess(l, t, calendar), Features: v.index().Features(l, v.lang)}
	}

	comparison := result.NewComparison(v.meta, sides, v.lang)
	comparison.CheckIn, comparison.CheckOut, comparison.Guests = t.CheckIn, t.Stay().To, t.Guests()
	comparison.Notes = append(comparison.Notes, tripNotes(t, v.lang)...)
	return comparison, nil
}
