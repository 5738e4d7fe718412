package catalog

import "github.com/vidriera/storefront-mcp/catalog/words"

// The stay lengths from which discounts apply.
const (
	WeeklyNights  = 7
	MonthlyNights = 28
)

// Quote is the price of one stay. Every figure that a traveller sees comes from [Meta.Quote].
type Quote struct {
	Nights   int
	Nightly  Amount // the nights at their rates
	Discount Amount // taken off Nightly
	Cleaning Amount
	Total    Amount // with taxes

	discount Percent
	monthly  bool
}

// Quote prices a stay: the nights at their rates, minus one discount, plus cleaning, plus each
// tax. Each line is rounded once, half up, and the total is their sum. With no dates the
// nights are at the base price. It does not allocate, so a search can call it for every listing.
func (m *Meta) Quote(l *Listing, t Trip) Quote {
	checkIn, nights := t.CheckIn, t.Nights
	q := Quote{Nights: nights, Nightly: l.Price * Amount(nights), Cleaning: l.CleaningFee}
	if !checkIn.IsZero() {
		stay := Stay(checkIn, nights)
		for _, rate := range l.ratesSince(checkIn) {
			if rate.From >= stay.To {
				break
			}
			q.Nightly += (rate.Price - l.Price) * Amount(rate.Intersect(stay).Nights())
		}
	}
	switch {
	case nights >= MonthlyNights && l.MonthlyDiscount > 0:
		q.discount, q.monthly = l.MonthlyDiscount, true
	case nights >= WeeklyNights:
		q.discount = l.WeeklyDiscount
	}
	q.Discount = q.discount.Of(q.Nightly)
	q.Total = m.withTaxes(q.Nightly-q.Discount, q.Cleaning)
	return q
}

// PerNight returns the total divided by the nights, rounded half up.
func (q Quote) PerNight() Amount {
	return (2*q.Total + Amount(q.Nights)) / Amount(2*q.Nights)
}

// NightlyPrice returns the base price of a night with its taxes: the figure shown while the
// length of the stay is unknown, with [Meta.CleaningPrice] beside it.
func (m *Meta) NightlyPrice(l *Listing) Amount { return m.withTaxes(l.Price, 0) }

// CleaningPrice returns the cleaning fee with its taxes.
func (m *Meta) CleaningPrice(l *Listing) Amount { return m.withTaxes(0, l.CleaningFee) }

func (m *Meta) withTaxes(lodging, cleaning Amount) Amount {
	total := lodging + cleaning
	for i := range m.Taxes {
		total += m.Taxes[i].on(lodging, cleaning)
	}
	return total
}

func (t *Tax) on(lodging, cleaning Amount) Amount {
	if t.OnCleaning {
		lodging += cleaning
	}
	return t.Percent.Of(lodging)
}

func (l *Listing) ratesSince(day Date) []Rate {
	low, high := 0, len(l.Rates)
	for low < high {
		if mid := (low + high) / 2; l.Rates[mid].To <= day {
			low = mid + 1
		} else {
			high = mid
		}
	}
	return l.Rates[low:]
}

// Line is one row of an itemised quote. A discount is negative.
type Line struct {
	Label  words.Message
	Amount Amount
}

// Lines itemises a quote. The amounts add up to its total.
func (m *Meta) Lines(q Quote) []Line {
	lines := []Line{{words.New("count.nights", "count", q.Nights), q.Nightly}}
	if q.Discount > 0 {
		key := "quote.weeklyDiscount"
		if q.monthly {
			key = "quote.monthlyDiscount"
		}
		lines = append(lines, Line{words.New(key, "percent", q.discount), -q.Discount})
	}
	if q.Cleaning > 0 {
		lines = append(lines, Line{words.New("quote.cleaning"), q.Cleaning})
	}
	for _, tax := range m.Taxes {
		lines = append(lines, Line{words.New("quote.percentTax", "name", tax.Name, "percent", tax.Percent), tax.on(q.Nightly-q.Discount, q.Cleaning)})
	}
	return lines
}
