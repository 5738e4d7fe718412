package store

import (
	"strconv"
	"testing"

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
