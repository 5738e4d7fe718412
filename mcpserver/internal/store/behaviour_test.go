package store

import (
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/booking"
)

func TestHoldIsSeenWholeByAnotherProcess(t *testing.T) {
	onEachDatabase(t, func(t *testing.T, database string) {
		a, b := newReplica(t, database, booking.Options{}), newReplica(t, database, booking.Options{})
		if taken := b.taken(); len(taken) > 0 {
			t.Fatalf("a new database has %v", taken)
		}
		o := offer("763096862232013478", 1, 366)
		held := a.hold(o)
		want := booking.Booking{ID: held.ID, Offer: o, Policy: booking.Exclusive, Holder: held.Holder, Status: booking.Held, ExpiresAt: start.Add(15 * time.Minute)}
		got, err := b.Get(t.Context(), "shop", " "+strings.ToLower(held.ID)+"\n")
		check(t, err)
		if diff := cmp.Diff([]booking.Booking{want, want}, []booking.Booking{held, got}); diff != "" {
			t.Error(diff)
		}
		if diff := cmp.Diff(map[string]catalog.Ranges{o.Listing: {nights(1, 366)}}, b.taken()); diff != "" {
			t.Error(diff)
		}
	})
}

func TestCheckOutIsFreeForTheNextGuest(t *testing.T) {
	onEachDatabase(t, func(t *testing.T, database string) {
		r := newReplica(t, database, booking.Options{})
		r.hold(offer("a", 24, 27))
		for _, stay := range [][2]int{{21, 25}, {26, 28}, {25, 26}, {20, 30}} {
			o := offer("a", stay[0], stay[1])
			r.refuses(o, booking.ErrTaken)
			// The primary key refuses it too, and leaves none of its nights behind.
			record := booking.Record{Booking: booking.Booking{ID: "X", Offer: o, Policy: booking.Exclusive, Status: booking.Held, ExpiresAt: start.Add(time.Hour)}}
			wantError(t, r.store.Insert(t.Context(), record, start, booking.Limits{Live: 9}), booking.ErrTaken)
		}
		r.hold(offer("a", 21, 24))
		r.hold(offer("a", 27, 29))
		r.hold(offer("b", 24, 27))
	})
}

func TestConfirm(t *testing.T) {
	onEachDatabase(t, func(t *testing.T, database string) {
		r := newReplica(t, database, booking.Options{})
		want := r.hold(offer("a", 1, 3))
		want.Status, want.Paid, want.ExpiresAt = booking.Confirmed, true, start.Add(24*time.Hour+time.Minute)
		r.setClock(time.Minute)
		first, err := r.Confirm(t.Context(), "shop", want.ID)
		check(t, err)
		r.setClock(24 * time.Hour)
		again, err := r.Confirm(t.Context(), "shop", want.ID)
		check(t, err)
		cancelled, err := r.Cancel(t.Context(), "shop", want.ID)
		check(t, err)
		if diff := cmp.Diff([]booking.Booking{want, want, want}, []booking.Booking{first, again, cancelled}); diff != "" {
			t.Errorf("paying twice or cancelling changed a confirmed booking:\n%s", diff)
		}
		r.refuses(want.Offer, booking.ErrTaken)

		r.setClock(24*time.Hour + time.Minute)
		r.wantStatus(want, booking.Expired)
		r.hold(want.Offer)
	})
}

func TestCancel(t *testing.T) {
	onEachDatabase(t, func(t *testing.T, database string) {
		r := newReplica(t, database, booking.Options{})
		first := r.hold(offer("a", 1, 3))
		_, err := r.Cancel(t.Context(), "shop", first.ID)
		check(t, err)
		second := r.hold(first.Offer)
		_, err = r.Cancel(t.Context(), "shop", first.ID)
		check(t, err)
		_, err = r.Confirm(t.Context(), "shop", first.ID)
		check(t, err)
		r.wantStatus(first, booking.Cancelled)
		r.wantStatus(second, booking.Held)
		r.refuses(first.Offer, booking.ErrTaken)
	})
}

func TestHoldExpiresWithNoWrite(t *testing.T) {
	onEachDatabase(t, func(t *testing.T, database string) {
		r := newReplica(t, database, booking.Options{Hold: time.Second})
		held := r.hold(offer("a", 1, 3))
		r.setClock(time.Second - time.Millisecond)
		r.wantStatus(held, booking.Held)
		r.refuses(held.Offer, booking.ErrTaken)

		r.setClock(time.Second)
		if taken := r.taken(); len(taken) > 0 {
			t.Errorf("an expired hold keeps %v", taken)
		}
		if late, err := r.Confirm(t.Context(), "shop", held.ID); err != nil || late.Status != booking.Expired {
			t.Errorf("Confirm = %q, %v; want expired", late.Status, err)
		}
	})
}

