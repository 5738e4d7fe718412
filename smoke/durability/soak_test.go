package durability

import (
	"context"
	"encoding/json"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"
)

const (
	statsEvery = 500 * time.Millisecond
	faultEvery = 3 * time.Second
	// A new price has five seconds to be served, and a restarted database three to be noticed.
	reloadGrace, outageGrace = 5 * time.Second, 3 * time.Second
	feedSecret               = "feed-token-never-logged"
)

// Four listings have a role in the soak. Each of the others has one traveller to itself.
var contested, fileFed, urlFed, browsed, travelled = places[0], places[1], places[2], places[3], places[4:]

// A soak is three shops on one database, under traffic, and what the test knows to be true of them.
type soak struct {
	*shop
	postgres *cluster
	feedFile string
	manager  *realShop

	// One shop simulates bookings, one takes requests, and one is published at the desk.
	simulated, real, published *fleet
	fleets                     []*fleet

	mu        sync.Mutex
	priced    []time.Time // when each price, from basePrice up, was written
	outageEnd time.Time   // until when the database may seem down
	winners   map[int]booking
	counts    map[string]int
}

// soakTime returns how long the soak is to last. If that is not set, it skips a test that takes long.
func soakTime(t *testing.T) time.Duration {
	setting := os.Getenv("STOREFRONT_TEST_SOAK")
	if setting == "" {
		t.Skip("set STOREFRONT_TEST_SOAK to a duration, such as 5m")
	}
	duration, err := time.ParseDuration(setting)
	if err != nil || duration < 30*time.Second {
		t.Fatal("STOREFRONT_TEST_SOAK must be a duration of at least 30s")
	}
	return duration
}

func TestSoak(t *testing.T) {
	duration := soakTime(t)
	s := newSoak(t)

	ctx, stop := context.WithTimeout(t.Context(), duration)
	var traffic sync.WaitGroup
	defer traffic.Wait()
	defer stop()
	run := func(pace time.Duration, step func() error) {
		traffic.Go(func() {
			for tick := time.Tick(pace); ctx.Err() == nil; <-tick {
				if err := step(); err != nil {
					t.Error(err)
					stop()
				}
			}
		})
	}
	var travellers []*traveller
	for i, listing := range travelled {
		tr := newTraveller(s, listing, uint64(i))
		travellers = append(travellers, tr)
		run(100*time.Millisecond, tr.step)
		run(250*time.Millisecond, s.contend)
		run(50*time.Millisecond, s.browse)
	}
	var hosts []*host
	for _, listing := range hosted {
		h := s.newHost(t, listing)
		hosts = append(hosts, h)
		run(500*time.Millisecond, h.step)
	}
	run(time.Second, (&uploader{soak: s}).step)
	s.causeFaults(ctx, t)
	traffic.Wait()
	if t.Failed() {
		return
	}

	secrets := []string{password, deskPassword, feedSecret, "panic"}
	for _, tr := range travellers {
		for _, k := range tr.kept {
			check(t, tr.verify(k))
			secrets = append(secrets, k.BookingID)
		}
	}
	s.manager.mailbox.Refuse(0)
	for _, h := range hosts {
		secrets = append(secrets, h.verify()...)
	}
	hosts[0].wantOnlyATrueConflict()
	for _, f := range s.fleets {
		for i := range f.replicas {
			wantPrivateLogs(t, f.replica(i), secrets...)
		}
		wantFlat(t, f.replica(0), duration)
		wantFlat(t, f.replica(1), duration)
	}
	s.counts["mails refused"] = s.manager.mailbox.Refused()
	for _, event := range []string{
		"confirmed", "cancelled", "refused as taken", "contests won", "retried", "unknown in an outage", "unknown by a bad feed",
		"available by a feed", "accepted", "mails refused", "photos uploaded",
	} {
		if s.counts[event] == 0 {
			t.Errorf("the soak never saw %q", event)
		}
	}
	figures, err := json.MarshalIndent(s.counts, "", "  ")
	check(t, err)
	t.Logf("in %v: %s", duration, figures)
}

func newSoak(t *testing.T) *soak {
	s := &soak{postgres: newCluster(t), feedFile: filepath.Join(t.TempDir(), "feed.ics"), winners: map[int]booking{}, counts: map[string]int{}}
	// The fetcher refuses loopback addresses, which makes this a feed that always fails.
	feedServer, err := net.Listen("tcp", "127.0.0.1:0")
	check(t, err)
	var reached atomic.Bool
	go func() {
		if conn, err := feedServer.Accept(); err == nil {
			reached.Store(true)
			conn.Close()
		}
	}()
	t.Cleanup(func() {
		feedServer.Close()
		if reached.Load() {
			t.Error("the fetcher connected to a loopback address")
		}
	})

	s.shop = newShop(t, s.postgres.url)
	s.feeds = map[string]string{fileFed: s.feedFile, urlFed: "https://" + feedServer.Addr().String() + "/" + feedSecret + ".ics"}
	s.mendFeed(t)
	s.raisePrice(t)
	s.simulated = s.newFleet(t, s.serve)
	s.openRealShop(t)
	s.openPublishedShop(t)
	return s
}

