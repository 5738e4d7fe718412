package store

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"strings"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/booking"
)

const selectRecord = `
	SELECT id, policy, COALESCE(holder, ''), status, paid, expires_at, COALESCE(request_id, ''), arguments, offer,
		CASE WHEN sent_at IS NULL THEN 0 ELSE created END AS serial,
		guest_name, guest_email, guest_phone, guest_message, guest_lang, COALESCE(secret, ''), note, sent_at, remind_at, erase_at
	FROM storefront_bookings`

// Find implements [booking.Store].
func (s *Store) Find(ctx context.Context, catalogID, id string) (booking.Record, error) {
	const byID = selectRecord + ` WHERE catalog = $1 AND id = $2`
	r, err := s.find(ctx, byID, catalogID, id)
	if errors.Is(err, booking.ErrNotFound) && strings.HasPrefix(catalogID, givenIDPrefix) {
		// Schema 1 kept the bookings of every catalog with no id together.
		return s.find(ctx, byID+` AND created = 0`, catalog.DefaultID, id)
	}
	return r, err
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
	return first(read(ctx, s, scanRecord, query, args...))
}

func first[T any](found []T, err error) (only T, _ error) {
	if len(found) == 0 {
		return only, cmp.Or(err, error(booking.ErrNotFound))
	}
	return found[0], err
}

func scanRecord(rows *sql.Rows) (r booking.Record, err error) {
	err = rows.Scan(&r.ID, &r.Policy, &r.Holder, &r.Status, &r.Paid, instant{&r.ExpiresAt}, &r.Key.RequestID, &r.Key.Arguments, document{&r.Offer}, &r.Serial,
		&r.Guest.Name, &r.Guest.Email, &r.Guest.Phone, &r.Guest.Message, &r.Guest.Lang, &r.Secret, &r.Note,
		instant{&r.SentAt}, instant{&r.RemindAt}, instant{&r.EraseAt})
	return r, err
}

func scanBooking(rows *sql.Rows) (booking.Booking, error) {
	r, err := scanRecord(rows)
	return r.Booking, err
}
