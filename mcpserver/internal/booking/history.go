package booking

import (
	"context"
	"time"
)

// Person is one side of a real booking. The zero value is the shop itself.
type Person string

// The two sides.
const (
	TheGuest   Person = "guest"
	TheManager Person = "manager"
)

// EventKind is something that can happen to a real booking, and the kind of the mail about it.
type EventKind string

// The kinds of event, with who gets a mail.
const (
	EventRequested  EventKind = "requested"  // both
	EventReminded   EventKind = "reminded"   // the manager
	EventExpired    EventKind = "expired"    // both
	EventWithdrawn  EventKind = "withdrawn"  // both
	EventAccepted   EventKind = "accepted"   // the guest
	EventDeclined   EventKind = "declined"   // the guest
	EventSuperseded EventKind = "superseded" // declined because another was accepted: the guest, unless that was theirs too
	EventCancelled  EventKind = "cancelled"  // the guest
	EventDismissed  EventKind = "dismissed"  // declined as spam: nobody, as for the rest
	EventPaid       EventKind = "paid"
	EventUnpaid     EventKind = "unpaid"
	EventCleared    EventKind = "cleared" // a conflict was a false alarm; the note tells which
	EventErased     EventKind = "erased"
	EventBlocked    EventKind = "blocked"
	EventFreed      EventKind = "freed"
)

// Event is one step in a booking's history.
type Event struct {
	Kind EventKind
	By   Person
	At   time.Time
	Note string // the manager's message, until the guest's details are erased
}

// History returns a real booking's events, oldest first.
func (s *Service) History(ctx context.Context, id string) ([]Event, error) {
	return s.store.History(ctx, id)
}

// How long a guest's details are kept.
const (
	KeptAfterStay    = 90 * 24 * time.Hour
	KeptAfterRefusal = 30 * 24 * time.Hour // or after any other end
)

// A step is one transaction on real bookings, at one moment.
type step struct {
	Ledger
	now time.Time
}

func (s *Service) update(ctx context.Context, catalogID string, f func(context.Context, step) error) error {
	return s.store.Update(ctx, catalogID, func(ctx context.Context, l Ledger) error { return f(ctx, step{l, s.now()}) })
}

// record saves a booking with the event that changed it, and queues the mail about that.
func (s step) record(ctx context.Context, b Booking, e Event, readers ...Person) error {
	if err := s.Save(ctx, b); err != nil {
		return err
	}
	e.At = s.now
	return s.Log(ctx, b.ID, e, readers...)
}

// end records that a live booking has ended.
func (s step) end(ctx context.Context, b *Booking, status Status, e Event, readers ...Person) error {
	if status != Expired {
		b.ExpiresAt = s.now
	}
	b.Status, b.Note, b.RemindAt = status, e.Note, time.Time{}
	if !b.Guest.Erased() {
		b.EraseAt = b.ExpiresAt.Add(KeptAfterRefusal)
	}
	return s.record(ctx, *b, e, readers...)
}

// erase drops a guest's details, and the manager's messages, which may repeat them.
func (s step) erase(ctx context.Context, b *Booking, by Person) error {
	b.Guest, b.Note, b.EraseAt = Guest{Lang: b.Guest.Lang}, "", time.Time{}
	return s.record(ctx, *b, Event{Kind: EventErased, By: by})
}
