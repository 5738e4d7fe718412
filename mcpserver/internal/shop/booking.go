package shop

import (
	"cmp"
	"context"
	"errors"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/booking"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/result"
)

// Standing is a booking, and what has happened around it since it was made.
type Standing struct {
	booking.Booking
	// Obstacle is why a hold can no longer be paid, for as long as that lasts.
	Obstacle *catalog.Refusal
	// ReplacedBy is the booking with which the traveller has taken an ended one's nights again.
	ReplacedBy string
}

// Follow reports on whatever has an id: a simulated booking, a request, or a form not yet sent.
func (v *Visit) Follow(ctx context.Context, id string) (result.Booking, error) {
	if s, err := v.Booking(ctx, id); !errors.Is(err, booking.ErrNotFound) {
		return v.Report(s, err)
	}
	b, err := v.Bookings.GetRequest(ctx, v.Meta.ID, id)
	if errors.Is(err, booking.ErrNotFound) && v.TakesRequests() {
		b, err = v.unsent(id)
	}
	if err != nil {
		return result.Booking{}, err
	}
	out := result.NewRequest(v.Meta, b, v.Local(v.Time), v.Lang)
	if b.Status == "" {
		out.ReserveURL = v.BaseURL + v.FormLink(b.ID, b.Listing, b.Trip(), b.Quote.Total)
	}
	return out, nil
}

// Booking returns a simulated booking as it stands.
func (v *Visit) Booking(ctx context.Context, id string) (Standing, error) {
	b, err := v.Bookings.Get(ctx, v.Meta.ID, id)
	return v.standing(ctx, b, err)
}

// OwnBooking returns a holder's newest booking.
func (v *Visit) OwnBooking(ctx context.Context, holder booking.Holder) (Standing, error) {
	b, err := v.Bookings.Latest(ctx, v.Meta.ID, holder, "", catalog.Always[0])
	return v.standing(ctx, b, err)
}

// Pay confirms a hold that nothing stands in the way of. Any other booking comes back unchanged.
func (v *Visit) Pay(ctx context.Context, id string) (Standing, error) {
	s, err := v.Booking(ctx, id)
	if err != nil || s.Obstacle != nil {
		return s, err
	}
	b, err := v.Bookings.Confirm(ctx, v.Meta.ID, id)
	return v.standing(ctx, b, err)
}

// Cancel releases a hold. A booking in any other state comes back unchanged.
func (v *Visit) Cancel(ctx context.Context, id string) (Standing, error) {
	b, err := v.Bookings.Cancel(ctx, v.Meta.ID, id)
	return v.standing(ctx, b, err)
}

// Report turns what one of the methods on bookings returned into a result.
func (v *Visit) Report(s Standing, err error) (result.Booking, error) {
	if err != nil {
		return result.Booking{}, err
	}
	out := result.NewBooking(v.Meta, s.Booking, v.Local(v.Time), v.Lang)
	out.Obstacle, out.ReplacedBy = result.NewObstacle(s.Obstacle, v.Lang), s.ReplacedBy
	out.PayURL, out.KeepSeconds = v.payPageURL(BookingQuery(s.ID)), int(v.Bookings.Options().Keep.Seconds())
	return out, nil
}

func (v *Visit) standing(ctx context.Context, b booking.Booking, err error) (Standing, error) {
	s := Standing{Booking: b}
	switch {
	case err != nil:
		return Standing{}, err
	case b.Status == booking.Held:
		s.Obstacle = v.obstacle(b)
	case !b.Status.Live():
		latest, err := v.Bookings.Latest(ctx, v.Meta.ID, b.Holder, b.Listing, b.Stay())
		if err != nil && !errors.Is(err, booking.ErrNotFound) {
			return Standing{}, err
		}
		if latest.ID != b.ID {
			s.ReplacedBy = latest.ID
		}
	}
	return s, nil
}

// obstacle checks a hold against the catalog and the calendars as they are now.
func (v *Visit) obstacle(b booking.Booking) *catalog.Refusal {
	l := v.Catalog.Listing(b.Listing)
	if l == nil {
		return catalog.Refuse("refusal.listingWithdrawn")
	}
	// Notice is counted from the day of the hold, so that midnight does not spoil it.
	vacancy := v.hostVacancy(l)
	vacancy.Today = min(v.Today, catalog.DateOf(v.Local(b.ExpiresAt.Add(-v.Bookings.Options().Hold))))
	return cmp.Or(v.listingRefusal(l, b.Trip().Party), vacancy.StayRefusal(b.Trip()))
}
