package shop

import (
	"cmp"
	"net/url"
	"strconv"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/words"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/result"
	"github.com/vidriera/storefront-mcp/mockpay"
)

// checkout says how a listing is booked.
func (v *Visit) checkout(l *catalog.Listing) result.Checkout {
	switch {
	case v.Meta.HasCheckout(l):
		return result.External
	case v.TakesRequests():
		return result.ByRequest
	}
	return result.Simulated
}

// reserveURL returns where a person books a trip: the operator's checkout, our request form or our
// pay page. The form's link carries a new id, which the request will have.
func (v *Visit) reserveURL(l *catalog.Listing, t catalog.Trip) (address, bookingID string) {
	switch v.checkout(l) {
	case result.External:
		return v.Meta.CheckoutURL(l, t), ""
	case result.ByRequest:
		id := newRequestID(l.ID, t)
		return v.BaseURL + v.FormLink(id, l.ID, t, v.Meta.Quote(l, t).Total), id
	}
	return v.payPageURL(v.OrderQuery(l.ID, t, v.Meta.Quote(l, t).Total)), ""
}

// FormLink returns the path and query of the form that requests a trip. With no id, the form makes one.
func (v *Visit) FormLink(bookingID, listing string, t catalog.Trip, total catalog.Amount) string {
	query := v.OrderQuery(listing, t, total)
	if bookingID != "" {
		query.Set("bookingId", bookingID)
	}
	return BookPath + v.Link(query, v.Lang)
}

func (v *Visit) payPageURL(query url.Values) string {
	return v.BaseURL + mockpay.Path + v.Link(query, v.Lang)
}

// Link returns a query as a relative address, which names the language unless it is the shop's own.
func (v *Visit) Link(query url.Values, lang words.Lang) string {
	if lang.Base() != v.Meta.Locale.Base() {
		query.Set("lang", lang.Base().String())
	}
	return "?" + query.Encode()
}

// BookingQuery is what a link to a booking carries.
func BookingQuery(id string) url.Values { return url.Values{"booking": {id}} }

// OrderQuery is what a link to book a trip carries. Its total may be zero, for none shown.
func (v *Visit) OrderQuery(listing string, t catalog.Trip, total catalog.Amount) url.Values {
	query := url.Values{"listing": {listing}, "checkIn": {t.CheckIn.String()}, "checkOut": {t.Stay().To.String()}}
	for name, n := range map[string]int{"guests": max(t.Guests(), 1), "children": t.Children, "infants": t.Infants, "pets": t.Pets} {
		if n > 0 {
			query.Set(name, strconv.Itoa(n))
		}
	}
	if total > 0 {
		query.Set("total", strconv.FormatFloat(v.Meta.Currency.Decimal(total), 'f', -1, 64))
	}
	return query
}

// ParseOrder is the inverse of [Visit.OrderQuery]. It reports false for a link that is damaged.
func (v *Visit) ParseOrder(query url.Values) (Order, bool) {
	from, fromErr := catalog.ParseDate(query.Get("checkIn"))
	to, toErr := catalog.ParseDate(query.Get("checkOut"))
	units, unitsErr := strconv.ParseFloat(cmp.Or(query.Get("total"), "0"), 64)
	total, totalErr := v.ShownTotal(units)
	ok := cmp.Or(fromErr, toErr, unitsErr, totalErr) == nil && !from.IsZero()
	count := func(name string, most int) int {
		n, err := strconv.Atoi(cmp.Or(query.Get(name), "0"))
		ok = ok && err == nil && n >= 0 && n <= most
		return n
	}
	plan := Plan{Dates: catalog.Range{From: from, To: to}, Guests: count("guests", catalog.MaxGuests), Party: catalog.Party{
		Adults: count("adults", catalog.MaxGuests), Children: count("children", catalog.MaxGuests),
		Infants: count("infants", catalog.MaxInfants), Pets: count("pets", catalog.MaxPets),
	}}
	return Order{Listing: query.Get("listing"), Plan: plan, Total: total}, ok
}
