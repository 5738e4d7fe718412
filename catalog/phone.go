package catalog

import "strings"

// dialling has, by region, what WhatsApp needs before a mobile number, and that number's length.
var dialling = map[string]struct {
	code   string
	digits int
}{
	"AR": {"549", 10}, "AU": {"61", 9}, "CA": {"1", 10}, "CL": {"56", 9}, "CO": {"57", 10}, "CR": {"506", 8}, "EC": {"593", 9},
	"ES": {"34", 9}, "GB": {"44", 10}, "MX": {"52", 10}, "PE": {"51", 9}, "US": {"1", 10}, "UY": {"598", 8},
}

// International returns a phone's digits with its country's code: the locale's, if it was written
// as a local one. It is empty where the country is in doubt, since a guess would reach a stranger.
func International(phone, locale string) string {
	digits := PhoneDigits(strings.Replace(phone, "(0)", "", 1))
	if rest, abroad := strings.CutPrefix(digits, "00"); abroad || strings.Contains(phone, "+") {
		return rest
	}
	_, region, _ := strings.Cut(locale, "-")
	home, known := dialling[region]
	local := strings.TrimPrefix(digits, "0")
	switch {
	case known && len(local) == home.digits:
		return home.code + local
	case known && len(digits) == len(home.code)+home.digits && strings.HasPrefix(digits, home.code):
		return digits
	}
	return ""
}

// PhoneDigits returns a phone number's digits alone.
func PhoneDigits(phone string) string {
	return strings.Map(func(r rune) rune {
		if r < '0' || r > '9' {
			return -1
		}
		return r
	}, phone)
}

// Dial returns a phone number as a tel: link takes it.
func Dial(phone string) string {
	if strings.Contains(phone, "+") {
		return "+" + International(phone, "")
	}
	return PhoneDigits(phone)
}
