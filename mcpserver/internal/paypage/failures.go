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
	case errors.Is(err, booking.ErrRequestReused):
		return v.turnedAway(http.StatusBadRequest)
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
	label := v.Lang.Say("pay.later.retry")
	// A hold may have been made although its answer was lost. Its token finds it again.
	if token := v.form.Get("token"); token != "" {
		p.Buttons = []mockpay.Button{{Label: label, Name: "token", Value: token}}
	} else {
		p.Link = &mockpay.Link{Label: label, Address: v.here(v.Lang)}
	}
	return p
}

func (v visit) turnedAway(status int) mockpay.Page {
	p := mockpay.Page{Status: status, Scene: mockpay.Alert, Title: v.Lang.Say("pay.unreadable"), Lead: v.Lang.Say("pay.unreadable.lead")}
	switch status {
	case http.StatusForbidden:
		p.Title, p.Lead = v.Lang.Say("pay.crossSite"), v.Lang.Say("pay.crossSite.lead")
		p.Link = &mockpay.Link{Label: v.Lang.Say("pay.crossSite.open"), Address: v.here(v.Lang)}
	case http.StatusRequestEntityTooLarge:
		p.Note = v.Lang.Say("pay.unreadable.limit", "limit", mockpay.MaxForm)
	}
	return p
}

func (v visit) taken(ctx context.Context, listing string, t catalog.Trip) mockpay.Page {
	p := mockpay.Page{Status: http.StatusConflict, Scene: mockpay.Shut, Title: v.Lang.Say("pay.taken"), Lead: v.Lang.Say("pay.taken.lead")}
	if stay, ok := v.NearestStay(ctx, listing, t.Stay()); ok {
		p.Link = &mockpay.Link{Label: v.Lang.Say("pay.taken.nearest"), Address: link(tripQuery(listing, t.On(stay)), v.Lang)}
	}
	return p
}
