// Package mcpserver serves a catalog as an MCP server with an MCP Apps view.
//
// [New] builds the one [Server] behind both transports: [Server.ServeStdio] and [Server.Handler].
// Each tool is one file, tool_*.go, and a call travels one way through it:
//
//	arguments → request → search or quote → result type → text and view
package mcpserver

import (
	"cmp"
	"context"
	"log/slog"
	"strings"
	"sync/atomic"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/words"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/booking"
)

// Name is the server's name in the protocol and in a host's configuration.
const Name = "storefront-mcp"

// Options configure a [Server].
type Options struct {
	// Version is reported to clients.
	Version string
	// BaseURL is where people reach the pay page, such as https://example.org.
	BaseURL string
	// Bookings holds and confirms stays. It is required.
	Bookings *booking.Service
	// CountBookings makes simulated bookings hide nights from search and detail.
	CountBookings bool
	// Feeds returns what calendar feeds say, by listing id. It may be nil.
	Feeds func() map[string]catalog.Calendar
	// Logger defaults to discarding everything.
	Logger *slog.Logger
	// Now defaults to [time.Now].
	Now func() time.Time
}

// Server is a storefront. It is safe for concurrent use.
type Server struct {
	options Options
	mcp     *mcp.Server
	shop    atomic.Pointer[shop]
}

// New returns a server for a catalog.
func New(c *catalog.Catalog, options Options) *Server {
	options.BaseURL = strings.TrimRight(options.BaseURL, "/")
	options.Logger = cmp.Or(options.Logger, slog.New(slog.DiscardHandler))
	if options.Now == nil {
		options.Now = time.Now
	}

	// Capabilities that announce no changes keep clients from holding a subscription open.
	capabilities := &mcp.ServerCapabilities{
		Tools:     &mcp.ToolCapabilities{},
		Resources: &mcp.ResourceCapabilities{},
		Prompts:   &mcp.PromptCapabilities{},
	}
	capabilities.AddExtension("io.modelcontextprotocol/ui", map[string]any{"mimeTypes": []string{viewMIMEType}})

	s := &Server{options: options}
	s.mcp = mcp.NewServer(&mcp.Implementation{Name: Name, Version: options.Version}, &mcp.ServerOptions{
		Capabilities: capabilities,
		Logger:       warningsOnly(options.Logger),
		SetCacheable: setCacheLifetime,
	})
	s.register()
	s.mcp.AddReceivingMiddleware(s.protect(), flatten)

	// A host can shake hands while the index is built; only what needs the index waits for it.
	first := newShop(c, &s.options)
	go first.index()
	s.open(first)
	return s
}

// SetCatalog replaces the catalog. Each call in progress finishes on the one it began with.
func (s *Server) SetCatalog(c *catalog.Catalog) {
	next := newShop(c, &s.options)
	next.index()
	s.open(next)
}

func (s *Server) open(shop *shop) {
	s.shop.Store(shop)
	s.mcp.AddResource(viewResource(shop))
}

// Examples returns requests that a traveller could make of the current catalog.
func (s *Server) Examples(lang words.Lang) []string { return s.shop.Load().index().Examples(lang) }

// Meta returns the settings of the current catalog.
func (s *Server) Meta() catalog.Meta { return s.shop.Load().catalog.Meta }

// setCacheLifetime lets clients keep lists and the view, which change only with the catalog
// and are the same for everyone.
func setCacheLifetime(_ context.Context, _ mcp.Request, c *mcp.Cacheable) {
	c.TTLMs, c.CacheScope = int((5 * time.Minute).Milliseconds()), "public"
}
