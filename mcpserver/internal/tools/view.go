package tools

import (
	"context"
	"sync"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/vidriera/storefront-mcp/mcpserver/internal/shop"
	"github.com/vidriera/storefront-mcp/viewbundle"
)

// The view, as an MCP resource.
const (
	ViewURI      = "ui://storefront-mcp/catalog.html"
	ViewMIMEType = "text/html;profile=mcp-app"
)

// viewResource describes the view, and serves it with a policy that admits only the shop's photos and map tiles.
func viewResource(e *shop.Edition) (*mcp.Resource, mcp.ResourceHandler) {
	images := e.ImageOrigins()
	meta := mcp.Meta{
		"ui": map[string]any{
			"csp":                   map[string]any{"connectDomains": []string{}, "resourceDomains": images},
			"prefersBorder":         false,
			"availableDisplayModes": []string{"inline", "fullscreen"},
		},
		// Parts of ChatGPT read only this.
		"openai/widgetCSP": map[string]any{"connect_domains": []string{}, "resource_domains": images},
	}
	resource := &mcp.Resource{
		Meta:        meta,
		URI:         ViewURI,
		Name:        "catalog",
		Title:       "Storefront",
		Description: "Cards, listing detail, map, comparison and booking.",
		MIMEType:    ViewMIMEType,
	}
	html := sync.OnceValue(func() string {
		return viewbundle.HTML(viewbundle.Settings{Name: e.Meta.Name, Accent: e.Meta.Accent, Languages: e.Meta.Locale.Pages("view")})
	})
	return resource, func(context.Context, *mcp.ReadResourceRequest) (*mcp.ReadResourceResult, error) {
		// Hosts read the policy from the content item, and the SDK does not copy it there.
		contents := &mcp.ResourceContents{URI: ViewURI, MIMEType: ViewMIMEType, Text: html(), Meta: meta}
		return &mcp.ReadResourceResult{Contents: []*mcp.ResourceContents{contents}}, nil
	}
}
