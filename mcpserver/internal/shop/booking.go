package shop

import (
	"context"
	"errors"
	"fmt"
	"unicode/utf8"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/booking"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/result"
	"github.com/vidriera/storefront-mcp/mockpay"
)

const minRequestIDChars = 16

// Hold holds a simulated booking: of the plan's dates, or else of the example stay. Repeating a
// request id, which may be empty, returns the same booking.
func (v *Visit) Hold(ctx context.Context, id string, p Plan, requestID string) (result.Booking, error) {
	l, t, refusal := v.listingAndTrip(id, p)
	var key booking.Key
	if requestID != "" {
		if utf8.RuneCountInString(requestID) < minRequestIDChars {
			return result.Booking{}, catalog.Refuse("refusal.shortRequestId", "count", minRequestIDChars)
		}
		key = booking.Key{RequestID: requestID, Arguments: fmt.Sprintf("%q %d %d %d", id, t.CheckIn, t.Nights, max(t.Guests(), 1))}
		// A repeat gets its booking, whatever has become of the listing or the dates since.
		if b, err := v.Bookings.Replay(ctx, v.Meta.ID, key); !errors.Is(err, booking.ErrNotFound) {
			return v.describe(b, err)
		}
	}
	if refusal != nil {
		return result.Booking{}, refusal
	}
	if t.CheckIn.IsZero() {
		return v.describe(v.holdExampleStay(ctx, l, t, key))
	}

	b, err := v.hold(ctx, l, t, key)
	if errors.Is(err, booking.ErrTaken) {
		err = datesLost{catalog.Refuse("refusal.taken")}
	}
	if lost, ok := errors.AsType[datesLost](err); ok {
		err = Advised{lost.Refusal, result.SayNearestDates(v.nearestDates(v.vacancy(ctx, l, true), t), v.Meta.Currency, v.Lang)}
	}
	return v.describe(b, err)
}

// Booking reports on a booking.
func (v *Visit) Booking(ctx context.Context, id string) (result.Booking, error) {
	return v.describe(v.Bookings.Get(ctx, v.Meta.ID, id))
}

// Cancel releases a hold. A booking in any other state comes back unchanged.
func (v *Visit) Cancel(ctx context.Context, id string) (result.Booking, error) {
	return v.describe(v.Bookings.Cancel(ctx, v.Meta.ID, id))
}

// Offer checks a plan with dates against the catalog and prices it, but holds nothing.
func (v *Visit) Offer(ctx context.Context, id string, p Plan) (booking.Offer, error) {
	l, t, err := v.listingAndTrip(id, p)
	if err != nil {
		return booking.Offer{}, err
	}
	return v.offer(ctx, l, t)
}

// NearestStay returns the stay closest to a wanted one that no booking has taken.
func (v *Visit) NearestStay(ctx context.Context, id string, want catalog.Range) (catalog.Range, bool) {
	if l := v.Catalog.Listing(id); l != nil {
		for _, stay := range v.vacancy(ctx, l, true).NearestStays(want, 1) {
			return stay, true
		}
	}
	return catalog.Range{}, false
}

func (v *Visit) describe(b booking.Booking, err error) (result.Booking, error) {
	if err != nil {
		return result.Booking{}, err
	}
	return result.NewBooking(v.Meta, b, mockpay.PayURL(v.BaseURL, b.ID, v.Lang.String()), v.Time, v.Lang), nil
}

// reserveURL returns where a person books a trip: the operator's checkout, or else our pay page.
func (v *Visit) reserveURL(l *catalog.Listing, t catalog.Trip) string {
	if v.Meta.HasCheckout(l) {
		return v.Meta.CheckoutURL(l, t)
	}
	return mockpay.ReserveURL(v.BaseURL, l.ID, t.CheckIn.String(), t.Stay().To.String(), max(t.Guests(), 1), v.Lang.String())
}

func (v *Visit) hold(ctx context.Context, l *catalog.Listing, t catalog.Trip, key booking.Key) (booking.Booking, error) {
	offer, err := v.offer(ctx, l, t)
	if err != nil {
		return booking.Booking{}, err
	}
	return v.Bookings.Hold(ctx, offer, key)
}

// holdExampleStay holds the example stay, moving on from each that someone else gets first.
func (v *Visit) holdExampleStay(ctx context.Context, l *catalog.Listing, t catalog.Trip, key booking.Key) (booking.Booking, error) {
	var lost catalog.Calendar
	for {
		vacancy := v.vacancy(ctx, l, true)
		vacancy.Calendar = vacancy.Calendar.Merge(lost)
		stay, ok := vacancy.ExampleStay(t.Nights)
		if !ok {
			return booking.Booking{}, catalog.Refuse("refusal.noExampleStay")
		}
		if b, err := v.hold(ctx, l, t.On(stay), key); !errors.Is(err, booking.ErrTaken) {
			return b, err
		}
		lost.Blocked = lost.Blocked.Union(catalog.Ranges{stay})
	}
}

// datesLost refuses a stay that other dates could replace.
type datesLost struct{ *catalog.Refusal }

func (e datesLost) Unwrap() error { return e.Refusal }

// offer checks a dated trip against the catalog and prices it for a simulated booking. Other
// simulated bookings are left to the store, which alone can settle a race.
func (v *Visit) offer(ctx context.Context, l *catalog.Listing, t catalog.Trip) (booking.Offer, error) {
	if v.Meta.HasCheckout(l) {
		return booking.Offer{}, catalog.Refuse("refusal.ownCheckout")
	}
	if problem := v.partyRefusal(l, t.Party); problem != nil {
		return booking.Offer{}, problem
	}
	if problem := v.vacancy(ctx, l, false).StayRefusal(t); problem != nil {
		return booking.Offer{}, datesLost{problem}
	}
	return booking.NewOffer(v.Meta, l, t), nil
}
