package store

import (
	"errors"
	"fmt"
	"sync"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/vidriera/storefront-mcp/mcpserver/internal/booking"
)

func (r *replica) queue(bookingID, kind string) {
	r.t.Helper()
	m := booking.Mail{Kind: booking.EventKind(kind), Reader: booking.TheGuest, Booking: bookingID, QueuedAt: start}
	check(r.t, r.store.QueueMail(r.t.Context(), "shop", m))
}

// claim leases a mail for a minute, and checks its kind. No kind means that none is due.
func (r *replica) claim(elapsed time.Duration, kind booking.EventKind) booking.Mail {
	r.t.Helper()
	m, err := r.store.ClaimMail(r.t.Context(), "shop", start.Add(elapsed), start.Add(elapsed+time.Minute))
	if m.Kind != kind || err != nil && !errors.Is(err, booking.ErrNotFound) {
		r.t.Fatalf("claimed %q, %v; want %q", m.Kind, err, kind)
	}
	return m
}

func TestALeasePassesOnOnlyWhenItRunsOut(t *testing.T) {
	onEachDatabase(t, func(t *testing.T, database string) {
		a, b, ctx := newReplica(t, database, booking.Options{}), newReplica(t, database, booking.Options{}), t.Context()
		a.queue("X", "first")
		lost := a.claim(0, "first")
		check(t, b.store.RetryMail(ctx, "shop", start))
		b.claim(59*time.Second, "")
		check(t, a.store.RenewMail(ctx, lost, start.Add(2*time.Minute)))
		b.claim(time.Minute, "")

		taken := b.claim(2*time.Minute, "first")
		wantError(t, a.store.RenewMail(ctx, lost, start.Add(time.Hour)), booking.ErrNotFound)
		check(t, a.store.PostponeMail(ctx, lost, start))
		a.claim(2*time.Minute, "")

		check(t, b.store.FinishMail(ctx, "shop", taken.ID, start))
		a.queue("X", "first")
		a.claim(time.Hour, "")
	})
}

func TestMailAboutOneBookingKeepsItsOrder(t *testing.T) {
	onEachDatabase(t, func(t *testing.T, database string) {
		r, ctx := newReplica(t, database, booking.Options{}), t.Context()
		r.queue("X", "first")
		r.queue("X", "second")
		r.queue("Y", "other")
		failed := r.claim(0, "first")
		failed.Problem = "down"
		check(t, r.store.PostponeMail(ctx, failed, start.Add(time.Second)))
		check(t, r.store.FinishMail(ctx, "shop", r.claim(0, "other").ID, start))
		r.claim(0, "")

		stuck, total, err := r.store.StuckMail(ctx, "shop", start.Add(time.Second), 1)
		if diff := cmp.Diff([]booking.Mail{failed}, stuck); diff != "" || total != 2 || err != nil {
			t.Errorf("total %d, %v\n%s", total, err, diff)
		}

		check(t, r.store.PostponeMail(ctx, r.claim(time.Second, "first"), time.Time{}))
		check(t, r.store.FinishMail(ctx, "shop", r.claim(time.Second, "second").ID, start))
		r.claim(time.Hour, "")
		check(t, r.store.RetryMail(ctx, "shop", start.Add(time.Hour)))
		r.claim(time.Hour, "first")
	})
}

func TestRacingReplicasClaimEachMailOnce(t *testing.T) {
	onEachDatabase(t, func(t *testing.T, database string) {
		first, want := newReplica(t, database, booking.Options{}), map[string]int{}
		for i := range 40 {
			first.queue(fmt.Sprint(i), "first")
			want[fmt.Sprint(i)] = 1
		}
		claims := make(chan string, 4*len(want))
		var racing sync.WaitGroup
		for range 4 {
			r := newReplica(t, database, booking.Options{})
			racing.Go(func() {
				for range len(want) {
					if m, err := r.store.ClaimMail(t.Context(), "shop", start, start.Add(time.Minute)); err == nil {
						claims <- m.Booking
					}
				}
			})
		}
		racing.Wait()
		close(claims)
		got := map[string]int{}
		for id := range claims {
			got[id]++
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Error(diff)
		}
	})
}
