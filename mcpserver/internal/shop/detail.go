package shop

import (
	"context"

	"github.com/vidriera/storefront-mcp/catalog/words"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/result"
)

// Detail opens a listing and prices the plan, as far as it goes.
func (v *Visit) Detail(ctx context.Context, id string, p Plan) (result.Detail, error) {
	l, t, err := v.listingAndTrip(id, p)
	if err != nil {
		return result.Detail{}, err
	}
	vacancy := v.tripVacancy(ctx, l, t)

	detail := result.NewDetail(v.Meta, l, v.assess(vacancy, t))
	detail.Today, detail.Guests = v.Today, t.Guests()
	for _, amenity := range v.amenities(l.Amenities) {
		detail.Listing.Amenities = append(detail.Listing.Amenities, amenity.Label)
	}
	switch {
	case t.CheckIn.IsZero():
	case detail.Problem == "":
		detail.ReserveURL = v.reserveURL(l, t)
	case l.PartyRefusal(t.Party) == nil:
		detail.NearestDates = v.nearestDates(vacancy, t)
	}
	var notes []words.Message
	if t.Guests() > 0 && !l.Guests.Known {
		notes = append(notes, words.New("note.capacityUnstated"))
	}
	detail.Remarks = result.NewRemarks(append(notes, tripNotes(t)...), v.Lang)
	return detail, nil
}
