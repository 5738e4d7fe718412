package booking

import (
	"context"
	"time"

	"github.com/vidriera/storefront-mcp/catalog"
)

// Record is a booking as it is stored. Its Status may still be live after ExpiresAt.
type Record struct {
	Booking
	Key Key // digests of the caller's key, or zero
}

// Limits bound what one catalog keeps in a store.
type Limits struct {
	Live      int           // the most live bookings of one policy
	Buffer    int           // free nights between a new exclusive booking and any other
	Retention time.Duration // how long an ended booking is kept
}

// Store keeps bookings for any number of processes. Each write is atomic, and durable once it
// returns. A store that cannot answer returns [ErrUnavailable].
type Store interface {
	RealStore
	ChannelStore

	// Find returns a booking by its id, or [ErrNotFound].
	Find(ctx context.Context, catalogID, id string) (Record, error)

	// FindRequest returns a booking by its Key.RequestID, or [ErrNotFound].
	FindRequest(ctx context.Context, catalogID, requestID string) (Record, error)

	// FindLatest returns the newest of a holder's bookings that touches a window, or [ErrNotFound].
	// An empty listing means any.
	FindLatest(ctx context.Context, catalogID string, holder Holder, listing string, window catalog.Range) (Record, error)

	// Taken returns, by listing, the nights of the exclusive bookings that are live at now and
	// touch a window. An empty listing means all of them.
	Taken(ctx context.Context, catalogID, listing string, window catalog.Range, now time.Time) (map[string]catalog.Ranges, error)

	// Insert adds a hold, as its [Policy] says, or returns [ErrRequestReused], [ErrTaken] or
	// [ErrFull]. It first marks as expired what has lapsed at now on its nights, so that a process
	// whose clock is behind cannot confirm a hold whose nights were given away. It also expires and
	// purges a bounded number of others.
	Insert(ctx context.Context, r Record, now time.Time, limits Limits) error

	// Settle gives a new status and end to a booking that is still held at now. It leaves any
	// other booking as it is.
	Settle(ctx context.Context, catalogID, id string, status Status, end, now time.Time) error
}

// RealStore is the part of a [Store] that keeps real bookings. The rest of it never returns one,
// and this part never returns a simulated one.
type RealStore interface {
	// FindReal returns a request or a block by its id, or [ErrNotFound].
	FindReal(ctx context.Context, catalogID, id string) (Record, error)

	// FindBySecret returns a request by the key to its guest's page, or [ErrNotFound].
	FindBySecret(ctx context.Context, catalogID, secret string) (Record, error)

	// Search returns the requests that pass a filter at now, in the order that [Filter] gives.
	Search(ctx context.Context, catalogID string, f Filter, now time.Time) ([]Booking, error)

	// CountWaiting returns how many requests wait at now.
	CountWaiting(ctx context.Context, catalogID string, now time.Time) (int, error)

	// Entries returns the real bookings with a stored status that touch a window, by listing and
	// then by date. No listings means all.
	Entries(ctx context.Context, catalogID string, status Status, listings []string, window catalog.Range) ([]Entry, error)

	// Booked is [Store.Taken] for accepted requests and blocks.
	Booked(ctx context.Context, catalogID, listing string, window catalog.Range, now time.Time) (map[string]catalog.Ranges, error)

	// History returns a booking's events, oldest first.
	History(ctx context.Context, id string) ([]Event, error)

	// Due returns up to limit bookings, of any catalog, that are to be expired, reminded of or
	// erased at now.
	Due(ctx context.Context, now time.Time, limit int) ([]Booking, error)

	// Update runs f with a catalog to itself, and keeps all that it wrote or, after an error,
	// nothing. It may run f again if a connection was dead.
	Update(ctx context.Context, catalogID string, f func(context.Context, Ledger) error) error
}

// Ledger is one catalog's real bookings, within [RealStore.Update].
type Ledger interface {
	// Find returns a booking by its id, or [ErrNotFound].
	Find(ctx context.Context, id string) (Booking, error)

	// Overlapping returns a listing's bookings with a stored status that touch a window.
	Overlapping(ctx context.Context, status Status, listing string, window catalog.Range) ([]Booking, error)

	// Add stores a new booking, or returns [ErrRequestReused] if its id is in use.
	Add(ctx context.Context, r Record) error

	// Save stores what can change in a booking. An ended one gives up its nights, and an erased one
	// the notes in its history.
	Save(ctx context.Context, b Booking) error

	// TakeNights gives a booking its nights, and ends the simulated ones in their way. It returns
	// [ErrTaken] if a real one is within buffer nights of them.
	TakeNights(ctx context.Context, b Booking, buffer int, now time.Time) error

	// Log adds an event to a booking's history, and puts a mail about it in the outbox for each reader.
	Log(ctx context.Context, id string, e Event, readers ...Person) error
}
