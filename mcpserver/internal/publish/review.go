package publish

import (
	"context"
	"maps"
	"reflect"
	"slices"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/source"
	"github.com/vidriera/storefront-mcp/catalog/words"
)

// Review is what publishing the draft would do.
type Review struct {
	Draft
	Report *source.Report // nil if the draft has no sheet
	// Changes is nil if the sheet cannot be read, or nothing is live to compare it with.
	Changes *Changes
	// Obstacle is why a sheet that can be read cannot be published, or nil.
	Obstacle error
	// WrongIDs is what [Publisher.CheckIDs] says of it.
	WrongIDs error
	Meta     catalog.Meta
}

// Changes is how a catalog differs from the live one.
type Changes struct {
	Added, Removed []Change
	Repriced       []Change // a price, a season, a fee or a discount differs
	Edited         []Change // only something else does
	Settings       []string // the keys of those that differ, as in [Settings.Values], or taxes, areas or places
}

// Change is a listing that differs, with its nightly price on each side that has it.
type Change struct {
	ID, Title     string
	Before, After catalog.Amount
}

// Review reads the draft, and compares it with what is live.
func (p *Publisher) Review(ctx context.Context, lang words.Lang) (r Review, err error) {
	defer p.lock()()
	if r.Draft, err = p.Draft(ctx); err != nil || r.Sheet.Digest == "" {
		return r, err
	}
	_ = p.refresh(ctx) // a version that cannot be served is what the manager is here to replace
	uploads, err := p.fetch(ctx, r.Contents, nil)
	if err != nil {
		return r, err
	}
	c, report, _ := p.load(ctx, uploads, r.Encoding, lang) // the report has the error
	r.Report = report
	if c == nil {
		return r, ctx.Err()
	}
	r.Meta, r.Obstacle = c.Meta, p.options.Admit(&c.Meta)
	if p.live != nil {
		r.WrongIDs = p.CheckIDs(ctx, p.live.Meta.ID, p.live, c)
		r.Changes = compare(p.live, c)
		r.Changes.Settings = changedSettings(p.live, c, r.Live.Settings, r.Settings)
	}
	return r, nil
}

func compare(before, after *catalog.Catalog) *Changes {
	c := new(Changes)
	for i := range after.Listings {
		now := &after.Listings[i]
		was, change := before.Listing(now.ID), Change{ID: now.ID, Title: now.Title, After: now.Price}
		if was == nil {
			c.Added = append(c.Added, change)
			continue
		}
		change.Before = was.Price
		if before.Meta.Currency != after.Meta.Currency || !reflect.DeepEqual(prices(was), prices(now)) {
			c.Repriced = append(c.Repriced, change)
		} else if isEdited(*was, *now) {
			c.Edited = append(c.Edited, change)
		}
	}
	for i := range before.Listings {
		if was := &before.Listings[i]; after.Listing(was.ID) == nil {
			c.Removed = append(c.Removed, Change{ID: was.ID, Title: was.Title, Before: was.Price})
		}
	}
	return c
}

func isEdited(was, now catalog.Listing) bool {
	if !was.Amenities.Equal(now.Amenities) || !was.Lacks.Equal(now.Lacks) {
		return true
	}
	was.Amenities, was.Lacks = now.Amenities, now.Lacks // each catalog has a table of its own
	return !reflect.DeepEqual(was, now)
}

// prices returns all of a listing that says what a guest pays.
func prices(l *catalog.Listing) []any {
	return []any{
		l.Price, l.WeekendPrice, l.CleaningFee, l.ExtraGuestFee, l.GuestsIncluded, l.PetFee, l.Deposit,
		l.WeeklyDiscount, l.MonthlyDiscount, l.Fees, l.Taxes, l.Rates, l.CalendarRates,
	}
}

// changedSettings compares what the catalogs came to, since a sheet can state settings too, and
// what was typed for those that end up in the listings.
func changedSettings(before, after *catalog.Catalog, typedBefore, typedAfter Settings) []string {
	was, now, changed := SettingsOf(&before.Meta), SettingsOf(&after.Meta), map[string]bool{}
	for _, pair := range [][2]Texts{{was.Values, now.Values}, {now.Values, was.Values}, {typedBefore.Values, typedAfter.Values}, {typedAfter.Values, typedBefore.Values}} {
		for key, value := range pair[0] {
			changed[key] = changed[key] || value != pair[1][key]
		}
	}
	changed["taxes"] = !reflect.DeepEqual(was.Taxes, now.Taxes)
	changed["seasons"] = !reflect.DeepEqual(typedBefore.Seasons, typedAfter.Seasons)
	changed["areas"] = !reflect.DeepEqual(before.Areas, after.Areas)
	changed["places"] = !reflect.DeepEqual(before.Places, after.Places)
	maps.DeleteFunc(changed, func(_ string, differs bool) bool { return !differs })
	return slices.Sorted(maps.Keys(changed))
}
