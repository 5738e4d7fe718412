package search

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/search/internal/place"
)

// adopt replaces a query with a stricter one if that has matches too.
func (s *search) adopt(q *query, change func(stricter *query)) bool {
	stricter := *q
	change(&stricter)
	if !s.hasMatches(stricter) {
		return false
	}
	*q = stricter
	return true
}

// rankBy lets a one-word condition that was dropped rank instead: hosts may say in their own words
// what the catalog's facts do not.
func (s *search) rankBy(q *query, name string) {
	name = strings.ToLower(name)
	if term := s.text.Term(name); term != nil && len(q.words) == 0 && len(name) <= maxWordBytes {
		q.words = []word{{text: name, term: term}}
	}
}

func (s *search) widenDates(q *query) {
	q.window = catalog.Range{From: s.horizon().From, To: s.window.To.Add(nearbyDays)}
}

// settleDates moves the dates by as few days as it takes.
func (s *search) settleDates(q *query) string {
	if !q.isDated() {
		return ""
	}
	for days := 1; days <= nearbyDays; days++ {
		for _, shift := range [...]int{days, -days} {
			moved := catalog.Stay(s.window.From.Add(shift), s.window.Nights())
			if moved.From < s.today && s.isFlexible() {
				moved.From = s.today
			}
			if moved.From >= s.today && moved.From <= s.lastCheckIn && moved.Nights() >= q.nights && s.adopt(q, func(q *query) { q.window = moved }) {
				return q.datesLabel()
			}
		}
	}
	q.window = s.window
	return q.datesLabel()
}

// settleLength changes the length of the stay to the nearest that some listing allows.
func (s *search) settleLength(q *query) string {
	s.filter(q)
	var lengths []int
	for i := range s.matches.EachSet() {
		vacancy := s.meta.Vacancy(&s.listings[i], catalog.Calendar{}, s.today)
		if n := vacancy.ClosestLength(s.window.From, s.nights); n != s.nights && n <= min(s.nights+extraDays, catalog.MaxNights) && !slices.Contains(lengths, n) {
			lengths = append(lengths, n)
		}
	}
	gap := func(n int) int { return max(n-s.nights, s.nights-n) }
	slices.SortFunc(lengths, func(a, b int) int { return cmp.Or(gap(a)-gap(b), a-b) })
	for _, n := range lengths[:min(len(lengths), 5)] {
		if s.adopt(q, func(q *query) {
			q.nights, q.window = n, s.window
			if s.isDated() && (!s.isFlexible() || n > s.window.Nights()) {
				q.window = catalog.Stay(s.window.From, n)
			}
		}) {
			return s.restoreTotal(q, q.datesLabel())
		}
	}
	return s.restoreTotal(q, q.lang.Say("alternative.undated"))
}

// restoreTotal restores the total budget that went with the length, or else adds to a label that it is gone.
func (s *search) restoreTotal(q *query, label string) string {
	if s.maxTotal == 0 || q.nights > 0 && s.adopt(q, func(q *query) { q.maxTotal = s.maxTotal }) {
		return label
	}
	return q.lang.Say("alternative.noTotal", "change", label)
}

// settleBudget raises the budget to the cheapest match, in whole units of the currency.
func (s *search) settleBudget(q *query) string {
	s.filter(q)
	_, lowest := s.cheapest(q, math.MaxInt64)
	cheapest := catalog.Quote{Nights: max(q.nights, 1), Total: lowest}
	unit := catalog.Amount(math.Pow10(s.meta.Currency.Digits))
	var labels []string
	raise := func(limit, needed catalog.Amount) catalog.Amount { return max(limit, (needed+unit-1)/unit*unit) }
	if s.maxPrice > 0 {
		q.maxPrice = s.maxPrice
		if cheapest.PerNight() > s.maxPrice {
			q.maxPrice = raise(s.maxPrice, cheapest.PerNight())
			labels = append(labels, s.priceLabel(q))
		}
	}
	if s.maxTotal > 0 && q.nights > 0 {
		q.maxTotal = s.maxTotal
		if cheapest.Total > s.maxTotal {
			q.maxTotal = raise(s.maxTotal, cheapest.Total)
			labels = append(labels, s.maxTotalLabel(q))
		}
	}
	return strings.Join(mapped(labels, uncapitalize), ", ")
}

// settlePlace tries next door, and then the borough.
func (s *search) settlePlace(q *query) string {
	const tries = 15
	s.filter(q)
	options := s.atlas.Around(s.places[0], tries)
	if within := s.atlas.Resolve(s.places[0].Within); len(within) == 1 && within[0].Place != nil {
		options = append(options, within[0].Place)
	}
	for _, p := range options {
		if slices.ContainsFunc(p.Listings(), s.isMatch) {
			q.places = []*place.Place{p}
			return q.lang.Say("alternative.in", "place", p.Label(q.lang))
		}
	}
	if cities := s.atlas.Cities; len(cities) == 1 && s.isEverywhere(cities[0]) {
		return q.lang.Say("alternative.anywhereIn", "place", cities[0].Name(q.lang))
	}
	return q.lang.Say("alternative.anywhere")
}

func dropNear(q *query) {
	q.near, q.radiusKm = nil, 0
	if q.sort == ByDistance {
		q.sort = ""
	}
}

// settleNear widens the circle.
func (s *search) settleNear(q *query) string {
	for _, km := range [...]float64{1, 2, 3, 5, 10, 25} {
		if km > s.reach() && s.adopt(q, func(q *query) { q.near, q.radiusKm, q.sort = s.near, km, s.sort }) {
			return uncapitalize(q.nearLabel())
		}
	}
	return q.lang.Say("alternative.notNear", "place", s.near.Label(q.lang))
}

// settleType tries any whole place before rooms, for someone who wanted one.
func (s *search) settleType(q *query) string {
	if isA(s.types[0], catalog.Entire) && s.adopt(q, func(q *query) { q.types = []catalog.Type{catalog.Entire} }) {
		s.rankBy(q, s.types[0].Label(q.lang))
		return q.lang.Say("alternative.entire")
	}
	return q.lang.Say("alternative.anyType")
}

func (s *search) settleBedrooms(q *query) string {
	for n := min(s.query.bedrooms, len(s.Index.bedrooms)) - 1; n > 0; n-- {
		if s.adopt(q, func(q *query) { q.bedrooms = n }) {
			return q.bedroomsLabel()
		}
	}
	return q.lang.Say("alternative.anyBedrooms")
}

func (s *search) settleBeds(q *query) string {
	for n := min(s.query.beds, len(s.Index.beds)) - 1; n > 1; n-- {
		if s.adopt(q, func(q *query) { q.beds = n }) {
			return q.bedsLabel()
		}
	}
	return q.lang.Say("alternative.anyBeds")
}

func (s *search) settleBathrooms(q *query) string {
	for n := min(s.bathrooms, float64(len(s.halfBathrooms)/2)) - 0.5; n > 1; n -= 0.5 {
		if s.adopt(q, func(q *query) { q.bathrooms = n }) {
			return q.bathroomsLabel()
		}
	}
	return q.lang.Say("alternative.anyBathrooms")
}

func (s *search) settleRating(q *query) string {
	for _, rating := range [...]float64{4.9, 4.8, 4.7, 4.5, 4} {
		if rating < s.minRating && s.adopt(q, func(q *query) { q.minRating = rating }) {
			return uncapitalize(q.ratingLabel())
		}
	}
	return q.lang.Say("alternative.anyRating")
}
