package search

import (
	"cmp"
	"slices"

	"github.com/bits-and-blooms/bitset"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/search/internal/place"
	"github.com/vidriera/storefront-mcp/catalog/words"
)

// Grouping is how a summary divides the matches. The zero value is [ByArea].
type Grouping string

// The groupings.
const (
	ByArea Grouping = "area"
	ByWeek Grouping = "week"
	ByType Grouping = "type"
)

// MaxGroups is the most groups that a summary has.
const MaxGroups = 12

// Summary counts and prices the matches of a request.
type Summary struct {
	Matches    int
	Prices     Prices // of all the matches; zero by week
	Nights     int    // that the prices are for, or 0
	Groups     []Group
	Understood Understood
	Notes      []words.Message
}

// Group is a part of the matches. Searching with its Request gives exactly Matches.
type Group struct {
	Label   string
	Matches int
	Prices
	Request Request
}

// Prices are those of a night, as cards give them.
type Prices struct{ Low, Median, High catalog.Amount }

// Summarize answers a request with figures instead of cards. An error is a [*catalog.Refusal].
func (ix *Index) Summarize(req Request, by Grouping, now Moment) (Summary, error) {
	if !slices.Contains([]Grouping{"", ByArea, ByWeek, ByType}, by) {
		return Summary{}, catalog.Refuse("refusal.groupingUnknown", "text", clip(string(by)))
	}
	s, err := ix.startSummary(&req, by, now)
	if err != nil {
		return Summary{}, err
	}
	defer s.finish()

	summary := Summary{Matches: s.count(), Nights: s.nights, Understood: s.understood()}
	if summary.Matches == 0 {
		s.noteUnstated()
		summary.Notes = s.notes.sorted()
		return summary, nil
	}
	if s.isDated() && !s.available.IsSuperSet(s.matches) {
		s.note(caveat, "note.availabilityUnknown")
	}
	switch by {
	case ByWeek:
		summary.Groups = s.weekGroups()
	case ByType:
		summary.Prices = s.priceMatches(&s.query, s.newSet())
		summary.Groups = s.typeGroups()
	default:
		summary.Prices = s.priceMatches(&s.query, s.newSet())
		summary.Groups = s.areaGroups()
	}
	if s.sort == ByPrice {
		slices.SortStableFunc(summary.Groups, func(a, b Group) int { return cmp.Compare(a.Median, b.Median) })
	}
	summary.Notes = s.notes.sorted()
	return summary, nil
}

// startSummary is [Index.start] for a request in which near has to mean near, and weeks need dates.
func (ix *Index) startSummary(req *Request, by Grouping, now Moment) (*search, error) {
	s, err := ix.read(req, now.Today)
	if err == nil && by == ByWeek {
		s, err = s.withWeeks(req)
	}
	if err != nil {
		return nil, err
	}
	if s.near != nil && s.radiusKm == 0 && s.order() == ByDistance {
		s.radiusKm = float64(int(s.near.LeastKm()) + walkingKm)
	}
	s.find(now)
	return s, nil
}

// priceMatches prices a night at each match, in s.prices. In settled it notes the listings whose
// price holds on any dates, and those it does not price again.
func (s *search) priceMatches(q *query, settled *bitset.BitSet) Prices {
	if s.prices == nil {
		s.prices = make([]catalog.Amount, len(s.listings))
	}
	s.amounts = s.amounts[:0]
	for i := range s.matches.EachSet() {
		switch {
		case q.nights == 0:
			s.prices[i] = s.nightly(q, i)
		case !settled.Test(i):
			s.prices[i] = catalog.Quote{Nights: q.nights, Total: s.offerFor(q, i, true).Total}.PerNight()
			settled.SetTo(i, s.bounds[i].OnePrice())
		}
		s.amounts = append(s.amounts, s.prices[i])
	}
	return pricesOf(s.amounts)
}

func pricesOf(amounts []catalog.Amount) Prices {
	return Prices{Low: slices.Min(amounts), High: slices.Max(amounts), Median: median(amounts)}
}

// group describes a narrower query, whose prices are in s.amounts.
func (s *search) group(label string, q *query) Group {
	return Group{Label: label, Matches: len(s.amounts), Prices: pricesOf(s.amounts), Request: s.request(q)}
}

// areaGroups has the places that were named if they are several, and else the finest areas in
// which the matches are. Those with most matches come first.
func (s *search) areaGroups() (groups []Group) {
	type counted struct {
		*place.Place
		matches int
	}
	var areas []counted
	for _, p := range s.areasToCompare() {
		area := counted{Place: p}
		for _, i := range p.Listings() {
			if s.isMatch(i) {
				area.matches++
			}
		}
		if area.matches > 0 {
			areas = append(areas, area)
		}
	}
	if len(areas) == 0 { // s.amounts still has every match
		return []Group{s.group(cmp.Or(s.placesLabel(), s.lang.Say("summary.everywhere")), &s.query)}
	}
	slices.SortStableFunc(areas, func(a, b counted) int { return b.matches - a.matches })
	if len(areas) > MaxGroups {
		s.note(caveat, "note.moreAreas", "count", len(areas)-MaxGroups)
	}
	for _, area := range areas[:min(len(areas), MaxGroups)] {
		s.amounts = s.amounts[:0]
		for _, i := range area.Listings() {
			if s.isMatch(i) {
				s.amounts = append(s.amounts, s.prices[i])
			}
		}
		q := s.query
		q.places = []*place.Place{area.Place}
		groups = append(groups, s.group(q.placesLabel(), &q))
	}
	return groups
}

// areasToCompare returns areas that lie wholly in the query's places, so that a search in one of
// them finds nothing that the query did not.
func (s *search) areasToCompare() []*place.Place {
	switch {
	case len(s.places) == 0:
		return s.atlas.Districts
	case len(s.places) > 1:
		return s.places
	}
	whole, covered := s.setOf(s.places[0]), 0
	var inside []*place.Place
	for _, p := range s.atlas.Districts {
		if !slices.ContainsFunc(p.Listings(), func(i int32) bool { return !whole.Test(uint(i)) }) {
			inside, covered = append(inside, p), covered+len(p.Listings())
		}
	}
	if 2*covered < len(s.places[0].Listings()) {
		return nil // its few whole areas would misrepresent it
	}
	return inside
}

// typeGroups has each type that a search can ask for, of those within the query's own. They overlap
// as those searches do: apartments take in lofts, and whole places take in both.
func (s *search) typeGroups() (groups []Group) {
	for _, t := range allTypes {
		stated := s.byType[t].IntersectionCardinality(s.matches)
		if stated == 0 || !s.coversType(t) {
			continue
		}
		q := s.query
		q.types = []catalog.Type{t}
		members := s.matches.Clone()
		s.intersectTypes(members, &q)
		s.amounts = s.amounts[:0]
		for i := range members.EachSet() {
			s.amounts = append(s.amounts, s.prices[i])
		}
		label := t.Label(s.lang)
		if unstated := s.byType[catalog.Entire].IntersectionCardinality(members); q.takesEntire() && unstated > 0 {
			label = s.lang.Say("summary.orEntire", "type", label, "count", int(unstated))
		}
		groups = append(groups, s.group(label, &q))
	}
	if len(groups) == 0 { // s.amounts still has every match
		return []Group{s.group(cmp.Or(s.typesLabel(), s.lang.Say("summary.anyType")), &s.query)}
	}
	return groups
}
