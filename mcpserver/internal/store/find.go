package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"time"

	"github.com/vidriera/storefront-mcp/mcpserver/internal/booking"
)

const selectRecord = `SELECT id, status, expires_at, COALESCE(request_id, ''), arguments, offer FROM storefront_bookings`

// Find implements [booking.Store].
func (s *Store) Find(ctx context.Context, catalogID, id string) (booking.Record, error) {
	return s.find(ctx, selectRecord+` WHERE catalog = $1 AND id = $2`, catalogID, id)
}

// FindRequest implements [booking.Store].
func (s *Store) FindRequest(ctx context.Context, catalogID, requestID string) (booking.Record, error) {
	return s.find(ctx, selectRecord+` WHERE catalog = $1 AND request_id = $2`, catalogID, requestID)
}

func (s *Store) find(ctx context.Context, query string, args ...any) (booking.Record, error) {
	var r booking.Record
	err := s.use(ctx, readTimeout, false, func(ctx context.Context, in *session) error {
		var expires int64
		var offer []byte
		err := in.db.QueryRowContext(ctx, query, args...).Scan(&r.ID, &r.Status, &expires, &r.Key.RequestID, &r.Key.Arguments, &offer)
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
