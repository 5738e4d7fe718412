// Package site is the public pages of a shop: its website, the form that requests a booking, and
// the guest's own page. They are plain links and forms that need no script.
package site

import (
	"embed"
	"net/http"

	"github.com/vidriera/storefront-mcp/mcpserver/internal/shop"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/web"
)

//go:embed *.html
var files embed.FS

// Routes returns the pages by their paths.
func Routes(s *shop.Shop) map[string]http.Handler {
	return map[string]http.Handler{
		shop.BookPath:  web.Handler{Shop: s, Serve: serveForm},
		shop.GuestPath: web.Handler{Shop: s, Serve: serveGuest},
		calendarPath:   web.Handler{Shop: s, Serve: serveCalendarFile},
	}
}
