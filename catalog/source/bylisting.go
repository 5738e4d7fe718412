package source

import (
	"slices"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/fault"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/value"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/vocab"
)

// byListing holds the rows of a sheet under the ids or titles that they name.
type byListing[T any] struct {
	named map[string][]*listingRow[T]
	every []*listingRow[T]
	all   []*listingRow[T]
}

type listingRow[T any] struct {
	value   T
	number  int
	matched bool
}

func isEveryListing(names string) bool {
	return names == "" || vocab.Meaning("everyListing", names) != ""
}

// add files a row under a cell such as "A-01", "Casa Sol, Casa Luna" or "all". An empty one is all.
func (b *byListing[T]) add(names string, number int, v T) {
	row := &listingRow[T]{v, number, false}
	if isEveryListing(names) {
		b.every = append(b.every, row)
		return
	}
	if b.named == nil {
		b.named = map[string][]*listingRow[T]{}
	}
	b.all = append(b.all, row)
	keys := []string{vocab.Key(names)}
	for _, name := range value.SplitLabels(names) {
		keys = append(keys, vocab.Key(name))
	}
	slices.Sort(keys)
	for _, key := range slices.Compact(keys) {
		b.named[key] = append(b.named[key], row)
	}
}

// of returns the rows that name a listing, and then those that are for all.
func (b *byListing[T]) of(l *catalog.Listing) (own, every []*listingRow[T]) {
	own = b.named[vocab.Key(l.ID)]
	if title := vocab.Key(l.Title); title != vocab.Key(l.ID) {
		own = slices.Concat(own, b.named[title])
	}
	for _, row := range own {
		row.matched = true
	}
	return own, b.every
}

func (b *byListing[T]) reportUnmatched(p *fault.Log, place, field string) (found bool) {
	for _, row := range b.all {
		if !row.matched {
			p.AddIn(place, field, fault.UnknownListing, false, row.number, "")
			found = true
		}
	}
	return found
}
