package search

import (
	"cmp"
	"slices"
	"strings"

	"github.com/vidriera/storefront-mcp/catalog/search/internal/amenity"
	"github.com/vidriera/storefront-mcp/catalog/search/internal/place"
	"github.com/vidriera/storefront-mcp/catalog/search/internal/sentence"
	"github.com/vidriera/storefront-mcp/catalog/search/internal/text"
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
	phrase := s.reader.ReadArgument("with "+name, s.today, s.lang)
	understood := len(phrase.Amenities)+len(phrase.NotAmenities)+len(phrase.Preferred) > 0
	// "Estufa de gas" asks for more than a stove, if some label says as much.
	if !understood || len(phrase.AllWords())+len(phrase.Corrections) > 0 && len(phrase.NotAmenities) == 0 {
		if listings := s.Index.amenities.Labelled(tokens); listings != nil {
			s.want(feature{name: short, listings: listings})
			return
		}
	}
	if understood {
		for _, anyOf := range phrase.Amenities {
			s.want(s.featureOf(anyOf...))
		}
		for _, a := range phrase.NotAmenities {
			s.excludeAmenity(a)
		}
		said.Preferred, said.Words = append(said.Preferred, phrase.Preferred...), append(said.Words, phrase.AllWords()...)
		said.Corrections = append(said.Corrections, phrase.Corrections...)
		return
	}
	switch guess := amenity.Known().Guess(tokens, 2); {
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
