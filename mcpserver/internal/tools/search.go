package tools

import (
	"context"
	"fmt"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/words"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/args"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/result"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/shop"
)

var searchTool = &tool{
	name:     "search_listings",
	title:    "Search listings",
	describe: describeSearch,
	params:   args.SearchParams(),
	result:   result.Search{},
	run:      runSearch,
}

func describeSearch(e *shop.Edition) string {
	scope := "short-term rentals"
	if e.Meta.Name != "" {
		scope = "the short-term rentals of " + e.Meta.Name
	}
	if coverage := e.Index().Coverage(words.English); coverage != "" {
		scope += ", whose listings name their places as " + result.Quoted(catalog.Clip(coverage, 200))
	}
	return fmt.Sprintf("Search %s. Shows the best three as cards, with all-in prices in %s. "+
		"Translate the wish, from any language, into arguments; put only what is left in query. Never invent dates. "+
		`For any landmark you know, send near as "Name (lat,lng)". `+
		"Pass on any notes. With no match, offer the alternatives: call again with their arguments.",
		scope, e.Meta.Currency.Code)
}

func runSearch(ctx context.Context, v *shop.Visit, in *args.Reader) (result.Result, error) {
	request := in.Search(v.Meta.Currency, v.Today)
	if in.Err() != nil {
		return nil, in.Err()
	}
	return v.Search(ctx, request)
}
