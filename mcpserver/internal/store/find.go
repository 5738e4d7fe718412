package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"time"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/booking"
)

const selectRecord = `
	SELECT id, policy, COALESCE(holder, ''), status, paid, expires_at, COALESCE(request_id, ''), arguments, offer
	FROM storefront_bookings`

// Find implements [booking.Store].
func (s *Store) Find(ctx context.Context, catalogID, id string) (booking.Record, error) {
	return s.find(ctx, selectRecord+` WHERE catalog = $1 AND id = $2`, catalogID, id)
}

// FindRequest implements [booking.Store].
func (s *Store) FindRequest(ctx context.Context, catalogID, requestID string) (booking.Record, error) {
	return s.find(ctx, selectRecord+` WHERE catalog = $1 AND request_id = $2`, catalogID, requestID)
}

// FindLatest implements [booking.Store].
func (s *Store) FindLatest(ctx context.Context, catalogID string, holder booking.Holder, listing string, window catalog.Range) (booking.Record, error) {
	return s.find(ctx, selectRecord+`
		WHERE catalog = $1 AND holder = $2 AND $3 IN ('', listing) AND check_out > $4 AND check_in < $5
		ORDER BY created DESC LIMIT 1`, catalogID, string(holder), listing, window.From.String(), window.To.String())
}

func (s *Store) find(ctx context.Context, query string, args ...any) (booking.Record, error) {
	var r booking.Record
	err := s.use(ctx, readTimeout, false, func(ctx context.Context, in *session) error {
		var expires int64
		var offer []byte
		err := in.db.QueryRowContext(ctx, query, args...).Scan(&r.ID, &r.Policy, &r.Holder, &r.Status, &r.Paid, &expires, &r.Key.RequestID, &r.Key.Arguments, &offer)
		if errors.Is(err, sql.ErrNoRows) {
			return nil
		} else if err != nil {
			return err
		}
		r.ExpiresAt = time.UnixMilli(expires).UTC()
		return json.Unmarshal(offer, &r.Offer)
	})
	if err == nil && r.ID == "" {
		err = booking.ErrNotFound
	}
	return r, err
}