func TestSlowClockCannotConfirmNightsGivenAway(t *testing.T) {
	onEachDatabase(t, func(t *testing.T, database string) {
		slow, fast := newReplica(t, database, booking.Options{}), newReplica(t, database, booking.Options{})
		first := slow.hold(offer("a", 1, 5))
		fast.setClock(booking.DefaultHold)
		second := fast.hold(offer("a", 4, 6))
		check(t, slow.store.Settle(t.Context(), "shop", first.ID, booking.Confirmed, start.Add(time.Hour), start))
		slow.wantStatus(first, booking.Expired)
		slow.wantStatus(second, booking.Held)
		slow.hold(offer("a", 1, 4))
	})
}

// The service reads before it writes, but only the write can settle a race.
func TestStoreAloneRefusesALateWrite(t *testing.T) {
	onEachDatabase(t, func(t *testing.T, database string) {
		r, ctx := newReplica(t, database, booking.Options{}), t.Context()
		kept := r.hold(offer("a", 1, 3))
		_, err := r.Cancel(ctx, "shop", r.hold(offer("b", 1, 3)).ID)
		check(t, err)

		rival := booking.Record{Booking: kept}
		rival.ID = "RIVAL"
		wantError(t, r.store.Insert(ctx, rival, start, booking.Limits{Live: 10, Retention: booking.Retention}), booking.ErrTaken)

		check(t, r.store.Settle(ctx, "shop", kept.ID, booking.Confirmed, start.Add(time.Hour), kept.ExpiresAt))
		r.setClock(booking.DefaultHold)
		r.wantStatus(kept, booking.Expired)
	})
}

func TestCatalogWithNoBookings(t *testing.T) {
	onEachDatabase(t, func(t *testing.T, database string) {
		r := newReplica(t, database, booking.Options{})
		o := offer("a", 1, 3)
		o.Catalog = "another"
		r.hold(o)
		r.taken()
		if taken := r.taken(); len(taken) > 0 {
			t.Errorf("a catalog with no bookings has %v", taken)
		}
	})
}

func TestRequestID(t *testing.T) {
	onEachDatabase(t, func(t *testing.T, database string) {
		r, ctx := newReplica(t, database, booking.Options{}), t.Context()
		key := booking.Key{RequestID: "\x00\xff" + strings.Repeat("k", 10_000), Arguments: "a\x00"}
		_, err := r.Replay(ctx, "shop", key)
		wantError(t, err, booking.ErrNotFound)
		first, err := r.Hold(ctx, offer("a", 1, 3), exclusive(key))
		check(t, err)

		// With no dates in the request, the caller picks the next free ones each time.
		for _, o := range []booking.Offer{first.Offer, offer("a", 8, 10)} {
			again, err := r.Hold(ctx, o, exclusive(key))
			check(t, err)
			if diff := cmp.Diff(first, again); diff != "" {
				t.Error(diff)
			}
		}
		other := booking.Key{RequestID: key.RequestID, Arguments: "b"}
		_, err = r.Hold(ctx, offer("b", 1, 3), exclusive(other))
		wantError(t, err, booking.ErrRequestReused)
		_, err = r.Replay(ctx, "shop", other)
		wantError(t, err, booking.ErrRequestReused)

		r.setClock(time.Hour)
		if late, err := r.Hold(ctx, first.Offer, exclusive(key)); err != nil || late.ID != first.ID || late.Status != booking.Expired {
			t.Errorf("a late repeat gave %+v, %v; want the expired booking", late, err)
		}
		r.setClock(time.Hour + booking.Retention)
		if fresh, err := r.Hold(ctx, first.Offer, exclusive(key)); err != nil || fresh.Status != booking.Held {
			t.Errorf("a forgotten key gave %+v, %v; want a new hold", fresh, err)
		}
	})
}

func TestCatalogsShareNothing(t *testing.T) {
	onEachDatabase(t, func(t *testing.T, database string) {
		r, key := newReplica(t, database, booking.Options{MaxLive: 1}), booking.Key{RequestID: "the same in both"}
		ours, err := r.Hold(t.Context(), offer("a", 1, 3), exclusive(key))
		check(t, err)
		o := ours.Offer
		o.Catalog = "another"
		theirs, err := r.Hold(t.Context(), o, exclusive(key))
		check(t, err)
		_, err = r.Cancel(t.Context(), "shop", theirs.ID)
		wantError(t, err, booking.ErrNotFound)
		r.wantStatus(theirs, booking.Held)
		if taken := r.taken(); len(taken) != 1 {
			t.Errorf("Taken = %v; want only this catalog's booking", taken)
		}
	})
}

