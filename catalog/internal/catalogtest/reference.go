package catalogtest

import (
	"cmp"
	"math/big"
	"slices"
	"time"

	"github.com/vidriera/storefront-mcp/catalog"
)

// ratesOn returns all that speaks of a night, the strongest first and the listing's own last.
func ratesOn(m *catalog.Meta, l *catalog.Listing, night catalog.Date) []catalog.Rate {
	var calendar, dated, yearly []catalog.Rate
	for r := range l.CalendarRates.All() {
		if r.From <= night && night < r.To {
			calendar = append(calendar, r)
		}
	}
	_, month, day := night.Time().Date()
	for _, r := range l.Rates.Stated() {
		if !r.IsYearly() && r.From <= night && night < r.To {
			dated = append(dated, r)
		}
		if r.IsYearly() && inSeason(catalog.NewDate(2000, month, day).MonthDay(), r.Season.From, r.Season.To) {
			yearly = append(yearly, r)
		}
	}
	slices.SortStableFunc(dated, func(a, b catalog.Rate) int { return a.Nights() - b.Nights() })
	slices.SortStableFunc(yearly, func(a, b catalog.Rate) int { return a.Season.Nights() - b.Season.Nights() })
	own := catalog.Rate{Price: l.Price, WeekendPrice: l.WeekendPrice, MinNights: int16(l.MinNights), ArrivalDays: l.ArrivalDays}
	if isWeekend(m, night) && l.WeekendMinNights > 0 {
		own.MinNights = int16(l.WeekendMinNights)
	}
	if night.IsZero() {
		return []catalog.Rate{{Price: l.Price, MinNights: int16(l.MinNights)}}
	}
	return append(slices.Concat(calendar, dated, yearly), own)
}

func inSeason(day, from, to catalog.MonthDay) bool {
	if from < to {
		return from <= day && day < to
	}
	return from <= day || day < to
}

func isWeekend(m *catalog.Meta, night catalog.Date) bool {
	day := night.Time().Weekday()
	return m.WeekendNights.Has(day) || m.WeekendNights == 0 && (day == time.Friday || day == time.Saturday)
}

func nightPrice(m *catalog.Meta, l *catalog.Listing, night catalog.Date) (price catalog.Amount) {
	for _, r := range ratesOn(m, l, night) {
		if isWeekend(m, night) {
			price = cmp.Or(price, r.WeekendPrice)
		}
		price = cmp.Or(price, r.Price)
	}
	return price
}

func times(per catalog.Per, nights, guests, pets int) catalog.Amount {
	n := 1
	if per == catalog.PerNight || per == catalog.PerGuestNight || per == catalog.PerPetNight {
		n = nights
	}
	switch per {
	case catalog.PerGuest, catalog.PerGuestNight:
		n *= guests
	case catalog.PerPet, catalog.PerPetNight:
		n *= pets
	}
	return catalog.Amount(n)
}

func fraction[T catalog.Amount | catalog.Percent | int](n, of T) *big.Rat {
	return big.NewRat(int64(n), int64(of))
}

func roundedProduct(factors ...*big.Rat) catalog.Amount {
	top, bottom := big.NewInt(2), big.NewInt(1)
	for _, f := range factors {
		top.Mul(top, f.Num())
		bottom.Mul(bottom, f.Denom())
	}
	top.Add(top, bottom)
	return catalog.Amount(top.Div(top, bottom.Lsh(bottom, 1)).Int64())
}

// charges returns what the first nights of a trip cost without cleaning and taxes.
func charges(m *catalog.Meta, l *catalog.Listing, t catalog.Trip, nights int) (taxed, untaxed catalog.Amount) {
	for i := range nights {
		taxed += nightPrice(m, l, t.CheckIn.Add(i*min(int(t.CheckIn), 1)))
	}
	switch {
	case t.Nights >= 28 && l.MonthlyDiscount > 0:
		taxed -= roundedProduct(fraction(taxed, 1), fraction(l.MonthlyDiscount, 1e6))
	case t.Nights >= 7:
		taxed -= roundedProduct(fraction(taxed, 1), fraction(l.WeeklyDiscount, 1e6))
	}
	for guest := 2; guest <= t.Guests(); guest++ {
		if guest > l.GuestsIncluded {
			taxed += l.ExtraGuestFee * catalog.Amount(nights)
		}
	}
	if t.Pets > 0 {
		taxed += l.PetFee
	}
	for _, fee := range l.Fees {
		if amount := fee.Amount * times(fee.Per, nights, t.Guests(), t.Pets); fee.Taxed {
			taxed += amount
		} else {
			untaxed += amount
		}
	}
	return taxed, untaxed
}

