package mcpserver

import (
	"context"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/search"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/args"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/result"
)

var (
	southArg = args.Param{Name: "south", Type: "number"}
	westArg  = args.Param{Name: "west", Type: "number"}
	northArg = args.Param{Name: "north", Type: "number"}
	eastArg  = args.Param{Name: "east", Type: "number"}
)

var mapTool = &tool{
	name:     "get_search_map",
	title:    "Map a search",
	describe: fixed("For the view. The matches of a search as pins and dots, with place names and outlines, within optional bounds in degrees."),
	appOnly:  true,
	params:   searchParams(southArg, westArg, northArg, eastArg),
	result:   result.Map{},
	run:      runMap,
}

func runMap(ctx context.Context, v *visit, in *args.Reader) (result.Result, error) {
	b := search.Bounds{South: in.Float(southArg), West: in.Float(westArg), North: in.Float(northArg), East: in.Float(eastArg)}
	request, err := v.readSearch(in)
	if err != nil {
		return nil, err
	}
	if b != (search.Bounds{}) && (b.South >= b.North || b.West >= b.East) {
		return nil, catalog.RefusePair("Envía `south`, `west`, `north` y `east` juntos, con south < north y west < east.",
			"Send `south`, `west`, `north` and `east` together, with south < north and west < east.")
	}
	drawn, err := v.index().Map(request, v.moment(ctx), b)
	if err != nil {
		return nil, err
	}
	return result.NewMap(v.meta, drawn), nil
}
