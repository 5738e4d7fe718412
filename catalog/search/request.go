package search

import (
	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/words"
)

// Request is what a traveller asks for. A zero field is unset.
type Request struct {
	Lang words.Lang

	Location string // a place, "A or B", or an address
	Near     string // a landmark, a station, a place or "lat,lng"
	Type     string // a kind of place, or "A or B"
	Currency string // of the prices: a code, a sign or a word
	Query    string // free text, up to a whole sentence; the other fields win over it

	// Guests counts adults and children. The party is completed as by [catalog.CompleteParty].
	Guests, Adults, Children, Infants, Pets int

	Bedrooms, Beds       int     // at least
	Bathrooms, MinRating float64 // at least
	MaxKm                float64 // from Near

	Nights int
	Limit  int // 1 to a whole page, or 0 for a whole page
	Page   int // how many make a whole page, if not PageSize
	Offset int

	MinPrice catalog.Amount // a night, with taxes
	MaxPrice catalog.Amount // a night, with taxes
	MaxTotal catalog.Amount // the whole stay

	Amenities []string
	Exclude   []string // places, types and amenities
	Prefer    []string // the same, or any words; they rank and never filter

	CheckIn  catalog.Date
	CheckOut catalog.Date

	Sort Sort
}

// PageSize is the most listings that one search returns to a chat.
const PageSize = 3

// Sort is an order of results. The zero value is [ByDistance] with Near, and else [ByRelevance].
type Sort string

// The orders.
const (
	ByRelevance Sort = "relevance"
	ByPrice     Sort = "price"
	ByRating    Sort = "rating"
	ByDistance  Sort = "distance"
)

// Moment is what a search needs from outside the catalog.
type Moment struct {
	Today catalog.Date
	// Live is called at most once, with the nights that matter: none if the search has no dates.
	// Nil stands for the zero [catalog.Live].
	Live func(window catalog.Range) catalog.Live
}

// Result is one page of an answer.
type Result struct {
	Hits         []Hit
	Matches      int               // all the listings that pass the filters
	WithinWalk   catalog.Fact[int] // of the matches, how many are within [WalkKm] of Near
	Mappable     bool              // whether any of them has coordinates
	Understood   Understood
	Notes        []words.Message // the most important first
	Alternatives []Alternative   // at most three when nothing matches, and one when few do
}

// Hit is a listing that matches, with its price for the request.
type Hit struct {
	Listing       *catalog.Listing
	Why           string         // the host's words in it are between quotation marks
	PricePerNight catalog.Amount // with taxes
	Quote         catalog.Quote  // zero when the length of the stay is unknown
	Party         catalog.Party  // that the prices are for
	Stay          catalog.Range  // zero when undated
	Availability  catalog.Availability
	DistanceKm    catalog.Fact[float64]
	MinNights     int // a long minimum stay, when the length of the stay is unknown
}

// Understood says what was searched.
type Understood struct {
	Summary string
	// Request is the same search as explicit arguments, with no Limit or Offset. Its Query has
	// only the words that rank.
	Request Request
	Filters []Filter
}

// Filter is one removable part of a search. To remove it from [Understood.Request], drop Value
// from the list named by Arguments[0] or, if Value is empty, unset all of Arguments. What is left
// is always a valid request.
type Filter struct {
	Label     string
	Arguments []string
	Value     string
}

// Alternative is a looser search that has matches.
type Alternative struct {
	Label   string
	Matches int
	Request Request
}
