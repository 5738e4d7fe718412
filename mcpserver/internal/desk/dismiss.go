package desk

import (
	"github.com/vidriera/storefront-mcp/mcpserver/internal/booking"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/web"
)

// dismissAtOnce is how many requests the page lists.
const dismissAtOnce = 200

var dismissPage = parse("dismiss.html")

// dismissForm lists the waiting requests with a box each, so that only those that were seen are dismissed.
func (v visit) dismissForm() error {
	f := booking.Filter{Status: booking.Requested, Text: v.Query.Get("q"), Offset: v.offset(), Limit: dismissAtOnce}
	found, err := v.manager().SearchBookings(v.ctx(), f)
	if err != nil {
		return err
	}
	return v.show(web.Page{Template: dismissPage, Title: v.Lang.Say("desk.dismiss"), Data: map[string]any{
		"Bookings": found.Bookings, "Pager": v.pager(dismissAtOnce, found.More), "Search": f.Text,
		"All": v.Query.Get("all") == "1", "TickAll": v.with("all", "1"), "TickNone": v.with("all", "0"),
	}})
}

func (v visit) dismiss() error {
	dismissed, err := v.manager().Dismiss(v.ctx(), v.Form["id"])
	switch {
	case err != nil:
		return err
	case dismissed == 0:
		return v.done(Path+"/bookings/dismiss", "dismissNone")
	}
	return v.done(Path+"/bookings/dismiss", "dismiss")
}
