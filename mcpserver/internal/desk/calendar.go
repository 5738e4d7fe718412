package desk

import (
	"cmp"
	"strings"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/shop"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/web"
)

// calendarNights is how many nights the calendar of all listings shows.
const calendarNights = 28

var (
	calendarPage = parse("calendar.html", "nights.html")
	sources      = []shop.Source{shop.FromBooking, shop.FromRequest, shop.FromBlock, shop.FromFeed, shop.FromCatalog, shop.FromNowhere}
)

// A run is nights in a row that are free, or that one span has.
type run struct {
	*shop.Span // nil if they are free
	Length     int
	Name       string
}

type calendarRow struct {
	*catalog.Listing
	Runs []run
}

type calendarDay struct {
	Date           catalog.Date
	Today, Weekend bool
}

// calendar shows a row of nights for each listing.
func (v visit) calendar() error {
	window, listings := catalog.Stay(v.from(), calendarNights), v.listingPage()
	nights, err := v.manager().Occupancy(v.ctx(), listings.Listings, window)
	if err != nil {
		return err
	}
	var rows []calendarRow
	for i, l := range listings.Listings {
		rows = append(rows, calendarRow{l, v.runs(nights[i])})
	}
	var days []calendarDay
	for day := window.From; day < window.To; day++ {
		days = append(days, calendarDay{day, day == v.Today, v.Meta.Weekend().Has(day.Weekday())})
	}
	return v.show(web.Page{
		Template: calendarPage, Title: v.Lang.Say("desk.tab.calendar"), Styles: []string{calendarSheet},
		Data: map[string]any{
			"Page": listings, "Rows": rows, "Days": days, "Sources": sources, "Shown": catalog.Range{From: window.From, To: window.To.Add(-1)},
			"Steps": v.steps(window.From.Add(-calendarNights), window.To),
		},
	})
}

// from returns the day with which a calendar begins: today, unless another within ten years is asked for.
func (v visit) from() catalog.Date {
	const reach = 3650
	day, err := catalog.ParseDate(v.Query.Get("from"))
	if err != nil || day.IsZero() {
		return v.Today
	}
	return min(max(day, v.Today.Add(-reach)), v.Today.Add(reach))
}

type steps struct{ Earlier, Today, Later string }

func (v visit) steps(earlier, later catalog.Date) steps {
	return steps{v.with("from", earlier.String()), v.with("from", ""), v.with("from", later.String())}
}

func (v visit) runs(nights []*shop.Span) (runs []run) {
	for i, span := range nights {
		if i > 0 && span == nights[i-1] {
			runs[len(runs)-1].Length++
		} else {
			runs = append(runs, run{span, 1, v.spanName(span)})
		}
	}
	return runs
}

// channelNames are the channels whose feeds' domains begin with their names.
var channelNames = map[string]string{"airbnb": "Airbnb", "booking": "Booking.com", "vrbo": "Vrbo", "google": "Google"}

func (v visit) spanName(span *shop.Span) string {
	switch {
	case span == nil:
		return v.Lang.Say("desk.source.free")
	case span.Source == shop.FromFeed:
		return channelName(span.Label)
	}
	return cmp.Or(span.Label, v.Lang.Say("desk.source."+string(span.Source)))
}

// channelName returns what a manager calls the source of a feed.
func channelName(source string) string {
	name, _, _ := strings.Cut(source, ".")
	return cmp.Or(channelNames[name], source)
}
