package store

import (
	"crypto/rand"
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/booking"
)

const oneDay = 24 * time.Hour

func application(name string) booking.Application {
	guest := booking.Guest{Name: name, Email: catalog.Fold(strings.Fields(name)[0]) + "@example.org", Phone: "+52 55 1234-5678", Message: "Llego tarde", Lang: "en"}
	return booking.Application{ID: rand.Text(), Token: rand.Text(), Guest: guest}
}

func (r *replica) request(o booking.Offer, name string) booking.Booking {
	r.t.Helper()
	b, err := r.Request(r.t.Context(), o, application(name), o.CheckIn.Time())
	check(r.t, err)
	return b
}

func (r *replica) accept(b booking.Booking) booking.Booking {
	r.t.Helper()
	b, err := r.Accept(r.t.Context(), "shop", b.ID, "Bienvenida, "+b.Guest.Name, 0)
	check(r.t, err)
	return b
}

func (r *replica) booked() map[string]catalog.Ranges {
	r.t.Helper()
	booked, err := r.Booked(r.t.Context(), "shop", "", nights(0, 1000))
	check(r.t, err)
	return booked
}

// story returns a booking's status, and each event with those who get a mail about it.
func (r *replica) story(b booking.Booking) string {
	r.t.Helper()
	b, err := r.GetRequest(r.t.Context(), "shop", b.ID)
	check(r.t, err)
	events, err := r.History(r.t.Context(), b.ID)
	check(r.t, err)
	story := []string{string(b.Status) + ":"}
	for _, e := range events {
		readers, err := read(r.t.Context(), r.store, scanOne[string],
			`SELECT reader FROM storefront_outbox WHERE booking = $1 AND kind = $2 ORDER BY reader`, b.ID, string(e.Kind))
		check(r.t, err)
		story = append(story, strings.Join(append([]string{string(e.Kind)}, readers...), ">"))
	}
	return strings.Join(story, " ")
}

const sent = " requested>guest>manager"

