package shop

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"unicode/utf8"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/booking"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/result"
)

// MinSecretChars is the shortest request id, and the shortest secret of a holder.
const MinSecretChars = 16

// Order is what a traveller asks to book. Only the listing is required.
type Order struct {
	Listing string
	Plan
	Total     catalog.Amount // the one that they were shown
	Holder    booking.Holder
	RequestID string // repeating it returns the same booking
}

// ShownTotal reads an order's total, which comes in whole units.
func (v *Visit) ShownTotal(units float64) (catalog.Amount, error) {
	const most = 1 << 53 // the largest that is exact as a JSON number
	if !(units >= 0 && units <= v.Meta.Currency.Decimal(most)) {
		return 0, catalog.Refuse("refusal.badTotal")
	}
	return v.Meta.Currency.Round(units), nil
}

// Refusals of an order, for [errors.Is].
var (
	ErrPriceChanged = catalog.Refuse("refusal.priceChanged")
	ErrOwnBooking   = catalog.Refuse("refusal.ownBooking")
)

// Hold makes a simulated booking: of the order's dates, or else of the example stay. A holder who
// already has that very booking gets it back.
func (v *Visit) Hold(ctx context.Context, o Order) (Standing, error) {
	b, err := v.hold(ctx, o)
	return v.standing(ctx, b, err)
}

// Offer checks and prices an order that has dates, but holds nothing. With [ErrPriceChanged] it
// returns the new offer too.
func (v *Visit) Offer(ctx context.Context, o Order) (booking.Offer, error) {
	l, t, err := v.listingAndTrip(o.Listing, o.Plan)
	if err != nil {
		return booking.Offer{}, err
	}
	return v.offer(v.vacancy(ctx, l), t, o.Total)
}

// Overlapping returns the newest booking that an order's holder has made of any of its nights.
func (v *Visit) Overlapping(ctx context.Context, o Order) (booking.Booking, error) {
	return v.Bookings.Latest(ctx, v.Meta.ID, o.Holder, o.Listing, o.Dates)
}

// Repeats reports whether an order asks for just what a booking is.
func (v *Visit) Repeats(o Order, b booking.Booking) bool {
	t, _ := v.trip(o.Plan) // the booking's dates may have begun
	return fingerprint(o.Listing, t) == fingerprint(b.Listing, b.Trip()) && (o.Total == 0 || o.Total == b.Quote.Total)
}

// NearestStay returns the closest stay to a trip's that its party can book.
func (v *Visit) NearestStay(ctx context.Context, id string, t catalog.Trip) (catalog.Range, bool) {
	if l := v.Catalog.Listing(id); l != nil && v.listingRefusal(l, t.Party) == nil {
		for _, stay := range v.vacancy(ctx, l).NearestStays(t.Stay(), 1) {
			return stay, true
		}
	}
	return catalog.Range{}, false
}

func (v *Visit) hold(ctx context.Context, o Order) (booking.Booking, error) {
	l, t, refusal := v.listingAndTrip(o.Listing, o.Plan)
	terms := booking.Terms{Policy: booking.Private, Holder: o.Holder, Key: booking.Key{RequestID: o.RequestID, Arguments: fingerprint(o.Listing, t)}}
	if o.RequestID != "" && utf8.RuneCountInString(o.RequestID) < MinSecretChars {
		return booking.Booking{}, catalog.Refuse("refusal.shortRequestId", "count", MinSecretChars)
	}
	// A repeat gets its booking, whatever has become of the listing or the dates since.
	if b, err := v.Bookings.Replay(ctx, v.Meta.ID, terms.Key); !errors.Is(err, booking.ErrNotFound) {
		return b, err
	}
	if refusal != nil {
		return booking.Booking{}, refusal
	}
	if v.TakesRequests() {
		return booking.Booking{}, cmp.Or(v.listingRefusal(l, catalog.Party{}), catalog.Refuse("refusal.requestsOnly"))
	}
	if v.countsSimulated() {
		terms.Policy, terms.Buffer = booking.Exclusive, l.BufferNights
	}
	if t.CheckIn.IsZero() {
		return v.holdExampleStay(ctx, l, t, o.Total, terms)
	}

	o.Dates = t.Stay()
	switch own, err := v.Overlapping(ctx, o); {
	case err != nil && !errors.Is(err, booking.ErrNotFound):
		return booking.Booking{}, err
	case own.Status.Live() && v.Repeats(o, own):
		return own, nil
	case own.Status.Live():
		return booking.Booking{}, catalog.Refuse(ErrOwnBooking.Key, "reference", own.Reference())
	case o.Holder != "" && o.RequestID == "":
		// Two clicks that race have both found the same last booking, so they make one between them.
		terms.Key.RequestID = string(o.Holder) + own.ID + terms.Key.Arguments
	}
	b, err := v.holdStay(ctx, l, t, o.Total, terms)
	if lost, ok := errors.AsType[DatesLost](err); ok {
		vacancy := v.vacancy(ctx, l)
		advice := result.SayNearestDates(v.nearestDates(vacancy, t), v.Meta.Currency, v.Lang)
		err = Advised{DatesLost{cmp.Or(vacancy.StayRefusal(t), lost.Refusal)}, advice}
	}
	return b, err
}

