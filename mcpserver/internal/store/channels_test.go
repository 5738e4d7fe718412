package store

import (
	"crypto/rand"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/vidriera/storefront-mcp/mcpserver/internal/booking"
)

func TestFeedKeysLastUntilTheyAreReplaced(t *testing.T) {
	onEachDatabase(t, func(t *testing.T, database string) {
		s, ctx := newReplica(t, database, booking.Options{}).store, t.Context()
		issue := func(replace bool) booking.FeedKey {
			check(t, s.IssueFeedKeys(ctx, "shop", []string{"casa"}, replace))
			key, err := first(s.FeedKeys(ctx, "shop"))
			check(t, err)
			return key
		}
		old := issue(false)
		check(t, s.MarkFeedRead(ctx, old.Secret, start))
		if diff := cmp.Diff(booking.FeedKey{Listing: "casa", Secret: old.Secret, ReadAt: start}, issue(false)); diff != "" {
			t.Error(diff)
		}
		_, err := s.FindFeedKey(ctx, "another shop", old.Secret)
		wantError(t, err, booking.ErrNotFound)

		found, err := s.FindFeedKey(ctx, "shop", issue(true).Secret)
		if err != nil || !found.ReadAt.IsZero() {
			t.Errorf("got %v, %v", found, err)
		}
		_, err = s.FindFeedKey(ctx, "shop", old.Secret)
		wantError(t, err, booking.ErrNotFound)
	})
}

func TestAFailureIsToldOnce(t *testing.T) {
	onEachDatabase(t, func(t *testing.T, database string) {
		r, ctx := newReplica(t, database, booking.Options{}), t.Context()
		check(t, r.store.NoteFailures(ctx, "shop", []string{"a", "b"}, nil, start))
		check(t, r.store.NoteFailures(ctx, "shop", []string{"a"}, []string{"b"}, start.Add(time.Minute)))
		for _, kind := range []booking.EventKind{"first", "second"} {
			check(t, r.store.TellFailures(ctx, "shop", []string{"a"}, booking.Mail{Kind: kind, QueuedAt: start}))
		}
		got, err := r.store.Failures(ctx, "shop")
		if diff := cmp.Diff([]booking.Failure{{Feed: "a", Since: start, Told: true}}, got); diff != "" || err != nil {
			t.Error(diff, err)
		}
		check(t, r.store.FinishMail(ctx, "shop", r.claim(0, "first").ID, start))
		r.claim(0, "")
	})
}

func TestOnlyWhatHadNightsReleasesThem(t *testing.T) {
	onEachDatabase(t, func(t *testing.T, database string) {
		r, ctx := newReplica(t, database, booking.Options{}), t.Context()
		request := func(o booking.Offer) string {
			a := booking.Application{ID: rand.Text(), Guest: booking.Guest{Name: "Ana", Email: "ana@example.org"}}
			b, err := r.Request(ctx, o, a, start.Add(time.Hour))
			check(t, err)
			return b.ID
		}
		_, err := r.Withdraw(ctx, "shop", request(offer("casa", 1, 3)))
		check(t, err)
		id := request(offer("casa", 5, 8))
		_, err = r.Accept(ctx, "shop", id, "", 0)
		check(t, err)
		_, err = r.CancelAccepted(ctx, "shop", id, "")
		check(t, err)
		for since, want := range map[time.Time][]booking.Entry{start.Add(-time.Hour): {{ID: id, Listing: "casa", Stay: nights(5, 8)}}, start: nil} {
			got, err := r.store.Released(ctx, "shop", since)
			if diff := cmp.Diff(want, got); diff != "" || err != nil {
				t.Error(diff, err)
			}
		}
	})
}
