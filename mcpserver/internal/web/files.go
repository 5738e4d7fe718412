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

// Assets serves every [Asset], to be kept for a year.
func Assets() http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		content, ok := assets.Load(r.URL.Path)
		if !ok {
			w.Header().Set("Cache-Control", "no-store") // a newer replica may have it
			http.NotFound(w, r)
			return
		}
		SendFile(w, r, mime.TypeByExtension(path.Ext(r.URL.Path)), "public, max-age=31536000, immutable", content.(string))
	})
}

// SendFile sends what is the same for everyone, compressed.
func SendFile(w http.ResponseWriter, r *http.Request, mediaType, caching, content string) {
	w.Header().Set("Content-Type", mediaType)
	w.Header().Set("Cache-Control", caching)
	w.Header().Set("X-Content-Type-Options", "nosniff")
	w.Header().Del("X-Robots-Tag")
	gzhttp.GzipHandler(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		_, _ = io.WriteString(w, content) // the visitor may have left
	}))(w, r)
}

// Download has the browser save what is then written as a file.
func (r *Request) Download(name, mediaType string) {
	r.Writer.Header().Set("Content-Type", mediaType)
	r.Writer.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": name}))
}
