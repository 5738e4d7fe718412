package mcpserver

import (
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/rs/cors"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/shop"
)

// chatOrigins may call /mcp on any server. These hosts call from their own servers, so they need no CORS.
var chatOrigins = []string{"https://claude.ai", "https://chatgpt.com"}

// Access says who may reach the HTTP server. It stops a web page from using a visitor's browser
// to call a server on their machine or network. The zero value admits loopback names only.
type Access struct {
	// Hosts are the names that the server answers to besides loopback ones, as names or URLs.
	Hosts []string
	// Origins may call /mcp from a browser, with CORS. The server's own, Claude's and ChatGPT's pass without it.
	Origins []string
}

// Validate reports an entry that could never match a request.
func (a Access) Validate() error {
	for _, host := range a.Hosts {
		if name := allowedName(host); name == "" || strings.ContainsAny(name, "*/ ") {
			return fmt.Errorf("%q is not a host name such as stays.example.org; name each in full", host)
		}
	}
	for _, origin := range a.Origins {
		if shop.Origin(origin) == "" || strings.Contains(origin, "*") {
			return fmt.Errorf("%q is not an origin such as https://chat.example.org; name each in full", origin)
		}
	}
	return nil
}

func (a Access) checkHost(next http.Handler) http.Handler {
	var allowed []string
	for _, host := range a.Hosts {
		allowed = append(allowed, allowedName(host))
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if name := hostName(r.Host); name == "" || !catalog.IsLoopback(name) && !slices.Contains(allowed, name) {
			forbid(w, "This server does not answer to that Host. Its operator can name it in PUBLIC_BASE_URL or --allowed-hosts.")
			return
		}
		next.ServeHTTP(w, r)
	})
}

// checkOrigin relies on checkHost having passed: only then is the request's Host our own.
func (a Access) checkOrigin(next http.Handler) http.Handler {
	var named []string
	for _, origin := range a.Origins {
		named = append(named, shop.Origin(origin))
	}
	withCORS := cors.New(cors.Options{
		AllowedOrigins: named,
		AllowedMethods: []string{http.MethodPost, http.MethodGet, http.MethodDelete}, // a client must be able to read the 405
		AllowedHeaders: []string{"*"},                                                // MCP names some after a tool's parameters
		MaxAge:         int(time.Hour.Seconds()),
	}).Handler(next)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch origin := r.Header.Get("Origin"); {
		case origin == "", origin == "http://"+r.Host, origin == "https://"+r.Host:
			next.ServeHTTP(w, r)
		case slices.Contains(named, origin):
			withCORS.ServeHTTP(w, r)
		case slices.Contains(chatOrigins, origin):
			next.ServeHTTP(w, r)
		default:
			forbid(w, "That Origin may not call this server. Its operator can name it in --allowed-origins.")
		}
	})
}

// allowedName returns the host name in an entry of Hosts.
func allowedName(entry string) string {
	if _, host, ok := strings.Cut(shop.Origin(entry), "://"); ok {
		entry = host
	}
	return hostName(strings.TrimSpace(entry))
}

func hostName(hostPort string) string {
	return strings.ToLower((&url.URL{Host: hostPort}).Hostname())
}

func forbid(w http.ResponseWriter, message string) {
	refuse(w, http.StatusForbidden, nil, invalid(message))
}
