package paypage

import (
	"bytes"
	"context"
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

	"github.com/vidriera/storefront-mcp/mcpserver/internal/booking"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/store"
)

const base = "http://localhost:4405"

// A shop is a storefront with one listing, and the page in front of it.
type shop struct {
	t        *testing.T
	brand    Brand
	offer    booking.Offer
	refusal  error
	now      time.Time
	store    *store.Store
	bookings *booking.Service
	logs     bytes.Buffer
	handler  http.Handler
}

func newShop(t *testing.T, o booking.Options) *shop {
	store, err := store.Open(filepath.Join(t.TempDir(), "bookings.db"))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { store.Close() })
	line := func(es, en string, amount int64) booking.Line {
		return booking.Line{Label: booking.Text{ES: es, EN: en}, Amount: amount}
	}
	s := &shop{
		t: t, store: store, now: time.Date(2027, 1, 2, 16, 0, 0, 0, time.UTC),
		brand: Brand{Catalog: "shop", Name: "Casas del Sur", Zone: time.FixedZone("CST", -6*60*60)},
		offer: booking.Offer{
			Catalog: "shop", Listing: "a&b #1", Title: "Departamento con patio de bugambilias", Place: "Del Carmen, Coyoacán",
			CheckIn: "2027-03-10", CheckOut: "2027-03-17", Guests: 2,
			Quote: booking.Quote{Nights: 7, Total: 1197900, Currency: "MXN", Digits: 2, Symbol: "$", Lines: []booking.Line{
				line("7 noches", "7 nights", 1050000), line("Descuento semanal (10%)", "Weekly discount (10%)", -105000),
				line("Limpieza", "Cleaning", 45000), line("IVA (16%)", "IVA (16%)", 158400), line("ISH (5%)", "ISH (5%)", 49500),
			}},
		},
	}
	o.Now = func() time.Time { return s.now }
	s.bookings = booking.New(store, o)
	s.handler = Handler(s.bookings, s, Options{Logger: slog.New(slog.NewJSONHandler(&s.logs, nil)), TrustedOrigin: "https://shop.example"})
	return s
}

func (s *shop) Brand() Brand { return s.brand }

func (s *shop) Offer(_ context.Context, listing, checkIn, checkOut string, guests int) (booking.Offer, error) {
	o := s.offer
	if listing != o.Listing {
		return o, &Refusal{booking.Text{ES: "No existe ese alojamiento.", EN: "There is no such listing."}}
	}
	o.CheckIn, o.CheckOut, o.Guests = checkIn, checkOut, guests
	return o, s.refusal
}

func (s *shop) reserveURL(lang string) string {
	return ReserveURL(base, s.offer.Listing, s.offer.CheckIn, s.offer.CheckOut, s.offer.Guests, lang)
}

func (s *shop) hold() booking.Booking {
	s.t.Helper()
	b, err := s.bookings.Hold(s.t.Context(), s.offer, booking.Key{})
	if err != nil {
		s.t.Fatal(err)
	}
	return b
}

func (s *shop) wantStatus(b booking.Booking, want booking.Status) {
	s.t.Helper()
	if got, err := s.bookings.Get(s.t.Context(), b.Catalog, b.ID); err != nil || got.Status != want {
		s.t.Errorf("the booking is %q, %v; want %q", got.Status, err, want)
	}
}

// A screen is what a browser shows after following redirects.
type screen struct {
	*httptest.ResponseRecorder
	shop *shop
	url  *url.URL
}

func (s *shop) get(address string) screen { return s.send(http.MethodGet, address, "") }

func (s *shop) send(method, address, form string, headers ...string) screen {
	r := httptest.NewRequest(method, address, strings.NewReader(form))
	r.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	for i := 0; i < len(headers); i += 2 {
		r.Header.Set(headers[i], headers[i+1])
	}
	shown := screen{httptest.NewRecorder(), s, r.URL}
	s.handler.ServeHTTP(shown, r)
	if shown.Code == http.StatusSeeOther {
		return s.get(shown.resolve(shown.Header().Get("Location")))
	}
	return shown
}

func (s screen) resolve(address string) string {
	u, err := s.url.Parse(address)
	if err != nil {
		s.shop.t.Fatal(err)
	}
	return u.String()
}

// click presses the button, or follows the link, that has a label.
func (s screen) click(label string) screen {
	s.shop.t.Helper()
	body, text := s.Body.String(), ">"+regexp.QuoteMeta(label)+"<"
	if m := regexp.MustCompile(`action="(.*)"><input type="hidden" name="(.*)" value="(.*)"><button.*` + text).FindStringSubmatch(body); m != nil {
		return s.shop.send(http.MethodPost, s.resolve(html.UnescapeString(m[1])), m[2]+"="+m[3], "Sec-Fetch-Site", "same-origin")
	}
	m := regexp.MustCompile(`href="([^"]*)".*` + text).FindStringSubmatch(body)
	if m == nil {
		s.shop.t.Fatalf("no %q in: %s", label, s.text())
	}
	return s.shop.get(s.resolve(html.UnescapeString(m[1])))
}

var markup = regexp.MustCompile(`(?s)<style.*</style>|<[^>]*>`)

func (s screen) text() string {
	return strings.Join(strings.Fields(html.UnescapeString(markup.ReplaceAllString(s.Body.String(), " "))), " ")
}

func (s screen) shows(status int, phrases ...string) screen {
	s.shop.t.Helper()
	if s.Code != status {
		s.shop.t.Errorf("status = %d; want %d, for: %s", s.Code, status, s.text())
	}
	for _, phrase := range phrases {
		if !strings.Contains(s.text(), phrase) {
			s.shop.t.Errorf("no %q in: %s", phrase, s.text())
		}
	}
	return s
}

func (*shop) NearestStay(context.Context, string, string, string) (from, to string, ok bool) {
	return "", "", false
}
