package shop

import (
	"cmp"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/photo"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/result"
)

// Plan is what a traveller has said of their trip, not yet checked. Any part may be missing.
type Plan struct {
	Dates  catalog.Range
	Nights int // fewer than the dates hold means any such run inside them
	Guests int // adults and children together
	Party  catalog.Party
}

// trip checks a plan for one exact stay.
func (v *Visit) trip(p Plan) (catalog.Trip, error) {
	party, partyErr := catalog.CompleteParty(p.Guests, p.Party)
	t, err := catalog.NewTrip(p.Dates, p.Nights, party, v.Today)
	return t, cmp.Or(err, partyErr)
}

func (v *Visit) listingAndTrip(id string, p Plan) (*catalog.Listing, catalog.Trip, error) {
	t, tripErr := v.trip(p)
	l, err := v.listing("id", id)
	return l, t, cmp.Or(tripErr, err)
}

// assess returns a listing's card for a trip, and what stands in the way of booking it.
func (v *Visit) assess(vacancy *catalog.Vacancy, t catalog.Trip) result.Candidate {
	l := vacancy.Listing
	candidate := result.Candidate{
		Card:     result.NewCard(v.Meta, l, t, vacancy.Check(t.CheckIn, t.Nights)),
		Obstacle: result.NewObstacle(cmp.Or(v.partyRefusal(l, t.Party), vacancy.StayRefusal(t)), v.Lang),
	}
	v.setCover(&candidate.Card, photo.ID.Small)
	candidate.Title, candidate.URL, candidate.MinNights = l.Title, v.listingURL(l.ID), l.MinNights
	if shortest := vacancy.ClosestLength(t.CheckIn, 1); shortest > 1 || l.MinNights > 0 {
		candidate.MinNights = shortest
	}
	if t.Nights > 0 {
		candidate.Quote = result.NewQuote(v.Meta, v.Meta.Quote(l, t), v.Lang)
	}
	return candidate
}

// mostDates is how many other stays are offered at once.
const mostDates = 3

// nearestDates returns the free stays to offer in place of one that cannot be had. With no dates
// to stay close to, they begin with the example stay.
func (v *Visit) nearestDates(vacancy *catalog.Vacancy, t catalog.Trip) []result.Dates {
	want := t.Stay()
	if want.IsZero() {
		example, ok := vacancy.ExampleStay(t.Nights)
		if !ok {
			return nil
		}
		want = example
	}
	return v.priced(vacancy.Listing, t, vacancy.NearestStays(want, mostDates))
}

func (v *Visit) priced(l *catalog.Listing, t catalog.Trip, stays []catalog.Range) (dates []result.Dates) {
	for _, stay := range stays {
		dates = append(dates, result.NewDates(v.Meta, l, t.On(stay)))
	}
	return dates
}
