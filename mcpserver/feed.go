package mcpserver

import (
	"net/http"
	"strings"

	"github.com/vidriera/storefront-mcp/catalog/ical"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/shop"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/web"
)

// feedHandler serves each listing's calendar to the channels. In an outage it answers with an error
// and never with an empty calendar, which would put the nights on sale again.
func feedHandler(s *shop.Shop) http.Handler {
	return web.Handler{Shop: s, Serve: func(r *web.Request) error {
		calendar, err := r.Feed(r.HTTP.Context(), strings.TrimPrefix(r.HTTP.URL.Path, shop.FeedPath), r.HTTP.Method == http.MethodGet)
		if err != nil {
			return err
		}
		r.Writer.Header().Set("Content-Type", ical.MediaType)
		_, _ = r.Writer.Write(calendar)
		return nil
	}}
}
