package search

import (
	"cmp"
	"slices"
	"strings"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/search/internal/sentence"
)

// MaxBedrooms is the most that a request may ask for.
const MaxBedrooms = 100

// Limits on a request. They keep a result small, since it repeats the request several times.
const (
	maxQueryBytes = 4000
	maxNameBytes  = 800 // of location, near, type, and each item of a list
	maxListItems  = 20
	maxPlaces     = 6
	maxWords      = 6
	maxWordBytes  = 20
	maxPreferred  = 3
	maxEchoBytes  = 420 // of all the names of places and amenities together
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
	s.query.guests = cmp.Or(req.Guests, min(said.Guests, catalog.MaxGuests))
	s.query.bedrooms = cmp.Or(req.Bedrooms, min(said.Bedrooms, MaxBedrooms))
	if err := s.understandDates(req, &said); err != nil {
		return err
	}
	if err := s.understandBudget(req, &said); err != nil {
		return err
	}
	if err := s.understandTypes(req, &said); err != nil {
		return err
	}
	s.understandPlaces(req, &said)
	s.understandFeatures(req, &said)
	s.understandWords(&said)
	if err := s.understandSort(req, &said); err != nil {
		return err
	}
	return s.checkSize()
}

func checkLimits(req *Request) error {
	for _, n := range [...]struct {
		name         string
		value, limit int
	}{
		{"guests", req.Guests, catalog.MaxGuests}, {"bedrooms", req.Bedrooms, MaxBedrooms}, {"nights", req.Nights, catalog.MaxNights},
		{"limit", min(req.Limit, PageSize), PageSize}, {"offset", req.Offset, 1 << 30},
	} {
		if n.value < 0 || n.value > n.limit {
			return catalog.Refuse("refusal.numberOutOfRange", "argument", n.name, "limit", n.limit)
		}
	}
	if min(req.MaxPrice, req.MaxTotal) < 0 || req.MaxPrice > catalog.MaxAmount {
		return catalog.Refuse("refusal.budgetInvalid")
	}
	isLong := func(name string) bool { return len(name) > maxNameBytes }
	isAbsurd := func(list []string) bool { return len(list) > maxListItems || slices.ContainsFunc(list, isLong) }
	for _, text := range [...]struct {
		name string
		over bool
	}{
		{"query", len(req.Query) > maxQueryBytes}, {"location", isLong(req.Location)}, {"near", isLong(req.Near)}, {"type", isLong(req.Type)},
		{"amenities", isAbsurd(req.Amenities)}, {"exclude", isAbsurd(req.Exclude)},
	} {
		if text.over {
			return catalog.Refuse("refusal.searchTooLong", "argument", text.name)
		}
	}
	return nil
}

func (s *search) checkSize() error {
	const perItem = 8 // its quotes, and its share of its chip
	size := 0
	for _, p := range s.places {
		size += len(p.Label(s.lang)) + perItem
	}
	for _, f := range s.query.amenities {
		size += len(f.name) + perItem
	}
	for _, e := range s.excluded {
		size += len(e.name) + perItem
	}
	if size > maxEchoBytes || len(s.places) > maxPlaces {
		return catalog.Refuse("refusal.tooManyConditions", "places", maxPlaces)
	}
	return nil
}

func (s *search) understandDates(req *Request, said *sentence.Reading) error {
	dates, nights := catalog.Range{From: req.CheckIn, To: req.CheckOut}, req.Nights
	if dates.From == 0 || dates.To == 0 {
		nights = cmp.Or(nights, said.Nights)
	}
	if dates.IsZero() {
		for _, text := range said.UnreadDates {
			s.note(ignored, "note.datesUnread", "text", s.quote(text))
		}
		dates = said.Dates
		switch {
		case dates.IsZero():
		case nights == 0 && (dates.To == 0 || said.IsWindow):
			s.note(ignored, "note.nightsMissing", "text", s.quote(said.DatesText))
			dates = catalog.Range{}
		case dates.To != 0 && nights > dates.Nights():
			dates.To = 0 // "un mes en febrero"
		}
	}
	var err error
	s.window, s.nights, err = catalog.CompleteDates(dates, nights, s.today)
	return err
}

