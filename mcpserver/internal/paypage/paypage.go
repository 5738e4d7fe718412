// Package paypage decides and words what the simulated pay page shows. Every price comes from the
// shop or the stored booking: the total in an address is only compared with it.
package paypage

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"time"

	"github.com/vidriera/storefront-mcp/mcpserver/internal/booking"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/shop"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/web"
	"github.com/vidriera/storefront-mcp/mockpay"
)

// maxForm is the limit, in bytes, on a posted form, which holds one short field.
const maxForm = 4 << 10

// The page's one cookie holds the secret by which a browser is known.
const (
	holderCookie = "storefront_holder"
	holderLife   = 7 * 24 * time.Hour
)

// Handler returns the pay page of a shop.
func Handler(s *shop.Shop) http.Handler {
	return web.Handler{
		Shop: s, MaxForm: maxForm,
		Serve:    func(r *web.Request) error { return newVisit(r).serve() },
		TurnAway: func(r *web.Request, status int) error { return newVisit(r).turnAway(status) },
	}
}

// A visit is one request for the page.
type visit struct{ *web.Request }

// newVisit drops any parameter that the page does not know, so that no link on it carries one.
func newVisit(r *web.Request) visit {
	known := []string{"booking", "declined", "after", "listing", "checkIn", "checkOut", "guests", "adults", "children", "infants", "pets", "total"}
	maps.DeleteFunc(r.Query, func(name string, _ []string) bool { return !slices.Contains(known, name) })
	return visit{r}
}

func (v visit) serve() error {
	ctx, isOrder := v.HTTP.Context(), v.Query.Has("listing")
	switch {
	case v.Posted() && isOrder:
		return v.hold(ctx)
	case v.Posted():
		return v.settle(ctx)
	case isOrder && v.TakesRequests(): // a link from before bookings were real
		return v.Redirect(v.PageLink(shop.BookPath, v.Query))
	case isOrder:
		return v.showOrder(ctx, http.StatusOK)
	case v.Query.Has("booking"):
		return v.showBooking(ctx)
	}
	return v.show(v.welcome())
}

func (v visit) show(p mockpay.Page) error {
	p.Frame = mockpay.Frame{
		Lang:    v.Lang.String(),
		Brand:   cmp.Or(v.Meta.Name, v.Lang.Say("pay.brand")),
		Accent:  v.Meta.Accent,
		Here:    cmp.Or(p.Here, v.Link(v.Query, v.Lang)),
		Promise: v.fact("pay.promise", v.Lang.Say("pay.promise.why")),
	}
	for _, translation := range v.Translations() {
		p.Translations = append(p.Translations, mockpay.Link(translation))
	}
	p.Write(v.Writer, web.BaseCSS)
	return nil
}

// secret is what the browser is known by: its cookie or, before it has one, its form's token.
func (v visit) secret() string {
	if secret := cmp.Or(web.Cookie(v.HTTP, holderCookie), v.Form.Get("token")); len(secret) >= shop.MinSecretChars {
		return secret
	}
	return ""
}

// order reads the address. One that comes after an ended booking is its holder's, whose chat
// can then follow it.
func (v visit) order(ctx context.Context) (shop.Order, bool) {
	o, ok := v.Order()
	o.Holder = booking.HolderOf(v.secret())
	if earlier, err := v.Booking(ctx, v.Query.Get("after")); err == nil {
		o.Holder = earlier.Holder
	}
	return o, ok
}

func (v visit) showOrder(ctx context.Context, status int) error {
	o, ok := v.order(ctx)
	if !ok {
		return v.turnAway(http.StatusBadRequest)
	}
	// With the database down, the price is still worth showing.
	if own, err := v.Overlapping(ctx, o); err == nil && own.Status.Live() {
		if v.Repeats(o, own) {
			return v.redirect(shop.BookingQuery(own.ID))
		}
		return v.show(v.alreadyBooked(own, status))
	}
	offer, err := v.Offer(ctx, o)
	if err != nil && !errors.Is(err, shop.ErrPriceChanged) {
		return v.show(v.orderFailure(ctx, o, err))
	}
	return v.show(v.review(offer, err, status))
}

func (v visit) hold(ctx context.Context) error {
	o, ok := v.order(ctx)
	if !ok {
		return v.turnAway(http.StatusBadRequest)
	}
	switch s, err := v.Hold(ctx, o); {
	case errors.Is(err, shop.ErrPriceChanged), errors.Is(err, shop.ErrOwnBooking):
		return v.showOrder(ctx, http.StatusConflict)
	case err != nil:
		return v.show(v.orderFailure(ctx, o, err))
	default:
		v.SetCookie(holderCookie, v.secret(), "", holderLife)
		return v.redirect(shop.BookingQuery(s.ID))
	}
}

func (v visit) showBooking(ctx context.Context) error {
	switch s, err := v.Booking(ctx, v.Query.Get("booking")); {
	case err != nil:
		return v.show(v.failure(err))
	case s.ReplacedBy != "":
		return v.redirect(shop.BookingQuery(s.ReplacedBy))
	case s.Obstacle != nil:
		return v.show(v.unpayable(ctx, s))
	case s.Status == booking.Held:
		return v.show(v.held(s.Booking))
	case s.Status == booking.Confirmed:
		return v.show(v.confirmed(s.Booking))
	default:
		return v.show(v.ended(s.Booking))
	}
}

func (v visit) settle(ctx context.Context) error {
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
		return v.turnAway(http.StatusBadRequest)
	}
	s, err := act(ctx, id)
	if err != nil {
		return v.show(v.failure(err))
	}
	if v.Form.Get("do") == "move" {
		if other := v.nearest(ctx, s.Listing, s.Trip()); other != nil {
			return v.Redirect(other.Address)
		}
	}
	return v.redirect(next)
}

func (v visit) redirect(query url.Values) error { return v.Redirect(v.Link(query, v.Lang)) }

// link leads to the page with another query.
func (v visit) link(label string, query url.Values) *mockpay.Link {
	return &mockpay.Link{Label: v.Lang.Say(label), Address: v.Link(query, v.Lang)}
}
