package site

import (
	"encoding/json"
	"errors"
	"net/http"
	"net/url"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/search"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/booking"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/result"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/shop"
)

var ana = url.Values{"name": {" Ana Ruiz "}, "email": {"ana@example.org "}, "phone": {"+52 (55) 2222-3333"}, "message": {"We come late.\r\nThanks"}}

func TestFromALinkToAnAcceptedBooking(t *testing.T) {
	r, ctx := newRequestRig(t, booking.Options{}), t.Context()
	d := r.detail(march(1, 3))
	equal(t, "checkout", d.Checkout, result.ByRequest)
	equal(t, "the next detail has the same id", r.detail(march(1, 3)).BookingID == d.BookingID, false)
	form := r.open(d.ReserveURL).shows(200, "Casa Azul", "$2,200", "Free until a week before", "90 days", "!Calle Oculta", "!<script",
		"/stays/casa?checkIn=2027-03-01&checkOut=2027-03-03&guests=2")
	unsent := r.follow(d.BookingID)
	equal(t, "before it is sent", []any{string(unsent.Status), unsent.CheckIn, unsent.Guests, unsent.Quote.Total, unsent.ReserveURL},
		[]any{"not_sent", d.CheckIn, 2, 2200.0, d.ReserveURL})

	page := form.submit(ana).shows(200, "Your request is sent", unsent.Reference, "Ana Ruiz", "!Calle Oculta", "!4417", "!pay.example")
	file := strings.Replace(page.address, shop.GuestPath, calendarPath, 1)
	r.open(file).shows(404)
	equal(t, "status", r.follow(d.BookingID).Status, "requested")
	equal(t, "while it waits", r.detail(march(1, 3)).Availability, "available")

	r.publish("5000")
	b, err := r.manager().Accept(ctx, d.BookingID, shop.Answer{Message: "See you <soon>"})
	must(t, err)
	equal(t, "once accepted", r.detail(march(2, 4)).Availability, "unavailable")
	r.open(page.address).shows(200, "confirmed", "See you <soon>", "Calle Oculta 12", "Door code 4417", "Send $2,200",
		"https://pay.example/2200.00?r="+b.Reference(), "!Withdraw", url.QueryEscape("Calle Oculta 12, Mérida"))
	r.open(page.address+"&lang=es").shows(200, "Tu reserva está confirmada")
	r.open(file).shows(200, "DTSTART;VALUE=DATE:20270301\r\n", "DTEND;VALUE=DATE:20270303\r\n", "Calle Oculta 12", "!"+b.Secret, "!4417")
	page.submit(url.Values{"do": {"withdraw"}}).shows(200, "confirmed") // from a page that is out of date

	told, err := json.Marshal(r.follow(d.BookingID))
	must(t, err)
	for _, private := range []string{"Ana", "ana@", "2222", "late", "soon", "Oculta", "4417", b.Secret} {
		equal(t, "the chat or the log has "+private, strings.Contains(string(told)+r.logs.String(), private), false)
	}

	_, err = r.manager().MarkPaid(ctx, b.ID, true)
	must(t, err)
	r.now = march(4, 5).From.Time().Add(12 * time.Hour)
	r.open(page.address).shows(200, "and paid", "!pay.example", "!Calle Oculta", "!4417")
}

func TestPostingTwiceMakesOneRequest(t *testing.T) {
	r := newRequestRig(t, booking.Options{})
	link := r.detail(march(1, 3)).ReserveURL
	form := r.open(link)
	page := form.submit(ana)
	r.publish("1500")
	equal(t, "the second post's page", form.submit(ana).address, page.address)
	equal(t, "the link again, in that browser", page.load(link, nil).address, page.address)

	// The link passes through the chat, so it opens nothing for anyone else.
	_, secret, _ := strings.Cut(page.address, "key=")
	r.open(link).shows(200, "already been sent", "!Ana", "!"+secret)
	(&tab{rig: r}).load(link, ana).shows(200, "already been sent", "!"+secret)
	equal(t, "requests", r.waiting(), 1)
}

func TestAMistakeKeepsWhatWasTyped(t *testing.T) {
	r := newRequestRig(t, booking.Options{})
	form := r.open(r.detail(march(1, 3)).ReserveURL)
	for _, c := range [][3]string{
		{"name", " \u200b", "Enter your name"},
		{"name", strings.Repeat("ñ", 101), "room for 100"},
		{"email", "ana@example", "full email"},
		{"email", "ana@example.org, eve@example.org", "full email"},
		{"email", "ana@example.org\r\nBcc: eve@example.org", "full email"},
		{"phone", "call me", "one number"},
		{"message", strings.Repeat("🌵", 2001), "room for 2,000"},
	} {
		page := form.submit(ana, url.Values{c[0]: {c[1]}}).shows(422, c[1], c[2], `aria-invalid="true"`)
		if c[0] != "message" {
			page.shows(422, "We come late.")
		}
	}
	escaped := form.submit(url.Values{"name": {`"><script>`}, "message": {"</textarea><script>"}})
	equal(t, "typed text became markup", strings.Contains(escaped.page, "<script"), false)
	form.submit(ana, url.Values{"message": {strings.Repeat("x", 40_000)}}).shows(413)
	equal(t, "requests", r.waiting(), 0)
	form.submit(ana, url.Values{"phone": {""}, "message": {strings.Repeat("🌵", 2000)}}).shows(200, "is sent")
}

func TestAChangedPriceIsSaidFirst(t *testing.T) {
	r := newRequestRig(t, booking.Options{})
	d := r.detail(march(1, 3))
	form := r.open(d.ReserveURL)
	r.publish("1500")
	r.open(d.ReserveURL).shows(200, "was $2,200", "now $3,200")
	again := form.submit(ana).shows(409, "was $2,200", "now $3,200", "ana@example.org")
	equal(t, "requests", r.waiting(), 0)
	again.submit(ana).shows(200, "is sent", "$3,200")
}

