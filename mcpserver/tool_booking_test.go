package mcpserver

import (
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/vidriera/storefront-mcp/mcpserver/internal/booking"
)

const march = `"id":"coy-1","checkIn":"2027-03-01","checkOut":"2027-03-04"`

func byID(a answer) string { return `{"bookingId":"` + a.data["bookingId"].(string) + `"}` }

func TestOneTotalEverywhere(t *testing.T) {
	r := newRig(t)
	card := r.call("search_listings", `{"location":"Coyoacán","checkIn":"2027-03-01","checkOut":"2027-03-04"}`)
	detail := r.call("get_listing_detail", "{"+march+"}")
	held := r.call("start_mock_booking", "{"+march+"}")

	want(t, "totals", []any{at(card.data, "listings", 0, "total"), at(detail.data, "quote", "total")}, []any{5989.5, 5989.5})
	want(t, "quote", held.data["quote"], detail.data["quote"])
	want(t, "hold", []any{held.data["status"], held.data["expiresAt"], held.data["secondsLeft"]}, []any{"held", "2027-01-02T18:15:00Z", 900.0})
	wantText(t, held.data["payUrl"].(string), testBaseURL+"/mock-pay?")
	for _, text := range []string{card.text, detail.text, held.text, r.send(http.MethodGet, held.data["payUrl"].(string), "").Body.String()} {
		wantText(t, text, "$5,989.50 MXN")
	}

	r.SetCatalog(parseCatalog(t, strings.Replace(testCatalog, `"price": 1500`, `"price": 9999`, 1)))
	want(t, "quote after a price change", r.call("get_booking", byID(held)).data["quote"], held.data["quote"])
}

func TestHoldsEnd(t *testing.T) {
	r := newRig(t, countBookings)
	first := r.call("start_mock_booking", "{"+march+"}")
	lost := r.refused("start_mock_booking", `{"id":"coy-1","checkIn":"2027-03-03","checkOut":"2027-03-05"}`, "ocupadas", "jue 4 mar 2027 → sáb 6 mar 2027")
	want(t, "for the traveller", lost.Meta["storefront-mcp/refusal"], object{"code": "taken", "message": "Esas fechas ya están ocupadas."})

	want(t, "cancelled", r.call("cancel_mock_booking", byID(first)).data["status"], "cancelled")
	second := r.call("start_mock_booking", "{"+march+"}")
	r.elapsed.Store(int64(15 * time.Minute))
	want(t, "expired", r.call("get_booking", byID(second)).data["status"], "expired")
	r.call("start_mock_booking", "{"+march+"}")

	r.refused("get_booking", `{"bookingId":"nope"}`, "`bookingId`")
	r.refused("start_mock_booking", "{"+march+`,"guests":3}`, "2 huéspedes")
	r.refused("start_mock_booking", `{"id":"coy-1","checkIn":"2027-09-21","checkOut":"2027-09-25"}`, "ocupadas")
	r.refused("start_mock_booking", `{"id":"coy-1","checkIn":"2027-05-01","checkOut":"2027-05-02"}`, "mínima")
}

func TestRequestIDMakesOneBooking(t *testing.T) {
	for _, trip := range []string{march, `"id":"coy-1"`} {
		r := newRig(t, countBookings)
		arguments := "{" + trip + `,"requestId":"0123456789abcdef"}`
		var answers [8]answer
		var clicks sync.WaitGroup
		for i := range answers {
			clicks.Go(func() { answers[i] = r.try("start_mock_booking", arguments) })
		}
		clicks.Wait()
		last := r.call("start_mock_booking", arguments)
		for _, a := range answers {
			want(t, trip, a.data["bookingId"], last.data["bookingId"])
		}
		r.refused("start_mock_booking", `{"id":"bare","requestId":"0123456789abcdef"}`, "`requestId`", "otros argumentos")
		r.refused("start_mock_booking", `{"id":"bare","requestId":"short"}`, "`requestId`", "16")

		r.SetCatalog(parseCatalog(t, strings.Replace(testCatalog, "coy-1", "renamed", 1)))
		want(t, "once the listing is gone", r.call("start_mock_booking", arguments).data["bookingId"], last.data["bookingId"])
	}
}

func TestNoDatesTakesTheNextFreeFriday(t *testing.T) {
	r := newRig(t, countBookings)
	for _, dates := range [][]any{{"2027-01-08", "2027-01-10"}, {"2027-01-15", "2027-01-17"}} {
		want(t, "example", at(r.call("get_listing_calendar", `{"id":"coy-1"}`).data, "example", "checkIn"), dates[0])
		held := r.call("start_mock_booking", `{"id":"coy-1"}`).data
		want(t, "dates", []any{held["checkIn"], held["checkOut"]}, dates)
	}
}

func TestBookingsHideNightsOnlyWhereTheyCount(t *testing.T) {
	for count, wanted := range map[bool][]any{true: {0.0, "unavailable"}, false: {1.0, "available"}} {
		r := newRig(t, func(o *Options) { o.CountBookings = count })
		r.call("start_mock_booking", "{"+march+"}")
		want(t, "matches and availability", []any{
			r.call("search_listings", `{"location":"Coyoacán","checkIn":"2027-03-02","nights":2}`).data["matches"],
			r.call("get_listing_detail", "{"+march+"}").data["availability"],
		}, wanted)
	}
}

