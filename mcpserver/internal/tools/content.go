package tools

import (
	"context"

	"github.com/vidriera/storefront-mcp/mcpserver/internal/args"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/result"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/shop"
)

var contentTool = &tool{
	name:     "get_listing_content",
	title:    "Load a listing's photos",
	describe: fixed("For the view. A listing's photos, whole description and amenities with their icons."),
	appOnly:  true,
	params:   []args.Param{idArg},
	result:   result.Content{},
	run:      runContent,
}

func runContent(_ context.Context, v *shop.Visit, in *args.Reader) (result.Result, error) {
	id := in.ID(idArg)
	if in.Err() != nil {
		return nil, in.Err()
	}
	return v.Content(id)
}
