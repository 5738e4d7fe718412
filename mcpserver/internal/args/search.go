package args

import (
	"cmp"
	"math"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/search"
)

const maxQueryChars = 1000

var (
	queryArg     = Param{Name: "query", Type: "string", Max: maxQueryChars, About: "The traveller's own words. Filters are read from them; other words only rank. Other arguments win."}
	locationArg  = Param{Name: "location", Type: "string", About: `Neighbourhood, borough or city, or "A or B".`}
	nearArg      = Param{Name: "near", Type: "string", About: `Landmark, station or "lat,lng". Nearest first.`}
	typeArg      = Param{Name: "type", Type: "string", About: "apartment, loft, studio, house, room, shared_room, hotel or entire."}
	bedroomsArg  = Param{Name: "bedrooms", Type: "integer", Max: search.MaxBedrooms, About: "At least."}
	maxPriceArg  = Param{Name: "maxPrice", Type: "number", About: "Per night, with taxes."}
	maxTotalArg  = Param{Name: "maxTotal", Type: "number", About: "Whole stay. Needs dates or nights."}
	currencyArg  = Param{Name: "currency", Type: "string", About: "The budget's currency, if named."}
	amenitiesArg = Param{Name: "amenities", Type: "array", About: "All required. Everyday words."}
	excludeArg   = Param{Name: "exclude", Type: "array", About: "Places, types or amenities to avoid."}
	sortArg      = Param{Name: "sort", Type: "string", Enum: []string{"relevance", "price", "rating", "distance"}}
	limitArg     = Param{Name: "limit", Type: "integer", Max: math.MaxInt32, About: "1 to 3."}
	offsetArg    = Param{Name: "offset", Type: "integer", Max: 1_000_000, About: "Matches to skip, for the next page."}
)

// SearchParams returns the parameters that [Reader.Search] reads, followed by a tool's own.
func SearchParams(more ...Param) []Param {
	return append([]Param{
		queryArg, locationArg, nearArg, guestsArg, typeArg, bedroomsArg, amenitiesArg, excludeArg,
		maxPriceArg, maxTotalArg, currencyArg, checkInArg, checkOutArg, nightsArg, sortArg, limitArg, offsetArg,
	}, more...)
}

// Search reads a search of a catalog whose prices are in a currency.
func (r *Reader) Search(currency catalog.Currency, today catalog.Date) search.Request {
	maxPrice, priceCurrency := r.Money(maxPriceArg, currency)
	maxTotal, totalCurrency := r.Money(maxTotalArg, currency)
	return search.Request{
		Query:     r.Text(queryArg),
		Location:  r.Text(locationArg),
		Near:      r.Text(nearArg),
		Guests:    r.Int(guestsArg),
		Type:      r.Text(typeArg),
		Bedrooms:  r.Int(bedroomsArg),
		Amenities: r.List(amenitiesArg),
		Exclude:   r.List(excludeArg),
		MaxPrice:  maxPrice,
		MaxTotal:  maxTotal,
		Currency:  cmp.Or(priceCurrency, totalCurrency, r.Text(currencyArg)),
		CheckIn:   r.Date(checkInArg, today),
		CheckOut:  r.Date(checkOutArg, today),
		Nights:    r.Int(nightsArg),
		Sort:      search.Sort(r.Choice(sortArg)),
		Limit:     r.Int(limitArg),
		Offset:    r.Int(offsetArg),
	}
}
