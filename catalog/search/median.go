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

// nth returns the amount that sorting would put at n, and leaves none greater before it. It uses
// Hoare's selection, since sorting would take most of a summary's time.
func nth(amounts []catalog.Amount, n int) catalog.Amount {
	for low, high := 0, len(amounts)-1; low < high; {
		pivot, i, j := amounts[n], low, high
		for i <= j {
			switch {
			case amounts[i] < pivot:
				i++
			case amounts[j] > pivot:
				j--
			default:
				amounts[i], amounts[j] = amounts[j], amounts[i]
				i, j = i+1, j-1
			}
		}
		if j < n {
			low = i
		}
		if n < i {
			high = j
		}
	}
	return amounts[n]
}
