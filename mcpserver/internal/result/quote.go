package result

import (
	"slices"
	"strings"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/words"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/booking"
)

// Quote is an itemised price. Its lines add up to its total.
type Quote struct {
	Nights   int      `json:"nights"`
	Lines    []Line   `json:"lines"`
	Total    float64  `json:"total"`
	Currency string   `json:"currency"`
	Deposit  float64  `json:"deposit,omitempty" jsonschema:"refundable, and not part of the total"`
	Estimate bool     `json:"estimate,omitempty"`
	Notes    []string `json:"notes,omitempty" jsonschema:"the taxes that are already inside the lines"`
}

// Line is one row of a quote. A discount is negative.
type Line struct {
	Label  string   `json:"label"`
	Amount float64  `json:"amount"`
	Kind   LineKind `json:"kind,omitempty"`
}

// LineKind tells a tax, which the lines above it do not include, from a charge.
type LineKind string

const taxLine LineKind = "tax"

// NewQuote itemises a quote.
func NewQuote(meta *catalog.Meta, q catalog.Quote, lang words.Lang) *Quote {
	return new(wordedQuote(booking.NewQuote(meta, q, lang), lang))
}

func wordedQuote(q booking.Quote, lang words.Lang) Quote {
	c := q.Currency()
	quote := Quote{Nights: q.Nights, Total: c.Decimal(q.Total), Currency: c.Code, Deposit: c.Decimal(q.Deposit), Estimate: q.Estimate}
	for _, line := range q.Lines {
		worded := Line{Label: line.Label.In(lang), Amount: c.Decimal(line.Amount)}
		if line.Tax {
			worded.Kind = taxLine
		}
		quote.Lines = append(quote.Lines, worded)
	}
	for _, tax := range q.IncludedTaxes {
		quote.Notes = append(quote.Notes, tax.Label.In(lang)+": "+c.Format(tax.Amount, lang))
	}
	return quote
}

func (q *Quote) write(t *text, c catalog.Currency) {
	if slices.ContainsFunc(q.Lines, func(l Line) bool { return l.Kind == taxLine }) {
		t.say("text.taxesApart")
	}
	for _, line := range q.Lines {
		t.line("- ", unquoted(line.Label), ": ", money(c, line.Amount, t.Lang))
	}
	if total := money(c, q.Total, t.Lang); q.Estimate {
		t.say("text.estimatedTotal", "total", total)
	} else {
		t.say("text.total", "total", total)
	}
	for _, note := range q.Notes {
		t.line(unquoted(note))
	}
	writeDeposit(t, c, q.Deposit)
}

func writeDeposit(t *text, c catalog.Currency, deposit float64) {
	if deposit > 0 {
		t.say("text.deposit", "amount", money(c, deposit, t.Lang))
	}
}

// Dates is a free stay on offer, with its total.
type Dates struct {
	CheckIn  catalog.Date `json:"checkIn"`
	CheckOut catalog.Date `json:"checkOut"`
	Total    float64      `json:"total"`
	Estimate bool         `json:"estimate,omitempty"`
}

// NewDates prices a trip that has dates.
func NewDates(meta *catalog.Meta, l *catalog.Listing, t catalog.Trip) Dates {
	q := meta.Quote(l, t)
	return Dates{t.CheckIn, t.Stay().To, meta.Currency.Decimal(q.Total), q.Estimate}
}

// SayNearestDates words the stays that are offered in place of one that cannot be had.
func SayNearestDates(dates []Dates, c catalog.Currency, lang words.Lang) string {
	if len(dates) == 0 {
		return lang.Say("text.noOtherDates")
	}
	return sayDates("text.nearestDates", dates, c, lang)
}

func sayDates(key string, dates []Dates, c catalog.Currency, lang words.Lang) string {
	offers := make([]string, len(dates))
	for i, d := range dates {
		offers[i] = catalog.Range{From: d.CheckIn, To: d.CheckOut}.In(lang) + " (" + money(c, d.Total, lang) + ")"
	}
	said := lang.Say(key, "dates", strings.Join(offers, "; "))
	if dates[0].Estimate {
		said += " " + lang.Say("price.estimate")
	}
	return said
}
