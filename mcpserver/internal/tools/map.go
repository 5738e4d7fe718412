package tools

import (
	"context"

	"github.com/vidriera/storefront-mcp/catalog/search"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/args"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/result"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/shop"
)

var (
	southArg  = args.Param{Name: "south", Type: "number"}
	westArg   = args.Param{Name: "west", Type: "number"}
	northArg  = args.Param{Name: "north", Type: "number"}
	aspectArg = args.Param{Name: "aspect", Type: "number", About: "Width over height of the map, for one without bounds."}
	aroundArg = args.Param{Name: "around", Type: "string", About: "A listing id: its surroundings, in place of a search."}
	eastArg   = args.Param{Name: "east", Type: "number"}
)

var mapTool = &tool{
	name:     "get_search_map",
	title:    "Map a search",
	describe: fixed("For the view. The matches of a search as pins and dots, with place names, outlines, parks and lines, within optional bounds in degrees."),
	appOnly:  true,
	params:   args.SearchParams(southArg, westArg, northArg, eastArg, aspectArg, aroundArg),
	result:   result.Map{},
	run:      runMap,
}

func runMap(ctx context.Context, v *shop.Visit, in *args.Reader) (result.Result, error) {
	if id := in.Text(aroundArg); id != "" {
		return v.ListingMap(id)
	}
	bounds := search.Bounds{South: in.Float(southArg), West: in.Float(westArg), North: in.Float(northArg), East: in.Float(eastArg)}
	view := search.Viewport{Bounds: bounds, Aspect: in.Float(aspectArg)}
	request := in.Search(v.Meta.Currency, v.Today)
	if in.Err() != nil {
		return nil, in.Err()
	}
	return v.Map(ctx, request, view)
}
