package mcpserver

import (
	"cmp"
	"context"
	"log/slog"
	"slices"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/shop"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/tools"
)

// Endpoint is the side of a [Server] that speaks MCP. It can greet a client while the catalog is
// still loading: other calls wait for [Endpoint.Open].
type Endpoint struct {
	mcp    *mcp.Server
	logger *slog.Logger
	opened chan struct{}
	tools  *tools.Set // nil until opened is closed
}

// NewEndpoint returns an endpoint that has no catalog yet. The logger may be nil.
func NewEndpoint(version string, logger *slog.Logger) *Endpoint {
	e := &Endpoint{logger: cmp.Or(logger, slog.New(slog.DiscardHandler)), opened: make(chan struct{})}

	// Capabilities that announce no changes keep clients from holding a subscription open.
	capabilities := &mcp.ServerCapabilities{
		Tools:     &mcp.ToolCapabilities{},
		Resources: &mcp.ResourceCapabilities{},
		Prompts:   &mcp.PromptCapabilities{},
	}
	capabilities.AddExtension("io.modelcontextprotocol/ui", map[string]any{"mimeTypes": []string{tools.ViewMIMEType}})

	e.mcp = mcp.NewServer(&mcp.Implementation{Name: Name, Version: version}, &mcp.ServerOptions{
		Capabilities: capabilities,
		Logger:       warningsOnly(e.logger),
		SetCacheable: setCacheLifetime,
	})
	e.mcp.AddReceivingMiddleware(e.protect(), flatten, e.awaitTools)
	return e
}

// Open makes the endpoint a server for a catalog. Call it once.
func (e *Endpoint) Open(c *catalog.Catalog, options Options) *Server {
	s := &Server{Endpoint: e, shop: shop.New(c, options)}
	e.tools = tools.Register(e.mcp, s.shop)
	close(e.opened)
	return s
}

// catalogMethods are the calls whose answers depend on the catalog.
var catalogMethods = []string{"tools/call", "tools/list", "resources/read", "resources/list"}

// awaitTools holds back the calls that need a catalog until there is one, and has the tools described by it.
func (e *Endpoint) awaitTools(next mcp.MethodHandler) mcp.MethodHandler {
	return func(ctx context.Context, method string, req mcp.Request) (mcp.Result, error) {
		if slices.Contains(catalogMethods, method) {
			select {
			case <-e.opened:
			case <-ctx.Done():
				return nil, ctx.Err()
			}
		}
		res, err := next(ctx, method, req)
		if list, ok := res.(*mcp.ListToolsResult); ok && err == nil {
			e.tools.Describe(list)
		}
		return res, err
	}
}
