package value

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/fault"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/vocab"
)

// Period is the nights of a season.
type Period struct {
	catalog.Range // zero if it repeats each year
	Season        catalog.Season
	// Yields is whether its last night was written as a date, on which another season may start.
	Yields bool
}

// Before returns the period without its last night if another starts on it.
func (p Period) Before(starts Starts) Period {
	switch {
	case !p.Yields:
	case p.IsZero() && starts.yearly[p.Season.To.Add(-1)]:
		p.Season.To = p.Season.To.Add(-1)
	case !p.IsZero() && (starts.dated[p.To-1] || starts.yearly[(p.To-1).MonthDay()]):
		p.To--
	}
	p.Yields = false
	return p
}

// Starts is the days on which seasons start.
type Starts struct {
	dated  map[catalog.Date]bool
	yearly map[catalog.MonthDay]bool
}

// Add notes the first night of some periods.
func (s *Starts) Add(periods []Period) {
	if s.dated == nil {
		s.dated, s.yearly = map[catalog.Date]bool{}, map[catalog.MonthDay]bool{}
	}
	for _, p := range periods {
		if p.IsZero() {
			s.yearly[p.Season.From] = true
		} else {
			s.dated[p.From] = true
		}
	}
}

// periodPatterns match folded text.
var periodPatterns = sync.OnceValue(func() (p struct{ edge, gluedDay, daysOfMonth, monthAndDays, firstHalf, secondHalf *regexp.Regexp }) {
	names := slices.DeleteFunc(slices.Collect(maps.Keys(vocab.Section("month"))), vocab.IsDigits)
	slices.Sort(names)
	const (
		day     = `(3[01]|[12]\d|0?[1-9])(?:st|nd|rd|th|ro|o|°)?\b`
		year    = `(?:(?: del? |,? |[-/])(20[23]\d)\b)?`
		weekday = `(?:(?:mon|tue|wed|thu|fri|sat|sun|lun|mie|jue|vie|sab|dom)[a-z]{0,6}\.?,? )?`
		through = ` ?(?:-|–|al?|to) ?`
	)
	month := `(` + strings.Join(names, "|") + `)\b\.?`
	p.edge = regexp.MustCompile(`\b` + weekday + `(?:(\d{4})[-/.](\d\d?)[-/.](\d\d?)` + timeOfDay +
		`|(\d\d?)[-/.](\d\d?)[-/.](\d{4}|[23]\d)\b|(\d\d?)/(\d\d?)\b|(\d\d)-(\d\d)\b` +
		`|` + day + `(?: de | of |[-/ ])` + month + year + `|` + month + `(?: ` + day + `)?` + year + `)`)
	p.gluedDay = regexp.MustCompile(`(\d)(` + month + `)`)
	p.daysOfMonth = regexp.MustCompile(`(^|[^\d/-])\b` + day + through + day + `((?: de | of | )` + month + year + `)`)
	p.monthAndDays = regexp.MustCompile(`(^|[^\d ] *|\d[,;] *)\b` + month + ` ` + day + through + day + `($|[^/ -]| [^a-z]| [a-z]{1,2}\b)`)
	p.firstHalf = regexp.MustCompile(`\b(?:1\.?(?:e?ra|a|o|°)?\.?|primera) quincena (?:de )?` + month)
	p.secondHalf = regexp.MustCompile(`\b(?:2\.?(?:n?da|a|o|°)?\.?|segunda) quincena (?:de )?` + month)
	return p
})

// edge is one end of a period as it was written. It may have no year, and no day.
type edge struct {
	year, month, day int
	unordered        bool // its day and month may be the other way round
	start, end       int  // in the text
}

func edgeAt(text string, at []int) edge {
	group := func(numbers ...int) string {
		for _, n := range numbers {
			if at[2*n] >= 0 {
				return text[at[2*n]:at[2*n+1]]
			}
		}
		return ""
	}
	e := edge{year: number(group(1, 6, 13, 16)), day: number(group(3, 4, 7, 9, 11, 15)), start: at[0], end: at[1]}
	e.month = number(group(2, 5, 8, 10) + vocab.Meaning("month", group(12, 14)))
	e.unordered = group(4, 7, 9) != "" && e.day != e.month
	if len(group(6)) == 2 {
		e.year += 2000
	}
	if e.day == 0 && group(14) == "" {
		e.month = 0 // only the name of a month stands without a day
	}
	return e
}

