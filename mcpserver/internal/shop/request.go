package shop

import (
	"context"
	"errors"
	"net/url"
	"time"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/booking"
)

// The paths of the request form, and of a guest's own page.
const (
	BookPath  = "/book"
	GuestPath = "/booking"
)

// TakesRequests reports whether bookings are real: those of every listing with no checkout link.
func (v *Visit) TakesRequests() bool { return v.Requests && v.Meta.Checkout == catalog.CheckoutRequest }

// Request sends a guest's order to the manager. It refuses as [Visit.Offer] does, or with
// [booking.Mistakes]. Sending the same form again returns the same request.
func (v *Visit) Request(ctx context.Context, o Order, a booking.Application) (booking.Booking, error) {
	// A repeat gets its request, whatever has become of the listing or the dates since.
	if b, err := v.Bookings.Sent(ctx, v.Meta.ID, a); !errors.Is(err, booking.ErrNotFound) {
		return b, err
	}
	if !v.TakesRequests() {
		return booking.Booking{}, catalog.Refuse("refusal.noRequests")
	}
	offer, err := v.Offer(ctx, o)
	if err != nil {
		return booking.Booking{}, err
	}
	a.Guest.Lang = v.Lang
	year, month, day := offer.CheckIn.Time().Date()
	endOfArrivalDay := time.Date(year, month, day, 23, 59, 59, 0, v.Local(v.Time).Location())
	return v.Bookings.Request(ctx, offer, a, endOfArrivalDay)
}

// GuestBooking returns the booking that a secret opens.
func (v *Visit) GuestBooking(ctx context.Context, secret string) (booking.Booking, error) {
	return v.Bookings.GetBySecret(ctx, v.Meta.ID, secret)
}

// Withdraw takes back the request that a secret opens, if it still waits.
func (v *Visit) Withdraw(ctx context.Context, secret string) (booking.Booking, error) {
	b, err := v.GuestBooking(ctx, secret)
	if err != nil {
		return booking.Booking{}, err
	}
	return v.Bookings.Withdraw(ctx, v.Meta.ID, b.ID)
}

// GuestQuery is what a link to a guest's page carries.
func GuestQuery(b booking.Booking) url.Values { return url.Values{"key": {b.Secret}} }

// GuestURL returns the address of a guest's page, in their language. It is for them alone.
func (v *Visit) GuestURL(b booking.Booking) string {
	return v.BaseURL + GuestPath + v.Link(GuestQuery(b), b.Guest.Lang)
}

// Arrival is what only an accepted guest is told. Any part may be empty.
type Arrival struct {
	Address, Notes            string
	CheckInTime, CheckOutTime string
	PaymentInstructions       string
	PaymentURL                string
}

// Arrival returns how to get in and how to pay. The first is told until the stay is over, and the
// second until it is paid.
func (v *Visit) Arrival(b booking.Booking) (a Arrival) {
	if b.Status != booking.Accepted {
		return a
	}
	if l := v.AnyListing(b.Listing); l != nil && v.Today <= b.CheckOut {
		policies, private := l.Policies.Get(), l.Private.Get()
		a = Arrival{Address: private.Address, Notes: private.ArrivalNotes, CheckInTime: policies.CheckInTime, CheckOutTime: policies.CheckOutTime}
	}
	if !b.Paid {
		a.PaymentInstructions, a.PaymentURL = v.Meta.Payment(b.Quote.Total, b.Quote.Currency(), b.Reference(), v.Lang)
	}
	return a
}

// AnyListing returns a listing, even one that is not served now, or nil.
func (e *Edition) AnyListing(id string) *catalog.Listing {
	if l := e.Catalog.Listing(id); l != nil {
		return l
	}
	for i := range e.Catalog.Inactive {
		if l := &e.Catalog.Inactive[i]; l.ID == id {
			return l
		}
	}
	return nil
}
