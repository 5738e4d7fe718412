package durability

import (
	"errors"
	"flag"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/vidriera/storefront-mcp/smoke/internal/binary"
)

var acceptanceRounds = flag.Int("rounds", 3, "how many times acceptances race")

// together runs f for each of n numbers at once.
func together(n int, f func(i int) error) []error {
	errs, ready := make([]error, n), make(chan struct{})
	var group sync.WaitGroup
	for i := range errs {
		group.Go(func() {
			<-ready
			errs[i] = f(i)
		})
	}
	close(ready)
	group.Wait()
	return errs
}

func TestRacingAcceptancesHaveOneWinner(t *testing.T) {
	onEachDatabase(t, func(t *testing.T, database string) {
		s := newRealShop(t, database)
		replicas := []replica{s.serve(t), s.serve(t), s.serve(t)}
		s.signIn(t, replicas[0])
		for round := range *acceptanceRounds {
			// The stays differ, and all of them include this night.
			listing, night := places[round%len(places)], round/len(places)*20+10
			requests := make([]request, 64)
			check(t, errors.Join(together(len(requests), func(i int) (err error) {
				if requests[i], err = replicas[i%3].newRequest(stay{listing, night - i%5, night + 1 + i%4}); err != nil {
					return err
				}
				return s.send(replicas[i%3], requests[i])
			})...))

			errs := together(len(requests), func(i int) error { return s.decide(replicas[i%3], requests[i], "accept") })
			winner := slices.Index(errs, nil)
			if rest := slices.DeleteFunc(errs, func(err error) bool { return errors.Is(err, errRefused) }); len(rest) != 1 || winner < 0 {
				t.Fatalf("round %d: apart from the losers, got %v; want one winner", round, rest)
			}
			for i, q := range requests {
				if status, err := replicas[round%3].status(q); err != nil || status != map[bool]string{true: "accepted", false: "declined"}[i == winner] {
					t.Fatalf("round %d: request %d is %s, %v; the winner was %d", round, i, status, err, winner)
				}
			}
			for _, r := range replicas {
				check(t, r.shows(stay{listing, night, night + 1}, "unavailable"))
			}
		}
		for _, r := range replicas {
			wantPrivateLogs(t, r, `"level":"ERROR"`, `"level":"WARN"`, "Zenaida", "@example.org", deskPassword)
		}
	})
}

// A course is one request, as far as its guest and the manager heard.
type course struct {
	request
	decision      string
	sent, decided bool
}

func TestKillLosesNoRequestDecisionOrMail(t *testing.T) {
	t.Parallel() // a killed sender's mail waits for its lease to end
	onEachDatabase(t, func(t *testing.T, database string) {
		t.Parallel()
		s := newRealShop(t, database)
		var stays atomic.Int64
		var courses []course
		for round := range *acceptanceRounds {
			r := s.serve(t)
			if round == 0 {
				s.signIn(t, r)
			}
			courses = append(courses, s.decideUntilKilled(t, r, &stays, int64(3+round*7%23))...)
		}

		survivor := s.serve(t)
		outcomes := map[string][2]string{"accept": {"accepted", "Booking accepted"}, "decline": {"declined", "was declined"}}
		for _, c := range courses {
			status, err := survivor.status(c.request)
			if err != nil || c.sent && status == "not_sent" || c.decided && status != outcomes[c.decision][0] {
				t.Fatalf("after the kill, %+v is %s, %v", c, status, err)
			}
			// A step that got no answer was taken whole or not at all, so repeating it works.
			check(t, s.send(survivor, c.request))
			check(t, s.decide(survivor, c.request, c.decision))
			check(t, survivor.shows(c.stay, map[string]string{"accept": "unavailable", "decline": "available"}[c.decision]))
		}
		for _, c := range courses {
			check(t, eventually(func() error { return s.mailbox.Has(c.email, outcomes[c.decision][1]) }))
		}
	})
}

// decideUntilKilled sends and answers requests from several clients, and kills the server while they do.
func (s *realShop) decideUntilKilled(t *testing.T, r replica, stays *atomic.Int64, killAfter int64) []course {
	var acknowledged atomic.Int64
	done := func(err error) bool {
		if err == nil && acknowledged.Add(1) == killAfter {
			r.Kill()
		}
		return err == nil
	}
	courses := make([][]course, 4)
	for _, err := range together(len(courses), func(i int) (err error) {
		for err == nil {
			n := int(stays.Add(1))
			c := course{decision: []string{"accept", "decline"}[n%2]}
			if c.request, err = r.newRequest(nthStay(n)); err != nil {
				break
			}
			err = s.send(r, c.request)
			c.sent = done(err)
			if c.sent {
				err = s.decide(r, c.request, c.decision)
				c.decided = done(err)
			}
			courses[i] = append(courses[i], c)
		}
		return err
	}) {
		if !errors.Is(err, errNoAnswer) || acknowledged.Load() < killAfter {
			t.Error(err)
		}
	}
	return slices.Concat(courses...)
}

func TestAThousandRequestsHideNoNight(t *testing.T) {
	onEachDatabase(t, func(t *testing.T, database string) {
		const senders, each, stays = 8, 125, 24
		s := newRealShop(t, database)
		r := s.serve(t)
		check(t, errors.Join(together(senders, func(sender int) error {
			for i := range each {
				q, err := r.newRequest(nthStay((sender + i) % stays))
				if err := errors.Join(err, s.send(r, q)); err != nil {
					return err
				}
			}
			return nil
		})...))
		for n := range stays {
			check(t, r.shows(nthStay(n), "available"))
		}
	})
}

func TestARestoredBackupServesOn(t *testing.T) {
	onEachDatabase(t, func(t *testing.T, database string) {
		s, file := newRealShop(t, database), filepath.Join(t.TempDir(), "backup.db")
		r := s.serve(t)
		s.signIn(t, r)
		q, err := r.newRequest(nthStay(0))
		check(t, errors.Join(err, s.send(r, q), s.decide(r, q, "accept")))
		run := func(args ...string) {
			if output, err := binary.Command(t, args...).CombinedOutput(); err != nil {
				t.Fatalf("%s: %v: %s", args[0], err, output)
			}
		}
		run("backup", file, "--database", database)
		onEachDatabase(t, func(t *testing.T, restored string) {
			run("restore", file, "--database", restored)
			s.database = restored
			r := s.serve(t)
			check(t, r.shows(q.stay, "unavailable"))
			check(t, s.decide(r, q, "cancel"))
			check(t, r.shows(q.stay, "available"))
		})
	})
}

func TestAFileDeletedUnderTwoProcessesServesAThird(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows cannot delete an open file")
	}
	s := newShop(t, filepath.Join(t.TempDir(), "bookings.db"))
	replicas := []replica{s.serve(t), s.serve(t)}
	for n := range 20 {
		_, err := replicas[n%2].hold(nthStay(n), "")
		check(t, err)
	}
	check(t, os.Remove(s.database))
	replicas = slices.Insert(replicas, 0, s.serve(t))
	for n, r := range replicas {
		_, err := r.hold(nthStay(n), "")
		check(t, err)
		check(t, replicas[0].shows(nthStay(n), "unavailable"))
	}
}
