package paypage

import (
	"cmp"
	"net/url"
	"strconv"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/words"
	"github.com/vidriera/storefront-mcp/mockpay"
)

func bookingQuery(id string) url.Values { return url.Values{"booking": {id}} }

func tripQuery(listing string, t catalog.Trip) url.Values {
	query := url.Values{"listing": {listing}, "checkIn": {t.CheckIn.String()}, "checkOut": {t.Stay().To.String()}}
	if t.Guests() > 0 {
		query.Set("guests", strconv.Itoa(t.Guests()))
	}
	return query
}

func parseTrip(query url.Values) (t catalog.Trip, ok bool) {
	from, fromErr := catalog.ParseDate(query.Get("checkIn"))
	to, toErr := catalog.ParseDate(query.Get("checkOut"))
	guests, guestsErr := strconv.Atoi(cmp.Or(query.Get("guests"), "0"))
	t.Adults = guests
	return t.On(catalog.Range{From: from, To: to}), cmp.Or(fromErr, toErr, guestsErr) == nil && guests >= 0 && guests <= catalog.MaxGuests
}

// link returns a relative address, which stays right behind a proxy that adds a path prefix.
func link(query url.Values, lang words.Lang) string {
	if lang != words.Spanish {
		query.Set("lang", lang.String())
	}
	return "?" + query.Encode()
}

// here returns the address of this visit, without any parameter that the page does not know.
func (v visit) here(lang words.Lang) string {
	query := url.Values{}
	for _, name := range [...]string{"booking", "declined", "listing", "checkIn", "checkOut", "guests"} {
		if v.query.Has(name) {
			query.Set(name, v.query.Get(name))
		}
	}
	return link(query, lang)
}

func (v visit) redirect(query url.Values) mockpay.Page {
	return mockpay.Page{Redirect: link(query, v.Lang)}
}
