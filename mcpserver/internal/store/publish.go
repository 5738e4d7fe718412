package store

import (
	"context"
	"database/sql"
	"errors"

	"github.com/vidriera/storefront-mcp/mcpserver/internal/publish"
)

var _ publish.Store = (*Store)(nil)

// Draft implements [publish.Store].
func (s *Store) Draft(ctx context.Context) (publish.Draft, error) {
	drafts, err := read(ctx, s, scanDraft, `SELECT revision, draft FROM storefront_draft`)
	if len(drafts) == 0 {
		return publish.Draft{}, err
	}
	return drafts[0], err
}

func scanDraft(rows *sql.Rows) (d publish.Draft, err error) {
	err = rows.Scan(&d.Revision, document{&d})
	return d, err
}

// SaveDraft implements [publish.Store].
func (s *Store) SaveDraft(ctx context.Context, d publish.Draft, files map[string][]byte) error {
	return s.revise(ctx, d.Revision, func(ctx context.Context, tx *sql.Tx) error {
		for digest, data := range files {
			_, err := tx.ExecContext(ctx, `INSERT INTO storefront_uploads (digest, data) VALUES ($1, $2) ON CONFLICT DO NOTHING`, digest, data)
			if err != nil {
				return err
			}
		}
		_, err := tx.ExecContext(ctx, `UPDATE storefront_draft SET draft = $1`, document{d})
		return err
	})
}

// AddVersion implements [publish.Store].
func (s *Store) AddVersion(ctx context.Context, v publish.Version) error {
	return s.revise(ctx, v.Revision, func(ctx context.Context, tx *sql.Tx) error {
		if _, err := tx.ExecContext(ctx, `INSERT INTO storefront_versions (number, version) VALUES ($1, $2)`, v.Number, document{v}); err != nil {
			return err
		}
		_, err := tx.ExecContext(ctx, `DELETE FROM storefront_versions WHERE number <= $1`, v.Number-publish.KeptVersions)
		return err
	})
}

// revise makes a change if the draft has a revision, which it moves on. Writers take turns on its row.
func (s *Store) revise(ctx context.Context, revision int64, change func(context.Context, *sql.Tx) error) error {
	return s.transact(ctx, func(ctx context.Context, tx *sql.Tx) error {
		var next int64
		err := tx.QueryRowContext(ctx, `
			INSERT INTO storefront_draft (one, revision, draft) VALUES (1, 1, '{}')
			ON CONFLICT (one) DO UPDATE SET revision = storefront_draft.revision + 1 RETURNING revision`).Scan(&next)
		if err != nil {
			return err
		}
		if next != revision+1 {
			return publish.ErrStale
		}
		if err := change(ctx, tx); err != nil {
			return err
		}
		_, err = tx.ExecContext(ctx, `
			DELETE FROM storefront_uploads
			WHERE NOT EXISTS (SELECT 1 FROM storefront_draft WHERE draft LIKE '%' || digest || '%')
			AND NOT EXISTS (SELECT 1 FROM storefront_versions WHERE version LIKE '%' || digest || '%')`)
		return err
	})
}

// Versions implements [publish.Store].
func (s *Store) Versions(ctx context.Context, limit int) ([]publish.Version, error) {
	return read(ctx, s, scanVersion, `SELECT version FROM storefront_versions ORDER BY number DESC LIMIT $1`, limit)
}

func scanVersion(rows *sql.Rows) (v publish.Version, err error) {
	err = rows.Scan(document{&v})
	return v, err
}

// Upload implements [publish.Store].
func (s *Store) Upload(ctx context.Context, digest string) (data []byte, err error) {
	err = s.use(ctx, writeTimeout, false, func(ctx context.Context, in *session) error { // it may be many megabytes
		err := in.db.QueryRowContext(ctx, `SELECT data FROM storefront_uploads WHERE digest = $1`, digest).Scan(&data)
		if errors.Is(err, sql.ErrNoRows) {
			return nil
		}
		return err
	})
	return data, err
}
