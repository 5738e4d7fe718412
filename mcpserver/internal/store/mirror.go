package store

import (
	"cmp"
	"context"
	"database/sql"
	"slices"
	"sort"
	"sync/atomic"
	"time"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/booking"
)

// A mirror is a copy in memory of the bookings that have nights.
type mirror struct {
	claimants
	turn     turns        // guards the rest
	revision atomic.Int64 // claims has every write up to this one
	loaded   time.Time
	claims   map[string][]claim // by listing, sorted; the nights' primary key keeps them from overlapping
}

type claim struct {
	listing string
	stay    catalog.Range
	id      string
	expires int64
	status  booking.Status
}

func compareClaims(a, b claim) int {
	return cmp.Or(cmp.Compare(a.stay.From, b.stay.From), cmp.Compare(a.id, b.id))
}

func (in *session) mirror(of claimants) *mirror {
	m, ok := in.mirrors.Load(of)
	if !ok {
		m, _ = in.mirrors.LoadOrStore(of, &mirror{claimants: of, turn: make(turns, 1)})
	}
	return m.(*mirror)
}

const selectClaims = `SELECT id, listing, check_in, check_out, expires_at, status FROM storefront_bookings WHERE catalog = $1 AND `

func scanClaim(rows *sql.Rows) (c claim, err error) {
	err = rows.Scan(&c.id, &c.listing, isoDate{&c.stay.From}, isoDate{&c.stay.To}, &c.expires, &c.status)
	return c, err
}

func (m *mirror) load(ctx context.Context, db *sql.DB, revision int64, now time.Time) error {
	claims, err := collect(ctx, db, scanClaim, selectClaims+m.able+` AND `+m.live+` AND expires_at > $2`,
		m.key, now.Add(-m.lingering-mirrorLife).UnixMilli())
	if err != nil {
		return err
	}
	m.claims, m.loaded = map[string][]claim{}, now
	m.apply(claims, revision)
	return nil
}

// catchUp may also read writes later than revision. Applying them again does no harm.
func (m *mirror) catchUp(ctx context.Context, db *sql.DB, revision int64) error {
	changed, err := collect(ctx, db, scanClaim, selectClaims+m.able+` AND revision > $2`, m.key, m.revision.Load())
	if err == nil {
		m.apply(changed, revision)
	}
	return err
}

func (m *mirror) apply(changed []claim, revision int64) {
	for _, c := range changed {
		claims := m.claims[c.listing]
		switch i, found := slices.BinarySearchFunc(claims, c, compareClaims); {
		case found && c.status.Live():
			claims[i] = c
		case found:
			m.claims[c.listing] = slices.Delete(claims, i, i+1)
		case c.status.Live():
			m.claims[c.listing] = slices.Insert(claims, i, c)
		}
	}
	m.revision.Store(revision)
}

// overlapping returns, by listing, the nights of the claims that touch a window and end after a time.
func (m *mirror) overlapping(listing string, window catalog.Range, after time.Time) map[string]catalog.Ranges {
	chosen := m.claims
	if listing != "" {
		chosen = map[string][]claim{listing: m.claims[listing]}
	}
	taken, millis := make(map[string]catalog.Ranges, len(chosen)), after.UnixMilli()
	for listing, claims := range chosen {
		var stays []catalog.Range
		first := sort.Search(len(claims), func(i int) bool { return claims[i].stay.To > window.From })
		for i := first; i < len(claims) && claims[i].stay.From < window.To; i++ {
			if claims[i].expires > millis {
				stays = append(stays, claims[i].stay)
			}
		}
		if len(stays) > 0 {
			taken[listing] = catalog.NewRanges(stays...)
		}
	}
	return taken
}
