package catalog

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/bojanz/currency"
)

const (
	pesoCurrencies   = "MXN ARS CLP COP CUP DOP UYU"
	dollarsOnly      = "USD CAD AUD NZD SGD HKD TWD BZD BSD BBD JMD TTD XCD FJD"
	dollarCurrencies = pesoCurrencies + " " + dollarsOnly
)

// currencyMarks gives, for each sign or word that people write beside a price, the currencies
// that it can mean. Keys are in lower case, with no accents, dots or spaces.
var currencyMarks = map[string]string{
	"peso": pesoCurrencies + " PHP", "pesos": pesoCurrencies + " PHP",
	"mx": "MXN", "mex": "MXN", "mn": "MXN", "mxp": "MXN", "pesosmexicanos": "MXN", "mexicanpesos": "MXN", "pesosmn": "MXN", "pesosmxn": "MXN",
	"ar": "ARS", "pesosargentinos": "ARS", "pesoscolombianos": "COP", "pesoschilenos": "CLP", "pesosuruguayos": "UYU",
	"dolar": dollarsOnly, "dolares": dollarsOnly, "dollar": dollarsOnly, "dollars": dollarsOnly,
	"bucks": dollarsOnly, "dls": dollarsOnly, "dlls": dollarsOnly,
	"us": "USD", "usdollars": "USD", "ca": "CAD", "c": "CAD", "a": "AUD", "au": "AUD", "nz": "NZD", "r": "BRL ZAR",
	"€": "EUR", "euro": "EUR", "euros": "EUR", "£": "GBP", "libras": "GBP", "pounds": "GBP",
	"¥": "JPY CNY", "￥": "JPY CNY", "yen": "JPY", "yenes": "JPY", "₩": "KRW", "₹": "INR", "₡": "CRC", "₲": "PYG", "฿": "THB",
	"reales": "BRL", "reais": "BRL", "s/": "PEN", "soles": "PEN", "q": "GTQ", "quetzales": "GTQ",
}

// Price is an amount as a person wrote it.
type Price struct {
	// Units is the number of whole units.
	Units float64
	// Currencies lists the codes that its sign or word can mean. It is empty for a bare number
	// and for a lone "$", which exports also put before euros.
	Currencies []string
}

// In reports whether the price can be meant in a currency.
func (p Price) In(c Currency) bool {
	return len(p.Currencies) == 0 || slices.Contains(p.Currencies, c.Code)
}

// CurrenciesOf returns the codes that a sign, word or code can mean, the likeliest first.
// An empty text and a lone "$" are valid and mean any currency.
func CurrenciesOf(mark string) (codes []string, ok bool) {
	key := strings.Map(func(r rune) rune {
		if r == '$' || r == '.' || unicode.IsSpace(r) {
			return -1
		}
		return r
	}, Fold(mark))
	if key == "" {
		return nil, true
	}
	if known, ok := currencyMarks[key]; ok {
		return strings.Fields(known), true
	}
	if code := strings.ToUpper(key); currency.IsValid(code) {
		return []string{code}, true
	}
	return nil, false
}

// ParsePrice reads money as people type it: "1500", "$1,500.50", "2.500", "1 234,5 €", "80 USD".
// One separator followed by exactly three digits marks thousands.
func ParsePrice(text string) (Price, error) {
	first, last := strings.IndexFunc(text, isDigit), strings.LastIndexFunc(text, isDigit)
	if first < 0 || strings.Trim(text[:first], " $") == "." {
		return Price{}, fmt.Errorf("%q is not an amount such as 1500 or $1,500.50", Clip(text, 40))
	}
	units, err := parseGrouped(text[first : last+1])
	if err != nil {
		return Price{}, fmt.Errorf("%q %w", Clip(text, 40), err)
	}
	price := Price{Units: units}
	for _, mark := range [...]string{text[:first], strings.TrimSuffix(strings.TrimSuffix(text[last+1:], ".-"), ",-")} {
		codes, ok := CurrenciesOf(mark)
		if len(price.Currencies) > 0 && len(codes) > 0 {
			codes = slices.DeleteFunc(codes, func(c string) bool { return !slices.Contains(price.Currencies, c) })
			ok = len(codes) > 0
		}
		if !ok {
			return Price{}, fmt.Errorf("%q is not an amount such as 1500 or $1,500.50", Clip(text, 40))
		}
		if len(codes) > 0 {
			price.Currencies = codes
		}
	}
	return price, nil
}

func isDigit(r rune) bool { return '0' <= r && r <= '9' }

var (
	errNotOneNumber = errors.New("is not a single amount")
	errAmbiguous    = errors.New("has separators that could mark thousands or decimals; write it as 1500 or 1,500.50")
)

// parseGrouped reads digits with thousands marks and a decimal point or comma.
func parseGrouped(s string) (float64, error) {
	var groups []string
	var marks []rune
	start := 0
	for i, r := range s {
		if isDigit(r) {
			continue
		}
		if i == start || !strings.ContainsRune(".,'’ \u00a0\u202f\u2009", r) {
			return 0, errNotOneNumber
		}
		groups, marks = append(groups, s[start:i]), append(marks, r)
		start = i + len(string(r))
	}
	groups = append(groups, s[start:])

	fraction := "0"
	if n := len(marks); n > 0 && (marks[n-1] == '.' || marks[n-1] == ',') {
		alone := !slices.Contains(marks[:n-1], marks[n-1])
		if alone && (n > 1 || len(groups[n]) != 3 || groups[0] == "0") {
			fraction, groups, marks = groups[n], groups[:n], marks[:n-1]
		}
	}
	for i, mark := range marks {
		if mark != marks[0] || len(groups[i+1]) != 3 || len(groups[0]) > 3 {
			return 0, errAmbiguous
		}
	}
	units, err := strconv.ParseFloat(strings.Join(groups, "")+"."+fraction, 64)
	if err != nil {
		return 0, errNotOneNumber
	}
	return units, nil
}
