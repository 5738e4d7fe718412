package catalog

import (
	"math"
	"slices"
	"time"
)

// Bounds is the little that a search reads of every listing, to decide on most without asking
// [Meta.Quote] or [Vacancy]. It knows no price rule: it asks the quote about the listing at its
// cheapest and at its dearest. A property test holds it to both.
type Bounds struct {
	leastNight [3]Amount // in a short stay, a week and a month
	leastOnce  Amount
	mostNight  Amount // for a couple
	mostOnce   Amount

	shortest, longest         int16 // no rate allows a stay outside these
	byDate, byParty, onePrice bool
}

var couple = Party{Adults: 2}

// Bounds returns a listing's bounds.
func (m *Meta) Bounds(l *Listing) Bounds {
	vacancy := m.Vacancy(l, Calendar{}, 0)
	usual := vacancy.arrivalOn(0)
	shortest := int16(min(usual.shortest, MaxNights+1))
	b := Bounds{shortest: shortest, longest: int16(usual.longest), byDate: l.NoticeDays > 0 || l.BookingWindowDays > 0}

	low, high := l.Price, l.Price
	own := Rate{WeekendPrice: l.WeekendPrice, MinNights: int16(min(l.WeekendMinNights, MaxNights+1)), ArrivalDays: l.ArrivalDays}
	widen := func(r Rate) {
		low, high = lowest(lowest(low, r.Price), r.WeekendPrice), max(high, r.Price, r.WeekendPrice)
		b.shortest = lowest(b.shortest, r.MinNights)
		b.byDate = b.byDate || r.ArrivalDays != 0 || r.MinNights > 0 && r.MinNights != shortest
	}
	widen(own)
	for r := range l.CalendarRates.All() {
		widen(r)
	}
	for _, r := range l.Rates.Stated() {
		widen(r)
	}
	b.onePrice = low == high
	taxes := m.TaxesOf(l)
	b.byParty = m.partyPricing(l, MaxGuests) != PartyPricing{} || slices.ContainsFunc(taxes, func(t Tax) bool { return t.ExemptChildren })

	// Each line of a quote is rounded, so a night's bounds are wider by a minor unit or two for each.
	rounding := Amount(4 * (len(taxes) + 1))
	flat := *l
	flat.WeekendPrice, flat.CalendarRates, flat.Rates = 0, nil, Rates{}

	flat.Price, flat.taxes = low, leastTaxes(taxes)
	b.leastOnce = m.Quote(&flat, Trip{}).Total
	for i, nights := range [...]int{1, WeeklyNights, MonthlyNights} {
		b.leastNight[i] = (m.Quote(&flat, Trip{Nights: nights}).Total-b.leastOnce)/Amount(nights) - rounding
	}

	flat.Price, flat.taxes = high, mostTaxes(taxes)
	b.mostOnce = m.Quote(&flat, Trip{Party: couple}).Total
	for night := range Date(7) {
		b.mostNight = max(b.mostNight, m.Quote(&flat, Trip{anyWeek + night, 1, couple}).Total-b.mostOnce+rounding)
	}
	return b
}

var anyWeek = NewDate(2001, time.January, 1)

// lowest returns the lower of a value and one that may be unstated.
func lowest[T Amount | int16](value, stated T) T {
	if stated == 0 {
		return value
	}
	return min(value, stated)
}

// leastTaxes returns taxes that never come to more than the given ones, whatever the trip.
func leastTaxes(taxes []Tax) []Tax {
	least := []Tax{}
	if slices.ContainsFunc(taxes, func(t Tax) bool { return t.Included && t.Amount > 0 }) {
		return least // a large party could leave nothing for a percentage to be on
	}
	for _, t := range taxes {
		switch {
		case t.Included:
			t.ExemptFromNights = 0
		case t.MaxNights > 0 || t.ExemptFromNights > 0 || t.ExemptChildren && t.Percent > 0:
			continue
		}
		least = append(least, t)
	}
	return least
}

// mostTaxes returns taxes that never come to less.
func mostTaxes(taxes []Tax) []Tax {
	most := []Tax{}
	for _, t := range taxes {
		if !t.Included {
			t.ExemptFromNights = 0
			most = append(most, t)
		}
	}
	return most
}

// Least returns an amount that no stay of some nights costs less than.
func (b *Bounds) Least(nights int) Amount {
	night := b.leastNight[0]
	switch {
	case nights >= MonthlyNights:
		night = b.leastNight[2]
	case nights >= WeeklyNights:
		night = b.leastNight[1]
	}
	return night*Amount(nights) + b.leastOnce
}

// Most returns an amount that no stay of some nights costs a party more than.
func (b *Bounds) Most(nights int, p Party) Amount {
	if b.byParty && (max(p.Adults, 1)+p.Children > couple.Guests() || p.Pets > 0) {
		return math.MaxInt64
	}
	return b.mostNight*Amount(nights) + b.mostOnce
}

// Never reports whether the rules refuse every stay of some nights.
func (b *Bounds) Never(nights int) bool { return nights < int(b.shortest) || nights > int(b.longest) }

// ByDate reports whether the lengths that the rules allow depend on the day of arrival.
func (b *Bounds) ByDate() bool { return b.byDate }

// OnePrice reports whether a trip costs the same on whichever day it begins.
func (b *Bounds) OnePrice() bool { return b.onePrice }

// ByParty reports whether the price depends on the party.
func (b *Bounds) ByParty() bool { return b.byParty }
