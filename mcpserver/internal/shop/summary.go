package shop

import (
	"context"

	"github.com/vidriera/storefront-mcp/catalog/search"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/result"
)

// Summarize counts and prices the listings that match a request, in groups.
func (v *Visit) Summarize(ctx context.Context, request search.Request, by search.Grouping) (result.Summary, error) {
	request.Lang = v.Lang
	found, err := v.Index().Summarize(request, by, v.moment(ctx))
	if err != nil {
		return result.Summary{}, err
	}
	return result.NewSummary(v.Meta, found, by, v.Lang), nil
}
