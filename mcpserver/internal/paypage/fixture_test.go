package paypage

import (
	"bytes"
	"html"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"net/url"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/source"
	"github.com/vidriera/storefront-mcp/catalog/words"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/booking"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/result"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/shop"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/store"
)

const base = "http://localhost:4405"

const listingID = "a&b #1"

const testCatalog = `{
 "meta": {"id": "shop", "name": "Casas del Sur", "currency": "MXN", "timezone": "America/Mexico_City",
          "taxes": [{"name": "IVA", "percent": 16}, {"name": "ISH", "percent": 5}]},
 "listings": [{"id": "a&b #1", "title": "Departamento con patio de bugambilias", "neighborhood": "Del Carmen", "guests": 4,
               "price": 1500, "cleaningFee": 450, "weeklyDiscount": 10, "blocked": []}]}`

// week is a stay that costs $11,979.00 MXN.
var week = shop.Plan{Dates: catalog.Stay(catalog.NewDate(2027, 3, 10), 7), Party: catalog.Party{Adults: 2}}

// A rig is a shop with one listing, and the page in front of it.
type rig struct {
	*shop.Shop
	t       *testing.T
	now     time.Time
	store   *store.Store
	logs    bytes.Buffer
	handler http.Handler
	cookies []*http.Cookie // of the browser that is visiting
}

func newRig(t *testing.T, o booking.Options) *rig {
	database, err := store.Open(filepath.Join(t.TempDir(), "bookings.db"))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { database.Close() })
	s := &rig{t: t, store: database, now: time.Date(2027, 1, 2, 16, 0, 0, 0, time.UTC)}
	o.Now = func() time.Time { return s.now }
	s.Shop = shop.New(s.catalog(), shop.Options{
		BaseURL: base, Bookings: booking.New(database, o), CountBookings: true, Now: o.Now, Logger: slog.New(slog.NewJSONHandler(&s.logs, nil)),
	})
	s.handler = Handler(s.Shop)
	return s
}

// catalog returns the test catalog, with each of some texts replaced by the one after it.
func (s *rig) catalog(changes ...string) *catalog.Catalog {
	c, err := source.Parse([]byte(strings.NewReplacer(changes...).Replace(testCatalog)))
	if err != nil {
		s.t.Fatal(err)
	}
	return c
}

func (s *rig) change(changes ...string) { s.SetCatalog(s.catalog(changes...)) }

func (s *rig) reserveURL(lang words.Lang, p shop.Plan) string {
	s.t.Helper()
	detail, err := s.Visit(lang).Detail(s.t.Context(), listingID, p, "")
	if err != nil || detail.ReserveURL == "" {
		s.t.Fatal("no link:", err, detail.Problem)
	}
	return detail.ReserveURL
}

// hold books the week as the view does.
func (s *rig) hold() result.Booking {
	s.t.Helper()
	v := s.Visit("")
	b, err := v.Report(v.Hold(s.t.Context(), shop.Order{Listing: listingID, Plan: week}))
	if err != nil {
		s.t.Fatal(err)
	}
	return b
}

// wantStatus checks what the chat says of a booking, and returns it.
func (s *rig) wantStatus(b result.Booking, want result.Status) result.Booking {
	s.t.Helper()
	v := s.Visit("")
	got, err := v.Report(v.Booking(s.t.Context(), b.BookingID))
	if err != nil || got.Status != want {
		s.t.Errorf("the booking is %q, %v; want %q", got.Status, err, want)
	}
	return got
}

// A screen is what a browser shows after following redirects.
type screen struct {
	*httptest.ResponseRecorder
	rig *rig
	url *url.URL
}

func (s *rig) get(address string) screen { return s.send(http.MethodGet, address, "") }

func (s *rig) send(method, address, form string, headers ...string) screen {
	r := httptest.NewRequest(method, address, strings.NewReader(form))
	r.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	for i := 0; i < len(headers); i += 2 {
		r.Header.Set(headers[i], headers[i+1])
	}
	for _, cookie := range s.cookies {
		r.AddCookie(cookie)
	}
	shown := screen{httptest.NewRecorder(), s, r.URL}
	s.handler.ServeHTTP(shown, r)
	if set := shown.Result().Cookies(); len(set) > 0 {
		s.cookies = set
	}
	if shown.Code == http.StatusSeeOther {
		return s.get(shown.resolve(shown.Header().Get("Location")))
	}
	return shown
}

func (s screen) resolve(address string) string {
	u, err := s.url.Parse(address)
	if err != nil {
		s.rig.t.Fatal(err)
	}
	return u.String()
}

// click presses the button, or follows the link, that has a label.
func (s screen) click(label string) screen {
	s.rig.t.Helper()
	body, text := s.Body.String(), ">"+regexp.QuoteMeta(label)+"<"
	if m := regexp.MustCompile(`action="(.*)"><input type="hidden" name="(.*)" value="(.*)"><button.*` + text).FindStringSubmatch(body); m != nil {
		return s.rig.send(http.MethodPost, s.resolve(html.UnescapeString(m[1])), m[2]+"="+m[3], "Sec-Fetch-Site", "same-origin")
	}
	m := regexp.MustCompile(`href="([^"]*)".*` + text).FindStringSubmatch(body)
	if m == nil {
		s.rig.t.Fatalf("no %q in: %s", label, s.text())
	}
	return s.rig.get(s.resolve(html.UnescapeString(m[1])))
}

var markup = regexp.MustCompile(`(?s)<style.*</style>|<[^>]*>`)

func (s screen) text() string {
	return strings.Join(strings.Fields(html.UnescapeString(markup.ReplaceAllString(s.Body.String(), " "))), " ")
}

func (s screen) shows(status int, phrases ...string) screen {
	s.rig.t.Helper()
	if s.Code != status {
		s.rig.t.Errorf("status = %d; want %d, for: %s", s.Code, status, s.text())
	}
	for _, phrase := range phrases {
		if !strings.Contains(s.text(), phrase) {
			s.rig.t.Errorf("no %q in: %s", phrase, s.text())
		}
	}
	return s
}
