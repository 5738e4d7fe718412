package store

import (
	"cmp"
	"context"
	"database/sql"
	"database/sql/driver"
	"encoding/json"
	"errors"
	"time"

	"github.com/vidriera/storefront-mcp/catalog"
)

// A querier is a database, or a transaction on it.
type querier interface {
	QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error)
}

// collect runs a query and scans each of its rows.
func collect[T any](ctx context.Context, q querier, scan func(*sql.Rows) (T, error), query string, args ...any) ([]T, error) {
	rows, err := q.QueryContext(ctx, query, args...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	var all []T
	for rows.Next() {
		item, err := scan(rows)
		if err != nil {
			return nil, err
		}
		all = append(all, item)
	}
	return all, rows.Err()
}

// read is [collect] outside a transaction. A database that does not exist yet has no rows.
func read[T any](ctx context.Context, s *Store, scan func(*sql.Rows) (T, error), query string, args ...any) (all []T, err error) {
	err = s.use(ctx, readTimeout, false, func(ctx context.Context, in *session) (err error) {
		all, err = collect(ctx, in.db, scan, query, args...)
		return err
	})
	return all, err
}

// readOne reads one value, which is zero if there is no row.
func readOne[T comparable](ctx context.Context, s *Store, query string, args ...any) (T, error) {
	values, err := read(ctx, s, scanOne[T], query, args...)
	return cmp.Or(values...), err
}

// scanOne scans a row of one column.
func scanOne[T any](rows *sql.Rows) (value T, err error) {
	err = rows.Scan(&value)
	return value, err
}

// An instant is a time in a column: Unix milliseconds, or NULL for the zero time.
type instant struct{ *time.Time }

func (i instant) Scan(value any) error {
	var millis sql.NullInt64
	err := millis.Scan(value)
	if millis.Valid {
		*i.Time = time.UnixMilli(millis.Int64).UTC()
	}
	return err
}

func (i instant) Value() (driver.Value, error) {
	if i.IsZero() {
		return nil, nil
	}
	return i.UnixMilli(), nil
}

// An isoDate is a date in a column, as YYYY-MM-DD.
type isoDate struct{ *catalog.Date }

func (d isoDate) Scan(value any) (err error) {
	text, _ := value.(string)
	*d.Date, err = catalog.ParseDate(text)
	return err
}

// A document is a value in a column, as JSON.
type document struct{ value any }

func (d document) Scan(value any) error {
	text, isText := value.(string)
	if !isText {
		return errors.New("a column of JSON holds no text")
	}
	return json.Unmarshal([]byte(text), d.value)
}

func (d document) Value() (driver.Value, error) {
	data, err := json.Marshal(d.value)
	return string(data), err
}
