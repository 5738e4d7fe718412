package source

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/internal/catalogtest"
)

func withCalendar(t *testing.T, calendar string) Options {
	t.Helper()
	o := inPesos(t, "a.csv", "id,title,price,rates\n007,A,100,2027-03-05 a 2027-03-19: 300\n2,B,100,\n")
	o.Calendar = write(t, "calendar", calendar)
	return o
}

func TestCalendarFile(t *testing.T) {
	for name, calendar := range map[string]string{
		"inside airbnb": `listing_id,date,available,price,adjusted_price
007,2027-03-10,t,$100.00,$1
007,2027-03-11,f,"$1,200.00",$1
007,2027-03-12,f,"$1,200.00",$1
007,2027-03-13,t,"$1,200.00",$1`,
		"day first, in any order": "Clave;Fecha;Estado;Precio\n007;12/03/2027;Reservado;1.200\n007;10/03/2027;Libre;100\n007;13/03/2027;libre;1200\n007;11/03/2027;ocupado;1200",
		"month first, booked":     "id,date,booked,price\n007,3/10/2027,no,100\n007,3/11/2027,yes,1200\n007,3/12/2027,x,1200\n007,3/13/2027,0,1200",
	} {
		t.Run(name, func(t *testing.T) {
			c, report := mustLoad(t, withCalendar(t, calendar))
			same(t, catalog.Calendar{Stated: true, Blocked: catalog.Ranges{march(11, 13)}, Unknown: catalog.Ranges{march(10, 14)}.Complement()}, c.Listings[0].Calendar)
			same(t, []catalog.Rate{{Range: march(10, 11), Price: 10000}, {Range: march(11, 14), Price: 120000}}, slices.Collect(c.Listings[0].CalendarRates.All()))
			same(t, catalog.Calendar{}, c.Listings[1].Calendar)
			same(t, []any{4, 1, ""}, []any{report.Calendar.Nights, report.Calendar.Listings, kinds(report)})
			roundTrip(t, c)
		})
	}
}

func TestDoubtfulNightsAreNeverFree(t *testing.T) {
	c, report := mustLoad(t, withCalendar(t, `id,date,available,price
2,2027-03-01,t,
2,2027-03-02,maybe,100
2,2027-03-03,t,9 USD
2,2027-03-04,f,lots
2,2027-03-05,t,100
2,2027-03-05,f,150
7,2027-03-06,t,100`))
	var got []string
	for day := 1; day <= 6; day++ {
		got = append(got, catalogtest.StateOf(c.Listings[1].Calendar, march(day, day+1)).String())
	}
	same(t, []string{"available", "unknown", "unknown", "unavailable", "unavailable", "unknown"}, got)
	same(t, "!available not-yes-or-no [3]; !price other-currency [4]; !id unknown-id [8]; price not-an-amount [5]; repeated-night [7]", kinds(report))
}

func TestUnusableCalendars(t *testing.T) {
	for calendar, want := range map[string]string{
		"id,date,available\n":               "no nights",
		"id,date\n2,2027-03-01":             "available or price",
		"id,date,available\n7,2027-03-01,t": "leading zeros",
		"id,date,available\n2,03/04/2027,t": "day/month or month/day",
		"id,date,available\n2,46456,t":      "serial number",
		"BEGIN:VCALENDAR\nEND:VCALENDAR\n":  "calendars column",
	} {
		wantError(t, withCalendar(t, calendar), want)
	}
}

func TestCalendarAgreesWithItsRows(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 100 {
		var file strings.Builder
		file.WriteString("id,date,available,price\n")
		state, price := map[int]catalog.Availability{}, map[int]catalog.Amount{}
		for range 1 + random.IntN(8) {
			free, units := random.IntN(2) == 0, 100*random.IntN(4)
			for day, n := 1+random.IntN(24), 1+random.IntN(6); n > 0; day, n = day+1, n-1 {
				fmt.Fprintf(&file, "007,2027-03-%02d,%t,%s\n", day, free, strings.TrimPrefix(fmt.Sprint(units), "0"))
				if price[day] = max(price[day], catalog.Amount(100*units)); !free {
					state[day] = catalog.Unavailable
				}
			}
		}
		c, _ := mustLoad(t, withCalendar(t, file.String()))
		l := &c.Listings[0]
		for day := 1; day < 31; day++ {
			want, listed := price[day]
			if !listed {
				state[day] = catalog.Unknown
			}
			if want == 0 {
				if want = 10000; day >= 5 && day < 20 {
					want = 30000
				}
			}
			night := march(day, day+1)
			if got := c.Meta.Quote(l, catalog.Trip{CheckIn: night.From, Nights: 1}).Total; got != want || catalogtest.StateOf(l.Calendar, night) != state[day] {
				t.Fatalf("day %d is %v at %d, want %v at %d, with\n%s", day, catalogtest.StateOf(l.Calendar, night), got, state[day], want, &file)
			}
		}
	}
}

func TestDatesThatMayCloseNightsAreNotIgnored(t *testing.T) {
	termCases(t, "", `
Available from=2027-03-01 | Disponible a partir del=1 de marzo de 2027 => unknown:[{to:2027-03-01}] => unread-closure
Disponible hasta=31/01/2027 => unknown:[{from:2027-01-31}] => unread-closure
Cerrado=enero y febrero | Ocupado=del 10 al 20 de febrero | Owner use=Aug 1-15 | Available from=March => unknown:[{}] => unread-closure
Available from=01/06/2024 | Disponible desde=mayo 2024 => unknown:[{to:2024-12-31}] => unread-closure
Owner use=2026-08-01 to 2026-08-15 => unknown:[{from:2026-01-01,to:2027-01-01}] => unread-closure
Ocupado=No | Ocupado=Julio Pérez | Available until=9999-12-31 | Booked=73% | Cerrado=ver notas | Available from=now | Last booked=2026-12-01 =>
`)
	termCases(t, "columns: {ignore: [Available from]}", "Available from=2027-03-01 =>")
}
