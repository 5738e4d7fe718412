package web

import (
	"errors"
	"net/http"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/booking"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/shop"
)

// Status is an error that is shown as the usual page for an HTTP status: 400, 403, 404 or 405.
type Status int

// NotFound is the error for an address that leads nowhere.
const NotFound = Status(http.StatusNotFound)

func (s Status) Error() string { return http.StatusText(int(s)) }

// StatusOf returns the HTTP status that suits an error from the shop, or none.
func StatusOf(err error) int {
	status, isStatus := errors.AsType[Status](err)
	_, tooLarge := errors.AsType[*http.MaxBytesError](err)
	_, isRefusal := errors.AsType[*catalog.Refusal](err)
	switch {
	case err == nil:
		return http.StatusOK
	case isStatus:
		return int(status)
	case tooLarge:
		return http.StatusRequestEntityTooLarge
	case errors.Is(err, booking.ErrNotFound):
		return http.StatusNotFound
	case errors.Is(err, booking.ErrTaken), errors.Is(err, shop.ErrPriceChanged):
		return http.StatusConflict
	case errors.Is(err, booking.ErrRateLimited), errors.Is(err, booking.ErrTooManyRequests):
		return http.StatusTooManyRequests
	case errors.Is(err, booking.ErrUnavailable), errors.Is(err, booking.ErrFull):
		return http.StatusServiceUnavailable
	case isRefusal && !errors.Is(err, shop.Internal):
		return http.StatusUnprocessableEntity
	}
	return http.StatusInternalServerError
}

var errorPage = Parse(files, "error.html")

func (r *Request) showError(err error) {
	status := StatusOf(err)
	title, lead := r.explain(status, err)
	data := struct{ Title, Lead, Home string }{title, lead, r.PageLink(r.home, nil)}
	if err := r.Show(Page{Template: errorPage, Status: status, Title: title, Data: data}); err != nil {
		http.Error(r.Writer, title, status)
	}
}

func (r *Request) explain(status int, err error) (title, lead string) {
	say := r.Lang.Say
	if tooLarge, ok := errors.AsType[*http.MaxBytesError](err); ok {
		return say("web.tooLarge"), say("web.tooLarge.lead", "limit", int(tooLarge.Limit>>10))
	}
	switch status {
	case http.StatusNotFound:
		return say("web.notFound"), say("web.notFound.lead")
	case http.StatusForbidden:
		return say("web.crossSite"), say("web.crossSite.lead")
	case http.StatusBadRequest, http.StatusMethodNotAllowed:
		return say("web.unreadable"), say("web.unreadable.lead")
	}
	// The route's pattern is logged, since an address may hold a secret.
	return say("web.failed"), r.Refusal("the page "+r.HTTP.Pattern, err).In(r.Lang)
}
