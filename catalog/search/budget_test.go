package search_test

import (
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/search"
	"github.com/vidriera/storefront-mcp/catalog/words"
)

// bareCatalog says nothing of its listings but their prices.
func bareCatalog() *catalog.Catalog {
	return newCatalog(
		catalog.Listing{ID: "a", Title: "Uno", Price: 900_00},
		catalog.Listing{ID: "b", Title: "Dos", Price: 1800_00},
		catalog.Listing{ID: "c", Title: "Tres", Price: 2500_00},
	)
}

func TestForeignBudgets(t *testing.T) {
	c := bareCatalog()
	c.Meta.ExchangeRates = map[string]float64{"USD": 18.5}
	ix := search.NewIndex(c)
	type outcome struct {
		Min, Max, Total catalog.Amount
		Matches         int
		Notes           []string
	}
	converted, leftOut := []string{"note.converted"}, outcome{Matches: 3, Notes: []string{"note.noExchangeRate"}}
	for _, test := range []struct {
		req  search.Request
		want outcome
	}{
		{search.Request{Query: "under $100 USD a night"}, outcome{0, 1850_00, 0, 2, converted}},
		{search.Request{Query: "entre 60 y 100 dólares"}, outcome{1110_00, 1850_00, 0, 1, converted}},
		{search.Request{MaxPrice: 100_00, Currency: "usd"}, outcome{0, 1850_00, 0, 2, converted}},
		{search.Request{MaxPrice: 100_00, Query: "hasta 100 dólares"}, outcome{0, 1850_00, 0, 2, converted}},
		{search.Request{MaxTotal: 200_00, Nights: 3, Currency: "USD"}, outcome{0, 0, 3700_00, 1, converted}},
		{search.Request{MaxPrice: 1000_00, Query: "hasta 100 dólares"}, outcome{0, 1000_00, 0, 1, nil}},
		{search.Request{Query: "hasta $1000"}, outcome{0, 1000_00, 0, 1, nil}},
		{search.Request{Query: "hasta 70 euros"}, leftOut},
		{search.Request{MaxPrice: 70_00, Currency: "conchas"}, leftOut},
	} {
		r := checkConsistent(t, ix, test.req, now)
		u := r.Understood.Request
		if diff := cmp.Diff(test.want, outcome{u.MinPrice, u.MaxPrice, u.MaxTotal, r.Matches, noteKeys(r)}); diff != "" {
			t.Errorf("%+v (-want +got):\n%s", test.req, diff)
		}
	}
}

func TestRemovingTheDatesKeepsTheTotal(t *testing.T) {
	ix := search.NewIndex(bareCatalog())
	dated := mustSearch(t, ix, search.Request{CheckIn: date("2027-02-05"), CheckOut: date("2027-02-08"), MaxTotal: 3000_00, Lang: words.English}).Understood
	chip := slices.IndexFunc(dated.Filters, func(f search.Filter) bool { return slices.Contains(f.Arguments, "checkIn") })
	undated := mustSearch(t, ix, remove(dated.Request, dated.Filters[chip]))
	want := []search.Filter{{Label: "3 nights, up to $3,000 MXN in total", Arguments: []string{"nights", "maxTotal"}}}
	if diff := cmp.Diff(want, undated.Understood.Filters); diff != "" || undated.Matches != 1 {
		t.Errorf("%d matches, want 1; filters (-want +got):\n%s", undated.Matches, diff)
	}
}

func TestWhatNoListingStatesIsNoDeadEnd(t *testing.T) {
	ix := search.NewIndex(bareCatalog())
	for sentence, note := range map[string]string{
		"para 2 personas": "note.guestsUnstated", "2 recámaras": "note.factUnstated", "3 camas": "note.factUnstated",
		"2 baños": "note.factUnstated", "calificación de 4.5 o más": "note.factUnstated",
	} {
		if r := checkConsistent(t, ix, search.Request{Query: sentence}, now); r.Matches != 3 || !slices.Contains(noteKeys(r), note) {
			t.Errorf("%q has %d matches and the notes %q; want 3 and %s", sentence, r.Matches, noteKeys(r), note)
		}
	}
}

func TestAlternativesLoosenEachFilter(t *testing.T) {
	ix := search.NewIndex(newCatalog(catalog.Listing{
		ID: "a", Title: "Uno", Price: 900_00, Beds: catalog.Known(3), Bathrooms: catalog.Known(1.5), Rating: catalog.Known(4.75), Reviews: catalog.Known(9),
	}))
	for want, req := range map[string]search.Request{
		"3 beds or more": {Beds: 5}, "1.5 bathrooms or more": {Bathrooms: 3}, "Rated 4.7 or more": {MinRating: 4.9}, "Including cheaper ones": {MinPrice: 1000_00},
	} {
		req.Lang = words.English
		if r := checkConsistent(t, ix, req, now); len(r.Alternatives) != 1 || r.Alternatives[0].Label != want {
			t.Errorf("%+v has the alternatives %+v, want %q", req, r.Alternatives, want)
		}
	}
}

func TestPreferencesRankAndNeverFilter(t *testing.T) {
	ix := search.NewIndex(newCatalog(
		catalog.Listing{ID: "best", Title: "Uno", Price: 900_00, Type: catalog.Apartment, Neighborhood: "Bellamar", Rating: catalog.Known(5.0), Reviews: catalog.Known(90)},
		catalog.Listing{ID: "pool", Title: "Dos", Price: 900_00, Type: catalog.Apartment, Neighborhood: "Bellamar", Amenities: catalog.NewLabels("Alberca")},
		catalog.Listing{ID: "house", Title: "Tres", Price: 900_00, Type: catalog.House, Neighborhood: "Bellamar"},
		catalog.Listing{ID: "area", Title: "Cuatro", Price: 900_00, Type: catalog.Apartment, Neighborhood: "Altozano"},
	))
	for prefer, want := range map[string]string{"pool": "pool", "a nice pool": "pool", "casa": "house", "Altozano": "area", "in Altozano": "area", "helipuerto": "best"} {
		if r := checkConsistent(t, ix, search.Request{Prefer: []string{prefer}}, now); r.Matches != 4 || r.Hits[0].Listing.ID != want {
			t.Errorf("preferring %q gives %d matches, led by %v; want 4, led by %s", prefer, r.Matches, ids(r.Hits), want)
		}
	}
}
