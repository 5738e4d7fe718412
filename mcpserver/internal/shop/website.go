package shop

import (
	"net/url"
	"slices"
	"strings"

	"github.com/vidriera/storefront-mcp/catalog"
)

// StaysPath is where the website lists and searches. Each listing's page is beneath it.
const StaysPath = "/stays"

// ListingPath returns the path of a listing's page.
func ListingPath(id string) string { return StaysPath + "/" + url.PathEscape(id) }

// PageLink returns a path with its query, if it has one, for the visit's language.
func (v *Visit) PageLink(path string, query url.Values) string {
	if query == nil {
		query = url.Values{}
	}
	return path + strings.TrimSuffix(v.Link(query, v.Lang), "?")
}

func (v *Visit) listingURL(id string) string {
	if !v.HasWebsite {
		return ""
	}
	return v.BaseURL + v.PageLink(ListingPath(id), nil)
}

// Checkouts reports whether any listing is booked on the operator's own page, and whether any is
// booked here, by a request or in simulation.
func (e *Edition) Checkouts() (elsewhere, here bool) {
	isElsewhere := func(l catalog.Listing) bool { return e.Meta.HasCheckout(&l) }
	isHere := func(l catalog.Listing) bool { return !isElsewhere(l) }
	return slices.ContainsFunc(e.Catalog.Listings, isElsewhere), slices.ContainsFunc(e.Catalog.Listings, isHere)
}
