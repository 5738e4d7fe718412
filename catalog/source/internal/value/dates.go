package value

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/fault"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/table"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/vocab"
)

// DateReader reads the dates of one file. A date such as 03/04/2027 is read only if the file's
// other dates, such as 25/04/2027, all point to the same order.
type DateReader struct {
	Order    DateOrder // settled by an earlier pass over the file
	shown    DateOrder // the orders that dates have shown in this pass
	doubtful bool      // whether a date needed the order
}

// DateOrder is which of day and month a file writes first.
type DateOrder uint8

const (
	dayFirst DateOrder = 1 << iota
	monthFirst
)

// Learned returns the order with which another pass would read more dates, or 0.
func (d *DateReader) Learned() DateOrder {
	if d.doubtful && (d.shown == dayFirst || d.shown == monthFirst) {
		return d.shown
	}
	return 0
}

// datePattern matches, in folded text, 2027-03-10, 10/3/2027, 10 de marzo de 2027 and
// March 10, 2027, with any time of day. A date is civil, so a zone never shifts it.
const datePattern = `(?:(\d{4})[-/.](\d\d?)[-/.](\d\d?)` +
	`|(\d\d?)[-/.](\d\d?)[-/.](\d{4})` +
	`|(\d\d?)(?: de |[-/ ])([a-z]+)\.?(?: del? |[-/ ]|, )(\d{4})` +
	`|([a-z]+)\.? (\d\d?),? (\d{4}))` + timeOfDay

const timeOfDay = `(?:[t ]\d\d?:\d\d(?::\d\d(?:\.\d+)?)?(?:z|[+-]\d\d:\d\d| ?[ap]m)?)?`

var (
	anyDate   = lazyPattern(`\b` + datePattern + `\b`)
	wholeDate = lazyPattern(`^` + datePattern + `$`)
)

// firstYear keeps a mistyped year, such as 0227, from passing as a date that blocks nothing.
const firstYear = 1900

// Date reads a cell that is one date, with its year.
func (d *DateReader) Date(c table.Cell) (catalog.Date, *fault.Kind) {
	if date, err := catalog.ParseDate(c.Text); err == nil && date.Time().Year() >= firstYear {
		return date, nil
	}
	m := wholeDate().FindStringSubmatch(catalog.Fold(strings.TrimSpace(c.Text)))
	switch {
	case m == nil && len(c.Text) == len("46456") && vocab.IsDigits(c.Text):
		return 0, fault.SerialDate
	case m == nil:
		return 0, fault.NotDate
	}
	written := []edge{{day: number(m[3] + m[4] + m[7] + m[11]), month: number(m[2] + m[5] + vocab.Meaning("month", m[8]+m[10]))}}
	written[0].unordered = m[4] != "" && written[0].day != written[0].month
	if f := d.settleOrder(written); f != nil {
		return 0, f
	}
	year, month, day := number(m[1]+m[6]+m[9]+m[12]), written[0].month, written[0].day
	date := catalog.NewDate(year, time.Month(month), day)
	if y, m, d := date.Time().Date(); y != year || int(m) != month || d != day || year < firstYear {
		return 0, fault.NotDate
	}
	return date, nil
}

// number reads digits that a pattern has matched, or none as 0.
func number(digits string) int {
	n, _ := strconv.Atoi(digits)
	return n
}

// span is a run of nights with what follows it in the cell.
type span struct {
	catalog.Range
	rest string
}

// spans reads [{"from": …, "to": …}] or "2027-03-10 to 2027-03-14; 2027-04-01". With a fault
// it still returns those that could be read. If open, a JSON range may leave out either end.
func (d *DateReader) spans(c table.Cell, open bool) (spans []span, f *fault.Kind) {
	add := func(s span, faults ...*fault.Kind) {
		bad := cmp.Or(faults...)
		if bad == nil && s.Nights() <= 0 {
			bad = fault.EmptyRange
		}
		f = cmp.Or(f, bad)
		if bad == nil {
			spans = append(spans, s)
		}
	}
	if c.Text[0] == '{' {
		c.Text = "[" + c.Text + "]"
	}
	if c.Text[0] != '[' {
		d.writtenSpans(c.Text, add)
		return spans, f
	}
	var list, object table.JSONReader
	for item := range list.Items(c.Text) {
		if item.Kind != table.JSONCell {
			d.writtenSpans(item.Text, add)
			continue
		}
		s, fromFault, toFault := span{Range: catalog.Always[0]}, fault.NotRange, fault.NotRange
		if open {
			fromFault, toFault = nil, nil
		}
		for key, value := range object.Members(item.Text) {
			switch vocab.Meaning("key", key) {
			case "from":
				s.From, fromFault = d.Date(value)
			case "to":
				s.To, toFault = d.Date(value)
			}
		}
		add(s, fromFault, toFault)
	}
	if !list.Valid {
		f = fault.NotRange
	}
	return spans, f
}

var rangeWords = []string{"a", "al", "hasta", "to", "until", "-", "–", "—", "..", "...", "/", "→", "->"}

var beforeNextRange = lazyPattern(`(?:\b(?:y|and|del?|desde|from)\b *)+$`)

// sharedMonth matches "del 10 al 14 de marzo de 2027".
var sharedMonth = lazyPattern(`(^|del |[;,\n] *)(\d\d?) (al?) (\d\d?) (de [a-z]+ del? \d{4})`)

// writtenSpans reads ranges as people type them. A date by itself is one night.
func (d *DateReader) writtenSpans(text string, add func(span, ...*fault.Kind)) {
	text = catalog.Fold(text)
	if strings.Contains(text, " de ") {
		text = sharedMonth().ReplaceAllString(text, "$1$2 $5 $3 $4 $5")
	}
	at := anyDate().FindAllStringIndex(text, -1)
	if len(at) == 0 || !slices.Contains([]string{"", "del", "de", "desde", "from"}, strings.TrimSpace(text[:at[0][0]])) {
		add(span{}, fault.NotRange)
	}
	at = append(at, []int{len(text), len(text)})
	date := func(i int) (catalog.Date, *fault.Kind) { return d.Date(table.Cell{Text: text[at[i][0]:at[i][1]]}) }
	after := func(i int) string { return strings.TrimSpace(text[at[i][1]:at[i+1][0]]) }
	for i := 0; i < len(at)-1; i++ {
		from, fromFault := date(i)
		to, toFault := from.Add(1), fromFault
		if i+2 < len(at) && slices.Contains(rangeWords, after(i)) {
			i++
			to, toFault = date(i)
		}
		rest := after(i)
		if rest == "" && i+2 < len(at) && !strings.Contains(text[at[i][1]:at[i+1][0]], "\n") {
			toFault = fault.NotRange // two dates side by side could be two nights or a range
		}
		if to > catalog.MaxDate {
			toFault = fault.NotDate
		}
		add(span{catalog.Range{From: from, To: to}, strings.Trim(beforeNextRange().ReplaceAllString(rest, ""), " \n\t:=;,|")}, fromFault, toFault)
	}
}

// Nights reads a set of nights. With a fault it still returns those that could be read.
func (d *DateReader) Nights(c table.Cell, open bool) (catalog.Ranges, *fault.Kind) {
	spans, f := d.spans(c, open)
	ranges := make([]catalog.Range, len(spans))
	for i, s := range spans {
		ranges[i] = s.Range
		if s.rest != "" {
			f = cmp.Or(f, fault.NotRange)
		}
	}
	return catalog.NewRanges(ranges...), f
}
