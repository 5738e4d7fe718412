package tools

import (
	"context"

	"github.com/vidriera/storefront-mcp/mcpserver/internal/args"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/result"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/shop"
)

var (
	idArg        = args.Param{Name: "id", Type: "string", Required: true, About: "A listing's id, from search_listings."}
	distancesArg = args.Param{Name: "near", Type: "string", About: "Places to give distances to, as in search_listings."}
)

var detailTool = &tool{
	name:  "get_listing_detail",
	title: "Open a listing",
	describe: fixed("Show one listing: description, amenities, host, policies and stay rules. With dates it adds availability, " +
		"the itemised total and a reserveUrl, or the nearest free dates; with flexible ones, its cheapest free runs. " +
		"You cannot book: the traveller does, in the view or at reserveUrl."),
	params: append(args.PlanParams(idArg), distancesArg),
	result: result.Detail{},
	run:    runDetail,
}

func runDetail(ctx context.Context, v *shop.Visit, in *args.Reader) (result.Result, error) {
	id, plan, near := in.ID(idArg), in.Plan(v.Today), in.Text(distancesArg)
	if in.Err() != nil {
		return nil, in.Err()
	}
	return v.Detail(ctx, id, plan, near)
}
