package shop

import (
	"slices"

	"github.com/vidriera/storefront-mcp/mcpserver/internal/result"
)

// ListingMap returns the map around a listing's public location.
func (v *Visit) ListingMap(id string) (result.Map, error) {
	l, err := v.listing("id", id)
	if err != nil {
		return result.Map{}, err
	}
	return result.NewListingMap(v.Meta, l, v.Index().Surroundings(l, v.Lang)), nil
}

// ImageOrigins returns the origins that a page must be let load images from: those of the photos,
// and that of the map's tiles.
func (e *Edition) ImageOrigins() []string {
	origins := e.PhotoOrigins()
	if tiles := Origin(e.Meta.MapTiles.URL); tiles != "" && !slices.Contains(origins, tiles) {
		origins = append(origins, tiles)
	}
	return origins
}
