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
	// [ErrFull]. It first marks as expired whatever has lapsed at now, so that a process whose clock
	// is behind cannot confirm a hold whose nights were given away, and purges what is past its
	// retention.
	Insert(ctx context.Context, r Record, now time.Time, limits Limits) error

	// Settle gives a new status and end to a booking that is still held at now. It leaves any
	// other booking as it is.
	Settle(ctx context.Context, catalogID, id string, status Status, end, now time.Time) error
}
