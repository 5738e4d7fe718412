package store

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"
	"io"
	"net"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/stdlib"
)

// Writers wait on locks, so they get only part of the pool and cannot starve searches.
const (
	postgresConnections = 8
	postgresWriters     = 3
)

// migrationLock is an arbitrary advisory lock number: "storefnt" in ASCII.
const migrationLock int64 = 0x73746f7265666e74

// postgresEngine keeps no state in a session, so it works behind a transaction pooler.
type postgresEngine struct{ config *pgx.ConnConfig }

func newPostgres(url string) (*postgresEngine, error) {
	config, err := pgx.ParseConfig(url)
	if err != nil {
		// pgx quotes the URL, and hides its password only when it can tell where that is.
		return nil, errors.New("the database URL cannot be read; write it as postgres://user:password@host:5432/name, " +
			"percent-encode any of @ : / ? # % in the password, and check its options and the files that they name")
	}
	// The default mode names its prepared statements.
	config.DefaultQueryExecMode = pgx.QueryExecModeExec
	if config.ConnectTimeout == 0 {
		// database/sql also connects in the background, with no deadline of its own.
		config.ConnectTimeout = 5 * time.Second
	}
	return &postgresEngine{config}, nil
}

func (e *postgresEngine) dial(bool) (*sql.DB, error) {
	db := stdlib.OpenDB(*e.config)
	db.SetMaxOpenConns(postgresConnections)
	db.SetMaxIdleConns(postgresConnections)
	return db, nil
}

func (e *postgresEngine) prepare(ctx context.Context, db *sql.DB) error {
	if current, err := upToDate(ctx, db, `SELECT to_regclass('storefront_migrations') IS NOT NULL`); err != nil || current {
		return err
	}
	tx, err := e.begin(ctx, db)
	if err != nil {
		return err
	}
	defer rollback(tx)
	if _, err := tx.ExecContext(ctx, `SELECT pg_advisory_xact_lock($1)`, migrationLock); err != nil {
		return err
	}
	return migrate(ctx, tx, latest)
}

// isDeadConnection reports whether err came from a connection that had worked and was closed.
func isDeadConnection(err error) bool {
	if _, connecting := errors.AsType[*pgconn.ConnectError](err); connecting {
		return false
	}
	if e, ok := errors.AsType[*pgconn.PgError](err); ok {
		return e.Code == "57P01" || e.Code == "57P02" // the server shut down, or crashed
	}
	e, ok := errors.AsType[*net.OpError](err)
	return ok && !e.Timeout() || errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, driver.ErrBadConn)
}

func (e *postgresEngine) replaced() bool { return false }

// scrub is left to the server's own vacuum.
func (e *postgresEngine) scrub(context.Context, *sql.DB) {}

func (e *postgresEngine) begin(ctx context.Context, db *sql.DB) (*sql.Tx, error) {
	// At this level, whatever the server's default, a statement sees what the last holder of
	// a lock committed.
	tx, err := db.BeginTx(ctx, &sql.TxOptions{Isolation: sql.LevelReadCommitted})
	if err != nil {
		return nil, err
	}
	// A replica that vanishes without closing its connection must not keep its locks.
	if _, err := tx.ExecContext(ctx, `SET LOCAL idle_in_transaction_session_timeout = '5s'`); err != nil {
		rollback(tx)
		return nil, err
	}
	return tx, nil
}
