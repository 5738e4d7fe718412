package ical

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/vidriera/storefront-mcp/catalog"
)

// notebook is a Memory that can be made to fail.
type notebook struct {
	mu       sync.Mutex
	readings map[string]Reading
	down     atomic.Bool
}

func (n *notebook) Readings(ctx context.Context) (map[string]Reading, error) {
	if err := n.SaveReadings(ctx, nil); err != nil {
		return nil, err
	}
	n.mu.Lock()
	defer n.mu.Unlock()
	return maps.Clone(n.readings), nil
}

func (n *notebook) SaveReadings(_ context.Context, readings map[string]Reading) error {
	if n.down.Load() {
		return errors.New("down")
	}
	n.mu.Lock()
	defer n.mu.Unlock()
	maps.Copy(n.readings, readings)
	return nil
}

// start runs a Sync on the notebook, in a synctest bubble.
func (n *notebook) start(t *testing.T, c *catalog.Catalog, page string) (*Sync, context.CancelFunc) {
	ctx, stop := context.WithCancel(t.Context())
	s := NewSync(Options{Fetcher: &web{pages: map[string]string{airbnb: page}}, Memory: n})
	s.Follow(ctx, c)
	go s.Run(ctx)
	synctest.Wait()
	return s, stop
}

func TestBlocksAndTheirAgeOutlastARestart(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		time.Sleep(time.Until(newYear()))
		n, file := &notebook{readings: map[string]Reading{}}, filepath.Join(t.TempDir(), "SECRET.ics")
		c := catalogOf([]string{airbnb}, []string{file})
		write(t, file, april)
		_, stop := n.start(t, c, march)
		stop()
		if saved := fmt.Sprint(n.readings); len(n.readings) != 2 || strings.Contains(saved, "SECRET") || strings.Contains(saved, "Casilda") {
			t.Errorf("saved %s; want two readings, and nothing private", saved)
		}

		write(t, file, "")
		elapse(50 * time.Minute)
		s, _ := n.start(t, c, "hang")
		expect(t, s, "a", "03-10/03-14")
		expect(t, s, "b", "04-10/04-14 ?")
		elapse(11 * time.Minute)
		expect(t, s, "a", "03-10/03-14 ?")
	})
}

func TestAReadingForAnotherZoneVouchesForNothing(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		time.Sleep(time.Until(newYear()))
		n, c := &notebook{readings: map[string]Reading{}}, catalogOf([]string{airbnb})
		_, stop := n.start(t, c, march)
		stop()
		c.Meta.Timezone = mustZone(t, "Europe/Madrid")
		s, _ := n.start(t, c, "hang")
		expect(t, s, "a", "03-10/03-14 ?")
	})
}

func TestAMemoryThatIsDownIsTriedAgain(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		time.Sleep(time.Until(newYear()))
		n, c := &notebook{readings: map[string]Reading{}}, catalogOf([]string{airbnb})
		for _, page := range []string{march, "hang"} { // the first cannot save, and the second cannot recall
			n.down.Store(true)
			s, stop := n.start(t, c, page)
			n.down.Store(false)
			elapse(firstRetry)
			expect(t, s, "a", "03-10/03-14")
			stop()
		}
	})
}
