// Package sample is Vidriera, the catalog served when the operator gives none: 220 fictional
// listings in Mexico City. Their facts are an embedded file. Their occupancy and seasonal
// rates are computed from each listing and the date, so they never go out of date.
package sample

import (
	_ "embed"
	"time"
	_ "time/tzdata" // Windows and bare containers have no zone files

	"github.com/go-json-experiment/json"

	"github.com/vidriera/storefront-mcp/catalog"
)

//go:generate go run ./internal/generate vidriera.json

// file holds listings as they are in memory. The loader, with its vocabulary of spreadsheets, would
// take longer over catalog JSON than all the rest of a start.
//
//go:embed vidriera.json
var file []byte

// Catalog returns the sample, with calendars and rates from today to the end of the latest stay
// that can be booked. A night has the same state and price on whichever day it is asked about.
func Catalog(today catalog.Date) *catalog.Catalog {
	c := catalog.New(meta(), listings(), nil)
	window := catalog.Horizon(today)
	seasons := seasonsIn(window)
	for i := range c.Listings {
		l := &c.Listings[i]
		l.Rates = catalog.NewRates(rates(l, window, seasons)...)
		l.Calendar = catalog.Calendar{Stated: true, Blocked: occupancy(l, window, seasons)}
	}
	return c
}

func meta() catalog.Meta {
	return catalog.Meta{
		ID: "vidriera", Name: "Vidriera",
		Currency: must(catalog.ParseCurrency("MXN")),
		Timezone: must(time.LoadLocation("America/Mexico_City")),
		Taxes: []catalog.Tax{
			{Name: "IVA", Percent: must(catalog.NewPercent(16)), OnCleaning: true},
			{Name: "ISH", Percent: must(catalog.NewPercent(5)), OnCleaning: true},
		},
	}
}

func listings() []catalog.Listing {
	var stored []*struct {
		catalog.Listing
		catalog.Policies
		Amenities, Lacks []string
	}
	must(file, json.Unmarshal(file, &stored))
	all, labels := make([]catalog.Listing, len(stored)), new(catalog.LabelTable)
	for i, l := range stored {
		all[i] = l.Listing
		all[i].Policies = catalog.Given(l.Policies)
		all[i].Amenities, all[i].Lacks = labels.Labels(l.Amenities...), labels.Labels(l.Lacks...)
	}
	return all
}

func must[T any](value T, err error) T {
	if err != nil {
		panic("sample: the built-in catalog is broken: " + err.Error()) // tests read it
	}
	return value
}
