package site

import (
	"cmp"
	"encoding/json"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/booking"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/result"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/shop"
)

// A stayPanel is the plain form that gives a quote. Where script runs, the view's panel replaces it.
type stayPanel struct {
	Trip                           string // as JSON, for the script
	Lang, Today, CheckIn, CheckOut string
	Party                          []partyField

	Problem, OthersHeading string
	Others                 []link // other dates

	Bill         *shop.Bill
	Availability result.Availability

	Reserve link
}

type partyField struct {
	Name, Label        string
	Value, Least, Most int
}

func (v visit) stayPanel(d result.Detail) stayPanel {
	encoded, _ := json.Marshal(struct { // plain values always encode
		CheckIn  catalog.Date `json:"checkIn,omitempty"`
		CheckOut catalog.Date `json:"checkOut,omitempty"`
		Nights   int          `json:"nights,omitempty"`
		result.Party
		Cheapest []result.Dates `json:"cheapest,omitempty"`
	}{d.CheckIn, d.CheckOut, d.Listing.Nights, d.Party, d.CheapestDates})
	trip := catalog.Trip{CheckIn: d.CheckIn, Nights: d.Listing.Nights, Party: partyOf(d.Party)}
	p := stayPanel{Trip: string(encoded), Lang: v.LangCode(v.Lang), Today: v.Today.String(), Party: v.partyFields(d), Problem: d.Problem}
	if !d.CheckIn.IsZero() {
		p.CheckIn, p.CheckOut = d.CheckIn.String(), d.CheckOut.String()
	}

	others, heading := d.CheapestDates, "view.cheapest"
	if d.Problem != "" {
		others, heading = d.NearestDates, "view.nearest"
	}
	p.OthersHeading = v.Lang.Say(heading)
	for _, other := range others {
		p.Others = append(p.Others, link{
			Label:   v.days(other.CheckIn, other.CheckOut),
			Address: v.PageLink(shop.ListingPath(d.Listing.ID), shop.TripQuery(trip.On(catalog.Range{From: other.CheckIn, To: other.CheckOut}))) + "#stay",
			Remark:  about(v.money(other.Total), other.Estimate),
		})
	}

	if d.Quote != nil && d.Problem == "" {
		offer := booking.NewOffer(v.Meta, v.Catalog.Listing(d.Listing.ID), trip)
		p.Bill, p.Availability = new(v.Bill(offer.Quote)), d.Availability
	}
	p.Reserve = link{Label: v.Lang.Say("view.reserve"), Address: d.ReserveURL, Remark: v.Lang.Say("view." + string(d.Checkout))}
	if d.Checkout == result.ByRequest {
		p.Reserve.Label = v.Lang.Say("view.sendRequest")
	}
	return p
}

// partyFields asks only for what matters to the listing, or has already been said.
func (v visit) partyFields(d result.Detail) (fields []partyField) {
	add := func(applies bool, name string, value, least, most int) {
		if applies {
			fields = append(fields, partyField{name, v.Lang.Say("view.party." + name), value, least, most})
		}
	}
	byAge := d.Controls.Children || d.Children > 0
	add(!byAge, "guests", cmp.Or(d.Guests, 1), 1, catalog.MaxGuests)
	add(byAge, "adults", cmp.Or(d.Adults, 1), 1, catalog.MaxGuests)
	add(byAge, "children", d.Children, 0, catalog.MaxGuests)
	add(d.Controls.Infants || d.Infants > 0, "infants", d.Infants, 0, catalog.MaxInfants)
	add(d.Controls.Pets || d.Pets > 0, "pets", d.Pets, 0, catalog.MaxPets)
	return fields
}
