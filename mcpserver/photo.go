package mcpserver

import (
	"bytes"
	"net/http"
	"time"

	"github.com/vidriera/storefront-mcp/mcpserver/internal/photo"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/shop"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/web"
)

// photoHandler serves the photos that were uploaded at the desk, to any page, and to be kept for a year.
func photoHandler(s *shop.Shop) http.Handler {
	sending := newLane(maxPhotos)
	return web.Handler{Shop: s, Serve: func(r *web.Request) error {
		id, small, ok := photo.ParsePath(r.HTTP.URL.Path)
		if !ok || s.Library == nil {
			return web.NotFound
		}
		ctx := r.HTTP.Context()
		if !sending.enter(ctx) {
			closeCrowded(r.Writer)
			r.Writer.WriteHeader(http.StatusServiceUnavailable)
			return nil
		}
		defer sending.leave()
		file, err := s.Library.File(ctx, id, small)
		if ctx.Err() != nil { // scrolling past a photo is no failure to log
			return web.NotFound
		} else if err != nil {
			return err
		}
		header := r.Writer.Header()
		header.Set("Content-Type", "image/jpeg")
		header.Set("Cache-Control", "public, max-age=31536000, immutable")
		header.Set("Cross-Origin-Resource-Policy", "cross-origin") // the view is in a sandbox, with an origin of its own
		header.Set("ETag", `"`+string(id)+`"`)
		header.Del("X-Robots-Tag")
		http.ServeContent(hurried(r.Writer, sending), r.HTTP, "", time.Time{}, bytes.NewReader(file))
		return nil
	}}
}
