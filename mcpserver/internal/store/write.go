package store

import (
	"context"
	"database/sql"
	"fmt"
	"strings"
	"time"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/booking"
)

// keptRevisions bounds the size of a database under a flood: an ended booking is purged early
// once its catalog has had this many later writes.
const keptRevisions = 100_000

// tidyBatch is how many old bookings one write expires, and how many it purges, so that its time
// does not depend on how many have piled up. A write adds only one, so they cannot outrun it.
const tidyBatch = 8

// These are the statuses of simulated bookings.
const (
	isLive  = `status IN ('held', 'confirmed')`
	isEnded = `status IN ('cancelled', 'expired')`
)

// Insert implements [booking.Store].
func (s *Store) Insert(ctx context.Context, r booking.Record, now time.Time, limits booking.Limits) error {
	return s.write(ctx, r.Catalog, func(ctx context.Context, c change) error {
		if err := c.expire(ctx, r, limits.Buffer, now); err != nil {
			return err
		}
		if err := c.purge(ctx, now.Add(-limits.Retention)); err != nil {
			return err
		}
		if err := c.addBooking(ctx, r); err != nil {
			return err
		}
		excess, err := c.excess(ctx, r.Policy, limits.Live, now)
		switch {
		case err != nil:
			return err
		case r.Policy == booking.Private:
			return c.expireOldest(ctx, r.Policy, excess, now)
		}
		if err := c.addNights(ctx, r.Booking, limits.Buffer); err != nil || excess == 0 {
			return err
		}
		return catalog.Refuse(booking.ErrFull.Key, "limit", limits.Live)
	})
}

// Settle implements [booking.Store].
func (s *Store) Settle(ctx context.Context, catalogID, id string, status booking.Status, end, now time.Time) error {
	return s.write(ctx, catalogID, func(ctx context.Context, c change) error {
		_, err := c.exec(ctx, `
			UPDATE storefront_bookings SET status = $1, expires_at = $2, revision = $3, paid = $7
			WHERE id = $4 AND catalog = $5 AND status = 'held' AND expires_at > $6`,
			string(status), end.UnixMilli(), c.revision, id, catalogID, now.UnixMilli(), status == booking.Confirmed)
		if err != nil || status.Live() {
			return err
		}
		return c.releaseNights(ctx)
	})
}

// A change is a transaction that has its catalog to itself.
type change struct {
	tx       *sql.Tx
	catalog  string
	revision int64
}

func (s *Store) write(ctx context.Context, catalogID string, f func(context.Context, change) error) error {
	return s.transact(ctx, func(ctx context.Context, tx *sql.Tx) error {
		c := change{tx: tx, catalog: catalogID}
		err := tx.QueryRowContext(ctx, `
			INSERT INTO storefront_catalogs (catalog, revision) VALUES ($1, 1)
			ON CONFLICT (catalog) DO UPDATE SET revision = storefront_catalogs.revision + 1
			RETURNING revision`, catalogID).Scan(&c.revision)
		if err != nil {
			return err
		}
		return f(ctx, c)
	})
}

func (s *Store) transact(ctx context.Context, f func(context.Context, *sql.Tx) error) error {
	limit := writeTimeout
	if s.outage.ongoing() {
		limit = readTimeout
	}
	return s.use(ctx, limit, true, func(ctx context.Context, in *session) error {
		if err := s.writing.Acquire(ctx, 1); err != nil {
			return err
		}
		defer s.writing.Release(1)
		tx, err := s.engine.begin(ctx, in.db)
		if err != nil {
			return err
		}
		defer rollback(tx)
		if err := f(ctx, tx); err != nil {
			return err
		}
		if err := tx.Commit(); err != nil {
			return unavailable(err) // it may have gone through, so it must not be tried again
		}
		return nil
	})
}

// rollback ends a transaction that was not committed. If that fails, the connection is dropped,
// which comes to the same.
func rollback(tx *sql.Tx) { _ = tx.Rollback() }

// exec returns the number of rows that a statement changed.
func (c change) exec(ctx context.Context, query string, args ...any) (int64, error) {
	result, err := c.tx.ExecContext(ctx, query, args...)
	if err != nil {
		return 0, err
	}
	return result.RowsAffected()
}

// expire ends the lapsed bookings that stand in a new one's way, and a batch of the others.
func (c change) expire(ctx context.Context, r booking.Record, buffer int, now time.Time) error {
	_, err := c.exec(ctx, `
		UPDATE storefront_bookings SET status = 'expired', revision = $1
		WHERE id IN (SELECT id FROM storefront_bookings WHERE catalog = $2 AND `+isLive+` AND expires_at <= $3 LIMIT $4)`,
		c.revision, c.catalog, now.UnixMilli(), tidyBatch)
	if err != nil {
		return err
	}
	return c.evict(ctx, r.Booking, buffer, now.UnixMilli(), now)
}

