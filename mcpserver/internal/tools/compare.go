package tools

import (
	"context"

	"github.com/vidriera/storefront-mcp/mcpserver/internal/args"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/result"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/shop"
)

var idsArg = args.Param{Name: "ids", Type: "array", Required: true, About: "Two or three listing ids."}

var compareTool = &tool{
	name:     "compare_listings",
	title:    "Compare listings",
	describe: fixed("Show two or three listings side by side, leading with what differs. Send the dates and party of the search to compare totals and availability."),
	params:   args.PlanParams(idsArg),
	result:   result.Comparison{},
	run:      runCompare,
}

func runCompare(ctx context.Context, v *shop.Visit, in *args.Reader) (result.Result, error) {
	ids, plan := in.List(idsArg), in.Plan(v.Today)
	if in.Err() != nil {
		return nil, in.Err()
	}
	return v.Compare(ctx, ids, plan)
}
