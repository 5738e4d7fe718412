package desk

import (
	"crypto/rand"
	"fmt"
	"html"
	"net/http"
	"net/http/httptest"
	"net/url"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/booking"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/mail"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/photo"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/shop"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/store"
)

const password = "a long enough password"

// A rig is a shop on a new database.
type rig struct {
	t     testing.TB
	store *store.Store
	shop  *shop.Shop
	now   time.Time
	// sender has no mail server, unless a test replaces it.
	sender *mail.Sender
}

func newRig(t testing.TB) *rig {
	t.Helper()
	database, err := store.Open(filepath.Join(t.TempDir(), "shop.db"))
	check(t, err)
	t.Cleanup(func() { check(t, database.Close()) })
	r := &rig{t: t, store: database, now: time.Date(2027, 2, 20, 16, 0, 0, 0, time.UTC)}
	now := func() time.Time { return r.now }
	r.shop = shop.New(newCatalog(3), shop.Options{
		BaseURL: "https://shop.example", Requests: true, HasDesk: true, Now: now, Library: photo.NewLibrary(database),
		Bookings: booking.New(database, booking.Options{Now: now, RequestRate: 1e6}),
	})
	r.sender = mail.NewSender(r.shop, mail.Options{Outbox: database})
	return r
}

// newCatalog returns listings named casa-1 and so on, which have 25 and 26 March taken.
func newCatalog(size int) *catalog.Catalog {
	listings := make([]catalog.Listing, size)
	for i := range listings {
		listings[i] = catalog.Listing{
			ID: fmt.Sprint("casa-", i+1), Title: fmt.Sprint("Casa ", i+1), Price: 1000_00,
			Calendar: catalog.Calendar{Stated: true, Blocked: catalog.NewRanges(march(25, 27))},
		}
	}
	pesos := catalog.Currency{Code: "MXN", Digits: 2, Symbol: "$"}
	meta := catalog.Meta{ID: "shop", Currency: pesos, Locale: "es-MX", Checkout: catalog.CheckoutRequest}
	meta.Contact.Email = "host@example.com"
	return catalog.New(meta, listings, nil)
}

func march(checkIn, checkOut int) catalog.Range {
	return catalog.Range{From: catalog.NewDate(2027, 3, checkIn), To: catalog.NewDate(2027, 3, checkOut)}
}

// ask sends a request for casa-1, and returns the address of its page at the desk.
func (r *rig) ask(guest booking.Guest, nights catalog.Range) string {
	r.t.Helper()
	if guest.Email == "" {
		guest.Email = strings.ToLower(rand.Text()) + "@example.com"
	}
	b, err := r.shop.Visit(guest.Lang).Request(r.t.Context(),
		shop.Order{Listing: "casa-1", Plan: shop.Plan{Dates: nights, Guests: 2}}, booking.Application{ID: rand.Text(), Guest: guest})
	check(r.t, err)
	r.now = r.now.Add(time.Second)
	return Path + "/bookings/" + b.ID
}

// A browser keeps cookies, and follows no redirect.
type browser struct {
	t       testing.TB
	desk    http.Handler
	cookies map[string]string
}

// browser starts a replica of the desk, and a browser that is not signed in there.
func (r *rig) browser(password string) *browser {
	return &browser{r.t, Handler(r.shop, Options{Password: password, Sessions: r.store, Mail: r.sender}), map[string]string{}}
}

func (r *rig) manager() *browser {
	b := r.browser(password)
	b.post(signInPath, "password", password)
	return b
}

func (b *browser) get(address string) *httptest.ResponseRecorder {
	return b.send(httptest.NewRequest(http.MethodGet, address, nil))
}

// post sends a form whose fields come as pairs of a name and a value.
func (b *browser) post(address string, fields ...string) *httptest.ResponseRecorder {
	form := url.Values{}
	for i := 0; i < len(fields); i += 2 {
		form.Add(fields[i], fields[i+1])
	}
	r := httptest.NewRequest(http.MethodPost, address, strings.NewReader(form.Encode()))
	r.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	return b.send(r)
}

func (b *browser) send(r *http.Request) *httptest.ResponseRecorder {
	for name, value := range b.cookies {
		r.AddCookie(&http.Cookie{Name: name, Value: value})
	}
	w := httptest.NewRecorder()
	b.desk.ServeHTTP(w, r)
	for _, cookie := range w.Result().Cookies() {
		b.cookies[cookie.Name] = cookie.Value
	}
	return w
}

// follow returns the page that a redirect leads to.
func (b *browser) follow(w *httptest.ResponseRecorder) *httptest.ResponseRecorder {
	b.t.Helper()
	if w.Code != http.StatusSeeOther {
		b.t.Fatalf("want a redirect, got %d: %s", w.Code, textOf(w))
	}
	return b.get(w.Header().Get("Location"))
}

var tag = regexp.MustCompile(`<[^>]*>`)

func textOf(w *httptest.ResponseRecorder) string {
	return strings.Join(strings.Fields(html.UnescapeString(tag.ReplaceAllString(w.Body.String(), " "))), " ")
}

// shows checks that a page has some texts in order. One that begins with ! must be nowhere on it.
func shows(t testing.TB, w *httptest.ResponseRecorder, texts ...string) {
	t.Helper()
	page := textOf(w)
	rest := page
	for _, text := range texts {
		var ok bool
		if unwanted, not := strings.CutPrefix(text, "!"); not {
			ok = !strings.Contains(page, unwanted)
		} else {
			_, rest, ok = strings.Cut(rest, text)
		}
		if !ok {
			t.Fatalf("want %q on the page (%d):\n%s", text, w.Code, page)
		}
	}
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func want[T any](t testing.TB, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}