// evict ends the simulated bookings near another's nights that would last no longer than lapsedBy.
func (c change) evict(ctx context.Context, b booking.Booking, buffer int, lapsedBy int64, now time.Time) error {
	// The status alone tells that they are simulated. Naming the catalog too would lead SQLite to
	// read all of its live bookings.
	_, err := c.exec(ctx, `
		UPDATE storefront_bookings
		SET status = 'expired', revision = $5, expires_at = CASE WHEN expires_at < $6 THEN expires_at ELSE $6 END
		WHERE id IN (SELECT booking FROM `+nightsNear+`) AND `+isLive+` AND expires_at <= $7`,
		append(c.near(b, buffer), c.revision, now.UnixMilli(), lapsedBy)...)
	if err != nil {
		return err
	}
	return c.releaseNights(ctx)
}

// nightsNear takes the arguments that [change.near] returns.
const nightsNear = `storefront_nights WHERE catalog = $1 AND listing = $2 AND night >= $3 AND night < $4`

func (c change) near(b booking.Booking, buffer int) []any {
	return []any{c.catalog, b.Listing, b.CheckIn.Add(-buffer).String(), b.CheckOut.Add(buffer).String()}
}

// releaseNights frees the nights of the simulated bookings that this change has touched so far.
func (c change) releaseNights(ctx context.Context) error {
	_, err := c.exec(ctx, `
		DELETE FROM storefront_nights
		WHERE booking IN (SELECT id FROM storefront_bookings WHERE catalog = $1 AND revision = $2)`, c.catalog, c.revision)
	return err
}

func (c change) purge(ctx context.Context, endedBy time.Time) error {
	batch := func(column string, upTo int64) error {
		_, err := c.exec(ctx, `
			DELETE FROM storefront_bookings
			WHERE id IN (SELECT id FROM storefront_bookings WHERE catalog = $1 AND `+column+` <= $2 AND `+isEnded+` LIMIT $3)`,
			c.catalog, upTo, tidyBatch)
		return err
	}
	if err := batch("expires_at", endedBy.UnixMilli()); err != nil || c.revision <= keptRevisions {
		return err
	}
	return batch("revision", c.revision-keptRevisions)
}

func (c change) addBooking(ctx context.Context, r booking.Record) error {
	key := c.catalog
	if r.Policy.Real() {
		key = realKey(c.catalog)
	}
	added, err := c.exec(ctx, `
		INSERT INTO storefront_bookings
			(id, catalog, listing, check_in, check_out, status, expires_at, revision, request_id, arguments, offer, policy, holder, created)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, NULLIF($9, ''), $10, $11, $12, NULLIF($13, ''), $8)
		ON CONFLICT DO NOTHING`,
		r.ID, key, r.Listing, r.CheckIn.String(), r.CheckOut.String(), string(r.Status), r.ExpiresAt.UnixMilli(), c.revision,
		r.Key.RequestID, r.Key.Arguments, document{r.Offer}, string(r.Policy), string(r.Holder))
	if err == nil && added == 0 {
		return booking.ErrRequestReused
	}
	return err
}

func (c change) addNights(ctx context.Context, r booking.Booking, buffer int) error {
	if buffer > 0 {
		near, err := c.count(ctx, nightsNear, c.near(r, buffer)...)
		if err != nil {
			return err
		} else if near > 0 {
			return booking.ErrTaken
		}
	}
	rows, args := make([]string, r.Stay().Nights()), []any{r.Catalog, r.Listing, r.ID}
	for i := range rows {
		args = append(args, r.CheckIn.Add(i).String())
		rows[i] = fmt.Sprintf("($1, $2, $3, $%d)", len(args))
	}
	added, err := c.exec(ctx, `
		INSERT INTO storefront_nights (catalog, listing, booking, night) VALUES `+strings.Join(rows, ", ")+`
		ON CONFLICT DO NOTHING`, args...)
	if err == nil && added < int64(len(rows)) {
		return booking.ErrTaken
	}
	return err
}

// excess returns by how many a policy's live bookings are over their limit.
func (c change) excess(ctx context.Context, policy booking.Policy, limit int, now time.Time) (int, error) {
	live, err := c.count(ctx, `storefront_bookings WHERE catalog = $1 AND policy = $2 AND expires_at > $3 AND `+isLive,
		c.catalog, string(policy), now.UnixMilli())
	return max(live-limit, 0), err
}

func (c change) expireOldest(ctx context.Context, policy booking.Policy, n int, now time.Time) error {
	if n == 0 {
		return nil
	}
	_, err := c.exec(ctx, `
		UPDATE storefront_bookings SET status = 'expired', expires_at = $1, revision = $2
		WHERE id IN (SELECT id FROM storefront_bookings WHERE catalog = $3 AND policy = $4 AND expires_at > $1 AND `+isLive+` ORDER BY created LIMIT $5)`,
		now.UnixMilli(), c.revision, c.catalog, string(policy), n)
	return err
}

func (c change) count(ctx context.Context, rows string, args ...any) (n int, err error) {
	err = c.tx.QueryRowContext(ctx, `SELECT count(*) FROM `+rows, args...).Scan(&n)
	return n, err
}
