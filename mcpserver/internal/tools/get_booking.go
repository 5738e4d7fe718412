package tools

import (
	"context"

	"github.com/vidriera/storefront-mcp/mcpserver/internal/args"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/result"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/shop"
)

var bookingIDArg = args.Param{Name: "bookingId", Type: "string", Required: true, About: "From the view or the pay page."}

var getBookingTool = &tool{
	name:     "get_booking",
	title:    "Check a booking",
	describe: fixed("Show a simulated booking that the traveller made: its status (held, confirmed, cancelled or expired), dates, total and pay link."),
	params:   []args.Param{bookingIDArg},
	result:   result.Booking{},
	run:      runGetBooking,
}

func runGetBooking(ctx context.Context, v *shop.Visit, in *args.Reader) (result.Result, error) {
	id := in.ID(bookingIDArg)
	if in.Err() != nil {
		return nil, in.Err()
	}
	return v.Report(v.Booking(ctx, id))
}