func TestLostDatesLeadToOthersWithWhatWasTyped(t *testing.T) {
	r := newRequestRig(t, booking.Options{})
	d := r.detail(march(10, 12))
	form := r.open(d.ReserveURL)
	must(t, r.manager().Block(t.Context(), "casa", march(1, 11), ""))
	r.open(d.ReserveURL).shows(409, "no longer free", "checkIn=2027-03-11", "host@example.org")
	other := form.submit(ana).shows(409, "nothing has been sent").submit().shows(200, "Send request", "ana@example.org")
	equal(t, "requests", r.waiting(), 0)
	other.submit(ana)
	equal(t, "the dates that the chat sees", r.follow(d.BookingID).CheckIn, march(11, 13).From)
}

func TestSpamMeetsAHoneypotAndARate(t *testing.T) {
	r := newRequestRig(t, booking.Options{Burst: 2})
	form := func() *tab { return r.open(r.detail(march(1, 3)).ReserveURL) }
	for range 3 {
		form().submit(ana, url.Values{"website": {"https://spam.example"}}).shows(422, "was not sent", "mailto:host@example.org")
	}
	form().submit(ana).shows(200)
	form().submit(ana).shows(200)
	refused := form().submit(ana).shows(http.StatusTooManyRequests, "mailto:host@example.org", "tel:+525500001111", "ana@example.org")
	equal(t, "requests", r.waiting(), 2)
	r.now = r.now.Add(61 * time.Second)
	refused.submit(ana).shows(200, "is sent")
}

func TestWithdrawingAndExpiring(t *testing.T) {
	r := newRequestRig(t, booking.Options{})
	page := r.open(r.detail(march(1, 3)).ReserveURL).submit(ana)
	r.open(page.address+"&do=withdraw").shows(200, "is sent")
	page.submit(url.Values{"do": {"withdraw"}}).shows(200, "You withdrew", "Request again")
	r.open(shop.GuestPath + "?key=AAAAAAAAAAAAAAAAAAAAAAAAAA").shows(404)

	tonight := r.detail(catalog.Stay(catalog.NewDate(2027, 1, 4), 1))
	page = r.open(tonight.ReserveURL).submit(ana)
	equal(t, "the end of the arrival day", r.follow(tonight.BookingID).ExpiresAt, "2027-01-05T05:59:59Z")
	r.now = r.now.Add(14 * time.Hour)
	r.open(page.address).shows(200, "has expired", "!Request again")
}

func TestAcceptingReadsTheFeedsAgain(t *testing.T) {
	r, ctx := newRequestRig(t, booking.Options{}), t.Context()
	d, rival := r.detail(march(1, 3)), r.detail(march(2, 4))
	r.open(d.ReserveURL).submit(ana)
	lost := r.open(rival.ReserveURL).submit(ana)
	accept := func(anyway bool, want error) {
		t.Helper()
		if _, err := r.manager().Accept(ctx, d.BookingID, shop.Answer{Anyway: anyway}); !errors.Is(err, want) {
			t.Fatalf("Accept = %v; want %v", err, want)
		}
	}
	r.channelSells(march(1, 2))
	accept(true, booking.ErrTaken)
	c, err := r.manager().Case(ctx, d.BookingID)
	must(t, err)
	equal(t, "the case", []any{c.Obstacle.Code(), len(c.Rivals), c.Rivals[0].ID}, []any{"taken", 1, rival.BookingID})

	r.channelSells()
	r.feeds.Refresh(ctx)
	must(t, os.Remove(r.feed))
	accept(false, shop.ErrFeedUnread)
	accept(true, nil)
	accept(false, nil)
	r.open(lost.address).shows(200, "Those dates have been taken")
}

func TestNothingIsSimulatedBesideRequests(t *testing.T) {
	r := newRequestRig(t, booking.Options{})
	_, err := r.shop.Visit("").Hold(t.Context(), shop.Order{Listing: "casa", Plan: shop.Plan{Dates: march(1, 3)}})
	equal(t, "a hold is refused", errors.Is(err, catalog.Refuse("refusal.requestsOnly")), true)
	d := r.detail(march(1, 3))
	for _, id := range []string{d.BookingID[:40], "AAAAAAAA" + d.BookingID[8:], "nonsense"} {
		_, err := r.shop.Visit("").Follow(t.Context(), id)
		equal(t, id+" is not found", errors.Is(err, booking.ErrNotFound), true)
	}
	r.open(strings.Replace(d.ReserveURL, d.BookingID, "AB", 1)).shows(422, "incomplete")

	r.shop.Requests = false // as on stdio
	equal(t, "checkout", r.detail(march(1, 3)).Checkout, result.Simulated)
	r.open(d.ReserveURL).shows(404)
}

func TestAnOutageIsSaidAndLoggedOnce(t *testing.T) {
	r := newRequestRig(t, booking.Options{})
	form := r.open(r.detail(march(1, 3)).ReserveURL)
	must(t, r.database.Close())
	for range 2 {
		found, err := r.shop.Visit("").Search(t.Context(), search.Request{Query: "1 to 3 March"})
		must(t, err)
		equal(t, "the note names the cause", strings.Contains(strings.Join(found.Notes, ""), "cannot check bookings"), true)
	}
	equal(t, "lines in the log", strings.Count(r.logs.String(), "could not be read"), 1)
	form.submit(ana).shows(http.StatusServiceUnavailable, "ana@example.org", "mailto:host@example.org")
}
