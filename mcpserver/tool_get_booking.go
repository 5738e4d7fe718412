package mcpserver

import (
	"context"

	"github.com/vidriera/storefront-mcp/mcpserver/internal/args"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/booking"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/result"
	"github.com/vidriera/storefront-mcp/mockpay"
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

func runGetBooking(ctx context.Context, v *visit, in *args.Reader) (result.Result, error) {
	id := in.ID(bookingIDArg)
	if in.Err() != nil {
		return nil, in.Err()
	}
	return v.bookingResult(v.Bookings.Get(ctx, v.meta.ID, id))
}

// bookingResult turns the answer of the booking service into a tool's.
func (v *visit) bookingResult(b booking.Booking, err error) (result.Result, error) {
	if err != nil {
		return nil, err
	}
	return result.NewBooking(v.meta, b, mockpay.PayURL(v.BaseURL, b.ID, v.lang.String()), v.now, v.lang)
}
