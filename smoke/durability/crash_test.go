package durability

import (
	"crypto/rand"
	"errors"
	"sync"
	"sync/atomic"
	"testing"
)

// An attempt is one booking, as far as its client heard.
type attempt struct {
	stay      stay
	requestID string
	held      booking // zero if the server died first
	paid      bool
}

func TestKillLosesNoAcknowledgedBooking(t *testing.T) {
	onEachDatabase(t, func(t *testing.T, database string) {
		s := newShop(t, database)
		var stays atomic.Int64
		var attempts []attempt
		for round := range 5 {
			attempts = append(attempts, bookUntilKilled(t, s.serve(t), &stays, int64(40+7*round))...)
		}

		survivor := s.serve(t)
		for _, a := range attempts {
			if a.held.BookingID != "" {
				got, err := survivor.get(a.held)
				if err != nil || got.CheckIn != date(a.stay.from) || a.paid && got.Status != "confirmed" {
					t.Fatalf("after the kill, %+v is %+v, %v", a, got, err)
				}
			}
			// A request that got no answer was written whole or not at all, so repeating it works.
			_, err := survivor.hold(a.stay, a.requestID)
			check(t, err)
			check(t, survivor.shows(a.stay, "unavailable"))
		}
	})
}

// bookUntilKilled holds and pays from several clients, and kills the server while they do.
func bookUntilKilled(t *testing.T, r replica, stays *atomic.Int64, killAfter int64) []attempt {
	var mu sync.Mutex
	var attempts []attempt
	var acknowledged atomic.Int64
	var clients sync.WaitGroup
	for range 8 {
		clients.Go(func() {
			var err error
			for err == nil {
				a := attempt{stay: nthStay(int(stays.Add(1))), requestID: rand.Text()}
				a.held, err = r.hold(a.stay, a.requestID)
				if err == nil {
					err = r.pay(a.held)
					a.paid = err == nil
				}
				if a.paid && acknowledged.Add(1) == killAfter {
					r.Kill()
				}
				mu.Lock()
				attempts = append(attempts, a)
				mu.Unlock()
			}
			if !errors.Is(err, errNoAnswer) || acknowledged.Load() < killAfter {
				t.Error(err)
			}
		})
	}
	clients.Wait()
	return attempts
}
