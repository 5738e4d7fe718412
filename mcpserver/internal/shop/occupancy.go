package shop

import (
	"context"
	"slices"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/booking"
)

// Source is why a night is not simply free. Where several apply, the first of these is shown.
type Source string

// The sources.
const (
	FromBooking Source = "booking" // an accepted one
	FromBlock   Source = "block"   // made at the desk
	FromFeed    Source = "feed"
	FromCatalog Source = "catalog"
	FromRequest Source = "request" // one that waits, and takes nothing
	FromNowhere Source = "unknown" // a calendar cannot vouch for it
)

// Span is a run of nights with one source.
type Span struct {
	Nights  catalog.Range // all of them, be they outside a window or hidden by another span
	Source  Source
	Label   string // a guest's name, a block's note or a feed's domain; may be empty
	Booking string // its id, for a booking or a request
}

// Occupancy returns, for each of some listings, what each night of a window is taken by: nil if it is free.
func (m Manager) Occupancy(ctx context.Context, listings []*catalog.Listing, window catalog.Range) ([][]*Span, error) {
	if len(listings) == 0 {
		return nil, nil
	}
	ids, nights := make([]string, len(listings)), make([][]*Span, len(listings))
	for i, l := range listings {
		ids[i], nights[i] = l.ID, make([]*Span, window.Nights())
	}
	taken, err := m.Entries(ctx, ids, window)
	if err != nil {
		return nil, err
	}
	waiting, err := m.Bookings.Entries(ctx, m.Meta.ID, booking.Requested, ids, window)
	if err != nil {
		return nil, err
	}

	fill := func(listing string, span Span, runs ...catalog.Range) {
		if i := slices.Index(ids, listing); i >= 0 {
			fillFree(nights[i], window, span, runs)
		}
	}
	for _, e := range taken {
		if e.Policy == booking.Block {
			fill(e.Listing, Span{Source: FromBlock, Label: e.Label}, e.Stay)
		} else {
			fill(e.Listing, Span{Source: FromBooking, Label: e.Label, Booking: e.ID}, e.Stay)
		}
	}
	for _, feed := range m.feedStatuses() {
		for _, listing := range feed.Listings {
			fill(listing, Span{Source: FromFeed, Label: feed.Source}, feed.Blocked()...)
		}
	}
	for _, l := range listings {
		fill(l.ID, Span{Source: FromCatalog}, l.Calendar.Blocked...)
	}
	for _, e := range waiting {
		fill(e.Listing, Span{Source: FromRequest, Label: e.Label, Booking: e.ID}, e.Stay)
	}
	for _, l := range listings {
		fill(l.ID, Span{Source: FromNowhere}, m.hostVacancy(l).Calendar.Unknown.Within(catalog.Horizon(m.Today))...)
	}
	return nights, nil
}

// fillFree gives a span for each run to those of a window's nights that have none yet.
func fillFree(nights []*Span, window catalog.Range, like Span, runs []catalog.Range) {
	for _, run := range runs {
		inside := run.Intersect(window)
		if inside.Nights() < 1 {
			continue
		}
		span := like
		span.Nights = run
		for day := inside.From; day < inside.To; day++ {
			if nights[day-window.From] == nil {
				nights[day-window.From] = &span
			}
		}
	}
}
