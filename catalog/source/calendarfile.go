package source

import (
	"cmp"
	"context"
	"slices"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/fault"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/header"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/scan"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/table"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/value"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/vocab"
)

var calendarSchema = header.Schema{Section: "calendar", Needed: []string{"id", "date"}, Kinds: map[string]header.Kind{"price": header.Money}}

// run is consecutive rows of a calendar file that say the same of a listing.
type run struct {
	catalog.Rate // its price is 0 if the rows have none
	state        catalog.Availability
	row          int32 // the first
}

// calendarPass is one reading of the calendar file.
type calendarPass struct {
	scan.Scanner
	problems   fault.Log
	dates      value.DateReader
	runs       [][]run // by listing
	rows, used int
}

// readCalendar adds the file's nights and nightly prices to the listings.
func (ld *loader) readCalendar(ctx context.Context, f table.File) error {
	p, err := ld.passOverCalendar(ctx, f, 0)
	if order := p.dates.Learned(); err == nil && order != 0 {
		p, err = ld.passOverCalendar(ctx, f, order)
	}
	if err != nil {
		return err
	}
	summary := &CalendarReport{Nights: p.used, Skipped: p.rows - p.used}
	for i, runs := range p.runs {
		if len(runs) > 0 {
			summary.Listings++
			p.apply(&ld.listings[i], runs)
		}
	}
	summary.Columns, summary.Ignored = readAndIgnored(p.Columns)
	ld.report.Calendar, ld.report.Problems = summary, append(ld.report.Problems, p.problems.List()...)
	ld.report.noteSheets(&p.Scanner)
	switch {
	case p.rows == 0:
		return fault.Refuse("no-nights")
	case p.used == 0:
		return p.problems.NothingUsable(p.rows)
	}
	return nil
}

func (ld *loader) passOverCalendar(ctx context.Context, f table.File, order value.DateOrder) (*calendarPass, error) {
	p := &calendarPass{problems: fault.Log{File: "calendar"}, dates: value.DateReader{Order: order}, runs: make([][]run, len(ld.listings))}
	p.Columns = header.NewMatcher(calendarSchema, nil, &ld.currency)
	byID := make(map[string]int, len(ld.listings))
	for i := range ld.listings {
		byID[ld.listings[i].ID] = i
	}
	// Rows repeat the row above in all but the date, so most values need no second reading.
	listing := remember(func(c table.Cell) (int, *fault.Kind) {
		text, f := value.ID(c)
		i, ok := byID[text]
		if f == nil && !ok {
			f = fault.UnknownID
		}
		return i, f
	})
	available, booked := remember(availability(true)), remember(availability(false))
	plainPrice := remember(value.Till{Currency: ld.currency}.Price)

	var r row
	p.Row = func(rec table.Record, l header.Layout) error {
		p.rows++
		ld.progress(p.rows)
		r = row{Record: rec, layout: l, problems: &p.problems}
		if rec.Fault != nil {
			r.skip("", rec.Fault, "")
			return nil
		}
		i, date := required(&r, "id", listing), required(&r, "date", p.dates.Date)
		night := run{Rate: catalog.Rate{Range: catalog.Stay(date, 1)}, state: catalog.Unknown, row: int32(rec.Number)}
		switch {
		case l["available"] != nil:
			night.state = required(&r, "available", available)
		case l["booked"] != nil:
			night.state = required(&r, "booked", booked)
		case l["price"] == nil:
			return &header.MissingError{Section: "calendar", Missing: []string{"available", "price"}, Header: p.Columns.Headers}
		}
		if date >= catalog.MaxDate {
			r.skip("date", fault.NotDate, date.String())
		}
		// A taken night stays taken whatever its price; a free one is not offered at a wrong price.
		taken, price := night.state == catalog.Unavailable && !r.skipped, plainPrice
		if t := (value.Till{Currency: ld.currency, Stated: charged(&r, "currency", value.Currencies)}); t.Stated != nil {
			price = t.Price
		}
		if taken {
			night.Price = optional(&r, "price", price).Value
		} else {
			night.Price = charged(&r, "price", price)
		}
		if taken || !r.skipped {
			p.used++
			p.runs[i] = extend(p.runs[i], night)
		}
		return nil
	}
	return p, p.Scan(ctx, f, ld.Encoding)
}

