package search

import (
	"cmp"
	"strings"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/search/internal/amenity"
	"github.com/vidriera/storefront-mcp/catalog/words"
)

// reasons collects the two best things to say about a listing.
type reasons struct {
	parts [2]string
	n     int
}

const maxWhyBytes = 90

func (r *reasons) full() bool { return r.n == len(r.parts) }

func (r *reasons) add(reason string) {
	if reason != "" && !r.full() && len(r.parts[0])+len(reason) <= maxWhyBytes {
		r.parts[r.n] = reason
		r.n++
	}
}

// why gives the reasons for a hit: first those that answer the request, then the listing's own
// strengths. Each rests on the listing's facts, and none repeats the host's words.
func (s *search) why(h *Hit, listing uint32, rank int) string {
	l, lang := h.Listing, s.lang
	var r reasons
	// The first by price need not be the cheapest: one with no calendar ranks behind it.
	if s.order() == ByPrice && rank == 0 && len(s.positions) > 1 && s.cheapest(&s.query) == cmp.Or(h.Quote.Total, h.PricePerNight) {
		r.add(lang.Say("why.cheapest", "listings", lang.Count("count.listings", len(s.positions))))
	}
	if s.near != nil {
		r.add(lang.Say("why.distance", "distance", distanceText(h.DistanceKm.Value, lang), "from", s.near.From(lang)))
	}
	if s.order() == ByRating {
		r.add(ratingReason(l, lang, 0))
	}
	r.add(s.wantedReason(listing))
	r.add(s.wordsReason(listing))
	if h.Quote.Discount > 0 {
		r.add(lang.Say("why.saves", "amount", s.meta.Currency.Short(h.Quote.Discount, lang)))
	}
	if !r.full() && (s.query.bedrooms > 0 || s.party.Guests() > 2 || s.query.beds > 0 || s.bathrooms > 0) {
		r.add(s.sizeReason(l))
	}
	if !r.full() {
		r.add(s.drawReason(listing))
	}
	if !r.full() && s.order() != ByRating {
		const praiseworthy = 4.6
		r.add(ratingReason(l, lang, praiseworthy))
	}
	if r.n == 0 {
		r.add(s.sizeReason(l))
	}
	if r.n == 0 {
		r.add(lang.Say("why.price", "amount", s.meta.Currency.Short(h.PricePerNight, lang)))
	}
	return capitalize(strings.Join(r.parts[:r.n], "; "))
}

func ratingReason(l *catalog.Listing, lang words.Lang, lowest float64) string {
	if reviewsBehind(l) == 0 || l.Rating.Value < lowest {
		return ""
	}
	stars := float64(int(l.Rating.Value*100+0.5)) / 100
	if !l.Reviews.Known {
		return lang.Say("why.rating", "stars", stars)
	}
	return lang.Say("why.ratingFrom", "stars", stars, "reviews", lang.Count("count.reviews", l.Reviews.Value))
}

// wantedReason names the amenities asked for, as the listing itself has them.
func (s *search) wantedReason(listing uint32) string {
	var buffer [3]*amenity.Amenity
	offered := buffer[:0]
	add := func(wanted *amenity.Amenity) {
		if a := s.Index.amenities.Offered(uint(listing), wanted); a != nil && len(offered) < len(buffer) {
			offered = append(offered, a)
		}
	}
	for _, a := range s.preferred {
		add(a)
	}
	for _, f := range s.query.amenities {
		if f.anyOf == nil && len(s.query.amenities) == 1 {
			return s.lang.Say("why.offers", "label", s.quote(f.name))
		}
		for _, a := range f.anyOf {
			add(a)
		}
	}
	return amenitiesText(distinct(offered), s.lang)
}

// drawReason names the listing's rarest attractions that were not asked for.
func (s *search) drawReason(listing uint32) string {
	var buffer [2]*amenity.Amenity
	found := buffer[:0]
	if len(s.query.amenities)+len(s.preferred) > 0 {
		return ""
	}
	for _, a := range s.Index.amenities.Draws {
		if len(found) < len(buffer) && s.Index.amenities.Having(a).Test(uint(listing)) {
			found = append(found, a)
		}
	}
	return amenitiesText(found, s.lang)
}

// amenitiesText words a few amenities, some of whose names are phrases that take no "con".
func amenitiesText(amenities []*amenity.Amenity, lang words.Lang) string {
	var buffer [3]string
	nouns, phrases := buffer[:0], ""
	for _, a := range amenities {
		name := a.Name(lang)
		if a.Clause {
			phrases += ", " + name
		} else {
			nouns = append(nouns, name)
		}
	}
	if len(nouns) == 0 {
		return strings.TrimPrefix(phrases, ", ")
	}
	return lang.Say("why.with", "amenities", lang.And(nouns...)) + phrases
}

func (s *search) wordsReason(listing uint32) string {
	var found []string
	for _, w := range s.words {
		if len(found) < 2 && w.term.Mentions(int32(listing)) {
			found = append(found, s.quote(w.text))
		}
	}
	if len(found) == 0 {
		return ""
	}
	return s.lang.Say("why.words", "words", s.lang.And(found...))
}

func (s *search) sizeReason(l *catalog.Listing) string {
	var buffer [3]string
	parts := buffer[:0]
	if l.Bedrooms.Value > 0 {
		parts = append(parts, s.lang.Count("count.bedrooms", l.Bedrooms.Value))
	}
	if l.Beds.Value > 0 && (s.bathrooms == 0 || s.query.beds > 0) {
		parts = append(parts, s.lang.Count("count.beds", l.Beds.Value))
	}
	if l.Bathrooms.Value > 0 && s.bathrooms > 0 {
		parts = append(parts, s.lang.Say("count.bathrooms", "count", l.Bathrooms.Value))
	}
	size := s.lang.And(parts...)
	switch {
	case l.Guests.Value <= 0:
		return size
	case size == "":
		return s.lang.Say("why.guests", "guests", s.lang.Count("count.guests", l.Guests.Value))
	}
	return s.lang.Say("why.size", "rooms", size, "guests", l.Guests.Value)
}