// settleOrder puts day and month in their places, as the other edges or the rest of the file show.
func (d *DateReader) settleOrder(edges []edge) *fault.Kind {
	var shown DateOrder
	for _, e := range edges {
		if e.unordered && e.day > 12 {
			shown |= dayFirst
		} else if e.unordered && e.month > 12 {
			shown |= monthFirst
		}
	}
	d.shown |= shown
	for i := range edges {
		switch e, order := &edges[i], cmp.Or(shown, d.Order); {
		case !e.unordered, order == dayFirst:
		case order == monthFirst:
			e.day, e.month = e.month, e.day
		default:
			d.doubtful = true
			return fault.AmbiguousDate
		}
	}
	return nil
}

var (
	openEnded = lazyPattern(`\b(?:desde|from|hasta|until|partir del?|after|before)(?: el)? *$`)
	// shortRange matches 1/6-30/6 and 15.12-15.04, whose parts could be taken for other dates.
	shortRange = lazyPattern(`(^|[^\d/.])(?:(\d\d?)/(\d\d?)-(\d\d?)/(\d\d?)|(\d\d?)\.([01]\d)\.? ?- ?(\d\d?)\.([01]\d))\b`)
	alsoRanges = []string{"through", "thru", "till", "hasta el", "a el"}
)

// Periods finds the periods in a text, such as "15 dic - 15 abr", "jul y ago" or "Dec 20-31, 2027".
// It also returns the folded text before each, and after the last. Each includes its last date,
// unless the text is from JSON.
func (d *DateReader) Periods(text string, json bool) (periods []Period, around []string, f *fault.Kind) {
	patterns := periodPatterns()
	text = strings.Join(strings.Fields(strings.ReplaceAll(catalog.Fold(text), "_", " ")), " ")
	text = patterns.gluedDay.ReplaceAllString(text, "$1 $2")
	text = shortRange().ReplaceAllString(text, "$1$2$6/$3$7 - $4$8/$5$9")
	text = patterns.firstHalf.ReplaceAllString(text, "quincena 1 $1 - 15 $1")
	text = patterns.secondHalf.ReplaceAllString(text, "quincena 16 $1 - $1")
	text = patterns.daysOfMonth.ReplaceAllString(text, "$1$2$4 - $3$4")
	text = patterns.monthAndDays.ReplaceAllString(text, "$1$2 $3 - $2 $4$5")
	var edges []edge
	for _, at := range patterns.edge.FindAllStringSubmatchIndex(text, -1) {
		edges = append(edges, edgeAt(text, at))
	}
	f = d.settleOrder(edges)
	done := 0
	for i := 0; i < len(edges); i++ {
		first, last := edges[i], edges[i]
		around = append(around, text[done:first.start])
		if i+1 < len(edges) && joins(first, edges[i+1], strings.TrimSpace(text[first.end:edges[i+1].start])) {
			i++
			last = edges[i]
		} else if before := text[done:first.start]; openEnded().MatchString(before) || done > 0 && first.day > 0 && strings.TrimSpace(before) == "" {
			f = cmp.Or(f, fault.NotSeason)
		}
		period, bad := periodFrom(first, last, json)
		periods, done, f = append(periods, period), last.end, cmp.Or(f, bad)
	}
	return periods, append(around, text[done:]), f
}

func joins(first, last edge, gap string) bool {
	if gap == "/" && first.day == 0 && last.day == 0 { // "Jun/Sep" is two months
		return false
	}
	return slices.Contains(rangeWords, gap) || slices.Contains(alsoRanges, gap)
}

func (e edge) date(year int) (catalog.Date, bool) {
	date := catalog.NewDate(year, time.Month(e.month), max(e.day, 1))
	return date, int(date.Time().Month()) == e.month && year >= firstYear
}

func periodFrom(first, last edge, json bool) (Period, *fault.Kind) {
	const leapYear = 2000
	yearly, newYears := first.year == 0 && last.year == 0, 0
	if last.month < first.month || last.month == first.month && last.day > 0 && last.day < first.day {
		newYears = 1
	}
	firstYear, lastYear := cmp.Or(first.year, last.year-newYears), cmp.Or(last.year, first.year+newYears)
	if yearly {
		firstYear, lastYear = leapYear, leapYear
	}
	from, fromOK := first.date(firstYear)
	to, toOK := last.date(lastYear)
	var p Period
	switch {
	case !fromOK || !toOK || to >= catalog.MaxDate:
		return p, fault.NotDate
	case last.day == 0, yearly && !json && last.month == 2 && last.day == 28 && first != last: // to the end of the month
		to = catalog.NewDate(lastYear, time.Month(last.month+1), 1)
	case !json || first == last:
		p.Yields = to != from
		to++
	}
	if yearly {
		p.Season = catalog.Season{From: from.MonthDay(), To: to.MonthDay()}
		return p, nil
	}
	p.Range = catalog.Range{From: from, To: to}
	if to <= from {
		return p, fault.EmptyRange
	}
	return p, nil
}
