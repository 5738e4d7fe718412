package mail

import (
	"bytes"
	"crypto/rand"
	"log/slog"
	"path/filepath"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/words"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/booking"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/shop"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/store"
)

const manager = "lupe@example.org"

// A rig is a shop on a new database, whose clock starts at 10:00 on 20 February 2027.
type rig struct {
	t       *testing.T
	store   *store.Store
	shop    *shop.Shop
	log     bytes.Buffer
	elapsed atomic.Int64
	desk    func() shop.Manager
}

func newRig(t *testing.T) *rig {
	t.Helper()
	database, err := store.Open(filepath.Join(t.TempDir(), "shop.db"))
	check(t, err)
	t.Cleanup(func() { check(t, database.Close()) })
	r := &rig{t: t, store: database}
	settings := catalog.Meta{
		ID: "shop", Name: "Casas Lupe", Locale: "es-MX", Currency: catalog.Currency{Code: "MXN", Digits: 2, Symbol: "$"},
		Timezone: time.FixedZone("", -6*3600), Checkout: catalog.CheckoutRequest, Contact: catalog.Contact{Email: manager},
	}
	now := func() time.Time {
		return time.Date(2027, 2, 20, 16, 0, 0, 0, time.UTC).Add(time.Duration(r.elapsed.Load()))
	}
	listings := []catalog.Listing{{
		ID: "casa", Title: "Casa <Añil> & patio", Price: 1000_00, Calendar: catalog.Calendar{Stated: true},
	}}
	listings[0].Private = catalog.Given(catalog.Private{Address: "Calle Privada 7"})
	r.shop = shop.New(catalog.New(settings, listings, nil), shop.Options{
		BaseURL: "https://shop.example", Requests: true, Now: now, Logger: slog.New(slog.NewTextHandler(&r.log, nil)),
		Bookings: booking.New(database, booking.Options{Now: now}),
	})
	r.desk = func() shop.Manager { return shop.Manager{Visit: r.shop.Visit("")} }
	return r
}

// sender stands for one process.
func (r *rig) sender(transport Transport) *Sender {
	return NewSender(r.shop, Options{Outbox: r.store, Transport: transport})
}

func (r *rig) pass(d time.Duration) { r.elapsed.Add(int64(d)) }

// ask sends a request for three nights in March. All that the guest types has "typed" in it.
func (r *rig) ask(email string, lang words.Lang, checkIn int) booking.Booking {
	r.t.Helper()
	order := shop.Order{Listing: "casa", Plan: shop.Plan{Dates: catalog.Stay(catalog.NewDate(2027, 3, checkIn), 3), Guests: 2}}
	guest := booking.Guest{Name: "Ana typed", Email: email, Phone: "+52 55 1234 5678", Message: "<b>typed</b>\n.\nBcc: x@example.net"}
	b, err := r.shop.Visit(lang).Request(r.t.Context(), order, booking.Application{ID: rand.Text(), Guest: guest})
	check(r.t, err)
	return b
}

func (r *rig) flush(s *Sender) {
	r.t.Helper()
	check(r.t, s.Flush(r.t.Context()))
}

// stuck returns the problem of each stuck mail.
func (r *rig) stuck(s *Sender) (problems []Problem) {
	r.t.Helper()
	backlog, err := s.Stuck(r.t.Context())
	check(r.t, err)
	for _, m := range backlog.Mail {
		problems = append(problems, m.Problem)
	}
	return problems
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func (r *rig) must(_ booking.Booking, err error) {
	r.t.Helper()
	check(r.t, err)
}

func want[T any](t testing.TB, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("-want +got:\n%s", diff)
	}
}
