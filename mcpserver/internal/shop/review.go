package shop

import (
	"context"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/booking"
)

// Case is a real booking with what the manager needs to decide on it.
type Case struct {
	booking.Booking
	// While it waits: the other requests that accepting it would decline, and why it cannot be
	// accepted as things stand, if so.
	Rivals   []booking.Entry
	Obstacle *catalog.Refusal
	// History is filled in by [Manager.Case] alone.
	History []booking.Event
}

// Inbox is a page of the requests that wait. Those that expire first lead.
type Inbox struct {
	Cases []Case
	Total int
	More  bool
}

// Waiting returns the page of waiting requests that begins at an offset.
func (m Manager) Waiting(ctx context.Context, offset int) (Inbox, error) {
	page, err := m.SearchBookings(ctx, booking.Filter{Status: booking.Requested, Offset: offset})
	if err != nil {
		return Inbox{}, err
	}
	cases, err := m.cases(ctx, page.Bookings)
	if err != nil {
		return Inbox{}, err
	}
	total, err := m.Bookings.CountWaiting(ctx, m.Meta.ID)
	return Inbox{cases, total, page.More}, err
}

// Case returns one booking, with its history.
func (m Manager) Case(ctx context.Context, id string) (Case, error) {
	b, err := m.Bookings.GetRequest(ctx, m.Meta.ID, id)
	if err != nil {
		return Case{}, err
	}
	cases, err := m.cases(ctx, []booking.Booking{b})
	if err != nil {
		return Case{}, err
	}
	cases[0].History, err = m.Bookings.History(ctx, b.ID)
	return cases[0], err
}

// SearchBookings returns a page of the real bookings that pass a filter.
func (m Manager) SearchBookings(ctx context.Context, f booking.Filter) (booking.Page, error) {
	return m.Bookings.Search(ctx, m.Meta.ID, f)
}

// Entries returns the accepted bookings and the blocks of some listings that touch a window. No
// listings means all.
func (m Manager) Entries(ctx context.Context, listings []string, window catalog.Range) ([]booking.Entry, error) {
	return m.Bookings.Entries(ctx, m.Meta.ID, booking.Accepted, listings, window)
}

func (m Manager) cases(ctx context.Context, bookings []booking.Booking) ([]Case, error) {
	cases := make([]Case, len(bookings))
	var listings []string
	window := catalog.Range{From: catalog.MaxDate}
	for i, b := range bookings {
		cases[i].Booking = b
		if b.Status == booking.Requested {
			listings = append(listings, b.Listing)
			window = catalog.Range{From: min(window.From, b.CheckIn), To: max(window.To, b.CheckOut)}
		}
	}
	if len(listings) == 0 {
		return cases, nil
	}
	waiting, err := m.Bookings.Entries(ctx, m.Meta.ID, booking.Requested, listings, window.WithBuffer())
	if err != nil {
		return nil, err
	}
	for i, b := range bookings {
		if b.Status != booking.Requested {
			continue
		}
		needed := b.Stay()
		if l := m.Catalog.Listing(b.Listing); l != nil {
			needed = needed.Widened(l.BufferNights)
		}
		taken, err := m.Entries(ctx, []string{b.Listing}, needed)
		if err != nil {
			return nil, err
		}
		var booked catalog.Ranges
		for _, e := range taken {
			booked = booked.Union(catalog.Ranges{e.Stay})
		}
		cases[i].Obstacle = m.nightsRefusal(b, booked)
		for _, e := range waiting {
			if e.Listing == b.Listing && e.ID != b.ID && e.Stay.Intersect(needed).Nights() > 0 {
				cases[i].Rivals = append(cases[i].Rivals, e)
			}
		}
	}
	return cases, nil
}
