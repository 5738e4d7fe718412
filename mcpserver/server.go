// Package mcpserver serves a catalog as an MCP server with an MCP Apps view.
//
// [New] builds the one [Server] behind both transports: [Endpoint.ServeStdio] and [Server.Handler].
// A call travels one way through it:
//
//	tool → arguments → shop → search, stay rules, quote, booking → result → text and view
package mcpserver

import (
	"context"
	"net/http"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/words"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/desk"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/mail"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/shop"
)

// Name is the server's name in the protocol and in a host's configuration.
const Name = "storefront-mcp"

// Options configure a [Server].
type Options = shop.Options

// Server is a storefront. It is safe for concurrent use.
type Server struct {
	*Endpoint
	shop *shop.Shop
	desk http.Handler // nil until [Server.OpenDesk]
}

// New returns a server for a catalog.
func New(c *catalog.Catalog, options Options) *Server {
	return NewEndpoint(options.Version, options.Logger).Open(c, options)
}

// MailSender returns a sender of the shop's mail.
func (s *Server) MailSender(o mail.Options) *mail.Sender { return mail.NewSender(s.shop, o) }

// WatchChannels queues a mail about each new conflict or failing feed. Call it now and then.
func (s *Server) WatchChannels(ctx context.Context) error { return s.shop.WatchChannels(ctx) }

// OpenDesk adds the manager's pages to what [Server.Handler] will serve.
func (s *Server) OpenDesk(o desk.Options) { s.desk = desk.Handler(s.shop, o) }

// SetCatalog replaces the catalog. Each call in progress finishes on the one it began with.
func (s *Server) SetCatalog(c *catalog.Catalog) {
	s.shop.SetCatalog(c)
	s.tools.Refresh()
}

// AwaitIndex returns once the current catalog can be searched.
func (s *Server) AwaitIndex() { s.shop.Edition().Index() }

// Examples returns requests that a traveller could make of the current catalog.
func (s *Server) Examples(lang words.Lang) []string { return s.shop.Edition().Index().Examples(lang) }

// Meta returns the settings of the current catalog.
func (s *Server) Meta() catalog.Meta { return *s.shop.Edition().Meta }

// setCacheLifetime lets clients keep lists, which are the same for everyone. The view is kept only
// for a moment: its policy names the photos' sites, so an old copy would block those of a new one.
func setCacheLifetime(_ context.Context, req mcp.Request, c *mcp.Cacheable) {
	lifetime := 5 * time.Minute
	if _, isView := req.(*mcp.ReadResourceRequest); isView {
		lifetime = time.Second
	}
	c.TTLMs, c.CacheScope = int(lifetime.Milliseconds()), "public"
}
