package tools

import (
	"context"

	"github.com/vidriera/storefront-mcp/mcpserver/internal/args"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/result"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/shop"
)

var cancelBookingTool = &tool{
	name:       "cancel_mock_booking",
	title:      "Release a simulated booking",
	describe:   fixed("For the view. Releases a held booking's nights. A booking in any other state comes back unchanged."),
	appOnly:    true,
	writes:     true,
	idempotent: true,
	params:     []args.Param{bookingIDArg},
	result:     result.Booking{},
	run:        runCancelBooking,
}

func runCancelBooking(ctx context.Context, v *shop.Visit, in *args.Reader) (result.Result, error) {
	id := in.ID(bookingIDArg)
	if in.Err() != nil {
		return nil, in.Err()
	}
	return v.Report(v.Cancel(ctx, id))
}
