package search

import (
	"slices"
	"strconv"
	"strings"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/search/internal/place"
	"github.com/vidriera/storefront-mcp/catalog/search/internal/sentence"
	"github.com/vidriera/storefront-mcp/catalog/search/internal/text"
	"github.com/vidriera/storefront-mcp/catalog/words"
)

// maxNear is the most places that a search or a listing is measured from.
const maxNear = 4

// cutRadius splits "Zócalo (1.5 km)".
func cutRadius(near string) (name string, km float64) {
	rest, ok := strings.CutSuffix(near, " km)")
	if open := strings.LastIndex(rest, " ("); ok && open > 0 {
		if km, err := strconv.ParseFloat(rest[open+2:], 64); err == nil && km > 0 {
			return rest[:open], km
		}
	}
	return near, 0
}

// chooseNear sets what to be near, and says which mentions it could not use.
func (s *search) chooseNear(mentions []place.Mention, written string, said *sentence.Reading) {
	unread := func(name string) { said.Unread = append(said.Unread, s.lang.Say("place.near", "place", name)) }
	if len(mentions) == 0 {
		if written != "" {
			unread(written)
		}
		return
	}
	points, others := s.measurable(mentions)
	switch {
	case len(points) > 0 && slices.ContainsFunc(mentions[1:], isAlternative):
		s.near = place.AnyOf(points)
	case len(points) > 0:
		s.near = place.AllOf(points)
	case !slices.ContainsFunc(others, isKnown):
		s.nearUnknown(others[0], written, said)
		others = others[1:]
	case len(s.places) == 0: // an area with no centre can only be searched inside
		s.chooseAreas(others, written)
		return
	}
	for _, m := range others {
		if m.Place == nil {
			s.note(ignored, "note.landmarkLeftOut", "place", s.quote(m.Text))
		} else {
			unread(m.Text)
		}
	}
}

// measurable returns the places that can be measured from, and the mentions that cannot.
func (s *search) measurable(mentions []place.Mention) (points []*place.Place, others []place.Mention) {
	const addressKm = 3
	for _, m := range mentions {
		m.PreferLandmark()
		switch {
		case slices.Contains(points, m.Place):
		case m.Place == nil || !m.Place.Center.Known || len(points) == maxNear:
			others = append(others, m)
		case len(points) > 0 && m.Joined == place.Comma && !m.Place.IsPoint():
			// "Museo Soumaya, Polanco" is one place.
			if m.Place.Ruler().Km(points[len(points)-1].Center.Value) > addressKm+m.Place.RadiusKm {
				others = append(others, m)
			}
		default:
			points, m.Rival = append(points, m.Place), nil
			s.noteMention(m)
		}
	}
	return points, others
}

// nearUnknown deals with a landmark that the atlas lacks. Hosts are then the best guide to what is
// near it; if they do not mention it either, nothing matches.
func (s *search) nearUnknown(m place.Mention, written string, said *sentence.Reading) {
	const enough = 3
	tokens := text.Split(m.Text)
	if n := len(s.text.Mentioning(tokens)); n < enough && n*10 <= len(s.listings) {
		s.near = place.Of(written, nil)
		s.noteUnknownPlace(m.Text)
		return
	}
	for _, t := range tokens {
		if t.Kind == text.Word && !text.IsLink(t.Key) {
			said.Words = append(said.Words, t.Raw)
		}
	}
	said.Unlocated = append(said.Unlocated, m.Text)
	s.noteUnlocated(m.Text)
}

// Distance is how far a listing is from a place, in a straight line from its public location.
type Distance struct {
	Name string
	Km   float64
}

func distanceTo(p *place.Place, l *catalog.Listing) float64 {
	return catalog.Hundredths(p.Ruler().Km(l.Location.Value))
}

// Distances measures from a listing to each place that near names, as [Request.Near] does. The notes
// say what could not be measured. With no names it gives the closest station and landmarks within a walk.
func (ix *Index) Distances(l *catalog.Listing, near string, lang words.Lang) (distances []Distance, notes []words.Message) {
	s := search{Index: ix, query: query{lang: lang}}
	near, _ = cutRadius(strings.TrimSpace(catalog.Clip(near, maxNameBytes)))
	var points []*place.Place
	switch {
	case !l.Location.Known && near != "":
		s.note(decisive, "note.listingUnlocated")
	case !l.Location.Known:
	case near == "":
		points = ix.atlas.Sights(l.Location.Value, walkingKm)
	default:
		mentions := ix.atlas.Resolve(near)
		if len(mentions) == 0 {
			mentions = []place.Mention{{Text: near}}
		}
		// Here a comma lists places, each with a distance of its own.
		for _, m := range mentions {
			m.PreferLandmark()
			if m.Place == nil || !m.Place.Center.Known || len(points) == 2*maxNear {
				s.note(ignored, "note.landmarkLeftOut", "place", s.quote(m.Text))
				continue
			}
			points, m.Rival = append(points, m.Place), nil
			s.noteMention(m)
		}
	}
	for _, p := range points {
		distances = append(distances, Distance{p.Label(lang), distanceTo(p, l)})
	}
	return distances, s.notes.sorted()
}
