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
	lostTo     string // the field that another column fills in its place
	mayBePrice bool   // whether nothing in its header says what else its numbers are
}

func (d *draft) unreadColumns(l header.Layout) (unread []unreadColumn) {
	for _, col := range l[header.All] {
		if col.Meaning != "" || col.Header == "" {
			continue
		}
		h, known := d.heading(col), d.prices.matcher.Meaning(col.Header)
		switch {
		case (known == "" || col.Private) && !h.Has(term.Deposit) && isGuestsCharge(col.Header):
			unread = append(unread, unreadColumn{Column: col, heading: &heading{field: term.Unread}})
		case col.Private, h.field == term.Harmless && !h.IsPlain(term.Upkeep), h.Has(term.Cost) && known != "", len(l[known]) > 0 && l[known][0].IsMapped():
		case known == "":
			unread = append(unread, unreadColumn{Column: col, heading: h, mayBePrice: mayHeadPrices(h)})
		case fieldKinds[known].Has(header.Money) && known != "deposit":
			unread = append(unread, unreadColumn{Column: col, heading: h, lostTo: known})
		}
	}
	return unread
}

// isGuestsCharge reports whether a header says that guests pay what would else be the manager's
// own figure, or is the short name of a tax.
func isGuestsCharge(name string) bool {
	if len(name) > vocab.MaxHeaderBytes {
		return false
	}
	tags := vocab.Tag("duty", slices.DeleteFunc(vocab.Words(name), vocab.IsDigits))
	says := func(duty string) bool { return slices.Contains(tags, duty) }
	isTax := slices.Equal(slices.Compact(slices.Clone(tags)), []string{"tax"})
	return isTax || !says("optional") && (says("passedOn") || says("payer") && says("fee"))
}

func mayHeadPrices(h *heading) bool {
	isFigure := func(tag string) bool { return tag != "" }
	return h.text != "" && !h.Has(term.Year|term.Hour|term.Min|term.Max|term.Percent) && !strings.Contains(h.text, "#") &&
		!slices.ContainsFunc(vocab.Tag("figure", vocab.Words(h.text)), isFigure)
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
	if col.field == "" && col.lostTo == "" && (len(c.Text) > longestAmount || !isMoney(c, col.heading) && !d.isPriceSized(c, col)) {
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
	case col.IncludesTax() && slices.ContainsFunc(d.prices.meta.TaxesOf(&d.Listing), isPercentTax):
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

// codeOrYear matches 06700 and 1987, but not a round 2000.
var codeOrYear = regexp.MustCompile(`^0\d|^(?:19\d|20[0-2])[1-9]$`)

// isPriceSized reports whether a cell has an amount of the size of the row's price. Under a header
// that names a season among other words, as "Spring training" does, it may be as low as half of it.
func (d *draft) isPriceSized(c table.Cell, col unreadColumn) bool {
	const mostTimes = 10
	least := d.Price
	if len(col.Seasons) > 0 {
		least /= 2
	} else if !col.mayBePrice || strings.Trim(c.Text, vocab.Digits+"., ") != "" || codeOrYear.MatchString(c.Text) {
		return false
	}
	charge, _ := d.till.Charge(c)
	return charge.Amount >= least && charge.Amount <= mostTimes*d.Price
}

func isMoney(c table.Cell, h *heading) bool {
	return value.HasMoney(c) || (h.Currencies != nil || h.Has(term.Cleaning|term.Service|term.DayName) && !h.Has(term.Hour)) && strings.ContainsAny(c.Text, vocab.Digits)
}

func saysDuty(text, duty string) bool {
	return len(text) <= vocab.MaxHeaderBytes && slices.Contains(vocab.Tag("duty", vocab.Words(text)), duty)
}

func isPercentTax(t catalog.Tax) bool { return t.Percent > 0 }
