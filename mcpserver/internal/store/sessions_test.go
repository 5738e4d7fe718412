package store

import (
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/vidriera/storefront-mcp/mcpserver/internal/booking"
)

func TestDeskSessionsAreSharedUntilTheyEnd(t *testing.T) {
	onEachDatabase(t, func(t *testing.T, database string) {
		one, other := newReplica(t, database, booking.Options{}).store, newReplica(t, database, booking.Options{}).store
		find := func(token string, at time.Time) string {
			data, err := other.DeskSession(t.Context(), token, at)
			check(t, err)
			return string(data)
		}
		end := start.Add(time.Hour)
		check(t, one.SaveDeskSession(t.Context(), "a", []byte("\x00\xff"), end, start))
		check(t, one.SaveDeskSession(t.Context(), "b", []byte("b"), end, start))
		check(t, one.EndDeskSession(t.Context(), "b"))
		if diff := cmp.Diff([]string{"\x00\xff", "", ""}, []string{find("a", start), find("a", end), find("b", start)}); diff != "" {
			t.Error(diff)
		}
	})
}
