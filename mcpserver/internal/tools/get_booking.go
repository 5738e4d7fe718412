package tools

import (
	"context"

	"github.com/vidriera/storefront-mcp/mcpserver/internal/args"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/result"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/shop"
)

var bookingIDArg = args.Param{Name: "bookingId", Type: "string", Required: true, About: "From the detail, the view or the pay page."}

var getBookingTool = &tool{
	name:     "get_booking",
	title:    "Check a booking",
	describe: fixed("Show the traveller's booking or booking request: its status, dates and total, and the pay link of a simulated one."),
	params:   []args.Param{bookingIDArg},
	result:   result.Booking{},
	run:      runGetBooking,
}

func runGetBooking(ctx context.Context, v *shop.Visit, in *args.Reader) (result.Result, error) {
	id := in.ID(bookingIDArg)
	if in.Err() != nil {
		return nil, in.Err()
	}
	return v.Follow(ctx, id)
}
