package search

import (
	"cmp"
	"sync"

	"github.com/bits-and-blooms/bitset"

	"github.com/vidriera/storefront-mcp/catalog"
)

// nightIndex holds, night by night, what [catalog.Vacancy] says of the catalog's own calendars, so
// that a dated search combines a few sets instead of visiting every listing. Feeds and bookings
// change, and are not in it.
type nightIndex struct {
	stated    *bitset.BitSet
	withFeeds *bitset.BitSet
	pages     sync.Map // of func() *page, by pageKey; each is built when first needed
}

const pageNights = 32

type page [pageNights]night

// pageKey has today's date because notice and booking windows move with it.
type pageKey struct{ today, first catalog.Date }

type night struct {
	blocked *bitset.BitSet
	unsure  *bitset.BitSet // blocked or unknown
	// shortest is the shortest stay that begins on the night, for listings whose rules go by date.
	// It is nil if there are none.
	shortest []numbers
}

// numbers holds a number for each of 64 listings, with one word for each binary digit.
type numbers [9]uint64

// noStay is longer than any stay.
const noStay = 1<<len(numbers{}) - 1

func (n *numbers) set(listing uint, value int) {
	for digit := 0; value > 0; digit, value = digit+1, value>>1 {
		n[digit] |= uint64(value&1) << (listing % 64)
	}
}

// above returns the listings whose number is above a limit.
func (n *numbers) above(limit int) (listings uint64) {
	for digit, ones := range n {
		if limit>>digit&1 == 0 {
			listings |= ones
		} else {
			listings &= ones
		}
	}
	return listings
}

func (ix *Index) indexNights() {
	n := &ix.byNight
	n.stated, n.withFeeds = ix.newSet(), ix.newSet()
	for i := range ix.listings {
		n.stated.SetTo(uint(i), ix.listings[i].Calendar.Stated)
		n.withFeeds.SetTo(uint(i), len(ix.listings[i].Feeds) > 0)
	}
}

// appendNights adds the nights of a window to a slice.
func (ix *Index) appendNights(nights []night, window catalog.Range, today catalog.Date) []night {
	for first := window.From - window.From%pageNights; first < window.To; first += pageNights {
		p := ix.page(pageKey{today, first})
		nights = append(nights, p[max(window.From-first, 0):min(window.To-first, pageNights)]...)
	}
	return nights
}

func (ix *Index) page(key pageKey) *page {
	pages := &ix.byNight.pages
	build, ok := pages.Load(key)
	if !ok {
		for old := range pages.Range {
			if old.(pageKey).today < key.today {
				pages.Delete(old)
			}
		}
		build, _ = pages.LoadOrStore(key, sync.OnceValue(func() *page { return ix.newPage(key) }))
	}
	return build.(func() *page)()
}

func (ix *Index) newPage(key pageKey) *page {
	p := new(page)
	for i := range p {
		p[i] = night{blocked: ix.newSet(), unsure: ix.newSet()}
	}
	for i := range uint(len(ix.listings)) {
		l := &ix.listings[i]
		vacancy := ix.meta.Vacancy(l, l.Calendar, key.today)
		blocked, unknown := vacancy.Obstacles(catalog.Stay(key.first, pageNights))
		for _, r := range blocked {
			for _, n := range p[r.From-key.first : r.To-key.first] {
				n.blocked.Set(i)
			}
		}
		for _, r := range unknown {
			for _, n := range p[r.From-key.first : r.To-key.first] {
				n.unsure.Set(i)
			}
		}
		if ix.bounds[i].ByDate() {
			p.addRules(i, ix.meta.Vacancy(l, catalog.Calendar{}, key.today), key.first)
		}
	}
	for _, n := range p {
		n.unsure.InPlaceUnion(n.blocked)
	}
	return p
}

func (p *page) addRules(listing uint, rules catalog.Vacancy, first catalog.Date) {
	for day := range p {
		n := &p[day]
		if n.shortest == nil {
			n.shortest = make([]numbers, len(n.blocked.Words()))
		}
		shortest, _ := rules.Lengths(first.Add(day))
		n.shortest[listing/64].set(listing, cmp.Or(shortest, noStay))
	}
}

// findChanging leaves in s.changing the listings whose calendar has more to it than the catalog says.
func (s *search) findChanging() {
	s.byNight.withFeeds.Copy(s.changing)
	for id := range s.live.Booked {
		if i, ok := s.positionOf(id); ok {
			s.changing.Set(i)
		}
	}
}
