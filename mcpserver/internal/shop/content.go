package shop

import "github.com/vidriera/storefront-mcp/mcpserver/internal/result"

// Content returns a listing's photos, whole description and amenities.
func (v *Visit) Content(id string) (result.Content, error) {
	l, err := v.listing("id", id)
	if err != nil {
		return result.Content{}, err
	}
	var photos []string
	for _, p := range v.Photos(l) {
		photos = append(photos, p.Large)
	}
	return result.NewContent(l, photos, v.Index().Amenities(l, v.Lang)), nil
}
