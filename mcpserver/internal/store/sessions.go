package store

import (
	"context"
	"database/sql"
	"encoding/base64"
	"time"
)

// DeskSession returns what was saved under a token, or nil if nothing was or it has expired.
func (s *Store) DeskSession(ctx context.Context, token string, now time.Time) ([]byte, error) {
	encoded, err := readOne[string](ctx, s, `SELECT data FROM storefront_sessions WHERE token = $1 AND expires_at > $2`, token, now.UnixMilli())
	if encoded == "" {
		return nil, err
	}
	return base64.StdEncoding.DecodeString(encoded)
}

// SaveDeskSession keeps a session until it expires, and forgets those that have.
func (s *Store) SaveDeskSession(ctx context.Context, token string, data []byte, expires, now time.Time) error {
	return s.transact(ctx, func(ctx context.Context, tx *sql.Tx) error {
		if _, err := tx.ExecContext(ctx, `DELETE FROM storefront_sessions WHERE expires_at <= $1`, now.UnixMilli()); err != nil {
			return err
		}
		_, err := tx.ExecContext(ctx, `
			INSERT INTO storefront_sessions (token, expires_at, data) VALUES ($1, $2, $3)
			ON CONFLICT (token) DO UPDATE SET expires_at = excluded.expires_at, data = excluded.data`,
			token, expires.UnixMilli(), base64.StdEncoding.EncodeToString(data))
		return err
	})
}

// EndDeskSession forgets a session.
func (s *Store) EndDeskSession(ctx context.Context, token string) error {
	_, err := s.exec(ctx, `DELETE FROM storefront_sessions WHERE token = $1`, token)
	return err
}
