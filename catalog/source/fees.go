package source

import (
	"cmp"
	"slices"
	"strings"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/fault"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/table"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/term"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/value"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/vocab"
)

// besideFee is the terms that may stand beside a fee's amount.
const besideFee = term.Basis | term.Taxation | term.Extra | term.Fee | term.After

// fee reads an amount and what it is counted by, which the cell knows better than its header.
func (d *draft) fee(c table.Cell, h *heading, also term.Set) (catalog.Amount, term.Set, *fault.Kind) {
	charge, f := d.till.Plain(c, besideFee|also)
	if f != nil || charge.IsZero() {
		return 0, 0, f
	}
	if h.Has(term.Percent) && len(h.Numbers) == 0 && !value.HasMoney(c) { // "Service fee %"
		return 0, 0, fault.NotAmount
	}
	terms := countedBy(charge.Set, h.Set)
	if _, _, ok := terms.Per(); !ok {
		return 0, 0, fault.OddBasis
	}
	d.noteTaxation(terms)
	return charge.Amount, terms, nil
}

func countedBy(cell, header term.Set) term.Set {
	if lengths := term.Basis &^ (term.Guest | term.Adult | term.Pet); cell.Has(lengths) {
		header &^= lengths
	}
	return cell | header
}

func (d *draft) readCleaningFee(field string) {
	d.CleaningFee = stated(d, field, func(c table.Cell, h *heading) (catalog.Amount, *fault.Kind) {
		amount, terms, f := d.fee(c, h, term.Cleaning)
		if per, _, _ := terms.Per(); per != catalog.PerStay {
			d.addFee(catalog.Fee{Name: cmp.Or(h.label, "Cleaning"), Amount: amount, Per: per, Taxed: true})
			return 0, f
		}
		return amount, f
	})
}

// readExtraGuests reads "€10 pp", and the guests included from "$25 after 4".
func (d *draft) readExtraGuests(field string) {
	d.GuestsIncluded = stated(d, "guestsIncluded", func(c table.Cell, _ *heading) (int, *fault.Kind) { return value.GuestsIncluded(c) })
	d.ExtraGuestFee = stated(d, field, func(c table.Cell, h *heading) (catalog.Amount, *fault.Kind) {
		charge, f := d.till.Charge(c)
		terms, numbers := countedBy(charge.Set, h.Set), slices.Concat(charge.Numbers, h.Numbers)
		switch {
		case f != nil || charge.IsZero():
			return 0, f
		case charge.Share > 0, len(charge.Others)+len(charge.Seasons) > 0, !charge.Only(besideFee):
			return 0, fault.NotAmount
		case terms.Has(term.Basis&^(term.Guest|term.Adult|term.Night)) && !terms.Has(term.Night):
			return 0, fault.OddBasis
		case len(numbers) == 1 && terms.Has(term.After) && numbers[0] <= catalog.MaxGuests:
			d.GuestsIncluded = cmp.Or(d.GuestsIncluded, int(numbers[0]))
		case len(numbers) > 0:
			return charge.Amount, fault.OddBasis
		}
		d.noteTaxation(terms)
		return charge.Amount, nil
	})
}

// readDeposit makes no estimate of what it cannot read, since a deposit is in no total.
func (d *draft) readDeposit(field string) {
	d.Deposit = optional(d.row, field, func(c table.Cell) (catalog.Amount, *fault.Kind) {
		if d.heading(d.row.column(field)).Has(term.Percent) { // a part paid in advance
			return 0, fault.NotAmount
		}
		charge, f := d.till.Charge(c)
		isClear := charge.IsPlain(term.Deposit | term.Stay)
		isClear = isClear || value.HasMoney(c) && len(charge.Numbers) == 0 && !charge.Has(term.Basis&^term.Stay|term.Percent) // "200 € en efectivo"
		if f == nil && !isClear {
			return 0, fault.NotAmount
		}
		return charge.Amount, f
	}).Value
}

