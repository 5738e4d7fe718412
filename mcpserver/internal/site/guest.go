package site

import (
	"errors"
	"net/url"
	"slices"
	"strings"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/booking"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/shop"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/web"
)

var guestPage = web.Parse(files, "guest.html", "booking.html")

func guestLink(r *web.Request, b booking.Booking) string {
	return r.PageLink(shop.GuestPath, shop.GuestQuery(b))
}

type guestData struct {
	booking.Booking
	Title, Lead string
	Stay        *shop.WordedStay
	Arrival     shop.Arrival
	Contact     []contactLink
	// Addresses, each empty unless it applies.
	Withdraw, CalendarFile, Map, Again string
}

// serveGuest shows a guest their own booking. Posting withdraws it, if it still waits.
func serveGuest(r *web.Request) error {
	ctx, secret := r.HTTP.Context(), r.Query.Get("key")
	b, err := r.GuestBooking(ctx, secret)
	if err != nil {
		return err
	}
	if r.Posted() {
		if r.Form.Get("do") == "withdraw" {
			_, err = r.Withdraw(ctx, secret)
		}
		if err != nil && !errors.Is(err, booking.ErrSettled) { // the page says what has become of it
			return err
		}
		return r.Redirect(guestLink(r, b))
	}
	history, err := r.Bookings.History(ctx, b.ID)
	if err != nil {
		return err
	}

	key := "request.guest." + string(outcome(b, history))
	data := guestData{
		Booking: b, Stay: r.StayWithPolicies(b.Offer), Arrival: r.Arrival(b), Contact: contactLinks(r),
		Title: r.Lang.Say(key), Lead: r.Lang.Say(key+".lead", "moment", r.Lang.Moment(r.Local(b.ExpiresAt))),
	}
	switch {
	case b.Status == booking.Requested:
		data.Withdraw = guestLink(r, b)
	case b.Status == booking.Accepted:
		data.CalendarFile = r.PageLink(calendarPath, shop.GuestQuery(b))
	case b.Status != booking.Declined && b.CheckIn >= r.Today && r.TakesRequests():
		data.Again = r.FormLink("", b.Listing, b.Trip(), b.Quote.Total)
	}
	if data.Arrival.Address != "" {
		data.Map = mapLink(data.Arrival.Address, r.AnyListing(b.Listing).City)
	}
	return r.Show(web.Page{Template: guestPage, Title: data.Title, Data: data, Styles: []string{bookingSheet}})
}

// mapLink adds the city to an address that lacks it, since every city has a "Calle Hidalgo 12".
func mapLink(address, city string) string {
	if !strings.Contains(catalog.Fold(address), catalog.Fold(city)) {
		address += ", " + city
	}
	return "https://www.google.com/maps/search/?" + url.Values{"api": {"1"}, "query": {address}}.Encode()
}

// outcome names what has become of a booking, more finely than its status does.
func outcome(b booking.Booking, history []booking.Event) booking.EventKind {
	for _, kind := range [...]booking.EventKind{booking.EventWithdrawn, booking.EventSuperseded} {
		if slices.ContainsFunc(history, func(e booking.Event) bool { return e.Kind == kind }) {
			return kind
		}
	}
	if b.Status == booking.Accepted && b.Paid {
		return booking.EventPaid
	}
	return booking.EventKind(b.Status)
}
