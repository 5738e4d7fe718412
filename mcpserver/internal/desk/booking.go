package desk

import (
	"errors"
	"net/http"
	"time"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/shop"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/web"
)

var bookingPage = parse("booking.html", "alerts.html", "case.html")

func (v visit) booking() error { return v.showBooking(nil) }

// decide does what a button on a booking says.
func (v visit) decide() (err error) {
	m, ctx := v.manager(), v.ctx()
	id, message, do := v.HTTP.PathValue("id"), v.Form.Get("message"), v.Form.Get("do")
	switch do {
	case "accept", "acceptAnyway":
		_, err = m.Accept(ctx, id, shop.Answer{Message: message, Anyway: do == "acceptAnyway"})
		do = "accept"
	case "decline":
		_, err = m.Decline(ctx, id, message)
	case "cancel":
		_, err = m.CancelBooking(ctx, id, message)
	case "paid", "unpaid":
		_, err = m.MarkPaid(ctx, id, do == "paid")
	case "clear":
		_, err = m.ClearConflict(ctx, id, v.Form.Get("conflict"))
	case "erase":
		_, err = m.Erase(ctx, id)
	default:
		return web.Status(http.StatusBadRequest)
	}
	return v.after(err, v.HTTP.URL.EscapedPath(), do, v.showBooking)
}

func (v visit) showBooking(refusal *catalog.Refusal) error {
	c, err := v.manager().Case(v.ctx(), v.HTTP.PathValue("id"))
	if err != nil {
		return err
	}
	conflicts, err := v.conflictsOf(c.Booking)
	if err != nil {
		return err
	}
	page := struct {
		caseView
		Conflicts []conflict
		Refusal   *catalog.Refusal
		Listed    bool
		Local     func(time.Time) time.Time
	}{v.caseView(c), conflicts, refusal, v.AnyListing(c.Listing) != nil, v.Local}
	if refusal != nil {
		page.Typed, page.AskAgain = v.Form.Get("message"), errors.Is(refusal, shop.ErrFeedUnread)
	}
	if refusal != nil && c.Obstacle != nil {
		page.Refusal, page.Obstacle, page.Rivals = c.Obstacle, nil, nil // it is said once, on top
	}
	title := v.Lang.Say("desk.booking", "reference", c.Reference())
	return v.show(web.Page{Template: bookingPage, Title: title, Status: statusWith(refusal), Data: page})
}
