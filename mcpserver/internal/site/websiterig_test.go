package site

import (
	"html"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/gorilla/mux"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/source"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/booking"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/shop"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/store"
)

const (
	base     = "https://stays.example.org"
	requests = `"checkout": "request", "contact": {"name": "Rosa", "email": "rosa@example.org"},`
	untidy   = `Casa "Sol" & luna </script><x-mark onclick=alert(1)>`
)

// lake returns a small catalog, with more settings.
func lake(t testing.TB, settings string) *catalog.Catalog {
	c, err := source.Parse([]byte(`{"meta": {` + settings + `"id": "lake", "name": "Lake Houses", "currency": "MXN", "locale": "en-US",
		"taxes": [{"name": "IVA", "percent": 16}]}, "listings": [
	{"id": "pine", "title": "Pine Cabin", "type": "house", "neighborhood": "Avándaro", "city": "Valle", "guests": 4, "bedrooms": 2, "bathrooms": 1.5,
		"price": 1000, "cleaningFee": 200, "minNights": 2, "amenities": ["Wifi", "Pool"], "rating": 4.8, "reviews": 12, "lat": 19.123456, "lng": -100.123456,
		"photos": ["https://photos.example/pine.jpg"], "checkInTime": "15:00", "checkOutTime": "before noon", "license": "REG-7",
		"address": "Calle Oculta 12", "arrivalNotes": "Door code 4417"},
	{"id": "a/b ñ?#", "title": "Untidy", "neighborhood": "Centro", "guests": 2, "price": 500, "amenities": ["Wifi"]},
	{"id": "closed", "title": "Closed House", "price": 700, "active": false}]}`))
	must(t, err)
	c.Listing("a/b ñ?#").Title = untidy // reading a file would have dropped its tags
	return c
}

type website struct {
	t    testing.TB
	shop *shop.Shop
	http.Handler
}

func newWebsite(t testing.TB, c *catalog.Catalog) website {
	database, err := store.Open(filepath.Join(t.TempDir(), "shop.db"))
	must(t, err)
	t.Cleanup(func() { must(t, database.Close()) })
	now := func() time.Time { return time.Date(2027, 1, 4, 16, 0, 0, 0, time.UTC) }
	s := shop.New(c, shop.Options{
		Version: "1.2.3", BaseURL: base, Bookings: booking.New(database, booking.Options{Now: now}), Requests: true, HasWebsite: true, Now: now,
	})
	router := mux.NewRouter().SkipClean(true)
	for route, handler := range Website(s) {
		router.Handle(route, handler)
	}
	return website{t, s, router}
}

type answer struct {
	website
	*httptest.ResponseRecorder
}

func (w website) get(address string) answer {
	recorder := httptest.NewRecorder()
	address, _, _ = strings.Cut(address, "#")
	w.ServeHTTP(recorder, httptest.NewRequest(http.MethodGet, address, nil))
	return answer{w, recorder}
}

// shows checks the status, and that the answer has each text, or lacks it if it starts with "!".
func (a answer) shows(status int, texts ...string) answer {
	a.t.Helper()
	equal(a.t, "status", a.Code, status)
	for _, text := range texts {
		text, lacks := strings.CutPrefix(text, "!")
		if strings.Contains(html.UnescapeString(a.Body.String()), text) == lacks {
			a.t.Fatalf("the answer has %q: %v; want %v:\n%s", text, lacks, !lacks, a.Body)
		}
	}
	return a
}

// all returns a pattern's group, wherever it matches.
func (a answer) all(pattern string) (found []string) {
	for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(a.Body.String(), -1) {
		found = append(found, html.UnescapeString(match[1]))
	}
	return found
}

// link returns the address of the first link with a text in its tag or its label.
func (a answer) link(text string) string {
	a.t.Helper()
	for _, match := range regexp.MustCompile(`<a [^>]*?href="([^"]*)".*?</a>`).FindAllStringSubmatch(a.Body.String(), -1) {
		if strings.Contains(html.UnescapeString(match[0]), text) {
			return html.UnescapeString(match[1])
		}
	}
	a.t.Fatalf("no link with %q in:\n%s", text, a.Body)
	return ""
}

func (a answer) follow(text string) answer {
	a.t.Helper()
	return a.get(a.link(text))
}

func (a answer) titles() []string { return a.all(`<h2><a href="[^"]*">(.*?)</a>`) }
