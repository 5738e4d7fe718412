package mcpserver

import (
	"bytes"
	"image"
	"image/jpeg"
	"net/http"
	"path/filepath"
	"testing"

	"github.com/vidriera/storefront-mcp/mcpserver/internal/photo"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/tools"
)

func TestUploadedPhotosComeFirstAndAreServed(t *testing.T) {
	library := photo.NewLibrary(openStore(t, filepath.Join(t.TempDir(), "photos.db")))
	r := newRig(t, func(o *Options) { o.Library = library })
	var view object
	r.rpc(message("resources/read", `{"uri":"`+tools.ViewURI+`"}`), &view)
	want(t, "the view's policy, before any upload", at(view, "contents", 0, "_meta", "ui", "csp", "resourceDomains", 3), testBaseURL)

	var upload bytes.Buffer
	owner := photo.Owner{Catalog: "test", Listing: "coy-1"}
	want(t, "encoding", jpeg.Encode(&upload, image.NewGray(image.Rect(0, 0, 2000, 100)), nil), nil)
	want(t, "adding", library.Add(t.Context(), owner, &upload), nil)
	id := library.Albums()[owner][0]
	large, small := testBaseURL+id.Large(), testBaseURL+id.Small()

	r.SetCatalog(parseCatalog(t, testCatalog))
	want(t, "search", at(r.call("search_listings", `{"query":"Coyoacán"}`).data, "listings", 0, "photo"), small)
	want(t, "map", at(r.call("get_search_map", `{"query":"Coyoacán"}`).data, "pins", 0, "listing", "photo"), small)
	want(t, "comparison", at(r.call("compare_listings", `{"ids":["coy-1","bare"]}`).data, "listings", 0, "photo"), small)
	want(t, "detail", at(r.call("get_listing_detail", `{"id":"coy-1"}`).data, "listing", "photo"), large)
	want(t, "gallery", r.call("get_listing_content", `{"id":"coy-1"}`).data["photos"],
		[]any{large, "https://picsum.photos/1", "https://fotos.example.org:443/a.jpg"})

	for address, width := range map[string]int{large: 1600, small: 720} {
		w := r.send(http.MethodGet, address, "", "Origin", "null", "Sec-Fetch-Site", "cross-site")
		config, _ := jpeg.DecodeConfig(w.Body)
		want(t, "width", config.Width, width)
		want(t, "headers", []string{w.Header().Get("Content-Type"), w.Header().Get("Cache-Control"), w.Header().Get("Cross-Origin-Resource-Policy")},
			[]string{"image/jpeg", "public, max-age=31536000, immutable", "cross-origin"})
		want(t, "asked again", r.send(http.MethodGet, address, "", "If-None-Match", w.Header().Get("ETag")).Code, http.StatusNotModified)
	}

	want(t, "removing", library.Remove(t.Context(), owner, id), nil)
	gone := r.send(http.MethodGet, small, "")
	want(t, "a removed photo", []any{gone.Code, gone.Header().Get("Cache-Control")}, []any{http.StatusNotFound, "no-store"})
}
