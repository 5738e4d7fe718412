package mcpserver

import (
	"cmp"
	"context"
	"fmt"
	"math"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/search"
	"github.com/vidriera/storefront-mcp/catalog/words"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/args"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/result"
)

const maxQueryChars = 1000

var (
	queryArg     = args.Param{Name: "query", Type: "string", Max: maxQueryChars, About: "The traveller's own words. Filters are read from them; other words only rank. Other arguments win."}
	locationArg  = args.Param{Name: "location", Type: "string", About: `Neighbourhood, borough or city, or "A or B".`}
	nearArg      = args.Param{Name: "near", Type: "string", About: `Landmark, station or "lat,lng". Nearest first.`}
	typeArg      = args.Param{Name: "type", Type: "string", About: "apartment, loft, studio, house, room, shared_room, hotel or entire."}
	bedroomsArg  = args.Param{Name: "bedrooms", Type: "integer", Max: search.MaxBedrooms, About: "At least."}
	maxPriceArg  = args.Param{Name: "maxPrice", Type: "number", About: "Per night, with taxes."}
	maxTotalArg  = args.Param{Name: "maxTotal", Type: "number", About: "Whole stay. Needs dates or nights."}
	currencyArg  = args.Param{Name: "currency", Type: "string", About: "The budget's currency, if named."}
	amenitiesArg = args.Param{Name: "amenities", Type: "array", About: "All required. Everyday words."}
	excludeArg   = args.Param{Name: "exclude", Type: "array", About: "Places, types or amenities to avoid."}
	flexibleArg  = args.Param{Name: "nights", Type: "integer", Min: 1, Max: catalog.MaxNights, About: "Length of stay. If shorter than checkIn..checkOut, any such run inside it."}
	sortArg      = args.Param{Name: "sort", Type: "string", Enum: []string{"relevance", "price", "rating", "distance"}}
	limitArg     = args.Param{Name: "limit", Type: "integer", Max: math.MaxInt32, About: "1 to 3."}
	offsetArg    = args.Param{Name: "offset", Type: "integer", Max: 1_000_000, About: "Matches to skip, for the next page."}
)

// searchParams returns the parameters that readSearch reads, followed by a tool's own.
func searchParams(more ...args.Param) []args.Param {
	return append([]args.Param{
		queryArg, locationArg, nearArg, guestsArg, typeArg, bedroomsArg, amenitiesArg, excludeArg,
		maxPriceArg, maxTotalArg, currencyArg, checkInArg, checkOutArg, flexibleArg, sortArg, limitArg, offsetArg,
	}, more...)
}

var searchTool = &tool{
	name:     "search_listings",
	title:    "Search listings",
	describe: describeSearch,
	params:   searchParams(),
	result:   result.Search{},
	run:      runSearch,
}

func describeSearch(s *shop) string {
	scope := "short-term rentals"
	if s.meta.Name != "" {
		scope = "the short-term rentals of " + s.meta.Name
	}
	if coverage := s.index().Coverage(words.English); coverage != "" {
		scope += ", whose listings name their places as " + result.Quoted(catalog.Clip(coverage, 200))
	}
	return fmt.Sprintf("Search %s. Shows the best three as cards, with all-in prices in %s. "+
		"Send only what the traveller said, in Spanish or English; never invent dates. "+
		"Pass on any notes. With no match, offer the alternatives: call again with their arguments.",
		scope, s.meta.Currency.Code)
}

func runSearch(ctx context.Context, v *visit, in *args.Reader) (result.Result, error) {
	request, err := v.readSearch(in)
	if err != nil {
		return nil, err
	}
	found, err := v.index().Search(request, v.moment(ctx))
	if err != nil {
		return nil, err
	}
	return result.NewSearch(v.meta, found, request.Offset), nil
}

// readSearch reads the last of a tool's arguments, and reports any of them that was unusable.
func (v *visit) readSearch(in *args.Reader) (search.Request, error) {
	maxPrice, priceCurrency := in.Money(maxPriceArg, v.meta.Currency)
	maxTotal, totalCurrency := in.Money(maxTotalArg, v.meta.Currency)
	request := search.Request{
		Lang:      v.lang,
		Query:     in.Text(queryArg),
		Location:  in.Text(locationArg),
		Near:      in.Text(nearArg),
		Guests:    in.Int(guestsArg),
		Type:      in.Text(typeArg),
		Bedrooms:  in.Int(bedroomsArg),
		Amenities: in.List(amenitiesArg),
		Exclude:   in.List(excludeArg),
		MaxPrice:  maxPrice,
		MaxTotal:  maxTotal,
		Currency:  cmp.Or(priceCurrency, totalCurrency, in.Text(currencyArg)),
		CheckIn:   in.Date(checkInArg, v.today),
		CheckOut:  in.Date(checkOutArg, v.today),
		Nights:    in.Int(flexibleArg),
		Sort:      search.Sort(in.Choice(sortArg)),
		Limit:     in.Int(limitArg),
		Offset:    in.Int(offsetArg),
	}
	return request, in.Err()
}
