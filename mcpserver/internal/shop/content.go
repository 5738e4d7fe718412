package shop

import (
	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/search"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/result"
)

// Content returns a listing's photos, whole description and amenities.
func (v *Visit) Content(id string) (result.Content, error) {
	l, err := v.listing("id", id)
	if err != nil {
		return result.Content{}, err
	}
	return result.NewContent(l, v.amenities(l)), nil
}

// amenities names a listing's amenities in the visit's language, the most wanted first.
func (v *Visit) amenities(l *catalog.Listing) []result.Amenity {
	const most = 200
	offered := v.Index().Amenities(l, v.Lang).Offered
	list := make([]result.Amenity, min(len(offered), most))
	for i := range list {
		list[i] = result.Amenity{Label: catalog.Clip(offered[i].Name, 200), Icon: offered[i].Icon}
	}
	return list
}

// features returns the common names of the amenities that a listing has.
func (v *Visit) features(l *catalog.Listing) (names []string) {
	for _, fact := range v.Index().Amenities(l, v.Lang).Facts {
		if fact.Presence == search.Present && !fact.Implied && !fact.IsOwn {
			names = append(names, fact.Name)
		}
	}
	return names
}
