package paypage

import (
	"cmp"
	"crypto/rand"
	"time"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/words"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/booking"
	"github.com/vidriera/storefront-mcp/mockpay"
)

func (v visit) frame(p mockpay.Page) mockpay.Page {
	p.Frame = mockpay.Frame{
		Lang:    v.Lang.String(),
		Brand:   cmp.Or(v.Meta.Name, v.Lang.Say("pay.brand")),
		Accent:  v.Meta.Accent,
		Here:    v.here(v.Lang),
		Promise: mockpay.Fact{Label: v.Lang.Say("pay.promise"), Value: v.Lang.Say("pay.promise.why")},
	}
	for _, lang := range words.Languages() {
		if lang != v.Lang.Base() {
			p.Translations = append(p.Translations, mockpay.Link{Label: lang.Say("pay.language"), Address: v.here(lang), Lang: lang.String()})
		}
	}
	return p
}

func (v visit) moment(t time.Time) string {
	return v.Lang.Moment(t.In(cmp.Or(v.Meta.Timezone, time.UTC)))
}

func (v visit) welcome() mockpay.Page {
	return mockpay.Page{
		Scene: mockpay.Open,
		Title: v.Lang.Say("pay.welcome"),
		Lead:  v.Lang.Say("pay.welcome.lead"),
		Steps: v.Lang.Items("pay.welcome.steps"),
	}
}

func (v visit) review(offer booking.Offer) mockpay.Page {
	return mockpay.Page{
		Scene: mockpay.Open,
		Title: v.Lang.Say("pay.offer"),
		Lead:  v.Lang.Say("pay.offer.lead"),
		Stay:  v.stay(offer),
		// The token makes a second post of this form find the first one's hold.
		Buttons: []mockpay.Button{{Label: v.Lang.Say("pay.offer.book"), Name: "token", Value: rand.Text()}},
		Note:    v.Lang.Say("pay.offer.note", "length", v.Lang.Duration(v.Bookings.Options().Hold)),
	}
}

func (v visit) held(b booking.Booking) mockpay.Page {
	o := v.Bookings.Options()
	left := b.ExpiresAt.Sub(o.Now())
	p := mockpay.Page{
		Scene: mockpay.Open,
		Title: v.Lang.Say("pay.held"),
		Lead:  v.Lang.Say("pay.held.lead"),
		Stay:  v.stay(b.Offer),
		Clock: &mockpay.Clock{
			Fact:    mockpay.Fact{Label: v.Lang.Say("pay.held.left", "length", v.Lang.Duration(left)), Value: v.Lang.Say("pay.held.until", "moment", v.moment(b.ExpiresAt))},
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
	if v.query.Has("declined") {
		p.Scene, p.Title, p.Lead = mockpay.Alert, v.Lang.Say("pay.declined"), v.Lang.Say("pay.declined.lead")
	}
	return p
}

func (v visit) confirmed(b booking.Booking) mockpay.Page {
	left := b.ExpiresAt.Sub(v.Bookings.Options().Now())
	return mockpay.Page{
		Scene:     mockpay.Paid,
		Title:     v.Lang.Say("pay.confirmed"),
		Lead:      v.Lang.Say("pay.confirmed.lead"),
		Stay:      v.stay(b.Offer),
		Reference: &mockpay.Fact{Label: v.Lang.Say("pay.reference"), Value: b.ID},
		Note:      v.Lang.Say("pay.confirmed.note", "length", v.Lang.Duration(left), "moment", v.moment(b.ExpiresAt)),
	}
}

func (v visit) ended(b booking.Booking) mockpay.Page {
	p := mockpay.Page{
		Scene: mockpay.Shut,
		Title: v.Lang.Say("pay.expired"),
		Lead:  v.Lang.Say("pay.expired.lead", "moment", v.moment(b.ExpiresAt)),
		Stay:  v.stay(b.Offer),
		Link:  &mockpay.Link{Label: v.Lang.Say("pay.again"), Address: link(tripQuery(b.Listing, b.Trip()), v.Lang)},
	}
	if b.Status == booking.Cancelled {
		p.Title, p.Lead = v.Lang.Say("pay.cancelled"), v.Lang.Say("pay.cancelled.lead")
	}
	return p
}

func (v visit) stay(o booking.Offer) *mockpay.Stay {
	currency := o.Quote.Currency()
	s := &mockpay.Stay{
		Title: o.Title,
		Place: o.Place,
		Party: v.Lang.Count("count.nights", o.Quote.Nights) + " · " + v.Lang.Count("count.guests", o.Guests),
		Days:  [2]mockpay.Day{v.day("pay.checkIn", o.CheckIn), v.day("pay.checkOut", o.CheckOut)},
		Total: mockpay.Fact{Label: v.Lang.Say("pay.total"), Value: currency.Format(o.Quote.Total, v.Lang)},
	}
	for _, line := range o.Quote.Lines {
		s.Lines = append(s.Lines, mockpay.Fact{Label: line.Label.In(v.Lang), Value: currency.Format(line.Amount, v.Lang)})
	}
	return s
}

func (v visit) day(label string, d catalog.Date) mockpay.Day {
	return mockpay.Day{Label: v.Lang.Say(label), ISO: d.String(), Weekday: v.Lang.Weekday(d.Weekday()), Date: v.Lang.Date("date.plain", d.Time())}
}
