package source

import (
	"cmp"
	"context"
	"maps"
	"math"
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

// calendarPass is one reading of the calendar file.
type calendarPass struct {
	scan.Scanner
	problems   fault.Log
	dates      value.DateReader
	runs       []runLog // by listing
	rows, used int

	// Memory that apply reuses from one listing to the next.
	covered, blocked []catalog.Range
	rates            []catalog.Rate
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
	var runs []run
	for i := range p.runs {
		if err := ctx.Err(); err != nil {
			return err
		}
		if !p.runs[i].isEmpty() {
			summary.Listings++
			runs = p.runs[i].appendTo(runs[:0])
			p.apply(&ld.listings[i], runs)
			p.runs[i] = runLog{}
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
	p := &calendarPass{problems: fault.Log{File: "calendar"}, dates: value.DateReader{Order: order}, runs: make([]runLog, len(ld.listings))}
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
	minNights := remember(func(c table.Cell) (int, *fault.Kind) { return value.Days(c, 0) })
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
		night := run{Range: catalog.Stay(date, 1), state: catalog.Unknown, row: int32(rec.Number)}
		switch {
		case l["available"] != nil:
			night.state = required(&r, "available", available)
		case l["booked"] != nil:
			night.state = required(&r, "booked", booked)
		case l["price"] == nil && l["minNights"] == nil:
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
			night.price = optional(&r, "price", price).Value
		} else {
			night.price = charged(&r, "price", price)
		}
		if taken || !r.skipped {
			stay := optional(&r, "minNights", minNights)
			night.minNights = int16(min(stay.Value, math.MaxInt16))
			if !stay.Known && isFilled(r.first("minNights")) {
				ld.listings[i].Estimate = true
			}
			p.used++
			p.runs[i].add(night)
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

// apply gives a listing its nights. Those that have no row are unknown.
func (p *calendarPass) apply(l *catalog.Listing, runs []run) {
	slices.SortStableFunc(runs, func(a, b run) int { return cmp.Compare(a.From, b.From) })
	covered, blocked := p.covered[:0], p.blocked[:0]
	overlap := false
	var furthest run
	for _, r := range runs {
		if r.From < furthest.To && !r.isLike(furthest) {
			p.problems.Add("", fault.RepeatedNight, false, int(r.row), l.ID+" "+r.From.String())
		}
		overlap = overlap || r.From < furthest.To
		if r.To > furthest.To {
			furthest = r
		}
		if r.state != catalog.Unknown {
			covered = append(covered, r.Range)
		}
		if r.state == catalog.Unavailable {
			blocked = append(blocked, r.Range)
		}
	}
	if len(covered) > 0 { // a file of prices alone says nothing of availability
		l.Calendar = l.Calendar.Merge(catalog.Calendar{
			Stated:  true,
			Blocked: slices.Clone(catalog.NewRanges(blocked...)),
			Unknown: catalog.NewRanges(covered...).Complement(),
		})
	}
	if overlap {
		runs = strictest(runs)
	}
	p.covered, p.blocked, p.rates = covered, blocked, appendCalendarRates(p.rates[:0], l, runs)
	l.CalendarRates = catalog.NewCalendarRates(p.rates...)
}

// strictest returns runs that do not overlap: a night that has several rows gets the highest price
// and the longest minimum stay. Each night of a run was a row, so this costs no more than reading did.
func strictest(runs []run) (nights []run) {
	byNight := map[catalog.Date]run{}
	for _, r := range runs {
		for night := r.From; night < r.To; night++ {
			was := byNight[night]
			byNight[night] = run{Range: catalog.Stay(night, 1), price: max(r.price, was.price), minNights: max(r.minNights, was.minNights)}
		}
	}
	for _, night := range slices.Sorted(maps.Keys(byNight)) {
		nights = append(nights, byNight[night])
	}
	return nights
}

// appendCalendarRates adds the rates of some runs in order, and those that the listing had from an
// earlier file for other nights. What only repeats the listing's one price or minimum is left out.
func appendCalendarRates(rates []catalog.Rate, l *catalog.Listing, runs []run) []catalog.Rate {
	plain := len(l.Rates.Stated()) == 0
	var stated []catalog.Range
	for _, r := range runs {
		if l.CalendarRates != nil && (r.price > 0 || r.minNights > 0) {
			stated = append(stated, r.Range)
		}
		rate := catalog.Rate{Range: r.Range, Price: r.price, MinNights: r.minNights}
		if plain && l.WeekendPrice == 0 && r.price == l.Price {
			rate.Price = 0
		}
		if plain && l.WeekendMinNights == 0 && int(r.minNights) == max(l.MinNights, 1) {
			rate.MinNights = 0
		}
		switch n := len(rates) - 1; {
		case rate.Price == 0 && rate.MinNights == 0:
		case n >= 0 && rates[n].To == rate.From && rates[n].Price == rate.Price && rates[n].MinNights == rate.MinNights:
			rates[n].To = rate.To
		default:
			rates = append(rates, rate)
		}
	}
	unstated := catalog.NewRanges(stated...).Complement()
	for earlier := range l.CalendarRates.All() {
		for _, nights := range unstated.Within(earlier.Range) {
			earlier.Range = nights
			rates = append(rates, earlier)
		}
	}
	slices.SortFunc(rates, func(a, b catalog.Rate) int { return cmp.Compare(a.From, b.From) })
	return rates
}
