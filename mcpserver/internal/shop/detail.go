package shop

import (
	"context"
	"slices"

	"github.com/vidriera/storefront-mcp/mcpserver/internal/photo"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/result"
)

// Detail opens a listing and prices the plan, as far as it goes. It measures the way to the places
// that near names or, if it is empty, to the closest well-known ones.
func (v *Visit) Detail(ctx context.Context, id string, p Plan, near string) (result.Detail, error) {
	f, err := v.fit(ctx, "id", id, p)
	if err != nil {
		return result.Detail{}, err
	}
	l, t := f.vacancy.Listing, f.trip

	amenities := v.Index().Amenities(l, v.Lang)
	detail := result.NewDetail(v.Meta, l, v.assess(f.vacancy, t), amenities, v.Lang)
	v.setCover(&detail.Listing.Card, photo.ID.Large) // it opens the gallery
	detail.Today, detail.Party, detail.Controls = v.Today, result.NewParty(t.Party), v.controls(l)
	detail.Checkout, detail.CheapestDates = v.checkout(l), v.priced(l, t, f.runs)
	switch {
	case v.partyRefusal(l, t.Party) != nil: // no other dates would help
	case detail.Problem != "":
		detail.NearestDates = v.nearestDates(f.vacancy, t)
	case !t.CheckIn.IsZero():
		detail.ReserveURL, detail.BookingID = v.reserveURL(l, t)
	}
	distances, placeNotes := v.Index().Distances(l, near, v.Lang)
	detail.Distances = result.NewDistances(distances)
	if near != "" && len(distances) == 1 {
		detail.Listing.DistanceKm = &distances[0].Km
	}
	detail.Remarks = result.NewRemarks(slices.Concat(v.partyNotes(l, t.Party), f.notes(), placeNotes), v.Lang)
	return detail, nil
}
