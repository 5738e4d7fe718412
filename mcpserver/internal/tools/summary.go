package tools

import (
	"context"

	"github.com/vidriera/storefront-mcp/catalog/search"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/args"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/result"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/shop"
)

var byArg = args.Param{Name: "by", Type: "string", Enum: []string{string(search.ByArea), string(search.ByWeek), string(search.ByType)}}

var summaryTool = &tool{
	name:  "summarize_listings",
	title: "Summarize listings",
	describe: fixed("Counts and nightly prices (low, median, high) by area, week or type, with no cards: what a place costs, which area suits, " +
		"which week between checkIn and checkOut is cheapest. Filters as in search_listings; search with a group's arguments to show it."),
	noView: true,
	params: append([]args.Param{byArg}, args.Bare(args.SearchParams())...),
	result: result.Summary{},
	run:    runSummary,
}

func runSummary(ctx context.Context, v *shop.Visit, in *args.Reader) (result.Result, error) {
	request, by := in.Search(v.Meta.Currency, v.Today), in.Choice(byArg)
	if in.Err() != nil {
		return nil, in.Err()
	}
	return v.Summarize(ctx, request, search.Grouping(by))
}
