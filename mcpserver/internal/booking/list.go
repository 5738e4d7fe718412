package booking

import (
	"cmp"
	"context"
	"strings"
	"time"

	"github.com/vidriera/storefront-mcp/catalog"
)

// PageSize is how many bookings a page has, unless its filter says.
const PageSize = 25

// Filter chooses among requests, whatever became of them. The newest come first, except as the
// fields say. A zero field passes all.
type Filter struct {
	Text    string // words that are all in the guest's name, mail or phone, the reference, or the listing's id or title
	Status  Status // with Requested, those that expire first lead
	Listing string
	From    catalog.Date // those that check out on this day or later, by check-in
	Before  int64        // those whose Serial is lower, to go through all of them in batches
	Offset  int
	Limit   int
}

// Page is some of the bookings that pass a filter.
type Page struct {
	Bookings []Booking
	More     bool
}

// Entry is a real booking or a block as a calendar shows it. It is much cheaper to read than a [Booking].
type Entry struct {
	ID        string
	Listing   string
	Stay      catalog.Range
	Policy    Policy
	Label     string // the guest's name, or a block's note: for the desk alone
	SentAt    time.Time
	ExpiresAt time.Time // as in a Booking
}

// Reference is [Booking.Reference].
func (e Entry) Reference() string { return Booking{ID: e.ID}.Reference() }

// Search returns a page of requests as they stand now.
func (s *Service) Search(ctx context.Context, catalogID string, f Filter) (Page, error) {
	now, size := s.now(), cmp.Or(max(f.Limit, 0), PageSize)
	f.Limit, f.Offset = size+1, max(f.Offset, 0)
	found, err := s.store.Search(ctx, catalogID, f, now)
	for i := range found {
		found[i] = found[i].at(now)
	}
	return Page{found[:min(len(found), size)], len(found) > size}, err
}

// CountWaiting returns how many requests wait for an answer.
func (s *Service) CountWaiting(ctx context.Context, catalogID string) (int, error) {
	return s.store.CountWaiting(ctx, catalogID, s.now())
}

// Entries returns the real bookings and blocks with a status that touch a window, by listing and
// then by date. No listings means all.
func (s *Service) Entries(ctx context.Context, catalogID string, status Status, listings []string, window catalog.Range) ([]Entry, error) {
	entries, err := s.store.Entries(ctx, catalogID, status, listings, window)
	now, current := s.now(), entries[:0]
	for _, e := range entries {
		if status != Requested || now.Before(e.ExpiresAt) {
			current = append(current, e)
		}
	}
	return current, err
}

// Booked returns, by listing, the nights of the accepted requests and the blocks that touch a
// window which is not long past. An empty listing means all of the catalog's.
func (s *Service) Booked(ctx context.Context, catalogID, listing string, window catalog.Range) (map[string]catalog.Ranges, error) {
	return s.store.Booked(ctx, catalogID, listing, window, s.now())
}

// SearchText returns what [Filter.Words] are looked for in.
func (b Booking) SearchText() string {
	parts := []string{b.Reference(), b.Guest.Name, b.Guest.Email, catalog.PhoneDigits(b.Guest.Phone), b.Listing, b.Title}
	return catalog.Clip(searchable(strings.Join(parts, " ")), 1000)
}

// Words returns the parts of the filter's text, each of which a booking's SearchText must hold.
func (f Filter) Words() []string {
	const most = 8
	if phone, ok := catalog.ParsePhone(f.Text); ok {
		return []string{catalog.PhoneDigits(phone)}
	}
	words := strings.Fields(searchable(catalog.Clip(f.Text, catalog.MaxEmailBytes)))
	return words[:min(len(words), most)]
}

// searchable drops hyphens, so that a reference is found with its own or without.
func searchable(text string) string {
	return strings.ReplaceAll(catalog.Fold(catalog.Clean(text)), "-", "")
}
