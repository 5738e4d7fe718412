package mcpserver

import (
	"cmp"
	"context"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/words"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/args"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/result"
	"github.com/vidriera/storefront-mcp/mockpay"
)

// The arguments that several tools share.
var (
	idArg       = args.Param{Name: "id", Type: "string", Required: true, About: "A listing's id, from search_listings."}
	checkInArg  = args.Param{Name: "checkIn", Type: "string", About: "YYYY-MM-DD. Only if the traveller gave dates."}
	checkOutArg = args.Param{Name: "checkOut", Type: "string", About: "YYYY-MM-DD."}
	nightsArg   = args.Param{Name: "nights", Type: "integer", Min: 1, Max: catalog.MaxNights, About: "Length of stay, in place of checkOut."}
	guestsArg   = args.Param{Name: "guests", Type: "integer", Min: 1, Max: catalog.MaxGuests, About: "People staying."}
)

// tripParams returns a tool's own parameter followed by those that readTrip reads.
func tripParams(first args.Param) []args.Param {
	return []args.Param{first, checkInArg, checkOutArg, nightsArg, guestsArg}
}

// readTrip reads the last of a tool's arguments, and reports any of them that was unusable.
func (v *visit) readTrip(in *args.Reader) (catalog.Trip, error) {
	nights, party := in.Int(nightsArg), catalog.Party{Adults: in.Int(guestsArg)}
	dates := catalog.Range{From: in.Date(checkInArg, v.today), To: in.Date(checkOutArg, v.today)}
	t, err := catalog.NewTrip(dates, nights, party, v.today)
	return t, cmp.Or(in.Err(), err)
}

func (v *visit) vacancy(l *catalog.Listing, calendar catalog.Calendar) *catalog.Vacancy {
	return new(v.meta.Vacancy(l, calendar, v.today))
}

// tripCalendar returns the calendar that a trip is judged by. One with no dates needs none.
func (v *visit) tripCalendar(ctx context.Context, l *catalog.Listing, t catalog.Trip) catalog.Calendar {
	if t.Stay().IsZero() {
		return catalog.Calendar{}
	}
	return v.calendar(ctx, l, v.CountBookings)
}

// tripNotes returns what a traveller should know about any price for the trip.
func tripNotes(t catalog.Trip, lang words.Lang) []string {
	if t.Nights == 0 || !t.Stay().IsZero() {
		return nil
	}
	return []string{lang.Pick("Sin fechas, el total es a tarifa base y puede cambiar por temporada.", "With no dates, the total is at base rates and may change by season.")}
}

var datesTaken = catalog.Refuse("refusal.taken")

// assess returns a listing's card for a trip, and what stands in the way of booking it.
func (v *visit) assess(l *catalog.Listing, t catalog.Trip, calendar catalog.Calendar) result.Candidate {
	var candidate result.Candidate
	var quote catalog.Quote
	if t.Nights > 0 {
		quote = v.meta.Quote(l, t)
		candidate.Quote = result.NewQuote(v.meta, quote, v.lang)
	}
	availability := calendar.Check(t.Stay())
	if problem := v.vacancy(l, calendar).StayRefusal(t); problem != nil {
		availability, candidate.Problem = catalog.Unavailable, problem.In(v.lang)
	}
	if problem := l.PartyRefusal(t.Party); problem != nil {
		candidate.Problem = problem.In(v.lang)
	}
	candidate.Card = result.NewCard(v.meta, l, quote, t.Stay(), availability)
	return candidate
}

// nearestDates returns the free stays to offer in place of one that cannot be had.
func (v *visit) nearestDates(l *catalog.Listing, calendar catalog.Calendar, t catalog.Trip) []result.Dates {
	var dates []result.Dates
	for _, stay := range v.vacancy(l, calendar).NearestStays(t.Stay(), 3) {
		total := v.meta.Quote(l, t.On(stay)).Total
		dates = append(dates, result.Dates{CheckIn: stay.From, CheckOut: stay.To, Total: v.meta.Currency.Decimal(total)})
	}
	return dates
}

// reserveURL returns where a person books a trip: the operator's checkout, or else our pay page.
func (v *visit) reserveURL(l *catalog.Listing, t catalog.Trip) string {
	guests := max(t.Guests(), 1)
	if v.meta.HasCheckout(l) {
		return v.meta.CheckoutURL(l, t)
	}
	return mockpay.ReserveURL(v.BaseURL, l.ID, t.CheckIn.String(), t.Stay().To.String(), guests, v.lang.String())
}
