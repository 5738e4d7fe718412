package source

import (
	"cmp"
	"slices"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/fault"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/table"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/value"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/vocab"
)

// rateCard is a sheet with a row of prices for each listing. It is read as further columns of the
// sheet of listings.
type rateCard struct {
	*sideSheet
	kept      []int // the columns that do not name the listing
	byListing byListing[table.Record]
}

// headsRateCard reports whether the sheet's header names the listing, and some price.
func (s *sideSheet) headsRateCard() bool {
	return kindByName(s.name) == "seasons" && s.has("listing") && slices.ContainsFunc(s.headers, func(h string) bool {
		field := cmp.Or(vocab.Meaning("listing", h), readHeading(h, new(value.DateReader), nil).field)
		return field == "price" || listingSchema.Instead[field] == "price"
	})
}

// newRateCard returns nil if a listing has several rows, since nothing tells them apart.
func newRateCard(s *sideSheet) *rateCard {
	card := &rateCard{sideSheet: s}
	for i, h := range s.headers {
		if field := vocab.Meaning("listing", h); field != "id" && field != "title" && vocab.Meaning("sheetColumn", h) != "listing" {
			card.kept = append(card.kept, i)
		}
	}
	for _, rec := range s.rows {
		names := cellAt(rec, s.column("listing")).Text
		if card.byListing.named[vocab.Key(names)] != nil {
			return nil
		}
		if names != "" {
			card.byListing.add(names, rec.Number, rec)
		}
	}
	return card
}

// Header adds the card's headers to those of the listings. One that both have is told apart.
func (c *rateCard) Header(names []string) []string {
	own := map[string]bool{}
	for _, name := range names {
		own[vocab.Key(name)] = name != ""
	}
	for _, at := range c.kept {
		if own[vocab.Key(c.headers[at])] {
			names = append(names, c.place(at))
		} else {
			names = append(names, c.headers[at])
		}
	}
	return names
}

// Cells adds the card's cells for a listing to those of its row.
func (c *rateCard) Cells(cells []table.Cell, id, title string) []table.Cell {
	own, every := c.byListing.of(&catalog.Listing{ID: id, Title: title})
	if rows := slices.Concat(own, every); len(rows) > 0 {
		for _, at := range c.kept {
			cells = append(cells, cellAt(rows[0].value, at))
		}
	}
	return cells
}

// reportUnmatched reports the rows that are for no listing, and makes estimates of the listings
// whose rows they may be.
func (c *rateCard) reportUnmatched(p *fault.Log, listings []catalog.Listing) {
	if !c.byListing.reportUnmatched(p, c.place(c.column("listing")), "rates") {
		return
	}
	for i := range listings {
		if own, _ := c.byListing.of(&listings[i]); len(own) == 0 {
			listings[i].Estimate = true
		}
	}
}
