package search

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/search/internal/sentence"
)

// understand fills s.query from the arguments and, where they are silent, from the sentence.
func (s *search) understand(req *Request) error {
	if err := checkLimits(req); err != nil {
		return err
	}
	s.lang = req.Lang
	var said sentence.Reading
	if strings.TrimSpace(req.Query) != "" {
		said = s.reader.Read(req.Query, s.today, s.lang)
	}
	if said.IsForeign {
		s.note(ignored, "note.foreign", "text", s.quote(req.Query))
	}
	if err := s.understandParty(req, &said); err != nil {
		return err
	}
	if err := s.understandDates(req, &said); err != nil {
		return err
	}
	if err := s.understandBudget(req, &said); err != nil {
		return err
	}
	if err := s.understandTypes(req, &said); err != nil {
		return err
	}
	s.understandNearness(req, &said)
	s.readPreferences(req, &said)
	s.understandFeatures(req, &said)
	s.understandPets()
	s.understandFacts(req, &said)
	s.understandFavourites(&said)
	s.understandKeywords(req, &said)
	if err := s.understandSort(req, &said); err != nil {
		return err
	}
	s.noteLeftovers(&said)
	return s.checkSize()
}

func (s *search) understandParty(req *Request, said *sentence.Reading) (err error) {
	party := catalog.Party{
		Adults: req.Adults, Children: req.Children,
		Infants: cmp.Or(req.Infants, min(said.Party.Infants, catalog.MaxInfants)), Pets: cmp.Or(req.Pets, min(said.Party.Pets, catalog.MaxPets)),
	}
	guests := req.Guests
	if party.Guests() == 0 && (guests == 0 || guests == said.Party.Guests()) && said.Party.Guests() > 0 {
		guests = min(said.Party.Guests(), catalog.MaxGuests)
		party.Children = min(said.Party.Children, guests-1)
		if req.Guests == 0 && said.Guessed.Party != nil {
			s.note(guessed, "note.partyTaken", "text", s.quoteAll(said.Guessed.Party), "count", guests)
		}
	}
	if guests+party.Guests() == 0 && said.Guessed.Party != nil {
		s.note(ignored, "note.partyUncounted", "text", s.quoteAll(said.Guessed.Party))
	}
	s.party, err = catalog.CompleteParty(guests, party)
	if s.party.Guests() > 0 && !s.guests.isStated() {
		s.note(ignored, "note.guestsUnstated")
	}
	return err
}

// understandPets makes a party with pets need a stated yes. The amenity then says nothing more.
func (s *search) understandPets() {
	if s.party.Pets == 0 {
		return
	}
	welcome := s.petsFeature()
	if slices.ContainsFunc(s.query.amenities, func(f feature) bool { return f.isAboutPets() && f.takesText && f.name != welcome.name }) {
		s.petsWelcome = s.withText(welcome).listings
		return
	}
	s.want(welcome)
	s.petsWelcome = welcome.listings
	s.query.amenities = slices.DeleteFunc(s.query.amenities, func(f feature) bool { return f.name == welcome.name })
}

// understandFacts reads the least size and rating. One that no listing states cannot filter.
func (s *search) understandFacts(req *Request, said *sentence.Reading) {
	s.query.bedrooms = cmp.Or(req.Bedrooms, min(said.Bedrooms, MaxBedrooms))
	s.query.beds = cmp.Or(req.Beds, min(said.Beds, MaxBedrooms))
	s.bathrooms = math.Ceil(2*cmp.Or(req.Bathrooms, min(said.Bathrooms, MaxBedrooms))) / 2
	s.minRating = catalog.Hundredths(cmp.Or(req.MinRating, said.MinRating))
	skip := func(label string) { s.note(ignored, "note.factUnstated", "filter", s.quote(label)) }
	if s.query.bedrooms > 0 && !s.Index.bedrooms.isStated() {
		skip(s.bedroomsLabel())
		s.query.bedrooms = 0
	}
	if s.query.beds > 0 && !s.Index.beds.isStated() {
		skip(s.bedsLabel())
		s.query.beds = 0
	}
	if s.bathrooms > 0 && !s.halfBathrooms.isStated() {
		skip(s.bathroomsLabel())
		s.bathrooms = 0
	}
	taken := func(text, label string) {
		s.note(guessed, "note.sizeTaken", "text", s.quote(text), "size", uncapitalize(label))
	}
	if said.Guessed.Bedrooms != "" && s.query.bedrooms > req.Bedrooms {
		taken(said.Guessed.Bedrooms, s.bedroomsLabel())
	}
	if said.Guessed.Beds != "" && s.query.beds > req.Beds {
		taken(said.Guessed.Beds, s.bedsLabel())
	}
	if said.Guessed.Bathrooms != "" && req.Bathrooms == 0 && s.bathrooms > 0 {
		taken(said.Guessed.Bathrooms, s.bathroomsLabel())
	}
	if s.minRating > 0 && !slices.ContainsFunc(s.rows, func(r row) bool { return r.rating > 0 }) {
		skip(s.ratingLabel())
		s.minRating = 0
	}
}

