package catalog_test

import (
	"fmt"
	"time"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/words"
)

func ExampleMeta_Quote() {
	pesos, _ := catalog.ParseCurrency("MXN")
	iva, _ := catalog.NewPercent(16)
	meta := catalog.Meta{Currency: pesos, Taxes: []catalog.Tax{{Name: "IVA", Percent: iva, OnCleaning: true}}}
	listing := catalog.Listing{Price: 1500_00, CleaningFee: 450_00}

	quote := meta.Quote(&listing, catalog.Trip{CheckIn: catalog.NewDate(2027, time.March, 1), Nights: 3})
	for _, line := range meta.Lines(quote) {
		fmt.Println(line.Label.In(words.English), pesos.Format(line.Amount, words.English))
	}
	fmt.Println("Total", pesos.Format(quote.Total, words.English))
	// Output:
	// 3 nights $4,500.00 MXN
	// Cleaning $450.00 MXN
	// IVA (16%) $792.00 MXN
	// Total $5,742.00 MXN
}

// A guest may leave on the day that another arrives.
func ExampleVacancy_Check() {
	arrival := catalog.NewDate(2027, time.September, 24)
	calendar := catalog.Calendar{Stated: true, Blocked: catalog.NewRanges(catalog.Stay(arrival, 3))}

	vacancy := new(catalog.Meta).Vacancy(&catalog.Listing{}, calendar, arrival.Add(-30))
	fmt.Println(vacancy.Check(arrival.Add(-3), 3))
	fmt.Println(vacancy.Check(arrival.Add(-3), 4))
	// Output:
	// available
	// unavailable
}

func ExampleParsePrice() {
	for _, text := range []string{"$1,500", "2.500", "1.234,50 €"} {
		price, _ := catalog.ParsePrice(text)
		fmt.Println(price.Units, price.Currencies)
	}
	// Output:
	// 1500 []
	// 2500 []
	// 1234.5 [EUR]
}
