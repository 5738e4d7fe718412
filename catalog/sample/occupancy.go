package sample

import (
	"hash/fnv"
	"math/rand/v2"
	"time"

	"github.com/vidriera/storefront-mcp/catalog"
)

// Time is cut into periods, and each is filled with stays from a seed of its own. That is what
// keeps a night's state the same whichever day the window starts on.
const (
	shortPeriod = 63
	longPeriod  = 240 // for places let by the month
)

// occupancy returns the nights of a window that other guests have taken.
func occupancy(l *catalog.Listing, window catalog.Range, seasons []season) catalog.Ranges {
	if l.Reviews.Value == 0 {
		return nil // nobody has found it yet, which leaves room for stays of any length
	}
	seed, period := seedOf(l), catalog.Date(shortPeriod)
	if l.MinNights >= catalog.MonthlyNights {
		period = longPeriod
	}
	var (
		source rand.PCG
		dice   = rand.New(&source)
		taken  = make([]catalog.Range, 0, 128)
		// The mean wait between guests is shorter for a place with many reviews.
		wait = 4 + 400/(l.Reviews.Value+25) + l.MinNights
	)
	// Each listing's periods start on different days.
	for start := window.From - (window.From+catalog.Date(seed>>40))%period; start < window.To; start += period {
		source.Seed(seed, uint64(start)*0x9E3779B97F4A7C15)
		if dice.IntN(8) == 0 {
			continue // a quiet spell
		}
		end := start + period
		for day := start.Add(dice.IntN(wait)); day < end; day = day.Add(dice.IntN(2 * wait)) {
			for len(seasons) > 1 && seasons[0].To <= day {
				seasons = seasons[1:]
			}
			stay := nextStay(dice, day, seasons[0], l.MinNights)
			if stay.To > end {
				break
			}
			if nights := stay.Intersect(window); nights.Nights() > 0 {
				taken = append(taken, nights)
			}
			day = stay.To
		}
	}
	return catalog.NewRanges(taken...)
}

// nextStay draws a stay that begins on a day or soon after. Guests favour Fridays, and a high
// season that is about to begin.
func nextStay(dice *rand.Rand, day catalog.Date, next season, minNights int) catalog.Range {
	nights := minNights + [...]int{0, 1, 1, 1, 2, 2, 3, 4, 6, 10}[dice.IntN(10)]
	switch {
	case next.From >= day && next.From < day.Add(14) && dice.IntN(50) < next.percent:
		day = next.From
	case dice.IntN(4) == 0:
		day = day.OnOrAfter(time.Friday)
	}
	return catalog.Stay(day, nights)
}

func seedOf(l *catalog.Listing) uint64 {
	hash := fnv.New64a()
	hash.Write([]byte(l.ID))
	return hash.Sum64()
}
