package catalog

import (
	"testing"

	"github.com/vidriera/storefront-mcp/catalog/words"
)

func percent(p float64) Percent { return must(NewPercent(p)) }

var (
	taxed = Meta{Currency: pesos, Taxes: []Tax{{Name: "IVA", Percent: percent(16), OnCleaning: true}, {Name: "ISH", Percent: percent(5), OnCleaning: true}}}
	flat  = Listing{Price: 1500_00, CleaningFee: 450_00, WeeklyDiscount: percent(10), MonthlyDiscount: percent(20)}
)

type worded struct {
	Label  string
	Amount Amount
}

func inSpanish(lines []Line) (said []worded) {
	for _, line := range lines {
		said = append(said, worded{line.Label.In(words.Spanish), line.Amount})
	}
	return said
}

func TestQuote(t *testing.T) {
	for nights, wanted := range map[int]struct {
		total Amount
		lines []worded
	}{
		3:  {5989_50, []worded{{"3 noches", 4500_00}, {"Limpieza", 450_00}, {"IVA (16%)", 792_00}, {"ISH (5%)", 247_50}}},
		7:  {11979_00, []worded{{"7 noches", 10500_00}, {"Descuento semanal (10%)", -1050_00}, {"Limpieza", 450_00}, {"IVA (16%)", 1584_00}, {"ISH (5%)", 495_00}}},
		27: {44649_00, []worded{{"27 noches", 40500_00}, {"Descuento semanal (10%)", -4050_00}, {"Limpieza", 450_00}, {"IVA (16%)", 5904_00}, {"ISH (5%)", 1845_00}}},
		28: {41200_50, []worded{{"28 noches", 42000_00}, {"Descuento mensual (20%)", -8400_00}, {"Limpieza", 450_00}, {"IVA (16%)", 5448_00}, {"ISH (5%)", 1702_50}}},
	} {
		q := taxed.Quote(&flat, Trip{CheckIn: day("2027-03-01"), Nights: nights})
		want(t, "total", q.Total, wanted.total)
		want(t, "lines", inSpanish(taxed.Lines(q)), wanted.lines)
	}
	want(t, "a night with taxes", taxed.NightlyPrice(&flat, Party{}), 1815_00)
	want(t, "cleaning with taxes", taxed.CleaningPrice(&flat, Party{}), 544_50)
	want(t, "per night", taxed.Quote(&flat, Trip{CheckIn: 0, Nights: 3}).PerNight(), 1996_50)
	want(t, "a month with only a weekly discount", taxed.Quote(&Listing{Price: 100, WeeklyDiscount: percent(10)}, Trip{CheckIn: 0, Nights: 30}).Discount, 300)
}

func TestPerNightRoundsHalfUp(t *testing.T) {
	for cleaning, wanted := range map[Amount]Amount{1: 100, 2: 101, 3: 101} {
		q := new(Meta).Quote(&Listing{Price: 100, CleaningFee: cleaning}, Trip{Nights: 4})
		want(t, "per night", q.PerNight(), wanted)
	}
}

func TestQuoteHasALineForEachAmountAndNoOther(t *testing.T) {
	var untaxed Meta
	q := untaxed.Quote(&Listing{Price: 10, WeeklyDiscount: percent(1)}, Trip{Nights: 7})
	want(t, "lines", inSpanish(untaxed.Lines(q)), []worded{{"7 noches", 70}, {"Descuento semanal (1%)", -1}})
}
