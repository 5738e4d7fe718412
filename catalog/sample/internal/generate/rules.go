package main

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"time"

	"github.com/vidriera/storefront-mcp/catalog"
)

const petsAllowed = "Se aceptan mascotas"

// drawCharges adds what some hosts ask besides the night and the cleaning. A third of those with
// room for a family charge for extra guests, as a third of Inside Airbnb's Seattle listings do.
func (d *draft) drawCharges(dice *rand.Rand) {
	share := func(low, high int) catalog.Amount {
		return roundPesos(int(d.Price/peso) * between(dice, low, high) / 100)
	}
	if d.monthly {
		d.Deposit = 10 * d.Price
		return
	}
	if dice.IntN(10) < 3 {
		d.WeekendPrice = share(110, 125)
	}
	if d.is("family") && dice.IntN(3) == 0 {
		d.GuestsIncluded, d.ExtraGuestFee = max(2, d.Guests.Value-3), pick[catalog.Amount](dice, 150, 200, 250)*peso
	}
	if d.is(petsAllowed) && !strings.Contains(d.Description, "no pagan extra") && dice.IntN(2) == 0 {
		d.PetFee = pick[catalog.Amount](dice, 200, 300, 400) * peso
	}
	if d.is("fine") && dice.IntN(2) == 0 {
		d.Deposit = pick[catalog.Amount](dice, 2000, 3000, 5000) * peso
	}
	if d.is("fine") && d.is("lift") && dice.IntN(4) == 0 {
		d.Fees = []catalog.Fee{{Name: "Cuota del edificio", Amount: 150 * peso, Per: catalog.PerStay, Taxed: true}}
	}
}

// drawStayRules gives a few listings each of the rules that go by date, so that most stays pass.
func (d *draft) drawStayRules(dice *rand.Rand) {
	if !d.is("whole") || d.overnight || d.monthly {
		return
	}
	switch n := dice.IntN(100); {
	case n < 12 && d.MinNights == 1:
		d.WeekendMinNights = 2
	case n < 12:
		d.BufferNights = 1
	case n < 24:
		d.NoticeDays = pick(dice, 1, 1, 2)
	case n < 32:
		d.BookingWindowDays = 365
	case n < 60 && d.Bedrooms.Value >= 4:
		d.ArrivalDays = catalog.WeekdaysOf(time.Thursday, time.Friday, time.Saturday)
	}
}

// drawPolicies never contradicts what the description says.
func (d *draft) drawPolicies(dice *rand.Rand) {
	d.CheckInTime, d.CheckOutTime = "15:00", "11:00"
	if !strings.Contains(d.Description, "Entrada a partir") {
		d.CheckInTime, d.CheckOutTime = pick(dice, "14:00", "15:00", "15:00", "16:00"), pick(dice, "11:00", "11:00", "12:00")
	}
	texts := map[string][]string{}
	for fields := range records("data/policies.txt") {
		if d.is(fields[1]) {
			texts[fields[0]] = append(texts[fields[0]], fields[2])
		}
	}
	d.HouseRules, d.CancellationPolicy = pick(dice, texts["rules"]...), pick(dice, texts["cancellation"]...)
	if dice.IntN(10) < 6 {
		d.License = fmt.Sprintf("EJEMPLO-%05d", dice.IntN(100_000))
	}
	if !d.is(petsAllowed) && dice.IntN(2) == 0 {
		d.Lacks = []string{"Mascotas"}
	}
}
