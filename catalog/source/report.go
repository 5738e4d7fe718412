package source

import (
	"slices"
	"strings"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/ical"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/fault"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/header"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/scan"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/vocab"
	"github.com/vidriera/storefront-mcp/catalog/words"
)

// Report says what a load understood and what it left out, as data for a terminal or a page. Its
// texts are in its Lang. It never holds a calendar's URL, or a cell of a private column.
type Report struct {
	Lang words.Lang `json:"lang"`
	// Error is why nothing was loaded, and ErrorCode its kind.
	Error     string `json:"error,omitempty"`
	ErrorCode string `json:"errorCode,omitempty"`

	Loaded   int    `json:"loaded"`   // listings that are served
	Inactive int    `json:"inactive"` // rows that say that they are not for rent
	Skipped  int    `json:"skipped"`  // rows that cannot be used
	Currency string `json:"currency,omitempty"`
	Timezone string `json:"timezone,omitempty"`
	// TimezoneFrom is settings, coordinates or machine.
	TimezoneFrom string `json:"timezoneFrom,omitempty"`

	// Effects are the decisions that change totals or availability. With the problems that are
	// Important, they are what a manager should read first.
	Effects  []Effect  `json:"effects"`
	Problems []Problem `json:"problems"`
	Preview  *Preview  `json:"preview,omitempty"`

	Headers []string `json:"-"`       // of all columns, in the order of the file
	Columns []Column `json:"columns"` // those that were read
	Ignored []string `json:"ignored"` // the others, none of which is published
	// Private are the columns, read or not, that hold secrets or are marked as private.
	Private []string `json:"private"`
	Choices []Choice `json:"choices"`

	// Feeds is empty until [Report.AddFeeds] is called, since a load reads none.
	Feeds    []Feed          `json:"feeds,omitempty"`
	Calendar *CalendarReport `json:"calendar,omitempty"`
	Areas    *AreasReport    `json:"areas,omitempty"`
	Places   []PlacesReport  `json:"places,omitempty"`
	Notes    []string        `json:"notes"`

	notes    []words.Message // until the language is known
	uploaded bool
}

// Problem is all that is wrong in the same way.
type Problem = fault.Problem

// Effect is something that changes totals or availability, and is not a fault of a cell.
type Effect struct {
	Code string `json:"code"`
	Text string `json:"text"`

	values []any
}

// Column says which field a column of the file became.
type Column struct {
	Header string `json:"header"`
	Field  string `json:"field"`
}

// Choice says why a field was read from one column and not from another.
type Choice struct {
	Field  string `json:"field"`
	Winner string `json:"winner"`
	Loser  string `json:"loser"`
	// Reason is settings, currency, private, for-guests, cost, door-code, name or order.
	Reason    string `json:"reason"`
	Text      string `json:"text"`
	Important bool   `json:"important"` // as for a problem
}

// Feed is the state of a calendar feed, with a line that says it.
type Feed struct {
	ical.Status
	Text string `json:"text"`
}

// AddFeeds adds what became of the catalog's feeds.
func (r *Report) AddFeeds(statuses []ical.Status) {
	for _, status := range statuses {
		r.Feeds = append(r.Feeds, Feed{status, words.Capital(status.In(r.Lang))})
	}
}

// CalendarReport describes the calendar file.
type CalendarReport struct {
	Nights   int      `json:"nights"`
	Listings int      `json:"listings"`
	Skipped  int      `json:"skipped"`
	Columns  []Column `json:"columns"`
	Ignored  []string `json:"ignored"`
}

// AreasReport describes the areas file.
type AreasReport struct {
	Areas  int `json:"areas"`
	Placed int `json:"placed"` // listings that lie in one
}

// effect adds an [Effect], whose message is check.effect.<code>.
func (r *Report) effect(code string, values ...any) {
	r.Effects = append(r.Effects, Effect{Code: code, values: values})
}

// note adds a lesser remark, whose message is check.note.<code>.
func (r *Report) note(code string, values ...any) {
	r.notes = append(r.notes, words.New("check.note."+code, values...))
}

