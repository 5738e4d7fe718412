package paypage

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"net/http"
	"net/url"
	"slices"
	"time"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/booking"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/shop"
	"github.com/vidriera/storefront-mcp/mockpay"
)

func (v visit) fact(label, value string) mockpay.Fact {
	return mockpay.Fact{Label: v.Lang.Say(label), Value: value}
}

func (v visit) moment(t time.Time) string { return v.Lang.Moment(v.Local(t)) }

func (v visit) welcome() mockpay.Page {
	return mockpay.Page{
		Scene: mockpay.Open,
		Title: v.Lang.Say("pay.welcome"),
		Lead:  v.Lang.Say("pay.welcome.lead"),
		Steps: v.Lang.Items("pay.welcome.steps"),
	}
}

// review shows an offer. A refusal says how its price differs from the one that the link named.
func (v visit) review(offer booking.Offer, priceChanged error, status int) mockpay.Page {
	p := mockpay.Page{
		Status: status,
		Scene:  mockpay.Open,
		Title:  v.Lang.Say("pay.offer"),
		Lead:   v.Lang.Say("pay.offer.lead"),
		Stay:   v.StayWithPolicies(offer),
		// The token makes a second post of this form find the first one's hold.
		Buttons: []mockpay.Button{{Label: v.Lang.Say("pay.offer.book"), Name: "token", Value: rand.Text()}},
		Note:    v.Lang.Say("pay.offer.note", "length", v.Lang.Duration(v.Bookings.Options().Hold)),
	}
	// The form names the total on this page, so no other can be held.
	p.Here = v.Link(v.orderQuery(offer.Listing, offer.Trip(), offer.Quote.Total), v.Lang)
	if offer.Quote.Estimate {
		p.Lead = v.Lang.Say("pay.offer.estimate")
	}
	if refusal, ok := errors.AsType[*catalog.Refusal](priceChanged); ok {
		p.Scene, p.Title, p.Lead = mockpay.Alert, v.Lang.Say("pay.priceChanged"), refusal.In(v.Lang)
	}
	return p
}

// orderQuery keeps an order tied to the booking that it comes after, if any.
func (v visit) orderQuery(listing string, t catalog.Trip, total catalog.Amount) url.Values {
	query := v.OrderQuery(listing, t, total)
	if earlier := cmp.Or(v.Query.Get("booking"), v.Query.Get("after")); earlier != "" {
		query.Set("after", earlier)
	}
	return query
}

// alreadyBooked leads a traveller back to a booking of theirs that is in the way of another.
func (v visit) alreadyBooked(own booking.Booking, status int) mockpay.Page {
	return mockpay.Page{
		Status: status,
		Scene:  mockpay.Alert,
		Title:  v.Lang.Say("pay.own"),
		Lead:   v.Lang.Say("pay.own.lead"),
		Stay:   v.Stay(own.Offer),
		Link:   v.link("pay.own.open", shop.BookingQuery(own.ID)),
	}
}

func (v visit) held(b booking.Booking) mockpay.Page {
	o := v.Bookings.Options()
	left, end := b.ExpiresAt.Sub(v.Time), v.Local(b.ExpiresAt)
	p := mockpay.Page{
		Scene: mockpay.Open,
		Title: v.Lang.Say("pay.held"),
		Lead:  v.Lang.Say("pay.held.lead"),
		Stay:  v.StayWithPolicies(b.Offer),
		Clock: &mockpay.Clock{
			Fact:    mockpay.Fact{Label: v.Lang.Say("pay.held.until", "time", v.Lang.Clock(end)), Value: v.Lang.Date("date.long", end)},
			Seconds: int(left/time.Second) + 1,
			Percent: min(int(100*left.Seconds()/o.Hold.Seconds()), 100),
		},
		Buttons: []mockpay.Button{
			{Label: v.Lang.Say("pay.held.pay"), Name: "do", Value: "pay"},
			{Label: v.Lang.Say("pay.held.decline"), Name: "do", Value: "decline"},
			{Label: v.Lang.Say("pay.held.cancel"), Name: "do", Value: "cancel"},
		},
		Note: v.Lang.Say("pay.held.note", "length", v.Lang.Duration(o.Keep)),
	}
	if b.Policy == booking.Private {
		p.Note += " " + v.Lang.Say("pay.held.private")
	}
	if v.Query.Has("declined") {
		p.Scene, p.Title, p.Lead = mockpay.Alert, v.Lang.Say("pay.declined"), v.Lang.Say("pay.declined.lead")
	}
	return p
}

// unpayable shows a hold that the catalog or a calendar has overtaken.
func (v visit) unpayable(ctx context.Context, s shop.Standing) mockpay.Page {
	p := mockpay.Page{
		Status:  http.StatusConflict,
		Scene:   mockpay.Shut,
		Title:   v.Lang.Say("pay.unpayable"),
		Lead:    v.Lang.Say("pay.unpayable.lead", "why", s.Obstacle),
		Stay:    v.Stay(s.Offer),
		Buttons: []mockpay.Button{{Label: v.Lang.Say("pay.held.cancel"), Name: "do", Value: "cancel"}},
	}
	if v.nearest(ctx, s.Listing, s.Trip()) != nil {
		p.Buttons = slices.Insert(p.Buttons, 0, mockpay.Button{Label: v.Lang.Say("pay.unpayable.move"), Name: "do", Value: "move"})
	}
	return p
}

func (v visit) confirmed(b booking.Booking) mockpay.Page {
	return mockpay.Page{
		Scene:      mockpay.Paid,
		Title:      v.Lang.Say("pay.confirmed"),
		Lead:       v.Lang.Say("pay.confirmed.lead"),
		Stay:       v.StayWithPolicies(b.Offer),
		References: []mockpay.Fact{v.fact("pay.reference", b.Reference()), v.fact("pay.id", b.ID)},
		Note:       v.Lang.Say("pay.confirmed.note", "length", v.Lang.Duration(v.Bookings.Options().Keep), "moment", v.moment(b.ExpiresAt)),
	}
}

func (v visit) ended(b booking.Booking) mockpay.Page {
	p := mockpay.Page{
		Scene: mockpay.Shut,
		Title: v.Lang.Say("pay.expired"),
		Lead:  v.Lang.Say("pay.expired.lead", "moment", v.moment(b.ExpiresAt)),
		Stay:  v.Stay(b.Offer),
		Link:  v.link("pay.again", v.orderQuery(b.Listing, b.Trip(), b.Quote.Total)),
	}
	switch {
	case b.Status == booking.Cancelled:
		p.Title, p.Lead = v.Lang.Say("pay.cancelled"), v.Lang.Say("pay.cancelled.lead")
	case b.Paid:
		p.Title, p.Lead = v.Lang.Say("pay.finished"), v.Lang.Say("pay.finished.lead", "moment", v.moment(b.ExpiresAt))
		p.References = []mockpay.Fact{v.fact("pay.reference", b.Reference())}
	}
	return p
}
