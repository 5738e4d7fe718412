package shop

import (
	"cmp"
	"context"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/words"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/result"
)

// Plan is what a traveller has said of their trip, not yet checked. Any part may be missing.
type Plan struct {
	Dates  catalog.Range
	Nights int
	Party  catalog.Party
}

func (v *Visit) trip(p Plan) (catalog.Trip, error) {
	return catalog.NewTrip(p.Dates, p.Nights, p.Party, v.Today)
}

func (v *Visit) listingAndTrip(id string, p Plan) (*catalog.Listing, catalog.Trip, error) {
	t, tripErr := v.trip(p)
	l, err := v.listing("id", id)
	return l, t, cmp.Or(tripErr, err)
}

// tripVacancy returns the vacancy that a trip is judged by. One with no dates needs no bookings.
func (v *Visit) tripVacancy(ctx context.Context, l *catalog.Listing, t catalog.Trip) *catalog.Vacancy {
	return v.vacancy(ctx, l, v.CountBookings && !t.CheckIn.IsZero())
}

// tripNotes returns what a traveller should know about any price for the trip.
func tripNotes(t catalog.Trip) []words.Message {
	if t.Nights == 0 || !t.CheckIn.IsZero() {
		return nil
	}
	return []words.Message{words.New("note.undatedTotal")}
}

// assess returns a listing's card for a trip, and what stands in the way of booking it.
func (v *Visit) assess(vacancy *catalog.Vacancy, t catalog.Trip) result.Candidate {
	l := vacancy.Listing
	candidate := result.Candidate{Obstacle: result.NewObstacle(cmp.Or(l.PartyRefusal(t.Party), vacancy.StayRefusal(t)), v.Lang)}
	var quote catalog.Quote
	if t.Nights > 0 {
		quote = v.Meta.Quote(l, t)
		candidate.Quote = result.NewQuote(v.Meta, quote, v.Lang)
	}
	candidate.Card = result.NewCard(v.Meta, l, quote, t.Stay(), vacancy.Check(t.CheckIn, t.Nights))
	return candidate
}

// nearestDates returns the free stays to offer in place of one that cannot be had.
func (v *Visit) nearestDates(vacancy *catalog.Vacancy, t catalog.Trip) []result.Dates {
	var dates []result.Dates
	for _, stay := range vacancy.NearestStays(t.Stay(), 3) {
		total := v.Meta.Quote(vacancy.Listing, t.On(stay)).Total
		dates = append(dates, result.Dates{CheckIn: stay.From, CheckOut: stay.To, Total: v.Meta.Currency.Decimal(total)})
	}
	return dates
}
