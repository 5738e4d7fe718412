package search

import (
	"cmp"
	"slices"
	"strings"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/words"
)

const maxAlternatives = 3

// concession is a condition that a traveller might give up. The party and
// accessibility needs are never among them.
type concession struct {
	// drop removes the condition from a query.
	drop func(q *query)
	// settle puts back as much of it as leaves matches, and says what changed. It is called on a
	// query that has matches.
	settle func(q *query) string
}

// alternatives finds searches close to one that has no matches: those that give up one condition
// or, if no single one is to blame, as few as will do.
func (s *search) alternatives() (found []Alternative) {
	concessions := s.concessions()
	offer := func(given []concession) {
		q := s.without(given)
		labels := make([]string, len(given))
		for i, c := range given {
			labels[i] = c.settle(&q)
		}
		label := words.Capital(catalog.Clip(strings.Join(slices.DeleteFunc(labels, func(l string) bool { return l == "" }), ", "), 110))
		if !slices.ContainsFunc(found, func(a Alternative) bool { return a.Label == label }) {
			found = append(found, Alternative{Label: label, Matches: s.filter(&q), Request: s.request(&q)})
		}
	}
	for i := range concessions {
		if len(found) < maxAlternatives && s.hasMatches(s.without(concessions[i:i+1])) {
			offer(concessions[i : i+1])
		}
	}
	if len(found) > 0 || !s.hasMatches(s.without(concessions)) {
		return found
	}
	// Give up everything, then take back each condition that still leaves matches. Starting from
	// a different one each time gives different compromises.
	for first := len(concessions) - 1; first >= 0 && len(found) < maxAlternatives; first-- {
		kept := make([]bool, len(concessions))
		var given []concession
		rest := func() []concession {
			given = given[:0]
			for i, c := range concessions {
				if !kept[i] {
					given = append(given, c)
				}
			}
			return given
		}
		for n := range concessions {
			i := (first - n + len(concessions)) % len(concessions)
			kept[i] = true
			kept[i] = s.hasMatches(s.without(rest()))
		}
		offer(rest())
	}
	return found
}

func (s *search) without(given []concession) query {
	q := s.query
	for _, c := range given {
		c.drop(&q)
	}
	return q
}

func (s *search) hasMatches(q query) bool { return s.filter(&q) > 0 }

// concessions lists what can be given up, what costs a traveller least first.
func (s *search) concessions() (all []concession) {
	q, lang := &s.query, s.lang
	says := func(label string) func(*query) string { return func(*query) string { return label } }
	if q.isDated() {
		all = append(all, concession{s.widenDates, s.settleDates})
	}
	if q.maxPrice > 0 || q.maxTotal > 0 {
		all = append(all, concession{func(q *query) { q.maxPrice, q.maxTotal = 0, 0 }, s.settleBudget})
	}
	if q.minPrice > 0 {
		all = append(all, concession{func(q *query) { q.minPrice = 0 }, says(lang.Say("alternative.noMinPrice"))})
	}
	if q.minRating > 0 {
		all = append(all, concession{func(q *query) { q.minRating = 0 }, s.settleRating})
	}
	if len(q.places) > 0 {
		all = append(all, concession{func(q *query) { q.places = nil }, s.settlePlace})
	}
	if q.near != nil {
		all = append(all, concession{dropNear, s.settleNear})
	}
	// The rarest amenity is the likeliest obstacle.
	byRarity := slices.SortedStableFunc(slices.Values(q.amenities), func(a, b feature) int { return cmp.Compare(a.listings.Count(), b.listings.Count()) })
	for _, f := range slices.DeleteFunc(byRarity, feature.isAccess) {
		all = append(all, concession{func(q *query) {
			q.amenities = slices.DeleteFunc(slices.Clone(q.amenities), func(g feature) bool { return g.name == f.name })
		}, func(q *query) string {
			if f.anyOf == nil {
				s.rankBy(q, f.name)
			}
			return lang.Say("alternative.without", "name", q.quote(f.label(lang)))
		}})
	}
	if len(q.types) > 0 {
		all = append(all, concession{func(q *query) { q.types = nil }, s.settleType})
	}
	if q.bedrooms > 0 {
		all = append(all, concession{func(q *query) { q.bedrooms = 0 }, s.settleBedrooms})
	}
	if q.beds > 0 {
		all = append(all, concession{func(q *query) { q.beds = 0 }, s.settleBeds})
	}
	if q.bathrooms > 0 {
		all = append(all, concession{func(q *query) { q.bathrooms = 0 }, s.settleBathrooms})
	}
	if q.nights > 0 {
		all = append(all, concession{func(q *query) { q.nights, q.window, q.maxTotal = 0, catalog.Range{}, 0 }, s.settleLength})
	}
	for _, e := range q.excluded {
		// An amenity is ruled out for a reason such as an allergy, so it stays out.
		if e.listings == nil {
			all = append(all, concession{func(q *query) {
				q.excluded = slices.DeleteFunc(slices.Clone(q.excluded), func(f exclusion) bool { return f.name == e.name })
			}, says(lang.Say("alternative.including", "name", e.subject(lang)))})
		}
	}
	return all
}
