package site

import (
	"encoding/json"
	"io"
	"net/http"
	"strconv"
	"strings"

	"github.com/klauspost/compress/gzhttp"

	"github.com/vidriera/storefront-mcp/viewbundle"
)

const drawingPath = "/drawings/"

// sendFile sends what is the same for everyone, compressed.
func sendFile(w http.ResponseWriter, r *http.Request, mediaType, caching, content string) {
	w.Header().Set("Content-Type", mediaType)
	w.Header().Set("Cache-Control", caching)
	w.Header().Set("X-Content-Type-Options", "nosniff")
	w.Header().Del("X-Robots-Tag")
	gzhttp.GzipHandler(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		_, _ = io.WriteString(w, content) // the visitor may have left
	}))(w, r)
}

func (v visit) sendJSON(mediaType, caching string, value any) error {
	data, err := json.Marshal(value)
	if err == nil {
		sendFile(v.Writer, v.HTTP, mediaType, caching, string(data))
	}
	return err
}

// words sends the messages that the script needs, which would otherwise weigh on every page.
func (v visit) words() error {
	return v.sendJSON("application/json", "no-cache", v.Lang.Pages("view")[0])
}

// drawingOf returns the address of the drawing that stands in for a listing's photo.
func drawingOf(id string) string {
	return drawingPath + strconv.Itoa(viewbundle.DrawingOf(id)) + ".svg"
}

func serveDrawing(w http.ResponseWriter, r *http.Request) {
	number, err := strconv.Atoi(strings.TrimSuffix(strings.TrimPrefix(r.URL.Path, drawingPath), ".svg"))
	svg, ok := viewbundle.Drawing(number)
	if err != nil || !ok {
		http.NotFound(w, r)
		return
	}
	sendFile(w, r, "image/svg+xml", "public, max-age=2592000", svg)
}
