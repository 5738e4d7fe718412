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
// the one on a search's card: those known to be free lead, then the cheapest, then the earliest.
func (v *Visit) cheapestRuns(vacancy *catalog.Vacancy, t catalog.Trip, window catalog.Range) (best []catalog.Range) {
	type run struct {
		stay         catalog.Range
		availability catalog.Availability
		total        catalog.Amount
	}
	var runs []run
	for day, last := window.From, min(window.To.Add(-t.Nights), catalog.LastCheckIn(v.Today)); day <= last; day++ {
		if availability := vacancy.Check(day, t.Nights); availability != catalog.Unavailable {
			stay := catalog.Stay(day, t.Nights)
			runs = append(runs, run{stay, availability, v.Meta.Quote(vacancy.Listing, t.On(stay)).Total})
		}
	}
	slices.SortStableFunc(runs, func(a, b run) int {
		return cmp.Or(cmp.Compare(a.availability, b.availability), cmp.Compare(a.total, b.total))
	})
	var offered catalog.Ranges
	for _, r := range runs {
		if len(best) < mostDates && r.availability == runs[0].availability && !offered.Overlaps(r.stay) {
			best, offered = append(best, r.stay), offered.Union(catalog.Ranges{r.stay})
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
