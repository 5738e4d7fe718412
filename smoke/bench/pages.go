package main

import (
	"bytes"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"image"
	"image/jpeg"
	"net/url"
	"os"
	"path/filepath"
	"strings"
)

const (
	deskPassword = "a password for the benchmark"
	guestName    = "Zenaida"
	signedIn     = "/desk/sign-out" // is on every page of the desk but the sign-in form
)

// desk serves a program with a desk, and signs in.
func (s *stand) desk(ctx context.Context, p program) (*server, *client, error) {
	p.argv = append(p.argv, "--desk-password", deskPassword)
	server, err := s.serve(ctx, p)
	if err != nil {
		return nil, nil, err
	}
	c := newClient(server.url, 0, 0)
	return server, c, c.post("/desk/sign-in", url.Values{"password": {deskPassword}})
}

// shop serves the catalog with real requests. It is a demo, which composes mail but needs no server for it.
func (s *stand) shop(ctx context.Context) (*server, *client, error) {
	p := s.ours(s.builds[0], s.data, "--checkout", "request", "--no-open", noWriteLimit)
	p.argv[1] = "demo"
	return s.desk(ctx, p)
}

func inShop(op operation) measurement {
	return atAddress(at(""), func(string) operation { return op })
}

// A locator does what it takes for a page to exist, and returns its address.
type locator func(c *client, d *dataset) (string, error)

func at(address string) locator {
	return func(*client, *dataset) (string, error) { return address, nil }
}

func atAddress(locate locator, use func(address string) operation) measurement {
	return func(ctx context.Context, s *stand) (string, error) {
		server, c, err := s.shop(ctx)
		if err != nil {
			return "", err
		}
		address, err := locate(c, s.data)
		if err != nil {
			return "", err
		}
		return s.oneRound(ctx, server, use(address))
	}
}

// page measures one page, which must have some text.
func page(locate locator, text string) measurement {
	return atAddress(locate, func(address string) operation {
		return func(c *client, _ *dataset) error { return c.get(address, text) }
	})
}

func searchPage(c *client, d *dataset) error {
	a := c.plainSearch(d)
	query := url.Values{"location": {a.Location}, "q": {a.Query}, "amenities": a.Amenities, "guests": {fmt.Sprint(a.Guests)}, "maxPrice": {fmt.Sprint(a.MaxPrice)}}
	return c.get("/stays?"+query.Encode(), "</html>")
}

func listingPage(c *client, d *dataset) error {
	checkIn, checkOut := c.dates(c.between(2, 7))
	return c.get("/stays/"+pick(c, d.listings...).ID+"?checkIn="+checkIn+"&checkOut="+checkOut, "VacationRental")
}

// offer returns the id and the form of a request for a listing's next free stay.
func (c *client) offer(l listing) (id, form string, err error) {
	calendar, err := c.call("get_listing_calendar", arguments{ID: l.ID})
	if err != nil {
		return "", "", err
	}
	return calendar.Example.BookingID, calendar.Example.ReserveURL, c.expect("/book?")
}

func (c *client) request(form string) error {
	return c.post(form, url.Values{"name": {guestName}, "email": {"guest@example.org"}, "token": {rand.Text()}})
}

// formAddress has no id in it, so each post makes a new request.
func formAddress(c *client, d *dataset) (string, error) {
	id, form, err := c.offer(d.bookable[0])
	return strings.Replace(form, id, "", 1), err
}

var postingTheForm = atAddress(formAddress, func(form string) operation {
	return func(c *client, _ *dataset) error { return c.request(form) }
})

func guestAddress(c *client, d *dataset) (string, error) {
	form, err := formAddress(c, d)
	if err == nil {
		err = c.request(form)
	}
	return c.location, err
}

func accepting(ctx context.Context, s *stand) (string, error) {
	_, c, err := s.shop(ctx)
	if err != nil {
		return "", err
	}
	var steps []func() error
	for _, l := range s.data.bookable[1:22] {
		id, form, err := c.offer(l)
		if err := errors.Join(err, c.request(form)); err != nil {
			return "", err
		}
		steps = append(steps, func() error { return c.post("/desk/bookings/"+id, url.Values{"do": {"accept"}}) })
	}
	return timed(steps...)
}

func feedAddress(c *client, d *dataset) (string, error) {
	return c.find("/desk/channels?id="+d.bookable[1].ID, `(/calendar/[^"]+\.ics)`)
}

// photo returns a JPEG of a phone's size and weight.
func photo() []byte {
	picture := image.NewYCbCr(image.Rect(0, 0, 4000, 3000), image.YCbCrSubsampleRatio420)
	_, _ = rand.Read(picture.Y) // it never fails
	for i := range picture.Y {
		picture.Y[i] = byte(i%4000/20) + picture.Y[i]/16
	}
	var file bytes.Buffer
	_ = jpeg.Encode(&file, picture, &jpeg.Options{Quality: 85}) // nor does writing to memory
	return file.Bytes()
}

func uploadingPhotos(ctx context.Context, s *stand) (string, error) {
	_, c, err := s.shop(ctx)
	if err != nil {
		return "", err
	}
	file := photo()
	return timed(func() error { return c.upload("/desk/photos/upload?id="+s.data.listings[0].ID, "photo.jpg", file) })
}

func photoAddress(c *client, d *dataset) (string, error) {
	id := d.listings[1].ID
	if err := c.upload("/desk/photos/upload?id="+id, "photo.jpg", photo()); err != nil {
		return "", err
	}
	return c.find("/desk/photos/listing?id="+id, `src="[^"]*?(/photos/[^"]+)"`)
}

// publishing takes a new shop from a sheet to its first search.
func publishing(ctx context.Context, s *stand) (string, error) {
	if s.data.sheet == "" {
		return "past the desk's limit", nil
	}
	sheet, err := os.ReadFile(s.data.sheet)
	if err != nil {
		return "", err
	}
	_, c, err := s.desk(ctx, s.ours(s.builds[0], &dataset{name: sample}, "--currency", "MXN", "--database", s.path(s.data.name+"-published.db")))
	if err != nil {
		return "", err
	}
	return timed(func() error {
		return errors.Join(
			c.upload("/desk/listings", filepath.Base(s.data.sheet), sheet),
			c.get("/desk/listings/review", `value="publish"`),
			c.post("/desk/listings/review", url.Values{"do": {"publish"}, "revision": {"1"}}),
			c.check("search_listings", arguments{}, func(got *answer) bool { return got.Matches == len(s.data.listings) }),
		)
	})
}
