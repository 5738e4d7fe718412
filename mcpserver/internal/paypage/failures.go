package paypage

import (
	"context"
	"errors"
	"net/http"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/booking"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/shop"
	"github.com/vidriera/storefront-mcp/mockpay"
)

func (v visit) failure(err error) mockpay.Page {
	refusal := v.Refusal("the pay page", err)
	switch {
	case errors.Is(refusal, shop.Internal):
		return v.tryLater(http.StatusInternalServerError, refusal.In(v.Lang))
	case errors.Is(err, booking.ErrNotFound):
		return mockpay.Page{
			Status: http.StatusNotFound,
			Scene:  mockpay.Shut,
			Title:  v.Lang.Say("pay.notFound"),
			Lead:   v.Lang.Say("pay.notFound.lead"),
			Note:   v.Lang.Say("pay.notFound.note", "length", v.Lang.Duration(booking.Retention)),
		}
	case errors.Is(err, booking.ErrRateLimited):
		return v.tryLater(http.StatusTooManyRequests, refusal.In(v.Lang))
	case errors.Is(err, booking.ErrFull), errors.Is(err, booking.ErrUnavailable):
		return v.tryLater(http.StatusServiceUnavailable, refusal.In(v.Lang))
	}
	return mockpay.Page{
		Status: http.StatusUnprocessableEntity,
		Scene:  mockpay.Shut,
		Title:  v.Lang.Say("pay.refused"),
		Lead:   refusal.In(v.Lang),
		Note:   v.Lang.Say("pay.refused.note"),
	}
}

func (v visit) tryLater(status int, why string) mockpay.Page {
	p := mockpay.Page{Status: status, Scene: mockpay.Alert, Title: v.Lang.Say("pay.later"), Lead: why}
	// A hold may have been made although its answer was lost. Its token finds it again.
	if token := v.Form.Get("token"); token != "" {
		p.Buttons = []mockpay.Button{{Label: v.Lang.Say("pay.later.retry"), Name: "token", Value: token}}
	} else {
		p.Link = v.link("pay.later.retry", v.here())
	}
	return p
}

func (v visit) turnedAway(status int) mockpay.Page {
	p := mockpay.Page{Status: status, Scene: mockpay.Alert, Title: v.Lang.Say("pay.unreadable"), Lead: v.Lang.Say("pay.unreadable.lead")}
	switch status {
	case http.StatusForbidden:
		p.Title, p.Lead = v.Lang.Say("pay.crossSite"), v.Lang.Say("pay.crossSite.lead")
		p.Link = v.link("pay.crossSite.open", v.here())
	case http.StatusRequestEntityTooLarge:
		p.Note = v.Lang.Say("pay.unreadable.limit", "limit", mockpay.MaxForm)
	}
	return p
}

// orderFailure offers other dates where those are the trouble.
func (v visit) orderFailure(ctx context.Context, o shop.Order, err error) mockpay.Page {
	p := v.failure(err)
	if errors.Is(err, booking.ErrTaken) {
		p = mockpay.Page{Status: http.StatusConflict, Scene: mockpay.Shut, Title: v.Lang.Say("pay.taken"), Lead: v.Lang.Say("pay.taken.lead")}
	}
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
