package search

import (
	"slices"

	"github.com/vidriera/storefront-mcp/catalog"
)

// median returns the middle of some amounts, or the lower of the two in the middle. It reorders them.
func median(amounts []catalog.Amount) catalog.Amount {
	slices.Sort(amounts)
	return amounts[(len(amounts)-1)/2]
}
