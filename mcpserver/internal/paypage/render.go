package paypage

import (
	"bytes"
	"crypto/rand"
	_ "embed"
	"fmt"
	"html/template"
	"maps"
	"math"
	"net/http"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/vidriera/storefront-mcp/mcpserver/internal/booking"
)

var (
	//go:embed page.html
	pageHTML string
	//go:embed page.css
	pageCSS string

	pageTemplate = sync.OnceValue(func() *template.Template { return template.Must(template.New("page").Parse(pageHTML)) })
)

// A document is all that the template sees.
type document struct {
	page
	Lang, OtherLang  language
	Here, Translated string
	Name             string
	Nonce            string
	Style            template.CSS
	Accent, OnAccent string
}

func (v visit) send(w http.ResponseWriter, p page) {
	nonce := rand.Text()
	header := w.Header()
	header.Set("Content-Security-Policy",
		"default-src 'none'; style-src 'nonce-"+nonce+"'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'")
	// With no-referrer, browsers would post "Origin: null".
	header.Set("Referrer-Policy", "same-origin")
	header.Set("Cache-Control", "no-store")
	header.Set("X-Frame-Options", "DENY")
	header.Set("X-Content-Type-Options", "nosniff")
	header.Set("X-Robots-Tag", "noindex")
	switch p.status {
	case http.StatusSeeOther:
		header.Set("Location", p.location)
		w.WriteHeader(p.status)
		return
	case http.StatusMethodNotAllowed:
		header.Set("Allow", "GET, HEAD, POST")
	case http.StatusTooManyRequests, http.StatusServiceUnavailable:
		header.Set("Retry-After", "5")
	}
	if p.Clock != nil {
		// A page left open stops offering a payment that can no longer be made.
		header.Set("Refresh", strconv.Itoa(p.Clock.Seconds))
	}

	other := language(v.lang.Pick(string(english), string(spanish)))
	d := document{
		page: p, Lang: v.lang, OtherLang: other, Here: v.here(v.lang), Translated: v.here(other),
		Name: v.brand.Name, Nonce: nonce, Style: template.CSS(pageCSS),
	}
	d.Accent, d.OnAccent = colours(v.brand.Accent)
	var body bytes.Buffer
	if err := pageTemplate().Execute(&body, d); err != nil {
		v.log.Error("the pay page could not be drawn", "error", err)
		http.Error(w, http.StatusText(http.StatusInternalServerError), http.StatusInternalServerError)
		return
	}
	header.Set("Content-Type", "text/html; charset=utf-8")
	w.WriteHeader(p.status)
	_, _ = body.WriteTo(w) // the visitor may have left
}

// here returns the address of this visit in a language, without any parameter that the page
// does not know.
func (v visit) here(lang language) string {
	query := maps.Clone(v.query)
	maps.DeleteFunc(query, func(name string, _ []string) bool {
		switch name {
		case "booking", "declined", "listing", "checkIn", "checkOut", "guests":
			return false
		}
		return true
	})
	return lang.link(query)
}

// A summary is an offer in the reader's words.
type summary struct {
	Title, Place string
	Days         [2]day
	Party        string
	Lines        []line
	Total        string
}

type day struct{ Label, ISO, Weekday, Date string }

type line struct{ Label, Amount string }

func (v visit) summarize(o booking.Offer) *summary {
	s := &summary{
		Title: o.Title,
		Place: o.Place,
		Days:  [2]day{v.day(v.say("Llegada", "Check-in"), o.CheckIn), v.day(v.say("Salida", "Check-out"), o.CheckOut)},
		Party: v.lang.count(o.Quote.Nights, "noche/noches", "night/nights"),
		Total: money(o.Quote, o.Quote.Total),
	}
	if o.Guests > 0 {
		s.Party += " · " + v.lang.count(o.Guests, "huésped/huéspedes", "guest/guests")
	}
	for _, l := range o.Quote.Lines {
		s.Lines = append(s.Lines, line{v.lang.text(l.Label), money(o.Quote, l.Amount)})
	}
	return s
}

func (v visit) day(label, iso string) day {
	t, err := time.Parse(time.DateOnly, iso)
	if err != nil {
		return day{Label: label, Date: iso}
	}
	return day{label, iso, v.lang.weekday(t), v.lang.date(t)}
}

const rosaMexicano = 0xd6156f

// colours returns the accent, and white or black for text on it. Where white falls short of
// WCAG's contrast of 4.5, black always passes it.
func colours(accent string) (plane, text string) {
	hex, ok := strings.CutPrefix(accent, "#")
	rgb, err := strconv.ParseUint(hex, 16, 24)
	if !ok || len(hex) != 6 || err != nil {
		rgb = rosaMexicano
	}
	linear := func(channel uint64) float64 {
		c := float64(channel&0xff) / 255
		if c <= 0.04045 {
			return c / 12.92
		}
		return math.Pow((c+0.055)/1.055, 2.4)
	}
	luminance := 0.2126*linear(rgb>>16) + 0.7152*linear(rgb>>8) + 0.0722*linear(rgb)
	text = "#ffffff"
	if 1.05/(luminance+0.05) < 4.5 {
		text = "#000000"
	}
	return fmt.Sprintf("#%06x", rgb), text
}
