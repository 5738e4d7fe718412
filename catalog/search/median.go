package search

import (
	"slices"

	"github.com/vidriera/storefront-mcp/catalog"
)

// median returns the middle of some amounts, or the mean of the two in the middle. It reorders them.
func median(amounts []catalog.Amount) catalog.Amount {
	half := len(amounts) / 2
	upper := nth(amounts, half)
	if len(amounts)%2 == 1 {
		return upper
	}
	return (slices.Max(amounts[:half]) + upper + 1) / 2
}

// nth returns the amount that sorting would put at n, and leaves none greater before it. Sorting
// would take most of a summary's time.
func nth(amounts []catalog.Amount, n int) catalog.Amount {
	for {
		pivot := amounts[len(amounts)/2]
		below := moveBelow(amounts, pivot)
		if n < below {
			amounts = amounts[:below]
			continue
		}
		upTo := below + moveBelow(amounts[below:], pivot+1)
		if n < upTo {
			return pivot
		}
		amounts, n = amounts[upTo:], n-upTo
	}
}

// moveBelow moves the amounts under a limit to the front, and counts them.
func moveBelow(amounts []catalog.Amount, limit catalog.Amount) (n int) {
	for i, a := range amounts {
		amounts[i], amounts[n] = amounts[n], a
		n += int(uint64(a-limit) >> 63) // 1 if it is below: a branch would be guessed wrong half the time
	}
	return n
}