// remember makes a reader skip its work when a cell is the same as the last.
func remember[T any](read value.Reader[T]) value.Reader[T] {
	var last table.Cell
	var value T
	var f *fault.Kind
	return func(c table.Cell) (T, *fault.Kind) {
		if c.Text != last.Text || c.Kind != last.Kind || !slices.Equal(c.Currencies, last.Currencies) {
			last = c
			value, f = read(c)
		}
		return value, f
	}
}

// availability returns the reader of a column in which yes means free, or means taken.
func availability(yesIsFree bool) value.Reader[catalog.Availability] {
	return func(c table.Cell) (catalog.Availability, *fault.Kind) {
		status := vocab.Meaning("status", c.Text)
		yes, f := value.Answer(c)
		switch {
		case status == "" && f != nil:
			return catalog.Unknown, f
		case status == "free", status == "" && yes == yesIsFree:
			return catalog.Available, nil
		}
		return catalog.Unavailable, nil
	}
}

func extend(runs []run, night run) []run {
	if n := len(runs) - 1; n >= 0 && runs[n].To == night.From && runs[n].Price == night.Price && runs[n].state == night.state {
		runs[n].To = night.To
		return runs
	}
	return append(runs, night)
}

// apply gives a listing its nights. Those that have no row are unknown.
func (p *calendarPass) apply(l *catalog.Listing, runs []run) {
	slices.SortStableFunc(runs, func(a, b run) int { return cmp.Compare(a.From, b.From) })
	var covered, blocked []catalog.Range
	var rates []catalog.Rate
	var furthest run
	for _, r := range runs {
		if r.From < furthest.To && (r.state != furthest.state || r.Price != furthest.Price) {
			p.problems.Add("", fault.RepeatedNight, false, int(r.row), l.ID+" "+r.From.String())
		}
		if r.To > furthest.To {
			furthest = r
		}
		if r.state != catalog.Unknown {
			covered = append(covered, r.Range)
		}
		if r.state == catalog.Unavailable {
			blocked = append(blocked, r.Range)
		}
		if r.Price > 0 {
			rates = append(rates, r.Rate)
		}
	}
	if len(covered) > 0 { // a file of prices alone says nothing of availability
		l.Calendar = l.Calendar.Merge(catalog.Calendar{
			Stated:  true,
			Blocked: slices.Clone(catalog.NewRanges(blocked...)),
			Unknown: catalog.NewRanges(covered...).Complement(),
		})
	}
	l.Rates = catalog.NewRates(overlay(l.Price, l.Rates.Stated(), rates)...)
}

// overlay returns the rates of a listing once nightly prices replace its own. The nightly ones
// are sorted by their start; where they overlap, the higher wins. Rates that touch are merged, and
// those at the base price are dropped.
func overlay(base catalog.Amount, own, nightly []catalog.Rate) []catalog.Rate {
	var merged []catalog.Rate
	add := func(nights catalog.Range, price catalog.Amount) {
		switch n := len(merged) - 1; {
		case price == base || nights.Nights() <= 0:
		case n >= 0 && merged[n].To == nights.From && merged[n].Price == price:
			merged[n].To = nights.To
		default:
			merged = append(merged, catalog.Rate{Range: nights, Price: price})
		}
	}
	var day catalog.Date // the first that is not settled
	keepOwnUntil := func(end catalog.Date) {
		for ; len(own) > 0 && own[0].From < end; own = own[1:] {
			add(own[0].Intersect(catalog.Range{From: day, To: end}), own[0].Price)
			if own[0].To > end {
				break
			}
		}
		day = end
	}
	// Each night of a run is a row of the file, so going night by night costs no more than reading it.
	var active []catalog.Rate
	for len(nightly) > 0 || len(active) > 0 {
		if len(active) == 0 {
			keepOwnUntil(nightly[0].From)
		}
		for ; len(nightly) > 0 && nightly[0].From == day; nightly = nightly[1:] {
			active = append(active, nightly[0])
		}
		add(catalog.Stay(day, 1), slices.MaxFunc(active, func(a, b catalog.Rate) int { return cmp.Compare(a.Price, b.Price) }).Price)
		day++
		active = slices.DeleteFunc(active, func(r catalog.Rate) bool { return r.To <= day })
	}
	keepOwnUntil(catalog.MaxDate)
	return slices.Clone(merged)
}
