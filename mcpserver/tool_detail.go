package mcpserver

import (
	"context"
	"slices"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/args"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/result"
)

var detailTool = &tool{
	name:  "get_listing_detail",
	title: "Open a listing",
	describe: fixed("Show one listing: description, amenities, host and stay rules. With dates it adds availability, " +
		"the itemised total and a reserveUrl, or the nearest free dates. " +
		"You cannot book: the traveller does, in the view or at reserveUrl."),
	params: tripParams(idArg),
	result: result.Detail{},
	run:    runDetail,
}

func runDetail(ctx context.Context, v *visit, in *args.Reader) (result.Result, error) {
	l, t, err := v.readListingAndTrip(in)
	if err != nil {
		return nil, err
	}
	calendar := v.tripCalendar(ctx, l, t)

	detail := result.NewDetail(v.meta, l, v.assess(l, t, calendar))
	detail.Today, detail.Guests = v.today, t.Guests()
	for _, amenity := range v.amenities(l.Amenities) {
		detail.Listing.Amenities = append(detail.Listing.Amenities, amenity.Label)
	}
	switch {
	case t.Stay().IsZero():
	case detail.Problem == "":
		detail.ReserveURL = v.reserveURL(l, t)
	case l.PartyRefusal(t.Party) == nil:
		detail.NearestDates = v.nearestDates(l, calendar, t)
	}
	if t.Guests() > 0 && !l.Guests.Known {
		detail.Notes = append(detail.Notes, v.lang.Pick("El anuncio no dice cuántas personas caben.", "The listing does not say how many people it takes."))
	}
	detail.Notes = append(detail.Notes, tripNotes(t, v.lang)...)
	return detail, nil
}

func (v *visit) readListingAndTrip(in *args.Reader) (*catalog.Listing, catalog.Trip, error) {
	id := in.ID(idArg)
	t, err := v.readTrip(in)
	if err != nil {
		return nil, t, err
	}
	l, err := v.listing(idArg.Name, id)
	return l, t, err
}

// amenities names a listing's amenities in the visit's language, each once.
func (v *visit) amenities(labels []string) []result.Amenity {
	const most = 200
	list := make([]result.Amenity, 0, min(len(labels), most))
	for _, label := range labels[:cap(list)] {
		name, icon := v.index().Amenity(label, v.lang)
		if amenity := (result.Amenity{Label: catalog.Clip(name, 200), Icon: icon}); !slices.Contains(list, amenity) {
			list = append(list, amenity)
		}
	}
	return list
}
