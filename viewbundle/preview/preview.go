// Package preview serves a chat-like page that is a small MCP Apps host. It
// lets a person try the storefront with no model or account, and lets browser
// tests put the view through the faults of real hosts.
//
// The page talks to /mcp on its own origin. It shows the view through a sandbox
// proxy, which it loads from the same server under another loopback name, so
// that the view never shares the page's origin.
package preview

import (
	"cmp"
	_ "embed"
	"io"
	"net/http"
	"net/url"

	"github.com/vidriera/storefront-mcp/viewbundle"
	"github.com/vidriera/storefront-mcp/viewbundle/internal/page"
)

var (
	//go:embed dist/index.html
	chatPage string
	//go:embed dist/sandbox.html
	sandboxPage string
)

// Options is what the page says about the catalog being served.
type Options struct {
	viewbundle.Settings
	// Examples holds requests to offer, by language.
	Examples map[string][]string `json:"examples"`
	// Website and Desk are addresses to link to. Either may be empty.
	Website string `json:"website,omitempty"`
	Desk    string `json:"desk,omitempty"`
}

// Handler serves the page at "/" and its parts under "/preview/". It calls
// options each time the page loads, so the page follows a reloaded catalog.
func Handler(options func() Options) http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /{$}", func(w http.ResponseWriter, r *http.Request) {
		writePage(w, page.WithSettings(chatPage, options()), "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; "+
			"img-src data:; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "+
			"frame-src "+ownOrigins(r))
	})
	mux.HandleFunc("GET /preview/sandbox", func(w http.ResponseWriter, r *http.Request) {
		// The proxy runs whatever its parent hands it, so only our own page may
		// frame it. It adds the view's policy once it has read the resource.
		writePage(w, sandboxPage, "frame-ancestors "+ownOrigins(r))
	})
	return mux
}

// ownOrigins lists, as CSP sources, this server under each of its loopback names.
func ownOrigins(r *http.Request) string {
	port := cmp.Or((&url.URL{Host: r.Host}).Port(), "80")
	return "'self' http://localhost:" + port + " http://127.0.0.1:" + port
}

func writePage(w http.ResponseWriter, html, policy string) {
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.Header().Set("Content-Security-Policy", policy)
	w.Header().Set("X-Content-Type-Options", "nosniff")
	w.Header().Set("Referrer-Policy", "no-referrer")
	w.Header().Set("Cache-Control", "no-store")
	_, _ = io.WriteString(w, html) // fails only when the browser has left
}
