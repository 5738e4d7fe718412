package shop

import (
	"cmp"
	"context"
	"slices"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/words"
)

// fit is how a plan, whose dates may be flexible, falls on one listing.
type fit struct {
	vacancy *catalog.Vacancy
	// trip is on the best of the runs or, if none is free, on the first nights of the window.
	trip   catalog.Trip
	window catalog.Range   // the dates that the stay may move within; zero if it may not
	runs   []catalog.Range // the best free stays in the window
}

// fit checks a plan and chooses the listing's stay for it. The id came under a name, such as "ids".
func (v *Visit) fit(ctx context.Context, name, id string, p Plan) (fit, error) {
	window, nights, datesErr := catalog.CompleteDates(p.Dates, p.Nights, v.Today)
	party, partyErr := catalog.CompleteParty(p.Guests, p.Party)
	l, err := v.listing(name, id)
	if err := cmp.Or(datesErr, partyErr, err); err != nil {
		return fit{}, err
	}
	f := fit{
		vacancy: v.hostVacancy(l),
		trip:    catalog.Trip{CheckIn: window.From, Nights: nights, Party: party},
	}
	if nights > 0 { // with no stay to judge, the database is spared
		f.vacancy = v.vacancy(ctx, l)
	}
	if nights < window.Nights() {
		f.window, f.runs = window, v.cheapestRuns(f.vacancy, f.trip, window)
	}
	if len(f.runs) > 0 {
		f.trip = f.trip.On(f.runs[0])
	}
	return f, nil
}

// cheapestRuns returns the best stays inside a window that do not overlap each other. The first is
// the one on a search's card.
func (v *Visit) cheapestRuns(vacancy *catalog.Vacancy, t catalog.Trip, window catalog.Range) (best []catalog.Range) {
	var offers []catalog.Offer
	last := min(window.To.Add(-t.Nights), catalog.LastCheckIn(v.Today))
	for t.CheckIn = window.From; t.CheckIn <= last; t.CheckIn++ {
		if availability := vacancy.Check(t.CheckIn, t.Nights); availability != catalog.Unavailable {
			offers = append(offers, catalog.Offer{Total: v.Meta.Quote(vacancy.Listing, t).Total, CheckIn: t.CheckIn, Availability: availability})
		}
	}
	slices.SortFunc(offers, catalog.Offer.Compare)
	var offered catalog.Ranges
	for _, o := range offers {
		stay := catalog.Stay(o.CheckIn, t.Nights)
		if len(best) < mostDates && o.Availability == offers[0].Availability && !offered.Overlaps(stay) {
			best, offered = append(best, stay), offered.Union(catalog.Ranges{stay})
		}
	}
	return best
}

// notes returns what a traveller should know about the fit's price.
func (f fit) notes() []words.Message {
	l := f.vacancy.Listing
	switch {
	case !f.window.IsZero() && len(f.runs) == 0:
		return []words.Message{words.New("note.noRunFree", "count", f.trip.Nights, "first", f.window.From, "last", f.window.To)}
	case !f.trip.CheckIn.IsZero():
	case f.trip.Nights > 0:
		return []words.Message{words.New("note.undatedTotal")}
	case l.WeekendPrice > 0 || len(l.Rates.Stated()) > 0 || l.CalendarRates != nil:
		return []words.Message{words.New("note.priceVaries")}
	}
	return nil
}
