package desk

import (
	"context"
	"crypto/rand"
	"fmt"
	"net/http"
	"testing"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/booking"
)

// fill gives the shop some listings, and accepted bookings shared among them: one a week each,
// half of them past.
func (r *rig) fill(listings, bookings int) {
	r.shop.SetCatalog(newCatalog(listings))
	v := r.shop.Visit("")
	first := v.Today.Add(-7 * bookings / listings / 2)
	batch := max(bookings/2000, 1) // faster, though those of one transaction share a serial
	for start := 0; start < bookings; start += batch {
		check(r.t, r.store.Update(r.t.Context(), v.Meta.ID, func(ctx context.Context, ledger booking.Ledger) error {
			for i := start; i < min(start+batch, bookings); i++ {
				trip := catalog.Trip{Party: catalog.Party{Adults: 2}}.On(catalog.Stay(first.Add(i/listings*7), 3))
				b := booking.Booking{
					ID: rand.Text(), Secret: rand.Text(), Offer: booking.NewOffer(v.Meta, &v.Catalog.Listings[i%listings], trip),
					Policy: booking.Request, Status: booking.Accepted, SentAt: r.now, ExpiresAt: trip.Stay().To.Time(),
					Guest: booking.Guest{Name: fmt.Sprint("Huésped ", i), Email: fmt.Sprint(i, "@example.com"), Message: "Llegamos por la tarde."},
				}
				if err := ledger.Add(ctx, booking.Record{Booking: b}); err != nil {
					return err
				}
			}
			return nil
		}))
	}
}

// BenchmarkPages draws each page of a large shop on SQLite, so the database's work is counted too.
func BenchmarkPages(b *testing.B) {
	r := newRig(b)
	r.fill(500, 50_000)
	var request string
	for range 200 {
		request = r.ask(booking.Guest{Name: "Ana", Phone: "55 1234 5678"}, march(2, 5))
	}
	feeds := airbnb{} // each channel echoes a year of our bookings
	for _, l := range r.shop.Edition().Catalog.Listings {
		for week := range 50 {
			feeds[l.ID] += event(catalog.Stay(catalog.DateOf(r.now).Add(7*week), 3), "Not available")
		}
	}
	for i := range 20 { // and some have a double booking
		feeds[fmt.Sprint("casa-", i+1)] = event(catalog.Stay(catalog.DateOf(r.now).Add(8), 4), "Reserved")
	}
	r.follow(500, feeds).Refresh(b.Context())
	stays, err := r.shop.Bookings.Search(b.Context(), "shop", booking.Filter{Status: booking.Accepted})
	check(b, err)
	manager := r.manager()
	shows(b, manager.get(Path), "15 posibles reservas dobles más", "200 solicitudes")
	for _, page := range [][2]string{
		{"home", Path},
		{"booking", request},
		{"accepted", Path + "/bookings/" + stays.Bookings[0].ID},
		{"bookings", "/desk/bookings"},
		{"last page", "/desk/bookings?offset=50000"},
		{"search", "/desk/bookings?q=nobody"},
		{"upcoming", "/desk/bookings?show=upcoming&q=nobody"},
		{"cancelled", "/desk/bookings?show=cancelled"},
		{"dismiss", "/desk/bookings/dismiss"},
		{"calendar", "/desk/calendar"},
		{"listing", casa1},
		{"channels", "/desk/channels"},
		{"photos", "/desk/photos"},
		{"mail", "/desk/mail"},
		{"download of all", "/desk/bookings.csv"},
	} {
		b.Run(page[0], func(b *testing.B) {
			for b.Loop() {
				want(b, page[1], manager.get(page[1]).Code, http.StatusOK)
			}
		})
	}
}
