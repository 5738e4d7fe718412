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
	vacancy := v.vacancy(ctx, l)
	out := result.NewCalendar(vacancy, v.Lang)
	if stay, ok := vacancy.ExampleStay(t.Nights); ok {
		example := v.assess(vacancy, t.On(stay))
		out.Example = &result.Example{
			CheckIn:      stay.From,
			CheckOut:     stay.To,
			Availability: example.Availability,
			Quote:        *example.Quote,
		}
		out.Example.ReserveURL, out.Example.BookingID = v.reserveURL(l, t.On(stay))
	}
	if !t.CheckIn.IsZero() && vacancy.StayRefusal(t) != nil {
		out.NearestDates = v.nearestDates(vacancy, t)
	}
	return out, nil
}
