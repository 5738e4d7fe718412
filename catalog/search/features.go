package search

import (
	"slices"
	"strings"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/search/internal/amenity"
	"github.com/vidriera/storefront-mcp/catalog/search/internal/fulltext"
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
		if !s.wants(a.Name(s.lang)) {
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

func (s *search) featureOf(anyOf ...*amenity.Amenity) feature {
	anyOf = distinct(anyOf)
	f := feature{anyOf: anyOf, name: anyOf[0].Name(s.lang), listings: s.Index.amenities.Passing(anyOf[0])}
	for _, a := range anyOf[1:] {
		// The bar keeps "patio | balcón" apart from the label "patio o balcón".
		f.name, f.listings = f.name+" | "+a.Name(s.lang), f.listings.Union(s.Index.amenities.Passing(a))
	}
	return f
}

func (s *search) want(f feature) {
	if s.wants(f.name) {
		return
	}
	s.query.amenities = append(s.query.amenities, f)
	switch {
	case f.listings.None():
		s.note(decisive, "note.noneStates", "amenity", s.quote(f.label(s.lang)))
	case slices.ContainsFunc(f.anyOf, s.Index.amenities.FromText):
		s.note(caveat, "note.amenityFromText", "amenity", s.quote(f.label(s.lang)))
	}
}

func (f feature) label(lang words.Lang) string {
	return lang.Or(strings.Split(f.name, " | ")...)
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
	if anyOf := knownAmenities(name); anyOf != nil {
		s.want(s.featureOf(anyOf...))
		return
	}
	short := clip(name)
	tokens := text.Split(short)
	if len(tokens) == 0 {
		return
	}
	phrase := s.reader.Read("con "+name, s.today, s.lang)
	understood := len(phrase.Amenities)+len(phrase.NotAmenities)+len(phrase.Preferred) > 0
	// "Estufa de gas" asks for more than a stove, if some label says as much.
	if !understood || len(phrase.Words) > 0 && len(phrase.NotAmenities) == 0 {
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
		s.want(feature{name: short, listings: s.newSet()})
	}
}

// termOf finds a word in the listings' texts or else in their labels: "alberca climatizada".
func (s *search) termOf(word string) *fulltext.Term {
	if term := s.text.Term(word); term != nil {
		return term
	}
	labelled := s.Index.amenities.Labelled(text.Split(word))
	if labelled == nil {
		return nil
	}
	return fulltext.TermOf(labelled.EachSet())
}

// readExclusion reads one item of exclude.
func (s *search) readExclusion(name string, said *sentence.Reading) {
	if t, ok := catalog.ParseType(name); ok {
		s.excludeType(t)
		return
	}
	if anyOf := knownAmenities(name); len(anyOf) == 1 {
		s.excludeAmenity(anyOf[0])
		return
	}
	mentions := s.atlas.Resolve(name)
	if len(mentions) > 0 && !slices.ContainsFunc(mentions, func(m place.Mention) bool { return m.Place == nil || m.Typo }) {
		s.excludePlaces(mentions, said)
		return
	}
	phrase := s.reader.Read("sin "+name, s.today, s.lang)
	for _, t := range phrase.NotTypes {
		s.excludeType(t)
	}
	for _, a := range phrase.NotAmenities {
		s.excludeAmenity(a)
	}
	if len(phrase.NotTypes)+len(phrase.NotAmenities) > 0 {
		return
	}
	if listings := s.Index.amenities.Labelled(text.Split(name)); listings != nil && name == clip(name) {
		s.exclude(exclusion{name: name, listings: listings})
	} else if len(phrase.NotPlaces) > 0 && slices.ContainsFunc(mentions, isUnknown) {
		s.excludePlaces(phrase.NotPlaces, said)
	} else {
		s.excludePlaces(mentions, said)
	}
}

func (s *search) exclude(e exclusion) {
	if !s.excludes(e.name) {
		s.excluded = append(s.excluded, e)
	}
}

func (s *search) excludeType(t catalog.Type) { s.exclude(exclusion{name: string(t), typ: t}) }

func (s *search) excludeAmenity(a *amenity.Amenity) {
	listings := s.Index.amenities.Passing(a)
	// Whoever avoids guests' pets avoids the host's too.
	if v := amenity.Known(); a == v.Named("pets allowed") {
		listings = listings.Union(s.Index.amenities.Passing(v.Named("pets live on this property")))
	}
	s.exclude(exclusion{name: a.Name(s.lang), listings: listings})
}

func (s *search) excludePlaces(mentions []place.Mention, said *sentence.Reading) {
	for _, m := range mentions {
		if m.Place == nil {
			said.Unread = append(said.Unread, s.lang.Say("amenities.excluded", "name", m.Text))
			continue
		}
		s.exclude(exclusion{name: m.Place.Label(s.lang), place: m.Place})
		s.noteMention(m)
		if m.Place.Approximate {
			s.noteEstimate(m.Place)
		}
	}
}

// Amenity describes one of a catalog's labels for a reader: translated if nothing is lost by it,
// and with the name of an icon, which is "other" for a label outside the vocabulary.
func (ix *Index) Amenity(label string, lang words.Lang) (name, icon string) {
	name, icon = amenity.Known().Describe(label, lang)
	if name != label {
		name = capitalize(name)
	}
	return name, icon
}

// Features names the amenities of the vocabulary that a listing has, those that travellers care
// most about first.
func (ix *Index) Features(l *catalog.Listing, lang words.Lang) []string {
	var names []string
	for _, a := range ix.amenities.Of(l.Amenities) {
		names = append(names, capitalize(a.Name(lang)))
	}
	return names
}
