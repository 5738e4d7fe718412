package shop

import (
	"context"
	"slices"

	"github.com/vidriera/storefront-mcp/mcpserver/internal/result"
)

// Detail opens a listing and prices the plan, as far as it goes.
func (v *Visit) Detail(ctx context.Context, id string, p Plan) (result.Detail, error) {
	f, err := v.fit(ctx, "id", id, p)
	if err != nil {
		return result.Detail{}, err
	}
	l, t := f.vacancy.Listing, f.trip

	detail := result.NewDetail(v.Meta, l, v.assess(f.vacancy, t), v.Lang)
	detail.Today, detail.Party, detail.Controls = v.Today, result.NewParty(t.Party), v.controls(l)
	detail.CheapestDates = v.priced(l, t, f.runs)
	for _, amenity := range v.amenities(l.Amenities) {
		detail.Listing.Amenities = append(detail.Listing.Amenities, amenity.Label)
	}
	switch {
	case v.partyRefusal(l, t.Party) != nil: // no other dates would help
	case detail.Problem != "":
		detail.NearestDates = v.nearestDates(f.vacancy, t)
	case !t.CheckIn.IsZero():
		detail.ReserveURL = v.reserveURL(l, t)
	}
	detail.Remarks = result.NewRemarks(slices.Concat(v.partyNotes(l, t.Party), f.notes()), v.Lang)
	return detail, nil
}
