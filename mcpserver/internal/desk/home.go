package desk

import (
	"github.com/vidriera/storefront-mcp/mcpserver/internal/booking"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/web"
)

// nextStays is how many of the stays to come the home page lists.
const nextStays = 6

var homePage = parse("home.html", "alerts.html", "case.html", "checklist.html")

// home shows what needs the manager, and who comes next.
func (v visit) home() (err error) {
	page := struct {
		Alerts    alerts
		Checklist *checklistView
		Waiting   []caseView
		Total     int
		Pager     pager
		Stays     []booking.Booking
		Simulated bool
	}{Simulated: !v.TakesRequests()}
	if page.Alerts, err = v.alerts(); err != nil {
		return err
	}
	if page.Checklist, err = v.checklist(); err != nil {
		return err
	}

	inbox, err := v.manager().Waiting(v.ctx(), v.offset())
	if err != nil {
		return err
	}
	page.Total, page.Pager = inbox.Total, v.pager(booking.PageSize, inbox.More)
	for _, c := range inbox.Cases {
		page.Waiting = append(page.Waiting, v.caseView(c))
	}

	stays, err := v.manager().SearchBookings(v.ctx(), booking.Filter{Status: booking.Accepted, From: v.Today, Limit: nextStays})
	if err != nil {
		return err
	}
	page.Stays = stays.Bookings
	return v.show(web.Page{Template: homePage, Title: v.Lang.Say("desk.name"), Data: page})
}
