package durability

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"mime/multipart"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"path/filepath"
	"regexp"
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
	desk.Timeout *= 4 // photos and sheets wait for each other
	desk.Jar, desk.CheckRedirect = jar, func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	flags := []string{"--settings", settings, "--smtp", box.URL, "--desk-password", deskPassword}
	return &realShop{newShop(t, database), box, flags, &desk}
}

func (s *realShop) serve(t *testing.T, flags ...string) replica {
	return s.shop.serve(t, append(flags, s.flags...)...)
}

func (s *realShop) signIn(t *testing.T, r replica) {
	check(t, s.submit(r, "/desk/sign-in", url.Values{"password": {deskPassword}}))
}

var errRefused = errors.New("the form was refused")

// open returns the page that a request to the shop's pages gives, which is empty for a form that was taken.
func (s *realShop) open(r replica, method, address, contentType string, body io.Reader) (string, error) {
	status, page, err := r.send(s.desk, method, address, contentType, body)
	switch {
	case err != nil:
		return "", err
	case status == map[string]int{http.MethodGet: http.StatusOK, http.MethodPost: http.StatusSeeOther}[method]:
		return string(page), nil
	case status == http.StatusConflict, status == http.StatusUnprocessableEntity:
		return "", errRefused
	case status == http.StatusServiceUnavailable:
		return "", errDatabaseDown
	}
	return "", fmt.Errorf("%s %s gave HTTP %d", method, address, status)
}

func (s *realShop) page(r replica, address string) (string, error) {
	return s.open(r, http.MethodGet, address, "", nil)
}

func (s *realShop) submit(r replica, address string, form url.Values) error {
	_, err := s.open(r, http.MethodPost, address, "application/x-www-form-urlencoded", strings.NewReader(form.Encode()))
	return err
}

// upload submits a form with a file.
func (s *realShop) upload(r replica, address string, fields url.Values, name string, content io.Reader) error {
	var body bytes.Buffer
	form := multipart.NewWriter(&body) // writing to memory never fails
	for field := range fields {
		_ = form.WriteField(field, fields.Get(field))
	}
	file, _ := form.CreateFormFile("file", name)
	if _, err := io.Copy(file, content); err != nil {
		return err
	}
	_ = form.Close()
	_, err := s.open(r, http.MethodPost, address, form.FormDataContentType(), &body)
	return err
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
	return s.submit(r, q.form, url.Values{"name": {"Zenaida Huésped"}, "email": {q.email}, "token": {token}})
}

// decide presses a button of the desk, such as "accept".
func (s *realShop) decide(r replica, q request, do string) error {
	return s.submit(r, "/desk/bookings/"+q.id, url.Values{"do": {do}})
}

func (r replica) status(q request) (string, error) {
	b, err := call[struct{ Status string }](r, "get_booking", object{"bookingId": q.id})
	return b.Status, err
}

var revisionField = regexp.MustCompile(`name="revision" value="(\d+)"`)

// draft opens a page of the desk, and returns the fields that its forms share.
func (s *realShop) draft(r replica, address string) (url.Values, error) {
	page, err := s.page(r, address)
	if err != nil {
		return nil, err
	}
	return url.Values{"revision": {revisionField.FindStringSubmatch(page)[1]}}, nil
}

// publishSheet uploads a sheet, reviews it and publishes it.
func (s *realShop) publishSheet(r replica, name string, sheet io.Reader) error {
	const listings, review = "/desk/listings", "/desk/listings/review"
	form, err := s.draft(r, listings)
	if err != nil {
		return err
	}
	if err := s.upload(r, listings, form, name, sheet); err != nil {
		return err
	}
	if form, err = s.draft(r, review); err != nil {
		return err
	}
	form.Set("do", "publish")
	return s.submit(r, review, form)
}
