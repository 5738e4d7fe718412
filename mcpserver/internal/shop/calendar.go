package shop

import (
	"context"

	"github.com/vidriera/storefront-mcp/mcpserver/internal/result"
)

// Calendar returns the stays that a listing can take, an example of one, and the nearest to a plan
// that cannot be had.
func (v *Visit) Calendar(ctx context.Context, id string, p Plan) (result.Calendar, error) {
	f, err := v.fit(ctx, "id", id, p)
	if err != nil {
		return result.Calendar{}, err
	}
	l, t := f.vacancy.Listing, f.trip
	// Simulated bookings always exclude each other, so the dates offered for one avoid them all.
	bookable := v.vacancy(ctx, l, v.CountBookings || !v.Meta.HasCheckout(l))
	shown := bookable
	if !v.CountBookings {
		shown = v.vacancy(ctx, l, false)
	}

	out := result.NewCalendar(shown, v.Lang)
	if stay, ok := bookable.ExampleStay(t.Nights); ok {
		example := v.assess(bookable, t.On(stay))
		out.Example = &result.Example{
			CheckIn:      stay.From,
			CheckOut:     stay.To,
			Availability: example.Availability,
			Quote:        *example.Quote,
			ReserveURL:   v.reserveURL(l, t.On(stay)),
		}
	}
	if !t.CheckIn.IsZero() && bookable.StayRefusal(t) != nil {
		out.NearestDates = v.nearestDates(bookable, t)
	}
	return out, nil
}
