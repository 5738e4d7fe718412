package catalog_test

import (
	"slices"
	"testing"
	"time"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/internal/catalogtest"
)

// drawn is a listing with rules of every kind, in a catalog with taxes of every kind.
type drawn struct {
	dice    catalogtest.Dice
	meta    *catalog.Meta
	listing *catalog.Listing
	vacancy catalog.Vacancy
}

// eachDrawn tries a listing on each of many days, some before a leap day and some before New Year.
func eachDrawn(t *testing.T, n int, check func(drawn)) {
	for seed := range n {
		today := catalog.NewDate(2027, time.November, 1).Add(seed % 500)
		d := catalogtest.NewDice(uint64(seed), catalog.Stay(today, 60))
		l := &catalog.Listing{Price: catalog.Amount(d.Int64N(int64(catalog.MaxAmount)/4))>>d.IntN(36) + 1, City: catalogtest.Pick(d, "Norte", "Sur")}
		d.Rules(l)
		meta := &catalog.Meta{Taxes: d.Taxes(4, l.Price), WeekendNights: d.Weekend()}
		calendar := catalog.Calendar{Stated: d.IntN(9) > 0, Blocked: catalog.NewRanges(d.Nights(5), d.Nights(5), catalog.Stay(today.Add(-3), 2)), Unknown: catalog.Ranges{d.Nights(3)}}
		check(drawn{d, meta, l, meta.Vacancy(l, calendar, today)})
		if t.Failed() {
			t.Fatalf("with seed %d: %+v, in %+v", seed, *l, *meta)
		}
	}
}

func (d drawn) trip() catalog.Trip {
	t := catalog.Trip{Party: d.dice.Party()}.On(d.dice.Nights(catalogtest.Pick(d.dice, 3, 9, 40)))
	if d.dice.IntN(10) == 0 {
		t.CheckIn = 0
	}
	return t
}

func TestQuoteAgreesWithExactArithmetic(t *testing.T) {
	eachDrawn(t, 2500, func(d drawn) {
		trip := d.trip()
		q := d.meta.Quote(d.listing, trip)
		var sum catalog.Amount
		for _, line := range d.meta.Lines(q) {
			sum += line.Amount
		}
		if want := catalogtest.Total(d.meta, d.listing, trip); q.Total != want || sum != want {
			t.Errorf("%+v costs %d in lines of %d, want %d", trip, q.Total, sum, want)
		}
	})
}

func TestStayRulesAgreeWithPlainReading(t *testing.T) {
	eachDrawn(t, 1500, func(d drawn) {
		v := d.vacancy
		plainly := func(trip catalog.Trip) catalog.Availability {
			return catalogtest.Availability(d.meta, d.listing, v.Calendar, v.Today, trip)
		}
		for range 10 {
			trip := d.trip()
			if got, want := v.Check(trip.CheckIn, trip.Nights), plainly(trip); got != want || (v.StayRefusal(trip) != nil) != (want == catalog.Unavailable) {
				t.Errorf("%+v is %v (%v), want %v", trip, got, v.StayRefusal(trip), want)
			}
		}
		offered := v.NearestStays(catalog.Stay(d.dice.Nights(1).From, 2), 3)
		example, found := v.ExampleStay(0)
		if found {
			offered = append(offered, example)
		}
		if len(offered) > 0 && !found || slices.ContainsFunc(offered, func(stay catalog.Range) bool { return plainly(catalog.Trip{}.On(stay)) == catalog.Unavailable }) {
			t.Errorf("it offers %v, of which the last is an example: %v", offered, found)
		}
	})
}

func TestBoundsHold(t *testing.T) {
	eachDrawn(t, 6000, func(d drawn) {
		b, free := d.meta.Bounds(d.listing), d.meta.Vacancy(d.listing, catalog.Calendar{}, d.vacancy.Today)
		for range 10 {
			trip := d.trip()
			least, total, most := b.Least(trip.Nights), d.meta.Quote(d.listing, trip).Total, b.Most(trip.Nights, trip.Party)
			if total < least || total > most {
				t.Errorf("%+v costs %d, outside %d to %d", trip, total, least, most)
			}
			if b.Never(trip.Nights) && free.Check(trip.CheckIn, trip.Nights) != catalog.Unavailable {
				t.Errorf("%+v is allowed, but ruled out", trip)
			}
			if !b.ByDate() && !b.Never(trip.Nights) && free.Check(trip.CheckIn, trip.Nights) == catalog.Unavailable {
				t.Errorf("%+v is ruled in, but the rules have a say", trip)
			}
			later := catalog.Trip{CheckIn: d.trip().CheckIn, Nights: trip.Nights, Party: trip.Party}
			if b.OnePrice() && d.meta.Quote(d.listing, later).Total != total {
				t.Errorf("%+v has a price of its own from %v", trip, later.CheckIn)
			}
			if !b.ByParty() && d.meta.NightlyPrice(d.listing, trip.Party) != d.meta.NightlyPrice(d.listing, catalog.Party{}) {
				t.Errorf("a night for %+v has a price of its own", trip.Party)
			}
		}
	})
}
