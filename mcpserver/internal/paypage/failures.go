package paypage

import (
	"context"
	"errors"
	"net/http"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/booking"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/shop"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/web"
	"github.com/vidriera/storefront-mcp/mockpay"
)

func (v visit) failure(err error) mockpay.Page {
	refusal := v.Refusal("the pay page", err)
	p := mockpay.Page{Status: web.StatusOf(err), Scene: mockpay.Shut}
	switch {
	case p.Status == http.StatusTooManyRequests, p.Status >= http.StatusInternalServerError:
		return v.tryLater(p.Status, refusal.In(v.Lang))
	case errors.Is(err, booking.ErrNotFound):
		p.Title, p.Lead = v.Lang.Say("pay.notFound"), v.Lang.Say("pay.notFound.lead")
		p.Note = v.Lang.Say("pay.notFound.note", "length", v.Lang.Duration(booking.Retention))
	case errors.Is(err, booking.ErrTaken):
		p.Title, p.Lead = v.Lang.Say("pay.taken"), v.Lang.Say("pay.taken.lead")
	default:
		p.Title, p.Lead, p.Note = v.Lang.Say("pay.refused"), refusal.In(v.Lang), v.Lang.Say("pay.refused.note")
	}
	return p
}

func (v visit) tryLater(status int, why string) mockpay.Page {
	v.Writer.Header().Set("Retry-After", "5")
	p := mockpay.Page{Status: status, Scene: mockpay.Alert, Title: v.Lang.Say("pay.later"), Lead: why}
	// A hold may have been made although its answer was lost. Its token finds it again.
	if token := v.Form.Get("token"); token != "" {
		p.Buttons = []mockpay.Button{{Label: v.Lang.Say("pay.later.retry"), Name: "token", Value: token}}
	} else {
		p.Link = v.link("pay.later.retry", v.Query)
	}
	return p
}

func (v visit) turnAway(status int) error {
	p := mockpay.Page{Status: status, Scene: mockpay.Alert, Title: v.Lang.Say("pay.unreadable"), Lead: v.Lang.Say("pay.unreadable.lead")}
	switch {
	case status == http.StatusBadRequest && !v.Posted() && v.Query.Has("booking"): // an id that is not even text
		p = v.failure(booking.ErrNotFound)
	case status == http.StatusForbidden:
		p.Title, p.Lead = v.Lang.Say("web.crossSite"), v.Lang.Say("web.crossSite.lead")
		p.Link = v.link("pay.crossSite.open", v.Query)
	case status == http.StatusRequestEntityTooLarge:
		p.Note = v.Lang.Say("pay.unreadable.limit", "limit", maxForm)
	}
	return v.show(p)
}

// orderFailure offers other dates where those are the trouble.
func (v visit) orderFailure(ctx context.Context, o shop.Order, err error) mockpay.Page {
	p := v.failure(err)
	if _, lost := errors.AsType[shop.DatesLost](err); lost {
		p.Link = v.nearest(ctx, o.Listing, o.Trip())
	}
	return p
}

// nearest leads to the closest other dates for a trip. It is nil if there are none.
func (v visit) nearest(ctx context.Context, listing string, t catalog.Trip) *mockpay.Link {
	stay, ok := v.NearestStay(ctx, listing, t)
	if !ok {
		return nil
	}
	return v.link("pay.taken.nearest", v.orderQuery(listing, t.On(stay), 0))
}
