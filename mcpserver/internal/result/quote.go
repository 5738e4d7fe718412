package result

import (
	"strings"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/words"
)

// Quote is an itemised price. Its lines add up to its total.
type Quote struct {
	Nights   int     `json:"nights"`
	Lines    []Line  `json:"lines"`
	Total    float64 `json:"total"`
	Currency string  `json:"currency"`
}

// Line is one row of a quote. A discount is negative.
type Line struct {
	Label  string  `json:"label"`
	Amount float64 `json:"amount"`
}

// NewQuote itemises a quote.
func NewQuote(meta *catalog.Meta, q catalog.Quote, lang words.Lang) *Quote {
	quote := &Quote{Nights: q.Nights, Total: meta.Currency.Decimal(q.Total), Currency: meta.Currency.Code}
	for _, line := range meta.Lines(q) {
		quote.Lines = append(quote.Lines, Line{line.Label.In(lang), meta.Currency.Decimal(line.Amount)})
	}
	return quote
}

func (q *Quote) write(t *text, c catalog.Currency) {
	for _, line := range q.Lines {
		t.line("- ", line.Label, ": ", money(c, line.Amount, t.Lang))
	}
	t.say("text.total", "total", money(c, q.Total, t.Lang))
}

// Dates is a free stay, offered in place of one that cannot be had.
type Dates struct {
	CheckIn  catalog.Date `json:"checkIn"`
	CheckOut catalog.Date `json:"checkOut"`
	Total    float64      `json:"total"`
}

// SayNearestDates words the stays that are offered instead.
func SayNearestDates(dates []Dates, c catalog.Currency, lang words.Lang) string {
	if len(dates) == 0 {
		return lang.Say("text.noOtherDates")
	}
	offers := make([]string, len(dates))
	for i, d := range dates {
		offers[i] = catalog.Range{From: d.CheckIn, To: d.CheckOut}.In(lang) + " (" + money(c, d.Total, lang) + ")"
	}
	return lang.Say("text.nearestDates", "dates", strings.Join(offers, "; "))
}
