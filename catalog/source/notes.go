package source

import (
	"slices"

	"github.com/vidriera/storefront-mcp/catalog/source/internal/fault"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/header"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/table"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/term"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/value"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/vocab"
)

// noteColumns returns the columns of remarks, such as "Observaciones", that no price is read from.
func noteColumns(l header.Layout) []header.Column {
	return slices.DeleteFunc(slices.Clone(l[header.All]), func(col header.Column) bool {
		return vocab.Meaning("notes", col.Header) == "" || col.Meaning == header.Ignore || fieldKinds[col.Meaning].Has(header.Money|header.Terms)
	})
}

// doubtNotes makes an estimate of a row whose remarks state what its quotes would leave out. A long
// one is a description, where such words are as often about something else.
func (d *draft) doubtNotes() {
	for _, col := range d.planFor(d.row.layout).notes {
		text := d.row.cell(col).Text
		if len(text) <= vocab.MaxHeaderBytes && value.HasDigit(text) && slices.ContainsFunc(value.Sentences(text), d.isLeftOut) {
			d.doubt(col, fault.UnreadTerms, "") // a remark may be private
		}
	}
}

// isLeftOut reports whether a remark states a cleaning fee, a tax or a minimum stay that the row lacks.
func (d *draft) isLeftOut(remark string) bool {
	w := term.Read(remark)
	hasMoney, isTerse := value.HasMoney(table.Cell{Text: remark}), len(w.Others) == 0 && len(w.Numbers) == 1
	isOwnAffair := w.Has(term.Aside|term.Cost) || slices.Contains(vocab.Tag("marks", vocab.Words(remark)), "internal")
	switch {
	case isOwnAffair, w.Has(term.Occasional | term.Pet | term.Deposit), w.Has(term.Included) && !w.Has(term.Without), !slices.ContainsFunc(w.Numbers, isPositive):
		return false
	case w.Has(term.Cleaning):
		isDue := (w.Has(term.Fee) || len(w.Others) <= 1) && !w.Has(term.Extra|term.Hour|term.Night|term.Week)
		return (hasMoney || isTerse) && isDue && d.CleaningFee == 0 && len(d.Fees) == 0
	case w.Has(term.Tax):
		return (hasMoney || w.Has(term.Percent)) && len(d.prices.meta.TaxesOf(&d.Listing)) == 0 && !isFilled(d.row.first("taxIncluded"))
	case w.Has(term.Min) && w.Has(term.Night) && !w.Has(term.Notice) && isTerse: // not "playa a 5 min"
		return w.Numbers[0] > 1 && d.MinNights == 0 && len(d.Rates.Stated()) == 0
	}
	return false
}

func isPositive(n float64) bool { return n > 0 }
