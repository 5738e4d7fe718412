package shop

import (
	"context"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/search"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/photo"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/result"
)

// Search returns one page of the listings that match a request.
func (v *Visit) Search(ctx context.Context, request search.Request) (result.Search, error) {
	request.Lang = v.Lang
	found, err := v.Index().Search(request, v.moment(ctx))
	if err != nil {
		return result.Search{}, err
	}
	page := result.NewSearch(v.Meta, found, request.Offset, v.Lang)
	for i, card := range page.Listings {
		page.Listings[i].URL = v.listingURL(card.ID)
		v.setCover(&page.Listings[i], photo.ID.Small)
	}
	return page, nil
}

// Map returns the matches of a request within a viewport.
func (v *Visit) Map(ctx context.Context, request search.Request, view search.Viewport) (result.Map, error) {
	if b := view.Bounds; b != (search.Bounds{}) && (b.South >= b.North || b.West >= b.East) {
		return result.Map{}, catalog.Refuse("refusal.badBounds")
	}
	request.Lang = v.Lang
	drawn, err := v.Index().Map(request, v.moment(ctx), view)
	if err != nil {
		return result.Map{}, err
	}
	pinned := result.NewMap(v.Meta, drawn)
	for i := range pinned.Pins {
		v.setCover(&pinned.Pins[i].Listing, photo.ID.Small)
	}
	return pinned, nil
}

// moment returns what a search needs to know about now.
func (v *Visit) moment(ctx context.Context) search.Moment {
	return search.Moment{Today: v.Today, Live: func(window catalog.Range) catalog.Live {
		return v.live(ctx, "", window)
	}}
}
