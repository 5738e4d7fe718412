// Package store keeps bookings and calendar feeds' readings in SQLite or PostgreSQL, with the same
// SQL on both.
//
// Any number of processes can share a database. Writes to one catalog take turns on that
// catalog's row, and one row for each catalog, listing and night, as a primary key, lets the
// database itself forbid a double booking. A store connects when first needed and again after
// an outage. Its errors name a cause, but never an id, a path or any part of the URL.
package store

import (
	"context"
	"database/sql"
	"errors"
	"regexp"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/semaphore"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/booking"
)

// How long each kind of call waits for the database. A search must not stall for long, while a
// write may have a burst of others ahead of it.
const (
	takenTimeout = time.Second
	readTimeout  = 3 * time.Second
	writeTimeout = 10 * time.Second
)

// An engine is what differs between SQLite and PostgreSQL.
type engine interface {
	// dial returns a pool on the database as it is. Without create it may return errAbsent.
	dial(create bool) (*sql.DB, error)
	// prepare brings the database up to date.
	prepare(ctx context.Context, db *sql.DB) error
	// replaced reports whether the database last opened is no longer the one that was named.
	replaced() bool
	// begin starts a transaction that will write.
	begin(ctx context.Context, db *sql.DB) (*sql.Tx, error)
	// scrub removes, if it can, the copies of erased rows that the database keeps on disk.
	scrub(ctx context.Context, db *sql.DB)
}

var (
	errAbsent = errors.New("nothing has been stored yet")
	errClosed = errors.New("the store is closed")
)

// Store is a [booking.Store]. It is safe for concurrent use.
type Store struct {
	engine  engine
	opening *semaphore.Weighted
	writing *semaphore.Weighted
	session atomic.Pointer[session]
	closed  bool // guarded by opening
	outage  outage
}

var _ booking.Store = (*Store)(nil)

// A session is an open database and what has been read from it.
type session struct {
	db      *sql.DB
	mirrors sync.Map // claimants to *mirror
}

// Open returns a store on a postgres:// URL, or on the path of a SQLite file, which is created
// at the first write. An empty database means [DefaultPath]. Open only checks the text.
func Open(database string) (*Store, error) {
	s := &Store{opening: semaphore.NewWeighted(1)}
	var err error
	database = strings.TrimSpace(database)
	switch {
	case strings.HasPrefix(database, "postgres://"), strings.HasPrefix(database, "postgresql://"):
		s.engine, err = newPostgres(database)
		s.writing = semaphore.NewWeighted(postgresWriters)
	case isConnectionString(database):
		// Taken as a path, it would become a file with a password in its name.
		err = errors.New("the database must be the path of a file, or a URL that starts with postgres://")
	default:
		s.engine, err = newSQLite(database)
		s.writing = semaphore.NewWeighted(1)
	}
	if err != nil {
		return nil, err
	}
	return s, nil
}

func isConnectionString(s string) bool {
	return regexp.MustCompile(`(?i)\w\w://|^(postgres(ql)?|sqlite3?|file|jdbc):|^:memory:$|(^|[ ;])(host|dbname|password) ?=`).MatchString(s)
}

// Check reports whether the database can be used, and migrates it if need be. It creates no
// SQLite file. A database from a newer version gives [ErrNewerSchema], and a file of another
// program [ErrForeignFile].
func (s *Store) Check(ctx context.Context) error {
	return s.use(ctx, writeTimeout, false, func(ctx context.Context, in *session) error {
		return in.db.PingContext(ctx)
	})
}

// Close ends the store's connections. Later calls fail with [booking.ErrUnavailable].
func (s *Store) Close() error {
	_ = s.opening.Acquire(context.Background(), 1) // it fails only with its context
	defer s.opening.Release(1)
	s.closed = true
	if in := s.session.Swap(nil); in != nil {
		return in.db.Close()
	}
	return nil
}

// use runs f on the database within a time limit, and makes its error safe to show. If the
// database does not exist and create is false, there is nothing to read and f does not run.
func (s *Store) use(ctx context.Context, limit time.Duration, create bool, f func(context.Context, *session) error) error {
	limited, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	in, err := s.connect(limited, create)
	if err == nil {
		// After a restart of PostgreSQL, each idle connection fails once.
		err = f(limited, in)
		for dead := 0; dead < postgresConnections && isDeadConnection(err); dead++ {
			err = f(limited, in)
		}
	}
	_, refused := errors.AsType[*catalog.Refusal](err)
	switch {
	case err == nil, errors.Is(err, errAbsent):
		s.outage.end()
		return nil
	case refused:
		return err
	case limited.Err() != nil:
		return unavailable(limited.Err()) // drivers word an interruption in many ways
	}
	return unavailable(err)
}

func (s *Store) connect(ctx context.Context, create bool) (*session, error) {
	if in := s.session.Load(); in != nil && !s.engine.replaced() {
		return in, nil
	}
	if err := s.opening.Acquire(ctx, 1); err != nil {
		return nil, err
	}
	defer s.opening.Release(1)
	if s.closed {
		return nil, errClosed
	}
	if in := s.session.Load(); in != nil {
		if !s.engine.replaced() {
			return in, nil
		}
		s.session.Store(nil)
		in.db.Close()
	}
	db, err := s.engine.dial(create)
	if err != nil {
		return nil, err
	}
	if err := s.engine.prepare(ctx, db); err != nil {
		db.Close()
		return nil, err
	}
	in := &session{db: db}
	s.session.Store(in)
	return in, nil
}
