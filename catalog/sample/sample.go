// Package sample is Vidriera, the catalog served when the operator gives none: 220 fictional
// listings in Mexico City. Their facts are an embedded catalog file. Their occupancy and seasonal
// rates are computed from each listing and the date, so they never go out of date.
package sample

import (
	_ "embed"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/source"
)

//go:generate go run ./internal/generate vidriera.json

//go:embed vidriera.json
var file []byte

// Catalog returns the sample, with calendars and rates from today to the end of the latest stay
// that can be booked. A night has the same state and price on whichever day it is asked about.
func Catalog(today catalog.Date) *catalog.Catalog {
	c, err := source.Parse(file)
	if err != nil {
		panic("sample: the embedded catalog is broken: " + err.Error())
	}
	window := catalog.Range{From: today, To: catalog.LastCheckIn(today).Add(catalog.MaxNights)}
	seasons := seasonsIn(window)
	for i := range c.Listings {
		l := &c.Listings[i]
		l.Rates = catalog.NewRates(rates(l, window, seasons)...)
		l.Calendar = catalog.Calendar{Stated: true, Blocked: occupancy(l, window, seasons)}
	}
	return c
}
