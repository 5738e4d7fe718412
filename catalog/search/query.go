package search

import (
	"slices"
	"strings"

	"github.com/bits-and-blooms/bitset"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/search/internal/amenity"
	"github.com/vidriera/storefront-mcp/catalog/search/internal/fulltext"
	"github.com/vidriera/storefront-mcp/catalog/search/internal/place"
	"github.com/vidriera/storefront-mcp/catalog/search/internal/sentence"
	"github.com/vidriera/storefront-mcp/catalog/words"
)

// query is a request once understood: its names resolved and its sentence read. Its slices are
// never changed in place, so that a copy can be loosened.
type query struct {
	lang words.Lang

	places   []*place.Place // any of them; an unknown one has no listings
	near     *place.Place
	radiusKm float64 // as asked for; see reach

	party       catalog.Party
	petsWelcome *bitset.BitSet // set if the party has pets

	types                []catalog.Type
	bedrooms, beds       int
	bathrooms, minRating float64
	amenities            []feature
	excluded             []exclusion

	minPrice, maxPrice, maxTotal catalog.Amount
	nights                       int
	window                       catalog.Range // the stay is any run of nights inside it

	sort Sort

	// These only rank.
	words     []word
	preferred []*amenity.Amenity
	favoured  []favourite
}

// feature is an amenity that was asked for: of the vocabulary, or the words of a label.
type feature struct {
	name      string
	anyOf     []*amenity.Amenity
	listings  *bitset.BitSet
	takesText bool // a title or a description may vouch for it, and not only a label
}

func (f feature) isAccess() bool { return slices.ContainsFunc(f.anyOf, (*amenity.Amenity).IsAccess) }

// exclusion is a place, a type or an amenity that was ruled out. One of the three is set.
type exclusion struct {
	name     string
	place    *place.Place
	typ      catalog.Type
	listings *bitset.BitSet
}

type word struct {
	text     string
	term     *fulltext.Term
	isWanted bool // it was asked for, and not just said
}

// How far "near" reaches when no radius is given. Sorted by distance, it only has to keep out
// other regions; sorted otherwise, it has to mean near.
const (
	regionKm  = 150
	walkingKm = 2
)

func (q *query) order() Sort {
	switch {
	case q.sort != "" && q.sort != ByRelevance:
		return q.sort
	case q.near != nil:
		return ByDistance
	}
	return ByRelevance
}

func (q *query) reach() float64 {
	switch {
	case q.radiusKm > 0:
		return q.radiusKm
	case q.order() == ByDistance:
		return regionKm
	}
	return q.near.LeastKm() + walkingKm
}

func (q *query) isDated() bool    { return !q.window.IsZero() }
func (q *query) isFlexible() bool { return q.isDated() && q.nights < q.window.Nights() }

// argumentLang is the language of the names that a result repeats as arguments. They are read
// back, so it is one that the word lists know, with no regional words.
func (q *query) argumentLang() words.Lang { return sentence.Closest(q.lang) }

// request writes a query as the arguments that would give it again.
func (ix *Index) request(q *query) Request {
	r := Request{
		Lang: q.lang, Location: place.Join(q.places, q.argumentLang()), Query: ix.rankingText(q),
		Guests: q.party.Guests(), Infants: q.party.Infants, Pets: q.party.Pets,
		Bedrooms: q.bedrooms, Beds: q.beds, Bathrooms: q.bathrooms, MinRating: q.minRating,
		MinPrice: q.minPrice, MaxPrice: q.maxPrice, MaxTotal: q.maxTotal, CheckIn: q.window.From, CheckOut: q.window.To, Sort: q.sort,
	}
	if q.party.Children > 0 {
		r.Adults, r.Children = q.party.Adults, q.party.Children
	}
	// A total needs the length, which then outlives the dates.
	if !q.isDated() || q.isFlexible() || q.maxTotal > 0 {
		r.Nights = q.nights
	}
	if q.near != nil {
		r.Near, r.MaxKm = q.near.Argument(q.argumentLang()), q.radiusKm
	}
	r.Type = joinTypes(q.types, " or ")
	for _, f := range q.amenities {
		r.Amenities = append(r.Amenities, f.name)
	}
	for _, e := range q.excluded {
		r.Exclude = append(r.Exclude, e.name)
	}
	for _, f := range q.preferences() {
		r.Prefer = append(r.Prefer, f.name)
	}
	return r
}

// rankingText writes the words that rank as a sentence that says nothing more.
func (ix *Index) rankingText(q *query) string {
	return strings.Join(mapped(q.words, func(w word) string { return ix.reader.Quote(w.text) }), ", ")
}
