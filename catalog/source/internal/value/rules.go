package value

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/fault"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/table"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/term"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/vocab"
)

// The nights that a price or a rule by the week or the month is for.
const (
	WeekNights  = 7
	MonthNights = 30
)

const timeUnits = term.Hour | term.Night | term.Week | term.Fortnight | term.Month | term.Year

// Days reads "2", "24h", "una semana" or "1 month" as whole days, rounding up. A bare number is in
// the unit that its header names.
func Days(c table.Cell, header term.Set) (int, *fault.Kind) {
	n, f := Nights(table.Cell{Text: c.Text, Kind: c.Kind})
	if f == nil && (!header.Has(timeUnits&^term.Night) || !vocab.IsDigit(rune(c.Text[len(c.Text)-1]))) {
		return n, nil
	}
	if IsNone(c) {
		return 0, nil
	}
	text := c.Text
	if first, rest, _ := strings.Cut(text, " "); !HasDigit(first) && vocab.Meaning("number", first) != "" {
		text = vocab.Meaning("number", first) + " " + rest
	}
	w := term.Read(text)
	if len(w.Numbers) == 0 && w.Has(timeUnits&^term.Hour&^term.Night) { // "Weekly"
		w.Numbers = []float64{1}
	}
	const remarks = term.Min | term.Max | term.Stay | term.Notice | term.Buffer | term.Without | term.After
	if len(w.Numbers) != 1 || len(w.Others)+len(w.Seasons) > 0 || !w.Only(timeUnits|remarks) || text[0] == '-' {
		return 0, fault.NotDuration
	}
	unit := w.Set & timeUnits
	if unit == 0 && header.Has(timeUnits&^term.Night) {
		unit = header & timeUnits &^ term.Night
	}
	return inDays(w.Numbers[0], unit)
}

func inDays(n float64, unit term.Set) (int, *fault.Kind) {
	const hoursInDay, fortnight, monthsInYear, daysInYear = 24, 14, 12, 365
	switch {
	case unit == term.Hour:
		n /= hoursInDay
	case unit == term.Week:
		n *= WeekNights
	case unit == term.Fortnight:
		n *= fortnight
	case unit == term.Month:
		n = math.Floor(n/monthsInYear)*daysInYear + math.Mod(n, monthsInYear)*MonthNights
	case unit == term.Year:
		n *= daysInYear
	case !unit.Only(term.Night), n != math.Trunc(n):
		return 0, fault.NotDuration
	}
	if n > math.MaxInt32 {
		return 0, fault.NotDuration
	}
	return int(math.Ceil(n)), nil
}

// DayNames are the days of the week as catalog JSON writes them, from Sunday.
var DayNames = []string{"sun", "mon", "tue", "wed", "thu", "fri", "sat"}

const everyDay catalog.Weekdays = 1<<7 - 1

var dashes = strings.NewReplacer("-", " to ", "–", " to ", "—", " to ")

// Weekdays reads ["sat"], "Viernes o sábado", "Mon-Fri", "Sat to Sat" or "any day but Sunday". Every
// day is the same as none stated.
func Weekdays(c table.Cell) (catalog.Weekdays, *fault.Kind) {
	if len(c.Text) > vocab.MaxHeaderBytes {
		return 0, fault.NotWeekdays
	}
	var named, barred catalog.Weekdays
	into, last, through := &named, -1, false
	for _, tag := range vocab.Tag("weekday", vocab.Words(dashes.Replace(c.Text))) {
		switch day := slices.Index(DayNames, tag); {
		case day >= 0:
			for ; through && last != day; last = (last + 1) % len(DayNames) {
				*into |= catalog.WeekdaysOf(time.Weekday(last))
			}
			*into |= catalog.WeekdaysOf(time.Weekday(day))
			last, through = day, false
		case tag == "to":
			through = last >= 0
		case tag == "except":
			into = &barred
		case tag == "any":
			*into = everyDay
		case tag == "":
			return 0, fault.NotWeekdays
		}
	}
	if named == 0 {
		named = everyDay
	}
	switch days := named &^ barred; days {
	case 0:
		return 0, fault.NotWeekdays
	case everyDay:
		return 0, nil
	default:
		return days, nil
	}
}

var clock = lazyPattern(`^(\d\d?)(?:[:.h](\d\d)(?::\d\d(?:\.\d+)?)?)? ?(?:([ap])\.? ?m\.?|h|hs|hrs?|horas)?\.?$`)

// Time writes "3 pm", "15 hs" and a workbook's own times as 15:00. It keeps other words as they are,
// unless they could be a date or the code of a door.
func Time(c table.Cell) (string, *fault.Kind) {
	const minutesInDay, earliest, longest = 24 * 60, 7, 120
	if share, ok := decimal(c.Text); ok && share > 0 && share < 1 {
		minutes := int(math.Round(share*minutesInDay)) % minutesInDay
		return fmt.Sprintf("%02d:%02d", minutes/60, minutes%60), nil
	}
	text := Line(c.Text)
	if m := clock().FindStringSubmatch(catalog.Fold(text)); m != nil {
		hour, _ := strconv.Atoi(m[1])
		minute, _ := strconv.Atoi(m[2])
		switch {
		case hour > 24 || minute > 59:
			return "", fault.NotTime
		case m[3] == "p":
			hour = hour%12 + 12
		case m[3] == "a":
			hour %= 12
		case hour < earliest && m[1][0] != '0': // "3" and "4:00" may be of the afternoon
			return strings.Clone(text), nil
		}
		return fmt.Sprintf("%02d:%02d", hour, minute), nil
	}
	if c.Kind == table.JSONCell || beforeSecret(text) != text || anyDate().MatchString(text) {
		return "", fault.NotTime
	}
	return strings.Clone(catalog.Clip(text, longest)), nil
}

var timeInText = lazyPattern(`(?i)\b(?:(?:from|after|at|desde|a partir de|a) )?(?:las )?\d\d?(?:[:.]\d\d)? ?(?:[ap]\.?m\.?|hs?|hrs?)?`)

// WeekdaysBesideTime returns the days that a text such as "Saturday, from 4 pm" names, or 0.
func WeekdaysBesideTime(text string) catalog.Weekdays {
	if len(text) == len("15:00") && text[2] == ':' {
		return 0
	}
	days, _ := Weekdays(table.Cell{Text: timeInText().ReplaceAllString(text, " ")})
	return days
}

// CutTimes parts "4 PM / 10 AM" into the times of check-in and check-out. Any other text is the first.
func CutTimes(text string) (checkIn, checkOut string) {
	first, second, _ := strings.Cut(text, "/")
	first, second = strings.TrimSpace(first), strings.TrimSpace(second)
	if second == "" || !clock().MatchString(catalog.Fold(first)) || !clock().MatchString(catalog.Fold(second)) {
		return text, ""
	}
	checkIn, _ = Time(table.Cell{Text: first})
	checkOut, _ = Time(table.Cell{Text: second})
	return checkIn, checkOut
}
