package shop

import (
	"context"

	"github.com/vidriera/storefront-mcp/catalog"
)

// live returns the changing part of availability within a window, for one listing or, with an
// empty id, for all. Simulated bookings are part of it only where they count.
func (v *Visit) live(ctx context.Context, id string, window catalog.Range) catalog.Live {
	live := v.feeds()
	add := func(booked map[string]catalog.Ranges, err error) {
		if err != nil {
			live.BookingsUnknown = true
			v.logOutage(ctx, err)
			return
		}
		for id, nights := range live.Booked {
			booked[id] = booked[id].Union(nights)
		}
		live.Booked = booked
	}
	if v.countsSimulated() {
		add(v.Bookings.Taken(ctx, v.Meta.ID, id, window))
	}
	if v.HasDesk || v.Meta.Checkout == catalog.CheckoutRequest {
		add(v.Bookings.Booked(ctx, v.Meta.ID, id, window))
	}
	return live
}

func (v *Visit) countsSimulated() bool { return v.CountBookings && !v.TakesRequests() }

// logOutage says, at most once a minute, why dates cannot be vouched for.
func (v *Visit) logOutage(ctx context.Context, err error) {
	if ctx.Err() == nil && v.outages.AllowN(v.Time, 1) {
		v.Logger.Error("bookings could not be read, so no dates are shown as free", "error", err)
	}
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

// hostVacancy is [Visit.vacancy] by the host's calendars alone, with no booking of ours.
func (v *Visit) hostVacancy(l *catalog.Listing) *catalog.Vacancy {
	live := v.feeds()
	return new(v.Meta.Vacancy(l, live.Calendar(l), v.Today))
}