func (r *Report) noteSheets(s *scan.Scanner) {
	if len(s.OtherSheets) > 0 {
		r.note("other-sheets", "sheet", fault.Quote(s.Sheet), "others", fault.QuoteSome(s.OtherSheets, 20))
	}
}

// describeColumns says what became of each column of the catalog file.
func (r *Report) describeColumns(m *header.Matcher) {
	r.Columns, r.Ignored = readAndIgnored(m)
	for _, h := range m.Headers {
		fields := m.Fields(h)
		published := slices.ContainsFunc(fields, func(f string) bool { return !fieldKinds[f].Has(header.Secret | header.Status | header.Taken) })
		secret := slices.ContainsFunc(fields, func(f string) bool { return fieldKinds[f].Has(header.Secret) })
		switch {
		case m.IsPrivate(h) && published:
			r.note("private-but-published", "column", fault.Quote(h), "field", FieldName(fields[0]))
		case m.IsPrivate(h), secret:
			r.Private = append(r.Private, shownHeader(h))
		}
	}
	for _, c := range m.Choices {
		r.Choices = append(r.Choices, Choice{Field: c.Field, Winner: shownHeader(c.Winner), Loser: shownHeader(c.Loser), Reason: c.Reason})
	}
	if m.DoorCode != "" {
		r.effect("id-may-be-door-code", "column", fault.Quote(m.DoorCode))
	}
}

func readAndIgnored(m *header.Matcher) (read []Column, ignored []string) {
	read, ignored = []Column{}, []string{}
	for _, h := range m.Headers {
		fields := m.Fields(h)
		if len(fields) == 0 {
			ignored = append(ignored, shownHeader(h))
		}
		for _, field := range fields {
			read = append(read, Column{shownHeader(h), field})
		}
	}
	return read, ignored
}

func shownHeader(h string) string { return catalog.Clip(fault.Redact(h), vocab.MaxHeaderBytes) }

// word gives the report its texts, once all is known.
func (r *Report) word(lang words.Lang, err error) {
	r.Lang = lang
	if err != nil {
		r.Error, r.ErrorCode = r.sayError(err), fault.CodeOf(err)
	}
	for i, e := range r.Effects {
		r.Effects[i] = Effect{Code: e.Code, Text: r.say("check.effect."+e.Code, e.Code, e.values...)}
	}
	for i, p := range r.Problems {
		r.Problems[i].Word(lang)
		r.Problems[i].Fix = r.say("check.problem."+p.Kind+".fix", p.Kind)
		r.Problems[i].Important = isImportant(r.Problems[i])
	}
	for i, c := range r.Choices {
		r.Choices[i].Important = fieldKinds[c.Field].Has(header.Money | header.Terms)
		r.Choices[i].Text = lang.Say("check.choice", "field", FieldName(c.Field), "winner", `"`+c.Winner+`"`, "loser", `"`+c.Loser+`"`,
			"reason", r.say("check.choice."+c.Reason, "choice-"+c.Reason))
	}
	r.Notes = []string{}
	for _, note := range r.notes {
		r.Notes = append(r.Notes, r.say(note.Key, strings.TrimPrefix(note.Key, "check.note."), note.Values...))
	}
	r.notes = nil
	// JSON readers get empty lists rather than null.
	r.Effects, r.Problems, r.Choices = orEmpty(r.Effects), orEmpty(r.Problems), orEmpty(r.Choices)
	r.Columns, r.Ignored, r.Private = orEmpty(r.Columns), orEmpty(r.Ignored), orEmpty(r.Private)
}

func orEmpty[T any](list []T) []T { return append([]T{}, list...) }

func isImportant(p Problem) bool {
	switch p.Kind {
	case fault.NotListing.Code, fault.UnknownKey.Code:
		return false
	case fault.MisplacedCalendar.Code, fault.HiddenCalendar.Code:
		return true
	}
	kind, known := fieldKinds[p.Field]
	return p.File != "areas" && p.File != "places" && (p.Skipped || !known || kind.Has(header.Money|header.Terms))
}