func TestCapOnLiveBookings(t *testing.T) {
	onEachDatabase(t, func(t *testing.T, database string) {
		r := newReplica(t, database, booking.Options{MaxLive: 2})
		_, err := r.Confirm(t.Context(), "shop", r.hold(offer("a", 1, 3)).ID)
		check(t, err)
		r.hold(offer("b", 1, 3))
		r.refuses(offer("c", 1, 3), booking.ErrFull)
		r.setClock(booking.DefaultHold)
		r.hold(offer("c", 1, 3))
		r.refuses(offer("d", 1, 3), booking.ErrFull)
	})
}

func TestEndedBookingsArePurged(t *testing.T) {
	onEachDatabase(t, func(t *testing.T, database string) {
		r := newReplica(t, database, booking.Options{})
		expired, cancelled := r.hold(offer("a", 1, 3)), r.hold(offer("b", 1, 3))
		_, err := r.Cancel(t.Context(), "shop", cancelled.ID)
		check(t, err)

		r.setClock(booking.Retention)
		r.wantStatus(expired, booking.Expired)
		_, err = r.Get(t.Context(), "shop", cancelled.ID)
		wantError(t, err, booking.ErrNotFound)

		r.setClock(booking.Retention + booking.DefaultHold)
		live := r.hold(offer("c", 1, 2))
		if n := r.number(`SELECT (SELECT count(*) FROM storefront_bookings) + (SELECT count(*) FROM storefront_nights)`); n != 2 {
			t.Errorf("%d rows are left; want one booking and its night", n)
		}

		// A flood purges early, but never a live booking.
		flooded := r.hold(offer("d", 1, 2))
		_, err = r.Cancel(t.Context(), "shop", flooded.ID)
		check(t, err)
		r.exec(`UPDATE storefront_catalogs SET revision = revision + 100000`)
		r.hold(flooded.Offer)
		_, err = r.Get(t.Context(), "shop", flooded.ID)
		wantError(t, err, booking.ErrNotFound)
		r.wantStatus(live, booking.Held)
	})
}

func TestAnyTextIsSafe(t *testing.T) {
	onEachDatabase(t, func(t *testing.T, database string) {
		r, ctx := newReplica(t, database, booking.Options{}), t.Context()
		o := offer("'; DROP TABLE storefront_nights; -- $1", 1, 3)
		o.Title = "a\x00b"
		held := r.hold(o)
		for _, id := range []string{"", "\x00", "\xff\xfe", held.ID + "\x00", "A\x00A", held.ID[1:], "%", "' OR 1=1 --", strings.Repeat("A", 1<<20)} {
			_, err := r.Get(ctx, "shop", id)
			wantError(t, err, booking.ErrNotFound)
			_, err = r.Confirm(ctx, "shop", id)
			wantError(t, err, booking.ErrNotFound)
			_, err = r.Cancel(ctx, "shop", id)
			wantError(t, err, booking.ErrNotFound)
			_, err = r.Taken(ctx, "shop", id, nights(1, 9))
			check(t, err)
		}
		if got, err := r.Get(ctx, "shop", held.ID); err != nil || !cmp.Equal(held, got) {
			t.Errorf("Get = %+v, %v; want %+v", got, err, held)
		}
	})
}

func TestRestoredDatabaseIsReadAfresh(t *testing.T) {
	onEachDatabase(t, func(t *testing.T, database string) {
		r := newReplica(t, database, booking.Options{})
		r.hold(offer("a", 1, 3))
		r.taken()
		r.exec(`DELETE FROM storefront_bookings`)
		r.exec(`DELETE FROM storefront_catalogs`)
		r.hold(offer("a", 1, 3))
		r.taken()

		r.exec(`DELETE FROM storefront_bookings`)
		r.setClock(2 * mirrorLife)
		if taken := r.taken(); len(taken) > 0 {
			t.Errorf("a booking deleted by hand keeps %v", taken)
		}
	})
}

func TestNewerDatabaseIsRefused(t *testing.T) {
	onEachDatabase(t, func(t *testing.T, database string) {
		newer := newReplica(t, database, booking.Options{})
		held := newer.hold(offer("a", 1, 3))
		newer.exec(`INSERT INTO storefront_migrations (version) VALUES (999)`)

		r := newReplica(t, database, booking.Options{})
		wantError(t, r.store.Check(t.Context()), ErrNewerSchema)
		r.refuses(offer("b", 1, 3), ErrNewerSchema)
		_, err := r.Confirm(t.Context(), "shop", held.ID)
		wantError(t, err, booking.ErrUnavailable)
		if revision := newer.number(`SELECT revision FROM storefront_catalogs`); revision != 1 {
			t.Errorf("revision = %d; want no write after the first", revision)
		}
	})
}

func TestClosedStore(t *testing.T) {
	onEachDatabase(t, func(t *testing.T, database string) {
		r := newReplica(t, database, booking.Options{})
		r.hold(offer("a", 1, 3))
		check(t, r.store.Close())
		r.refuses(offer("b", 1, 3), booking.ErrUnavailable)
	})
}
