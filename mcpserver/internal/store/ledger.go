package store

import (
	"context"
	"math"
	"time"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/booking"
)

// realKey is what the catalog column of a real booking holds. No catalog's id has a tab in it, so
// no statement about simulated bookings, of this version or an older one, can touch a real one.
func realKey(catalogID string) string { return "real\t" + catalogID }

// Update implements [booking.RealStore].
func (s *Store) Update(ctx context.Context, catalogID string, f func(context.Context, booking.Ledger) error) error {
	var erased bool
	err := s.write(ctx, catalogID, func(ctx context.Context, c change) error { return f(ctx, ledger{c, &erased}) })
	if in := s.session.Load(); err == nil && erased && in != nil {
		s.engine.scrub(ctx, in.db)
	}
	return err
}

// A ledger is a [booking.Ledger].
type ledger struct {
	change
	erased *bool // a guest's details
}

func (l ledger) Find(ctx context.Context, id string) (booking.Booking, error) {
	return first(collect(ctx, l.tx, scanBooking, selectRecord+` WHERE catalog = $1 AND id = $2`, realKey(l.catalog), id))
}

func (l ledger) Overlapping(ctx context.Context, status booking.Status, listing string, window catalog.Range) ([]booking.Booking, error) {
	where := stays(l.catalog, status, []string{listing}, window)
	return collect(ctx, l.tx, scanBooking, selectRecord+where.String(), where.args...)
}

func (l ledger) Add(ctx context.Context, r booking.Record) error {
	if err := l.addBooking(ctx, r); err != nil {
		return err
	}
	return l.Save(ctx, r.Booking)
}

func (l ledger) Save(ctx context.Context, b booking.Booking) error {
	_, err := l.exec(ctx, `
		UPDATE storefront_bookings SET revision = $2, status = $3, paid = $4, expires_at = $5, sent_at = $6, remind_at = $7, erase_at = $8,
			guest_name = $9, guest_email = $10, guest_phone = $11, guest_message = $12, guest_lang = $13,
			note = $14, search = $15, secret = NULLIF($16, '')
		WHERE id = $1`,
		b.ID, l.revision, string(b.Status), b.Paid, instant{&b.ExpiresAt}, instant{&b.SentAt}, instant{&b.RemindAt}, instant{&b.EraseAt},
		b.Guest.Name, b.Guest.Email, b.Guest.Phone, b.Guest.Message, string(b.Guest.Lang), b.Note, b.SearchText(), b.Secret)
	if err == nil && b.Status == booking.Cancelled { // the only end of one that had nights
		_, err = l.exec(ctx, `DELETE FROM storefront_nights WHERE booking = $1`, b.ID)
	}
	if err == nil && b.Guest.Erased() {
		_, err = l.exec(ctx, `UPDATE storefront_events SET note = '' WHERE booking = $1 AND kind <> $2`, b.ID, string(booking.EventCleared))
	}
	if err == nil && b.Guest.Erased() {
		err = l.dropMail(ctx, b.ID)
	}
	return err
}

func (l ledger) TakeNights(ctx context.Context, b booking.Booking, buffer int, now time.Time) error {
	if err := l.evict(ctx, b, buffer, math.MaxInt64, now); err != nil {
		return err
	}
	return l.addNights(ctx, b, buffer)
}

func (l ledger) Log(ctx context.Context, id string, e booking.Event, readers ...booking.Person) error {
	*l.erased = *l.erased || e.Kind == booking.EventErased
	_, err := l.exec(ctx, `
		INSERT INTO storefront_events (booking, position, kind, actor, at, note)
		VALUES ($1, (SELECT count(*) + 1 FROM storefront_events WHERE booking = $1), $2, $3, $4, $5)`,
		id, string(e.Kind), string(e.By), e.At.UnixMilli(), e.Note)
	if err != nil {
		return err
	}
	for _, reader := range readers {
		if err := l.queueMail(ctx, booking.Mail{Kind: e.Kind, Reader: reader, Booking: id, QueuedAt: e.At}); err != nil {
			return err
		}
	}
	return nil
}
