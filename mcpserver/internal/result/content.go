package result

import (
	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/search"
)

// Content is the result of get_listing_content: what only the view needs of a listing.
type Content struct {
	ID          string    `json:"id"`
	Title       string    `json:"title,omitempty"`
	Description string    `json:"description,omitempty"`
	Photos      []string  `json:"photos"`
	Amenities   []Amenity `json:"amenities"`
	Lacks       []Amenity `json:"lacks,omitempty"`
	Policies
	Notice Notice `json:"notice"`
}

// Amenity is an amenity's name and the icon that goes with it.
type Amenity struct {
	Label string `json:"label"`
	Icon  string `json:"icon"`
}

// NewContent returns a listing's content, within bounds that no real listing reaches.
func NewContent(l *catalog.Listing, photos []string, amenities search.Amenities) Content {
	const descriptionBytes, mostPhotos = 20_000, 50
	const ample room = 1500
	return Content{
		ID:          l.ID,
		Title:       catalog.Clip(l.Title, descriptionBytes),
		Description: catalog.Clip(l.Description, descriptionBytes),
		Photos:      append([]string{}, photos[:min(len(photos), mostPhotos)]...),
		Amenities:   newAmenities(amenities.Offered),
		Lacks:       newAmenities(amenities.Lacking),
		Policies:    Policies(l.Policies.Get()).within(ample),
		Notice:      listingNotice,
	}
}

func newAmenities(labels []search.AmenityLabel) []Amenity {
	const most, nameBytes = 200, 200
	list := make([]Amenity, min(len(labels), most))
	for i := range list {
		list[i] = Amenity{catalog.Clip(labels[i].Name, nameBytes), labels[i].Icon}
	}
	return list
}

func (c Content) write(t *text) {
	t.say("text.content", "id", quotedID(c.ID))
}
