package desk

import (
	"net/url"

	"github.com/vidriera/storefront-mcp/mcpserver/internal/booking"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/web"
)

var bookingsPage = parse("bookings.html", "case.html")

// shown lists the choices of which bookings to show: a status, all, or the stays to come.
var shown = []string{"all", "upcoming", "requested", "accepted", "declined", "cancelled", "expired"}

func (v visit) filter() booking.Filter {
	f := booking.Filter{Text: v.Query.Get("q")}
	switch show := v.Query.Get("show"); show {
	case "", "all":
	case "upcoming":
		f.Status, f.From = booking.Accepted, v.Today
	default:
		f.Status = booking.Status(show)
	}
	return f
}

func (v visit) bookings() error {
	f := v.filter()
	f.Offset = v.offset()
	found, err := v.manager().SearchBookings(v.ctx(), f)
	if err != nil {
		return err
	}
	show := v.Query.Get("show")
	return v.show(web.Page{Template: bookingsPage, Title: v.Lang.Say("desk.tab.bookings"), Data: map[string]any{
		"Bookings": found.Bookings, "Pager": v.pager(booking.PageSize, found.More), "Search": f.Text, "Show": show, "Choices": shown,
		"Download": Path + "/bookings.csv?" + url.Values{"q": {f.Text}, "show": {show}}.Encode(),
	}})
}
