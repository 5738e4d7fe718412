package site

import (
	"bytes"
	"html"
	"log/slog"
	"maps"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/ical"
	"github.com/vidriera/storefront-mcp/catalog/source"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/booking"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/result"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/shop"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/store"
)

const requestCatalog = `{"meta": {"id": "shop", "currency": "MXN", "locale": "en-US", "timezone": "America/Mexico_City", "checkout": "request",
	"contact": {"email": "host@example.org", "phone": "+52 55 0000 1111"},
	"paymentInstructions": "Send {total} quoting {reference}", "paymentUrl": "https://pay.example/{total}?r={reference}"},
"listings": [{"id": "casa", "title": "Casa Azul", "city": "Mérida", "guests": 4, "price": PRICE, "cleaningFee": 200, "calendars": ["FEED"],
	"cancellationPolicy": "Free until a week before", "address": "Calle Oculta 12", "arrivalNotes": "Door code 4417"}]}`

// A requestRig is a shop that takes requests for one listing, whose feed is a file.
type requestRig struct {
	t        *testing.T
	shop     *shop.Shop
	feeds    *ical.Sync
	database *store.Store
	feed     string
	now      time.Time
	logs     bytes.Buffer
}

func newRequestRig(t *testing.T, options booking.Options) *requestRig {
	r := &requestRig{t: t, feed: filepath.Join(t.TempDir(), "channel.ics"), now: time.Date(2027, 1, 4, 16, 0, 0, 0, time.UTC)}
	database, err := store.Open(filepath.Join(t.TempDir(), "shop.db"))
	must(t, err)
	t.Cleanup(func() { must(t, database.Close()) })
	r.database = database
	options.Now = func() time.Time { return r.now }
	r.feeds = ical.NewSync(ical.Options{Now: options.Now})
	r.shop = shop.New(&catalog.Catalog{}, shop.Options{
		BaseURL: "https://shop.example", Bookings: booking.New(database, options), Requests: true, HasWebsite: true, CountBookings: true,
		Feeds: r.feeds.Calendars, RereadFeeds: r.feeds.Reread, Now: options.Now, Logger: slog.New(slog.NewTextHandler(&r.logs, nil)),
	})
	r.channelSells()
	r.publish("1000")
	return r
}

func (r *requestRig) publish(price string) {
	c, err := source.Parse([]byte(strings.NewReplacer("PRICE", price, "FEED", filepath.ToSlash(r.feed)).Replace(requestCatalog)))
	must(r.t, err)
	r.feeds.Follow(r.t.Context(), c)
	r.shop.SetCatalog(c)
}

// channelSells rewrites the feed, which nothing reads until it is asked to.
func (r *requestRig) channelSells(stays ...catalog.Range) {
	var entries []ical.Entry
	for _, stay := range stays {
		entries = append(entries, ical.Entry{ID: stay.From.String(), Days: stay, Summary: "Reserved"})
	}
	must(r.t, os.WriteFile(r.feed, ical.Write("", entries...), 0o600))
}

func march(from, to int) catalog.Range {
	return catalog.Range{From: catalog.NewDate(2027, 3, from), To: catalog.NewDate(2027, 3, to)}
}

func (r *requestRig) manager() shop.Manager { return shop.Manager{Visit: r.shop.Visit("")} }

func (r *requestRig) detail(stay catalog.Range) result.Detail {
	d, err := r.shop.Visit("").Detail(r.t.Context(), "casa", shop.Plan{Dates: stay, Guests: 2}, "")
	must(r.t, err)
	return d
}

// follow returns what get_booking does.
func (r *requestRig) follow(id string) result.Booking {
	b, err := r.shop.Visit("").Follow(r.t.Context(), id)
	must(r.t, err)
	return b
}

func (r *requestRig) waiting() int {
	inbox, err := r.manager().Waiting(r.t.Context(), 0)
	must(r.t, err)
	return inbox.Total
}

// A tab is a browser with cookies, which follows redirects.
type tab struct {
	rig     *requestRig
	cookies []*http.Cookie
	address string
	status  int
	page    string
}

func (r *requestRig) open(address string) *tab {
	return (&tab{rig: r}).load(address, nil)
}

func (b *tab) load(address string, form url.Values) *tab {
	request := httptest.NewRequest(http.MethodGet, address, nil)
	if form != nil {
		request = httptest.NewRequest(http.MethodPost, address, strings.NewReader(form.Encode()))
		request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	}
	for _, cookie := range b.cookies {
		request.AddCookie(cookie)
	}
	w := httptest.NewRecorder()
	Routes(b.rig.shop)[request.URL.Path].ServeHTTP(w, request)
	next := &tab{b.rig, append(w.Result().Cookies(), b.cookies...), address, w.Code, w.Body.String()}
	if w.Code == http.StatusSeeOther {
		return next.load(w.Header().Get("Location"), nil)
	}
	return next
}

var (
	formAction   = regexp.MustCompile(`<form [^>]*action="([^"]*)"`)
	hiddenFields = regexp.MustCompile(`type="hidden" name="(\w+)" value="([^"]*)"`)
)

// submit posts the page's form, with its hidden fields and others.
func (b *tab) submit(typed ...url.Values) *tab {
	b.rig.t.Helper()
	action, form := formAction.FindStringSubmatch(b.page), url.Values{}
	if action == nil {
		b.rig.t.Fatalf("no form in:\n%s", b.page)
	}
	for _, field := range hiddenFields.FindAllStringSubmatch(b.page, -1) {
		form.Set(field[1], html.UnescapeString(field[2]))
	}
	for _, fields := range typed {
		maps.Copy(form, fields)
	}
	return b.load(html.UnescapeString(action[1]), form)
}

// shows checks the status, and that the page has each text, or lacks it if it starts with "!".
func (b *tab) shows(status int, texts ...string) *tab {
	b.rig.t.Helper()
	equal(b.rig.t, "status", b.status, status)
	for _, text := range texts {
		text, lacks := strings.CutPrefix(text, "!")
		if strings.Contains(html.UnescapeString(b.page), text) == lacks {
			b.rig.t.Fatalf("the page has %q: %v; want %v:\n%s", text, lacks, !lacks, b.page)
		}
	}
	return b
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func equal[T any](t testing.TB, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}
