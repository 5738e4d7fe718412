package shop

import (
	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/photo"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/result"
)

// Photo is the addresses of a photo's sizes. A link in the catalog has one address for both.
type Photo struct{ Large, Small string }

// Photos returns a listing's photos: those uploaded at the desk, and then the catalog's links.
// Uploads are kept apart from the catalog, so that neither is rebuilt when the other changes.
func (v *Visit) Photos(l *catalog.Listing) []Photo {
	album := v.Album(l.ID)
	photos := make([]Photo, 0, len(album)+len(l.Photos))
	for _, id := range album {
		photos = append(photos, Photo{v.BaseURL + id.Large(), v.BaseURL + id.Small()})
	}
	for _, link := range l.Photos {
		photos = append(photos, Photo{link, link})
	}
	return photos
}

// HasPhotos reports whether any listing has a photo, uploaded or linked.
func (v *Visit) HasPhotos() bool {
	for i := range v.Catalog.Listings {
		if l := &v.Catalog.Listings[i]; len(l.Photos) > 0 || len(v.Album(l.ID)) > 0 {
			return true
		}
	}
	return false
}

// AlbumOwner names a listing of this catalog to the library.
func (v *Visit) AlbumOwner(listing string) photo.Owner {
	return photo.Owner{Catalog: v.Meta.ID, Listing: listing}
}

// Album returns the photos that were uploaded for a listing.
func (v *Visit) Album(listing string) photo.Album { return v.Library.Albums()[v.AlbumOwner(listing)] }

// setCover gives a card its listing's first upload, if there is one, in one of the sizes.
func (v *Visit) setCover(card *result.Card, size func(photo.ID) string) {
	if album := v.Album(card.ID); len(album) > 0 {
		card.Photo = v.BaseURL + size(album[0])
	}
}
