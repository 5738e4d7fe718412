package store

import (
	"cmp"
	"context"
	"crypto/rand"
	"database/sql"
	"hash/fnv"
	"slices"
	"strings"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/booking"
)

// givenIDPrefix begins the id of each catalog that states none, but for the first.
const givenIDPrefix = catalog.DefaultID + "-"

// traits are what a catalog with no id is known by. No one of them would do, since files are
// moved and edited, and bookings must follow.
type traits struct {
	catalog  string
	Path     uint64   `json:"path"`
	Name     uint64   `json:"name"`
	Owner    uint64   `json:"owner"`    // its name or, with none, its contact
	Listings []uint64 `json:"listings"` // sorted; only the first are stored
}

const storedListings = 100

func traitsOf(path string, c *catalog.Catalog) traits {
	t := traits{catalog: c.Meta.ID, Path: hash(path), Name: hash(c.Meta.Name), Owner: hash(cmp.Or(c.Meta.Name, c.Meta.Contact.Email))}
	for l := range c.All() {
		t.Listings = append(t.Listings, listingTrait(l.ID, booking.TitleOf(l)))
	}
	slices.Sort(t.Listings)
	return t
}

func listingTrait(id, title string) uint64 { return hash(id + "\n" + title) }

func hash(text string) uint64 {
	h := fnv.New64a()
	h.Write([]byte(text))
	return h.Sum64()
}

func (t traits) has(listing uint64) bool {
	_, found := slices.BinarySearch(t.Listings, listing)
	return found
}

// likeness is above zero if a known catalog is this one: it has the same path, or it has half of
// its listings and no other name.
func (t traits) likeness(known traits) (score int) {
	shared := len(slices.DeleteFunc(slices.Clone(known.Listings), func(l uint64) bool { return !t.has(l) }))
	renamed := t.Name != known.Name && t.Name != hash("") && known.Name != hash("")
	if shared > 0 && 2*shared >= min(len(t.Listings), len(known.Listings)) && !renamed {
		score = shared
	}
	if t.Path == known.Path {
		score += storedListings
	}
	return score
}

// Identify returns the id under which a catalog that states none keeps its bookings, so that two
// such catalogs do not share them. The path is that of its file.
func (s *Store) Identify(ctx context.Context, path string, c *catalog.Catalog) (id string, err error) {
	t := traitsOf(path, c)
	err = s.write(ctx, catalog.DefaultID, func(ctx context.Context, in change) (err error) {
		if t.catalog, err = in.recognise(ctx, t); err != nil {
			return err
		}
		return saveTraits(ctx, in.tx, t)
	})
	if err != nil {
		return "", err
	}
	return t.catalog, nil
}

// Remember notes what a catalog has become, once it has the id that [Store.Identify] gave.
func (s *Store) Remember(ctx context.Context, path string, c *catalog.Catalog) error {
	return s.transact(ctx, func(ctx context.Context, tx *sql.Tx) error { return saveTraits(ctx, tx, traitsOf(path, c)) })
}

func (c change) unnamed(ctx context.Context) ([]traits, error) {
	return collect(ctx, c.tx, scanTraits, `SELECT catalog, traits FROM storefront_unnamed ORDER BY catalog`)
}

func (c change) recognise(ctx context.Context, t traits) (string, error) {
	known, err := c.unnamed(ctx)
	if err != nil {
		return "", err
	}
	var closest string
	var best int
	for _, other := range known {
		if score := t.likeness(other); score > best {
			closest, best = other.catalog, score
		}
	}
	// A real shop needs less proof, since under a new id its taken nights would be on sale again.
	shops, err := c.realShops(ctx, t, known)
	if err != nil {
		return "", err
	}
	for _, isOurs := range []func(realShop) bool{
		func(s realShop) bool { return s.catalog == closest },
		func(s realShop) bool { return s.sameBooked },
		func(s realShop) bool { return s.sameOwner },
	} {
		if at := slices.IndexFunc(shops, isOurs); at >= 0 {
			return shops[at].catalog, nil
		}
	}
	if closest != "" {
		return closest, nil
	}
	// The plain id goes to the first to ask, unless schema 1 left another catalog's bookings under it.
	left, err := collect(ctx, c.tx, scanBooking, selectRecord+` WHERE catalog = $1 AND `+isLive+` LIMIT 100`, catalog.DefaultID)
	isPlain := func(other traits) bool { return other.catalog == catalog.DefaultID }
	if !slices.ContainsFunc(known, isPlain) && (len(left) == 0 || slices.ContainsFunc(left, t.hasListingOf)) {
		return catalog.DefaultID, err
	}
	return givenIDPrefix + strings.ToLower(rand.Text()[:8]), err
}

func scanTraits(rows *sql.Rows) (t traits, err error) {
	err = rows.Scan(&t.catalog, document{&t})
	return t, err
}

func saveTraits(ctx context.Context, tx *sql.Tx, t traits) error {
	t.Listings = t.Listings[:min(len(t.Listings), storedListings)]
	_, err := tx.ExecContext(ctx, `
		INSERT INTO storefront_unnamed (catalog, traits) VALUES ($1, $2)
		ON CONFLICT (catalog) DO UPDATE SET traits = excluded.traits`, t.catalog, document{t})
	return err
}
