package store

import (
	"crypto/rand"
	"database/sql"
	"errors"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/booking"
)

// onEachDatabase runs a test on a new SQLite file and on a new PostgreSQL schema.
func onEachDatabase[T interface {
	testing.TB
	Run(string, func(T)) bool
}](t T, test func(t T, database string)) {
	t.Run("sqlite", func(t T) { test(t, newFile(t)) })
	t.Run("postgres", func(t T) { test(t, newSchema(t).String()) })
}

func newFile(t testing.TB) string { return filepath.Join(t.TempDir(), "data", "bookings.db") }

func newSchema(t testing.TB) *url.URL {
	t.Helper()
	server := os.Getenv("STOREFRONT_TEST_POSTGRES")
	if server == "" {
		if os.Getenv("CI") == "true" {
			t.Fatal("STOREFRONT_TEST_POSTGRES must be set in CI")
		}
		t.Skip("set STOREFRONT_TEST_POSTGRES to a PostgreSQL URL")
	}
	admin, err := sql.Open("pgx", server)
	check(t, err)
	schema := "test_" + strings.ToLower(rand.Text())
	_, err = admin.Exec("CREATE SCHEMA " + schema)
	check(t, err)
	t.Cleanup(func() {
		defer admin.Close()
		_, err := admin.Exec("DROP SCHEMA " + schema + " CASCADE")
		check(t, err)
	})
	u, err := url.Parse(server)
	check(t, err)
	u.RawQuery = strings.TrimPrefix(u.RawQuery+"&search_path="+schema, "&")
	return u
}

var start = time.Date(2027, 1, 2, 16, 0, 0, 0, time.UTC)

// A replica stands for one process: it has its own connections and its own clock.
type replica struct {
	*booking.Service
	t       testing.TB
	store   *Store
	elapsed atomic.Int64
}

func newReplica(t testing.TB, database string, o booking.Options) *replica {
	t.Helper()
	store, err := Open(database)
	check(t, err)
	t.Cleanup(func() { check(t, store.Close()) })
	r := &replica{t: t, store: store}
	o.Now = func() time.Time { return start.Add(time.Duration(r.elapsed.Load())) }
	r.Service = booking.New(store, o)
	return r
}

// setClock puts the replica's clock at some time after start.
func (r *replica) setClock(elapsed time.Duration) { r.elapsed.Store(int64(elapsed)) }

func (r *replica) hold(o booking.Offer) booking.Booking {
	r.t.Helper()
	b, err := r.Hold(r.t.Context(), o, exclusive(booking.Key{}))
	check(r.t, err)
	return b
}

func (r *replica) refuses(o booking.Offer, want error) {
	r.t.Helper()
	_, err := r.Hold(r.t.Context(), o, exclusive(booking.Key{}))
	wantError(r.t, err, want)
}

func (r *replica) wantStatus(b booking.Booking, want booking.Status) {
	r.t.Helper()
	got, err := r.Get(r.t.Context(), b.Catalog, b.ID)
	if err != nil || got.Status != want {
		r.t.Fatalf("Get = %q, %v; want %q", got.Status, err, want)
	}
}

func (r *replica) taken() map[string]catalog.Ranges {
	r.t.Helper()
	taken, err := r.Taken(r.t.Context(), "shop", "", nights(0, 1000))
	check(r.t, err)
	return taken
}

// number runs a query for one number on the replica's open database.
func (r *replica) number(query string) (n int) {
	r.t.Helper()
	check(r.t, r.store.session.Load().db.QueryRow(query).Scan(&n))
	return n
}

func (r *replica) exec(statement string) {
	r.t.Helper()
	_, err := r.store.session.Load().db.Exec(statement)
	check(r.t, err)
}

func day(n int) catalog.Date { return catalog.NewDate(2027, 3, n) }

func nights(from, to int) catalog.Range { return catalog.Range{From: day(from), To: day(to)} }

// offer returns a stay between two days counted from 1 March 2027.
func offer(listing string, checkIn, checkOut int) booking.Offer {
	return booking.Offer{
		Catalog: "shop", Listing: listing, Title: `Casa "Azul" ñ 🌵`, Place: "Coyoacán",
		CheckIn: day(checkIn), CheckOut: day(checkOut), Guests: 2,
		Quote: booking.Quote{
			Nights: checkOut - checkIn, Total: 1<<53 + 1, Code: "MXN", Digits: 2, Symbol: "$",
			Lines: []booking.Line{{Label: booking.Text{"es": "Descuento", "en": "Discount"}, Amount: -105000}},
		},
	}
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantError(t testing.TB, err, want error) {
	t.Helper()
	if !errors.Is(err, want) {
		t.Fatalf("error = %v; want %v", err, want)
	}
}

func exclusive(key booking.Key) booking.Terms {
	return booking.Terms{Policy: booking.Exclusive, Key: key}
}
