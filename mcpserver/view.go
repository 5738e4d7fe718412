package mcpserver

import (
	"context"
	"maps"
	"net/url"
	"slices"
	"strings"
	"sync"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/words"
	"github.com/vidriera/storefront-mcp/viewbundle"
)

const (
	viewURI      = "ui://storefront-mcp/catalog.html"
	viewMIMEType = "text/html;profile=mcp-app"
)

// knownRedirects maps a photo origin to the one that it always redirects to.
var knownRedirects = map[string]string{"https://picsum.photos": "https://fastly.picsum.photos"}

// viewResource describes the view, and serves it with a policy that admits only the shop's photos.
func viewResource(s *shop) (*mcp.Resource, mcp.ResourceHandler) {
	meta := mcp.Meta{"ui": map[string]any{
		"csp":           map[string]any{"connectDomains": []string{}, "resourceDomains": photoOrigins(s.catalog)},
		"prefersBorder": false,
	}}
	resource := &mcp.Resource{
		Meta:        meta,
		URI:         viewURI,
		Name:        "catalog",
		Title:       "Storefront",
		Description: "Cards, listing detail, map, comparison and booking.",
		MIMEType:    viewMIMEType,
	}
	html := sync.OnceValue(func() string {
		return viewbundle.HTML(viewbundle.Settings{Name: s.catalog.Meta.Name, Accent: s.catalog.Meta.Accent, Languages: words.Spanish.Pages("view")})
	})
	return resource, func(context.Context, *mcp.ReadResourceRequest) (*mcp.ReadResourceResult, error) {
		// Hosts read the policy from the content item, and the SDK does not copy it there.
		contents := &mcp.ResourceContents{URI: viewURI, MIMEType: viewMIMEType, Text: html(), Meta: meta}
		return &mcp.ReadResourceResult{Contents: []*mcp.ResourceContents{contents}}, nil
	}
}

// photoOrigins returns, sorted, the origins that a catalog's photos load from.
func photoOrigins(c *catalog.Catalog) []string {
	origins := map[string]bool{}
	last := "" // neighbouring photos nearly always share their origin
	add := func(links []string) {
		for _, link := range links {
			if last != "" && strings.HasPrefix(link, last) {
				continue
			}
			origin := originOf(link)
			origins[origin], origins[knownRedirects[origin]] = true, true
			last = origin + "/"
		}
	}
	add(c.Meta.PhotoOrigins)
	for i := range c.Listings {
		add(c.Listings[i].Photos)
	}
	delete(origins, "")
	sorted := slices.AppendSeq([]string{}, maps.Keys(origins))
	slices.Sort(sorted)
	return sorted
}

// originOf returns a link's origin as a browser writes it, or "" if it has none.
func originOf(link string) string {
	u, err := url.Parse(strings.TrimSpace(link))
	if err != nil || u.Host == "" {
		return ""
	}
	defaultPort := map[string]string{"http": ":80", "https": ":443"}[u.Scheme]
	return u.Scheme + "://" + strings.TrimSuffix(strings.ToLower(u.Host), defaultPort)
}
