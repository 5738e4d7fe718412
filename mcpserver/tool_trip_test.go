package mcpserver

import (
	"net/http"
	"net/url"
	"strings"
	"testing"
	"time"
)

// seasonalCatalog has a dear January, and a currency with no minor unit.
const seasonalCatalog = `{
 "meta": {"id": "test", "currency": "CLP", "timezone": "America/Mexico_City"},
 "listings": [
  {"id": "cabin", "title": "Cabaña", "neighborhood": "El Bosque", "guests": 3, "price": 1000, "cleaningFee": 50, "maxNights": 10,
   "rates": [{"from": "2027-01-08", "to": "2027-01-20", "price": 3000}],
   "blocked": [{"from": "2027-01-15", "to": "2027-01-20"}]}
 ]}`

const highSeason = `"id":"cabin","checkIn":"2027-01-08","checkOut":"2027-01-10"`

func newSeasonalRig(t *testing.T) *rig { return newRigOn(t, parseCatalog(t, seasonalCatalog)) }

// page returns the page at an address, with plain spaces only.
func (r *rig) page(address any) string {
	return strings.ReplaceAll(r.send(http.MethodGet, address.(string), "").Body.String(), "\u00a0", " ")
}

func TestEveryPriceFollowsTheSeason(t *testing.T) {
	r := newSeasonalRig(t)
	detail := r.call("get_listing_detail", "{"+highSeason+"}").data
	want(t, "detail", at(detail, "quote", "total"), 6050.0)
	want(t, "example", at(r.call("get_listing_calendar", `{"id":"cabin"}`).data, "example", "quote", "total"), 6050.0)
	wantText(t, r.page(detail["reserveUrl"]), "6,050 CLP")
	want(t, "hold", at(r.call("start_mock_booking", "{"+highSeason+"}").data, "quote", "total"), 6050.0)

	for _, tool := range []string{"get_listing_detail", "get_listing_calendar"} {
		taken := r.call(tool, `{"id":"cabin","checkIn":"2027-01-18","nights":2}`).data
		want(t, "nearest dates of "+tool, at(taken, "nearestDates", 0), object{"checkIn": "2027-01-20", "checkOut": "2027-01-22", "total": 2050.0})
	}

	undated := r.call("get_listing_detail", `{"id":"cabin","nights":2}`)
	want(t, "with no dates", at(undated.data, "quote", "total"), 2050.0)
	wantText(t, undated.text, "tarifa base")
}

func TestBookingKeepsItsTrip(t *testing.T) {
	for party, guests := range map[string]string{``: "1", `,"guests":3`: "3"} {
		r, trip := newSeasonalRig(t), "{"+highSeason+party+`,"lang":"en"}`
		detail := r.call("get_listing_detail", trip).data
		link, err := url.Parse(detail["reserveUrl"].(string))
		if err != nil {
			t.Fatal(err)
		}
		want(t, "guests in the link", link.Query().Get("guests"), guests)
		wantText(t, r.page(detail["reserveUrl"]), guests+" guest")

		held := r.call("start_mock_booking", trip).data
		want(t, "quote", held["quote"], detail["quote"])
		want(t, "place", at(held, "listing", "neighborhood"), "El Bosque")
		wantText(t, r.page(held["payUrl"]), guests+" guest", "12:15") // 18:15 UTC, in the catalog's zone
	}
}

func TestLimitsOfAListingAreExact(t *testing.T) {
	r := newSeasonalRig(t)
	const stay = `{"id":"cabin","checkIn":"2027-03-01",`
	r.refused("start_mock_booking", stay+`"nights":11}`, "máxima", "10 noches")
	r.refused("start_mock_booking", stay+`"nights":10,"guests":4}`, "3 huéspedes")
	r.call("start_mock_booking", stay+`"nights":10,"guests":3}`)
}

func TestTodayIsTheCatalogs(t *testing.T) {
	r := newSeasonalRig(t)
	const tonight = `{"id":"cabin","checkIn":"2027-01-02","nights":1}`
	r.elapsed.Store(int64(12*time.Hour - time.Second)) // 23:59:59 there, and tomorrow in UTC
	r.call("get_listing_detail", tonight)
	r.elapsed.Store(int64(12 * time.Hour))
	r.refused("get_listing_detail", tonight, "ya pasó")
	r.refused("start_mock_booking", tonight, "ya pasó")
}

func TestRequestIDIsForOneTrip(t *testing.T) {
	r := newSeasonalRig(t)
	const request = `{"id":"cabin","requestId":"0123456789abcdef",`
	first := r.call("start_mock_booking", request+`"checkIn":"2027-03-01","nights":2}`)
	same := r.call("start_mock_booking", request+`"checkIn":"2027-03-01","checkOut":"2027-03-03","guests":1}`)
	want(t, "the same trip in other words", same.data["bookingId"], first.data["bookingId"])
	for _, other := range []string{
		`"checkIn":"2027-04-01","nights":2}`,
		`"checkIn":"2027-03-01","nights":3}`,
		`"checkIn":"2027-03-01","nights":2,"guests":2}`,
	} {
		r.refused("start_mock_booking", request+other, "otros argumentos")
	}
}

func TestEveryBookingHidesItsNights(t *testing.T) {
	r := newRig(t, countBookings)
	// The last is the last day for a check-in.
	for _, checkIn := range []string{"2027-03-01", "2027-04-01", "2030-01-02"} {
		trip := `{"id":"coy-1","checkIn":"` + checkIn + `","nights":2}`
		r.call("start_mock_booking", trip)
		want(t, checkIn, r.call("get_listing_detail", trip).data["availability"], "unavailable")
	}
}

func TestBookingsThatDoNotCountTouchNobody(t *testing.T) {
	r := newRig(t)
	calendar := r.call("get_listing_calendar", "{"+march+"}").data
	link := r.call("get_listing_detail", "{"+march+"}").data["reserveUrl"]
	for _, trip := range []string{march, march, `"id":"coy-1"`} {
		want(t, "exclusive", r.call("start_mock_booking", "{"+trip+"}").data["exclusive"], false)
	}
	wantText(t, r.page(link), "Reservar estas fechas")
	want(t, "calendar", r.call("get_listing_calendar", "{"+march+"}").data, calendar)
}

func TestReserveLinkIsCheckedAgain(t *testing.T) {
	r := newRig(t)
	link := r.call("get_listing_detail", "{"+march+`,"guests":2}`).data["reserveUrl"].(string)
	wantText(t, r.page(strings.Replace(link, "guests=2", "guests=3", 1)), "hasta 2 huéspedes")
	crowd := strings.NewReplacer("guests=2", "guests=100000", "coy-1", "bare").Replace(link)
	wantText(t, r.page(crowd), "No entendimos")
	wantText(t, r.page(strings.Replace(link, "coy-1", url.QueryEscape("a&b 7"), 1)), "en la página de su anfitrión.")
}
