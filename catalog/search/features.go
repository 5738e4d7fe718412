package search

import (
	"cmp"
	"slices"
	"strings"

	"github.com/bits-and-blooms/bitset"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/search/internal/amenity"
	"github.com/vidriera/storefront-mcp/catalog/search/internal/place"
	"github.com/vidriera/storefront-mcp/catalog/search/internal/sentence"
	"github.com/vidriera/storefront-mcp/catalog/search/internal/text"
	"github.com/vidriera/storefront-mcp/catalog/words"
)

// understandFeatures resolves the amenities that are wanted and whatever is ruled out. The
// sentence adds to the arguments, but cannot contradict them.
func (s *search) understandFeatures(req *Request, said *sentence.Reading) {
	for _, name := range req.Amenities {
		s.readAmenity(name, said)
	}
	for _, name := range req.Exclude {
		s.readExclusion(name, said)
	}
	for _, anyOf := range said.Amenities {
		if f := s.featureOf(anyOf...); !s.excludes(f.name) {
			s.want(f)
		}
	}
	for _, a := range said.NotAmenities {
		if !s.wants(a.Name(s.argumentLang())) {
			s.excludeAmenity(a)
		}
	}
	for _, t := range said.NotTypes {
		if req.Type == "" || !slices.Contains(s.types, t) {
			s.excludeType(t)
		}
	}
	s.excludePlaces(slices.DeleteFunc(said.NotPlaces, func(m place.Mention) bool { return slices.Contains(s.places, m.Place) }), said)
	s.preferred = distinct(said.Preferred)
	s.preferred = s.preferred[:min(len(s.preferred), maxPreferred)]
}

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
	if matches >= few || len(s.query.amenities) == 0 {
		return nil
	}
	q := s.query
	q.amenities = slices.Clone(q.amenities)
	var widened []string
	for i, f := range q.amenities {
		// What most listings have as a label, the others leave out on purpose.
		if f.takesText || int(f.listings.Count()) > max(few, len(s.listings)/2) {
			continue
		}
		if wider := s.withText(f); wider.listings.Count() > f.listings.Count() {
			wider.name = byText + f.name
			q.amenities[i], widened = wider, append(widened, s.quote(f.label(s.lang)))
		}
	}
	if widened == nil || s.filter(&q) == matches {
		return nil
	}
	label := s.lang.Say("amenities.alsoByText", "count", len(s.positions)-matches, "amenities", s.lang.Or(widened...))
	return []Alternative{{Label: label, Matches: len(s.positions), Request: s.request(&q)}}
}

// knownAmenities reads a name of the vocabulary, or several with bars between them.
func knownAmenities(name string) (anyOf []*amenity.Amenity) {
	var buffer [8]text.Token
	for part := range strings.SplitSeq(name, " | ") {
		p, ok := amenity.Known().Exactly(text.Append(buffer[:0], part))
		if !ok {
			return nil
		}
		anyOf = append(anyOf, p.Amenity)
	}
	return anyOf
}

// readAmenity reads one item of amenities: a name of the vocabulary, the words of a label, a
// phrase such as "buen internet" or "sin mascotas", or a misspelling.
func (s *search) readAmenity(name string, said *sentence.Reading) {
	if plain, ok := strings.CutPrefix(name, byText); ok {
		s.readTextAmenity(strings.TrimLeft(plain, byText))
		return
	}
	if anyOf := knownAmenities(name); anyOf != nil {
		s.want(s.featureOf(anyOf...))
		return
	}
	short := clip(name)
	tokens := text.Split(short)
	if len(tokens) == 0 {
		return
	}
	phrase := s.reader.Read("with "+name, s.today, s.lang)
	understood := len(phrase.Amenities)+len(phrase.NotAmenities)+len(phrase.Preferred) > 0
	// "Estufa de gas" asks for more than a stove, if some label says as much.
	if !understood || len(phrase.Words)+len(phrase.Corrections) > 0 && len(phrase.NotAmenities) == 0 {
		if listings := s.Index.amenities.Labelled(tokens); listings != nil {
			s.want(feature{name: short, listings: listings})
			return
		}
	}
	switch guess := amenity.Known().Guess(tokens, 2); {
	case understood:
		for _, anyOf := range phrase.Amenities {
			s.want(s.featureOf(anyOf...))
		}
		for _, a := range phrase.NotAmenities {
			s.excludeAmenity(a)
		}
		said.Preferred, said.Words = append(said.Preferred, phrase.Preferred...), append(said.Words, phrase.Words...)
		said.Corrections = append(said.Corrections, phrase.Corrections...)
	case guess != nil:
		s.want(s.featureOf(guess))
		s.noteCorrection(name, guess.Name(s.lang))
	case phrase.Beds > 0 || phrase.Bathrooms > 0:
		said.Beds, said.Bathrooms = max(said.Beds, phrase.Beds), max(said.Bathrooms, phrase.Bathrooms)
	case short != name:
		s.readAmenity(short, said) // what a result repeats must mean the same
	default:
		s.want(s.withText(feature{name: short, listings: s.newSet()}))
	}
}

// readTextAmenity reads an item of amenities that either a label or the host's text may satisfy.
func (s *search) readTextAmenity(name string) {
	f := feature{name: clip(name), listings: cmp.Or(s.Index.amenities.Labelled(text.Split(clip(name))), s.newSet())}
	if anyOf := knownAmenities(name); anyOf != nil {
		f = s.featureOf(anyOf...)
	}
	f = s.withText(f)
	f.name = byText + f.name
	s.want(f)
}
