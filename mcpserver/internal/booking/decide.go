package booking

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/vidriera/storefront-mcp/catalog"
)

// Accept gives a waiting request its nights, or returns [ErrTaken], and declines the others that
// can no longer be met. The listing needs buffer free nights on each side of a stay.
func (s *Service) Accept(ctx context.Context, catalogID, id, message string, buffer int) (Booking, error) {
	message, fits := cleanMessage(message)
	if !fits {
		return Booking{}, errLongMessage
	}
	return s.move(ctx, catalogID, id, Requested, Accepted, func(ctx context.Context, in step, b *Booking) error {
		if err := in.TakeNights(ctx, *b, buffer, in.now); err != nil {
			return err
		}
		b.Status, b.Note, b.RemindAt, b.ExpiresAt = Accepted, message, time.Time{}, b.CheckOut.Time()
		b.EraseAt = b.ExpiresAt.Add(KeptAfterStay)
		if err := in.record(ctx, *b, Event{Kind: EventAccepted, By: TheManager, Note: message}, TheGuest); err != nil {
			return err
		}
		return in.declineRivals(ctx, *b, buffer)
	})
}

func (s step) declineRivals(ctx context.Context, accepted Booking, buffer int) error {
	rivals, err := s.Overlapping(ctx, Requested, accepted.Listing, accepted.Stay().Widened(buffer))
	if err != nil {
		return err
	}
	for _, rival := range rivals {
		switch {
		case rival.at(s.now).Status == Expired:
			err = s.expire(ctx, &rival)
		case rival.Guest.sameAs(accepted.Guest): // a refusal beside their acceptance would only alarm them
			err = s.end(ctx, &rival, Declined, Event{Kind: EventSuperseded})
		default:
			err = s.end(ctx, &rival, Declined, Event{Kind: EventSuperseded}, TheGuest)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// Decline refuses a waiting request, with a message that may be empty.
func (s *Service) Decline(ctx context.Context, catalogID, id, message string) (Booking, error) {
	return s.endWith(ctx, catalogID, id, Requested, Declined, EventDeclined, message)
}

// CancelAccepted ends an accepted booking and frees its nights.
func (s *Service) CancelAccepted(ctx context.Context, catalogID, id, message string) (Booking, error) {
	return s.endWith(ctx, catalogID, id, Accepted, Cancelled, EventCancelled, message)
}

func (s *Service) endWith(ctx context.Context, catalogID, id string, from, to Status, kind EventKind, message string) (Booking, error) {
	message, fits := cleanMessage(message)
	if !fits {
		return Booking{}, errLongMessage
	}
	return s.move(ctx, catalogID, id, from, to, func(ctx context.Context, in step, b *Booking) error {
		if b.Guest.Erased() { // there is nobody to tell, and nothing new to keep about them
			return in.end(ctx, b, to, Event{Kind: kind, By: TheManager})
		}
		return in.end(ctx, b, to, Event{Kind: kind, By: TheManager, Note: message}, TheGuest)
	})
}

// MarkPaid sets or clears the mark on an accepted booking.
func (s *Service) MarkPaid(ctx context.Context, catalogID, id string, paid bool) (Booking, error) {
	return s.change(ctx, catalogID, id, func(ctx context.Context, in step, b *Booking) error {
		switch {
		case b.Status != Accepted:
			return ErrSettled
		case b.Paid == paid:
			return nil
		}
		b.Paid = paid
		kind := EventUnpaid
		if paid {
			kind = EventPaid
		}
		return in.record(ctx, *b, Event{Kind: kind, By: TheManager})
	})
}

// ClearConflict notes that what a channel says of an accepted booking's nights is a false alarm.
func (s *Service) ClearConflict(ctx context.Context, catalogID, id, conflict string) (Booking, error) {
	return s.change(ctx, catalogID, id, func(ctx context.Context, in step, b *Booking) error {
		if b.Status != Accepted {
			return ErrSettled
		}
		return in.Log(ctx, b.ID, Event{Kind: EventCleared, By: TheManager, At: in.now, Note: catalog.Clip(catalog.Clean(conflict), MaxNameChars)})
	})
}

// Erase drops a guest's details at once. A request that still waits is dismissed, since nobody
// could be given its answer.
func (s *Service) Erase(ctx context.Context, catalogID, id string) (Booking, error) {
	return s.change(ctx, catalogID, id, func(ctx context.Context, in step, b *Booking) error {
		if b.Status == Requested {
			if err := in.dismiss(ctx, b); err != nil {
				return err
			}
		}
		if b.Guest.Erased() {
			return nil
		}
		return in.erase(ctx, b, TheManager)
	})
}

// Dismiss declines requests without a word to their senders, and returns how many. It passes over
// any that no longer wait.
func (s *Service) Dismiss(ctx context.Context, catalogID string, ids []string) (dismissed int, err error) {
	for ids := range slices.Chunk(ids, batchSize) {
		var n int
		err := s.update(ctx, catalogID, func(ctx context.Context, in step) (err error) {
			n, err = in.dismissAll(ctx, ids)
			return err
		})
		if err != nil {
			return dismissed, err
		}
		dismissed += n
	}
	return dismissed, nil
}

func (s step) dismissAll(ctx context.Context, ids []string) (dismissed int, err error) {
	for _, text := range ids {
		id, ok := cleanID(text)
		if !ok {
			continue
		}
		b, err := s.current(ctx, id)
		if err == nil && b.Status == Requested {
			err = s.dismiss(ctx, &b)
			dismissed++
		}
		if err != nil && !errors.Is(err, ErrNotFound) {
			return 0, err
		}
	}
	return dismissed, nil
}

func (s step) dismiss(ctx context.Context, b *Booking) error {
	return s.end(ctx, b, Declined, Event{Kind: EventDismissed, By: TheManager})
}
