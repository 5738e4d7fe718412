package args

import (
	"cmp"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/segmentio/encoding/json"

	"github.com/vidriera/storefront-mcp/catalog"
)

// Text reads a string, or a list of just one.
func (r *Reader) Text(p Param) string {
	v, ok := r.values[p.Name]
	if !ok {
		return ""
	}
	if items, isList := v.list(); isList && len(items) == 1 {
		v = items[0]
	}
	if !v.quoted {
		r.expect(p, "args.text")
		return ""
	}
	r.limitText(p, v.text, cmp.Or(p.Max, MaxTextChars))
	return v.text
}

// Choice reads one of the parameter's Enum values, in any case.
func (r *Reader) Choice(p Param) string {
	choice := strings.ToLower(r.Text(p))
	if choice != "" && !slices.Contains(p.Enum, choice) {
		r.expect(p, "args.choice", "choices", strings.Join(p.Enum, ", "))
		return ""
	}
	return choice
}

// ID reads an identifier. One sent as a JSON number keeps all its digits.
func (r *Reader) ID(p Param) string {
	if v := r.values[p.Name]; v.isNumber() {
		r.limitText(p, v.text, MaxTextChars)
		return v.text
	}
	return r.Text(p)
}

// List reads an array of strings or numbers, the same inside a string, or a comma-separated string.
func (r *Reader) List(p Param) []string {
	v, ok := r.values[p.Name]
	if !ok {
		return nil
	}
	items, isList := v.list()
	if !isList && v.quoted {
		for item := range strings.SplitSeq(strings.Trim(v.text, "[]"), ",") {
			items = append(items, value{text: strings.Trim(item, ` '"`), quoted: true})
		}
	} else if !isList {
		r.expect(p, "args.list")
	}
	var list []string
	for _, item := range items {
		switch {
		case item.unset():
		case !item.quoted && !item.isNumber():
			r.expect(p, "args.list")
		case len(list) == MaxItems:
			r.refuse("refusal.tooManyItems", "name", p.Name, "limit", MaxItems)
			return nil
		default:
			r.limitText(p, item.text, MaxItemChars)
			list = append(list, item.text)
		}
	}
	return list
}

func (v value) list() (items []value, ok bool) {
	ok = strings.HasPrefix(v.text, "[") && json.Unmarshal([]byte(v.text), &items) == nil
	return items, ok
}

func (r *Reader) limitText(p Param, text string, chars int) {
	if utf8.RuneCountInString(text) > chars {
		r.refuse("refusal.textTooLong", "name", p.Name, "limit", strconv.Itoa(chars))
	}
}

// Int reads a whole number within the parameter's range.
func (r *Reader) Int(p Param) int {
	v, ok := r.values[p.Name]
	if !ok {
		return 0
	}
	n, err := strconv.ParseFloat(v.text, 64)
	if err != nil || n != math.Trunc(n) || n < float64(p.Min) || n > float64(p.Max) {
		r.expect(p, "args.integer", "min", p.Min, "max", strconv.Itoa(p.Max))
		return 0
	}
	return int(n)
}

// Float reads any finite number.
func (r *Reader) Float(p Param) float64 {
	v, ok := r.values[p.Name]
	if !ok {
		return 0
	}
	n, err := strconv.ParseFloat(v.text, 64)
	if err != nil || math.IsNaN(n) || math.IsInf(n, 0) {
		r.expect(p, "args.number")
		return 0
	}
	return n
}

// Money reads a positive amount in a currency's minor units. If the text names another
// currency, as "80 USD" may, foreign is its code.
func (r *Reader) Money(p Param, c catalog.Currency) (amount catalog.Amount, foreign string) {
	v, ok := r.values[p.Name]
	if !ok {
		return 0, ""
	}
	var price catalog.Price
	var err error
	if v.quoted {
		price, err = catalog.ParsePrice(v.text)
	} else {
		price.Units, err = strconv.ParseFloat(v.text, 64)
	}
	if err == nil {
		amount, err = c.Amount(price.Units)
	}
	if err != nil || amount == 0 {
		r.expect(p, "args.amount", "currency", c.Code)
		return 0, ""
	}
	if !price.In(c) {
		foreign = price.Currencies[0]
	}
	return amount, foreign
}

// yearFirst matches a date whose order cannot be misread, and any time of day after it.
var yearFirst = regexp.MustCompile(`^(\d{4})[-/](\d\d?)[-/](\d\d?)(?:[Tt ]\d\d:\d\d.*)?$`)

// Date reads an ISO date. A time and zone after it are ignored, so the day never shifts.
func (r *Reader) Date(p Param, today catalog.Date) catalog.Date {
	v, ok := r.values[p.Name]
	if !ok {
		return 0
	}
	if parts := yearFirst.FindStringSubmatch(v.text); parts != nil {
		if t, err := time.Parse("2006 1 2", strings.Join(parts[1:], " ")); err == nil && t.Year() > 1 {
			return catalog.DateOf(t)
		}
	}
	r.refuse("refusal.badDate", "name", p.Name, "got", v.String(), "today", catalog.SayToday(today))
	return 0
}
