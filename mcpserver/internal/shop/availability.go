package shop

import (
	"context"

	"github.com/vidriera/storefront-mcp/catalog"
)

// live returns the changing part of availability within a window, for one listing or, with an
// empty id, for all. Simulated bookings are part of it only if withBookings is set.
func (v *Visit) live(ctx context.Context, id string, window catalog.Range, withBookings bool) catalog.Live {
	var live catalog.Live
	if v.Feeds != nil {
		live.Feeds = v.Feeds()
	}
	if !withBookings {
		return live
	}
	booked, err := v.Bookings.Taken(ctx, v.Meta.ID, id, window)
	// Where bookings do not count, failing to read them casts no doubt on the real calendar.
	live.Booked, live.BookingsUnknown = booked, err != nil && v.CountBookings
	return live
}

// vacancy returns the stays that a listing can take, by all that is known of its nights.
func (v *Visit) vacancy(ctx context.Context, l *catalog.Listing, withBookings bool) *catalog.Vacancy {
	live := v.live(ctx, l.ID, catalog.Horizon(v.Today).WithBuffer(), withBookings)
	return new(v.Meta.Vacancy(l, live.Calendar(l), v.Today))
}
