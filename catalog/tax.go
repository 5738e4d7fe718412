package catalog

import (
	"math/bits"
	"slices"
)

// Tax is a percentage of a stay, or an amount.
type Tax struct {
	Name       string
	Percent    Percent
	OnCleaning bool // of a percentage
	Amount     Amount
	Per        Per // of an amount

	Included         bool   // it is already inside the prices
	MaxNights        int    // it is charged for no more; 0 for no limit
	ExemptFromNights int    // a stay this long pays none; 0 if all do
	ExemptChildren   bool   // a percentage is then on the adults' share
	City             string // the only one where it applies; may be empty
}

// TaxesOf returns the taxes on a listing: the catalog's, then those of its city, then its own. One
// replaces any of the same name from an earlier of the three.
func (m *Meta) TaxesOf(l *Listing) []Tax {
	if l.taxes != nil {
		return l.taxes
	}
	if len(l.Taxes) == 0 && !m.TaxesByCity() {
		return m.Taxes
	}
	var general, local []Tax
	for _, t := range m.Taxes {
		if t.City == "" {
			general = append(general, t)
		} else {
			local = append(local, t)
		}
	}
	taxes := []Tax{}
	for _, level := range [][]Tax{general, local, slices.Clone(l.Taxes)} {
		level = slices.DeleteFunc(level, func(t Tax) bool { return t.City != "" && !l.IsIn(t.City) })
		for _, t := range level {
			taxes = slices.DeleteFunc(taxes, func(earlier Tax) bool { return Fold(earlier.Name) == Fold(t.Name) })
		}
		taxes = append(taxes, level...)
	}
	return taxes
}

// TaxesByCity reports whether any of the catalog's taxes applies in only one city.
func (m *Meta) TaxesByCity() bool {
	return slices.ContainsFunc(m.Taxes, func(t Tax) bool { return t.City != "" })
}

func (t *Tax) exempts(nights int) bool { return t.ExemptFromNights > 0 && nights >= t.ExemptFromNights }

// taxOn returns what one of a quote's taxes comes to. No tax is on a tax.
func (q *Quote) taxOn(t *Tax, all []Tax) Amount {
	switch {
	case t.exempts(q.Nights):
		return 0
	case t.Percent == 0:
		return t.flat(q.usage)
	case t.MaxNights > 0 && q.Nights > t.MaxNights:
		first := q.firstNights(t.MaxNights)
		return t.share(&first, all, q.Nights)
	}
	return t.share(q, all, q.Nights)
}

// flat returns a tax by amount.
func (t *Tax) flat(u usage) Amount {
	if t.MaxNights > 0 {
		u.nights = min(u.nights, t.MaxNights)
	}
	if t.ExemptChildren {
		u.children = 0
	}
	return t.Amount * u.times(t.Per)
}

// share returns a percentage of a quote's charges, net of the taxes that they include.
func (t *Tax) share(q *Quote, all []Tax, stayNights int) Amount {
	lodging, cleaning := q.taxable, q.Cleaning
	if !t.OnCleaning {
		cleaning = 0
	}
	// The prices are so many parts per million of what they would be without taxes.
	var lodgingParts, cleaningParts uint64 = WholePercent, WholePercent
	for i := range all {
		if inside := &all[i]; inside.Included && !inside.exempts(stayNights) {
			lodging = max(lodging-inside.flat(q.usage), 0)
			lodgingParts += uint64(inside.Percent)
			if inside.OnCleaning {
				cleaningParts += uint64(inside.Percent)
			}
		}
	}
	rate := uint64(t.Percent)
	if t.ExemptChildren {
		guests := uint64(q.usage.guests())
		rate, lodgingParts, cleaningParts = rate*uint64(q.usage.adults), lodgingParts*guests, cleaningParts*guests
	}
	if lodgingParts == WholePercent {
		return t.Percent.Of(lodging + cleaning)
	}
	// The two shares are added as exact fractions, and rounded once.
	a, aRest := mulDiv(uint64(lodging), rate, lodgingParts)
	b, bRest := mulDiv(uint64(cleaning), rate, cleaningParts)
	whole := lodgingParts * cleaningParts
	return Amount(a + b + (aRest*cleaningParts+bRest*lodgingParts+whole/2)/whole)
}

func mulDiv(a, b, divisor uint64) (quotient, rest uint64) {
	high, low := bits.Mul64(a, b)
	return bits.Div64(high, low, divisor)
}
