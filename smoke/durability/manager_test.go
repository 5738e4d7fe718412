package durability

import (
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"path/filepath"
	"strings"
	"testing"

	"github.com/vidriera/storefront-mcp/smoke/internal/mailbox"
)

const deskPassword, managerAddress = "a password for the desk", "manager@example.org"

// A realShop takes requests, and mails them to a server on loopback.
type realShop struct {
	*shop
	mailbox *mailbox.Box
	flags   []string
	desk    *http.Client // cookies know no port, so one sign-in serves every replica
}

func newRealShop(t *testing.T, database string) *realShop {
	settings := filepath.Join(t.TempDir(), "settings.yaml")
	replaceFile(t, settings, "checkout: request\nlocale: en-US\ncontact:\n  email: "+managerAddress+"\n")
	box := mailbox.Serve(t)

	jar, err := cookiejar.New(nil)
	check(t, err)
	desk := *client
	desk.Jar, desk.CheckRedirect = jar, func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	flags := []string{"--settings", settings, "--smtp", box.URL, "--desk-password", deskPassword}
	return &realShop{newShop(t, database), box, flags, &desk}
}

func (s *realShop) serve(t *testing.T) replica { return s.shop.serve(t, s.flags...) }

func (s *realShop) signIn(t *testing.T, r replica) {
	_, err := s.submit(r, "/desk/sign-in", url.Values{"password": {deskPassword}})
	check(t, err)
}

var errRefused = errors.New("the form was refused")

// submit posts a form, and returns where it leads once the server has acknowledged it.
func (s *realShop) submit(r replica, address string, form url.Values) (string, error) {
	response, err := s.desk.PostForm(r.URL+address, form)
	if err != nil {
		return "", fmt.Errorf("%w: %w", errNoAnswer, err)
	}
	defer response.Body.Close()
	_, _ = io.Copy(io.Discard, response.Body) // so that the connection is used again
	switch response.StatusCode {
	case http.StatusSeeOther:
		return response.Header.Get("Location"), nil
	case http.StatusConflict, http.StatusUnprocessableEntity:
		return "", errRefused
	}
	return "", fmt.Errorf("a form gave HTTP %d", response.StatusCode)
}

// A request is a form that a guest may send.
type request struct {
	stay
	id, form, email string
}

func (r replica) newRequest(s stay) (request, error) {
	d, err := call[struct{ BookingID, ReserveURL string }](r, "get_listing_detail", object{"id": s.listing, "checkIn": date(s.from), "checkOut": date(s.to)})
	return request{s, d.BookingID, strings.TrimPrefix(d.ReserveURL, r.URL), strings.ToLower(d.BookingID[:min(16, len(d.BookingID))]) + "@example.org"}, err
}

func (s *realShop) send(r replica, q request) error {
	token := strings.Repeat("A", 26) + q.id[:8]
	_, err := s.submit(r, q.form, url.Values{"name": {"Zenaida Huésped"}, "email": {q.email}, "token": {token}})
	return err
}

// decide presses a button of the desk, such as "accept".
func (s *realShop) decide(r replica, q request, do string) error {
	_, err := s.submit(r, "/desk/bookings/"+q.id, url.Values{"do": {do}})
	return err
}

func (r replica) status(q request) (string, error) {
	b, err := call[struct{ Status string }](r, "get_booking", object{"bookingId": q.id})
	return b.Status, err
}