// addFee replaces any fee of the same name.
func (d *draft) addFee(fee catalog.Fee) {
	d.Fees = slices.DeleteFunc(d.Fees, func(other catalog.Fee) bool { return other.Name == fee.Name && other.Per == fee.Per })
	switch {
	case fee.Amount == 0:
	case len(d.Fees) == catalog.MaxFees:
		d.row.skip("fees", fault.TooManyFees, "")
	default:
		d.Fees = append(d.Fees, fee)
	}
}

// eachCharge passes on what a field's columns list, after what its default does. A cell has JSON, an
// amount that its header names, or several such as "Linen: 10 pp; Resort fee $25 a night".
func (d *draft) eachCharge(field string, object func(table.Cell) *fault.Kind, written func(name string, c table.Cell, h *heading) *fault.Kind) {
	named := map[string]bool{} // by the row itself, which may replace a default but not its own charge
	for _, col := range d.row.withDefault(field) {
		c, h := d.row.cell(col), d.heading(col)
		if !isFilled(c) {
			continue
		}
		_, f := value.Read(c, func(c table.Cell) (none struct{}, f *fault.Kind) {
			if c.Text[0] == '[' || c.Text[0] == '{' {
				return none, object(c)
			}
			for _, item := range value.SplitCharges(c.Text) {
				if d.row.skipped { // as it is by too many charges
					break
				}
				name, rest := value.CutName(item)
				name, c.Text = strings.Clone(cmp.Or(name, h.label)), rest
				key, before := catalog.Fold(name), len(d.Fees)+len(d.Taxes)
				f = cmp.Or(f, written(name, c, h))
				if named[key] && len(d.Fees)+len(d.Taxes) <= before {
					f = cmp.Or(f, fault.RepeatedCharge)
				}
				if col.Index >= 0 {
					named[key] = true
				}
			}
			return none, f
		})
		if f == fault.SecretInText {
			c.Text = ""
		}
		if f != nil {
			d.doubt(col, f, c.Text)
		}
	}
}

func (d *draft) readFees(field string) {
	d.eachCharge(field, d.readFeeObjects, func(name string, c table.Cell, h *heading) *fault.Kind {
		named := *h
		if name != h.label { // a name in the cell may be of something that only some guests pay
			w := term.Read(name)
			if w.Has(term.Occasional | term.Child | term.Deposit | term.Discount | term.Aside | term.Extra) {
				return fault.NotFee
			}
			if w.Each || !w.Has(term.Guest) {
				named.Set |= w.Set & term.Basis
			}
		}
		amount, terms, f := d.fee(c, &named, 0)
		if f == nil {
			per, _, _ := terms.Per()
			d.addFee(catalog.Fee{Name: cmp.Or(name, "Fee"), Amount: amount, Per: per, Taxed: true})
		}
		return f
	})
}

func (d *draft) readFeeObjects(c table.Cell) (f *fault.Kind) {
	objects, ok := value.Objects(c, "amount")
	if !ok {
		return fault.NotFee
	}
	for _, members := range objects {
		fee, bad := d.feeObject(members)
		if bad == nil {
			d.addFee(fee)
		}
		f = cmp.Or(f, bad)
	}
	return f
}

func (d *draft) feeObject(members []value.Member) (catalog.Fee, *fault.Kind) {
	fee := catalog.Fee{Taxed: true}
	var amount, per table.Cell
	for _, m := range members {
		var f *fault.Kind
		switch vocab.Meaning("key", m.Key) {
		case "name":
			fee.Name = strings.Clone(value.Line(m.Text))
		case "amount":
			amount = m.Cell
		case "per":
			per = m.Cell
		case "taxed":
			fee.Taxed, f = value.Answer(m.Cell)
		default:
			f = fault.NotFee
		}
		if f != nil {
			return fee, fault.NotFee
		}
	}
	// Export gives every fee its per, so a name and a number alone were typed.
	if per.Text == "" && value.MayBeCode(fee.Name, amount.Text) {
		return fee, fault.SecretInText
	}
	counted := term.Read(per.Text)
	if fee.Name == "" || amount.Text == "" || !counted.IsPlain(term.Basis) {
		return fee, fault.NotFee
	}
	var terms term.Set
	var f *fault.Kind
	fee.Amount, terms, f = d.fee(amount, &heading{Wording: counted}, 0)
	fee.Per, _, _ = terms.Per()
	return fee, f
}
