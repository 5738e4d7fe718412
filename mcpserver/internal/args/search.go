package args

import (
	"cmp"
	"math"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/search"
)

const maxQueryChars = 1000

var (
	queryArg     = Param{Name: "query", Type: "string", Max: maxQueryChars, About: "What no other argument can say. It ranks; plain filters in it apply too."}
	locationArg  = Param{Name: "location", Type: "string", About: `Neighbourhood, borough or city, or "A or B".`}
	nearArg      = Param{Name: "near", Type: "string", About: `Landmark, station, "Name (lat,lng)" or "A and B". Nearest first.`}
	maxKmArg     = Param{Name: "maxKm", Type: "number", About: "From near."}
	typeArg      = Param{Name: "type", Type: "string", About: "apartment, loft, studio, house, room, shared_room, hotel or entire."}
	bedroomsArg  = Param{Name: "bedrooms", Type: "integer", Max: search.MaxBedrooms, About: "At least."}
	bedsArg      = Param{Name: "beds", Type: "integer", Max: search.MaxBedrooms, About: "At least."}
	bathroomsArg = Param{Name: "bathrooms", Type: "number", About: "At least."}
	minRatingArg = Param{Name: "minRating", Type: "number", About: "Out of 5."}
	minPriceArg  = Param{Name: "minPrice", Type: "number", About: "Per night."}
	maxPriceArg  = Param{Name: "maxPrice", Type: "number", About: "Per night, with taxes."}
	maxTotalArg  = Param{Name: "maxTotal", Type: "number", About: "Whole stay. Needs dates or nights."}
	currencyArg  = Param{Name: "currency", Type: "string", About: "The budget's currency, if named."}
	amenitiesArg = Param{Name: "amenities", Type: "array", About: "All required. Everyday words."}
	preferArg    = Param{Name: "prefer", Type: "array", About: "Nice to have: ranks, never filters."}
	excludeArg   = Param{Name: "exclude", Type: "array", About: "Places, types or amenities to avoid."}
	sortArg      = Param{Name: "sort", Type: "string", Enum: []string{"relevance", "price", "rating", "distance"}}
	limitArg     = Param{Name: "limit", Type: "integer", Max: math.MaxInt32, About: "1 to 3."}
	offsetArg    = Param{Name: "offset", Type: "integer", Max: 1_000_000, About: "Matches to skip, for the next page."}
)

// SearchParams returns the parameters that [Reader.Search] reads, followed by a tool's own.
func SearchParams(more ...Param) []Param {
	return append([]Param{
		queryArg, locationArg, nearArg, maxKmArg, guestsArg, adultsArg, childrenArg, infantsArg, petsArg,
		typeArg, bedroomsArg, bedsArg, bathroomsArg, amenitiesArg, preferArg, excludeArg, minRatingArg,
		minPriceArg, maxPriceArg, maxTotalArg, currencyArg, checkInArg, checkOutArg, nightsArg, sortArg, limitArg, offsetArg,
	}, more...)
}

// Search reads a search of a catalog whose prices are in a currency.
func (r *Reader) Search(currency catalog.Currency, today catalog.Date) search.Request {
	party := r.Party()
	minPrice, leastCurrency := r.Money(minPriceArg, currency)
	maxPrice, priceCurrency := r.Money(maxPriceArg, currency)
	maxTotal, totalCurrency := r.Money(maxTotalArg, currency)
	return search.Request{
		Query:     r.Text(queryArg),
		Location:  r.Text(locationArg),
		Near:      r.Text(nearArg),
		MaxKm:     r.Float(maxKmArg),
		Guests:    r.Int(guestsArg),
		Adults:    party.Adults,
		Children:  party.Children,
		Infants:   party.Infants,
		Pets:      party.Pets,
		Type:      r.Text(typeArg),
		Bedrooms:  r.Int(bedroomsArg),
		Beds:      r.Int(bedsArg),
		Bathrooms: r.Float(bathroomsArg),
		MinRating: r.Float(minRatingArg),
		Prefer:    r.List(preferArg),
		Amenities: r.List(amenitiesArg),
		Exclude:   r.List(excludeArg),
		MinPrice:  minPrice,
		MaxPrice:  maxPrice,
		MaxTotal:  maxTotal,
		Currency:  cmp.Or(priceCurrency, totalCurrency, leastCurrency, r.Text(currencyArg)),
		CheckIn:   r.Date(checkInArg, today),
		CheckOut:  r.Date(checkOutArg, today),
		Nights:    r.Int(nightsArg),
		Sort:      search.Sort(r.Choice(sortArg)),
		Limit:     r.Int(limitArg),
		Offset:    r.Int(offsetArg),
	}
}
