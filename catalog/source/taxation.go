package source

import (
	"cmp"
	"slices"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/fault"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/term"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/value"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/vocab"
)

// taxation is what a row says of the taxes inside its amounts. Its price speaks for all of them.
type taxation struct {
	inside  bool
	terms   term.Set // of the words that said so
	words   string
	someAll bool     // whether an amount is said to be with taxes
	net     term.Set // of the words that say that one is before them
}

func (t *taxation) insideOf(terms term.Set, words string) {
	t.inside, t.terms, t.words = true, t.terms|terms, t.words+" "+words
}

func (d *draft) noteTaxation(terms term.Set) {
	d.taxation.someAll = d.taxation.someAll || terms.IncludesTax()
	if terms.Has(term.Tax) && terms.Has(term.Without) {
		d.taxation.net |= terms
	}
}

// notePrice heeds what the usual price says besides its amount: "con IVA", "per person".
func (d *draft) notePrice(base value.Tariff) {
	price := cmp.Or(base.Night, base.Week, base.Month)
	if price.IncludesTax() {
		d.taxation.insideOf(price.Set, d.row.column("price").Header+" "+d.row.first("price").Text)
	}
	if title := d.prices.title; title.IncludesTax() && !price.Has(term.Tax) {
		d.taxation.insideOf(title.Set, title.text)
	}
	if title := d.prices.title; title.Has(term.Without) && !price.Has(term.Tax) {
		d.noteTaxation(title.Set)
	}
	d.noteOtherPrices(base, value.Tariff{Night: price})
	if price.Has(term.Guest) {
		if d.ExtraGuestFee > 0 || d.WeekendPrice+catalog.Amount(d.WeeklyDiscount+d.MonthlyDiscount) > 0 {
			d.doubt(d.row.column("price"), fault.OddBasis, "")
		}
		d.GuestsIncluded, d.ExtraGuestFee = 1, d.Price
	}
}

func (d *draft) noteOtherPrices(t, base value.Tariff) {
	for _, p := range [...]value.Price{t.Night, t.Weekend, t.Week, t.Month} {
		d.noteTaxation(p.Set)
		// Further guests cost the same all year.
		if !p.IsZero() && p != base.Night && (p.Has(term.Guest) || base.Night.Has(term.Guest)) {
			d.doubt(d.row.column("price"), fault.OddBasis, "")
		}
	}
}

// includeTaxes marks the taxes that the row's prices already have inside.
func (d *draft) includeTaxes() {
	said := d.taxation
	if !said.inside && !said.someAll {
		return
	}
	taxes := d.prices.meta.TaxesOf(&d.Listing)
	isNamed := func(t catalog.Tax) bool {
		name := term.Read(t.Name)
		return name.Has(said.terms&(term.VAT|term.Tourist)) || slices.Contains(vocab.Words(said.words), vocab.Key(t.Name))
	}
	anyNamed := said.terms.Has(term.VAT|term.Tourist) || slices.ContainsFunc(taxes, isNamed)
	var inside []catalog.Tax
	for _, t := range taxes {
		if said.inside && !t.Included && (isNamed(t) || !anyNamed && t.Percent > 0) {
			t.Included, t.City = true, ""
			inside = append(inside, t)
		}
	}
	isAdded := func(t catalog.Tax) bool { return t.Percent > 0 && !t.Included }
	if said.inside && said.net != 0 || !said.inside && slices.ContainsFunc(taxes, isAdded) {
		d.doubt(d.row.column("price"), fault.MixedTaxation, "")
	}
	d.addTaxes(inside...)
}

// doubtMissingTax makes an estimate of amounts that are said to be before a tax which nothing states.
func (d *draft) doubtMissingTax() {
	net := d.taxation.net
	mayBeMeant := func(t catalog.Tax) bool {
		return !net.Has(term.VAT) || t.Amount == 0 && !term.Read(t.Name).Has(term.Levy|term.Tourist)
	}
	if net != 0 && !slices.ContainsFunc(d.prices.meta.TaxesOf(&d.Listing), mayBeMeant) {
		d.doubt(d.row.column("price"), fault.MissingTax, "")
	}
}
