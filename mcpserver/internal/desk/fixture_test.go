package desk

import (
	"net/http"
	"net/http/httptest"
	"net/url"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/booking"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/shop"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/store"
)

const password = "a long enough password"

// A rig is a shop on a new database.
type rig struct {
	t     testing.TB
	store *store.Store
	shop  *shop.Shop
}

func newRig(t testing.TB) *rig {
	t.Helper()
	database, err := store.Open(filepath.Join(t.TempDir(), "shop.db"))
	check(t, err)
	t.Cleanup(func() { check(t, database.Close()) })
	return &rig{t, database, shop.New(&catalog.Catalog{}, shop.Options{BaseURL: "https://shop.example", Bookings: booking.New(database, booking.Options{})})}
}

// A browser keeps cookies, and follows no redirect.
type browser struct {
	t       testing.TB
	desk    http.Handler
	cookies map[string]string
}

// browser starts a replica of the desk, and a browser that is not signed in there.
func (r *rig) browser(password string) *browser {
	return &browser{r.t, Handler(r.shop, Options{Password: password, Sessions: r.store}), map[string]string{}}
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
