package words

import (
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/language"
	"golang.org/x/text/message"
)

// separators asks CLDR how a locale marks thousands and decimals, as a browser's Intl does.
func separators(tag language.Tag) (group, decimal string) {
	marks := strings.FieldsFunc(message.NewPrinter(tag).Sprintf("%.1f", 1234567.5), unicode.IsDigit)
	return marks[0], marks[len(marks)-1]
}

// Fixed writes a number given in units of its last decimal: 598950 with 2 decimals is "5,989.50".
func (l Lang) Fixed(n int64, decimals int) string {
	if decimals == 0 && -1000 < n && n < 1000 {
		return strconv.FormatInt(n, 10)
	}
	digits, negative := strings.CutPrefix(strconv.FormatInt(n, 10), "-")
	digits = strings.Repeat("0", max(decimals+1-len(digits), 0)) + digits
	return l.digits(negative, digits[:len(digits)-decimals], digits[len(digits)-decimals:])
}

// Number writes a number with the decimals that it has.
func (l Lang) Number(x float64) string {
	digits, negative := strings.CutPrefix(strconv.FormatFloat(x, 'f', -1, 64), "-")
	whole, fraction, _ := strings.Cut(digits, ".")
	return l.digits(negative, whole, fraction)
}

func (l Lang) digits(negative bool, whole, fraction string) string {
	loc, number := l.locale(), make([]byte, 0, 32)
	if negative {
		number = append(number, '-')
	}
	for i := range len(whole) {
		if i > 0 && (len(whole)-i)%3 == 0 {
			number = append(number, loc.group...)
		}
		number = append(number, whole[i])
	}
	if fraction != "" {
		number = append(append(number, loc.decimal...), fraction...)
	}
	return string(number)
}

// Date writes a day by the pattern with a key, such as "date.short". A pattern may name the
// {weekday}, its short form {wkd}, the {day}, the {month}, its short form {mon} and the {year}.
func (l Lang) Date(pattern string, t time.Time) string {
	year, month, day := t.Date()
	weekday := int(t.Weekday())
	return l.Say(pattern, "wkd", l.item("date.weekdaysShort", weekday), "day", day, "mon", l.item("date.monthsShort", int(month)-1),
		"year", strconv.Itoa(year), "weekday", l.Weekday(t.Weekday()), "month", l.item("date.months", int(month)-1))
}

// Weekday names a day of the week.
func (l Lang) Weekday(day time.Weekday) string { return l.item("date.weekdays", int(day)) }

// item is one of [Lang.Items].
func (l Lang) item(key string, i int) string {
	for item := range strings.SplitSeq(l.Say(key), "|") {
		if i == 0 {
			return item
		}
		i--
	}
	return ""
}

// Capital begins a text with a capital letter.
func Capital(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if !unicode.IsLower(first) {
		return text
	}
	return string(unicode.ToUpper(first)) + text[size:]
}
