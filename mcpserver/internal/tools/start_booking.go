package tools

import (
	"cmp"
	"context"

	"github.com/vidriera/storefront-mcp/mcpserver/internal/args"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/result"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/shop"
)

var (
	requestIDArg = args.Param{Name: "requestId", Type: "string", About: "Random, at least 16 characters. Repeating it returns the same booking."}
	totalArg     = args.Param{Name: "total", Type: "number", About: "The total that the traveller was shown. If it has changed, nothing is held."}
)

var startBookingTool = &tool{
	name:  "start_mock_booking",
	title: "Hold a simulated booking",
	describe: fixed("For the view's own button; a model must not call it. Holds the nights for a few minutes and fixes the price. " +
		"With no dates it takes the next free Friday. Nothing is charged."),
	appOnly: true,
	writes:  true,
	params:  append(args.PlanParams(idArg), requestIDArg, totalArg, holderArg),
	result:  result.Booking{},
	run:     runStartBooking,
}

func runStartBooking(ctx context.Context, v *shop.Visit, in *args.Reader) (result.Result, error) {
	id, requestID, plan := in.ID(idArg), in.Text(requestIDArg), in.Plan(v.Today)
	total, totalErr := v.ShownTotal(in.Float(totalArg))
	holder, err := readHolder(in)
	if err := cmp.Or(err, totalErr); err != nil {
		return nil, err
	}
	return v.Report(v.Hold(ctx, shop.Order{Listing: id, Plan: plan, Total: total, Holder: holder, RequestID: requestID}))
}
