package durability

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/vidriera/storefront-mcp/smoke/internal/binary"
)

// patience bounds each wait. It is generous, since it only matters when a test is failing.
const patience = 30 * time.Second

var client = &http.Client{Timeout: patience, Transport: &http.Transport{MaxIdleConnsPerHost: 64}}

// The failures that the tests expect at times. Any other is a fault.
var (
	errTaken        = errors.New("the dates are taken")
	errDatabaseDown = errors.New("the database is down")
	errNoAnswer     = errors.New("the server did not answer")
)

// A replica is one server process.
type replica struct{ *binary.Server }

func (r replica) post(address, contentType string, body []byte) (status int, answer []byte, err error) {
	return r.send(client, http.MethodPost, address, contentType, bytes.NewReader(body))
}

func (r replica) send(client *http.Client, method, address, contentType string, body io.Reader) (status int, answer []byte, err error) {
	request, err := http.NewRequest(method, r.URL+address, body)
	if err != nil {
		return 0, nil, err
	}
	request.Header.Set("Content-Type", contentType)
	request.Header.Set("Accept", "application/json, text/event-stream")
	response, err := client.Do(request)
	if err == nil {
		defer response.Body.Close()
		answer, err = io.ReadAll(response.Body)
	}
	if err != nil {
		return 0, nil, fmt.Errorf("%w: %w", errNoAnswer, err)
	}
	return response.StatusCode, answer, nil
}

// call runs a tool in English and decodes its structured result.
func call[T any](r replica, tool string, arguments object) (result T, err error) {
	arguments["lang"] = "en"
	request, err := json.Marshal(object{"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": object{"name": tool, "arguments": arguments}})
	if err != nil {
		return result, err
	}
	status, answer, err := r.post("/mcp", "application/json", request)
	if err != nil {
		return result, err
	}
	var message struct {
		Result struct {
			IsError           bool
			StructuredContent *T
		}
	}
	if err := json.Unmarshal(answer, &message); err != nil {
		return result, fmt.Errorf("%s: HTTP %d: %s", tool, status, answer)
	}
	switch {
	case !message.Result.IsError && message.Result.StructuredContent != nil:
		return *message.Result.StructuredContent, nil
	case bytes.Contains(answer, []byte("database")):
		return result, fmt.Errorf("%w: %s", errDatabaseDown, answer)
	case bytes.Contains(answer, []byte("taken")):
		return result, errTaken
	}
	return result, fmt.Errorf("%s: %s", tool, answer)
}

type quote struct{ Total float64 }

type booking struct {
	BookingID, Status, CheckIn, CheckOut, PayURL string
	Quote                                        quote
	ExpiresAt                                    time.Time
}

func (r replica) hold(s stay, requestID string) (booking, error) {
	return call[booking](r, "start_mock_booking", object{"id": s.listing, "checkIn": date(s.from), "checkOut": date(s.to), "requestId": requestID})
}

func (r replica) get(b booking) (booking, error) {
	return call[booking](r, "get_booking", object{"bookingId": b.BookingID})
}

func (r replica) cancel(b booking) (booking, error) {
	return call[booking](r, "cancel_mock_booking", object{"bookingId": b.BookingID})
}

// pay presses the button of the pay page at this replica, whichever one made the booking.
func (r replica) pay(b booking) error {
	address, err := url.Parse(b.PayURL)
	if err != nil {
		return err
	}
	status, page, err := r.post(address.RequestURI(), "application/x-www-form-urlencoded", []byte("do=pay"))
	switch {
	case err != nil:
		return err
	case status == http.StatusServiceUnavailable:
		return errDatabaseDown
	case !bytes.Contains(page, []byte("<h1>Booking confirmed")):
		_, heading, _ := strings.Cut(string(page), "<h1>")
		return fmt.Errorf("paying gave HTTP %d: %.100s", status, heading)
	}
	return nil
}

// A sighting is what a search or a detail says of a stay.
type sighting struct {
	Availability string
	Total        float64
}

// search reports a listing that the search leaves out as "unavailable".
func (r replica) search(s stay) (sighting, error) {
	found, err := call[struct{ Listings []sighting }](r, "search_listings", object{"location": s.listing, "checkIn": date(s.from), "checkOut": date(s.to)})
	switch {
	case err != nil:
		return sighting{}, err
	case len(found.Listings) == 0:
		return sighting{Availability: "unavailable"}, nil
	case len(found.Listings) > 1 || found.Listings[0].Availability == "unavailable":
		return sighting{}, fmt.Errorf("a search for %v found %v", s, found.Listings)
	}
	return found.Listings[0], nil
}

func (r replica) detail(s stay) (sighting, error) {
	detail, err := call[struct {
		Availability string
		Quote        quote
	}](r, "get_listing_detail", object{"id": s.listing, "checkIn": date(s.from), "checkOut": date(s.to)})
	return sighting{detail.Availability, detail.Quote.Total}, err
}

// shows returns an error unless search and detail both give a stay that availability.
func (r replica) shows(s stay, want string) error {
	found, errSearch := r.search(s)
	detail, errDetail := r.detail(s)
	if err := errors.Join(errSearch, errDetail); err != nil || found.Availability == want && detail.Availability == want {
		return err
	}
	return fmt.Errorf("%v is %s in search and %s in detail; want %s", s, found.Availability, detail.Availability, want)
}

// keepTrying repeats try while its error is one that may pass, and returns its last error.
func keepTrying(passing func(error) bool, try func() error) error {
	poll, deadline := time.Tick(50*time.Millisecond), time.Now().Add(patience)
	for {
		if err := try(); err == nil || !passing(err) || (<-poll).After(deadline) {
			return err
		}
	}
}

func eventually(try func() error) error { return keepTrying(func(error) bool { return true }, try) }
