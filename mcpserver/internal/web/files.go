package web

import (
	"crypto/sha256"
	"fmt"
	"mime"
	"net/http"
	"path"
	"strings"
	"sync"
)

// AssetPath is where [Assets] belongs.
const AssetPath = "/assets/"

// assets holds each asset's handler by its address, which names its content and so never goes stale.
var assets sync.Map

// Asset makes a style sheet, script or picture that is part of the program known to [Assets], and
// returns its address. The name's extension gives its type.
func Asset(name, content string) string {
	ext, sum := path.Ext(name), sha256.Sum256([]byte(content))
	address := fmt.Sprintf("%s%s.%x%s", AssetPath, strings.TrimSuffix(name, ext), sum[:6], ext)
	plain := sync.OnceValue(func() []byte { return []byte(content) })
	packed := sync.OnceValue(func() []byte { return compress(plain()) })
	assets.Store(address, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		sendFile(w, mime.TypeByExtension(ext), "public, max-age=31536000, immutable", encoded(w, r, plain(), func([]byte) []byte { return packed() }))
	}))
	return address
}

// Assets serves every [Asset], to be kept for a year.
func Assets() http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		asset, ok := assets.Load(r.URL.Path)
		if !ok {
			w.Header().Set("Cache-Control", "no-store") // a newer replica may have it
			http.NotFound(w, r)
			return
		}
		asset.(http.Handler).ServeHTTP(w, r)
	})
}

// SendFile sends what is the same for everyone, compressed.
func SendFile(w http.ResponseWriter, r *http.Request, mediaType, caching, content string) {
	sendFile(w, mediaType, caching, encoded(w, r, []byte(content), compress))
}

func sendFile(w http.ResponseWriter, mediaType, caching string, content []byte) {
	w.Header().Set("Content-Type", mediaType)
	w.Header().Set("Cache-Control", caching)
	w.Header().Set("X-Content-Type-Options", "nosniff")
	w.Header().Del("X-Robots-Tag")
	_, _ = w.Write(content) // the visitor may have left
}

// Download has the browser save what is then written as a file.
func (r *Request) Download(name, mediaType string) {
	r.Writer.Header().Set("Content-Type", mediaType)
	r.Writer.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": name}))
}
