package store

import (
	"context"
	"database/sql"
	"slices"
	"time"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/booking"
)

// selectLatest finds each listing's latest request, and its latest booking or block, among those
// that check out after a day. The latest come last. The index by stay has all that chooses them.
const selectLatest = selectRecord + ` WHERE id IN (
	SELECT (SELECT id FROM storefront_bookings
		WHERE sent_at IS NOT NULL AND catalog = $1 AND status = latest.status AND listing = latest.listing AND created = latest.created LIMIT 1)
	FROM (SELECT status, listing, max(created) AS created FROM storefront_bookings
		WHERE sent_at IS NOT NULL AND catalog = $1 AND status IN ('requested', 'accepted') AND check_out > $2 GROUP BY status, listing) AS latest)
	ORDER BY created`

// BookedTitles implements [publish.Store].
func (s *Store) BookedTitles(ctx context.Context, catalogID string, now time.Time) (map[string]string, error) {
	latest, err := read(ctx, s, scanBooking, selectLatest, realKey(catalogID), catalog.DateOf(now.UTC()).String())
	titles := map[string]string{}
	for _, b := range latest {
		titles[b.Listing] = b.Title
	}
	return titles, err
}

// A realShop is a catalog with something to lose: real bookings, calendar addresses or photos.
type realShop struct {
	catalog    string
	isUnnamed  bool // it states no id
	sameOwner  bool // as the catalog that it was compared with
	sameBooked bool // that one has a listing which was booked here
}

// realShops compares a catalog with each real shop in the database.
func (c change) realShops(ctx context.Context, t traits, known []traits) ([]realShop, error) {
	ids, err := collect(ctx, c.tx, scanOne[string], `
		SELECT catalog FROM storefront_catalogs c
		WHERE EXISTS (SELECT 1 FROM storefront_bookings b WHERE b.catalog = $1 || c.catalog)
		UNION SELECT catalog FROM storefront_feed_keys UNION SELECT catalog FROM storefront_albums ORDER BY 1`, realKey(""))
	if err != nil {
		return nil, err
	}
	var shops []realShop
	for _, id := range ids {
		booked, err := collect(ctx, c.tx, scanBooking, selectLatest, realKey(id), "")
		if err != nil {
			return nil, err
		}
		shop := realShop{catalog: id, sameBooked: slices.ContainsFunc(booked, t.hasListingOf)}
		if at := slices.IndexFunc(known, func(k traits) bool { return k.catalog == id }); at >= 0 {
			shop.isUnnamed, shop.sameOwner = true, t.Owner != hash("") && t.Owner == known[at].Owner
		}
		shops = append(shops, shop)
	}
	return shops, nil
}

func (t traits) hasListingOf(b booking.Booking) bool { return t.has(listingTrait(b.Listing, b.Title)) }

// FormerID returns the id that a catalog's real bookings are under, if it stated none then and
// states one with no bookings now. Otherwise it returns "".
func (s *Store) FormerID(ctx context.Context, c *catalog.Catalog) (id string, err error) {
	err = s.transact(ctx, func(ctx context.Context, tx *sql.Tx) error {
		in := change{tx: tx}
		known, err := in.unnamed(ctx)
		if err != nil {
			return err
		}
		shops, err := in.realShops(ctx, traitsOf("", c), known)
		for _, shop := range shops {
			if shop.catalog == c.Meta.ID {
				id = ""
				break
			}
			if shop.isUnnamed && shop.sameBooked {
				id = shop.catalog
			}
		}
		return err
	})
	return id, err
}
