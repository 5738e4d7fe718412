package durability

import (
	"crypto/rand"
	"errors"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
)

// Each replica gives its own address for the same booking.
var anyReplica = cmpopts.IgnoreFields(booking{}, "PayURL")

func TestRacingHoldsHaveOneWinner(t *testing.T) {
	const rounds, attempts = 100, 64
	onEachDatabase(t, func(t *testing.T, database string) {
		s := newShop(t, database)
		replicas := []replica{s.serve(t), s.serve(t), s.serve(t)}
		for round := range rounds {
			// The stays differ, and all of them include this night.
			listing, night := places[round%len(places)], round/len(places)*20+10
			errs := together(attempts, func(i int) error {
				_, err := replicas[i%3].hold(stay{listing, night - i%5, night + 1 + i%4}, "")
				return err
			})
			errs = slices.DeleteFunc(errs, func(err error) bool { return errors.Is(err, errTaken) })
			if len(errs) != 1 || errs[0] != nil {
				t.Fatalf("round %d: apart from the losers, got %v; want one winner", round, errs)
			}
		}
		for _, r := range replicas {
			wantPrivateLogs(t, r, `"level":"ERROR"`, `"level":"WARN"`)
		}
	})
}

func TestHeldNightsLeaveSearchAtOnce(t *testing.T) {
	onEachDatabase(t, func(t *testing.T, database string) {
		s := newShop(t, database)
		seller, counting, plain := s.serve(t), s.serve(t), s.serve(t, "--count-bookings=false")
		for n := range 10 {
			nights := nthStay(n)
			check(t, counting.shows(nights, "available"))
			held, err := seller.hold(nights, "")
			check(t, err)
			check(t, counting.shows(nights, "unavailable"))
			check(t, counting.shows(stay{nights.listing, nights.to, nights.to + 2}, "available"))
			check(t, plain.shows(nights, "available"))
			_, err = seller.cancel(held)
			check(t, err)
			check(t, counting.shows(nights, "available"))
		}
	})
}

func TestTwoReplicasCompleteOneBooking(t *testing.T) {
	onEachDatabase(t, func(t *testing.T, database string) {
		s, requestID := newShop(t, database), rand.Text()
		first, second := s.serve(t), s.serve(t)
		held, err := first.hold(nthStay(0), requestID)
		check(t, err)
		repeated, err := second.hold(nthStay(0), requestID)
		check(t, err)
		if diff := cmp.Diff(held, repeated, anyReplica); diff != "" {
			t.Errorf("the same request at another replica:\n%s", diff)
		}
		check(t, second.pay(held))
		paid, err := first.get(held)
		check(t, err)
		if paid.Status != "confirmed" || paid.Quote.Total != 2*basePrice+cleaningFee {
			t.Errorf("the first replica has %+v", paid)
		}
		wantPrivateLogs(t, first, held.BookingID, requestID)
		wantPrivateLogs(t, second, held.BookingID, requestID)
	})
}
