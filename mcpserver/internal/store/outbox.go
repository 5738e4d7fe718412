package store

import (
	"context"
	"crypto/sha256"
	"database/sql"
	"encoding/hex"
	"errors"
	"math"
	"strconv"
	"strings"
	"time"

	"github.com/vidriera/storefront-mcp/mcpserver/internal/booking"
)

var _ booking.Outbox = (*Store)(nil)

// never is the due time of a mail that waits for the manager.
const never int64 = math.MaxInt64

const selectMail = `SELECT id, kind, reader, booking, details, queued_at, attempts, problem FROM storefront_outbox`

func scanMail(rows *sql.Rows) (m booking.Mail, err error) {
	err = rows.Scan(&m.ID, &m.Kind, &m.Reader, &m.Booking, &m.Details, instant{&m.QueuedAt}, &m.Attempts, &m.Problem)
	return m, err
}

func mailID(catalogID string, m booking.Mail) string {
	id := sha256.Sum256([]byte(strings.Join([]string{catalogID, string(m.Kind), string(m.Reader), m.Booking, m.Details, strconv.Itoa(m.Round)}, "\n")))
	return hex.EncodeToString(id[:16])
}

// QueueMail implements [booking.ChannelStore]. It writes nothing for a mail that is there already.
func (s *Store) QueueMail(ctx context.Context, catalogID string, m booking.Mail) error {
	if found, err := read(ctx, s, scanMail, selectMail+` WHERE id = $1`, mailID(catalogID, m)); err != nil || len(found) > 0 {
		return err
	}
	return s.write(ctx, catalogID, func(ctx context.Context, c change) error { return c.queueMail(ctx, m) })
}

// queueMail puts a mail in the outbox, unless it has had one of that kind, reader, booking, details and round.
func (c change) queueMail(ctx context.Context, m booking.Mail) error {
	_, err := c.exec(ctx, `
		INSERT INTO storefront_outbox (id, catalog, revision, kind, reader, booking, details, queued_at, due_at)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $8) ON CONFLICT DO NOTHING`,
		mailID(c.catalog, m), c.catalog, c.revision, string(m.Kind), string(m.Reader), m.Booking, m.Details, m.QueuedAt.UnixMilli())
	return err
}

// dropMail forgets the waiting mail about a booking, apart from a conflict, which names no guest.
func (c change) dropMail(ctx context.Context, bookingID string) error {
	_, err := c.exec(ctx, `DELETE FROM storefront_outbox WHERE booking = $1 AND done_at IS NULL AND kind <> $2`,
		bookingID, string(booking.AlertConflict))
	return err
}

// ClaimMail implements [booking.Outbox]. With nothing due, it only reads.
func (s *Store) ClaimMail(ctx context.Context, catalogID string, now, until time.Time) (booking.Mail, error) {
	for {
		m, err := first(read(ctx, s, scanMail, selectMail+` AS mail
			WHERE catalog = $1 AND done_at IS NULL AND due_at <= $2 AND leased_until <= $2 AND NOT EXISTS (
				SELECT 1 FROM storefront_outbox
				WHERE booking = mail.booking AND reader = mail.reader AND revision < mail.revision AND done_at IS NULL
					AND catalog || '' = mail.catalog AND due_at < $3)
			ORDER BY due_at, revision, reader DESC LIMIT 1`, catalogID, now.UnixMilli(), never))
		if err != nil {
			return m, err
		}
		err = s.changeMail(ctx, m, `attempts = attempts + 1, leased_until = $3`, `due_at <= $4 AND leased_until <= $4`, until.UnixMilli(), now.UnixMilli())
		if !errors.Is(err, booking.ErrNotFound) { // else another process was quicker
			m.Attempts++
			return m, err
		}
	}
}

// changeMail updates a waiting mail that nobody has claimed since it was read, or returns
// [booking.ErrNotFound]. The arguments are numbered from 3.
func (s *Store) changeMail(ctx context.Context, m booking.Mail, set, condition string, args ...any) error {
	changed, err := s.exec(ctx, `UPDATE storefront_outbox SET `+set+` WHERE id = $1 AND attempts = $2 AND done_at IS NULL AND `+condition,
		append([]any{m.ID, m.Attempts}, args...)...)
	if err == nil && changed == 0 {
		return booking.ErrNotFound
	}
	return err
}

// exec runs one statement as a transaction, and returns the number of rows that it changed.
func (s *Store) exec(ctx context.Context, query string, args ...any) (changed int64, err error) {
	err = s.transact(ctx, func(ctx context.Context, tx *sql.Tx) (err error) {
		changed, err = change{tx: tx}.exec(ctx, query, args...)
		return err
	})
	return changed, err
}

// RenewMail implements [booking.Outbox].
func (s *Store) RenewMail(ctx context.Context, m booking.Mail, until time.Time) error {
	return s.changeMail(ctx, m, `leased_until = $3`, `leased_until > 0`, until.UnixMilli())
}

// PostponeMail implements [booking.Outbox].
func (s *Store) PostponeMail(ctx context.Context, m booking.Mail, due time.Time) error {
	dueAt := never
	if !due.IsZero() {
		dueAt = due.UnixMilli()
	}
	err := s.changeMail(ctx, m, `leased_until = 0, due_at = $3, problem = $4`, `leased_until > 0`, dueAt, m.Problem)
	if errors.Is(err, booking.ErrNotFound) {
		return nil
	}
	return err
}

// FinishMail implements [booking.Outbox].
func (s *Store) FinishMail(ctx context.Context, catalogID, id string, now time.Time) error {
	_, err := s.exec(ctx, `UPDATE storefront_outbox SET done_at = $1 WHERE catalog = $2 AND id = $3`, now.UnixMilli(), catalogID, id)
	return err
}

// RetryMail implements [booking.Outbox]. It creates no database.
func (s *Store) RetryMail(ctx context.Context, catalogID string, now time.Time) error {
	const postponed = ` WHERE catalog = $1 AND done_at IS NULL AND due_at > $2`
	if found, err := read(ctx, s, scanMail, selectMail+postponed+` LIMIT 1`, catalogID, now.UnixMilli()); len(found) == 0 {
		return err
	}
	_, err := s.exec(ctx, `UPDATE storefront_outbox SET due_at = $2`+postponed, catalogID, now.UnixMilli())
	return err
}

// StuckMail implements [booking.Outbox].
func (s *Store) StuckMail(ctx context.Context, catalogID string, queuedBefore time.Time, limit int) ([]booking.Mail, int, error) {
	const stuck = ` WHERE catalog = $1 AND done_at IS NULL AND (problem <> '' OR queued_at < $2)`
	found, err := read(ctx, s, scanMail, selectMail+stuck+` ORDER BY problem = '', revision, reader DESC LIMIT $3`, catalogID, queuedBefore.UnixMilli(), limit)
	if len(found) < limit {
		return found, len(found), err
	}
	total, err := readOne[int](ctx, s, `SELECT count(*) FROM storefront_outbox`+stuck, catalogID, queuedBefore.UnixMilli())
	return found, total, err
}
