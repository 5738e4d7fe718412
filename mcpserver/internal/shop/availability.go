package shop

import (
	"context"

	"github.com/vidriera/storefront-mcp/catalog"
)

// live returns the changing part of availability within a window, for one listing or, with an
// empty id, for all. Simulated bookings are part of it only where they count.
func (v *Visit) live(ctx context.Context, id string, window catalog.Range) catalog.Live {
	live := v.feeds()
	if v.CountBookings {
		booked, err := v.Bookings.Taken(ctx, v.Meta.ID, id, window)
		live.Booked, live.BookingsUnknown = booked, err != nil
	}
	return live
}

func (v *Visit) feeds() catalog.Live {
	if v.Feeds == nil {
		return catalog.Live{}
	}
	return catalog.Live{Feeds: v.Feeds()}
}

// vacancy returns the stays that a listing can take, by all that is known of its nights.
func (v *Visit) vacancy(ctx context.Context, l *catalog.Listing) *catalog.Vacancy {
	live := v.live(ctx, l.ID, catalog.Horizon(v.Today).WithBuffer())
	return new(v.Meta.Vacancy(l, live.Calendar(l), v.Today))
}

// hostVacancy is [Visit.vacancy] by the host's calendars alone, with no simulated booking.
func (v *Visit) hostVacancy(l *catalog.Listing) *catalog.Vacancy {
	live := v.feeds()
	return new(v.Meta.Vacancy(l, live.Calendar(l), v.Today))
}
