package store

import (
	"context"
	"database/sql"
	"errors"
	"time"

	"github.com/vidriera/storefront-mcp/catalog"
)

// Taken implements [booking.Store]. It reads one row to learn whether anything has changed, in
// any process, and then only the changes. It gives up after a second, and for a moment after a
// failure it fails at once.
func (s *Store) Taken(ctx context.Context, catalogID, listing string, window catalog.Range, now time.Time) (map[string]catalog.Ranges, error) {
	return s.claimed(ctx, claimants{catalogID, catalogID, `policy = 'exclusive'`, isLive, 0}, listing, window, now)
}

// Booked implements [booking.RealStore], in the way of [Store.Taken].
func (s *Store) Booked(ctx context.Context, catalogID, listing string, window catalog.Range, now time.Time) (map[string]catalog.Ranges, error) {
	const longestBuffer = (catalog.MaxBufferNights + 2) * 24 * time.Hour // in any time zone
	return s.claimed(ctx, claimants{catalogID, realKey(catalogID), `status <> 'requested'`, `status = 'accepted'`, longestBuffer}, listing, window, now)
}

// claimants are the bookings of a catalog that take nights: the simulated ones, or the real ones.
type claimants struct {
	catalog, key string
	able, live   string        // conditions: it can have taken nights, and it has them now
	lingering    time.Duration // how long one matters after its end
}

func (s *Store) claimed(ctx context.Context, of claimants, listing string, window catalog.Range, now time.Time) (map[string]catalog.Ranges, error) {
	if err := s.outage.check(time.Now()); err != nil {
		return nil, err
	}
	taken := map[string]catalog.Ranges{}
	err := s.use(ctx, takenTimeout, false, func(ctx context.Context, in *session) error {
		m := in.mirror(of)
		known := m.revision.Load()
		revision, err := readRevision(ctx, in.db, of.catalog)
		if err != nil {
			return err
		}
		if err := m.turn.Acquire(ctx, 1); err != nil {
			return err
		}
		defer m.turn.Release(1)
		if revision < known {
			m.claims = nil // the database has gone back in time
		}
		err = m.update(ctx, in.db, revision, now)
		taken = m.overlapping(listing, window, now.Add(-of.lingering))
		return err
	})
	if err != nil {
		if ctx.Err() == nil { // a caller that left says nothing about the database
			s.outage.begin(err, time.Now())
		}
		return nil, err
	}
	return taken, nil
}

func readRevision(ctx context.Context, db *sql.DB, catalogID string) (revision int64, err error) {
	err = db.QueryRowContext(ctx, `SELECT revision FROM storefront_catalogs WHERE catalog = $1`, catalogID).Scan(&revision)
	if errors.Is(err, sql.ErrNoRows) {
		return 0, nil
	}
	return revision, err
}
