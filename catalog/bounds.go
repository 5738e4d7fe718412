package catalog

import "slices"

// Bounds is the little that a search reads of every listing, to pass over most without asking
// [Meta.Quote] or [Vacancy]. It never says that a price is within a budget, so a new charge needs no
// change here; only a new way of paying less does. A property test holds it to both.
type Bounds struct {
	night [3]Amount // the least that a night costs in a short stay, a week and a month
	stay  Amount    // the least that is paid once

	shortest, longest int16 // no rate allows a stay outside these
	byDate            bool
	byParty           bool
}

// Bounds returns a listing's bounds.
func (m *Meta) Bounds(l *Listing) Bounds {
	vacancy := m.Vacancy(l, Calendar{}, 0)
	usual := vacancy.arrivalOn(0)
	shortest := int16(min(usual.shortest, MaxNights+1))
	b := Bounds{shortest: shortest, longest: int16(usual.longest)}
	b.byDate = l.NoticeDays > 0 || l.BookingWindowDays > 0

	alone := m.NightlyPrice(l, Party{})
	b.byParty = alone != m.NightlyPrice(l, Party{Adults: MaxGuests, Pets: 1}) || alone != m.NightlyPrice(l, Party{Children: MaxGuests})

	// The cheapest that the listing could be: every night at its lowest price, with only sure taxes.
	cheapest := *l
	cheapest.taxes = sureTaxes(m.TaxesOf(l))
	own := Rate{WeekendPrice: l.WeekendPrice, MinNights: int16(min(l.WeekendMinNights, MaxNights+1)), ArrivalDays: l.ArrivalDays}
	for _, rates := range [][]Rate{{own}, l.CalendarRates, l.Rates.stated} {
		for _, r := range rates {
			cheapest.Price = lowest(lowest(cheapest.Price, r.Price), r.WeekendPrice)
			b.shortest = lowest(b.shortest, r.MinNights)
			b.byDate = b.byDate || r.ArrivalDays != 0 || r.MinNights > 0 && r.MinNights != shortest
		}
	}
	// Each line of a quote is rounded, so the least is lower by a minor unit or two for each.
	rounding := Amount(2 * (len(cheapest.taxes) + 1))
	b.stay = m.Quote(&cheapest, Trip{}).Total
	for i, nights := range [...]int{1, WeeklyNights, MonthlyNights} {
		b.night[i] = (m.Quote(&cheapest, Trip{Nights: nights}).Total-b.stay)/Amount(nights) - 2*rounding
	}
	return b
}

// lowest returns the lower of a value and one that may be unstated.
func lowest[T Amount | int16](value, stated T) T {
	if stated == 0 {
		return value
	}
	return min(value, stated)
}

// sureTaxes returns taxes that never come to more than the given ones, whatever the trip.
func sureTaxes(taxes []Tax) []Tax {
	sure := []Tax{}
	if slices.ContainsFunc(taxes, func(t Tax) bool { return t.Included && t.Amount > 0 }) {
		return sure // a large party could leave nothing for a percentage to be on
	}
	for _, t := range taxes {
		switch {
		case t.Included:
			t.ExemptFromNights = 0
		case t.MaxNights > 0 || t.ExemptFromNights > 0 || t.ExemptChildren && t.Percent > 0:
			continue
		}
		sure = append(sure, t)
	}
	return sure
}

// Least returns an amount that no stay of some nights costs less than.
func (b *Bounds) Least(nights int) Amount {
	night := b.night[0]
	switch {
	case nights >= MonthlyNights:
		night = b.night[2]
	case nights >= WeeklyNights:
		night = b.night[1]
	}
	return night*Amount(nights) + b.stay
}

// ByParty reports whether [Meta.NightlyPrice] depends on the party.
func (b *Bounds) ByParty() bool { return b.byParty }

// Never reports whether the rules refuse every stay of some nights.
func (b *Bounds) Never(nights int) bool { return nights < int(b.shortest) || nights > int(b.longest) }

// ByDate reports whether the lengths that the rules allow depend on the day of arrival.
func (b *Bounds) ByDate() bool { return b.byDate }
