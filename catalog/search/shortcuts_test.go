package search_test

import (
	"slices"
	"strconv"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/search"
)

// A page that holds every match never sets a bar, and a new index remembers no other day.
func TestPagesAgreeWithRankingEveryMatch(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		listings := rapid.SliceOfN(someListing, 8, 30).Draw(t, "listings")
		s := drawStorefront(t, slices.Concat(listings, listings[:4])) // twins, which tie
		for range 4 {
			req := maybe(t, someStay)
			req.Guests, req.Sort = maybe(t, rapid.IntRange(1, 3)), maybe(t, rapid.Just(search.ByPrice))
			req.Query = "~" + rapid.SampledFrom(someWords).Draw(t, "word")
			req.Prefer = maybe(t, rapid.SliceOfN(rapid.SampledFrom([]string{"Alberca", "Bellamar", "loft"}), 1, 2))
			moment := s.moment()
			moment.Today = today.Add(-rapid.IntRange(0, 200).Draw(t, "earlier"))
			if rapid.Bool().Draw(t, "nothing live") {
				moment.Live = nil
			}
			paged := allHits(t, s.index, req, moment)
			req.Page = len(s.Listings)
			whole := allHits(t, search.NewIndex(s.Catalog), req, moment)
			if diff := cmp.Diff(ids(whole), ids(paged)); diff != "" {
				t.Fatalf("%+v (-whole +paged):\n%s", req, diff)
			}
		}
	})
}

func TestABudgetAtEachStepOfThePriceIndex(t *testing.T) {
	for _, size := range []int{0, 1, 63, 64, 65, 128, 130} {
		listings := make([]catalog.Listing, size)
		for i := range listings {
			listings[i] = catalog.Listing{ID: strconv.Itoa(i), Title: "x", Price: catalog.Amount(1+i/3) * 100_00, ExtraGuestFee: catalog.Amount(i%2) * 100_00}
		}
		c := newCatalog(listings...)
		ix := search.NewIndex(c)
		for guests := range 3 {
			for price := catalog.Amount(100_00); price <= 4600_00; price += 100_00 {
				want := 0
				for i := range c.Listings {
					if c.Meta.NightlyPrice(&c.Listings[i], catalog.Party{Adults: guests}) == price {
						want++
					}
				}
				if got := mustSearch(t, ix, search.Request{Guests: guests, MinPrice: price, MaxPrice: price}).Matches; got != want {
					t.Errorf("of %d listings, %d cost %d guests %d; want %d", size, got, guests, price, want)
				}
			}
		}
	}
}
