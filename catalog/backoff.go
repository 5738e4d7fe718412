package catalog

import "time"

// Backoff returns how long to wait after so many failures in a row: first, and then twice as long
// each time, up to longest.
func Backoff(failures int, first, longest time.Duration) time.Duration {
	const mostDoublings = 16 // so that the wait cannot overflow
	return min(first<<min(max(failures-1, 0), mostDoublings), longest)
}
