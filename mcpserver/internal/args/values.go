package args

import (
	"cmp"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/segmentio/encoding/json"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/words"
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
		r.expect(p, "un solo texto", "a single string")
		return ""
	}
	r.limitText(p, v.text, cmp.Or(p.Max, MaxTextChars))
	return v.text
}

// Choice reads one of the parameter's Enum values, in any case.
func (r *Reader) Choice(p Param) string {
	choice := strings.ToLower(r.Text(p))
	if choice != "" && !slices.Contains(p.Enum, choice) {
		list := strings.Join(p.Enum, ", ")
		r.expect(p, "uno de estos: "+list, "one of: "+list)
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
		r.expect(p, "una lista de textos", "an array of strings")
	}
	var list []string
	for _, item := range items {
		switch {
		case item.unset():
		case !item.quoted && !item.isNumber():
			r.expect(p, "una lista de textos", "an array of strings")
		case len(list) == MaxItems:
			r.refuse("`%s` pasa del límite de %d elementos.", "`%s` is over the limit of %d items.", p.Name, MaxItems)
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
		r.refuse("`%s` pasa del límite de %d caracteres; acórtalo.", "`%s` is over the limit of %d characters; shorten it.", p.Name, chars)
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
		r.expect(p, fmt.Sprintf("un número entero de %d a %d, u omitirse", p.Min, p.Max),
			fmt.Sprintf("a whole number from %d to %d, or be left out", p.Min, p.Max))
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
		r.expect(p, "un número", "a number")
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
		r.expect(p, "un monto mayor que 0 en "+c.Code+", como 1500, u omitirse", "an amount above 0 in "+c.Code+", such as 1500, or be left out")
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
	r.refuse("`%[1]s` debe ser una fecha ISO (AAAA-MM-DD) que exista; llegó %[2]s. %[3]s",
		"`%[1]s` must be a real ISO date (YYYY-MM-DD); got %[2]s. %[4]s",
		p.Name, v, catalog.SayToday(today).In(words.Spanish), catalog.SayToday(today).In(words.English))
	return 0
}
