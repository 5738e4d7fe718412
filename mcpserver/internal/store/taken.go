package store

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"slices"
	"sync/atomic"
	"time"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/booking"
)

// mirrorLife is how often a mirror is read afresh, in case the database was restored or edited
// behind its revisions.
const mirrorLife = time.Minute

// Taken implements [booking.Store]. It reads one row to learn whether anything has changed, in
// any process, and then only the changes. It gives up after a second, and for a moment after a
// failure it fails at once.
func (s *Store) Taken(ctx context.Context, catalogID, listing string, window catalog.Range, now time.Time) (map[string]catalog.Ranges, error) {
	if err := s.outage.check(time.Now()); err != nil {
		return nil, err
	}
	var taken map[string]catalog.Ranges
	err := s.use(ctx, takenTimeout, false, func(ctx context.Context, in *session) error {
		m := in.mirror(catalogID)
		known := m.revision.Load()
		revision, err := readRevision(ctx, in.db, catalogID)
		if err != nil {
			return err
		}
		if err := m.turn.take(ctx); err != nil {
			return err
		}
		defer m.turn.release()
		switch {
		case revision < known || now.Sub(m.loaded).Abs() > mirrorLife:
			err = m.load(ctx, in.db, revision, now)
		case revision > m.revision.Load():
			err = m.catchUp(ctx, in.db, revision)
		}
		taken = m.overlapping(listing, window, now.UnixMilli())
		return err
	})
	if err != nil {
		if ctx.Err() == nil { // a caller that left says nothing about the database
			s.outage.begin(err, time.Now())
		}
		return nil, err
	}
	return taken, nil
}

// A mirror is a copy in memory of one catalog's live exclusive bookings.
type mirror struct {
	catalog  string
	turn     turns        // guards the rest
	revision atomic.Int64 // claims has every write up to this one
	loaded   time.Time
	claims   []claim // sorted
}

type claim struct {
	listing string
	stay    catalog.Range
	id      string
	expires int64
	status  booking.Status
}

func compareClaims(a, b claim) int {
	return cmp.Or(cmp.Compare(a.stay.From, b.stay.From), cmp.Compare(a.listing, b.listing), cmp.Compare(a.id, b.id))
}

func (in *session) mirror(catalogID string) *mirror {
	m, ok := in.mirrors.Load(catalogID)
	if !ok {
		m, _ = in.mirrors.LoadOrStore(catalogID, &mirror{catalog: catalogID, turn: make(turns, 1)})
	}
	return m.(*mirror)
}

func (m *mirror) load(ctx context.Context, db *sql.DB, revision int64, now time.Time) error {
	claims, err := readClaims(ctx, db, `catalog = $1 AND `+isLive, m.catalog)
	if err != nil {
		return err
	}
	slices.SortFunc(claims, compareClaims)
	m.claims, m.loaded = claims, now
	m.revision.Store(revision)
	return nil
}

// catchUp may also read writes later than revision. Applying them again does no harm.
func (m *mirror) catchUp(ctx context.Context, db *sql.DB, revision int64) error {
	changed, err := readClaims(ctx, db, `catalog = $1 AND revision > $2`, m.catalog, m.revision.Load())
	if err != nil {
		return err
	}
	for _, c := range changed {
		switch i, found := slices.BinarySearchFunc(m.claims, c, compareClaims); {
		case found && c.status.Live():
			m.claims[i] = c
		case found:
			m.claims = slices.Delete(m.claims, i, i+1)
		case c.status.Live():
			m.claims = slices.Insert(m.claims, i, c)
		}
	}
	m.revision.Store(revision)
	return nil
}

func (m *mirror) overlapping(listing string, window catalog.Range, now int64) map[string]catalog.Ranges {
	end, _ := slices.BinarySearchFunc(m.claims, window.To, func(c claim, to catalog.Date) int { return cmp.Compare(c.stay.From, to) })
	taken := map[string]catalog.Ranges{}
	for i := range m.claims[:end] {
		if c := &m.claims[i]; c.expires > now && (listing == "" || c.listing == listing) && c.stay.To > window.From {
			taken[c.listing] = append(taken[c.listing], c.stay)
		}
	}
	for listing, stays := range taken {
		taken[listing] = catalog.NewRanges(stays...)
	}
	return taken
}

func readRevision(ctx context.Context, db *sql.DB, catalogID string) (revision int64, err error) {
	err = db.QueryRowContext(ctx, `SELECT revision FROM storefront_catalogs WHERE catalog = $1`, catalogID).Scan(&revision)
	if errors.Is(err, sql.ErrNoRows) {
		return 0, nil
	}
	return revision, err
}

func readClaims(ctx context.Context, db *sql.DB, where string, args ...any) ([]claim, error) {
	rows, err := db.QueryContext(ctx, `
		SELECT id, listing, check_in, check_out, expires_at, status FROM storefront_bookings
		WHERE policy = 'exclusive' AND `+where, args...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	var claims []claim
	for rows.Next() {
		var c claim
		var from, to []byte
		err := rows.Scan(&c.id, &c.listing, &from, &to, &c.expires, &c.status)
		if err := cmp.Or(err, c.stay.From.UnmarshalText(from), c.stay.To.UnmarshalText(to)); err != nil {
			return nil, err
		}
		claims = append(claims, c)
	}
	return claims, rows.Err()
}
