package mcpserver

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"unicode/utf8"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/words"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/args"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/booking"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/result"
)

const minRequestIDChars = 16

var requestIDArg = args.Param{Name: "requestId", Type: "string", About: "Random, at least 16 characters. Repeating it returns the same booking."}

var startBookingTool = &tool{
	name:  "start_mock_booking",
	title: "Hold a simulated booking",
	describe: fixed("For the view's own button; a model must not call it. Holds the nights for a few minutes and fixes the price. " +
		"With no dates it takes the next free Friday. Nothing is charged."),
	appOnly: true,
	writes:  true,
	params:  append(tripParams(idArg), requestIDArg),
	result:  result.Booking{},
	run:     runStartBooking,
}

func runStartBooking(ctx context.Context, v *visit, in *args.Reader) (result.Result, error) {
	id, requestID := in.ID(idArg), in.Text(requestIDArg)
	t, tripErr := v.readTrip(in)
	if in.Err() != nil {
		return nil, in.Err()
	}

	var key booking.Key
	if requestID != "" {
		if utf8.RuneCountInString(requestID) < minRequestIDChars {
			return nil, catalog.RefusePair("`requestId` debe ser aleatorio y tener al menos %d caracteres.",
				"`requestId` must be random and at least %d characters long.", minRequestIDChars)
		}
		key = booking.Key{RequestID: requestID, Arguments: fmt.Sprintf("%q %d %d %d", id, t.CheckIn, t.Nights, max(t.Guests(), 1))}
		// A repeat gets its booking, whatever has become of the listing or the dates since.
		if b, err := v.Bookings.Replay(ctx, v.meta.ID, key); !errors.Is(err, booking.ErrNotFound) {
			return v.bookingResult(b, err)
		}
	}
	l, err := v.listing(idArg.Name, id)
	if err = cmp.Or(tripErr, err); err != nil {
		return nil, err
	}
	if t.Stay().IsZero() {
		return v.bookingResult(v.holdExampleStay(ctx, l, t, key))
	}

	b, err := v.hold(ctx, l, t, key)
	if errors.Is(err, booking.ErrTaken) {
		err = datesLost{Refusal: datesTaken}
	}
	if lost, ok := errors.AsType[datesLost](err); ok {
		nearest := v.nearestDates(l, v.calendar(ctx, l, true), t)
		err = datesLost{nearest: nearest, Refusal: catalog.RefuseIn(func(lang words.Lang) string {
			return lost.In(lang) + " " + result.SayNearestDates(nearest, v.meta.Currency, lang)
		})}
	}
	return v.bookingResult(b, err)
}

func (v *visit) hold(ctx context.Context, l *catalog.Listing, t catalog.Trip, key booking.Key) (booking.Booking, error) {
	offer, err := v.offer(ctx, l, t)
	if err != nil {
		return booking.Booking{}, err
	}
	return v.Bookings.Hold(ctx, offer, key)
}

// holdExampleStay holds the next free Friday, moving on from each that someone else gets first.
func (v *visit) holdExampleStay(ctx context.Context, l *catalog.Listing, t catalog.Trip, key booking.Key) (booking.Booking, error) {
	var lost catalog.Calendar
	for nights := t.Nights; ; {
		stay, ok := v.vacancy(l, v.calendar(ctx, l, true).Merge(lost)).ExampleStay(nights)
		if !ok {
			return booking.Booking{}, catalog.RefusePair("No hay un viernes libre para este alojamiento. Envía `checkIn` y `checkOut`.",
				"This listing has no free Friday. Send `checkIn` and `checkOut`.")
		}
		t = t.On(stay)
		if b, err := v.hold(ctx, l, t, key); !errors.Is(err, booking.ErrTaken) {
			return b, err
		}
		lost.Blocked = lost.Blocked.Union(catalog.Ranges{stay})
	}
}
