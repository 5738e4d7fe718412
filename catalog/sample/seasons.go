package sample

import (
	"slices"
	"time"

	"github.com/vidriera/storefront-mcp/catalog"
)

// season is a run of nights with more or less demand than usual.
type season struct {
	catalog.Range
	percent  int      // added to the price
	boroughs []string // where the change is doubled
}

// seasonsOf returns the seasons that begin in a year, in order and without overlaps.
func seasonsOf(year int) []season {
	day := func(month time.Month, day int) catalog.Date { return catalog.NewDate(year, month, day) }
	between := func(from, to catalog.Date) catalog.Range { return catalog.Range{From: from, To: to} }
	var (
		artWeek    = day(time.February, 2).OnOrAfter(time.Wednesday)
		palmSunday = easter(year).Add(-7)
		pride      = day(time.June, 24).OnOrAfter(time.Saturday)
		grandPrix  = day(time.October, 22).OnOrAfter(time.Thursday)
		muertos    = day(time.October, 29)
		festival   = day(time.November, 13).OnOrAfter(time.Friday)
	)
	return []season{
		{between(day(time.January, 11), day(time.January, 29)), -10, nil}, // la cuesta de enero
		{catalog.Stay(artWeek, 5), 20, []string{"Miguel Hidalgo", "Cuauhtémoc"}},
		{catalog.Stay(palmSunday, 7), 15, []string{"Iztapalapa", "Xochimilco"}},
		{catalog.Stay(pride.Add(-1), 2), 15, []string{"Cuauhtémoc"}},
		{between(day(time.August, 16), day(time.September, 10)), -10, nil}, // rain, and back to school
		{between(day(time.September, 14), day(time.September, 17)), 10, []string{"Cuauhtémoc", "Coyoacán"}},
		{between(grandPrix, min(grandPrix.Add(4), muertos)), 35, []string{"Iztacalco", "Venustiano Carranza"}},
		{between(muertos, day(time.November, 3)), 40, []string{"Coyoacán", "Xochimilco"}},
		{catalog.Stay(festival, 3), 15, []string{"Iztacalco", "Venustiano Carranza"}},
		{between(day(time.December, 10), day(time.December, 13)), 10, []string{"Gustavo A. Madero"}},
		{catalog.Stay(day(time.December, 19), 14), 20, nil},
	}
}

// seasonsIn returns, in order, the seasons that can affect a window's nights: those in it, and
// those early enough for a stay that begins in them to reach it.
func seasonsIn(window catalog.Range) []season {
	var seasons []season
	for year := window.From.Add(-longPeriod).Time().Year() - 1; year <= window.To.Time().Year(); year++ {
		seasons = append(seasons, seasonsOf(year)...)
	}
	return seasons
}

// easter returns Easter Sunday, by the Gregorian computus.
func easter(year int) catalog.Date {
	golden, century := year%19, year/100
	moon := (19*golden + century - century/4 - (8*century+13)/25 + 15) % 30
	if moon == 29 || moon == 28 && golden > 10 {
		moon--
	}
	return catalog.NewDate(year, time.March, 22+moon).OnOrAfter(time.Sunday)
}

// rates returns a listing's seasonal prices within a window. Hosts follow the seasons more or less
// keenly, and some not at all; at the highest peaks they ask for three nights.
func rates(l *catalog.Listing, window catalog.Range, seasons []season) []catalog.Rate {
	const tenPesos, peak = 1000, 50
	keenness := [...]int{0, 75, 100, 100, 125}[seedOf(l)%5]
	if keenness == 0 || l.MinNights >= catalog.MonthlyNights {
		return nil
	}
	rates := make([]catalog.Rate, 0, len(seasons))
	for _, s := range seasons {
		nights, percent := s.Intersect(window), s.percent*keenness/100
		if nights.Nights() <= 0 {
			continue
		}
		if slices.Contains(s.boroughs, l.Borough) {
			percent *= 2
		}
		raised := func(price catalog.Amount) catalog.Amount {
			return (price*catalog.Amount(100+percent)/100 + tenPesos/2) / tenPesos * tenPesos
		}
		rate := catalog.Rate{Range: nights, Price: raised(l.Price), WeekendPrice: raised(l.WeekendPrice)}
		if percent >= peak {
			rate.MinNights = int16(max(l.MinNights, 3))
		}
		rates = append(rates, rate)
	}
	return rates
}
