package source

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/fault"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/table"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/term"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/value"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/vocab"
)

var errTooManyTaxes = fault.Refuse("too-many-taxes", "limit", catalog.MaxTaxes)

// parseTaxes reads [{name: IVA, percent: 16}], or {IVA: 16} for short. tiny is a percentage that
// may have been meant as a fraction.
func parseTaxes(c table.Cell, till value.Till) (all []catalog.Tax, tiny string, err error) {
	objects, ok := value.Objects(c, "percent")
	switch {
	case !ok:
		return nil, "", fault.Refuse("taxes-not-a-list")
	case len(objects) > catalog.MaxTaxes:
		return nil, "", errTooManyTaxes
	}
	for i, members := range objects {
		t := taxReader{Tax: catalog.Tax{OnCleaning: true}, till: till}
		for _, m := range members {
			if err := t.read(m); err != nil {
				return nil, "", err
			}
		}
		if err := t.finish(i + 1); err != nil {
			return nil, "", err
		}
		all, tiny = append(all, t.Tax), tiny+t.tiny
	}
	return all, tiny, nil
}

// taxReader reads the keys of one tax.
type taxReader struct {
	catalog.Tax
	till                  value.Till
	hasPercent, hasAmount bool
	counted               term.Set
	tiny                  string
}

func (t *taxReader) read(m value.Member) error {
	var f *fault.Kind
	key := vocab.Meaning("key", m.Key)
	switch key {
	case "name":
		t.Name = strings.Clone(value.Line(m.Text))
	case "city":
		t.City = strings.Clone(value.Line(m.Text))
	case "percent":
		var doubtful bool
		t.Percent, doubtful, f = value.Percent(m.Cell)
		t.hasPercent = true
		if doubtful {
			t.tiny = m.Text
		}
	case "amount":
		var charge value.Charge
		charge, f = t.till.Plain(m.Cell, term.Basis)
		t.Amount, t.hasAmount, t.counted = charge.Amount, true, t.counted|charge.Set
	case "per":
		w := term.Read(m.Text)
		t.counted |= w.Set
		if !w.IsPlain(term.Basis) {
			f = fault.OddBasis
		}
	case "onCleaning":
		t.OnCleaning, f = value.Answer(m.Cell)
	case "included":
		t.Included, f = value.Answer(m.Cell)
	case "exemptChildren":
		t.ExemptChildren, f = value.Answer(m.Cell)
	case "maxNights":
		t.MaxNights, f = value.Days(m.Cell, 0)
	case "exemptFromNights":
		t.ExemptFromNights, f = value.Days(m.Cell, 0)
	default:
		return fault.Refuse("unknown-tax-key", "key", fault.Quote(m.Key))
	}
	switch {
	case f == fault.NotAnswer:
		return fault.Refuse("not-true-or-false", "key", key, "text", fault.Quote(m.Text))
	case f != nil:
		return fault.Unreadable(key, f, m.Text)
	}
	return nil
}

func (t *taxReader) finish(number int) error {
	per, stated, ok := t.counted.Per()
	switch {
	case t.Name == "" || vocab.Meaning("key", t.Name) != "" || t.hasPercent == t.hasAmount:
		return fault.Refuse("incomplete-tax", "number", number)
	case t.hasAmount && (!stated || !ok || t.counted.Has(term.Pet)), t.hasPercent && stated:
		return fault.Refuse("tax-per", "name", fault.Quote(t.Name))
	case t.Amount > 0:
		t.Per, t.OnCleaning = per, true
		t.ExemptChildren = t.ExemptChildren || t.counted.Has(term.Adult)
	}
	return nil
}

// readTaxes reads a listing's own taxes.
func (d *draft) readTaxes(field string) {
	d.eachCharge(field, func(c table.Cell) *fault.Kind {
		taxes, tiny, err := parseTaxes(c, d.till)
		switch {
		case errors.Is(err, errTooManyTaxes):
			d.row.skip(field, fault.TooManyTaxes, "")
		case err != nil:
			return fault.NotTax
		case tiny != "":
			d.row.complain(field, fault.TinyPercent, tiny)
		}
		d.addTaxes(taxes...)
		return nil
	}, d.readWrittenTax)
	stated(d, "taxIncluded", func(c table.Cell, h *heading) (bool, *fault.Kind) {
		yes, f := value.Answer(c)
		if yes {
			d.taxation.insideOf(h.Set, h.text)
		} else if f == nil {
			d.noteTaxation(h.Set | term.Tax | term.Without)
		}
		return yes, f
	})
}

