package desk

import (
	"cmp"
	_ "embed"
	"net/http"
	"net/url"
	"slices"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/shop"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/web"
)

// monthsShown is how many months one listing's calendar has.
const monthsShown = 2

var (
	//go:embed calendar.css
	calendarCSS string

	calendarSheet = web.Asset("calendar.css", calendarCSS)
	monthsPage    = parse("months.html", "nights.html")
)

type month struct {
	First  catalog.Date
	Blanks []struct{} // before the first, in its week
	Nights []night
}

type night struct {
	*shop.Span // nil if it is free
	Date       catalog.Date
	Name       string
	Past       bool
	Ticked     bool
}

func (v visit) listingCalendar() error { return v.showMonths(nil) }

// showMonths shows one listing's nights, each with a box to block or free it.
func (v visit) showMonths(refusal *catalog.Refusal) error {
	l := v.AnyListing(v.Query.Get("id"))
	if l == nil {
		return web.NotFound
	}
	year, number, _ := v.from().Time().Date()
	first := catalog.NewDate(year, number, 1).Time()
	monthsOn := func(n int) catalog.Date { return catalog.DateOf(first.AddDate(0, n, 0)) }
	window := catalog.Range{From: monthsOn(0), To: monthsOn(monthsShown)}
	occupancy, err := v.manager().Occupancy(v.ctx(), []*catalog.Listing{l}, window)
	if err != nil {
		return err
	}

	var taken []run
	for _, r := range v.runs(occupancy[0]) {
		if r.Span != nil && r.Source != shop.FromNowhere && !slices.ContainsFunc(taken, func(t run) bool { return t.Span == r.Span }) {
			taken = append(taken, r)
		}
	}
	weekdays := v.Lang.Items("date.weekdaysShort")
	return v.show(web.Page{
		Template: monthsPage, Title: l.Title, Status: statusWith(refusal), Styles: []string{calendarSheet},
		Data: map[string]any{
			"Listing": l, "Months": v.months(window.From, occupancy[0]), "Taken": taken, "Sources": sources,
			"Weekdays": slices.Concat(weekdays[v.Lang.FirstWeekday():], weekdays[:v.Lang.FirstWeekday()]),
			"Steps":    v.steps(monthsOn(-monthsShown), window.To), "Today": v.Today, "Refusal": refusal, "Form": v.Form,
		},
	})
}

// months lays out nights that begin on the first of a month.
func (v visit) months(from catalog.Date, nights []*shop.Span) (months []month) {
	for i, span := range nights {
		day := from.Add(i)
		if day.Time().Day() == 1 {
			months = append(months, month{First: day, Blanks: make([]struct{}, (day.Weekday()-v.Lang.FirstWeekday()+7)%7)})
		}
		m := &months[len(months)-1]
		m.Nights = append(m.Nights, night{span, day, v.spanName(span), day < v.Today, slices.Contains(v.Form["night"], day.String())})
	}
	return months
}

// changeNights blocks or frees the nights that were ticked, and those of the period that was typed.
func (v visit) changeNights() error {
	id, do := v.Query.Get("id"), cmp.Or(v.Form.Get("do"), "block")
	if do != "block" && do != "free" {
		return web.Status(http.StatusBadRequest)
	}
	nights, ok := chosenNights(v.Form)
	if !ok {
		return v.showMonths(catalog.Refuse("desk.nights.choose"))
	}
	var err error
	for i := 0; i < len(nights) && err == nil; i++ {
		if do == "free" {
			err = v.manager().Free(v.ctx(), id, nights[i])
		} else {
			err = v.manager().Block(v.ctx(), id, nights[i], v.Form.Get("note"))
		}
	}
	back := url.Values{"id": {id}, "from": {max(nights[0].From, v.Today).String()}}
	return v.after(err, Path+"/calendar/listing?"+back.Encode(), do, v.showMonths)
}

// chosenNights reports false if there are none, or if a date is wrong.
func chosenNights(form url.Values) (catalog.Ranges, bool) {
	periods := [][2]string{}
	for _, day := range form["night"] {
		periods = append(periods, [2]string{day, day})
	}
	if first, last := form.Get("first"), form.Get("last"); first+last != "" {
		periods = append(periods, [2]string{first, cmp.Or(last, first)})
	}
	var runs []catalog.Range
	for _, period := range periods {
		first, firstErr := catalog.ParseDate(period[0])
		last, lastErr := catalog.ParseDate(period[1])
		if firstErr != nil || lastErr != nil || first.IsZero() || last < first {
			return nil, false
		}
		runs = append(runs, catalog.Range{From: first, To: last.Add(1)})
	}
	return catalog.NewRanges(runs...), len(runs) > 0
}
