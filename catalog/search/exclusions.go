package search

import (
	"slices"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/search/internal/amenity"
	"github.com/vidriera/storefront-mcp/catalog/search/internal/place"
	"github.com/vidriera/storefront-mcp/catalog/search/internal/sentence"
	"github.com/vidriera/storefront-mcp/catalog/search/internal/text"
)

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
	phrase := s.reader.ReadArgument("without "+name, s.today, s.lang)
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
		s.exclude(exclusion{name: name, listings: listings.Union(s.Index.amenities.Unlabelled())})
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

// excludeAmenity rules out the listings that have an amenity, by their labels or their text. Where
// labels state it, those with no labels at all are in doubt, and go too.
func (s *search) excludeAmenity(a *amenity.Amenity) {
	ix, v := s.Index.amenities, amenity.Known()
	listings, name := ix.Affirming(a), s.quote(a.Name(s.lang))
	// Whoever avoids guests' pets avoids the host's too.
	if a.Icon == "pets" {
		listings = listings.Union(ix.Passing(v.Named("pets live on this property")))
	}
	switch {
	case listings.None():
		s.note(ignored, "note.nothingToExclude", "amenity", name)
		return
	case ix.Passing(a).None():
		s.note(caveat, "note.excludedByText", "amenity", name)
	default:
		listings = listings.Union(ix.Unlabelled().Difference(ix.Lacking(a)))
	}
	s.exclude(exclusion{name: a.Name(s.argumentLang()), listings: listings})
}

func (s *search) excludePlaces(mentions []place.Mention, said *sentence.Reading) {
	for _, m := range mentions {
		if m.Place == nil {
			said.Unread = append(said.Unread, s.lang.Say("amenities.excluded", "name", m.Text))
			continue
		}
		s.exclude(exclusion{name: m.Place.Label(s.argumentLang()), place: m.Place})
		s.noteMention(m)
		if m.Place.Approximate {
			s.noteEstimate(m.Place)
		}
	}
}