// Total prices a trip night by night, in exact fractions.
func Total(m *catalog.Meta, l *catalog.Listing, t catalog.Trip) catalog.Amount {
	t.Adults = max(t.Adults, 1)
	taxed, untaxed := charges(m, l, t, t.Nights)
	total := taxed + untaxed + l.CleaningFee
	taxes := slices.DeleteFunc(slices.Clone(m.TaxesOf(l)), func(tax catalog.Tax) bool {
		return tax.ExemptFromNights > 0 && t.Nights >= tax.ExemptFromNights
	})
	payers := func(tax catalog.Tax) int {
		if tax.ExemptChildren {
			return t.Adults
		}
		return t.Guests()
	}
	for _, tax := range taxes {
		if tax.Included {
			continue
		}
		nights := min(cmp.Or(tax.MaxNights, t.Nights), t.Nights)
		total += tax.Amount * times(tax.Per, nights, payers(tax), 0)

		lodging, _ := charges(m, l, t, nights)
		var inLodging, inCleaning catalog.Percent
		for _, inside := range taxes {
			if inside.Included {
				lodging -= inside.Amount * times(inside.Per, min(cmp.Or(inside.MaxNights, nights), nights), payers(inside), 0)
				inLodging += inside.Percent
			}
			if inside.Included && inside.OnCleaning {
				inCleaning += inside.Percent
			}
		}
		net := new(big.Rat).Mul(fraction(max(lodging, 0), 1), fraction(1e6, 1e6+inLodging))
		if tax.OnCleaning {
			net.Add(net, new(big.Rat).Mul(fraction(l.CleaningFee, 1), fraction(1e6, 1e6+inCleaning)))
		}
		total += roundedProduct(net, fraction(tax.Percent, 1e6), fraction(payers(tax), t.Guests()))
	}
	return total
}

// Availability judges a trip's nights one by one.
func Availability(m *catalog.Meta, l *catalog.Listing, c catalog.Calendar, today catalog.Date, t catalog.Trip) catalog.Availability {
	var rules catalog.Rate
	for _, r := range ratesOn(m, l, t.CheckIn) {
		rules.MinNights, rules.ArrivalDays = cmp.Or(rules.MinNights, r.MinNights), cmp.Or(rules.ArrivalDays, r.ArrivalDays)
	}
	switch ahead := int(t.CheckIn - today); {
	case t.Nights < int(rules.MinNights), l.MaxNights > 0 && t.Nights > l.MaxNights:
		return catalog.Unavailable
	case t.CheckIn.IsZero():
		return catalog.Unknown
	case ahead < l.NoticeDays, l.BookingWindowDays > 0 && ahead > l.BookingWindowDays,
		rules.ArrivalDays != 0 && !slices.Contains(rules.ArrivalDays.Days(), t.CheckIn.Time().Weekday()):
		return catalog.Unavailable
	}
	worst := catalog.Available
	for night := t.CheckIn.Add(-l.BufferNights); night < t.CheckIn.Add(t.Nights+l.BufferNights); night++ {
		if state := StateOf(c, catalog.Stay(night, 1)); state == catalog.Unavailable || night >= today {
			worst = max(worst, state)
		}
	}
	return worst
}

// StateOf returns what a calendar alone says of a stay.
func StateOf(c catalog.Calendar, stay catalog.Range) catalog.Availability {
	switch {
	case c.Blocked.Overlaps(stay):
		return catalog.Unavailable
	case !c.Stated || c.Unknown.Overlaps(stay):
		return catalog.Unknown
	}
	return catalog.Available
}
