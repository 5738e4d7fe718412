package site

import (
	"encoding/json"
	"net/http"
	"strconv"
	"strings"

	"github.com/vidriera/storefront-mcp/mcpserver/internal/web"
	"github.com/vidriera/storefront-mcp/viewbundle"
)

const drawingPath = "/drawings/"

func (v visit) sendJSON(mediaType, caching string, value any) error {
	data, err := json.Marshal(value)
	if err == nil {
		web.SendFile(v.Writer, v.HTTP, mediaType, caching, string(data))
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
	web.SendFile(w, r, "image/svg+xml", "public, max-age=2592000", svg)
}
