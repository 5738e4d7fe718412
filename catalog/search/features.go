package search

import (
	"cmp"
	"slices"
	"strings"

	"github.com/bits-and-blooms/bitset"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/search/internal/amenity"
	"github.com/vidriera/storefront-mcp/catalog/search/internal/text"
	"github.com/vidriera/storefront-mcp/catalog/words"
)

func (q *query) wants(name string) bool {
	return slices.ContainsFunc(q.amenities, func(f feature) bool { return f.name == name })
}

func (q *query) excludes(name string) bool {
	return slices.ContainsFunc(q.excluded, func(e exclusion) bool { return e.name == name })
}

// byText before the name of an amenity asks also for the listings that only say so in their text.
const byText = "~"

// featureOf returns a request for any of some amenities. If no label satisfies it, the hosts' own
// texts are taken at their word.
func (s *search) featureOf(anyOf ...*amenity.Amenity) feature {
	f := feature{anyOf: distinct(anyOf)}
	// The bar keeps "patio | balcón" apart from the label "patio o balcón".
	f.name = strings.Join(mapped(f.anyOf, func(a *amenity.Amenity) string { return a.Name(s.argumentLang()) }), " | ")
	f.listings = union(mapped(f.anyOf, s.Index.amenities.Passing))
	if f.listings.None() {
		return s.withText(f)
	}
	return f
}

// withText widens a feature to the listings whose title or description affirms it.
func (s *search) withText(f feature) feature {
	f.takesText = true
	if f.anyOf != nil {
		f.listings = union(mapped(f.anyOf, s.Index.amenities.Affirming))
	} else if affirming := s.text.Affirming(text.Split(f.name)); affirming != nil {
		f.listings = f.listings.Union(affirming)
	}
	return f
}

// union may return one of the sets itself.
func union(sets []*bitset.BitSet) *bitset.BitSet {
	all := sets[0]
	for _, set := range sets[1:] {
		all = all.Union(set)
	}
	return all
}

func (s *search) want(f feature) {
	if s.wants(f.name) {
		return
	}
	s.query.amenities = append(s.query.amenities, f)
	switch {
	case f.listings.None():
		s.note(decisive, "note.noneStates", "amenity", s.quote(f.label(s.lang)))
	case strings.HasPrefix(f.name, byText):
		s.note(caveat, "note.amenityAlsoFromText", "amenity", s.quote(f.label(s.lang)))
	case f.takesText:
		s.note(caveat, "note.amenityFromText", "amenity", s.quote(f.label(s.lang)))
	case slices.Contains(f.anyOf, amenity.Known().Named("step-free access")):
		s.note(caveat, "note.stepFree")
	}
}

func (f feature) label(lang words.Lang) string {
	if f.anyOf == nil {
		return strings.TrimPrefix(f.name, byText)
	}
	return lang.Or(mapped(f.anyOf, func(a *amenity.Amenity) string { return a.Name(lang) })...)
}

func (s *search) petsFeature() feature { return s.featureOf(amenity.Known().Named("pets allowed")) }

func (f feature) isAboutPets() bool { return len(f.anyOf) == 1 && f.anyOf[0].Icon == "pets" }

// required returns the amenities that a match must have, with the welcome that a party's pets need.
func (s *search) required() []feature {
	if s.party.Pets == 0 || slices.ContainsFunc(s.query.amenities, feature.isAboutPets) {
		return s.query.amenities
	}
	return append(slices.Clip(s.query.amenities), s.petsFeature())
}

// intersectFeatures keeps in a set the listings with the query's amenities, open in the months of
// the stay or, with no dates, in this one.
func (s *search) intersectFeatures(set *bitset.BitSet, q *query) {
	for _, f := range q.amenities {
		set.InPlaceIntersection(f.listings)
		if len(f.anyOf) != 1 {
			continue
		}
		nights := cmp.Or(q.window, catalog.Stay(s.today, 1))
		s.Index.amenities.DropClosed(set, f.anyOf[0], nights)
	}
}

// textAlternative offers, where few listings match, those that only mention an amenity in their text.
func (s *search) textAlternative(matches int) []Alternative {
	const few = 10
	if matches >= few {
		return nil
	}
	q := s.query
	var widened []string
	for _, f := range s.required() {
		// What most listings have as a label, the others leave out on purpose.
		if f.takesText || int(f.listings.Count()) > max(few, len(s.listings)/2) {
			continue
		}
		wider := s.withText(f)
		if wider.listings.Count() == f.listings.Count() {
			continue
		}
		wider.name, widened = byText+f.name, append(widened, s.quote(f.label(s.lang)))
		q.amenities = append(slices.DeleteFunc(slices.Clone(q.amenities), func(g feature) bool { return g.name == f.name }), wider)
		if f.isAboutPets() && s.party.Pets > 0 {
			q.petsWelcome = s.withText(s.petsFeature()).listings
		}
	}
	if widened == nil || s.filter(&q) == matches {
		return nil
	}
	label := s.lang.Say("amenities.alsoByText", "count", s.count()-matches, "amenities", s.lang.Or(widened...))
	return []Alternative{{Label: label, Matches: s.count(), Request: s.request(&q)}}
}
