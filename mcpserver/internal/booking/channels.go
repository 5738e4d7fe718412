package booking

import (
	"context"
	"time"
)

// FeedKey is the secret in the address at which channels read a listing's calendar.
type FeedKey struct {
	Listing string
	Secret  string
	ReadAt  time.Time // zero if it has never been read
}

// Failure is a channel's feed that cannot be read.
type Failure struct {
	Feed  string // its key
	Since time.Time
	Told  bool // a mail has named it
}

// Outage is what the mail about failing feeds says.
type Outage struct {
	Since time.Time    `json:"since"`
	Count int          `json:"count"`
	First []FailedFeed `json:"first"`
}

// FailedFeed names a feed as a manager knows it.
type FailedFeed struct {
	Listing string `json:"listing"` // its title
	Source  string `json:"source"`
}

// ChannelStore is the part of a [Store] that keeps what passes between a shop and the channels.
type ChannelStore interface {
	// FeedKeys returns those that a catalog's listings have.
	FeedKeys(ctx context.Context, catalogID string) ([]FeedKey, error)

	// FindFeedKey returns the key with a secret, or [ErrNotFound].
	FindFeedKey(ctx context.Context, catalogID, secret string) (FeedKey, error)

	// IssueFeedKeys gives a random key to each of some listings that has none or, with replace, to all of them.
	IssueFeedKeys(ctx context.Context, catalogID string, listings []string, replace bool) error

	// MarkFeedRead sets a key's ReadAt.
	MarkFeedRead(ctx context.Context, secret string, at time.Time) error

	// Released returns the bookings and blocks that have given up their nights since a time.
	Released(ctx context.Context, catalogID string, since time.Time) ([]Entry, error)

	// Failures returns the feeds that some process has failed to read, and none has read since.
	Failures(ctx context.Context, catalogID string) ([]Failure, error)

	// NoteFailures records the feeds that have begun to fail, and forgets those that no longer do.
	NoteFailures(ctx context.Context, catalogID string, begun, ended []string, now time.Time) error

	// TellFailures marks feeds as told, and queues a mail if the first of them was not told yet.
	TellFailures(ctx context.Context, catalogID string, feeds []string, m Mail) error

	// QueueMail puts a mail in the outbox, unless the same one has ever been there.
	QueueMail(ctx context.Context, catalogID string, m Mail) error
}

// Channels returns that part of the service's store.
func (s *Service) Channels() ChannelStore { return s.store }

// FeedKey returns the key with a secret, or [ErrNotFound]. Any text is safe as a secret.
func (s *Service) FeedKey(ctx context.Context, catalogID, text string) (FeedKey, error) {
	secret, ok := cleanID(text)
	if !ok {
		return FeedKey{}, ErrNotFound
	}
	return s.store.FindFeedKey(ctx, catalogID, secret)
}
