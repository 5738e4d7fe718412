package tools

import (
	"context"

	"github.com/vidriera/storefront-mcp/mcpserver/internal/args"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/result"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/shop"
)

var requestIDArg = args.Param{Name: "requestId", Type: "string", About: "Random, at least 16 characters. Repeating it returns the same booking."}

var startBookingTool = &tool{
	name:  "start_mock_booking",
	title: "Hold a simulated booking",
	describe: fixed("For the view's own button; a model must not call it. Holds the nights for a few minutes and fixes the price. " +
		"With no dates it takes the next free Friday. Nothing is charged."),
	appOnly: true,
	writes:  true,
	params:  append(args.PlanParams(idArg), requestIDArg),
	result:  result.Booking{},
	run:     runStartBooking,
}

func runStartBooking(ctx context.Context, v *shop.Visit, in *args.Reader) (result.Result, error) {
	id, requestID, plan := in.ID(idArg), in.Text(requestIDArg), in.Plan(v.Today)
	if in.Err() != nil {
		return nil, in.Err()
	}
	return v.Hold(ctx, id, plan, requestID)
}
