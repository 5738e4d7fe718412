package source

import (
	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/words"
)

// advise adds what a manager should know about the catalog as a whole.
func (r *Report) advise(c *catalog.Catalog) {
	about := func(add func(string, ...any), code string, is func(*catalog.Listing) bool) {
		n := 0
		for i := range c.Listings {
			if is(&c.Listings[i]) {
				n++
			}
		}
		if n > 0 && n == r.Loaded {
			add(code, "which", "")
		} else if n > 0 {
			add(code, "which", words.New("check.forSome", "count", n))
		}
	}
	r.advisePrices(c)
	about(r.effect, "no-availability", func(l *catalog.Listing) bool { return !l.Calendar.Stated && len(l.Feeds) == 0 })
	about(r.effect, "pet-fee-only", func(l *catalog.Listing) bool {
		return chargesPets(l) && !speaksOfPets(l.Amenities.Texts(), l.Lacks.Texts())
	})
	about(r.effect, "pet-fee-unknown", func(l *catalog.Listing) bool { return l.PetEstimate })
	about(r.note, "no-place", func(l *catalog.Listing) bool { return l.Place() == "" })
	about(r.note, "no-capacity", func(l *catalog.Listing) bool { return !l.Guests.Known })
	about(r.note, "simulated", func(l *catalog.Listing) bool {
		return !c.Meta.HasCheckout(l) && c.Meta.Checkout != catalog.CheckoutRequest
	})
}