// causeFaults goes round every kind of fault until ctx ends.
func (s *soak) causeFaults(ctx context.Context, t *testing.T) {
	faults := []struct {
		name  string
		cause func(*testing.T)
	}{
		{"catalog reloads", s.raisePrice},
		{"mail server outages", func(*testing.T) { s.manager.mailbox.Refuse(421) }},
		{"feed failures", func(t *testing.T) { replaceFile(t, s.feedFile, "<html>503 Service Unavailable</html>") }},
		{"mail server deferrals", func(*testing.T) { s.manager.mailbox.Refuse(451) }},
		{"mail server recoveries", func(*testing.T) { s.manager.mailbox.Refuse(0) }},
		{"PostgreSQL restarts", func(t *testing.T) { s.restartPostgres(t, "fast") }},
		{"feed recoveries", s.mendFeed},
		// Only now, since a process that starts on a broken feed has no last blocks to keep.
		{"replicas killed", s.killReplicas},
		{"broken catalogs", func(t *testing.T) { replaceFile(t, s.catalog, `{"listings": [`) }},
		{"catalog reloads", s.raisePrice},
		{"PostgreSQL crashes", func(t *testing.T) { s.restartPostgres(t, "immediate") }},
	}
	for i := 0; ; i++ {
		select {
		case <-ctx.Done():
			return
		case <-time.After(faultEvery):
			fault := faults[i%len(faults)]
			fault.cause(t)
			s.count(fault.name)
		}
	}
}

func (s *soak) raisePrice(t *testing.T) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.publish(t, basePrice+len(s.priced))
	s.priced = append(s.priced, time.Now())
}

// fedBlock is the nights that the feed file blocks.
var fedBlock = stay{fileFed, 10, 14}

func (s *soak) mendFeed(t *testing.T) { replaceFile(t, s.feedFile, feedOf("Reserved", fedBlock)) }

func (s *soak) restartPostgres(t *testing.T, mode string) {
	setOutageEnd := func(after time.Duration) {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.outageEnd = time.Now().Add(after)
	}
	setOutageEnd(time.Hour)
	s.postgres.stop(t, mode)
	<-time.After(time.Second)
	s.postgres.start(t)
	setOutageEnd(outageGrace)
}

// outageSince reports whether the database may have seemed down at any time since then.
func (s *soak) outageSince(then time.Time) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return then.Before(s.outageEnd)
}

// checkTotal accepts a total at any price that a replica could have been serving since asked.
func (s *soak) checkTotal(nights stay, total float64, asked time.Time) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	for i, since := range slices.Backward(s.priced) {
		if total == float64((basePrice+i)*(nights.to-nights.from)+cleaningFee) {
			return nil
		}
		if asked.Sub(since) > reloadGrace {
			break
		}
	}
	return fmt.Errorf("%v costs %v, which fits no current price", nights, total)
}

func (s *soak) count(event string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.counts[event]++
}

// wantFlat compares a replica's second quarter, when it has warmed up, with its last.
func wantFlat(t *testing.T, r replica, duration time.Duration) {
	var goroutines, heap []int
	for line := range strings.Lines(r.Logs()) {
		var entry struct {
			Msg                   string
			Goroutines, HeapBytes int
		}
		if json.Unmarshal([]byte(line), &entry) == nil && entry.Msg == "stats" && len(heap) < int(duration/statsEvery) { // it is idle afterwards
			goroutines, heap = append(goroutines, entry.Goroutines), append(heap, entry.HeapBytes)
		}
	}
	quarter := len(heap) / 4
	if quarter == 0 {
		t.Fatal("the replica logged no stats")
	}
	median := func(values []int) int { return slices.Sorted(slices.Values(values))[len(values)/2] }
	for name, measure := range map[string]struct {
		values []int
		slack  int
	}{"goroutines": {goroutines, 10}, "heap bytes": {heap, 1 << 20}} {
		early, late := median(measure.values[quarter:2*quarter]), median(measure.values[3*quarter:])
		t.Logf("median %s: %d in the second quarter, %d in the last", name, early, late)
		if late > early+early/4+measure.slack {
			t.Errorf("%s grew from %d to %d", name, early, late)
		}
	}
}
