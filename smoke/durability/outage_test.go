package durability

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestPostgresOutage(t *testing.T) {
	sharedPostgres(t) // which says that PostgreSQL tests are wanted
	postgres := newCluster(t)
	s := newShop(t, postgres.url)
	r := s.serve(t)
	held, err := r.hold(nthStay(0), "")
	check(t, err)

	postgres.stop(t, "immediate")
	late := s.serve(t) // a replica may also start during an outage
	wantOutage(t, r, password)
	wantOutage(t, late, password)
	if err := r.pay(held); !errors.Is(err, errDatabaseDown) {
		t.Errorf("paying gave %v; want %v", err, errDatabaseDown)
	}

	postgres.start(t)
	for _, r := range []replica{r, late} {
		check(t, eventually(func() error { return r.shows(nthStay(0), "unavailable") }))
		check(t, r.pay(held))
		wantPrivateLogs(t, r, password, held.BookingID)
	}
}

func TestSQLiteOutage(t *testing.T) {
	database := filepath.Join(t.TempDir(), "private-name.db")
	replaceFile(t, database, strings.Repeat("not a database ", 100))
	r := newShop(t, database).serve(t)
	wantOutage(t, r, "private-name")

	// Windows refuses while the server's start-up check has the file open.
	check(t, eventually(func() error { return os.Remove(database) }))
	check(t, eventually(func() error { return r.shows(nthStay(1), "available") }))
	_, err := r.hold(nthStay(1), "")
	check(t, err)
	check(t, r.shows(nthStay(1), "unavailable"))
}

func wantOutage(t *testing.T, r replica, secret string) {
	t.Helper()
	check(t, r.shows(nthStay(1), "unknown"))
	if _, err := r.hold(nthStay(1), ""); !errors.Is(err, errDatabaseDown) || strings.Contains(err.Error(), secret) {
		t.Errorf("a hold gave %v; want a clear error without %q", err, secret)
	}
}
