package mcpserver

import (
	"context"

	"github.com/vidriera/storefront-mcp/mcpserver/internal/args"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/result"
)

var calendarTool = &tool{
	name:     "get_listing_calendar",
	title:    "Load a listing's calendar",
	describe: fixed("For the view. A listing's taken nights, an example stay, and the nearest free dates to any that are taken."),
	appOnly:  true,
	params:   tripParams(idArg),
	result:   result.Calendar{},
	run:      runCalendar,
}

func runCalendar(ctx context.Context, v *visit, in *args.Reader) (result.Result, error) {
	l, t, err := v.readListingAndTrip(in)
	if err != nil {
		return nil, err
	}
	// Simulated bookings always exclude each other, so the dates offered for one avoid them all.
	bookable := v.calendar(ctx, l, v.CountBookings || !v.meta.HasCheckout(l))
	shown := bookable
	if !v.CountBookings {
		shown = v.calendar(ctx, l, false)
	}

	out := result.NewCalendar(v.vacancy(l, shown))
	if stay, ok := v.vacancy(l, bookable).ExampleStay(t.Nights); ok {
		out.Example = &result.Example{
			CheckIn:      stay.From,
			CheckOut:     stay.To,
			Availability: result.Availability(bookable.Check(stay).String()),
			Quote:        *result.NewQuote(v.meta, v.meta.Quote(l, t.On(stay)), v.lang),
			ReserveURL:   v.reserveURL(l, t.On(stay)),
		}
	}
	if !t.Stay().IsZero() && v.vacancy(l, bookable).StayRefusal(t) != nil {
		out.NearestDates = v.nearestDates(l, bookable, t)
	}
	return out, nil
}
