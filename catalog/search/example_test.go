package search_test

import (
	"fmt"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/search"
	"github.com/vidriera/storefront-mcp/catalog/words"
)

func Example() {
	mxn, _ := catalog.ParseCurrency("MXN")
	index := search.NewIndex(catalog.New(catalog.Meta{Currency: mxn}, []catalog.Listing{
		{ID: "a", Title: "Patio azul", Type: catalog.Apartment, Neighborhood: "Roma Sur", Guests: catalog.Known(2), Price: 1200_00, Amenities: catalog.NewLabels("Washer")},
		{ID: "b", Title: "Loft Orizaba", Type: catalog.Loft, Neighborhood: "Roma Norte", Guests: catalog.Known(3), Price: 1800_00, Amenities: catalog.NewLabels("Dishwasher")},
	}, nil))
	now := search.Moment{Today: catalog.NewDate(2027, 1, 2)}

	result, _ := index.Search(search.Request{Query: "un depto en la Roma para dos, con lavarropas"}, now)
	fmt.Println(result.Understood.Summary)
	fmt.Println(result.Hits[0].Listing.Title, "-", result.Hits[0].Why)

	result, _ = index.Search(search.Request{Guests: 3, MaxPrice: 1500_00, Lang: words.English}, now)
	fmt.Println(result.Matches, "matches;", result.Alternatives[0].Label)
	// Output:
	// Departamento · Roma (Roma Sur, Roma Norte) · 2 huéspedes · Lavadora
	// Patio azul - Con lavadora
	// 0 matches; Up to $1,800 MXN a night
}
