package site

import (
	"errors"
	"html/template"
	"net/http"
	"net/url"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/booking"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/shop"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/web"
)

// stoppedData is a page in place of the form, with a way on.
type stoppedData struct {
	Title, Lead  string
	Next, Action string  // the way on and its address, if there is one
	Typed        []field // what the way on carries along
	Contact      []contactLink
}

func (f form) stop(status int, data stoppedData) error {
	data.Contact = contactLinks(f.Request)
	if f.Posted() {
		data.Typed = f.fields(nil)
	}
	return f.Show(web.Page{Template: stoppedPage, Title: data.Title, Status: status, Data: data, Styles: []string{bookingSheet}})
}

// showRefused says why a stay cannot be requested, and offers other dates where those are the trouble.
func (f form) showRefused(cause error) error {
	data := stoppedData{Title: f.Lang.Say("request.refused"), Lead: f.Refusal("the request form", cause).In(f.Lang)}
	if errors.Is(cause, booking.ErrTaken) {
		data.Title, data.Lead = f.Lang.Say("pay.taken"), f.Lang.Say("request.taken.lead")
	}
	if _, lost := errors.AsType[shop.DatesLost](cause); lost {
		if stay, ok := f.NearestStay(f.HTTP.Context(), f.order.Listing, f.order.Trip()); ok {
			data.Lead += " " + f.Lang.Say("request.otherDates", "checkIn", stay.From, "checkOut", stay.To)
			data.Next = f.Lang.Say("request.otherDates.open")
			data.Action = f.FormLink(f.ID, f.order.Listing, f.order.Trip().On(stay), 0)
		}
	}
	return f.stop(web.StatusOf(cause), data)
}

// showSent is for a link whose request another browser has sent. It shows nothing of that request.
func (f form) showSent() error {
	return f.stop(http.StatusOK, stoppedData{
		Title:  f.Lang.Say("request.sent"),
		Lead:   booking.ErrAlreadySent.In(f.Lang),
		Next:   f.Lang.Say("request.another"),
		Action: f.FormLink("", f.order.Listing, f.order.Trip(), f.order.Total),
	})
}

type contactLink struct {
	Label   string
	Address template.URL
}

// contactLinks returns the ways to reach the manager.
func contactLinks(r *web.Request) (links []contactLink) {
	c := r.Meta.Contact
	if c.Email != "" {
		links = append(links, contactLink{c.Email, template.URL("mailto:" + url.PathEscape(c.Email))})
	}
	if c.Phone != "" {
		links = append(links, contactLink{c.Phone, template.URL("tel:" + catalog.Dial(c.Phone))})
	}
	if number := catalog.International(c.WhatsApp, r.Meta.Locale.Locale()); number != "" {
		links = append(links, contactLink{"WhatsApp", template.URL("https://wa.me/" + number)})
	} else if c.WhatsApp != "" {
		links = append(links, contactLink{"WhatsApp " + c.WhatsApp, template.URL("tel:" + catalog.Dial(c.WhatsApp))})
	}
	return links
}
