package publish

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/vidriera/storefront-mcp/catalog"
)

func TestOnlyTheListingWithOtherAmenitiesIsEdited(t *testing.T) {
	with := func(amenity string) *catalog.Catalog {
		var labels catalog.LabelTable
		return catalog.New(catalog.Meta{}, []catalog.Listing{
			{ID: "a", Amenities: labels.Labels(amenity)},
			{ID: "b", Amenities: labels.Labels("Wifi")},
		}, nil)
	}
	if diff := cmp.Diff(&Changes{Edited: []Change{{ID: "a"}}}, compare(with("Pool"), with("Gym"))); diff != "" {
		t.Error(diff)
	}
}
