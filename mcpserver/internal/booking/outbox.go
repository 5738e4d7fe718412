package booking

import (
	"context"
	"time"
)

// The kinds of mail to the manager that are about no event in a booking's history.
const (
	AlertConflict EventKind = "conflict" // its details name the feed
	AlertFeeds    EventKind = "feeds"    // its details are an [Outage], as JSON
)

// Mail is an entry of the outbox. It holds no address and no text: it is worded when its turn comes.
type Mail struct {
	ID       string // the same for the same mail, which is so queued once
	Kind     EventKind
	Reader   Person
	Booking  string // its id; empty if it is about none
	Details  string
	Round    int // tells it from an earlier mail that is otherwise the same; it is not stored
	QueuedAt time.Time
	Attempts int    // counting one that is under way
	Problem  string // why the last one failed
}

// Outbox is the mail that waits, for any number of processes. One at a time has a lease on a mail.
// A method that takes a [Mail] does nothing once another process has claimed it since.
type Outbox interface {
	// ClaimMail leases the mail whose turn it is, or returns [ErrNotFound]. The mail to one reader
	// about one booking goes in order.
	ClaimMail(ctx context.Context, catalogID string, now, until time.Time) (Mail, error)

	// RenewMail extends a lease, or returns [ErrNotFound] if it has been lost.
	RenewMail(ctx context.Context, m Mail, until time.Time) error

	// PostponeMail ends a lease, and keeps the mail's Problem. With a zero time, the mail waits for
	// RetryMail, and holds no other back.
	PostponeMail(ctx context.Context, m Mail, due time.Time) error

	// FinishMail takes a mail out of those that wait, whoever has its lease.
	FinishMail(ctx context.Context, catalogID, id string, now time.Time) error

	// RetryMail makes all postponed mail due.
	RetryMail(ctx context.Context, catalogID string, now time.Time) error

	// StuckMail returns the first of the mail that has failed or was queued before a time, and how
	// much of it there is.
	StuckMail(ctx context.Context, catalogID string, queuedBefore time.Time, limit int) (first []Mail, total int, err error)
}
