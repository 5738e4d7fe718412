package durability

import (
	"path/filepath"
	"testing"
)

func TestAFeedsBlocksOutlastARestart(t *testing.T) {
	onEachDatabase(t, func(t *testing.T, database string) {
		s, feed, taken := newShop(t, database), filepath.Join(t.TempDir(), "feed.ics"), nthStay(0)
		replaceFile(t, feed, feedOf("Reserved", taken))
		s.feeds = map[string]string{taken.listing: feed}
		s.publish(t, basePrice)
		first := s.serve(t)
		check(t, first.shows(stay{taken.listing, 300, 302}, "available"))
		check(t, first.shows(stay{taken.listing, 450, 452}, "unknown"))

		replaceFile(t, feed, "<html>Sign in</html>")
		// The first saves in the background, so the earliest replica to follow it may find nothing.
		check(t, eventually(func() error {
			next := s.serve(t)
			defer next.Kill()
			return next.shows(taken, "unavailable")
		}))
		first.Kill()
		restarted := s.serve(t)
		check(t, restarted.shows(taken, "unavailable"))
		check(t, restarted.shows(stay{taken.listing, 300, 302}, "unknown"))
	})
}
