package search

import (
	"slices"
	"strings"
	"sync"

	"github.com/bits-and-blooms/bitset"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/search/internal/prose"
	"github.com/vidriera/storefront-mcp/catalog/search/internal/text"
)

var allTypes = []catalog.Type{
	catalog.Apartment, catalog.Loft, catalog.Studio, catalog.House, catalog.Room, catalog.SharedRoom, catalog.Hotel, catalog.Entire,
}

// isA reports whether a listing of one type is certainly of a wanted type.
func isA(actual, wanted catalog.Type) bool {
	flat := actual == catalog.Apartment || actual == catalog.Loft || actual == catalog.Studio
	return actual == wanted || wanted == catalog.Apartment && flat || wanted == catalog.Entire && (flat || actual == catalog.House)
}

// coversType reports whether a type is within those that the query asks for, if it asks for any.
func (q *query) coversType(t catalog.Type) bool {
	return len(q.types) == 0 || slices.ContainsFunc(q.types, func(wanted catalog.Type) bool { return isA(t, wanted) })
}

// takesEntire reports whether whole places of unstated kind pass only because they may be the
// apartment or house that was asked for.
func (q *query) takesEntire() bool {
	return !slices.Contains(q.types, catalog.Entire) && (slices.Contains(q.types, catalog.Apartment) || slices.Contains(q.types, catalog.House))
}

// intersectTypes keeps in a set the listings whose type the query allows.
func (s *search) intersectTypes(set *bitset.BitSet, q *query) {
	if len(q.types) == 0 && !slices.ContainsFunc(q.excluded, func(e exclusion) bool { return e.typ != "" }) {
		return
	}
	s.spare.ClearAll()
	for _, t := range allTypes {
		switch {
		case slices.ContainsFunc(q.excluded, func(e exclusion) bool { return isA(t, e.typ) }):
			set.InPlaceDifference(s.byType[t])
		case t == catalog.Entire && q.takesEntire(), q.coversType(t):
			s.spare.InPlaceUnion(s.byType[t])
		}
	}
	set.InPlaceIntersection(s.spare)
}

// typesOf returns a listing's type, narrowed by its title. A "loft studio" is both.
func typesOf(l *catalog.Listing) []catalog.Type {
	if l.Type != "" && !isA(l.Type, catalog.Entire) {
		return []catalog.Type{l.Type} // a room in a loft is a room
	}
	titled := titleTypes(l.Title)
	if l.Type == "" && slices.Contains(titled, catalog.Room) {
		return nil
	}
	var types []catalog.Type
	isSmall := l.Bedrooms.Value <= 1 && (l.Bedrooms.Known || l.Guests.Value <= 4)
	if l.Type == catalog.Loft || slices.Contains(titled, catalog.Loft) && (isSmall || l.Type != catalog.House) {
		types = append(types, catalog.Loft)
	}
	// Beside several bedrooms, an "estudio" is a study.
	if l.Type == catalog.Studio || slices.Contains(titled, catalog.Studio) && isSmall {
		types = append(types, catalog.Studio)
	}
	switch {
	case types != nil:
		return types
	case l.Type == catalog.Apartment || l.Type == catalog.House:
	case slices.Contains(titled, catalog.Apartment):
		return []catalog.Type{catalog.Apartment}
	case slices.Contains(titled, catalog.House) && (!isSmall || hasKindWord(l.Title)): // a small "Casa Luna" is a flat in it
		return []catalog.Type{catalog.House}
	}
	return []catalog.Type{l.Type}
}

func hasKindWord(title string) bool { return slices.ContainsFunc(text.Split(title), kindWord.has) }

// titleWords holds, by key, the single words that state a type in a title.
var titleWords = sync.OnceValue(func() map[string]catalog.Type {
	types := map[string]catalog.Type{}
	for phrase, t := range catalog.TypePhrases() {
		if tokens := text.Split(phrase); len(tokens) == 1 && !unsureWord.has(tokens[0]) {
			types[tokens[0].Key] = t
		}
	}
	return types
})

// titleTypes returns the types that a title names, but for those in "with a loft", "near the
// studios" and "not a studio".
func titleTypes(title string) (types []catalog.Type) {
	var buffer [24]text.Token
	aside := false
	for _, token := range text.Append(buffer[:0], title) {
		t, isType := titleWords()[token.Key]
		if strings.HasSuffix(token.Key, "loft") { // "miniloft"
			t, isType = catalog.Loft, true
		}
		if isType && !aside {
			types = append(types, t)
		}
		if !text.IsLink(token.Key) {
			cue := prose.SenseOf(token.Key).Cue
			aside = cue == prose.With || cue == prose.Not || cue == prose.Near || token.Key == "+"
		}
	}
	return types
}
