// Package paypage decides and words what the simulated pay page shows. Every price comes from the
// shop or the stored booking: the total in an address is only compared with it.
package paypage

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"net/url"

	"github.com/vidriera/storefront-mcp/catalog/words"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/booking"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/shop"
	"github.com/vidriera/storefront-mcp/mockpay"
	"github.com/vidriera/storefront-mcp/viewbundle"
)

// Handler returns the pay page of a shop.
func Handler(s *shop.Shop) http.Handler {
	return mockpay.Handler(checkout{s}, mockpay.Options{Tokens: viewbundle.Tokens(), TrustedOrigin: shop.Origin(s.BaseURL)})
}

type checkout struct{ shop *shop.Shop }

// A visit is one request for the page.
type visit struct {
	*shop.Visit
	mockpay.Request
}

func (c checkout) visit(r mockpay.Request) visit {
	var asked words.Lang
	if r.Query.Get("lang") != "" {
		asked, _ = words.Parse(r.Query.Get("lang"))
	}
	return visit{c.shop.Visit(asked), r}
}

// Show implements [mockpay.Checkout].
func (c checkout) Show(ctx context.Context, r mockpay.Request) mockpay.Page {
	v := c.visit(r)
	switch {
	case r.Query.Has("listing") && v.TakesRequests(): // a link from before bookings were real
		return mockpay.Page{Redirect: shop.BookPath + v.Link(v.here(), v.Lang)}
	case r.Query.Has("listing"):
		return v.frame(v.showOrder(ctx))
	case r.Query.Has("booking"):
		return v.frame(v.showBooking(ctx))
	}
	return v.frame(v.welcome())
}

// Submit implements [mockpay.Checkout]. It redirects, so that reloading repeats nothing.
func (c checkout) Submit(ctx context.Context, r mockpay.Request) mockpay.Page {
	v := c.visit(r)
	if r.Query.Has("listing") {
		return v.frame(v.hold(ctx))
	}
	return v.frame(v.settle(ctx))
}

// Refuse implements [mockpay.Checkout].
func (c checkout) Refuse(r mockpay.Request, status int) mockpay.Page {
	v := c.visit(r)
	return v.frame(v.turnedAway(status))
}

// secret is what the browser is known by: its cookie or, before it has one, its form's token.
func (v visit) secret() string {
	if secret := cmp.Or(v.Visitor, v.Form.Get("token")); len(secret) >= shop.MinSecretChars {
		return secret
	}
	return ""
}

// order reads the address. One that comes after an ended booking is its holder's, whose chat
// can then follow it.
func (v visit) order(ctx context.Context) (shop.Order, bool) {
	o, ok := v.ParseOrder(v.Query)
	o.Holder = booking.HolderOf(v.secret())
	if earlier, err := v.Booking(ctx, v.Query.Get("after")); err == nil {
		o.Holder = earlier.Holder
	}
	return o, ok
}

func (v visit) showOrder(ctx context.Context) mockpay.Page {
	o, ok := v.order(ctx)
	if !ok {
		return v.turnedAway(http.StatusBadRequest)
	}
	// With the database down, the price is still worth showing.
	if own, err := v.Overlapping(ctx, o); err == nil && own.Status.Live() {
		return v.alreadyBooked(own, o)
	}
	offer, err := v.Offer(ctx, o)
	if err != nil && !errors.Is(err, shop.ErrPriceChanged) {
		return v.orderFailure(ctx, o, err)
	}
	return v.review(offer, err)
}

func (v visit) hold(ctx context.Context) mockpay.Page {
	o, ok := v.order(ctx)
	if !ok {
		return v.turnedAway(http.StatusBadRequest)
	}
	switch s, err := v.Hold(ctx, o); {
	case errors.Is(err, shop.ErrPriceChanged), errors.Is(err, shop.ErrOwnBooking):
		p := v.showOrder(ctx)
		p.Status = http.StatusConflict
		return p
	case err != nil:
		return v.orderFailure(ctx, o, err)
	default:
		p := v.redirect(shop.BookingQuery(s.ID))
		p.Visitor = v.secret()
		return p
	}
}

func (v visit) showBooking(ctx context.Context) mockpay.Page {
	switch s, err := v.Booking(ctx, v.Query.Get("booking")); {
	case err != nil:
		return v.failure(err)
	case s.ReplacedBy != "":
		return v.redirect(shop.BookingQuery(s.ReplacedBy))
	case s.Obstacle != nil:
		return v.unpayable(ctx, s)
	case s.Status == booking.Held:
		return v.held(s.Booking)
	case s.Status == booking.Confirmed:
		return v.confirmed(s.Booking)
	default:
		return v.ended(s.Booking)
	}
}

func (v visit) settle(ctx context.Context) mockpay.Page {
	id := v.Query.Get("booking")
	next, act := shop.BookingQuery(id), v.Pay
	switch v.Form.Get("do") {
	case "", "pay":
	case "cancel", "move":
		act = v.Cancel
	case "decline":
		act = v.Booking
		next.Set("declined", "1")
	default:
		return v.turnedAway(http.StatusBadRequest)
	}
	s, err := act(ctx, id)
	if err != nil {
		return v.failure(err)
	}
	if v.Form.Get("do") == "move" {
		if other := v.nearest(ctx, s.Listing, s.Trip()); other != nil {
			return mockpay.Page{Redirect: other.Address}
		}
	}
	return v.redirect(next)
}

func (v visit) redirect(query url.Values) mockpay.Page {
	return mockpay.Page{Redirect: v.Link(query, v.Lang)}
}

// here returns this visit's query, without any parameter that the page does not know.
func (v visit) here() url.Values {
	query := url.Values{}
	for _, name := range [...]string{"booking", "declined", "after", "listing", "checkIn", "checkOut", "guests", "adults", "children", "infants", "pets", "total"} {
		if v.Query.Has(name) {
			query.Set(name, v.Query.Get(name))
		}
	}
	return query
}

// link leads to the page with another query.
func (v visit) link(label string, query url.Values) *mockpay.Link {
	return &mockpay.Link{Label: v.Lang.Say(label), Address: v.Link(query, v.Lang)}
}
