package store

import (
	"cmp"
	"context"
	"database/sql"
	"slices"
	"sort"
	"sync/atomic"
	"time"

	"golang.org/x/sync/semaphore"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/booking"
)

// mirrorLife is how often a mirror is checked, in case the database was restored or edited behind
// its revisions.
const mirrorLife = time.Minute

// A mirror is a copy in memory of the bookings that have nights.
type mirror struct {
	claimants
	turn     *semaphore.Weighted // guards the rest
	revision atomic.Int64        // claims has every write up to this one
	checked  time.Time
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
		m, _ = in.mirrors.LoadOrStore(of, &mirror{claimants: of, turn: semaphore.NewWeighted(1)})
	}
	return m.(*mirror)
}

const selectClaims = `SELECT id, listing, check_in, check_out, expires_at, status FROM storefront_bookings WHERE catalog = $1 AND `

func scanClaim(rows *sql.Rows) (c claim, err error) {
	err = rows.Scan(&c.id, &c.listing, isoDate{&c.stay.From}, isoDate{&c.stay.To}, &c.expires, &c.status)
	return c, err
}

// update brings the mirror up to a revision.
func (m *mirror) update(ctx context.Context, db *sql.DB, revision int64, now time.Time) error {
	if m.claims == nil {
		return m.load(ctx, db, revision, now)
	}
	if revision > m.revision.Load() {
		if err := m.catchUp(ctx, db, revision); err != nil {
			return err
		}
	}
	if now.Sub(m.checked).Abs() <= mirrorLife {
		return nil
	}
	if agrees, err := m.agrees(ctx, db, now); err != nil || agrees {
		return err
	}
	return m.load(ctx, db, revision, now)
}

// since returns the end after which a claim can matter, to a clock that may be set back a little.
func (m *mirror) since(now time.Time) int64 { return now.Add(-m.lingering - mirrorLife).UnixMilli() }

// current is the condition for such a claim, with that end as its second argument.
func (m *mirror) current() string { return m.able + ` AND ` + m.live + ` AND expires_at > $2` }

// agrees compares the number of claims and the sum of their ends, which an index alone can give.
// It also forgets those that no longer matter.
func (m *mirror) agrees(ctx context.Context, db *sql.DB, now time.Time) (bool, error) {
	var count, sum int64
	since := m.since(now)
	err := db.QueryRowContext(ctx, `SELECT count(*), COALESCE(sum(expires_at), 0) FROM storefront_bookings WHERE catalog = $1 AND `+m.current(),
		m.key, since).Scan(&count, &sum)
	if err != nil {
		return false, err
	}
	for listing, claims := range m.claims {
		m.claims[listing] = slices.DeleteFunc(claims, func(c claim) bool { return c.expires <= since })
		for _, c := range m.claims[listing] {
			count, sum = count-1, sum-c.expires
		}
	}
	m.checked = now
	return count == 0 && sum == 0, nil
}

// load may outlast its caller's patience: on a slow machine with many bookings, it would otherwise
// begin again for each search and never end.
func (m *mirror) load(ctx context.Context, db *sql.DB, revision int64, now time.Time) error {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), writeTimeout)
	defer cancel()
	m.claims = nil
	claims, err := collect(ctx, db, scanClaim, selectClaims+m.current(), m.key, m.since(now))
	if err != nil {
		return err
	}
	m.claims, m.checked = map[string][]claim{}, now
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