// understandNearness resolves the places, and how far from one to look.
func (s *search) understandNearness(req *Request, said *sentence.Reading) {
	if req.MaxKm > 0 {
		said.RadiusKm, said.RadiusText, said.Guessed.Radius = max(req.MaxKm, 0.01), distanceText(req.MaxKm, s.lang), ""
	}
	s.understandPlaces(req, said)
	switch {
	case said.RadiusKm > 0 && s.near == nil:
		s.note(ignored, "note.radiusNeedsPlace", "text", s.quote(said.RadiusText))
	case said.Guessed.Radius != "":
		s.note(guessed, "note.radiusTaken", "text", s.quote(said.Guessed.Radius), "distance", distanceText(s.radiusKm, s.lang))
	}
	if said.Guessed.Places != nil && req.Location == "" && req.Near == "" {
		s.note(guessed, "note.placeInPassing", "text", s.quoteAll(said.Guessed.Places))
	}
}

func (s *search) understandDates(req *Request, said *sentence.Reading) (err error) {
	dates, nights := catalog.Range{From: req.CheckIn, To: req.CheckOut}, req.Nights
	if nights == 0 && (dates.From == 0 || dates.To == 0) {
		nights = said.Nights
		if said.Guessed.Nights != "" {
			s.note(guessed, "note.nightsTaken", "text", s.quote(said.Guessed.Nights), "count", nights)
		}
	}
	if !dates.IsZero() {
		s.window, s.nights, err = catalog.CompleteDates(dates, nights, s.today)
		return err
	}
	if len(said.UnreadDates) > 0 {
		s.note(ignored, "note.datesUnread", "text", s.quoteAll(said.UnreadDates))
	}
	dates = said.Dates
	switch {
	case dates.IsZero():
	case nights == 0 && (dates.From == 0 || dates.To == 0 || said.IsWindow):
		s.note(ignored, "note.nightsMissing", "text", s.quote(said.DatesText))
		dates = catalog.Range{}
	case dates.From != 0 && dates.To != 0 && nights > dates.Nights():
		dates.To = 0
	}
	s.window, s.nights, err = catalog.CompleteDates(dates, nights, s.today)
	if said.Guessed.Dates != "" && s.isDated() {
		s.note(guessed, "note.datesTaken", "text", s.quote(said.Guessed.Dates), "dates", s.datesLabel())
	}
	return err
}

func (s *search) understandTypes(req *Request, said *sentence.Reading) error {
	for name := range strings.SplitSeq(req.Type, " or ") {
		t, _ := catalog.ParseType(name)
		s.types = append(s.types, t)
	}
	if !slices.Contains(s.types, "") {
		s.types = distinct(s.types)
		return nil
	}
	s.types = said.Types
	if strings.TrimSpace(req.Type) != "" {
		// "Casa o departamento", "depto amueblado", "cualquiera".
		typed := s.reader.ReadArgument(req.Type, s.today, s.lang)
		if len(typed.Types) == 0 && len(typed.AllWords()) > 0 {
			return catalog.Refuse("refusal.typeUnknown", "text", clip(req.Type), "types", joinTypes(allTypes, ", "))
		}
		s.types, said.Words = typed.Types, append(said.Words, typed.AllWords()...)
		said.Bedrooms = cmp.Or(typed.Bedrooms, said.Bedrooms)
	}
	s.types = distinct(s.types)
	return nil
}

func (s *search) understandSort(req *Request, said *sentence.Reading) error {
	switch s.sort = req.Sort; s.sort {
	case "", ByRelevance:
		s.sort = Sort(said.Sort)
	case ByPrice, ByRating:
	case ByDistance:
		if s.near != nil {
			break
		}
		s.sort = ""
		if strings.TrimSpace(req.Near) == "" {
			return catalog.Refuse("refusal.distanceNeedsPlace")
		}
	default:
		return catalog.Refuse("refusal.sortUnknown", "text", clip(string(req.Sort)))
	}
	return nil
}
