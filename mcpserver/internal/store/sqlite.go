package store

import (
	"context"
	"database/sql"
	"errors"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"time"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

// sqliteSettings apply to every connection of the pool. A transaction takes the write lock as it
// begins, because one that asks halfway through fails at once instead of waiting. With mode=rw
// SQLite never creates the file, which it would make readable by everyone. With secure_delete, what
// is erased does not stay behind in the file.
const sqliteSettings = "mode=rw&_txlock=immediate&_pragma=busy_timeout(10000)&_pragma=foreign_keys(1)&_pragma=synchronous(FULL)&_pragma=secure_delete(1)"

const sqliteConnections = 4

type sqliteEngine struct {
	path   string
	opened atomic.Pointer[fs.FileInfo]
}

func newSQLite(database string) (*sqliteEngine, error) {
	path, err := resolvePath(database)
	return &sqliteEngine{path: path}, err
}

func (e *sqliteEngine) dial(create bool) (*sql.DB, error) {
	if create {
		if err := createPrivate(e.path); err != nil {
			return nil, err
		}
	}
	info, err := os.Stat(e.path)
	if errors.Is(err, fs.ErrNotExist) && !create {
		return nil, errAbsent
	} else if err != nil {
		return nil, err
	}
	db, err := sql.Open("sqlite", fileURI(filepath.ToSlash(e.path))+"?"+sqliteSettings)
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(sqliteConnections)
	db.SetMaxIdleConns(sqliteConnections)
	e.opened.Store(&info)
	return db, nil
}

func (e *sqliteEngine) prepare(ctx context.Context, db *sql.DB) (err error) {
	// Switching to WAL, and recovering one after a crash, can report a lock without waiting.
	for err = e.tryToPrepare(ctx, db); hasCode(err, sqlite3.SQLITE_BUSY) && ctx.Err() == nil; err = e.tryToPrepare(ctx, db) {
		time.Sleep(5 * time.Millisecond)
	}
	return err
}

func (e *sqliteEngine) tryToPrepare(ctx context.Context, db *sql.DB) error {
	// These come first so that a newer database, or a file of another kind, is left as it is.
	if err := refuseForeign(ctx, db); err != nil {
		return err
	}
	current, err := upToDate(ctx, db, `SELECT count(*) FROM sqlite_schema WHERE name = 'storefront_migrations'`)
	if err != nil {
		return err
	}
	// A file that was copied here may be open to others. Failing is no reason to stop: some file
	// systems have no modes. New WAL files take the mode of the database.
	for _, suffix := range [...]string{"", "-wal", "-shm"} {
		_ = os.Chmod(e.path+suffix, 0o600)
	}
	if err := e.dropOrphans(ctx, db); err != nil {
		return err
	}
	if _, err := db.ExecContext(ctx, `PRAGMA journal_mode = WAL`); err != nil || current {
		return err
	}
	tx, err := e.begin(ctx, db)
	if err != nil {
		return err
	}
	defer rollback(tx)
	return migrate(ctx, tx, latest)
}

// ErrForeignFile comes with [booking.ErrUnavailable] for a SQLite file that this program did not make.
var ErrForeignFile = errors.New("the file is not a database of this program, and was left as it is; name another, or a new one")

func refuseForeign(ctx context.Context, db *sql.DB) error {
	var foreign bool
	err := db.QueryRowContext(ctx, `
		SELECT NOT EXISTS (SELECT 1 FROM sqlite_schema WHERE name = 'storefront_migrations')
			AND (EXISTS (SELECT 1 FROM sqlite_schema) OR application_id <> 0 OR user_version <> 0)
		FROM pragma_application_id, pragma_user_version`).Scan(&foreign)
	if foreign {
		return ErrForeignFile
	}
	return err
}

// dropOrphans removes the WAL and its index that a deleted or replaced database has left behind.
// While other processes still have them open, SQLite would take them for this file's own.
func (e *sqliteEngine) dropOrphans(ctx context.Context, db *sql.DB) error {
	const selectMode = `PRAGMA journal_mode`
	var mode string
	if err := db.QueryRowContext(ctx, selectMode).Scan(&mode); err != nil || mode == "wal" {
		return err
	}
	// With the write lock, nobody can give the file a WAL of its own meanwhile.
	tx, err := e.begin(ctx, db)
	if err != nil {
		return err
	}
	defer rollback(tx)
	if err := tx.QueryRowContext(ctx, selectMode).Scan(&mode); err != nil || mode == "wal" {
		return err
	}
	for _, suffix := range [...]string{"-wal", "-shm"} {
		if err := os.Remove(e.path + suffix); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return nil
}

// replaced notices a deleted file, in which new bookings would be lost and seen by nobody else.
func (e *sqliteEngine) replaced() bool {
	info, err := os.Stat(e.path)
	return errors.Is(err, fs.ErrNotExist) || err == nil && !os.SameFile(info, *e.opened.Load())
}

func (e *sqliteEngine) begin(ctx context.Context, db *sql.DB) (*sql.Tx, error) {
	return db.BeginTx(ctx, nil)
}

// scrub empties the WAL, which secure_delete does not reach. If a reader is in the way, the next one does.
func (e *sqliteEngine) scrub(ctx context.Context, db *sql.DB) {
	_, _ = db.ExecContext(ctx, `PRAGMA wal_checkpoint(TRUNCATE)`)
}

// createPrivate makes an empty file, and its folders, for this user alone. It never opens an
// existing one, because closing it would drop the POSIX locks that SQLite holds on it.
func createPrivate(path string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	if _, err := os.Stat(path); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	f, err := os.OpenFile(path, os.O_CREATE|os.O_WRONLY, 0o600)
	if err != nil {
		return err
	}
	return f.Close()
}

// fileURI writes an absolute path with forward slashes as https://sqlite.org/uri.html asks.
func fileURI(path string) string {
	if !strings.HasPrefix(path, "/") {
		path = "/" + path // a Windows drive
	}
	return "file://" + (&url.URL{Path: path}).EscapedPath()
}

func hasCode(err error, code int) bool {
	e, ok := errors.AsType[*sqlite.Error](err)
	return ok && e.Code()&0xff == code
}