func (s *search) understandBudget(req *Request, said *sentence.Reading) error {
	local, b := s.meta.Currency, said.Budget
	s.maxPrice, s.maxTotal = req.MaxPrice, req.MaxTotal
	explicit := s.maxPrice > 0 || s.maxTotal > 0
	codes, known := catalog.CurrenciesOf(req.Currency)
	if !known {
		return catalog.Refuse("refusal.currencyUnknown", "text", clip(req.Currency), "code", local.Code)
	}
	amount, err := local.Amount(b.Units)
	foreign := !catalog.Price{Currencies: codes}.In(local)
	// A model may copy the 80 of "80 dólares" into maxPrice and leave the currency behind.
	if foreign && (explicit || b.Units > 0 && b.Currencies == nil) || !b.In(local) && (!explicit || amount == s.maxPrice || amount == s.maxTotal) {
		return catalog.Refuse("refusal.currencyForeign", "code", local.Code)
	}
	if foreign {
		s.note(caveat, "note.currency", "currency", local.Code)
	}
	if s.maxTotal > 0 && s.nights == 0 {
		return catalog.Refuse("refusal.totalNeedsNights")
	}
	if explicit || amount == 0 && err == nil {
		return nil
	}
	if b.PerPerson {
		amount *= catalog.Amount(s.query.guests)
	}
	if b.Nights > 1 && s.nights == 0 {
		s.nights = b.Nights
	}
	switch {
	case amount == 0 || amount > catalog.MaxAmount:
		said.Unread = append(said.Unread, b.Text)
	case b.Total && s.nights == 0:
		s.note(ignored, "note.totalNeedsNights", "text", s.quote(b.Text))
	case b.Total && b.Nights != 1 || b.Nights > 1 && b.Nights == s.nights:
		s.maxTotal = amount
	case b.Nights > 1:
		s.maxPrice = max(amount/catalog.Amount(b.Nights), 1)
	default:
		s.maxPrice = amount
		if b.Nights == 0 && s.nights > 1 {
			s.note(guessed, "note.takenPerNight", "text", s.quote(b.Text))
		}
	}
	return nil
}

func (s *search) understandTypes(req *Request, said *sentence.Reading) error {
	if t, ok := catalog.ParseType(req.Type); ok {
		s.types = []catalog.Type{t}
		return nil
	}
	s.types = said.Types
	if strings.TrimSpace(req.Type) != "" {
		// "Casa o departamento", "depto amueblado", "cualquiera".
		typed := s.reader.Read(req.Type, s.today, s.lang)
		if len(typed.Types) == 0 && len(typed.Words) > 0 {
			return catalog.Refuse("refusal.typeUnknown", "text", clip(req.Type), "types", joinTypes(allTypes, ", "))
		}
		s.types, said.Words = typed.Types, append(said.Words, typed.Words...)
		s.query.bedrooms = cmp.Or(s.query.bedrooms, min(typed.Bedrooms, MaxBedrooms))
	}
	s.types = distinct(s.types)
	return nil
}

// understandWords keeps the leftover words that some listing has, and names the others.
func (s *search) understandWords(said *sentence.Reading) {
	var missing []string
	for _, text := range said.Words {
		text = strings.ToLower(text)
		switch term := s.termOf(text); {
		case term == nil || len(text) > maxWordBytes:
			missing = append(missing, text)
		case slices.ContainsFunc(s.words, func(w word) bool { return w.term == term || w.text == text }):
		default:
			s.words = append(s.words, word{text, term})
		}
	}
	// The commonest words say least.
	for len(s.words) > maxWords {
		commonest := slices.MaxFunc(s.words, func(a, b word) int { return len(a.term.Listings) - len(b.term.Listings) })
		s.words = slices.DeleteFunc(s.words, func(w word) bool { return w == commonest })
	}
	if len(missing) > 0 {
		s.note(caveat, "note.noneMentions", "words", s.quoteAll(distinct(missing)))
	}
	if len(said.Unread) > 0 {
		s.note(ignored, "note.unread", "text", s.quoteAll(said.Unread))
	}
	for _, c := range said.Corrections {
		s.noteCorrection(c[0], c[1])
	}
	const plenty = 99
	s.beds, s.bathrooms = min(said.Beds, plenty), min(float64(int(said.Bathrooms*2))/2, plenty)
	if s.beds > 0 || s.bathrooms > 0 {
		s.note(caveat, "note.bedsOnlyRank")
	}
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
