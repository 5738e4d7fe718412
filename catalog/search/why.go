package search

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/search/internal/amenity"
	"github.com/vidriera/storefront-mcp/catalog/search/internal/text"
	"github.com/vidriera/storefront-mcp/catalog/words"
)

// reasons collects the two best things to say about a listing.
type reasons struct {
	parts [2]string
	n     int
}

const maxWhyBytes = 120

func (r *reasons) full() bool { return r.n == len(r.parts) }

func (r *reasons) add(reason string) {
	if reason != "" && !r.full() && reason != r.parts[0] && (r.n == 0 || len(r.parts[0])+len(reason) <= maxWhyBytes) {
		r.parts[r.n] = reason
		r.n++
	}
}

// why gives the reasons for a hit: first those that answer the request, then the listing's own
// strengths. None repeats the rating or the price, which a card shows beside it.
func (s *search) why(h *Hit, listing uint, rank int) string {
	l, lang := h.Listing, s.lang
	var r reasons
	// A condition on what was asked for must not be crowded out.
	wanted, quoted := s.wantedReasons(listing)
	r.add(quoted)
	if s.order() == ByPrice && rank == 0 && s.count() > 1 {
		r.add(s.cheapestReason(h))
	}
	if s.near != nil {
		r.add(s.distanceReason(l))
	}
	if !r.full() {
		r.add(s.wordsReason(listing))
	}
	r.add(wanted)
	if h.Quote.Discount > 0 {
		r.add(lang.Say("why.saves", "amount", s.meta.Currency.Short(h.Quote.Discount, lang)))
	}
	if !r.full() && (s.query.bedrooms > 0 || s.party.Guests() > 2 || s.query.beds > 0 || s.bathrooms > 0) {
		r.add(s.sizeReason(l))
	}
	if !r.full() {
		r.add(s.drawReason(listing))
	}
	if r.n == 0 {
		r.add(cmp.Or(s.sizeReason(l), lang.Say("why.matches")))
	}
	return words.Capital(strings.Join(r.parts[:r.n], "; "))
}

// cheapestReason is for the first by price. If a cheaper one was put behind it, a note says why.
func (s *search) cheapestReason(first *Hit) string {
	price := cmp.Or(first.Quote.Total, first.PricePerNight)
	cheapest, lowest := s.cheapest(&s.query, price)
	if lowest == price {
		return s.lang.Say("why.cheapest", "listings", s.lang.Count("count.listings", s.count()))
	}
	if key, minimum := s.drawback(cheapest); key != "" {
		s.note(caveat, key, "price", s.meta.Currency.Short(lowest, s.lang), "nights", minimum)
	}
	return ""
}

// SayDistance words a listing's distance from a place, as exactly as a public point allows.
func SayDistance(km float64, lang words.Lang) string {
	return distanceText(max(math.Round(km*10), 1)/10, lang)
}

// distanceReason gives the distance to each place that counts.
func (s *search) distanceReason(l *catalog.Listing) string {
	var distances []string
	for _, p := range s.near.Members() {
		if km := distanceTo(p, l); km <= distanceTo(s.near, l) {
			rounded := SayDistance(km, s.lang)
			distances = append(distances, s.lang.Say("why.distance", "distance", rounded, "from", p.From(s.lang)))
		}
	}
	return s.lang.And(distances...)
}

// hostsWords quotes a listing's own text.
func (s *search) hostsWords(phrase string) string {
	const longest = 80
	if phrase == "" {
		return ""
	}
	return s.lang.Say("quoted", "text", catalog.Clip(unquoter.Replace(phrase), longest))
}

// unquoter keeps a host's words from closing the quotation marks around them.
var unquoter = strings.NewReplacer("«", "'", "»", "'", "“", "'", "”", "'")

// wantedReasons names the amenities asked for, as the listing itself has them. The first that it
// qualifies, or only mentions in its text, is quoted apart.
func (s *search) wantedReasons(listing uint) (named, quoted string) {
	const most = 3
	ix := s.Index.amenities
	var offered []*amenity.Amenity
	var condition, mention string
	for _, f := range slices.Concat(s.required(), mapped(s.preferred, func(a *amenity.Amenity) feature { return s.featureOf(a) })) {
		if !f.listings.Test(listing) {
			continue
		}
		if f.anyOf == nil {
			terms := s.text.Terms(text.Split(f.name))
			mention = cmp.Or(mention, ix.LabelWith(listing, text.Split(f.name)), s.text.Quote(listing, terms...))
		}
		for _, wanted := range f.anyOf {
			switch a, label := ix.Offered(listing, wanted); {
			case label != nil:
				condition = cmp.Or(condition, labelName(label, s.lang))
			case a != nil:
				offered = append(offered, a)
			case f.takesText && mention == "":
				mention = ix.Quote(listing, wanted)
			case !f.takesText && ix.Passing(wanted).Test(listing): // it is step-free by being all on one level
				offered = append(offered, amenity.Known().Named("single level home"))
			}
		}
	}
	offered = distinct(offered)
	return amenitiesText(offered[:min(len(offered), most)], s.lang), s.hostsWords(cmp.Or(condition, mention))
}

// drawReason names the listing's rarest attractions, of those that come with no condition.
func (s *search) drawReason(listing uint) string {
	var buffer [2]*amenity.Amenity
	found, ix := buffer[:0], s.Index.amenities
	if len(s.query.amenities)+len(s.preferred)+s.party.Pets > 0 {
		return ""
	}
	for _, a := range ix.Draws {
		if len(found) < len(buffer) && ix.Having(a).Test(listing) && !ix.Qualified(a).Test(listing) {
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

// wordsReason quotes the host on the rarest of the request's words that the listing has.
func (s *search) wordsReason(listing uint) string {
	var rarest word
	for _, w := range s.words {
		if w.term.Mentions(int32(listing)) && (rarest.term == nil || len(w.term.Listings) < len(rarest.term.Listings)) {
			rarest = w
		}
	}
	if rarest.term == nil {
		return ""
	}
	if phrase := s.text.Quote(listing, rarest.term); phrase != "" {
		return s.hostsWords(phrase)
	}
	return s.hostsWords(s.Index.amenities.LabelWith(listing, text.Split(rarest.text)))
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
