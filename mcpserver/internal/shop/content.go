package shop

import (
	"slices"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/result"
)

// Content returns a listing's photos, whole description and amenities.
func (v *Visit) Content(id string) (result.Content, error) {
	l, err := v.listing("id", id)
	if err != nil {
		return result.Content{}, err
	}
	// Only the first few amenities are shown at once, so those that travellers care most about lead.
	features := v.Index().Features(l, v.Lang)
	ranks := make(map[string]int, len(l.Amenities))
	for _, label := range l.Amenities {
		ranks[label] = len(features)
		if own := v.Index().Features(&catalog.Listing{Amenities: []string{label}}, v.Lang); len(own) > 0 {
			ranks[label] = slices.Index(features, own[0])
		}
	}
	labels := slices.SortedStableFunc(slices.Values(l.Amenities), func(a, b string) int { return ranks[a] - ranks[b] })
	return result.NewContent(l, v.amenities(labels)), nil
}

// amenities names a listing's amenities in the visit's language, each once.
func (v *Visit) amenities(labels []string) []result.Amenity {
	const most = 200
	list := make([]result.Amenity, 0, min(len(labels), most))
	for _, label := range labels[:cap(list)] {
		name, icon := v.Index().Amenity(label, v.Lang)
		if amenity := (result.Amenity{Label: catalog.Clip(name, 200), Icon: icon}); !slices.Contains(list, amenity) {
			list = append(list, amenity)
		}
	}
	return list
}
