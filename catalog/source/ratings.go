package source

import (
	"math"
	"strconv"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/fault"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/value"
)

// listingScore is a rating that waits for the scale of its column.
type listingScore struct {
	value.Score
	listing, row int
}

// readRating passes over the rating, or the zero, that exports fill in where nobody has given one.
func (d *draft) readRating(field string) {
	if s := optional(d.row, field, value.Rating).Value; s.Value > 0 && d.Reviews != catalog.Known(0) {
		d.scores = append(d.scores, listingScore{s, len(d.listings), d.row.Number})
	}
}

// rate gives the listings their ratings out of 5, to two decimals, and returns the scale of the column: the one
// that most of its values need.
func (b *listingReader) rate(p *fault.Log) (outOf float64) {
	var bare, above5, above10 int
	for _, s := range b.scores {
		if s.OutOf != 0 {
			continue
		}
		bare++
		if s.Value > 5 {
			above5++
		}
		if s.Value > 10 {
			above10++
		}
	}
	outOf, least := 5.0, 0.0
	switch {
	case 2*above10 > bare:
		outOf, least = 100, 10 // anything lower is on another scale
	case 2*above5 > bare:
		outOf = 10
	}
	for _, s := range b.scores {
		if s.OutOf == 0 {
			s.OutOf = outOf
			if s.Value > outOf || s.Value <= least {
				p.Add("rating", fault.NotRating, false, s.row, strconv.FormatFloat(s.Value, 'g', -1, 64))
				continue
			}
		}
		b.listings[s.listing].Rating = catalog.Known(math.Round(100*s.Value/(s.OutOf/5)) / 100)
	}
	return outOf
}
