package sample

import (
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/vidriera/storefront-mcp/catalog"
)

func TestANightKeepsItsStateAndPrice(t *testing.T) {
	first := Catalog(today)
	for _, days := range []int{1, 2, 45, 363, 364, 365, 1000} {
		later := Catalog(today.Add(days))
		shared := catalog.Range{From: today.Add(days), To: catalog.LastCheckIn(today).Add(catalog.MaxNights)}
		for i := range first.Listings {
			a, b := &first.Listings[i], &later.Listings[i]
			if diff := cmp.Diff(a.Calendar.Blocked.Within(shared), b.Calendar.Blocked.Within(shared)); diff != "" {
				t.Fatalf("%s, %d days later:\n%s", a.ID, days, diff)
			}
			before, after := first.Meta.Quote(a, catalog.Trip{CheckIn: shared.From, Nights: shared.Nights()}), later.Meta.Quote(b, catalog.Trip{CheckIn: shared.From, Nights: shared.Nights()})
			if before.Total != after.Total {
				t.Fatalf("%s, %d days later: total %d became %d", a.ID, days, before.Total, after.Total)
			}
		}
	}
}

func TestEveryWeekHasGuestsAndRoom(t *testing.T) {
	for _, today := range []catalog.Date{today, catalog.NewDate(2041, 10, 30)} {
		c := Catalog(today)
		free := func(checkIn catalog.Date, nights int) int {
			return count(c, func(l *catalog.Listing) bool {
				vacancy := c.Meta.Vacancy(l, l.Calendar, today)
				return vacancy.Check(checkIn, nights) == catalog.Available
			})
		}
		for friday := today.OnOrAfter(time.Friday); friday <= catalog.LastCheckIn(today); friday = friday.Add(7) {
			for _, want := range []struct{ nights, least, most int }{{2, 60, 180}, {7, 50, 170}, {30, 15, 90}, {365, 3, 30}} {
				if n := free(friday, want.nights); n < want.least || n > want.most {
					t.Errorf("%d nights from %v: %d free, want %d to %d", want.nights, friday, n, want.least, want.most)
				}
			}
		}
	}
}

func TestSeasonsAreInOrder(t *testing.T) {
	var last catalog.Date
	for year := 2020; year < 2200; year++ {
		for _, s := range seasonsOf(year) {
			if s.From < last || s.Nights() < 1 {
				t.Errorf("season %v is empty or overlaps the one before", s.Range)
			}
			last = s.To
		}
	}
}

func TestEaster(t *testing.T) {
	for _, want := range []string{"1954-04-18", "1981-04-19", "2024-03-31", "2025-04-20", "2027-03-28", "2038-04-25", "2049-04-18"} {
		day, _ := catalog.ParseDate(want)
		if got := easter(day.Time().Year()); got != day {
			t.Errorf("got %v, want %s", got, want)
		}
	}
}

func TestPricesFollowTheSeasons(t *testing.T) {
	c := Catalog(today)
	night := func(month time.Month, day int) (sum catalog.Amount) {
		for i := range c.Listings {
			sum += c.Meta.Quote(&c.Listings[i], catalog.Trip{CheckIn: catalog.NewDate(2029, month, day), Nights: 1}).Nightly
		}
		return sum
	}
	rising := []catalog.Amount{night(time.January, 20), night(time.May, 15), night(time.December, 25), night(time.November, 1)}
	for i := range rising[1:] {
		if rising[i] >= rising[i+1] {
			t.Errorf("January, May, Christmas and Día de Muertos cost %v, want each above the last", rising)
		}
	}
}
