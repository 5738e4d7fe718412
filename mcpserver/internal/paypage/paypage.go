// Package paypage serves the simulated checkout page.
//
// The page is a plain form with no JavaScript. It asks for no card or personal data, and takes
// every figure from the booking store or the [Storefront], never from the URL. A GET changes
// nothing.
package paypage

import (
	"context"
	"log/slog"
	"net/url"
	"strconv"
	"strings"
	"time"

	"github.com/vidriera/storefront-mcp/mcpserver/internal/booking"
)

// Path is where the page is served.
const Path = "/mock-pay"

// Brand says whose page it is.
type Brand struct {
	Catalog string         // the id under which its bookings are kept
	Name    string         // may be empty
	Accent  string         // "#rrggbb"; anything else gives rosa mexicano
	Zone    *time.Location // for times of day; nil means UTC
}

// Storefront is the catalog behind the page. It is asked on each request, so it may change.
type Storefront interface {
	Brand() Brand
	// Offer prices the stay of a [ReserveURL], whose values are a stranger's text. A [*Refusal]
	// is shown to the person; any other error gets a generic page.
	Offer(ctx context.Context, listing, checkIn, checkOut string, guests int) (booking.Offer, error)
	// NearestStay returns the free dates nearest to some that another booking has.
	NearestStay(ctx context.Context, listing, checkIn, checkOut string) (from, to string, ok bool)
}

// Refusal tells a person why a stay cannot be booked.
type Refusal struct{ booking.Text }

// Error returns the English text.
func (r *Refusal) Error() string { return r.EN }

// Options configure [Handler].
type Options struct {
	Logger *slog.Logger // nil logs nothing

	// TrustedOrigin is the public address's origin, such as "https://example.com". Forms posted
	// from it are accepted even when a proxy has rewritten the Host header.
	TrustedOrigin string
}

// PayURL returns the address at which a booking is seen and paid. lang is "es" or "en".
func PayURL(base, bookingID, lang string) string {
	return address(base, payQuery(bookingID), lang)
}

// ReserveURL returns the address at which a person sees a stay's price and can hold it. Zero
// guests means that they were not stated.
func ReserveURL(base, listing, checkIn, checkOut string, guests int, lang string) string {
	return address(base, stay{listing, checkIn, checkOut, guests}.query(), lang)
}

func address(base string, query url.Values, lang string) string {
	return strings.TrimRight(base, "/") + Path + language(lang).link(query)
}

func payQuery(bookingID string) url.Values { return url.Values{"booking": {bookingID}} }

// A stay is what a reserve address carries.
type stay struct {
	listing, checkIn, checkOut string
	guests                     int
}

func (s stay) query() url.Values {
	query := url.Values{"listing": {s.listing}, "checkIn": {s.checkIn}, "checkOut": {s.checkOut}}
	if s.guests > 0 {
		query.Set("guests", strconv.Itoa(s.guests))
	}
	return query
}

func parseStay(query url.Values) (s stay, ok bool) {
	s = stay{listing: query.Get("listing"), checkIn: query.Get("checkIn"), checkOut: query.Get("checkOut")}
	if !query.Has("guests") {
		return s, true
	}
	guests, err := strconv.Atoi(query.Get("guests"))
	s.guests = guests
	return s, err == nil && guests >= 0
}
