package shop

import (
	"context"
	"slices"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/search"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/result"
)

// Compare sets two or three listings side by side, each priced for the plan.
func (v *Visit) Compare(ctx context.Context, ids []string, p Plan) (result.Comparison, error) {
	t, err := v.trip(p)
	if err != nil {
		return result.Comparison{}, err
	}
	distinct := slices.Compact(slices.Sorted(slices.Values(ids)))
	if len(ids) < 2 || len(ids) > search.PageSize || len(distinct) < len(ids) {
		return result.Comparison{}, catalog.Refuse("refusal.compareCount")
	}

	sides := make([]result.Side, len(ids))
	for i, id := range ids {
		l, err := v.listing("ids", id)
		if err != nil {
			return result.Comparison{}, err
		}
		sides[i] = result.Side{Listing: l, Candidate: v.assess(v.tripVacancy(ctx, l, t), t), Features: v.Index().Features(l, v.Lang)}
	}

	comparison := result.NewComparison(v.Meta, sides, v.Lang)
	comparison.CheckIn, comparison.CheckOut, comparison.Guests = t.CheckIn, t.Stay().To, t.Guests()
	comparison.Remarks = result.NewRemarks(tripNotes(t), v.Lang)
	return comparison, nil
}
