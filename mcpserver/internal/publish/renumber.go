package publish

import (
	"context"
	"maps"
	"slices"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/booking"
)

// CheckIDs refuses a catalog in which a listing with stays, requests or blocks to come has another
// id: they hang on the old one, so its nights would be on sale again. A listing is known by its
// title in the catalog before, which may be nil, and in the latest of those.
func (p *Publisher) CheckIDs(ctx context.Context, catalogID string, before, after *catalog.Catalog) error {
	was, now := titlesByID(before), titlesByID(after)
	if maps.Equal(was, now) {
		return nil
	}
	booked, err := p.options.Store.BookedTitles(ctx, catalogID, p.options.Now())
	if len(booked) == 0 {
		return err
	}
	ids := map[string]string{}
	for i := range after.Listings {
		ids[now[after.Listings[i].ID]] = after.Listings[i].ID
	}
	for _, id := range slices.Sorted(maps.Keys(booked)) {
		for _, title := range []string{was[id], catalog.Fold(booked[id])} {
			if other, found := ids[title]; found && title != "" && title != now[id] {
				return catalog.Refuse("refusal.renumbered", "title", after.Listing(other).Title, "old", id, "new", other)
			}
		}
	}
	return nil
}

// Stranded returns the ids that have stays, requests or blocks to come and that a catalog lacks. A
// listing whose id and title have both changed passes [Publisher.CheckIDs], and shows only here.
func (p *Publisher) Stranded(ctx context.Context, c *catalog.Catalog) ([]string, error) {
	booked, err := p.options.Store.BookedTitles(ctx, c.Meta.ID, p.options.Now())
	for l := range c.All() {
		delete(booked, l.ID)
	}
	return slices.Sorted(maps.Keys(booked)), err
}

// titlesByID returns those of inactive listings too, folded and cut as in a booking.
func titlesByID(c *catalog.Catalog) map[string]string {
	titles := map[string]string{}
	if c == nil {
		return titles
	}
	for l := range c.All() {
		titles[l.ID] = catalog.Fold(booking.TitleOf(l))
	}
	return titles
}

// Renumbered reports whether a listing is removed under one id and added under another.
func (c *Changes) Renumbered() bool {
	removed := map[string]bool{}
	for _, change := range c.Removed {
		removed[change.Title] = true
	}
	return slices.ContainsFunc(c.Added, func(change Change) bool { return removed[change.Title] })
}
