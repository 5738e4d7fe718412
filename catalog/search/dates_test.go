package search_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/search"
)

func TestFlexibleStayBeginsByTheLastCheckIn(t *testing.T) {
	last := catalog.LastCheckIn(today)
	ix := search.NewIndex(newCatalog(
		catalog.Listing{ID: "free too late", Price: 100, Calendar: catalog.Calendar{Stated: true, Blocked: catalog.Ranges{{From: today, To: last.Add(1)}}}},
		catalog.Listing{ID: "cheap too late", Price: 100, Rates: catalog.NewRates(catalog.Rate{Range: catalog.Stay(last.Add(2), 5), Price: 50})},
	))
	got := map[string]catalog.Range{}
	for _, h := range mustSearch(t, ix, search.Request{CheckIn: last.Add(-1), CheckOut: last.Add(10), Nights: 2}).Hits {
		got[h.Listing.ID] = h.Stay
	}
	if diff := cmp.Diff(map[string]catalog.Range{"cheap too late": catalog.Stay(last.Add(-1), 2)}, got); diff != "" {
		t.Error(diff)
	}
}

func TestOtherDatesAvoidBookings(t *testing.T) {
	c := newCatalog(catalog.Listing{ID: "a", Price: 100, Calendar: catalog.Calendar{Stated: true}})
	booked := catalog.Ranges{{From: date("2027-03-05"), To: date("2027-03-16")}}
	s := storefront{c, catalog.Live{Booked: map[string]catalog.Ranges{"a": booked}}, search.NewIndex(c)}
	for wanted, offered := range map[string]string{"2027-03-08": "2027-03-03", "2027-03-11": "2027-03-16"} {
		r, err := s.index.Search(search.Request{CheckIn: date(wanted), CheckOut: date(wanted).Add(2)}, s.moment())
		if err != nil || len(r.Alternatives) == 0 || r.Alternatives[0].Request.CheckIn != date(offered) {
			t.Errorf("in place of %s: %+v, %v; want %s", wanted, r.Alternatives, err, offered)
		}
	}
}

func TestMinimumAboveTheLongestStayNeverMatches(t *testing.T) {
	ix := search.NewIndex(newCatalog(
		catalog.Listing{ID: "a year", Price: 100, MinNights: catalog.MaxNights},
		catalog.Listing{ID: "longer", Price: 100, MinNights: catalog.MaxNights + 1},
	))
	if diff := cmp.Diff([]string{"a year"}, ids(mustSearch(t, ix, search.Request{Nights: catalog.MaxNights}).Hits)); diff != "" {
		t.Error(diff)
	}
}
