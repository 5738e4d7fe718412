package store

import (
	"context"
	"crypto/rand"
	"strconv"
	"testing"
	"time"

	"github.com/vidriera/storefront-mcp/mcpserver/internal/booking"
)

// BenchmarkBusyCatalog has 5,000 live bookings on 220 listings, spread over a year.
func BenchmarkBusyCatalog(b *testing.B) {
	onEachDatabase(b, func(b *testing.B, database string) {
		r := newReplica(b, database, booking.Options{Burst: 1 << 30})
		for i := range 5000 {
			from := i/220*16 + i%13
			r.hold(offer(strconv.Itoa(i%220), from, from+3))
		}
		b.Run("taken", func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				_, err := r.Taken(b.Context(), "shop", "", nights(i%365, i%365+3))
				check(b, err)
			}
		})
		b.Run("hold and cancel", func(b *testing.B) {
			for b.Loop() {
				_, err := r.Cancel(b.Context(), "shop", r.hold(offer("free", 1, 4)).ID)
				check(b, err)
			}
		})
	})
}

// BenchmarkManyRealBookings has 50,000 accepted bookings on 500 listings, all still to come.
func BenchmarkManyRealBookings(b *testing.B) {
	onEachDatabase(b, func(b *testing.B, database string) {
		r := newReplica(b, database, booking.Options{})
		for listing := range 500 {
			check(b, r.store.Update(b.Context(), "shop", func(ctx context.Context, ledger booking.Ledger) (err error) {
				for week := 0; week < 100 && err == nil; week++ {
					o := offer(strconv.Itoa(listing), 7*week, 7*week+3)
					err = ledger.Add(ctx, booking.Record{Booking: booking.Booking{
						ID: rand.Text(), Offer: o, Policy: booking.Request, Status: booking.Accepted,
						Guest: booking.Guest{Email: "a@example.org"}, SentAt: start, ExpiresAt: o.CheckOut.Time(),
					}})
				}
				return err
			}))
		}
		booked := func(b *testing.B, day int) {
			_, err := r.Booked(b.Context(), "shop", "", nights(day, day+3).WithBuffer())
			check(b, err)
		}
		b.Run("booked", func(b *testing.B) {
			booked(b, 0)
			for i := 0; b.Loop(); i++ {
				booked(b, i%365)
			}
		})
		b.Run("check of the mirror", func(b *testing.B) {
			for i := 1; b.Loop(); i++ {
				r.setClock(time.Duration(i) * 2 * mirrorLife)
				booked(b, 0)
			}
		})
		b.Run("booked titles", func(b *testing.B) {
			for b.Loop() {
				_, err := r.store.BookedTitles(b.Context(), "shop", start)
				check(b, err)
			}
		})
		b.Run("sweep", func(b *testing.B) {
			for b.Loop() {
				check(b, r.Sweep(b.Context()))
			}
		})
		b.Run("request, accept and cancel", func(b *testing.B) {
			for b.Loop() {
				_, err := r.CancelAccepted(b.Context(), "shop", r.accept(r.request(offer("1", 4, 6), "Ana")).ID, "")
				check(b, err)
			}
		})
	})
}
