package search_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/search"
)

var groupings = []search.Grouping{search.ByArea, search.ByWeek, search.ByType}

func TestAGroupIsWhatItsSearchFinds(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := drawStorefront(t, rapid.SliceOfN(someListing, 10, 40).Draw(t, "listings"))
		req := rapid.OneOf(someRequest, someStay).Draw(t, "request")
		by := rapid.SampledFrom(groupings).Draw(t, "by")
		summary, err := s.index.Summarize(req, by, s.moment())
		if err != nil || len(summary.Groups) > search.MaxGroups || by != search.ByWeek && summary.Matches > 0 && len(summary.Groups) == 0 {
			t.Fatalf("%+v by %s: %d groups of %d matches, %v", req, by, len(summary.Groups), summary.Matches, err)
		}
		for _, g := range summary.Groups {
			var prices []catalog.Amount
			for _, h := range allHits(t, s.index, g.Request, s.moment()) {
				prices = append(prices, h.PricePerNight)
			}
			if len(prices) != g.Matches {
				t.Fatalf("%+v by %s: %+v finds %d", req, by, g, len(prices))
			}
			slices.Sort(prices)
			n := len(prices)
			if diff := cmp.Diff(search.Prices{Low: prices[0], Median: (prices[(n-1)/2] + prices[n/2] + 1) / 2, High: prices[n-1]}, g.Prices); diff != "" {
				t.Fatalf("%+v by %s: %s (-cards +summary):\n%s", req, by, g.Label, diff)
			}
		}
	})
}

// Real names are ambiguous in ways that drawn ones are not.
func TestAGroupOfRealListingsIsWhatItsSearchFinds(t *testing.T) {
	for _, c := range []*catalog.Catalog{
		loadReal(t, cdmxFile, "MXN", coloniasFile), loadReal(t, "cities/valencia-2025-listings.csv.gz", "EUR", ""), loadReal(t, "cities/seattle-2016-listings.csv.gz", "USD", ""),
	} {
		ix := search.NewIndex(c)
		requests := slices.Clone(varied)
		for i := 0; i < len(c.Listings); i += len(c.Listings) / 20 {
			requests = append(requests, search.Request{Location: c.Listings[i].Borough, Guests: 2})
		}
		for _, req := range requests {
			for _, by := range []search.Grouping{search.ByArea, search.ByType} {
				summary, err := ix.Summarize(req, by, now)
				if err != nil {
					t.Fatal(err)
				}
				for _, g := range summary.Groups {
					if got := mustSearch(t, ix, g.Request).Matches; got != g.Matches {
						t.Errorf("%+v by %s: %s has %d matches, and its search %d", req, by, g.Label, g.Matches, got)
					}
				}
			}
		}
	}
}

func TestSummaries(t *testing.T) {
	flat := func(title, area, borough string, price catalog.Amount) catalog.Listing {
		return catalog.Listing{ID: title, Title: title, Type: catalog.Entire, Neighborhood: area, Borough: borough, Price: price, Calendar: catalog.Calendar{Stated: true}}
	}
	listings := []catalog.Listing{
		flat("Loft uno", "Altavista", "Norte", 100_00), flat("Loft dos", "Altavista", "Norte", 300_00), flat("Depa tres", "Altavista", "Norte", 800_00),
		flat("Cuatro", "Bellamar", "Norte", 200_00), flat("Cinco", "Cerroverde", "Levante", 50_00),
	}
	listings[3].CalendarRates = catalog.NewCalendarRates(catalog.Rate{Range: catalog.Stay(date("2027-03-08"), 7), Price: 120_00})
	listings[3].Calendar.Blocked = catalog.Ranges{catalog.Stay(date("2027-03-15"), 7)}
	ix := search.NewIndex(newCatalog(listings...))
	for name, test := range map[string]struct {
		req  search.Request
		by   search.Grouping
		want []string
	}{
		"the largest area first":    {search.Request{}, "", []string{"Altavista 3 100-300-800", "Bellamar 1 200-200-200", "Cerroverde 1 50-50-50"}},
		"the areas of a borough":    {search.Request{Location: "Norte", Sort: search.ByPrice}, search.ByArea, []string{"Bellamar 1 200-200-200", "Altavista 3 100-300-800"}},
		"the places that are named": {search.Request{Location: "Norte o Cerroverde"}, search.ByArea, []string{"Norte 4 100-250-800", "Cerroverde 1 50-50-50"}},
		"types": {search.Request{Location: "Norte"}, search.ByType, []string{
			"Departamento (con 1 que no dice su tipo) 4 100-250-800", "Loft 2 100-200-300", "Alojamiento entero 4 100-250-800",
		}},
		"the weeks of a month": {search.Request{Query: "en Bellamar en marzo"}, search.ByWeek, []string{
			"lun 1 mar 2027 → lun 8 mar 2027 1 200-200-200", "lun 8 mar 2027 → lun 15 mar 2027 1 120-120-120", "lun 22 mar 2027 → lun 29 mar 2027 1 200-200-200",
		}},
		"a short stay in each week": {search.Request{Location: "Bellamar", CheckIn: date("2027-03-04"), CheckOut: date("2027-03-14"), Nights: 2}, search.ByWeek, []string{
			"jue 4 mar 2027 → jue 11 mar 2027 1 120-120-120", "jue 11 mar 2027 → dom 14 mar 2027 1 120-120-120",
		}},
	} {
		summary, err := ix.Summarize(test.req, test.by, now)
		var got []string
		for _, g := range summary.Groups {
			got = append(got, fmt.Sprintf("%s %d %d-%d-%d", g.Label, g.Matches, g.Low/100, g.Median/100, g.High/100))
		}
		if diff := cmp.Diff(test.want, got); diff != "" || err != nil {
			t.Errorf("%s: %v (-want +got):\n%s", name, err, diff)
		}
	}
	summary, _ := ix.Summarize(search.Request{}, search.ByWeek, now)
	if len(summary.Groups) != search.MaxGroups || summary.Groups[0].Request.CheckIn != date("2027-01-04") || summary.Notes[0].Key != "note.weeksTaken" {
		t.Errorf("with no dates, want twelve weeks from Monday and a note: %+v", summary)
	}
}

func BenchmarkSummary(b *testing.B) {
	c := loadReal(b, cdmxFile, "MXN", coloniasFile)
	ix, dated := search.NewIndex(c), search.NewIndex(withCalendars(c))
	march := search.Request{CheckIn: date("2027-03-01"), CheckOut: date("2027-04-01")}
	condesa := march
	condesa.Location = "Condesa"
	for _, test := range []struct {
		name     string
		ix       *search.Index
		by       search.Grouping
		requests []search.Request
	}{
		{"varied", ix, search.ByArea, varied},
		{"areas", ix, search.ByArea, []search.Request{{}}},
		{"types", ix, search.ByType, []search.Request{{}}},
		{"dated", dated, search.ByArea, []search.Request{{CheckIn: march.CheckIn, Nights: 3}}},
		{"weeks", ix, search.ByWeek, []search.Request{condesa}},
		{"weeksEverywhere", ix, search.ByWeek, []search.Request{march}},
		{"weeksWithCalendars", dated, search.ByWeek, []search.Request{march}},
	} {
		b.Run(test.name, func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				if _, err := test.ix.Summarize(test.requests[i%len(test.requests)], test.by, now); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
