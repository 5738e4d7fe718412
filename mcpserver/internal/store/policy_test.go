package store

import (
	"errors"
	"strconv"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/ical"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/booking"
)

func (r *replica) holdPrivately(o booking.Offer, secret string) booking.Booking {
	r.t.Helper()
	b, err := r.Hold(r.t.Context(), o, booking.Terms{Policy: booking.Private, Holder: booking.HolderOf(secret)})
	check(r.t, err)
	return b
}

func TestPrivateBookingsTouchNobody(t *testing.T) {
	onEachDatabase(t, func(t *testing.T, database string) {
		r, o := newReplica(t, database, booking.Options{}), offer("a", 1, 3)
		r.taken()
		_, err := r.Confirm(t.Context(), "shop", r.holdPrivately(o, "").ID)
		check(t, err)
		r.holdPrivately(o, "")
		for _, reader := range []*replica{r, newReplica(t, database, booking.Options{})} {
			if taken := reader.taken(); len(taken) > 0 {
				t.Errorf("private bookings keep %v", taken)
			}
		}
		r.hold(o)
		_, err = r.Cancel(t.Context(), "shop", r.holdPrivately(o, "").ID)
		check(t, err)
		r.refuses(o, booking.ErrTaken)
	})
}

func TestTheOldestPrivateBookingGivesWay(t *testing.T) {
	onEachDatabase(t, func(t *testing.T, database string) {
		r, o := newReplica(t, database, booking.Options{MaxLive: 2}), offer("a", 1, 3)
		counted, first, second := r.hold(o), r.holdPrivately(o, ""), r.holdPrivately(o, "")
		_, err := r.Confirm(t.Context(), "shop", first.ID)
		check(t, err)
		third := r.holdPrivately(o, "")
		r.wantStatus(first, booking.Expired)
		for _, b := range []booking.Booking{counted, second, third, r.hold(offer("b", 1, 3))} {
			r.wantStatus(b, booking.Held)
		}
	})
}

func TestRacingHoldsKeepTheirBuffer(t *testing.T) {
	onEachDatabase(t, func(t *testing.T, database string) {
		replicas, terms := newReplicas(t, database, 2, booking.Options{}), booking.Terms{Policy: booking.Exclusive, Buffer: 2}
		for gap, winners := range map[int]int{0: 1, 1: 1, 2: 2} {
			_, errs := race(2, func(i int) (booking.Booking, error) {
				from := 1 + i*(3+gap)
				return replicas[i].Hold(t.Context(), offer(strconv.Itoa(gap), from, from+3), terms)
			})
			if lost := errors.Is(errors.Join(errs...), booking.ErrTaken); lost != (winners == 1) || errs[0] != nil && errs[1] != nil {
				t.Errorf("%d nights apart: got %v; want %d winners", gap, errs, winners)
			}
		}
	})
}

func TestLatestOfAHolder(t *testing.T) {
	onEachDatabase(t, func(t *testing.T, database string) {
		r := newReplica(t, database, booking.Options{})
		early, late, other := r.holdPrivately(offer("a", 1, 3), "mine"), r.holdPrivately(offer("a", 3, 5), "mine"), r.holdPrivately(offer("b", 1, 3), "mine")
		r.holdPrivately(offer("a", 1, 5), "theirs")
		r.holdPrivately(offer("a", 1, 5), "")
		for _, c := range []struct {
			secret, listing string
			window          catalog.Range
			want            string
		}{
			{"mine", "", catalog.Always[0], other.ID},
			{"mine", "a", nights(1, 5), late.ID},
			{"mine", "a", nights(2, 3), early.ID},
			{"mine", "a", nights(5, 9), ""},
			{"", "a", nights(1, 5), ""},
		} {
			got, err := r.Latest(t.Context(), "shop", booking.HolderOf(c.secret), c.listing, c.window)
			if got.ID != c.want || errors.Is(err, booking.ErrNotFound) != (c.want == "") {
				t.Errorf("%+v: got %q, %v", c, got.ID, err)
			}
		}
	})
}

// A replica from before schema 2 goes on writing while a newer one migrates.
func TestRowsOfAnOlderReplica(t *testing.T) {
	onEachDatabase(t, func(t *testing.T, database string) {
		r := newReplica(t, database, booking.Options{})
		r.hold(offer("b", 1, 3))
		r.exec(`UPDATE storefront_catalogs SET revision = 2`)
		r.exec(`INSERT INTO storefront_bookings (id, catalog, listing, check_in, check_out, status, expires_at, revision, request_id, arguments, offer)
			VALUES ('OLD', 'shop', 'a', '2027-03-01', '2027-03-03', 'confirmed', 9000000000000, 2, NULL, '', '{}')`)
		r.refuses(offer("a", 2, 4), booking.ErrTaken)
		if b, err := r.Get(t.Context(), "shop", "OLD"); err != nil || !b.Paid || b.Policy != booking.Exclusive || b.Holder == "" {
			t.Errorf("got %+v, %v; want a paid, exclusive booking with a holder", b, err)
		}
	})
}

func TestTheNewestReadingOfAFeedIsKept(t *testing.T) {
	onEachDatabase(t, func(t *testing.T, database string) {
		s := newReplica(t, database, booking.Options{}).store
		reading := func(age time.Duration) ical.Reading {
			return ical.Reading{At: start.Add(-age), Zone: "Europe/Madrid", Blocked: catalog.Ranges{nights(1, 3), {From: day(9), To: catalog.MaxDate}}, Events: 2}
		}
		for _, readings := range []map[string]ical.Reading{
			{"a": reading(time.Hour), "b": reading(0), "dropped": reading(2 * readingLife)},
			{"a": reading(0), "b": reading(time.Hour)},
		} {
			check(t, s.SaveReadings(t.Context(), readings))
		}
		got, err := newReplica(t, database, booking.Options{}).store.Readings(t.Context())
		check(t, err)
		if diff := cmp.Diff(map[string]ical.Reading{"a": reading(0), "b": reading(0)}, got); diff != "" {
			t.Error(diff)
		}
	})
}
