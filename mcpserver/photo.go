package mcpserver

import (
	"bytes"
	"net/http"
	"time"

	"golang.org/x/sync/semaphore"

	"github.com/vidriera/storefront-mcp/mcpserver/internal/photo"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/shop"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/web"
)

// maxPhotosInFlight bounds the memory that slow readers can hold. Others wait their turn.
const maxPhotosInFlight = 128

// photoHandler serves the photos that were uploaded at the desk, to any page, and to be kept for a year.
func photoHandler(s *shop.Shop) http.Handler {
	sending := semaphore.NewWeighted(maxPhotosInFlight)
	return web.Handler{Shop: s, Serve: func(r *web.Request) error {
		id, small, ok := photo.ParsePath(r.HTTP.URL.Path)
		if !ok || s.Library == nil {
			return web.NotFound
		}
		ctx := r.HTTP.Context()
		if sending.Acquire(ctx, 1) != nil {
			return web.NotFound // the visitor has left
		}
		defer sending.Release(1)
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
		http.ServeContent(r.Writer, r.HTTP, "", time.Time{}, bytes.NewReader(file))
		return nil
	}}
}
