package store

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strconv"
	"sync"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/booking"
)

func newReplicas(t testing.TB, database string, n int, o booking.Options) []*replica {
	replicas := make([]*replica, n)
	for i := range replicas {
		replicas[i] = newReplica(t, database, o)
	}
	return replicas
}

// race makes n calls at once and returns what each gave.
func race(n int, call func(i int) (booking.Booking, error)) ([]booking.Booking, []error) {
	bookings, errs := make([]booking.Booking, n), make([]error, n)
	var group sync.WaitGroup
	ready := make(chan struct{})
	for i := range n {
		group.Go(func() {
			<-ready
			bookings[i], errs[i] = call(i)
		})
	}
	close(ready)
	group.Wait()
	return bookings, errs
}

func TestProcessesStartTogether(t *testing.T) {
	for range 3 {
		onEachDatabase(t, func(t *testing.T, database string) {
			replicas := newReplicas(t, database, 8, booking.Options{})
			_, errs := race(len(replicas), func(i int) (booking.Booking, error) {
				return replicas[i].Hold(t.Context(), offer(strconv.Itoa(i), 1, 3), exclusive(booking.Key{}))
			})
			check(t, errors.Join(errs...))
			if n := replicas[0].number(`SELECT count(*) FROM storefront_bookings`); n != len(replicas) {
				t.Errorf("%d bookings; want %d", n, len(replicas))
			}
		})
	}
}

func TestRacingHoldsHaveOneWinner(t *testing.T) {
	onEachDatabase(t, func(t *testing.T, database string) {
		replicas := newReplicas(t, database, 3, booking.Options{Burst: 1000})
		for round := range 5 {
			_, errs := race(64, func(i int) (booking.Booking, error) {
				return replicas[i%3].Hold(t.Context(), offer(strconv.Itoa(round), 10-i%7, 11+i%5), exclusive(booking.Key{}))
			})
			errs = slices.DeleteFunc(errs, func(err error) bool { return errors.Is(err, booking.ErrTaken) })
			if len(errs) != 1 || errs[0] != nil {
				t.Fatalf("round %d: apart from the losers, got %v; want one winner", round, errs)
			}
		}
	})
}

func TestRacingRepeatsMakeOneBooking(t *testing.T) {
	onEachDatabase(t, func(t *testing.T, database string) {
		replicas := newReplicas(t, database, 3, booking.Options{})
		bookings, errs := race(24, func(i int) (booking.Booking, error) {
			return replicas[i%3].Hold(t.Context(), offer("a", 1, 3), exclusive(booking.Key{RequestID: "a double click"}))
		})
		check(t, errors.Join(errs...))
		if diff := cmp.Diff(slices.Repeat(bookings[:1], 24), bookings); diff != "" {
			t.Error(diff)
		}
	})
}

func TestRacingHoldsKeepToTheCap(t *testing.T) {
	onEachDatabase(t, func(t *testing.T, database string) {
		replicas := newReplicas(t, database, 3, booking.Options{MaxLive: 5})
		_, errs := race(24, func(i int) (booking.Booking, error) {
			return replicas[i%3].Hold(t.Context(), offer(strconv.Itoa(i), 1, 3), exclusive(booking.Key{}))
		})
		errs = slices.DeleteFunc(errs, func(err error) bool { return errors.Is(err, booking.ErrFull) })
		if len(errs) != 5 || errors.Join(errs...) != nil {
			t.Errorf("apart from the refusals, got %v; want five holds", errs)
		}
	})
}

func TestConfirmRacesExpiryAndANewHold(t *testing.T) {
	onEachDatabase(t, func(t *testing.T, database string) {
		slow, fast := newReplica(t, database, booking.Options{}), newReplica(t, database, booking.Options{})
		fast.setClock(booking.DefaultHold + time.Second)
		for round := range 25 {
			first := slow.hold(offer(strconv.Itoa(round), 1, 3))
			got, errs := race(2, func(i int) (booking.Booking, error) {
				if i == round%2 {
					return slow.Confirm(t.Context(), "shop", first.ID)
				}
				return fast.Hold(t.Context(), first.Offer, exclusive(booking.Key{}))
			})
			if err := errors.Join(errs...); err != nil {
				wantError(t, err, booking.ErrTaken)
			}
			if got[0].Status.Live() == got[1].Status.Live() {
				t.Fatalf("round %d ended with %q and %q; want one live booking", round, got[0].Status, got[1].Status)
			}
		}
	})
}

// TestAgreesWithAPlainList runs random steps through two processes and a slice of bookings.
func TestAgreesWithAPlainList(t *testing.T) {
	onEachDatabase(t, func(t *testing.T, database string) {
		replicas := newReplicas(t, database, 2, booking.Options{Hold: 40 * time.Second, Keep: 90 * time.Second})
		random := rand.New(rand.NewPCG(1, 2))
		var list []booking.Booking
		for step := range 400 {
			now := start.Add(time.Duration(step) * time.Second)
			r := replicas[random.IntN(2)]
			r.setClock(now.Sub(start))
			list = slices.DeleteFunc(list, func(b booking.Booking) bool { return !b.Status.Live() || !b.ExpiresAt.After(now) })

			from := 1 + random.IntN(20)
			o := offer([]string{"a", "b", ""}[random.IntN(3)], from, from+1+random.IntN(4))
			want := map[string]catalog.Ranges{}
			for _, b := range list {
				if (o.Listing == "" || b.Listing == o.Listing) && b.CheckIn < o.CheckOut && o.CheckIn < b.CheckOut {
					want[b.Listing] = want[b.Listing].Union(catalog.Ranges{b.Stay()})
				}
			}
			got, err := r.Taken(t.Context(), "shop", o.Listing, o.Stay())
			check(t, err)
			if diff := cmp.Diff(want, got, cmpopts.EquateEmpty()); diff != "" {
				t.Fatalf("step %d:\n%s", step, diff)
			}

			switch {
			case o.Listing != "" && len(want) == 0:
				list = append(list, r.hold(o))
			case o.Listing != "":
				r.refuses(o, booking.ErrTaken)
			case len(list) > 0:
				b, settle := &list[random.IntN(len(list))], r.Cancel
				if random.IntN(2) == 0 {
					settle = r.Confirm
				}
				*b, err = settle(t.Context(), "shop", b.ID)
				check(t, err)
			}
		}
	})
}
