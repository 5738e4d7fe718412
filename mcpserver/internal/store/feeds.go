package store

import (
	"context"
	"database/sql"
	"encoding/json"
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
	err := s.use(ctx, readTimeout, false, func(ctx context.Context, in *session) error {
		rows, err := in.db.QueryContext(ctx, `SELECT feed, reading FROM storefront_feeds`)
		if err != nil {
			return err
		}
		defer rows.Close()
		for rows.Next() {
			var feed string
			var data []byte
			if err := rows.Scan(&feed, &data); err != nil {
				return err
			}
			var reading ical.Reading
			if err := json.Unmarshal(data, &reading); err != nil {
				return err
			}
			readings[feed] = reading
		}
		return rows.Err()
	})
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
	data, err := json.Marshal(reading)
	if err != nil {
		return err
	}
	_, err = tx.ExecContext(ctx, `
		INSERT INTO storefront_feeds (feed, read_at, reading) VALUES ($1, $2, $3)
		ON CONFLICT (feed) DO UPDATE SET read_at = excluded.read_at, reading = excluded.reading
		WHERE storefront_feeds.read_at <= excluded.read_at`, feed, reading.At.UnixMilli(), string(data))
	return err
}
