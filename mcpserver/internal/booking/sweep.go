package booking

import (
	"context"
	"time"
)

// batchSize is the most real bookings that one transaction of a bulk job changes, so that others
// do not wait long for it.
const batchSize = 50

// Sweep does what time alone brings about, in every catalog: it reminds the manager of requests,
// expires them, and erases guests' details. Any number of processes may run it at once.
func (s *Service) Sweep(ctx context.Context) error {
	for {
		due, err := s.store.Due(ctx, s.now(), batchSize)
		if err != nil {
			return err
		}
		byCatalog := map[string][]string{}
		for _, b := range due {
			byCatalog[b.Catalog] = append(byCatalog[b.Catalog], b.ID)
		}
		for catalogID, ids := range byCatalog {
			if err := s.update(ctx, catalogID, func(ctx context.Context, in step) error { return in.sweep(ctx, ids) }); err != nil {
				return err
			}
		}
		if len(due) < batchSize {
			return nil
		}
	}
}

func (s step) sweep(ctx context.Context, ids []string) error {
	for _, id := range ids {
		b, err := s.current(ctx, id)
		switch {
		case err != nil:
		case s.reached(b.RemindAt):
			b.RemindAt = time.Time{}
			err = s.record(ctx, b, Event{Kind: EventReminded}, TheManager)
		case s.reached(b.EraseAt):
			err = s.erase(ctx, &b, "")
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (s step) reached(t time.Time) bool { return !t.IsZero() && !s.now.Before(t) }

// current returns a request, which it first expires if its time is up.
func (s step) current(ctx context.Context, id string) (Booking, error) {
	b, err := s.Find(ctx, id)
	switch {
	case err != nil:
	case b.Policy != Request:
		err = ErrNotFound
	case b.Status == Requested && s.reached(b.ExpiresAt):
		err = s.expire(ctx, &b)
	}
	return b, err
}

func (s step) expire(ctx context.Context, b *Booking) error {
	return s.end(ctx, b, Expired, Event{Kind: EventExpired}, TheManager, TheGuest)
}
