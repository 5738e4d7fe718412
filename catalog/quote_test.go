package catalog

import (
	"math/big"
	"math/rand/v2"
	"testing"

	"github.com/vidriera/storefront-mcp/catalog/words"
)

func percent(p float64) Percent { return must(NewPercent(p)) }

var (
	taxed = Meta{Currency: pesos, Taxes: []Tax{{"IVA", percent(16), true}, {"ISH", percent(5), true}}}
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
	want(t, "a night with taxes", taxed.NightlyPrice(&flat), 1815_00)
	want(t, "cleaning with taxes", taxed.CleaningPrice(&flat), 544_50)
	want(t, "per night", taxed.Quote(&flat, Trip{CheckIn: 0, Nights: 3}).PerNight(), 1996_50)
	want(t, "a month with only a weekly discount", taxed.Quote(&Listing{Price: 100, WeeklyDiscount: percent(10)}, Trip{CheckIn: 0, Nights: 30}).Discount, 300)
}

// The reference adds up night by night, in exact fractions.
func TestQuoteAgreesWithExactArithmetic(t *testing.T) {
	share := func(a Amount, p Percent) Amount {
		n := new(big.Int).Mul(big.NewInt(int64(a)), big.NewInt(int64(p)))
		return Amount(n.Add(n, big.NewInt(500_000)).Div(n, big.NewInt(1_000_000)).Int64())
	}
	random, start := rand.New(rand.NewPCG(1, 2)), day("2027-01-01")
	for range 2000 {
		amount := func() Amount { return Amount(random.Int64N(int64(MaxAmount))>>random.IntN(36) + 1) }
		l := Listing{Price: amount(), CleaningFee: amount(), WeeklyDiscount: Percent(random.IntN(1e6)), MonthlyDiscount: Percent(1 + random.IntN(1e6))}
		for from := start; len(l.Rates) < 8; from = l.Rates[len(l.Rates)-1].To {
			l.Rates = append(l.Rates, Rate{Stay(from.Add(random.IntN(5)), 1+random.IntN(9)), amount()})
		}
		tax := Tax{"T", Percent(random.IntN(1e6)), random.IntN(2) == 0}
		meta, stay := Meta{Taxes: []Tax{tax}}, Stay(start.Add(random.IntN(70)), 1+random.IntN(40))

		var lodging Amount
		for night := stay.From; night < stay.To; night++ {
			price := l.Price
			for _, rate := range l.Rates {
				if rate.From <= night && night < rate.To {
					price = rate.Price
				}
			}
			lodging += price
		}
		if stay.Nights() >= 28 {
			lodging -= share(lodging, l.MonthlyDiscount)
		} else if stay.Nights() >= 7 {
			lodging -= share(lodging, l.WeeklyDiscount)
		}
		taxable := lodging
		if tax.OnCleaning {
			taxable += l.CleaningFee
		}

		q := meta.Quote(&l, Trip{CheckIn: stay.From, Nights: stay.Nights()})
		want(t, "total", q.Total, lodging+l.CleaningFee+share(taxable, tax.Percent))
		var sum Amount
		for _, line := range meta.Lines(q) {
			sum += line.Amount
		}
		want(t, "sum of the lines", sum, q.Total)
	}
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
