package search

import (
	"slices"
	"strings"

	"github.com/bits-and-blooms/bitset"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/search/internal/sentence"
)

// favourite is a place or a type that was preferred. It ranks, and never filters.
type favourite struct {
	name, label string // as an argument, and for a person
	listings    *bitset.BitSet
}

// readPreferences adds the items of prefer to what the sentence prefers.
func (s *search) readPreferences(req *Request, said *sentence.Reading) {
	for _, name := range req.Prefer {
		if anyOf := knownAmenities(name); anyOf != nil {
			said.Preferred = append(said.Preferred, anyOf...)
			continue
		}
		if t, ok := catalog.ParseType(name); ok {
			said.PreferredTypes = append(said.PreferredTypes, t)
			continue
		}
		if m := s.atlas.Resolve(name); len(m) == 1 && m[0].Place != nil && !m[0].Place.IsPoint() && !m[0].Typo && !m[0].Inexact {
			said.PreferredPlaces = append(said.PreferredPlaces, m[0].Place)
			continue
		}
		wish := s.reader.ReadArgument(name, s.today, s.lang)
		said.Preferred = slices.Concat(said.Preferred, wish.Preferred, slices.Concat(wish.Amenities...))
		said.PreferredTypes = slices.Concat(said.PreferredTypes, wish.PreferredTypes, wish.Types)
		said.Words = append(said.Words, wish.AllWords()...)
		for _, m := range slices.Concat(wish.Places, wish.Near) {
			if m.Place != nil && !m.Place.IsPoint() {
				said.PreferredPlaces = append(said.PreferredPlaces, m.Place)
			} else {
				said.Unread = append(said.Unread, m.Text)
			}
		}
		if wish.HasLimit() {
			said.Unread = append(said.Unread, name)
		}
	}
}

// understandFavourites keeps the preferences that no filter has made pointless.
func (s *search) understandFavourites(said *sentence.Reading) {
	for _, p := range distinct(said.PreferredPlaces) {
		if !slices.Contains(s.places, p) {
			s.favoured = append(s.favoured, favourite{p.Label(s.argumentLang()), p.Label(s.lang), s.setOf(p).Clone()})
		}
	}
	for _, t := range distinct(said.PreferredTypes) {
		listings := s.newSet()
		for _, actual := range allTypes {
			if isA(actual, t) {
				listings.InPlaceUnion(s.byType[actual])
			}
		}
		s.favoured = append(s.favoured, favourite{string(t), strings.ToLower(t.Label(s.lang)), listings})
	}
	s.favoured = s.favoured[:min(len(s.favoured), maxPreferred)]
}

// preferences returns all that a query prefers, with no listings for an amenity.
func (q *query) preferences() []favourite {
	all := slices.Clone(q.favoured)
	for _, a := range q.preferred {
		all = append(all, favourite{name: a.Name(q.argumentLang()), label: a.Name(q.lang)})
	}
	return all
}
