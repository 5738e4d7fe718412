package catalog

import "github.com/vidriera/storefront-mcp/catalog/words"

// Line is one row of an itemised quote. A discount is negative.
type Line struct {
	Label  words.Message
	Amount Amount
	Tax    bool
}

type lines []Line

func (ls *lines) add(amount Amount, key string, values ...any) {
	if amount != 0 {
		*ls = append(*ls, Line{Label: words.New(key, values...), Amount: amount})
	}
}

// Lines itemises a quote. The amounts add up to its total.
func (m *Meta) Lines(q Quote) []Line {
	l, all := q.listing, lines{{Label: words.New("count.nights", "count", q.Nights), Amount: q.Nightly}}
	if l.isMonthly(q.Nights) {
		all.add(-q.Discount, "quote.monthlyDiscount", "percent", q.discount.Brief())
	} else {
		all.add(-q.Discount, "quote.weeklyDiscount", "percent", q.discount.Brief())
	}
	all.add(q.ExtraGuests, "quote.extraGuests", "count", l.extraGuests(q.usage.guests()))
	all.add(q.Cleaning, "quote.cleaning")
	all.add(q.Pets, "quote.petFee")
	for _, fee := range l.Fees {
		all.add(fee.Amount*q.usage.times(fee.Per), "quote.named", "name", fee.Name)
	}
	return append(all, m.taxLines(q, false, "quote.percentTax", "quote.named")...)
}

// IncludedTaxes returns the taxes that are already inside a quote's lines.
func (m *Meta) IncludedTaxes(q Quote) []Line {
	return m.taxLines(q, true, "quote.includedPercentTax", "quote.includedTax")
}

func (m *Meta) taxLines(q Quote, included bool, percentKey, amountKey string) (all []Line) {
	taxes := m.TaxesOf(q.listing)
	for _, t := range taxes {
		line := Line{words.New(amountKey, "name", t.Name, "percent", t.Percent), q.taxOn(&t, taxes), true}
		if t.Percent > 0 {
			line.Label.Key = percentKey
		}
		if t.Included == included && line.Amount > 0 {
			all = append(all, line)
		}
	}
	return all
}
