package site

import (
	"net/http"
	"net/url"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/booking"
)

// wantSoundPage checks that a page did not fail, and that no tag in what was sent became one of its own.
func wantSoundPage(t *testing.T, status int, page string) {
	t.Helper()
	if status >= http.StatusInternalServerError || !utf8.ValidString(page) || strings.Contains(page, "<x-") {
		t.Fatalf("HTTP %d:\n%s", status, page)
	}
}

// asQuery escapes what cannot be in an address, and leaves the rest for the server to read.
func asQuery(text string) string {
	return "?" + strings.NewReplacer("%26", "&", "%3D", "=", "%25", "%").Replace(url.QueryEscape(text))
}

func FuzzWebsiteQuery(f *testing.F) {
	f.Add("q=casa con alberca para 4 <x-a>&lang=es&page=2&sort=price")
	f.Add("checkIn=2027-03-05&checkOut=2027-03-08&adults=2&children=1&pets=1&infants=1&maxPrice=900&amenities=Wifi&amenities=Pool")
	f.Add("near=Lago (19.1,-100.1)&maxKm=2&nights=3&month=2027-03&guests=2&minRating=4.5&type=house&location=Valle")
	site := newWebsite(f, lake(f, requests))
	f.Fuzz(func(t *testing.T, query string) {
		for _, path := range []string{"/stays", "/stays/pine"} {
			answer := site.get(path + asQuery(query))
			wantSoundPage(t, answer.Code, answer.Body.String())
		}
	})
}

// FuzzRequestForm checks that a form is kept, clean, just if its sender is told so.
func FuzzRequestForm(f *testing.F) {
	const link = "id=casa&checkIn=2027-03-05&checkOut=2027-03-08&adults=2&children=1"
	f.Add(link, " Ana <x-a>", "Ana <ana@example.org>", "+52 (55) 0000-0000", "Hola\r\n\r\n\u202e<x-b>")
	f.Add(link+"&total=1&lang=es&bookingId=A", "", "a@b\r\nBcc: c@d", "<x-c>", "")
	f.Fuzz(func(t *testing.T, query, name, email, phone, message string) {
		r := newRequestRig(t, booking.Options{})
		sent := (&tab{rig: r}).load("/book"+asQuery(query), url.Values{"name": {name}, "email": {email}, "phone": {phone}, "message": {message}})
		wantSoundPage(t, sent.status, sent.page)
		inbox, err := r.manager().Waiting(t.Context(), 0)
		must(t, err)
		equal(t, "it is kept", inbox.Total == 1, strings.HasPrefix(sent.address, "/booking?"))
		for _, kept := range inbox.Cases {
			equal(t, "name", kept.Guest.Name, catalog.Clean(name))
			equal(t, "message", kept.Guest.Message, catalog.CleanParagraphs(message))
			if strings.ContainsAny(kept.Guest.Email, " \r\n<>,") || kept.Guests > 4 || kept.Quote.Total != catalog.Amount(kept.Quote.Nights*1000_00+200_00) {
				t.Errorf("kept %+v", kept.Booking)
			}
		}
	})
}
