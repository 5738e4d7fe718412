package shop

import (
	"cmp"
	"context"
	"slices"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/search"
	"github.com/vidriera/storefront-mcp/catalog/words"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/result"
)

// Compare sets two or three listings side by side, each on its own stay for the plan.
func (v *Visit) Compare(ctx context.Context, ids []string, p Plan) (result.Comparison, error) {
	distinct := slices.Compact(slices.Sorted(slices.Values(ids)))
	if len(ids) < 2 || len(ids) > search.PageSize || len(distinct) < len(ids) {
		return result.Comparison{}, catalog.Refuse("refusal.compareCount")
	}

	var f fit
	var notes []words.Message
	sides := make([]result.Side, len(ids))
	for i, id := range ids {
		var err error
		if f, err = v.fit(ctx, "ids", id, p); err != nil {
			return result.Comparison{}, err
		}
		l := f.vacancy.Listing
		sides[i] = result.Side{Listing: l, Candidate: v.assess(f.vacancy, f.trip), Amenities: v.Index().Amenities(l, v.Lang).Facts}
		if f.trip.CheckIn.IsZero() && notes == nil {
			notes = f.notes()
		}
	}

	comparison := result.NewComparison(v.Meta, sides, notes, v.Lang)
	dates := cmp.Or(f.window, f.trip.Stay())
	comparison.CheckIn, comparison.CheckOut, comparison.Nights = dates.From, dates.To, f.trip.Nights
	comparison.Party = result.NewParty(f.trip.Party)
	return comparison, nil
}
