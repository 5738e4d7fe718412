package desk

import (
	"errors"
	"net/http"
	"strings"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/web"
)

// done ends a post that worked. It leads to a page, on top of which the message desk.done.WHAT shows.
func (v visit) done(address, what string) error {
	if strings.Contains(address, "?") {
		return v.Redirect(address + "&done=" + what)
	}
	return v.Redirect(address + "?done=" + what)
}

// after ends any post: at an address if it worked, or on its own page with the refusal.
func (v visit) after(err error, address, done string, again func(*catalog.Refusal) error) error {
	if refusal := refusalOf(err); refusal != nil {
		return again(refusal)
	} else if err != nil {
		return err
	}
	return v.done(address, done)
}

// refusalOf returns the shop's no to a form, which is shown beside that form. Other errors have their own page.
func refusalOf(err error) *catalog.Refusal {
	if status := web.StatusOf(err); status != http.StatusConflict && status != http.StatusUnprocessableEntity {
		return nil
	}
	refusal, _ := errors.AsType[*catalog.Refusal](err)
	return refusal
}

// statusWith returns the status of a page that may show a refusal.
func statusWith(refusal *catalog.Refusal) int {
	if refusal == nil {
		return http.StatusOK
	}
	return web.StatusOf(refusal)
}
