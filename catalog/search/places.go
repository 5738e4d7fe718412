package search

import (
	"cmp"
	"slices"
	"strings"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/search/internal/place"
	"github.com/vidriera/storefront-mcp/catalog/search/internal/sentence"
	"github.com/vidriera/storefront-mcp/catalog/search/internal/text"
)

// understandPlaces resolves where to search, and what to be near.
func (s *search) understandPlaces(req *Request, said *sentence.Reading) {
	location, near := strings.TrimSpace(req.Location), strings.TrimSpace(req.Near)
	in, around := s.atlas.Settle(said.Places), s.atlas.Settle(said.Near)
	s.radiusKm = said.RadiusKm
	// A name in the sentence is no second place if it means nothing, or what an argument says.
	without := func(mentions, given []place.Mention) []place.Mention {
		return slices.DeleteFunc(mentions, func(m place.Mention) bool {
			return isUnknown(m) || slices.ContainsFunc(given, func(g place.Mention) bool { return g.Place == m.Place })
		})
	}
	if location != "" {
		in = s.atlas.Resolve(location)
		around = without(around, in)
	}
	if near != "" {
		var radius float64
		near, radius = cutRadius(near)
		around, s.radiusKm = s.atlas.Resolve(near), cmp.Or(radius, s.radiusKm)
		if location == "" {
			in = without(in, around)
		}
	}
	in, location = s.retry(in, location)
	around, near = s.retry(around, near)
	s.chooseAreas(in, location)
	s.chooseNear(around, near, said)
	// A landmark is a place to be near, also as part of an address.
	if i := slices.IndexFunc(s.places, (*place.Place).IsPoint); i >= 0 && (s.near == nil || s.near == s.places[i]) &&
		(len(s.places) == 1 || in[1].Joined == place.Comma && !slices.ContainsFunc(s.places[i+1:], (*place.Place).IsPoint)) {
		s.near = s.places[i]
		s.places = slices.Delete(s.places, i, i+1)
	}
	for _, p := range s.places {
		s.noteEstimate(p)
	}
	s.radiusKm = catalog.Hundredths(min(s.radiusKm, regionKm))
	if s.near == nil {
		s.radiusKm = 0
	}
	// A postcode, or words such as "la zona" alone, name no place, but were meant to.
	if location != "" && len(in) == 0 && !place.MeansAnywhere(location) {
		said.Unread = append(said.Unread, location)
	}
	if location == "" && near == "" {
		s.noteUnrecognised(said.Unplaced)
	}
	if near == "" {
		for _, name := range said.Unlocated {
			s.noteUnlocated(name)
		}
	}
}

// retry returns the text that a result will repeat for mentions that are all unknown, and what
// that text means: searching it again must give the same answer.
func (s *search) retry(mentions []place.Mention, written string) ([]place.Mention, string) {
	if len(mentions) == 0 || slices.ContainsFunc(mentions, isKnown) {
		return mentions, written
	}
	repeated := clipName(cmp.Or(written, mentions[0].Text))
	if repeated != written {
		mentions = s.atlas.Resolve(repeated)
	}
	return mentions, repeated
}

func isKnown(m place.Mention) bool       { return m.Place != nil }
func isUnknown(m place.Mention) bool     { return m.Place == nil }
func isAlternative(m place.Mention) bool { return m.Or }

func (s *search) chooseAreas(mentions []place.Mention, written string) {
	var unknown []string
	for _, m := range mentions {
		switch {
		case m.Place == nil:
			unknown = append(unknown, m.Text)
		case !slices.Contains(s.places, m.Place):
			s.places = append(s.places, m.Place)
			s.noteMention(m)
		}
	}
	switch {
	case len(unknown) == 0:
	case len(s.places) > 0:
		s.noteUnrecognised(unknown)
	default:
		// A catalog that names no town may still mention it in many titles.
		mentioning := s.text.Mentioning(text.Split(unknown[0]))
		if len(mentioning)*10 > len(s.listings) {
			s.note(guessed, "note.placeFromText", "place", s.quote(unknown[0]))
		} else {
			mentioning = nil
			s.noteUnknownPlace(unknown[0])
		}
		s.places = []*place.Place{place.Of(written, mentioning)}
	}
}

// clipName shortens an unknown name to what a result can repeat.
func clipName(name string) string { return catalog.Clip(catalog.Clean(name), 60) }

func (s *search) noteMention(m place.Mention) {
	label := m.Place.Label(s.lang)
	switch {
	case m.Inexact:
		s.note(guessed, "note.placeTaken", "place", label, "typed", s.quote(m.Text))
	case m.Typo:
		s.noteCorrection(m.Text, label)
	}
	if m.Rival != nil {
		s.note(guessed, "note.placeRival", "place", label, "rival", s.quote(m.Rival.Label(s.lang)))
	}
}

func (s *search) noteEstimate(p *place.Place) {
	switch {
	case p.IsElsewhere():
		s.note(decisive, "note.noneIn", "place", p.Label(s.lang), "coverage", s.coverageSentence())
	case p.Approximate && s.located.Any():
		s.note(guessed, "note.approximateArea", "place", p.Label(s.lang), "km", decimal(p.RadiusKm))
	}
}

func (s *search) noteUnknownPlace(name string) {
	s.note(decisive, "note.placeUnknown", "place", s.quote(name), "coverage", s.coverageSentence())
}

func (s *search) noteUnrecognised(names []string) {
	if len(names) > 0 {
		s.note(ignored, "note.namesUnknown", "names", s.quoteAll(names))
	}
}

func (s *search) noteUnlocated(name string) {
	s.note(guessed, "note.placeUnlocated", "place", s.quote(name))
}

func (s *search) coverageSentence() string {
	if coverage := s.Coverage(s.lang); coverage != "" {
		return s.lang.Say("place.coverage", "places", coverage)
	}
	return s.lang.Say("place.noCoverage")
}
