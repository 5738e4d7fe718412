package source

import (
	"cmp"
	"regexp"
	"strings"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/fault"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/table"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/value"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/vocab"
)

// reservationsSheet is the nights of the manager's own reservations. Nothing else of them is kept,
// and no cell is quoted in a problem: any could be a guest's name.
type reservationsSheet struct {
	name, place string
	count       int
	// forAll is whether it is the calendar of every listing, and not a tab named after one.
	forAll    bool
	byListing byListing[catalog.Calendar]
}

func newReservationsSheet(s *sideSheet, p *fault.Log) *reservationsSheet {
	listing := s.column("listing")
	r := &reservationsSheet{name: s.name, place: s.place(listing), forAll: listing >= 0 || kindByName(s.name) != ""}
	var dates value.DateReader
	for _, rec := range s.rows {
		_, _, _ = s.stay(rec, &dates) // only to learn the order of day and month
	}
	dates.Order = dates.Learned()
	for _, rec := range s.rows {
		names := cellAt(rec, listing).Text
		if !r.forAll {
			names = s.name
		}
		nights, at, f := s.stay(rec, &dates)
		if s.isVoid(rec) || f == fault.Missing && at < 0 {
			continue
		}
		calendar := catalog.Calendar{Blocked: catalog.Ranges{nights}}
		switch {
		case f != nil && names == "" && listing >= 0: // a note, or a row of totals
			continue
		case f != nil:
			p.AddIn(s.place(at), "blocked", f, false, rec.Number, "")
			calendar = catalog.Calendar{Unknown: catalog.Always}
		case names == "" && listing >= 0: // it may be at any of them
			p.AddIn(r.place, "blocked", fault.UnknownListing, false, rec.Number, "")
			calendar = catalog.Calendar{Unknown: catalog.Ranges{nights}}
		default:
			r.count++
		}
		r.byListing.add(strings.Clone(names), rec.Number, calendar)
	}
	return r
}

func (s *sideSheet) isVoid(rec table.Record) bool {
	cancelled, _ := value.Answer(cellAt(rec, s.column("cancelled")))
	return cancelled || vocab.Meaning("reservation", cellAt(rec, s.column("status")).Text) != ""
}

// stay returns the nights of a row, or else the column at fault. That is -1 if the row has no dates.
func (s *sideSheet) stay(rec table.Record, dates *value.DateReader) (nights catalog.Range, at int, f *fault.Kind) {
	from, to := s.column("checkIn", "from", "week", "dates"), s.column("checkOut", "to", "lastNight")
	first, last, length := cellAt(rec, from), cellAt(rec, to), cellAt(rec, s.column("nights"))
	switch {
	case first.Text+last.Text == "":
		return nights, -1, fault.Missing
	case first.Text == "":
		return nights, from, fault.Missing
	case last.Text == "" && length.Text != "":
		n, bad := value.Nights(length)
		nights, f = oneRange(dates, first.Text)
		return catalog.Stay(nights.From, min(max(n, 1), int(catalog.MaxDate-nights.From))), from, cmp.Or(f, bad)
	case to < 0:
		nights, f = oneRange(dates, first.Text)
		if from == s.column("week") && nights.Nights() == 1 {
			nights.To = nights.From.Add(value.WeekNights)
		}
		return nights, from, f
	case last.Text == "":
		return nights, to, fault.Missing
	}
	nights, f = oneRange(dates, first.Text+" to "+last.Text)
	if to == s.column("lastNight") || f == fault.EmptyRange && nights.Nights() == 0 {
		nights.To, f = nights.To+1, nil
	}
	if f == nil && nights.Nights() <= 0 {
		f = fault.EmptyRange
	}
	return nights, from, f
}

var timeOfDay = regexp.MustCompile(`(?i) \d\d?:\d\d(?::\d\d)?(?: ?[ap]m| ?hs?\b)?`)

// oneRange reads some nights that end on the check-out day, and have a year.
func oneRange(dates *value.DateReader, text string) (catalog.Range, *fault.Kind) {
	periods, f := dates.OnlyPeriods(timeOfDay.ReplaceAllString(text, ""), true)
	if f == fault.AmbiguousDate {
		return catalog.Range{}, f
	}
	if len(periods) != 1 || periods[0].IsZero() || f == fault.NotSeason {
		return catalog.Range{}, fault.NotDate
	}
	return periods[0].Range, f
}

// addReservations blocks the listing's reserved nights. The sheet vouches for its others.
func (d *draft) addReservations() {
	for _, sheet := range d.prices.sheets.reservations {
		own, every := sheet.byListing.of(&d.Listing)
		if !sheet.forAll && len(own) == 0 {
			continue
		}
		var blocked, unknown []catalog.Range
		for _, rows := range [...][]*listingRow[catalog.Calendar]{own, every} {
			for _, row := range rows {
				blocked, unknown = append(blocked, row.value.Blocked...), append(unknown, row.value.Unknown...)
			}
		}
		d.prices.kept += len(blocked) + len(unknown)
		d.Calendar.Stated = true
		d.Calendar.Blocked = d.Calendar.Blocked.Union(catalog.NewRanges(blocked...))
		d.Calendar.Unknown = d.Calendar.Unknown.Union(catalog.NewRanges(unknown...))
	}
}
