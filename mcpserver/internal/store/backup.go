package store

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

var (
	errFileExists = errors.New("that file already exists; give a new name")
	errNotEmpty   = errors.New("the database already holds data; restore into a new one, before a server starts on it")
	errNotABackup = errors.New("that file is not a backup of this program")
)

// Backup copies the whole database, as it is at one moment, to a new SQLite file that only this
// user can read. It neither migrates the database nor makes anyone wait.
func (s *Store) Backup(ctx context.Context, path string) error {
	if _, err := os.Lstat(path); err == nil {
		return errFileExists
	}
	// The file gets its name only once it is whole.
	partial, err := os.CreateTemp(filepath.Dir(path), filepath.Base(path)+".*.partial")
	if err != nil {
		return err
	}
	defer os.Remove(partial.Name())
	if err := partial.Close(); err != nil {
		return err
	}
	if err := copyToFile(ctx, s.engine, partial.Name()); err != nil {
		return safeToShow(err)
	}
	return os.Rename(partial.Name(), path)
}

// Restore fills an empty database, of either kind, with all of a backup or with nothing.
func (s *Store) Restore(ctx context.Context, path string) error {
	// An old backup needs migrating, which is done to a copy of it.
	folder, err := os.MkdirTemp("", "storefront-restore-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(folder)
	backup, err := newSQLite(path)
	if err != nil {
		return err
	}
	scratch := &sqliteEngine{path: filepath.Join(folder, "backup.db")}
	if err := copyToFile(ctx, backup, scratch.path); errors.Is(err, ErrNewerSchema) {
		return err
	} else if err != nil {
		return fmt.Errorf("%w, or is damaged (%s)", errNotABackup, cause(err))
	}
	return safeToShow(s.fillFrom(ctx, scratch))
}

func safeToShow(err error) error {
	if err == nil || errors.Is(err, errAbsent) || errors.Is(err, errNotEmpty) {
		return err
	}
	return unavailable(err)
}

// copyToFile gives a new file the schema of a database, by running the same migrations, and its rows.
func copyToFile(ctx context.Context, source engine, path string) error {
	from, err := source.dial(false)
	if err != nil {
		return err
	}
	defer from.Close()
	snapshot, err := from.BeginTx(ctx, &sql.TxOptions{ReadOnly: true, Isolation: sql.LevelRepeatableRead})
	if err != nil {
		return err
	}
	defer rollback(snapshot)
	version, _, err := pending(snapshot.QueryRowContext(ctx, selectVersion))
	if err != nil {
		return err
	}

	file, err := newSQLite(path)
	if err != nil {
		return err
	}
	to, err := file.dial(true)
	if err != nil {
		return err
	}
	defer to.Close()
	tx, err := file.begin(ctx, to)
	if err != nil {
		return err
	}
	defer rollback(tx)
	if err := migrate(ctx, tx, version); err != nil {
		return err
	}
	tables, err := tablesOf(ctx, to)
	if err != nil {
		return err
	}
	return copyTables(ctx, snapshot, file, to, tables)
}

func (s *Store) fillFrom(ctx context.Context, file *sqliteEngine) error {
	from, err := file.dial(false)
	if err != nil {
		return err
	}
	defer from.Close()
	if err := file.prepare(ctx, from); err != nil {
		return err
	}
	tables, err := tablesOf(ctx, from)
	if err != nil {
		return err
	}
	in, err := s.connect(ctx, true)
	if err != nil {
		return err
	}
	return copyTables(ctx, from, s.engine, in.db, tables)
}

// tablesOf returns the tables that migrations made in a SQLite file, in the order that they made
// them, and so each after those that it refers to.
func tablesOf(ctx context.Context, db *sql.DB) ([]string, error) {
	return collect(ctx, db, scanOne[string], `
		SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%' AND name <> 'storefront_migrations' ORDER BY rowid`)
}

// copyTables fills empty tables in one transaction.
func copyTables(ctx context.Context, from querier, e engine, to *sql.DB, tables []string) error {
	tx, err := e.begin(ctx, to)
	if err != nil {
		return err
	}
	defer rollback(tx)
	for _, table := range tables {
		if rows, err := collect(ctx, tx, scanOne[int], `SELECT 1 FROM `+table+` LIMIT 1`); err != nil || len(rows) > 0 {
			return cmp.Or(err, errNotEmpty)
		}
		if err := copyTable(ctx, from, tx, table); err != nil {
			return err
		}
	}
	return tx.Commit()
}

// One statement inserts up to so many values, or just over so many bytes.
const (
	batchValues = 200
	batchBytes  = 1 << 20
)

func copyTable(ctx context.Context, from querier, to *sql.Tx, table string) error {
	rows, err := from.QueryContext(ctx, `SELECT * FROM `+table)
	if err != nil {
		return err
	}
	defer rows.Close()
	columns, err := rows.Columns()
	if err != nil {
		return err
	}
	var batch []any
	bytes := 0
	for rows.Next() {
		row, size, err := scanAny(rows, len(columns))
		if err != nil {
			return err
		}
		batch, bytes = append(batch, row...), bytes+size
		if len(batch) < batchValues && bytes < batchBytes {
			continue
		}
		if err := insertRows(ctx, to, table, columns, batch); err != nil {
			return err
		}
		batch, bytes = nil, 0
	}
	if err := rows.Err(); err != nil || len(batch) == 0 {
		return err
	}
	return insertRows(ctx, to, table, columns, batch)
}

func scanAny(rows *sql.Rows, columns int) (row []any, bytes int, err error) {
	row, targets := make([]any, columns), make([]any, columns)
	for i := range row {
		targets[i] = &row[i]
	}
	err = rows.Scan(targets...)
	for i, value := range row {
		switch value := value.(type) {
		case string:
			bytes += len(value)
		case []byte:
			bytes += len(value)
			if value == nil { // as a driver gives an empty one, which must not become NULL
				row[i] = []byte{}
			}
		}
	}
	return row, bytes, err
}

func insertRows(ctx context.Context, tx *sql.Tx, table string, columns []string, values []any) error {
	var marks strings.Builder
	for i := range values {
		separator := ", "
		if i == 0 {
			separator = ""
		} else if i%len(columns) == 0 {
			separator = "), ("
		}
		fmt.Fprintf(&marks, "%s$%d", separator, i+1)
	}
	_, err := tx.ExecContext(ctx, `INSERT INTO `+table+` ("`+strings.Join(columns, `", "`)+`") VALUES (`+marks.String()+`)`, values...)
	return err
}
