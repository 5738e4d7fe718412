package paypage

import (
	"fmt"
	"net/url"
	"strconv"
	"strings"
	"time"

	"github.com/vidriera/storefront-mcp/mcpserver/internal/booking"
)

// A language words things for the reader.
type language string

const (
	spanish language = "es"
	english language = "en"
)

func parseLanguage(tag string) language {
	if primary, _, _ := strings.Cut(tag, "-"); strings.EqualFold(primary, "en") {
		return english
	}
	return spanish
}

// Pick is exported for the template.
func (l language) Pick(es, en string) string {
	if l == english {
		return en
	}
	return es
}

func (l language) text(t booking.Text) string { return l.Pick(t.ES, t.EN) }

// link returns a relative address, which stays right behind a proxy that adds a path prefix.
func (l language) link(query url.Values) string {
	if l == english {
		return "?" + strings.TrimPrefix(query.Encode()+"&lang=en", "&")
	}
	return "?" + query.Encode()
}

// count writes a number with its noun, given as "singular/plural".
func (l language) count(n int, es, en string) string {
	noun, plural, _ := strings.Cut(l.Pick(es, en), "/")
	if n != 1 {
		noun = plural
	}
	return strconv.Itoa(n) + "\u00a0" + noun
}

// duration writes a length of time in its largest sensible unit, to the nearest one.
func (l language) duration(d time.Duration) string {
	in := func(unit time.Duration) int { return int(d.Round(unit) / unit) }
	switch {
	case d >= 72*time.Hour:
		return l.count(in(24*time.Hour), "día/días", "day/days")
	case d >= 2*time.Hour:
		return l.count(in(time.Hour), "hora/horas", "hour/hours")
	case d >= time.Minute:
		return l.count(in(time.Minute), "minuto/minutos", "minute/minutes")
	}
	return l.count(max(in(time.Second), 1), "segundo/segundos", "second/seconds")
}

var (
	spanishWeekdays = [...]string{"domingo", "lunes", "martes", "miércoles", "jueves", "viernes", "sábado"}
	spanishMonths   = [...]string{"ene", "feb", "mar", "abr", "may", "jun", "jul", "ago", "sep", "oct", "nov", "dic"}
)

func (l language) weekday(t time.Time) string {
	return l.Pick(spanishWeekdays[t.Weekday()], t.Weekday().String())
}

func (l language) date(t time.Time) string {
	return fmt.Sprintf("%d %s %d", t.Day(), l.Pick(spanishMonths[t.Month()-1], t.Format("Jan")), t.Year())
}

// moment writes when something ends. It names the zone, since the reader may be in another.
func (l language) moment(t time.Time) string {
	zone, _ := t.Zone()
	if strings.IndexAny(zone, "+-") == 0 {
		zone = "UTC" + zone
	}
	return l.weekday(t) + " " + l.date(t) + ", " + t.Format("15:04") + "\u00a0" + zone
}

// money writes an amount of a quote to the minor unit: "$5,989.50 MXN" or "12,000 JPY".
func money(q booking.Quote, amount int64) string {
	digits, negative := strings.CutPrefix(strconv.FormatInt(amount, 10), "-")
	digits = strings.Repeat("0", max(q.Digits+1-len(digits), 0)) + digits
	point := len(digits) - q.Digits
	if q.Digits > 0 {
		digits = digits[:point] + "." + digits[point:]
	}
	for i := point - 3; i > 0; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	text := q.Symbol + digits + " " + q.Currency
	if negative {
		return "-" + text
	}
	return text
}
