package web

import (
	"crypto/sha256"
	"fmt"
	"io"
	"mime"
	"net/http"
	"path"
	"strings"
	"sync"

	"github.com/klauspost/compress/gzhttp"
)

// AssetPath is where [Assets] belongs.
const AssetPath = "/assets/"

// assets holds each asset's content by its address, which names that content and so never goes stale.
var assets sync.Map

// Asset makes a style sheet, script or picture that is part of the program known to [Assets], and
// returns its address. The name's extension gives its type.
func Asset(name, content string) string {
	ext, sum := path.Ext(name), sha256.Sum256([]byte(content))
	address := fmt.Sprintf("%s%s.%x%s", AssetPath, strings.TrimSuffix(name, ext), sum[:6], ext)
	assets.Store(address, content)
	return address
}

// Assets serves every [Asset], compressed and to be kept for a year.
func Assets() http.Handler {
	return gzhttp.GzipHandler(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		content, ok := assets.Load(r.URL.Path)
		if !ok {
			w.Header().Set("Cache-Control", "no-store") // a newer replica may have it
			http.NotFound(w, r)
			return
		}
		w.Header().Set("Content-Type", mime.TypeByExtension(path.Ext(r.URL.Path)))
		w.Header().Set("Cache-Control", "public, max-age=31536000, immutable")
		w.Header().Set("X-Content-Type-Options", "nosniff")
		_, _ = io.WriteString(w, content.(string)) // the visitor may have left
	}))
}