// fingerprint tells one trip from another. Stored bookings hold its digest, so it must not change.
func fingerprint(listing string, t catalog.Trip) string {
	text := fmt.Sprintf("%q %d %d %d", listing, t.CheckIn, t.Nights, max(t.Guests(), 1))
	if t.Children+t.Infants+t.Pets > 0 {
		text += fmt.Sprintf(" %d %d %d", t.Children, t.Infants, t.Pets)
	}
	return text
}

// holdStay leaves other bookings to the store, which alone can settle a race.
func (v *Visit) holdStay(ctx context.Context, l *catalog.Listing, t catalog.Trip, shown catalog.Amount, terms booking.Terms) (booking.Booking, error) {
	offer, err := v.offer(v.hostVacancy(l), t, shown)
	if err != nil {
		return booking.Booking{}, err
	}
	b, err := v.Bookings.Hold(ctx, offer, terms)
	if errors.Is(err, booking.ErrTaken) {
		err = DatesLost{booking.ErrTaken}
	}
	return b, err
}

// holdExampleStay moves on from each example stay that someone else gets first.
func (v *Visit) holdExampleStay(ctx context.Context, l *catalog.Listing, t catalog.Trip, shown catalog.Amount, terms booking.Terms) (booking.Booking, error) {
	var lost catalog.Calendar
	for {
		vacancy := v.vacancy(ctx, l)
		vacancy.Calendar = vacancy.Calendar.Merge(lost)
		stay, ok := vacancy.ExampleStay(t.Nights)
		if !ok {
			return booking.Booking{}, catalog.Refuse("refusal.noExampleStay")
		}
		if b, err := v.holdStay(ctx, l, t.On(stay), shown, terms); !errors.Is(err, booking.ErrTaken) {
			return b, err
		}
		lost.Blocked = lost.Blocked.Union(catalog.Ranges{stay})
	}
}

// DatesLost refuses a stay that other dates could replace.
type DatesLost struct{ *catalog.Refusal }

func (e DatesLost) Unwrap() error { return e.Refusal }

// offer checks and prices a dated trip. A total that was shown, unless zero, must still be its total.
func (v *Visit) offer(vacancy *catalog.Vacancy, t catalog.Trip, shown catalog.Amount) (booking.Offer, error) {
	if refusal := v.listingRefusal(vacancy.Listing, t.Party); refusal != nil {
		return booking.Offer{}, refusal
	}
	if refusal := vacancy.StayRefusal(t); refusal != nil {
		return booking.Offer{}, DatesLost{refusal}
	}
	offer := booking.NewOffer(v.Meta, vacancy.Listing, t)
	if total, c := offer.Quote.Total, v.Meta.Currency; shown != 0 && shown != total {
		return offer, catalog.Refuse(ErrPriceChanged.Key, "old", c.Format(shown, v.Lang), "new", c.Format(total, v.Lang))
	}
	return offer, nil
}

// listingRefusal says why a party cannot book a listing here on any dates.
func (v *Visit) listingRefusal(l *catalog.Listing, p catalog.Party) *catalog.Refusal {
	if v.Meta.HasCheckout(l) {
		return catalog.Refuse("refusal.ownCheckout")
	}
	return v.partyRefusal(l, p)
}

// Trip returns the trip of an order whose party has been checked.
func (o Order) Trip() catalog.Trip {
	party, _ := catalog.CompleteParty(o.Guests, o.Party)
	return catalog.Trip{Party: party}.On(o.Dates)
}
