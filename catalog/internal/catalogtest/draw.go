// Package catalogtest is for tests and benchmarks: it draws prices and rules at random, and holds a
// plain night-by-night statement of what they mean.
package catalogtest

import (
	"math/rand/v2"

	"github.com/vidriera/storefront-mcp/catalog"
)

// Dice draws rules for the nights of a window.
type Dice struct {
	*rand.Rand
	Window catalog.Range
}

// NewDice returns dice with a seed.
func NewDice(seed uint64, window catalog.Range) Dice {
	return Dice{rand.New(rand.NewPCG(seed, 1)), window}
}

// Pick returns one of some values.
func Pick[T any](d Dice, values ...T) T { return values[d.IntN(len(values))] }

// sometimes returns a value one time in three, and else zero.
func sometimes[T any](d Dice, value T) (drawn T) {
	if d.IntN(3) == 0 {
		return value
	}
	return drawn
}

// near returns from a low percentage of an amount to a high one.
func (d Dice) near(a catalog.Amount, low, high int) catalog.Amount {
	return a*catalog.Amount(low)/100 + catalog.Amount(d.Int64N(int64(a)*int64(high-low)/100+1)) + 1
}

func (d Dice) weekdays() catalog.Weekdays { return catalog.Weekdays(1 + d.IntN(127)) }

// Nights returns a run of up to so many nights that begins in the window.
func (d Dice) Nights(longest int) catalog.Range {
	return catalog.Stay(d.Window.From.Add(d.IntN(d.Window.Nights())), 1+d.IntN(longest))
}

// Party returns up to five guests, with infants and pets.
func (d Dice) Party() catalog.Party {
	return catalog.Party{Adults: 1 + d.IntN(3), Children: sometimes(d, 1+d.IntN(2)), Infants: sometimes(d, 1), Pets: sometimes(d, 1+d.IntN(2))}
}

// Taxes returns up to n taxes of any kind, for listings whose price is about the given one.
func (d Dice) Taxes(n int, price catalog.Amount) (taxes []catalog.Tax) {
	for range d.IntN(n + 1) {
		t := catalog.Tax{
			Name: Pick(d, "IVA", "ISH", "Tasa", "City"), City: sometimes(d, Pick(d, "Norte", "Sur")), Included: d.IntN(5) == 0,
			MaxNights: sometimes(d, 1+d.IntN(9)), ExemptFromNights: sometimes(d, Pick(d, 1, 7, 30)), ExemptChildren: sometimes(d, true),
		}
		if d.IntN(3) > 0 {
			t.Percent, t.OnCleaning = Pick[catalog.Percent](d, 160_000, 35_000, 88_750, 5_000, 333_333), d.IntN(3) > 0
		} else {
			t.Amount, t.Per = d.near(price, 0, 5), Pick(d, catalog.PerStay, catalog.PerNight, catalog.PerGuest, catalog.PerGuestNight)
		}
		taxes = append(taxes, t)
	}
	return taxes
}

// Weekend returns a catalog's weekend nights: mostly the usual ones.
func (d Dice) Weekend() catalog.Weekdays { return sometimes(d, d.weekdays()) }

// Rules gives a listing that has a price each kind of charge and stay rule, one time in three.
func (d Dice) Rules(l *catalog.Listing) {
	price := l.Price
	l.WeekendPrice, l.CleaningFee = sometimes(d, d.near(price, 90, 150)), d.near(price, 0, 50)-1
	l.GuestsIncluded, l.ExtraGuestFee = d.IntN(4), sometimes(d, d.near(price, 5, 25))
	l.PetFee, l.Deposit = sometimes(d, d.near(price, 5, 50)), sometimes(d, price)
	l.WeeklyDiscount, l.MonthlyDiscount = sometimes(d, catalog.Percent(d.IntN(300_000))), sometimes(d, catalog.Percent(d.IntN(600_000)))
	l.Fees = nil
	for range sometimes(d, 1+d.IntN(2)) {
		per := Pick(d, catalog.PerStay, catalog.PerNight, catalog.PerGuest, catalog.PerGuestNight, catalog.PerPet, catalog.PerPetNight)
		l.Fees = append(l.Fees, catalog.Fee{Name: "Fee", Amount: d.near(price, 1, 15), Per: per, Taxed: d.IntN(3) > 0})
	}
	l.Taxes = d.Taxes(sometimes(d, 1), price)

	l.MinNights, l.WeekendMinNights, l.MaxNights = sometimes(d, Pick(d, 2, 2, 3, 7)), sometimes(d, 1+d.IntN(3)), sometimes(d, Pick(d, 7, 28, 60))
	l.ArrivalDays, l.NoticeDays = sometimes(d, sometimes(d, d.weekdays())), sometimes(d, 1+d.IntN(7))
	l.BufferNights, l.BookingWindowDays = sometimes(d, 1+d.IntN(2)), sometimes(d, 1+d.IntN(d.Window.Nights()))

	var rates []catalog.Rate
	for range d.IntN(5) {
		r := d.rate(price, d.Nights(Pick(d, 3, 10, 90)))
		if d.IntN(2) == 0 {
			r.Season, r.Range = catalog.Season{From: r.From.MonthDay(), To: r.To.MonthDay()}, catalog.Range{}
		}
		rates = append(rates, r)
	}
	l.Rates = catalog.NewRates(rates...)
	var nightly []catalog.Rate
	day := d.Nights(1).From
	for range sometimes(d, d.IntN(6)) {
		nights := catalog.Stay(day.Add(d.IntN(3)), 1+d.IntN(4))
		nightly = append(nightly, catalog.Rate{Range: nights, Price: sometimes(d, d.near(price, 70, 200)), MinNights: sometimes(d, int16(1+d.IntN(5)))})
		day = nights.To
	}
	l.CalendarRates = catalog.NewCalendarRates(nightly...)
}

func (d Dice) rate(price catalog.Amount, nights catalog.Range) catalog.Rate {
	return catalog.Rate{
		Range: nights, Price: d.near(price, 70, 200) * catalog.Amount(min(d.IntN(5), 1)), WeekendPrice: sometimes(d, d.near(price, 70, 250)),
		MinNights: sometimes(d, int16(1+d.IntN(7))), ArrivalDays: sometimes(d, sometimes(d, d.weekdays())),
	}
}
