package shop

import (
	"slices"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/booking"
	"github.com/vidriera/storefront-mcp/mockpay"
)

// WordedStay is a stay and its quote in finished words and figures, for any page or mail to lay out.
type WordedStay = mockpay.Stay

// Bill is the quote's part of a [WordedStay].
type Bill = mockpay.Bill

// Stay words an offer.
func (v *Visit) Stay(o booking.Offer) *WordedStay {
	return &WordedStay{
		Title:  o.Title,
		Place:  o.Place,
		Nights: v.Lang.Count("count.nights", o.Quote.Nights),
		Party:  o.Trip().In(v.Lang),
		Days:   [2]mockpay.Day{v.day("pay.checkIn", o.CheckIn), v.day("pay.checkOut", o.CheckOut)},
		Bill:   v.Bill(o.Quote),
	}
}

// Bill words a quote.
func (v *Visit) Bill(q booking.Quote) Bill {
	money := func(a catalog.Amount) string { return q.Currency().Format(a, v.Lang) }
	b := Bill{Total: v.fact("pay.total", money(q.Total))}
	var charges, taxes []mockpay.Fact
	for _, line := range q.Lines {
		if fact := (mockpay.Fact{Label: line.Label.In(v.Lang), Value: money(line.Amount)}); line.Tax {
			taxes = append(taxes, fact)
		} else {
			charges = append(charges, fact)
		}
	}
	b.Sections = []mockpay.Section{{Lines: charges}}
	if taxes != nil {
		b.Sections = append(b.Sections, mockpay.Section{Caption: v.Lang.Say("pay.taxes"), Lines: taxes})
		b.Sections[0].Caption = v.Lang.Say("pay.beforeTaxes")
		if q.IncludedTaxes != nil {
			b.Sections[0].Caption = v.Lang.Say("pay.beforeOtherTaxes")
		}
	}
	if q.Estimate {
		b.Warning, b.Total.Label = v.Lang.Say("price.estimate"), v.Lang.Say("pay.estimatedTotal")
	}
	for _, tax := range q.IncludedTaxes {
		b.Beside = append(b.Beside, mockpay.Fact{Label: tax.Label.In(v.Lang), Value: money(tax.Amount)})
	}
	if q.Deposit > 0 {
		b.Beside = append(b.Beside, v.fact("pay.deposit", money(q.Deposit)))
	}
	return b
}

// StayWithPolicies adds what the host wants known, for a stay that is still to come.
func (v *Visit) StayWithPolicies(o booking.Offer) *WordedStay {
	s := v.Stay(o)
	if l := v.AnyListing(o.Listing); l != nil {
		policies := l.Policies.Get()
		s.Days[0].Time, s.Days[1].Time = policies.CheckInTime, policies.CheckOutTime
		s.Policies = slices.DeleteFunc([]mockpay.Fact{
			v.fact("pay.cancellation", policies.CancellationPolicy),
			v.fact("pay.houseRules", policies.HouseRules),
			v.fact("pay.license", policies.License),
		}, func(f mockpay.Fact) bool { return f.Value == "" })
	}
	return s
}

func (v *Visit) fact(label, value string) mockpay.Fact {
	return mockpay.Fact{Label: v.Lang.Say(label), Value: value}
}

func (v *Visit) day(label string, d catalog.Date) mockpay.Day {
	return mockpay.Day{Label: v.Lang.Say(label), ISO: d.String(), Weekday: v.Lang.Weekday(d.Weekday()), Date: v.Lang.Date("date.plain", d.Time())}
}
