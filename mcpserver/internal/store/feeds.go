package store

import (
	"context"
	"database/sql"
	"maps"
	"slices"
	"time"

	"github.com/vidriera/storefront-mcp/catalog/ical"
)

// readingLife is how long a feed's reading is kept once nobody reads the feed any more.
const readingLife = 400 * 24 * time.Hour

var _ ical.Memory = (*Store)(nil)

// Readings implements [ical.Memory].
func (s *Store) Readings(ctx context.Context) (map[string]ical.Reading, error) {
	readings := map[string]ical.Reading{}
	scan := func(rows *sql.Rows) (feed string, err error) {
		var reading ical.Reading
		err = rows.Scan(&feed, document{&reading})
		readings[feed] = reading
		return feed, err
	}
	_, err := read(ctx, s, scan, `SELECT feed, reading FROM storefront_feeds`)
	return readings, err
}

// SaveReadings implements [ical.Memory]. It writes in short transactions, so that bookings do not
// wait, and in one order, so that replicas do not deadlock.
func (s *Store) SaveReadings(ctx context.Context, readings map[string]ical.Reading) error {
	for feeds := range slices.Chunk(slices.Sorted(maps.Keys(readings)), 100) {
		err := s.transact(ctx, func(ctx context.Context, tx *sql.Tx) error {
			for _, feed := range feeds {
				if err := saveReading(ctx, tx, feed, readings[feed]); err != nil {
					return err
				}
			}
			_, err := tx.ExecContext(ctx, `DELETE FROM storefront_feeds WHERE read_at < $1`, readings[feeds[0]].At.Add(-readingLife).UnixMilli())
			return err
		})
		if err != nil {
			return err
		}
	}
	return nil
}

func saveReading(ctx context.Context, tx *sql.Tx, feed string, reading ical.Reading) error {
	_, err := tx.ExecContext(ctx, `
		INSERT INTO storefront_feeds (feed, read_at, reading) VALUES ($1, $2, $3)
		ON CONFLICT (feed) DO UPDATE SET read_at = excluded.read_at, reading = excluded.reading
		WHERE storefront_feeds.read_at <= excluded.read_at`, feed, reading.At.UnixMilli(), document{reading})
	return err
}
