package store

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"math"
)

// ErrNewerSchema comes with [booking.ErrUnavailable] when a later version of this program has
// migrated the database. Nothing in it was changed.
var ErrNewerSchema = errors.New("it belongs to a newer version of this program; upgrade, or use another database")

// Migrations run in the order of their names, on both databases. Never edit a released one, and
// let a new one only add: the previous version keeps running beside it during a deploy.
//
//go:embed migrations/*.sql
var migrations embed.FS

// upToDate reports, without writing or locking, whether every migration has run. The query
// tracked tells whether the table that records them exists.
func upToDate(ctx context.Context, db *sql.DB, tracked string) (bool, error) {
	var exists bool
	if err := db.QueryRowContext(ctx, tracked).Scan(&exists); err != nil || !exists {
		return false, err
	}
	_, scripts, err := pending(db.QueryRowContext(ctx, selectVersion))
	return len(scripts) == 0, err
}

// latest stands for the newest version of the schema.
const latest = math.MaxInt

// migrate runs the missing migrations up to a version, and commits. No other process may be able
// to migrate while tx is open.
func migrate(ctx context.Context, tx *sql.Tx, upTo int) error {
	if _, err := tx.ExecContext(ctx, `CREATE TABLE IF NOT EXISTS storefront_migrations (version INTEGER NOT NULL PRIMARY KEY)`); err != nil {
		return err
	}
	version, scripts, err := pending(tx.QueryRowContext(ctx, selectVersion))
	if err != nil {
		return err
	}
	for _, script := range scripts[:min(len(scripts), upTo-version)] {
		version++
		if _, err := tx.ExecContext(ctx, script); err != nil {
			return err
		}
		if _, err := tx.ExecContext(ctx, `INSERT INTO storefront_migrations (version) VALUES ($1)`, version); err != nil {
			return err
		}
	}
	return tx.Commit()
}

const selectVersion = `SELECT COALESCE(MAX(version), 0) FROM storefront_migrations WHERE version > 0`

// pending reads the answer to selectVersion and returns the migrations after it.
func pending(row *sql.Row) (version int, scripts []string, err error) {
	if err := row.Scan(&version); err != nil {
		return 0, nil, err
	}
	files, err := migrations.ReadDir("migrations")
	if err != nil {
		return 0, nil, err
	}
	if version > len(files) {
		return 0, nil, ErrNewerSchema
	}
	for _, file := range files[version:] {
		script, err := migrations.ReadFile("migrations/" + file.Name())
		if err != nil {
			return 0, nil, err
		}
		scripts = append(scripts, string(script))
	}
	return version, scripts, nil
}
