package mockpay

import (
	"net/url"
	"strconv"
	"strings"
)

// Path is where the page is served.
const Path = "/mock-pay"

// PayURL returns the address at which a booking is seen and paid.
func PayURL(base, bookingID, lang string) string {
	return address(base, url.Values{"booking": {bookingID}}, lang)
}

// ReserveURL returns the address at which a person sees a stay's price and can hold it. Zero
// guests means that they were not stated.
func ReserveURL(base, listing, checkIn, checkOut string, guests int, lang string) string {
	query := url.Values{"listing": {listing}, "checkIn": {checkIn}, "checkOut": {checkOut}}
	if guests > 0 {
		query.Set("guests", strconv.Itoa(guests))
	}
	return address(base, query, lang)
}

func address(base string, query url.Values, lang string) string {
	link := strings.TrimRight(base, "/") + Path + "?" + query.Encode()
	if lang != "es" {
		link += "&lang=" + lang
	}
	return link
}
