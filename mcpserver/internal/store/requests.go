package store

import (
	"cmp"
	"context"
	"database/sql"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/booking"
)

// FindReal implements [booking.RealStore].
func (s *Store) FindReal(ctx context.Context, catalogID, id string) (booking.Record, error) {
	return s.Find(ctx, realKey(catalogID), id)
}

// FindBySecret implements [booking.RealStore].
func (s *Store) FindBySecret(ctx context.Context, catalogID, secret string) (booking.Record, error) {
	return s.find(ctx, selectRecord+` WHERE catalog = $1 AND secret = $2`, realKey(catalogID), secret)
}

// Search implements [booking.RealStore].
func (s *Store) Search(ctx context.Context, catalogID string, f booking.Filter, now time.Time) ([]booking.Booking, error) {
	var where conditions
	where.add(`catalog = ?`, realKey(catalogID))
	order := `created DESC`
	if f.Status == booking.Requested {
		where.add(`status = 'requested' AND expires_at > ?`, now.UnixMilli())
		order = `expires_at, created`
	} else {
		where.add(`policy = 'request'`)
	}
	// Joining a column to nothing keeps a database from preferring its index to the one in the right order.
	if f.Status != "" {
		where.add(`status || '' = ?`, catalog.Clean(string(f.Status)))
	}
	if f.Listing != "" {
		where.add(`listing = ?`, catalog.Clean(f.Listing))
	}
	if !f.From.IsZero() {
		where.add(`check_in >= ? AND check_out >= ?`, f.From.Add(-catalog.MaxNights).String(), f.From.String())
		order = `check_in, created`
	}
	if f.Before > 0 {
		where.add(`created < ?`, f.Before)
	}
	for _, word := range f.Words() {
		where.add(`search LIKE ? ESCAPE '!'`, "%"+likeEscaper.Replace(word)+"%")
	}
	query := fmt.Sprintf(`%s WHERE id IN (SELECT id FROM storefront_bookings %s ORDER BY %s LIMIT %d OFFSET %d) ORDER BY %[3]s`,
		selectRecord, where, order, f.Limit, f.Offset)
	return read(ctx, s, scanBooking, query, where.args...)
}

var likeEscaper = strings.NewReplacer("!", "!!", "%", "!%", "_", "!_")

// CountWaiting implements [booking.RealStore].
func (s *Store) CountWaiting(ctx context.Context, catalogID string, now time.Time) (int, error) {
	return readOne[int](ctx, s, `
		SELECT count(*) FROM storefront_bookings WHERE catalog = $1 AND status = 'requested' AND expires_at > $2`,
		realKey(catalogID), now.UnixMilli())
}

// Entries implements [booking.RealStore].
func (s *Store) Entries(ctx context.Context, catalogID string, status booking.Status, listings []string, window catalog.Range) ([]booking.Entry, error) {
	scan := func(rows *sql.Rows) (e booking.Entry, err error) {
		err = rows.Scan(&e.ID, &e.Listing, isoDate{&e.Stay.From}, isoDate{&e.Stay.To}, &e.Policy, &e.Label, instant{&e.SentAt}, instant{&e.ExpiresAt})
		return e, err
	}
	where := stays(catalogID, status, listings, window)
	entries, err := read(ctx, s, scan, `
		SELECT id, listing, check_in, check_out, policy, CASE policy WHEN 'block' THEN note ELSE guest_name END, sent_at, expires_at
		FROM storefront_bookings`+where.String(), where.args...)
	slices.SortFunc(entries, func(a, b booking.Entry) int {
		return cmp.Or(cmp.Compare(a.Listing, b.Listing), cmp.Compare(a.Stay.From, b.Stay.From), a.SentAt.Compare(b.SentAt), cmp.Compare(a.ID, b.ID))
	})
	return entries, err
}

// stays chooses the real bookings with a status that touch a window. No listings means all.
func stays(catalogID string, status booking.Status, listings []string, window catalog.Range) (where conditions) {
	where.add(`sent_at IS NOT NULL AND catalog = ? AND status = ?`, realKey(catalogID), string(status))
	where.add(`check_out > ? AND check_in < ?`, window.From.String(), window.To.String())
	if len(listings) > 0 {
		ids := make([]any, len(listings))
		for i, id := range listings {
			ids[i] = id
		}
		where.add(`listing IN (?`+strings.Repeat(", ?", len(ids)-1)+`)`, ids...)
	}
	return where
}

// History implements [booking.RealStore].
func (s *Store) History(ctx context.Context, id string) ([]booking.Event, error) {
	scan := func(rows *sql.Rows) (e booking.Event, err error) {
		err = rows.Scan(&e.Kind, &e.By, instant{&e.At}, &e.Note)
		return e, err
	}
	return read(ctx, s, scan, `SELECT kind, actor, at, note FROM storefront_events WHERE booking = $1 ORDER BY position`, id)
}

// Due implements [booking.RealStore].
func (s *Store) Due(ctx context.Context, now time.Time, limit int) ([]booking.Booking, error) {
	return read(ctx, s, scanBooking, selectRecord+` WHERE id IN (
		SELECT id FROM storefront_bookings WHERE status = 'requested' AND expires_at <= $1
		UNION ALL SELECT id FROM storefront_bookings WHERE remind_at <= $1 AND expires_at > $1
		UNION ALL SELECT id FROM storefront_bookings WHERE erase_at <= $1
		LIMIT $2)`, now.UnixMilli(), limit)
}

// conditions are a WHERE clause and its arguments.
type conditions struct {
	parts []string
	args  []any
}

// add takes a condition with a ? for each argument.
func (c *conditions) add(condition string, args ...any) {
	var numbered strings.Builder
	for i, piece := range strings.Split(condition, "?") {
		numbered.WriteString(piece)
		if i < len(args) {
			c.args = append(c.args, args[i])
			numbered.WriteString("$" + strconv.Itoa(len(c.args)))
		}
	}
	c.parts = append(c.parts, numbered.String())
}

func (c conditions) String() string { return " WHERE " + strings.Join(c.parts, " AND ") }