func TestAHoldNamesTheTotalThatWasShown(t *testing.T) {
	r := newRig(t, countBookings)
	r.SetCatalog(parseCatalog(t, strings.Replace(testCatalog, `"price": 1500`, `"price": 1501`, 1)))
	refused := r.refused("start_mock_booking", "{"+march+`,"total":5989.5}`, "era $5,989.50 MXN", "ahora es $5,993.13 MXN")
	want(t, "code", at(refused.Meta, "storefront-mcp/refusal", "code"), "priceChanged")
	for _, total := range []string{"-1", "1e300", `"NaN"`} {
		r.refused("start_mock_booking", "{"+march+`,"total":`+total+"}", "`total`")
	}
	want(t, "nights", r.call("get_listing_detail", "{"+march+"}").data["availability"], "available")
	want(t, "at the new total", at(r.call("start_mock_booking", "{"+march+`,"total":"5993.13"}`).data, "quote", "total"), 5993.13)
}

func TestAHolderFindsTheirBookingAgain(t *testing.T) {
	for _, count := range []bool{true, false} {
		r := newRig(t, func(o *Options) { o.CountBookings = count })
		secret := func() string {
			return `"holder":"` + r.call("search_listings", "{}").Meta["storefront-mcp/holder"].(string) + `"`
		}
		mine, theirs := secret(), secret()
		r.refused("get_own_booking", "{"+mine+"}")

		var clicks sync.WaitGroup
		var answers [8]answer
		for i := range answers {
			clicks.Go(func() { answers[i] = r.try("start_mock_booking", "{"+march+","+mine+"}") })
		}
		clicks.Wait()
		own := r.call("get_own_booking", "{"+mine+"}")
		for _, a := range append(answers[:], r.call("start_mock_booking", "{"+march+","+mine+`,"requestId":"0123456789abcdef"}`)) {
			want(t, "the booking", a.data["bookingId"], own.data["bookingId"])
		}
		r.refused("start_mock_booking", "{"+march+","+mine+`,"guests":2}`, "Ya tienes una reserva", own.data["reference"].(string))
		r.refused("get_own_booking", "{"+theirs+"}")
		r.refused("get_own_booking", `{"holder":"short"}`, "`holder`", "16")
		want(t, "a stranger is refused", r.try("start_mock_booking", "{"+march+","+theirs+"}").IsError, count)

		r.elapsed.Store(int64(time.Hour))
		again := r.call("start_mock_booking", "{"+march+","+mine+"}").data
		ended := r.call("get_booking", byID(own))
		want(t, "after it expired", []any{again["status"], ended.data["status"], ended.data["replacedBy"]}, []any{"held", "expired", again["bookingId"]})
		wantText(t, ended.text, again["bookingId"].(string))
	}
}

func TestBrokenDatabase(t *testing.T) {
	path := filepath.Join(t.TempDir(), "not-a-database")
	if err := os.WriteFile(path, []byte(strings.Repeat("something else entirely ", 100)), 0o600); err != nil {
		t.Fatal(err)
	}
	for count, availability := range map[bool]string{true: "unknown", false: "available"} {
		r := newRig(t, func(o *Options) {
			o.CountBookings, o.Bookings = count, booking.New(openStore(t, path), booking.Options{})
		})
		found := r.call("search_listings", `{"location":"Coyoacán","checkIn":"2027-03-01","nights":3}`)
		want(t, "search", at(found.data, "listings", 0, "availability"), availability)
		want(t, "detail", r.call("get_listing_detail", "{"+march+"}").data["availability"], availability)
		if a := r.refused("start_mock_booking", "{"+march+"}", "base de datos"); strings.Contains(a.text, "not-a-database") {
			t.Errorf("the error gives a path: %s", a.text)
		}
	}
}

func TestBookingWritesAreLimited(t *testing.T) {
	r := newRig(t, func(o *Options) {
		o.Bookings = booking.New(openStore(t, filepath.Join(t.TempDir(), "b.db")), booking.Options{Now: o.Now, Burst: 2})
	})
	r.call("start_mock_booking", `{"id":"bare"}`)
	r.call("start_mock_booking", `{"id":"bare"}`)
	r.refused("start_mock_booking", `{"id":"bare"}`, "límite", "por segundo")
}

func TestReserveLink(t *testing.T) {
	r := newRig(t, countBookings)
	link := r.call("get_listing_detail", "{"+march+"}").data["reserveUrl"].(string)
	wantText(t, r.send(http.MethodGet, link, "").Body.String(), "$5,989.50 MXN", "Patio con limonero")
	want(t, "after a GET", r.call("get_listing_detail", "{"+march+"}").data["availability"], "available")

	r.call("start_mock_booking", "{"+march+"}")
	wantText(t, r.send(http.MethodGet, link, "").Body.String(), "ocupadas", "checkIn=2027-03-04&amp;checkOut=2027-03-07")

	for _, change := range [][3]string{
		{"coy-1", "gone", "ya no está"},
		{"2027-03-01", "2026-03-01", "ya pasó"},
		{"2027-03-01", "2027-03-03", "mínima"},
		{"2027-03-01", "soon", "No entendimos"},
	} {
		wantText(t, r.send(http.MethodGet, strings.Replace(link, change[0], change[1], 1), "").Body.String(), change[2])
	}
}
