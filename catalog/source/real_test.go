package source

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/internal/catalogtest"
)

func realFile(t testing.TB, name string) string {
	t.Helper()
	folder := os.Getenv("STOREFRONT_TEST_DATA")
	if folder == "" {
		t.Skip("STOREFRONT_TEST_DATA is not set")
	}
	if name == "" {
		return ""
	}
	return filepath.Join(folder, name)
}

func countListings(c *catalog.Catalog, keep func(*catalog.Listing) bool) (n int) {
	for i := range c.Listings {
		if keep(&c.Listings[i]) {
			n++
		}
	}
	return n
}

func TestRealFiles(t *testing.T) {
	for _, tc := range []struct {
		catalog, currency, areas, calendar string
		loaded, skipped                    int
		check                              func(*testing.T, *catalog.Catalog, *Report)
	}{
		{"cdmx/listings-2024-03.csv.gz", "MXN", "cdmx/colonias.geojson", "", 22573, 0, func(t *testing.T, c *catalog.Catalog, r *Report) {
			l := c.Listing("58955")
			same(t, []any{"Roma Norte", "Cuauhtémoc", catalog.Amount(181000)}, []any{l.Neighborhood, l.Borough, l.Price})
			same(t, 1384, countListings(c, func(l *catalog.Listing) bool { return l.Borough == "Coyoacán" }))
			same(t, 0, countListings(c, func(l *catalog.Listing) bool { return l.Rating.Known != (l.Reviews.Value > 0) }))
			same(t, 98, (100*r.Areas.Placed+r.Loaded/2)/r.Loaded)
		}},
		{"cdmx/summary-2024-12.csv.gz", "MXN", "cdmx/alcaldias.geojson", "", 22466, 3815, func(t *testing.T, c *catalog.Catalog, _ *Report) {
			l := c.Listing("499553")
			same(t, []any{"Cuauhtémoc", false}, []any{l.Neighborhood, l.Guests.Known})
		}},
		{"cities/valencia-2025-listings.csv.gz", "EUR", "", "", 8158, 689, func(t *testing.T, c *catalog.Catalog, _ *Report) {
			l := c.Listing("922483078848880362")
			same(t, []any{catalog.Amount(14300), catalog.Apartment, "RUSSAFA", 1}, []any{l.Price, l.Type, l.Neighborhood, len(l.Photos)})
		}},
		{"cities/seattle-2016-listings.csv.gz", "USD", "", "", 3818, 0, func(t *testing.T, c *catalog.Catalog, _ *Report) {
			l := c.Listing("241032")
			same(t, []any{4.75, []string{"TV", "Cable TV"}, "West Queen Anne"}, []any{l.Rating.Value, l.Amenities.Texts()[:2], l.Neighborhood})
			l = c.Listing("1618842")
			week, month := c.Meta.Quote(l, catalog.Trip{Nights: 7}), c.Meta.Quote(l, catalog.Trip{Nights: 30})
			same(t, []catalog.Amount{62500, 200000}, []catalog.Amount{week.Nightly - week.Discount, month.Nightly - month.Discount})
			same(t, 3818, countListings(c, func(l *catalog.Listing) bool { return l.Policies.Get().CancellationPolicy != "" }))
		}},
		{"cities/victoria-2021-listings.csv.gz", "CAD", "", "cities/victoria-2021-calendar.csv.gz", 3094, 1, func(t *testing.T, c *catalog.Catalog, r *Report) {
			l, first := c.Listing("1591"), catalog.NewDate(2021, 9, 30)
			same(t, []any{1.0, catalog.Amount(19900), 1129322}, []any{l.Bathrooms.Value, c.Meta.Quote(l, catalog.Trip{CheckIn: first, Nights: 1}).Total, r.Calendar.Nights})
			same(t, []any{catalog.Unknown, catalog.Unavailable}, []any{catalogtest.StateOf(l.Calendar, catalog.Stay(first-1, 1)), catalogtest.StateOf(l.Calendar, catalog.Stay(first, 1))})
			longer := 0 // free nights whose own minimum stay refuses one that the listing's allows
			for i := range c.Listings {
				l := &c.Listings[i]
				vacancy := c.Meta.Vacancy(l, l.Calendar, first.Add(-30))
				for night := first.Add(-30); night < first.Add(400); night++ {
					if shortest, _ := vacancy.Lengths(night); shortest > l.MinNights {
						longer++
					}
				}
			}
			same(t, true, longer > 20_000)
		}},
	} {
		t.Run(tc.catalog, func(t *testing.T) {
			t.Parallel()
			c, report := mustLoad(t, Options{Catalog: realFile(t, tc.catalog), Currency: tc.currency, Areas: realFile(t, tc.areas), Calendar: realFile(t, tc.calendar)})
			same(t, [2]int{tc.loaded, tc.skipped}, [2]int{report.Loaded, report.Skipped})
			for _, p := range report.Problems {
				// A wifi password in Seattle; a gate code, and a map link with exact coordinates, in Victoria.
				isRealSecret := p.Kind == "secret-in-text" && (len(p.Rows) == 1 || p.Field == "areaDescription" && tc.currency == "CAD")
				isRealTax := p.Kind == "unread-terms" && len(p.Rows) == 1 && tc.currency == "USD"
				if p.Kind != "missing" && p.Kind != "unknown-id" && !isRealSecret && !isRealTax {
					t.Errorf("unexpected problem: %s", p.Message)
				}
			}
			const taxOnArrival = "4030640" // in Seattle, as only its notes say
			same(t, 0, countListings(c, func(l *catalog.Listing) bool { return l.Estimate != (l.ID == taxOnArrival) }))
			tc.check(t, c, report)
			roundTrip(t, c)
		})
	}
}
