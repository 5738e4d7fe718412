package tools

import (
	"encoding/json"
	"sync"
	"sync/atomic"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/vidriera/storefront-mcp/mcpserver/internal/shop"
)

// Set is a shop's tools and view on an MCP server.
type Set struct {
	server  *mcp.Server
	shop    *shop.Shop
	defined atomic.Value // of func() map[string]*mcp.Tool, by name
}

// Register gives the SDK each tool by its name alone, and leaves the rest to [Set.Describe].
// The descriptions thus follow the catalog, and the SDK is spared the decoding of a whole
// input schema that it repeats on every call under protocol 2026-07-28.
func Register(server *mcp.Server, s *shop.Shop) *Set {
	set := &Set{server: server, shop: s}
	for _, t := range all {
		server.AddTool(&mcp.Tool{Name: t.name, InputSchema: json.RawMessage(`{"type":"object"}`)}, t.handler(s))
	}
	set.Refresh()
	return set
}

// Refresh makes the descriptions and the view's policy follow the shop's current catalog.
func (s *Set) Refresh() {
	edition := s.shop.Edition()
	s.server.AddResource(viewResource(edition))
	s.defined.Store(sync.OnceValue(func() map[string]*mcp.Tool {
		defined := make(map[string]*mcp.Tool, len(all))
		for _, t := range all {
			defined[t.name] = t.define(edition)
		}
		return defined
	}))
}

// Tool returns the whole definition of the tool with a name.
func (s *Set) Tool(name string) *mcp.Tool {
	return s.defined.Load().(func() map[string]*mcp.Tool)()[name]
}

// Describe puts the whole definitions in a list of tools from the SDK.
func (s *Set) Describe(list *mcp.ListToolsResult) {
	for i, t := range list.Tools {
		list.Tools[i] = s.Tool(t.Name)
	}
}
