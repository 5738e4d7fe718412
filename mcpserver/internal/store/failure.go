package store

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"sync"
	"syscall"
	"time"

	"github.com/jackc/pgx/v5/pgconn"
	"modernc.org/sqlite"

	"github.com/vidriera/storefront-mcp/mcpserver/internal/booking"
)

// unavailable replaces a driver's error with one that is safe to log or show. The original can
// quote a path, a stored value or the URL, and a mistyped URL puts its password anywhere.
func unavailable(err error) error {
	for _, safe := range [...]error{ErrNewerSchema, ErrForeignFile, errClosed, context.Canceled} {
		if errors.Is(err, safe) {
			return fmt.Errorf("%w: %w", booking.ErrUnavailable, safe)
		}
	}
	return fmt.Errorf("%w: %s", booking.ErrUnavailable, cause(err))
}

func cause(err error) string {
	if e, ok := errors.AsType[*sqlite.Error](err); ok {
		return "SQLite: " + e.Error()
	}
	if e, ok := errors.AsType[*pgconn.PgError](err); ok {
		return "PostgreSQL " + postgresCause(e.Code) + " (SQLSTATE " + e.Code + ")"
	}
	if _, ok := errors.AsType[*net.DNSError](err); ok {
		return "its host name was not found"
	}
	if _, ok := errors.AsType[*tls.CertificateVerificationError](err); ok {
		return "its certificate is not trusted; check sslrootcert in the URL"
	}
	if errors.Is(err, context.DeadlineExceeded) {
		return "it did not answer in time"
	}
	if e, ok := errors.AsType[syscall.Errno](err); ok {
		return e.Error()
	}
	if _, ok := errors.AsType[*pgconn.ConnectError](err); ok {
		return "the connection failed; check the host, port and sslmode in the URL"
	}
	return "the connection was lost, or its answer could not be read"
}

func postgresCause(code string) string {
	switch code {
	case "28000", "28P01":
		return "refused the user or the password"
	case "3D000", "3F000":
		return "has no such database or schema"
	case "42501":
		return "does not let this user create or change the tables"
	case "25006":
		return "is read-only"
	case "53100":
		return "has a full disk"
	case "53300":
		return "has too many connections"
	case "57P01", "57P02", "57P03":
		return "is stopping or starting"
	}
	return "reported an error"
}

// outagePause is how long searches skip a database that has just failed.
const outagePause = 500 * time.Millisecond

// An outage remembers a failure, so that searches do not each wait to find it again.
type outage struct {
	mu    sync.Mutex
	err   error
	until time.Time
}

// check returns the failure, or nil if the caller should try the database. After the pause it
// lets one caller try, and goes on refusing the others meanwhile.
func (o *outage) check(now time.Time) error {
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.err == nil || now.Before(o.until) {
		return o.err
	}
	o.until = now.Add(takenTimeout)
	return nil
}

func (o *outage) ongoing() bool {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.err != nil
}

func (o *outage) begin(err error, now time.Time) {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.err, o.until = err, now.Add(outagePause)
}

func (o *outage) end() { o.begin(nil, time.Time{}) }
