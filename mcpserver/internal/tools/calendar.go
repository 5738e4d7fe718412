package tools

import (
	"context"

	"github.com/vidriera/storefront-mcp/mcpserver/internal/args"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/result"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/shop"
)

var calendarTool = &tool{
	name:     "get_listing_calendar",
	title:    "Load a listing's calendar",
	describe: fixed("For the view. A listing's taken nights, an example stay, and the nearest free dates to any that are taken."),
	appOnly:  true,
	params:   args.PlanParams(idArg),
	result:   result.Calendar{},
	run:      runCalendar,
}

func runCalendar(ctx context.Context, v *shop.Visit, in *args.Reader) (result.Result, error) {
	id, plan := in.ID(idArg), in.Plan(v.Today)
	if in.Err() != nil {
		return nil, in.Err()
	}
	return v.Calendar(ctx, id, plan)
}
