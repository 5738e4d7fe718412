package shop

import (
	"context"
	"slices"
	"strings"
	"time"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/ical"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/booking"
)

// FeedPath is where each listing's own calendar is served, under a secret name.
const FeedPath = "/calendar/"

const (
	// feedPastDays is how long a stay is in its feed after check-out.
	feedPastDays = 30
	// readPrecision keeps a feed that is read often from writing to the database each time.
	readPrecision = 5 * time.Minute
)

// FeedAddress is where the channels read a listing's calendar. It is a secret.
type FeedAddress struct {
	URL    string
	ReadAt time.Time // to within five minutes; zero if never
}

// FeedAddresses returns those of some listings, by id. Each is made when it is first asked for.
func (m Manager) FeedAddresses(ctx context.Context, listings []string) (map[string]FeedAddress, error) {
	addresses, err := m.feedAddresses(ctx)
	lacking := slices.DeleteFunc(slices.Clone(listings), func(id string) bool { return addresses[id].URL != "" })
	if err != nil || len(lacking) == 0 {
		return addresses, err
	}
	if err := m.Bookings.Channels().IssueFeedKeys(ctx, m.Meta.ID, lacking, false); err != nil {
		return nil, err
	}
	return m.feedAddresses(ctx)
}

func (m Manager) feedAddresses(ctx context.Context) (map[string]FeedAddress, error) {
	keys, err := m.Bookings.Channels().FeedKeys(ctx, m.Meta.ID)
	addresses := make(map[string]FeedAddress, len(keys))
	for _, key := range keys {
		addresses[key.Listing] = FeedAddress{m.BaseURL + FeedPath + key.Secret + ".ics", key.ReadAt}
	}
	return addresses, err
}

// ReplaceFeedAddress gives a listing a new address. The old one stops answering at once.
func (m Manager) ReplaceFeedAddress(ctx context.Context, listing string) error {
	if m.AnyListing(listing) == nil {
		return catalog.Refuse("refusal.listingWithdrawn")
	}
	return m.Bookings.Channels().IssueFeedKeys(ctx, m.Meta.ID, []string{listing}, true)
}

// Feed returns the calendar with a file name, or [booking.ErrNotFound]. It holds accepted bookings
// and the desk's blocks. What other feeds block is left out: it would come back, and never be freed.
func (v *Visit) Feed(ctx context.Context, name string, countsAsRead bool) ([]byte, error) {
	secret, isCalendar := strings.CutSuffix(name, ".ics")
	if !isCalendar {
		return nil, booking.ErrNotFound
	}
	key, err := v.Bookings.FeedKey(ctx, v.Meta.ID, secret)
	if err != nil {
		return nil, err
	}
	window := catalog.Range{From: v.Today.Add(-feedPastDays), To: catalog.MaxDate}
	taken, err := v.Bookings.Entries(ctx, v.Meta.ID, booking.Accepted, []string{key.Listing}, window)
	if err != nil {
		return nil, err
	}
	entries := make([]ical.Entry, len(taken))
	for i, e := range taken {
		// Neither says "Reserved", so that one passed back word for word is still taken for an echo.
		summary := v.Meta.Locale.Say("channels.booked")
		if e.Policy == booking.Block {
			summary = v.Meta.Locale.Say("channels.blocked")
		}
		entries[i] = ical.Entry{ID: e.ID, Days: e.Stay, Stamp: e.SentAt, Summary: summary}
	}
	if countsAsRead && v.Time.Sub(key.ReadAt) >= readPrecision {
		// The calendar matters more than the note of its reading, which the next one makes up for.
		_ = v.Bookings.Channels().MarkFeedRead(ctx, key.Secret, v.Time)
	}
	return ical.Write(v.Title(key.Listing), entries...), nil
}

// Title returns a listing's title, or its id once it has left the catalog.
func (e *Edition) Title(id string) string {
	if l := e.AnyListing(id); l != nil {
		return l.Title
	}
	return id
}
