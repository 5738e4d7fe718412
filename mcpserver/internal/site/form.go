package site

import (
	"cmp"
	"crypto/rand"
	_ "embed"
	"errors"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/booking"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/shop"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/web"
)

var (
	formPage    = web.Parse(files, "form.html", "booking.html")
	stoppedPage = web.Parse(files, "stopped.html", "booking.html")

	//go:embed booking.css
	bookingCSS   string
	bookingSheet = web.Asset("booking.css", bookingCSS)
)

const (
	// honeypot is a field that people do not see, and that programs fill in.
	honeypot = "website"
	// tokenCookie lets the browser that sent a form find its request from the same link.
	tokenCookie = "storefront_request"
)

// errHoneypot is said openly: a person whose browser filled the field must not think that it was sent.
var errHoneypot = catalog.Refuse("refusal.honeypot")

// A form is one visit to the request form.
type form struct {
	*web.Request
	order shop.Order
	booking.Application
}

func serveForm(r *web.Request) error {
	if !r.TakesRequests() {
		return web.NotFound
	}
	order, ok := r.Order()
	id := cmp.Or(r.Query.Get("bookingId"), rand.Text())
	if !ok || !booking.IsRequestID(id) {
		return catalog.Refuse("refusal.damagedLink")
	}
	typed := booking.Guest{Name: r.Form.Get("name"), Email: r.Form.Get("email"), Phone: r.Form.Get("phone"), Message: r.Form.Get("message")}
	f := form{r, order, booking.Application{ID: id, Token: token(r), Guest: typed}}

	b, err := f.submit()
	switch {
	case err == nil:
		return r.Redirect(guestLink(r, b))
	case errors.Is(err, booking.ErrAlreadySent):
		return f.showSent()
	case errors.Is(err, booking.ErrNotFound):
		return f.show(nil)
	}
	return f.show(err)
}

// token returns what the browser is known by: its form's token, its cookie, or a new one.
func token(r *web.Request) string {
	known := cmp.Or(r.Form.Get("token"), web.Cookie(r.HTTP, tokenCookie))
	if !booking.IsRequestID(known) {
		known = rand.Text()
	}
	r.SetCookie(tokenCookie, known, shop.BookPath, 0)
	return known
}

// submit sends a posted form. Otherwise it returns the request that this browser has already sent.
func (f form) submit() (booking.Booking, error) {
	ctx := f.HTTP.Context()
	switch {
	case f.Form.Get(honeypot) != "":
		return booking.Booking{}, errHoneypot
	case f.Posted() && !f.Form.Has("review"):
		return f.Visit.Request(ctx, f.order, f.Application)
	}
	return f.Bookings.Sent(ctx, f.Meta.ID, f.Application)
}

type formData struct {
	Stay         *shop.WordedStay
	Action       string
	Listing      string // its page, on which the trip can be changed
	Token        string
	Fields       []field
	PriceChanged *catalog.Refusal
	Problem      *catalog.Refusal // why nothing was sent, or can be
	Contact      []contactLink
	AnswerWithin string
	Privacy      string
}

type field struct {
	Name, Type, Value string
	Most              int
	Required          bool
	Mistake           *catalog.Refusal
}

// show draws the form with what was typed, and with why it was not sent, if it was tried.
func (f form) show(cause error) error {
	offer, err := f.Offer(f.HTTP.Context(), f.order)
	if err != nil && !errors.Is(err, shop.ErrPriceChanged) {
		return f.showRefused(err)
	}
	mistakes, _ := errors.AsType[booking.Mistakes](cause)
	data := formData{
		Stay: f.StayWithPolicies(offer),
		// The form names the total on this page, so no other can be requested.
		Action:       f.FormLink(f.ID, offer.Listing, offer.Trip(), offer.Quote.Total),
		Token:        f.Token,
		Fields:       f.fields(mistakes),
		AnswerWithin: f.Lang.Duration(f.Bookings.Options().AnswerWithin),
		Privacy: f.Lang.Say("request.privacy",
			"afterStay", f.Lang.Duration(booking.KeptAfterStay), "afterRefusal", f.Lang.Duration(booking.KeptAfterRefusal)),
	}
	if f.HasWebsite {
		data.Listing = f.PageLink(shop.ListingPath(offer.Listing), shop.TripQuery(offer.Trip()))
	}
	if changed, ok := errors.AsType[*catalog.Refusal](err); ok {
		data.PriceChanged = catalog.Refuse("refusal.requestPriceChanged", changed.Values...)
	}
	switch {
	case cause == nil, errors.Is(cause, shop.ErrPriceChanged):
	case mistakes != nil:
		data.Problem = f.Refusal("the request form", cause)
	default:
		data.Problem, data.Contact = f.Refusal("the request form", cause), contactLinks(f.Request)
	}
	return f.Show(web.Page{Template: formPage, Title: f.Lang.Say("request.title"), Status: web.StatusOf(cause), Data: data, Styles: []string{bookingSheet}})
}

func (f form) fields(mistakes booking.Mistakes) []field {
	return []field{
		{"name", "text", f.Guest.Name, booking.MaxNameChars, true, mistakes["name"]},
		{"email", "email", f.Guest.Email, catalog.MaxEmailBytes, true, mistakes["email"]},
		{"phone", "tel", f.Guest.Phone, catalog.MaxPhoneBytes, false, mistakes["phone"]},
		{"message", "", f.Guest.Message, booking.MaxMessageChars, false, mistakes["message"]},
	}
}