func same[T any](t testing.TB, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

func TestOnlyAcceptanceTakesNights(t *testing.T) {
	onEachDatabase(t, func(t *testing.T, database string) {
		a, b, ctx := newReplica(t, database, booking.Options{}), newReplica(t, database, booking.Options{}), t.Context()
		winner, twin := a.request(offer("a", 10, 13), "Ana"), a.request(offer("a", 11, 14), "Ana María")
		rival, tooClose := a.request(offer("a", 8, 11), "Beto"), a.request(offer("a", 13, 15), "Caro")
		beyond, elsewhere := a.request(offer("a", 14, 16), "Dani"), a.request(offer("b", 10, 13), "Eva")
		same(t, "nights while all wait", b.booked(), map[string]catalog.Ranges{})

		for range 2 {
			_, err := b.Accept(ctx, "shop", winner.ID, "", 1)
			check(t, err)
		}
		same(t, "nights", a.booked(), map[string]catalog.Ranges{"a": {nights(10, 13)}})
		same(t, "the winner", a.story(winner), "accepted:"+sent+" accepted>guest")
		same(t, "the winner's other request", a.story(twin), "declined:"+sent+" superseded")
		same(t, "a rival", a.story(rival), "declined:"+sent+" superseded>guest")
		same(t, "one within the buffer", a.story(tooClose), "declined:"+sent+" superseded>guest")
		same(t, "one past the buffer", a.story(beyond), "requested:"+sent)
		same(t, "another listing's", a.story(elsewhere), "requested:"+sent)
		_, err := a.Accept(ctx, "shop", rival.ID, "", 0)
		wantError(t, err, booking.ErrSettled)
		_, err = a.Withdraw(ctx, "shop", winner.ID)
		wantError(t, err, booking.ErrSettled)

		late := a.request(offer("a", 12, 14), "Fer")
		_, err = a.Accept(ctx, "shop", late.ID, "", 0)
		wantError(t, err, booking.ErrTaken)
		same(t, "after a refused acceptance", a.story(late), "requested:"+sent)

		_, err = a.MarkPaid(ctx, "shop", winner.ID, true)
		check(t, err)
		_, err = a.CancelAccepted(ctx, "shop", winner.ID, "Lo siento")
		check(t, err)
		same(t, "cancelled", b.story(winner), "cancelled:"+sent+" accepted>guest paid cancelled>guest")
		b.accept(late)
		same(t, "nights", a.booked(), map[string]catalog.Ranges{"a": {nights(12, 14)}})
	})
}

func TestOtherEndsOfARequest(t *testing.T) {
	onEachDatabase(t, func(t *testing.T, database string) {
		r, ctx := newReplica(t, database, booking.Options{}), t.Context()
		declined, withdrawn := r.request(offer("a", 1, 3), "Ana"), r.request(offer("a", 1, 3), "Beto")
		spam, erased := r.request(offer("a", 1, 3), "Caro"), r.request(offer("a", 1, 3), "Dani")
		for range 2 {
			_, declineErr := r.Decline(ctx, "shop", declined.ID, "No")
			_, withdrawErr := r.Withdraw(ctx, "shop", withdrawn.ID)
			_, eraseErr := r.Erase(ctx, "shop", erased.ID)
			check(t, errors.Join(declineErr, withdrawErr, eraseErr))
		}
		n, err := r.Dismiss(ctx, "shop", []string{spam.ID, spam.ID, withdrawn.ID, "\x00", rand.Text()})
		check(t, err)
		same(t, "dismissed", n, 1)
		same(t, "declined", r.story(declined), "declined:"+sent+" declined>guest")
		same(t, "withdrawn", r.story(withdrawn), "cancelled:"+sent+" withdrawn>guest>manager")
		same(t, "erased", strings.HasSuffix(r.story(erased), " dismissed erased"), true)
		same(t, "spam", strings.HasSuffix(r.story(spam), " dismissed"), true)
		_, err = r.MarkPaid(ctx, "shop", declined.ID, true)
		wantError(t, err, booking.ErrSettled)
		_, err = r.Decline(ctx, "another shop", declined.ID, "")
		wantError(t, err, booking.ErrNotFound)
	})
}

func TestTheSecretGoesOnlyToTheFormThatSent(t *testing.T) {
	onEachDatabase(t, func(t *testing.T, database string) {
		r, a := newReplica(t, database, booking.Options{}), application("Ana")
		send := func(a booking.Application) (booking.Booking, error) {
			return r.Request(t.Context(), offer("a", 1, 3), a, day(1).Time())
		}
		first, err := send(a)
		check(t, err)
		again, err := send(a)
		check(t, err)
		same(t, "the secret of a repeat", again.Secret, first.Secret)
		for _, token := range []string{"", rand.Text()} {
			a.Token = token
			_, err = send(a)
			wantError(t, err, booking.ErrAlreadySent)
		}
		same(t, "story", r.story(first), "requested:"+sent)
		_, err = r.GetBySecret(t.Context(), "shop", first.ID)
		wantError(t, err, booking.ErrNotFound)
	})
}

func TestTimeRemindsExpiresAndErases(t *testing.T) {
	onEachDatabase(t, func(t *testing.T, database string) {
		r, ctx := newReplica(t, database, booking.Options{}), t.Context()
		ignored, stay := r.request(offer("a", 1, 3), "Ana"), r.accept(r.request(offer("b", 1, 3), "Beto"))
		for range 120 { // more than two batches
			r.request(offer("c", 1, 3), "Ana")
		}
		at := func(elapsed time.Duration) {
			r.setClock(elapsed)
			check(t, errors.Join(r.Sweep(ctx), r.Sweep(ctx)))
		}
		holding := func(text string) int {
			return r.number(fmt.Sprintf(`SELECT (SELECT count(*) FROM storefront_events WHERE lower(note) LIKE '%%%s%%') + (SELECT count(*)
				FROM storefront_bookings WHERE lower(guest_name || guest_email || guest_phone || guest_message || note || search) LIKE '%%%[1]s%%')`, text))
		}
		at(36*time.Hour - time.Second)
		same(t, "early", r.story(ignored), "requested:"+sent)
		at(36 * time.Hour)
		same(t, "half a day before", r.story(ignored), "requested:"+sent+" reminded>manager")

		r.setClock(48 * time.Hour)
		same(t, "before a sweep", r.story(ignored), "expired:"+sent+" reminded>manager")
		_, err := r.Accept(ctx, "shop", ignored.ID, "", 0)
		wantError(t, err, booking.ErrSettled)
		at(32*oneDay - time.Second)
		same(t, "expired", r.story(ignored), "expired:"+sent+" reminded>manager expired>guest>manager")
		same(t, "rows with her details", holding("ana"), 121)
		at(32 * oneDay)
		same(t, "rows with her details, 30 days on", holding("ana"), 0)

		kept := day(3).Time().Sub(start) + 90*oneDay
		at(kept - time.Second)
		same(t, "rows with his details", holding("beto"), 2)
		at(kept)
		same(t, "rows with his details, 90 days on", holding("beto")+holding("1234")+holding("tarde"), 0)
		r.hold(offer("z", 900, 901)) // which purges what it can
		same(t, "the stay itself", strings.HasPrefix(r.story(stay), "accepted:"), true)
		same(t, "the expired request", strings.HasSuffix(r.story(ignored), " erased"), true)
	})
}

func TestRealAndSimulatedStayApart(t *testing.T) {
	onEachDatabase(t, func(t *testing.T, database string) {
		r, ctx := newReplica(t, database, booking.Options{}), t.Context()
		pretend := r.hold(offer("a", 1, 5))
		stay := r.accept(r.request(offer("a", 4, 6), "Ana"))
		r.wantStatus(pretend, booking.Expired)
		r.refuses(offer("a", 5, 7), booking.ErrTaken)
		r.hold(offer("a", 1, 4))
		same(t, "simulated nights", r.taken(), map[string]catalog.Ranges{"a": {nights(1, 4)}})
		same(t, "real nights", r.booked(), map[string]catalog.Ranges{"a": {nights(4, 6)}})
		_, err := r.Cancel(ctx, "shop", stay.ID)
		wantError(t, err, booking.ErrNotFound)
		_, err = r.Accept(ctx, "shop", pretend.ID, "", 0)
		wantError(t, err, booking.ErrNotFound)

		// The worst that schema 1 does: each of its statements names the catalog, and little else.
		r.exec(`DELETE FROM storefront_nights WHERE booking IN (SELECT id FROM storefront_bookings WHERE catalog = 'shop')`)
		r.exec(`DELETE FROM storefront_bookings WHERE catalog = 'shop'`)
		same(t, "story", r.story(stay), "accepted:"+sent+" accepted>guest")
		same(t, "nights that it cannot take", r.number(`SELECT count(*) FROM storefront_nights WHERE catalog = 'shop'`), 2)
	})
}

func TestBlocksGoAroundBookingsAndSplit(t *testing.T) {
	onEachDatabase(t, func(t *testing.T, database string) {
		r, ctx := newReplica(t, database, booking.Options{}), t.Context()
		r.accept(r.request(offer("a", 5, 7), "Ana"))
		waiting := r.request(offer("a", 9, 10), "Beto")
		check(t, errors.Join(r.Block(ctx, "shop", &catalog.Listing{ID: "a"}, nights(1, 12), "Pintura"), r.Block(ctx, "shop", &catalog.Listing{ID: "a"}, nights(1, 12), "Otra vez")))
		_, err := r.Accept(ctx, "shop", waiting.ID, "", 0)
		wantError(t, err, booking.ErrTaken)
		check(t, r.Free(ctx, "shop", "a", nights(3, 10)))
		r.accept(waiting)

		entries, err := r.Entries(ctx, "shop", booking.Accepted, []string{"a"}, nights(0, 100))
		check(t, err)
		var got []string
		for _, e := range entries {
			got = append(got, fmt.Sprint(e.Label, " ", int(e.Stay.From-day(0)), "-", int(e.Stay.To-day(0))))
		}
		same(t, "entries", got, []string{"Pintura 1-3", "Ana 5-7", "Beto 9-10", "Pintura 10-12"})
		same(t, "nights", r.booked(), map[string]catalog.Ranges{"a": {nights(1, 3), nights(5, 7), nights(9, 12)}})
	})
}

func TestSearchingBookings(t *testing.T) {
	onEachDatabase(t, func(t *testing.T, database string) {
		r := newReplica(t, database, booking.Options{})
		first := r.accept(r.request(offer("a", 20, 22), "José Núñez"))
		r.accept(r.request(offer("b", 1, 3), "Ana 100%"))
		r.request(offer("a", 5, 7), "Beto")
		r.request(offer("b", 5, 7), "Caro")
		check(t, r.Block(t.Context(), "shop", &catalog.Listing{ID: "c"}, nights(1, 3), "Beto"))
		for _, c := range []struct {
			filter booking.Filter
			want   string
		}{
			{booking.Filter{}, "CBAJ"},
			{booking.Filter{Limit: 2, Offset: 1}, "BA+"},
			{booking.Filter{Before: 3}, "J"},
			{booking.Filter{Status: booking.Requested}, "BC"},
			{booking.Filter{Status: booking.Accepted, From: day(3)}, "AJ"},
			{booking.Filter{From: day(4), Listing: "a"}, "BJ"},
			{booking.Filter{Text: "NUNEZ josé"}, "J"},
			{booking.Filter{Text: strings.ToLower(first.Reference())}, "J"},
			{booking.Filter{Text: "beto@example"}, "B"},
			{booking.Filter{Text: "(55) 1234 5678"}, "CBAJ"},
			{booking.Filter{Text: "%"}, "A"},
			{booking.Filter{Text: "b_to \x00\xff'"}, ""},
		} {
			page, err := r.Search(t.Context(), "shop", c.filter)
			check(t, err)
			var got strings.Builder
			for _, b := range page.Bookings {
				got.WriteString(b.Guest.Name[:1])
			}
			if page.More {
				got.WriteString("+")
			}
			same(t, fmt.Sprintf("%+v", c.filter), got.String(), c.want)
		}
	})
}

func TestLapsedHoldsAreFreedInBatches(t *testing.T) {
	onEachDatabase(t, func(t *testing.T, database string) {
		const holds = 5 * tidyBatch
		r := newReplica(t, database, booking.Options{MaxLive: holds})
		for n := range holds {
			r.hold(offer(fmt.Sprint(n), 1, 11))
		}
		r.setClock(time.Hour)
		r.hold(offer(fmt.Sprint(holds-1), 1, 2)) // neither the limit nor a lapsed hold is in its way
		if freed := holds - r.number(`SELECT count(*) FROM storefront_nights`)/10; freed < tidyBatch || freed > tidyBatch+1 {
			t.Errorf("one write freed %d holds; want a batch of %d, and the one in its way", freed, tidyBatch)
		}
	})
}
