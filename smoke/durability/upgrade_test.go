package durability

import (
	"encoding/json"
	"errors"
	"html"
	"io"
	"maps"
	"net/http"
	"strings"
	"testing"

	"github.com/vidriera/storefront-mcp/smoke/internal/binary"
)

func TestUpgradeKeepsEveryCatalogField(t *testing.T) {
	old := copyRelease(t)
	var then object
	check(t, json.Unmarshal(old.read(t, "export.json"), &then))
	// The changelog's upgrade step: a season in a spreadsheet now ends on its last night.
	replaceFile(t, old.path("listings.csv"), strings.Replace(string(old.read(t, "listings.csv")), "2027-03-06", "2027-03-05", 1))
	for name, flags := range map[string][]string{
		"the export": {"--catalog", old.path("export.json")},
		"the operator's own files": {
			"--catalog", old.path("listings.csv"), "--settings", old.path("settings.yaml"),
			"--calendar", old.path("calendar.csv"), "--areas", old.path("areas.geojson"),
		},
	} {
		export := binary.Command(t, append([]string{"export"}, flags...)...)
		export.Stderr = t.Output()
		output, err := export.Output()
		check(t, err)
		var now object
		check(t, json.Unmarshal(output, &now))
		wantKept(t, name, then, now)
	}
}

func TestUpgradeKeepsTotalsAndAvailability(t *testing.T) {
	old := copyRelease(t)
	var answers []struct {
		Tool              string
		Arguments, Result object
	}
	check(t, json.Unmarshal(old.read(t, "answers.json"), &answers))
	r := replica{binary.Serve(t, "http", "--catalog", old.path("export.json"))}
	for _, then := range answers {
		now, err := call[object](r, then.Tool, then.Arguments)
		check(t, err)
		arguments, err := json.Marshal(then.Arguments)
		check(t, err)
		wantKept(t, then.Tool+" "+string(arguments), then.Result, now)
	}
}

func TestUpgradeKeepsBookings(t *testing.T) {
	onEachDatabase(t, func(t *testing.T, database string) {
		old := copyRelease(t)
		bookings := old.restore(t, database)
		s := shop{catalog: old.withoutCheckout(t), database: database}
		r := s.serve(t)
		// All are read before the first write, which may tidy the database.
		for _, b := range bookings {
			t.Run("reads "+b.Name, func(t *testing.T) { checkReadsBack(t, r, b) })
		}
		for _, b := range bookings {
			t.Run("acts on "+b.Name, func(t *testing.T) {
				checkRepeat(t, r, b)
				checkNights(t, r, b)
				checkPayment(t, r, b)
			})
		}
	})
}

// withoutCheckout returns a copy of the export on which bookings are simulated.
func (r release) withoutCheckout(t *testing.T) string {
	var export object
	check(t, json.Unmarshal(r.read(t, "export.json"), &export))
	delete(export["meta"].(object), "bookingUrl")
	data, err := json.Marshal(export)
	check(t, err)
	replaceFile(t, r.path("simulated.json"), string(data))
	return r.path("simulated.json")
}

func checkReadsBack(t *testing.T, r replica, b storedBooking) {
	now, err := call[object](r, "get_booking", object{"bookingId": b.Result["bookingId"]})
	check(t, err)
	wantKept(t, "booking", b.Result, now)

	response, err := client.Get(r.URL + b.PayPath)
	check(t, err)
	defer response.Body.Close()
	page, err := io.ReadAll(response.Body)
	check(t, err)
	title := b.Result["listing"].(object)["title"].(string)
	if response.StatusCode != http.StatusOK || !strings.Contains(html.UnescapeString(string(page)), title) {
		t.Errorf("the pay page gave HTTP %d; want 200 and %q in:\n%s", response.StatusCode, title, page)
	}
}

// checkRepeat sends a request again. Its dates are stored as a digest, so they were not moved.
func checkRepeat(t *testing.T, r replica, b storedBooking) {
	if b.Request["requestId"] == nil {
		return
	}
	request := maps.Clone(b.Request)
	if checkIn, ok := request["checkIn"].(string); ok {
		request["checkIn"] = moveDates(t, checkIn, -releaseAge)
	}
	again, err := call[object](r, "start_mock_booking", request)
	check(t, err)
	wantKept(t, "the same request again", b.Result, again)
}

// checkNights checks that a booking keeps its nights from others just if it is live.
func checkNights(t *testing.T, r replica, b storedBooking) {
	if b.Request["checkIn"] == nil {
		return // it took the first Friday, which may be past
	}
	availability, refusal := "available", error(nil)
	if status := b.Result["status"]; status == "held" || status == "confirmed" {
		availability, refusal = "unavailable", errTaken
	}
	trip := object{"id": b.Request["id"], "checkIn": b.Result["checkIn"], "checkOut": b.Result["checkOut"]}
	detail, err := call[sighting](r, "get_listing_detail", trip)
	if err != nil || detail.Availability != availability {
		t.Errorf("its nights are %q, %v; want %s", detail.Availability, err, availability)
	}
	if _, err := call[booking](r, "start_mock_booking", trip); !errors.Is(err, refusal) {
		t.Errorf("holding its nights gave %v; want %v", err, refusal)
	}
}

// checkPayment pays for a hold at the link that the release gave.
func checkPayment(t *testing.T, r replica, b storedBooking) {
	if b.Result["status"] != "held" {
		return
	}
	check(t, r.pay(booking{PayURL: b.PayPath}))
	paid, err := call[object](r, "get_booking", object{"bookingId": b.Result["bookingId"]})
	check(t, err)
	wantKept(t, "once paid", object{"status": "confirmed", "quote": b.Result["quote"]}, paid)
}
