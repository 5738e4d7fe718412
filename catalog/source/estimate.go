package source

import (
	"regexp"
	"slices"
	"strings"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/fault"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/header"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/table"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/term"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/value"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/vocab"
)

// doubt reports a price or a stay rule that is left out, which makes the listing's quotes estimates.
func (d *draft) doubt(col header.Column, f *fault.Kind, text string) {
	d.Estimate = true
	d.row.complainIn(col, f, text)
}

// stated reads a price or a stay rule, if the row has it.
func stated[T any](d *draft, field string, read func(table.Cell, *heading) (T, *fault.Kind)) (v T) {
	c := d.row.first(field)
	if vocab.SaysNothing(c.Text) {
		return v
	}
	col := d.row.column(field)
	v, f := value.Read(c, func(c table.Cell) (T, *fault.Kind) { return read(c, d.heading(col)) })
	if f != nil {
		d.doubt(col, f, c.Text)
	}
	return v
}

func (d *draft) readEstimate(field string) {
	if stated(d, field, func(c table.Cell, _ *heading) (bool, *fault.Kind) { return value.Answer(c) }) {
		d.Estimate = true
	}
}

// unreadColumn is a column that fills no field, and may change what a guest pays.
type unreadColumn struct {
	header.Column
	*heading
	lostTo string // the field that another column fills in its place
}

func (d *draft) unreadColumns(l header.Layout) (unread []unreadColumn) {
	for _, col := range l[header.All] {
		if col.Meaning != "" || col.Private || col.Header == "" {
			continue
		}
		h, known := d.heading(col), d.prices.matcher.Meaning(col.Header)
		switch {
		case h.field == term.Harmless && !h.IsPlain(term.Upkeep), h.Has(term.Cost) && known != "", len(l[known]) > 0 && l[known][0].IsMapped():
		case known == "":
			unread = append(unread, unreadColumn{col, h, ""})
		case fieldKinds[known].Has(header.Money) && known != "deposit":
			unread = append(unread, unreadColumn{col, h, known})
		}
	}
	return unread
}

// doubtUnread makes an estimate of a row that fills a column which looks like a price or a rule.
func (d *draft) doubtUnread() {
	for _, col := range d.planFor(d.row.layout).unread {
		c := d.row.cell(col.Column)
		if c.Text != "" && d.mayMatter(col, c) {
			d.doubt(col.Column, fault.UnreadTerms, "") // what is not understood may be private
		}
	}
}

func (d *draft) mayMatter(col unreadColumn, c table.Cell) bool {
	const longestAmount = 40
	if col.field == term.Harmless { // a utility: the manager's bill, unless it goes by a guest's use
		return value.HasMoney(c) && (term.Read(c.Text).Has(term.Night|term.Stay|term.Guest) || saysDuty(c.Text, "metered"))
	}
	if col.field == "" && col.lostTo == "" && (len(c.Text) > longestAmount || !isMoney(c, col.heading) && !d.isSeasonPrice(c, col.heading)) {
		return false
	}
	if said := vocab.Meaning("answer", c.Text); said == "no" || vocab.SaysNothing(c.Text) || vocab.Meaning("noRule", c.Text) != "" {
		return false
	}
	c.Currencies = value.FirstStated(c.Currencies, col.heading.Currencies)
	charge, f := d.till.Charge(c)
	switch {
	case f == nil && charge.IsZero():
		return false
	case col.lostTo == "" && col.field == "": // an amount alone, and not a note that names one
		return f == nil && charge.IsPlain(besideFee|term.Percent) || f == fault.ForeignCurrency
	case col.lostTo == "":
		return isPriceOrRule(c, col.heading)
	case f == fault.ForeignCurrency:
		return false
	case col.IncludesTax() && hasPercentTax(d.prices.meta.TaxesOf(&d.Listing)):
		return false
	}
	// A second column for a field matters if it asks for more than the first.
	winner, _ := d.till.Charge(d.row.first(col.lostTo))
	const counted = term.Guest | term.Pet | term.Night
	otherBasis := col.Set&counted != d.heading(d.row.column(col.lostTo)).Set&counted && !strings.HasSuffix(strings.ToLower(col.lostTo), "price")
	return f != nil || charge.Amount > winner.Amount || otherBasis
}

// isPriceOrRule tells a cell from the "Standard" of "Rate type", and the 1 of "Extra beds".
func isPriceOrRule(c table.Cell, h *heading) bool {
	if h.Has(term.Rule|term.Arrival|term.Min|term.Max) || value.IsOnRequest(c) {
		return true
	}
	if n, f := value.Nights(c); f == nil && h.Has(term.Extra) && h.Has(term.Occasional) && !h.Has(term.Price|term.Fee|term.Basis) {
		const mostBeds = 4
		return n > mostBeds
	}
	yes, _ := value.Answer(c)
	_, f := new(value.DateReader).Date(c)
	return yes || value.HasDigit(c.Text) && f != nil && hasFigure(c)
}

var looseFigure = regexp.MustCompile(`%|(?:^|[\s+(:])\d[.,]?\d`)

// hasFigure tells "150 in August" from a code or a note, such as "BAR1" or "piso 2".
func hasFigure(c table.Cell) bool {
	return value.HasMoney(c) || looseFigure.MatchString(c.Text) || len(term.Read(c.Text).Others) == 0
}

// isSeasonPrice reports whether a header names a season among other words, as "Spring training"
// does, over an amount of the size of the row's price.
func (d *draft) isSeasonPrice(c table.Cell, h *heading) bool {
	if len(h.Seasons) == 0 {
		return false
	}
	const mostTimes = 10
	charge, _ := d.till.Charge(c)
	return 2*charge.Amount >= d.Price && charge.Amount <= mostTimes*d.Price
}

func isMoney(c table.Cell, h *heading) bool {
	return value.HasMoney(c) || (h.Currencies != nil || h.Has(term.Cleaning|term.Service|term.DayName) && !h.Has(term.Hour)) && strings.ContainsAny(c.Text, vocab.Digits)
}

func saysDuty(text, duty string) bool {
	return len(text) <= vocab.MaxHeaderBytes && slices.Contains(vocab.Tag("duty", vocab.Words(text)), duty)
}

func hasPercentTax(taxes []catalog.Tax) bool {
	for _, t := range taxes {
		if t.Percent > 0 {
			return true
		}
	}
	return false
}
