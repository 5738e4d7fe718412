package shop

import (
	"context"
	"time"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/booking"
)

// Manager is a visit by whoever runs the shop. An adapter makes one only for someone who has signed in.
type Manager struct{ *Visit }

// ErrFeedUnread refuses an acceptance that needs a second yes.
var ErrFeedUnread = catalog.Refuse("refusal.feedUnread")

// rereadTimeout is how long an acceptance waits for a listing's feeds.
const rereadTimeout = 10 * time.Second

// Answer is the manager's yes to a request.
type Answer struct {
	Message string // for the guest; may be empty
	Anyway  bool   // although a feed cannot be read
}

// Accept gives a request its nights, at the price that the guest saw. It first reads the listing's
// feeds again: taken nights refuse it, and a feed that cannot be read gives [ErrFeedUnread]. Like
// the other decisions it can be repeated, and gives [booking.ErrSettled] once it is too late.
func (m Manager) Accept(ctx context.Context, id string, answer Answer) (booking.Booking, error) {
	b, err := m.Bookings.GetRequest(ctx, m.Meta.ID, id)
	switch {
	case err != nil, b.Status == booking.Accepted:
		return b, err
	case b.Status != booking.Requested:
		return booking.Booking{}, booking.ErrSettled
	}
	unread := m.rereadFeeds(ctx, b.Listing)
	if refusal := m.nightsRefusal(b, nil); refusal != nil {
		return booking.Booking{}, refusal
	}
	if len(unread) > 0 && !answer.Anyway {
		return booking.Booking{}, catalog.Refuse(ErrFeedUnread.Key, "feeds", m.Lang.And(unread...))
	}
	return m.Bookings.Accept(ctx, m.Meta.ID, id, answer.Message, m.Catalog.Listing(b.Listing).BufferNights)
}

func (m Manager) rereadFeeds(ctx context.Context, listing string) (unread []string) {
	if m.RereadFeeds == nil {
		return nil
	}
	ctx, cancel := context.WithTimeout(ctx, rereadTimeout)
	defer cancel()
	for _, status := range m.RereadFeeds(ctx, listing) {
		unread = append(unread, status.Source)
	}
	return unread
}

// nightsRefusal says why a request cannot be met, by the host's calendars and some booked nights.
// The other stay rules were met when it was sent, and are the manager's to waive.
func (m Manager) nightsRefusal(b booking.Booking, booked catalog.Ranges) *catalog.Refusal {
	l := m.Catalog.Listing(b.Listing)
	if l == nil {
		return catalog.Refuse("refusal.listingWithdrawn")
	}
	switch taken := m.hostVacancy(l).Calendar.Blocked.Union(booked); {
	case taken.Overlaps(b.Stay()):
		return booking.ErrTaken
	case taken.Overlaps(b.Stay().Widened(l.BufferNights)):
		return catalog.Refuse("refusal.buffer", "count", l.BufferNights)
	}
	return nil
}

// Decline refuses a waiting request, with a message that may be empty.
func (m Manager) Decline(ctx context.Context, id, message string) (booking.Booking, error) {
	return m.Bookings.Decline(ctx, m.Meta.ID, id, message)
}

// CancelBooking ends an accepted booking and frees its nights.
func (m Manager) CancelBooking(ctx context.Context, id, message string) (booking.Booking, error) {
	return m.Bookings.CancelAccepted(ctx, m.Meta.ID, id, message)
}

// MarkPaid sets or clears the mark on an accepted booking.
func (m Manager) MarkPaid(ctx context.Context, id string, paid bool) (booking.Booking, error) {
	return m.Bookings.MarkPaid(ctx, m.Meta.ID, id, paid)
}

// Dismiss declines waiting requests with no mail to their senders, and returns how many.
func (m Manager) Dismiss(ctx context.Context, ids []string) (int, error) {
	return m.Bookings.Dismiss(ctx, m.Meta.ID, ids)
}

// Erase drops a guest's name, contact and messages at once.
func (m Manager) Erase(ctx context.Context, id string) (booking.Booking, error) {
	return m.Bookings.Erase(ctx, m.Meta.ID, id)
}

// Block closes those of a listing's nights that no booking has.
func (m Manager) Block(ctx context.Context, listing string, nights catalog.Range, note string) error {
	nights, err := m.nightsToChange(listing, nights)
	if err != nil {
		return err
	}
	return m.Bookings.Block(ctx, m.Meta.ID, m.AnyListing(listing), nights, note)
}

// Free opens those of a listing's nights that were blocked here.
func (m Manager) Free(ctx context.Context, listing string, nights catalog.Range) error {
	nights, err := m.nightsToChange(listing, nights)
	if err != nil {
		return err
	}
	return m.Bookings.Free(ctx, m.Meta.ID, listing, nights)
}

// nightsToChange returns the part of a range that can still be booked.
func (m Manager) nightsToChange(listing string, nights catalog.Range) (catalog.Range, error) {
	if m.AnyListing(listing) == nil {
		return catalog.Range{}, catalog.Refuse("refusal.listingWithdrawn")
	}
	ahead := nights.Intersect(catalog.Horizon(m.Today))
	if nights.From.IsZero() || ahead.Nights() < 1 {
		return catalog.Range{}, catalog.Refuse("refusal.blockDates")
	}
	return ahead, nil
}
