package booking

import (
	"context"
	"crypto/rand"

	"github.com/vidriera/storefront-mcp/catalog"
)

// Block closes those of a listing's nights that no real booking or block has yet.
func (s *Service) Block(ctx context.Context, catalogID string, l *catalog.Listing, nights catalog.Range, note string) error {
	note, fits := cleanMessage(note)
	if !fits {
		return errLongMessage
	}
	return s.update(ctx, catalogID, func(ctx context.Context, in step) error {
		inTheWay, err := in.Overlapping(ctx, Accepted, l.ID, nights)
		if err != nil {
			return err
		}
		var taken []catalog.Range
		for _, b := range inTheWay {
			taken = append(taken, b.Stay())
		}
		return in.block(ctx, Offer{Catalog: catalogID, Listing: l.ID, Title: TitleOf(l)}, note, nights, taken...)
	})
}

// Free opens those of a listing's nights that are blocked. The rest of a longer block stays.
func (s *Service) Free(ctx context.Context, catalogID, listing string, nights catalog.Range) error {
	return s.update(ctx, catalogID, func(ctx context.Context, in step) error {
		found, err := in.Overlapping(ctx, Accepted, listing, nights)
		if err != nil {
			return err
		}
		for _, b := range found {
			if b.Policy != Block {
				continue
			}
			note := b.Note
			if err := in.end(ctx, &b, Cancelled, Event{Kind: EventFreed, By: TheManager}); err != nil {
				return err
			}
			if err := in.block(ctx, b.Offer, note, b.Stay(), nights); err != nil {
				return err
			}
		}
		return nil
	})
}

// block adds a block of an offer's listing for each run of nights outside the exceptions.
func (s step) block(ctx context.Context, offer Offer, note string, nights catalog.Range, except ...catalog.Range) error {
	for _, run := range catalog.NewRanges(except...).Complement().Within(nights) {
		offer.CheckIn, offer.CheckOut = run.From, run.To
		b := Booking{ID: rand.Text(), Offer: offer, Policy: Block, Status: Accepted, Note: note, SentAt: s.now, ExpiresAt: run.To.Time()}
		if err := s.Add(ctx, Record{Booking: b}); err != nil {
			return err
		}
		if err := s.TakeNights(ctx, b, 0, s.now); err != nil {
			return err
		}
		if err := s.Log(ctx, b.ID, Event{Kind: EventBlocked, By: TheManager, At: s.now}); err != nil {
			return err
		}
	}
	return nil
}
