package mcpserver

import (
	"context"
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/jsonschema-go/jsonschema"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/source"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/booking"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/store"
)

// testCatalog is small enough to work out every answer by hand.
const testCatalog = `{
 "meta": {"id": "test", "name": "Casas Lupe", "accent": "#0a7a6b", "currency": "MXN", "timezone": "America/Mexico_City",
          "taxes": [{"name": "IVA", "percent": 16}, {"name": "ISH", "percent": 5}]},
 "listings": [
  {"id": "coy-1", "title": "Patio con limonero", "description": "Dos plantas.\nMucha luz.", "type": "apartment",
   "neighborhood": "Del Carmen", "borough": "Coyoacán", "city": "Ciudad de México", "lat": 19.354, "lng": -99.163,
   "guests": 2, "bedrooms": 1, "beds": 1, "bathrooms": 1, "amenities": ["Wifi", "Alberca"], "rating": 4.8, "reviews": 31,
   "host": {"name": "Lupe"}, "photos": ["https://picsum.photos/1", "https://fotos.example.org:443/a.jpg"],
   "price": 1500, "cleaningFee": 450, "weeklyDiscount": 10, "monthlyDiscount": 20, "minNights": 2, "maxNights": 90,
   "blocked": [{"from": "2027-09-24", "to": "2027-09-27"}]},
  {"id": "763096862232013478", "title": "Loft junto al mercado", "type": "loft",
   "neighborhood": "Roma Norte", "borough": "Cuauhtémoc", "city": "Ciudad de México", "lat": 19.418, "lng": -99.162,
   "guests": 4, "bedrooms": 0, "amenities": ["Wifi"], "price": 1300, "blocked": []},
  {"id": "bare", "title": "Solo lo indispensable", "price": 900},
  {"id": "a&b 7", "title": "Con reserva propia", "price": 2000, "guests": 6,
   "bookingUrl": "https://book.example.org/r?unit={id}&in={checkIn}&out={checkOut}&g={guests}"}
 ]}`

const testBaseURL = "https://stays.example.org"

// object is decoded JSON, as a client sees it.
type object = map[string]any

// rig is a server on a temporary database, whose clock starts on Saturday 2 January 2027.
type rig struct {
	testing.TB
	*Server
	handler http.Handler
	elapsed atomic.Int64
}

func parseCatalog(t testing.TB, text string) *catalog.Catalog {
	t.Helper()
	c, err := source.Parse([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func newRig(t testing.TB, adjust ...func(*Options)) *rig {
	return newRigOn(t, parseCatalog(t, testCatalog), adjust...)
}

func newRigOn(t testing.TB, c *catalog.Catalog, adjust ...func(*Options)) *rig {
	t.Helper()
	r := &rig{TB: t}
	now := func() time.Time {
		return time.Date(2027, 1, 2, 18, 0, 0, 0, time.UTC).Add(time.Duration(r.elapsed.Load()))
	}
	options := Options{
		Version: "v1.2.3", BaseURL: testBaseURL + "/", Now: now,
		Bookings: booking.New(openStore(t, filepath.Join(t.TempDir(), "bookings.db")), booking.Options{Now: now}),
	}
	for _, f := range adjust {
		f(&options)
	}
	r.Server = New(c, options)
	r.handler = r.Handler(Access{Hosts: []string{testBaseURL, " Tunnel.example.net"}, Origins: []string{"https://chat.example.com/"}}, nil)
	return r
}

func openStore(t testing.TB, database string) *store.Store {
	t.Helper()
	store, err := store.Open(database)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { store.Close() })
	return store
}

func countBookings(o *Options) { o.CountBookings = true }

// send makes an HTTP request. Headers come as name and value in turn.
func (r *rig) send(method, target, body string, headers ...string) *httptest.ResponseRecorder {
	req := httptest.NewRequestWithContext(context.Background(), method, target, strings.NewReader(body))
	req.Header.Set("Content-Type", "application/json")
	req.Header.Set("Accept", "application/json, text/event-stream")
	for i := 0; i < len(headers); i += 2 {
		req.Header.Set(headers[i], headers[i+1])
	}
	w := httptest.NewRecorder()
	r.handler.ServeHTTP(w, req)
	return w
}

func message(method, params string) string {
	return `{"jsonrpc":"2.0","id":1,"method":"` + method + `","params":` + params + `}`
}

func toolCall(name, arguments string) string {
	return message("tools/call", `{"name":"`+name+`","arguments":`+arguments+`}`)
}

// rpc sends a message and decodes its result.
func (r *rig) rpc(body string, result any) {
	r.Helper()
	w := r.send(http.MethodPost, testBaseURL+"/mcp", body)
	var answer struct{ Result json.RawMessage }
	if err := json.Unmarshal(w.Body.Bytes(), &answer); err != nil || answer.Result == nil {
		r.Fatalf("%.200s: got %d %s", body, w.Code, w.Body)
	}
	if err := json.Unmarshal(answer.Result, result); err != nil {
		r.Fatal(err)
	}
}

// answer is a tool's result.
type answer struct {
	Content           []struct{ Text string }
	StructuredContent json.RawMessage
	IsError           bool
	Meta              object `json:"_meta"`

	text string
	data object
}

// try calls a tool, and checks any structured result against the tool's output schema.
func (r *rig) try(name, arguments string) answer {
	r.Helper()
	var a answer
	r.rpc(toolCall(name, arguments), &a)
	a.text = a.Content[0].Text
	if a.IsError {
		return a
	}
	if err := json.Unmarshal(a.StructuredContent, &a.data); err != nil {
		r.Fatal(err)
	}
	var schema jsonschema.Schema
	if err := json.Unmarshal(r.Server.tools.Tool(name).OutputSchema.(json.RawMessage), &schema); err != nil {
		r.Fatal(err)
	}
	resolved, err := schema.Resolve(nil)
	if err == nil {
		err = resolved.Validate(a.data)
	}
	if err != nil {
		r.Errorf("%s %.200s breaks its output schema: %v", name, arguments, err)
	}
	return a
}

// call is try for a call that must succeed.
func (r *rig) call(name, arguments string) answer {
	r.Helper()
	a := r.try(name, arguments)
	if a.IsError {
		r.Fatalf("%s %.200s: %s", name, arguments, a.text)
	}
	return a
}

// refused is try for a call that must fail with the given words.
func (r *rig) refused(name, arguments string, words ...string) answer {
	r.Helper()
	a := r.try(name, arguments)
	if !a.IsError {
		r.Errorf("%s %.200s succeeded, want an error:\n%s", name, arguments, a.text)
	}
	wantText(r, a.text, words...)
	return a
}

// at follows a path of keys and indexes into decoded JSON. It returns nil for what is absent.
func at(value any, path ...any) any {
	for _, step := range path {
		switch v := value.(type) {
		case object:
			value = v[step.(string)]
		case []any:
			if value = nil; step.(int) < len(v) {
				value = v[step.(int)]
			}
		default:
			return nil
		}
	}
	return value
}

func want(t testing.TB, what string, got, want any) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

func wantText(t testing.TB, text string, words ...string) {
	t.Helper()
	for _, word := range words {
		if !strings.Contains(text, word) {
			t.Errorf("want %q in:\n%.3000s", word, text)
		}
	}
}
