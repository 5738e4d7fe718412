package shop

import (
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

// LangCode returns the code by which a link or a form names a language: none for the shop's own.
func (v *Visit) LangCode(lang words.Lang) string {
	if lang.Base() == v.Meta.Locale.Base() {
		return ""
	}
	return lang.Base().String()
}

// Link returns a query as a relative address, in a language.
func (v *Visit) Link(query url.Values, lang words.Lang) string {
	if code := v.LangCode(lang); code != "" {
		query.Set("lang", code)
	}
	return "?" + query.Encode()
}

// BookingQuery is what a link to a booking carries.
func BookingQuery(id string) url.Values { return url.Values{"booking": {id}} }

// TripQuery names a trip as the tools' arguments do: by its dates or, with none, by its length.
func TripQuery(t catalog.Trip) url.Values {
	query, counts := url.Values{}, map[string]int{"guests": t.Guests(), "children": t.Children, "infants": t.Infants, "pets": t.Pets}
	if t.CheckIn.IsZero() {
		counts["nights"] = t.Nights
	} else {
		query = url.Values{"checkIn": {t.CheckIn.String()}, "checkOut": {t.Stay().To.String()}}
	}
	for name, n := range counts {
		if n > 0 {
			query.Set(name, strconv.Itoa(n))
		}
	}
	return query
}

// OrderQuery is what a link to book a trip carries. Its total may be zero, for none shown.
func (v *Visit) OrderQuery(listing string, t catalog.Trip, total catalog.Amount) url.Values {
	t.Adults = max(t.Adults, 1)
	query := TripQuery(t)
	query.Set("listing", listing)
	if total > 0 {
		query.Set("total", strconv.FormatFloat(v.Meta.Currency.Decimal(total), 'f', -1, 64))
	}
	return query
}
