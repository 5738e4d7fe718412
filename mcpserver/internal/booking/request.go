package booking

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"time"

	"github.com/vidriera/storefront-mcp/catalog"
)

// The refusals of real bookings, for [errors.Is].
var (
	// ErrAlreadySent is for a request whose id another form has used.
	ErrAlreadySent = catalog.Refuse("refusal.alreadySent")
	// ErrTooManyRequests is for a request past the rate, or past the limit on those that wait.
	ErrTooManyRequests = catalog.Refuse("refusal.requestRate")
	// ErrSettled is for a step that a booking's status no longer allows.
	ErrSettled = catalog.Refuse("refusal.settled")
)

// minIDChars is the length of [rand.Text], which nobody can guess.
const minIDChars = 26

// Application is a form that a guest has sent.
type Application struct {
	ID    string // the one that their link carried
	Token string // random, and known only to the browser that was given the form; may be empty
	Guest Guest
}

// IsRequestID reports whether a request can be made under an id.
func IsRequestID(text string) bool {
	id, ok := cleanID(text)
	return ok && len(id) >= minIDChars
}

// Request asks the manager for an offer, which takes no night. It expires when the time to answer
// is up, or at a deadline. A mistake in the details gives [Mistakes]. For an id that has been used,
// it returns what [Service.Sent] does, even when the calls race.
func (s *Service) Request(ctx context.Context, offer Offer, a Application, deadline time.Time) (Booking, error) {
	if !IsRequestID(a.ID) {
		return Booking{}, fmt.Errorf("%w: a request needs a random id", ErrInvalid)
	}
	if err := offer.validate(); err != nil {
		return Booking{}, err
	}
	guest, err := a.Guest.clean()
	if err != nil {
		return Booking{}, err
	}
	if err := s.admit(ctx, offer.Catalog); err != nil {
		return Booking{}, err
	}

	b := Booking{Offer: offer, Policy: Request, Status: Requested, Guest: guest, Secret: rand.Text(), SentAt: s.now()}
	b.ID, _ = cleanID(a.ID)
	wait := min(s.options.AnswerWithin, deadline.Sub(b.SentAt))
	b.ExpiresAt = b.SentAt.Add(wait).Truncate(time.Millisecond)
	b.RemindAt = b.ExpiresAt.Add(-min(wait/2, 12*time.Hour)).Truncate(time.Millisecond)
	err = s.update(ctx, offer.Catalog, func(ctx context.Context, in step) error {
		if err := in.Add(ctx, Record{b, Key{Arguments: digest(a.Token)}}); err != nil {
			return err
		}
		return in.Log(ctx, b.ID, Event{Kind: EventRequested, By: TheGuest, At: b.SentAt}, TheManager, TheGuest)
	})
	switch {
	case errors.Is(err, ErrRequestReused):
		return s.Sent(ctx, offer.Catalog, a)
	case err != nil:
		return Booking{}, err
	}
	return b, nil
}

func (s *Service) admit(ctx context.Context, catalogID string) error {
	if !s.requests.AllowN(s.options.Now(), 1) {
		return ErrTooManyRequests
	}
	waiting, err := s.CountWaiting(ctx, catalogID)
	if err == nil && waiting >= s.options.MaxLive {
		return ErrTooManyRequests
	}
	return err
}

// Sent returns the request that this same form has already made: [ErrNotFound] if its id is unused,
// and [ErrAlreadySent] if another form used it. The id passes through the chat, so it is not enough
// to be given the request's secret.
func (s *Service) Sent(ctx context.Context, catalogID string, a Application) (Booking, error) {
	r, err := s.findRequest(ctx, catalogID, a.ID)
	if err == nil && (a.Token == "" || r.Key.Arguments != digest(a.Token)) {
		return Booking{}, ErrAlreadySent
	}
	return r.Booking, err
}

// GetRequest returns a real booking as it stands now. Any text is safe as an id.
func (s *Service) GetRequest(ctx context.Context, catalogID, id string) (Booking, error) {
	r, err := s.findRequest(ctx, catalogID, id)
	return r.Booking, err
}

func (s *Service) findRequest(ctx context.Context, catalogID, text string) (Record, error) {
	id, ok := cleanID(text)
	if !ok {
		return Record{}, ErrNotFound
	}
	r, err := s.store.FindReal(ctx, catalogID, id)
	if err == nil && r.Policy != Request {
		return Record{}, ErrNotFound
	}
	r.Booking = r.at(s.now())
	return r, err
}

// GetBySecret returns the booking that a guest's page shows. Any text is safe as a secret.
func (s *Service) GetBySecret(ctx context.Context, catalogID, text string) (Booking, error) {
	secret, ok := cleanID(text)
	if !ok {
		return Booking{}, ErrNotFound
	}
	r, err := s.store.FindBySecret(ctx, catalogID, secret)
	return r.at(s.now()), err
}

// Withdraw takes back a request that still waits. An accepted one is the manager's to cancel.
func (s *Service) Withdraw(ctx context.Context, catalogID, id string) (Booking, error) {
	return s.move(ctx, catalogID, id, Requested, Cancelled, func(ctx context.Context, in step, b *Booking) error {
		return in.end(ctx, b, Cancelled, Event{Kind: EventWithdrawn, By: TheGuest}, TheManager, TheGuest)
	})
}

// move takes a request from one status to another. One that is there already comes back unchanged,
// so that a button can be pressed twice, and any other gives [ErrSettled].
func (s *Service) move(ctx context.Context, catalogID, id string, from, to Status, f func(context.Context, step, *Booking) error) (Booking, error) {
	return s.change(ctx, catalogID, id, func(ctx context.Context, in step, b *Booking) error {
		switch b.Status {
		case to:
			return nil
		case from:
			return f(ctx, in, b)
		}
		return ErrSettled
	})
}

// change lets f alter a request, which is up to date, and returns it as f left it.
func (s *Service) change(ctx context.Context, catalogID, text string, f func(context.Context, step, *Booking) error) (b Booking, err error) {
	id, ok := cleanID(text)
	if !ok {
		return Booking{}, ErrNotFound
	}
	err = s.update(ctx, catalogID, func(ctx context.Context, in step) (err error) {
		if b, err = in.current(ctx, id); err != nil {
			return err
		}
		return f(ctx, in, &b)
	})
	if err != nil {
		return Booking{}, err
	}
	return b, nil
}