// addTaxes replaces those of the same names.
func (d *draft) addTaxes(taxes ...catalog.Tax) {
	d.Taxes = slices.DeleteFunc(d.Taxes, func(old catalog.Tax) bool {
		return slices.ContainsFunc(taxes, func(t catalog.Tax) bool { return catalog.Fold(t.Name) == catalog.Fold(old.Name) })
	})
	d.Taxes = append(d.Taxes, taxes...)
	if len(d.Taxes) > catalog.MaxTaxes {
		d.row.skip("taxes", fault.TooManyTaxes, "")
	}
}

// readWrittenTax reads a cell such as "12%" or "2.5 pppn" under the name of a tax.
func (d *draft) readWrittenTax(name string, c table.Cell, h *heading) *fault.Kind {
	named := term.Read(name)
	if w := term.Read(c.Text); w.Has(term.Included) && w.IsPlain(term.Taxation|term.Price) && !w.Has(term.Without) {
		d.taxation.insideOf(named.Set, name)
		return nil
	}
	tax, known := d.catalogTax(name, named)
	if yes, _ := value.Answer(c); yes && !value.HasDigit(c.Text) && known {
		return nil
	}
	charge, f := d.till.Charge(c)
	if f != nil {
		return f
	}
	terms := countedBy(charge.Set, h.Set|named.Set&(term.VAT|term.Levy|term.Tourist))
	numbers := slices.Concat(h.Numbers, charge.Numbers)
	if terms.Has(term.Max) && terms.Has(term.Week) && len(numbers) == 0 { // "7 nights" is the same term as a week
		terms, numbers = terms&^term.Week, []float64{value.WeekNights}
	}
	per, stated, ok := terms.Per()
	isBare := charge.Share == 0 && !value.HasMoney(c) && h.Currencies == nil
	var doubtful bool
	switch {
	case charge.IsZero():
		tax = catalog.Tax{Name: tax.Name, OnCleaning: true}
		numbers = nil
	case len(charge.Others)+len(charge.Seasons) > 0 || !ok || charge.Share >= catalog.WholePercent || terms.Has(term.Pet|term.Child):
		return fault.NotTax
	case h.Has(term.Percent) && len(h.Numbers) == 1 && charge.Share == 0: // "IVA 16%", over what it comes to
		tax.Percent, _ = catalog.NewPercent(h.Numbers[0])
		tax.Amount, tax.Per, numbers = 0, "", charge.Numbers
	case charge.Share > 0:
		tax.Percent, tax.Amount, tax.Per = charge.Share, 0, ""
	case isBare && !stated && (terms.Has(term.Percent|term.VAT|term.Levy) || terms.Has(term.Price) && !terms.Has(term.Tourist) || tax.Percent > 0):
		tax.Amount, tax.Per = 0, ""
		if tax.Percent, doubtful, f = value.Percent(c); f != nil {
			return f
		}
	case stated:
		tax.Percent, tax.Amount, tax.Per = 0, charge.Amount, per
	case tax.Per != "":
		tax.Amount = charge.Amount
	case terms.Has(term.Tourist):
		tax.Percent, tax.Amount, tax.Per, f = 0, charge.Amount, catalog.PerGuestNight, fault.TaxBasis
	default:
		return fault.TaxBasis
	}
	if len(numbers) == 1 && terms.Has(term.Max) && numbers[0] >= 1 && numbers[0] <= catalog.MaxNights {
		tax.MaxNights = int(numbers[0])
	} else if len(numbers) > 0 || terms.Has(term.Max) {
		f = fault.NotTax
	}
	// A column called just "Tax" may only repeat the percentage of the settings.
	isSame := func(t catalog.Tax) bool { return t.Percent > 0 && t.Percent == tax.Percent }
	if !known && named.IsPlain(term.Tax) && slices.ContainsFunc(d.prices.meta.TaxesOf(&catalog.Listing{City: d.City}), isSame) {
		return f
	}
	tax.ExemptChildren = tax.ExemptChildren || terms.Has(term.Adult)
	tax.Included = tax.Included || charge.Has(term.Included)
	tax.OnCleaning = tax.OnCleaning || tax.Amount > 0
	d.addTaxes(tax)
	if doubtful {
		return fault.TinyPercent
	}
	return f
}

// catalogTax returns the tax of the settings that a column is about, whose other terms it keeps.
func (d *draft) catalogTax(name string, named term.Wording) (tax catalog.Tax, known bool) {
	for _, t := range d.prices.meta.TaxesOf(&d.Listing) {
		if catalog.Fold(t.Name) == catalog.Fold(name) || named.Has(term.VAT) && len(named.Others) == 0 && isVAT(t) {
			t.City = ""
			return t, true
		}
	}
	return catalog.Tax{Name: cmp.Or(name, "Tax"), OnCleaning: true}, false
}

func isVAT(t catalog.Tax) bool { return term.Read(t.Name).Has(term.VAT) }
