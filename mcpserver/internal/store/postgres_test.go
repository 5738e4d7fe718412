package store

import (
	"context"
	"errors"
	"io"
	"net"
	"net/url"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/vidriera/storefront-mcp/mcpserver/internal/booking"
)

func TestOpenRefusesWithoutQuoting(t *testing.T) {
	for _, database := range []string{
		"postgres://ana:s3cret/x@localhost/db",
		"postgres://ana:s3cret%zz@localhost/db",
		"postgres://localhost/db?password=s3cret&sslmode=maybe",
		"postgres:/ana:s3cret@localhost/db",
		`"postgres://ana:s3cret@localhost/db"`,
		"mysql://ana:s3cret@localhost/db",
		"host=localhost user=ana password=s3cret",
		"file:s3cret.db?mode=memory",
		":memory:",
	} {
		_, err := Open(database)
		if err == nil || strings.Contains(err.Error(), "s3cret") || !strings.Contains(err.Error(), "postgres://") {
			t.Errorf("Open(%q) = %v; want the right form, without the password", database, err)
		}
	}
}

// A relay is a loopback port in front of a database, which can stop passing anything on.
type relay struct {
	net.Listener
	hung     atomic.Bool
	accepted atomic.Int32
	conns    sync.Map
}

// newRelay passes connections on to target. With none, it hangs from the start.
func newRelay(t *testing.T, target string) *relay {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	check(t, err)
	r := &relay{Listener: listener}
	r.hung.Store(target == "")
	t.Cleanup(func() {
		r.Close()
		r.cut()
	})
	go func() {
		for client, err := r.Accept(); err == nil; client, err = r.Accept() {
			r.accepted.Add(1)
			r.conns.Store(client, nil)
			if r.hung.Load() {
				continue
			}
			if server, err := net.Dial("tcp", target); err == nil {
				r.conns.Store(server, nil)
				go r.pass(client, server)
				go r.pass(server, client)
			}
		}
	}()
	return r
}

func (r *relay) pass(to io.WriteCloser, from io.Reader) {
	defer to.Close()
	buffer := make([]byte, 4096)
	for n, err := from.Read(buffer); err == nil; n, err = from.Read(buffer) {
		if !r.hung.Load() {
			_, _ = to.Write(buffer[:n])
		}
	}
}

func (r *relay) cut() {
	for conn := range r.conns.Range {
		conn.(net.Conn).Close()
	}
}

func TestSilentServerFailsFastAfterTheFirstWait(t *testing.T) {
	server := newRelay(t, "")
	// An unescaped "@" in a password can land its end in any other part of the URL.
	r := newReplica(t, "postgres://s3cret:s3cret@"+server.Addr().String()+"/s3cret?sslmode=disable", booking.Options{})
	_, first := r.Taken(t.Context(), "shop", "", nights(1, 9))
	wantSafeError(t, first, "did not answer in time", "s3cret")
	r.store.outage.until = time.Now().Add(time.Hour) // however slowly this test runs
	if _, err := r.Taken(t.Context(), "shop", "", nights(1, 9)); !errors.Is(err, first) || server.accepted.Load() > 1 {
		t.Errorf("the second call gave %v after %d connections; want the first failure again", err, server.accepted.Load())
	}
}

func TestOutageLetsOneCallerTry(t *testing.T) {
	var o outage
	down := errors.New("down")
	o.begin(down, start)
	wantError(t, o.check(start.Add(outagePause-1)), down)
	check(t, o.check(start.Add(outagePause)))
	wantError(t, o.check(start.Add(outagePause)), down)
	o.end()
	check(t, o.check(start))
}

func TestCallerThatLeavesIsNoOutage(t *testing.T) {
	onEachDatabase(t, func(t *testing.T, database string) {
		r := newReplica(t, database, booking.Options{})
		r.hold(offer("a", 1, 3))
		gone, leave := context.WithCancel(t.Context())
		leave()
		_, err := r.Taken(gone, "shop", "", nights(1, 9))
		wantError(t, err, context.Canceled)
		r.taken()
	})
}

func TestPostgresRecovers(t *testing.T) {
	u := newSchema(t)
	network := newRelay(t, u.Host)
	u.Host = network.Addr().String()
	r := newReplica(t, u.String(), booking.Options{})
	held := r.hold(offer("a", 1, 3))

	network.hung.Store(true)
	_, err := r.Taken(t.Context(), "shop", "", nights(1, 9))
	wantSafeError(t, err, "did not answer in time", u.Host)

	network.cut()
	network.hung.Store(false)
	r.wantStatus(held, booking.Held)
	if spans := r.taken(); len(spans) != 1 {
		t.Errorf("Taken = %v; want the hold", spans)
	}

	// A restart closes every idle connection, and nobody should notice.
	network.cut()
	r.wantStatus(held, booking.Held)
	network.cut()
	_, err = r.Confirm(t.Context(), "shop", held.ID)
	check(t, err)
}

func TestPostgresNamesTheCause(t *testing.T) {
	user, database, schema := newSchema(t), newSchema(t), newSchema(t)
	user.User = url.UserPassword("s3cret", "s3cret")
	database.Path = "/s3cret"
	schema.RawQuery = strings.Replace(schema.RawQuery, "search_path=", "search_path=s3cret", 1)
	for u, cause := range map[*url.URL]string{user: "user or the password", database: "no such database", schema: "no such database or schema"} {
		wantSafeError(t, newReplica(t, u.String(), booking.Options{}).store.Check(t.Context()), cause, "s3cret")
	}
}

// A transaction pooler hands the same server session to other clients.
func TestPostgresKeepsNoSessionState(t *testing.T) {
	u := newSchema(t)
	u.RawQuery += "&default_query_exec_mode=cache_statement"
	r := newReplica(t, u.String(), booking.Options{})
	_, err := r.Confirm(t.Context(), "shop", r.hold(offer("a", 1, 3)).ID)
	check(t, err)
	if mode := r.store.engine.(*postgresEngine).config.DefaultQueryExecMode; mode != pgx.QueryExecModeExec {
		t.Errorf("the query mode is %v", mode)
	}
	for _, state := range []string{
		`pg_prepared_statements`,
		`pg_locks WHERE locktype = 'advisory' AND pid = pg_backend_pid()`,
		`pg_settings WHERE source = 'session' AND name LIKE 'idle%'`,
	} {
		if n := r.number(`SELECT count(*) FROM ` + state); n != 0 {
			t.Errorf("%d rows in %s", n, state)
		}
	}
}
