// Package paypage decides and words what the simulated pay page shows. Every figure comes from
// the shop or the stored booking, never from the address.
package paypage

import (
	"context"
	"errors"
	"net/http"
	"net/url"

	"github.com/vidriera/storefront-mcp/catalog"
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
	query, form url.Values
}

func (c checkout) visit(query, form url.Values) visit {
	var asked words.Lang
	if query.Has("lang") {
		asked, _ = words.Parse(query.Get("lang"))
	}
	return visit{c.shop.Visit(asked), query, form}
}

// Show implements [mockpay.Checkout].
func (c checkout) Show(ctx context.Context, query url.Values) mockpay.Page {
	v := c.visit(query, nil)
	switch {
	case query.Has("listing"):
		return v.frame(v.reserve(ctx, v.showOffer))
	case query.Has("booking"):
		return v.frame(v.showBooking(ctx))
	}
	return v.frame(v.welcome())
}

// Submit implements [mockpay.Checkout]. It redirects, so that reloading repeats nothing.
func (c checkout) Submit(ctx context.Context, query, form url.Values) mockpay.Page {
	v := c.visit(query, form)
	if query.Has("listing") {
		return v.frame(v.reserve(ctx, v.hold))
	}
	return v.frame(v.settle(ctx))
}

// Refuse implements [mockpay.Checkout].
func (c checkout) Refuse(query url.Values, status int) mockpay.Page {
	v := c.visit(query, nil)
	return v.frame(v.turnedAway(status))
}

func (v visit) reserve(ctx context.Context, act func(context.Context, string, catalog.Trip) (mockpay.Page, error)) mockpay.Page {
	listing := v.query.Get("listing")
	t, ok := parseTrip(v.query)
	if !ok {
		return v.turnedAway(http.StatusBadRequest)
	}
	p, err := act(ctx, listing, t)
	if errors.Is(err, booking.ErrTaken) {
		return v.taken(ctx, listing, t)
	} else if err != nil {
		return v.failure(err)
	}
	return p
}

func (v visit) showOffer(ctx context.Context, listing string, t catalog.Trip) (mockpay.Page, error) {
	offer, err := v.Offer(ctx, listing, shop.Plan{Dates: t.Stay(), Party: t.Party})
	if err != nil {
		return mockpay.Page{}, err
	}
	// With the database down, the price is still worth showing.
	if taken, err := v.Bookings.Taken(ctx, offer.Catalog, offer.Listing, offer.Stay()); err == nil && len(taken) > 0 {
		return mockpay.Page{}, booking.ErrTaken
	}
	return v.review(offer), nil
}

func (v visit) hold(ctx context.Context, listing string, t catalog.Trip) (mockpay.Page, error) {
	var key booking.Key
	if token := v.form.Get("token"); token != "" {
		key = booking.Key{RequestID: mockpay.Path + token, Arguments: tripQuery(listing, t).Encode()}
	}
	// The nights may be taken by this same form, posted a moment ago.
	if b, err := v.Bookings.Replay(ctx, v.Meta.ID, key); err == nil {
		return v.redirect(bookingQuery(b.ID)), nil
	}
	offer, err := v.Offer(ctx, listing, shop.Plan{Dates: t.Stay(), Party: t.Party})
	if err != nil {
		return mockpay.Page{}, err
	}
	b, err := v.Bookings.Hold(ctx, offer, key)
	return v.redirect(bookingQuery(b.ID)), err
}

func (v visit) showBooking(ctx context.Context) mockpay.Page {
	switch b, err := v.Bookings.Get(ctx, v.Meta.ID, v.query.Get("booking")); {
	case err != nil:
		return v.failure(err)
	case b.Status == booking.Held:
		return v.held(b)
	case b.Status == booking.Confirmed:
		return v.confirmed(b)
	default:
		return v.ended(b)
	}
}

func (v visit) settle(ctx context.Context) mockpay.Page {
	id := v.query.Get("booking")
	next, act := bookingQuery(id), v.Bookings.Confirm
	switch v.form.Get("do") {
	case "", "pay":
	case "cancel":
		act = v.Bookings.Cancel
	case "decline":
		act = v.Bookings.Get
		next.Set("declined", "1")
	default:
		return v.turnedAway(http.StatusBadRequest)
	}
	if _, err := act(ctx, v.Meta.ID, id); err != nil {
		return v.failure(err)
	}
	return v.redirect(next)
}
