package store

import (
	"context"
	"crypto/rand"
	"database/sql"
	"slices"
	"time"

	"github.com/vidriera/storefront-mcp/mcpserver/internal/booking"
)

const selectFeedKey = `SELECT listing, secret, read_at FROM storefront_feed_keys WHERE catalog = $1`

func scanFeedKey(rows *sql.Rows) (k booking.FeedKey, err error) {
	err = rows.Scan(&k.Listing, &k.Secret, instant{&k.ReadAt})
	return k, err
}

// FeedKeys implements [booking.ChannelStore].
func (s *Store) FeedKeys(ctx context.Context, catalogID string) ([]booking.FeedKey, error) {
	return read(ctx, s, scanFeedKey, selectFeedKey, catalogID)
}

// FindFeedKey implements [booking.ChannelStore].
func (s *Store) FindFeedKey(ctx context.Context, catalogID, secret string) (booking.FeedKey, error) {
	return first(read(ctx, s, scanFeedKey, selectFeedKey+` AND secret = $2`, catalogID, secret))
}

// IssueFeedKeys implements [booking.ChannelStore].
func (s *Store) IssueFeedKeys(ctx context.Context, catalogID string, listings []string, replace bool) error {
	return s.inBatches(ctx, catalogID, listings, func(ctx context.Context, c change, listing string) error {
		_, err := c.exec(ctx, `
			INSERT INTO storefront_feed_keys (catalog, listing, secret) VALUES ($1, $2, $3)
			ON CONFLICT (catalog, listing) DO UPDATE SET secret = excluded.secret, read_at = NULL WHERE $4`,
			catalogID, listing, rand.Text(), replace)
		return err
	})
}

// inBatches writes for each item, in transactions short enough that bookings do not wait.
func (s *Store) inBatches(ctx context.Context, catalogID string, items []string, f func(context.Context, change, string) error) error {
	for batch := range slices.Chunk(items, 100) {
		err := s.write(ctx, catalogID, func(ctx context.Context, c change) error {
			for _, item := range batch {
				if err := f(ctx, c, item); err != nil {
					return err
				}
			}
			return nil
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// MarkFeedRead implements [booking.ChannelStore].
func (s *Store) MarkFeedRead(ctx context.Context, secret string, at time.Time) error {
	_, err := s.exec(ctx, `UPDATE storefront_feed_keys SET read_at = $1 WHERE secret = $2`, at.UnixMilli(), secret)
	return err
}

// Released implements [booking.ChannelStore]. A withdrawn request is cancelled too, but had no nights.
func (s *Store) Released(ctx context.Context, catalogID string, since time.Time) ([]booking.Entry, error) {
	scan := func(rows *sql.Rows) (e booking.Entry, err error) {
		err = rows.Scan(&e.ID, &e.Listing, isoDate{&e.Stay.From}, isoDate{&e.Stay.To})
		return e, err
	}
	return read(ctx, s, scan, `
		SELECT id, listing, check_in, check_out FROM storefront_bookings
		WHERE catalog = $1 AND status = 'cancelled' AND expires_at > $2
			AND EXISTS (SELECT 1 FROM storefront_events WHERE booking = id AND kind IN ($3, $4))`,
		realKey(catalogID), since.UnixMilli(), string(booking.EventCancelled), string(booking.EventFreed))
}

// Failures implements [booking.ChannelStore].
func (s *Store) Failures(ctx context.Context, catalogID string) ([]booking.Failure, error) {
	scan := func(rows *sql.Rows) (f booking.Failure, err error) {
		err = rows.Scan(&f.Feed, instant{&f.Since}, &f.Told)
		return f, err
	}
	return read(ctx, s, scan, `SELECT feed, since, told FROM storefront_feed_failures WHERE catalog = $1`, catalogID)
}

// NoteFailures implements [booking.ChannelStore].
func (s *Store) NoteFailures(ctx context.Context, catalogID string, begun, ended []string, now time.Time) error {
	err := s.inBatches(ctx, catalogID, begun, func(ctx context.Context, c change, feed string) error {
		_, err := c.exec(ctx, `INSERT INTO storefront_feed_failures (catalog, feed, since) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING`,
			catalogID, feed, now.UnixMilli())
		return err
	})
	if err != nil {
		return err
	}
	return s.inBatches(ctx, catalogID, ended, func(ctx context.Context, c change, feed string) error {
		_, err := c.exec(ctx, `DELETE FROM storefront_feed_failures WHERE catalog = $1 AND feed = $2`, catalogID, feed)
		return err
	})
}

// TellFailures implements [booking.ChannelStore].
func (s *Store) TellFailures(ctx context.Context, catalogID string, feeds []string, m booking.Mail) error {
	return s.write(ctx, catalogID, func(ctx context.Context, c change) error {
		for i, feed := range feeds {
			marked, err := c.exec(ctx, `UPDATE storefront_feed_failures SET told = TRUE WHERE catalog = $1 AND feed = $2 AND NOT told`, catalogID, feed)
			if err != nil || i == 0 && marked == 0 {
				return err
			}
		}
		return c.queueMail(ctx, m)
	})
}
