package source

import (
	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/header"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/value"
)

// field is something that a column can say of a listing. Its headers are its line of names.txt.
type field struct {
	name string
	kind header.Kind
	// read is nil for a field that is read along with another.
	read func(d *draft, field string)
}

// fields are read in this order, until one skips the row. Those that can skip it come first.
var fields = []field{
	{"id", header.Plain, func(d *draft, f string) { d.ID = required(d.row, f, value.ID) }},
	{"title", header.Plain, func(d *draft, f string) { d.Title = required(d.row, f, value.Title) }},
	{"currency", header.Plain, func(d *draft, f string) { d.till.Stated = charged(d.row, f, value.Currencies) }},
	{"price", header.Money, (*draft).readPrice},
	{"cleaningFee", header.Money, func(d *draft, f string) { d.CleaningFee = charged(d.row, f, d.till.Fee) }},
	{"rates", header.Money, func(d *draft, f string) { d.Rates = catalog.NewRates(charged(d.row, f, d.rates)...) }},

	{"description", header.Plain, func(d *draft, f string) { d.Description = optional(d.row, f, value.Description).Value }},
	{"type", header.Plain, func(d *draft, _ string) { d.Type = d.placeType(d.row) }},
	{"neighborhood", header.Plain, func(d *draft, f string) { d.Neighborhood = optional(d.row, f, d.labels.Read).Value }},
	{"borough", header.Plain, func(d *draft, f string) { d.Borough = optional(d.row, f, d.labels.Read).Value }},
	{"city", header.Plain, func(d *draft, f string) { d.City = optional(d.row, f, d.labels.Read).Value }},
	{"host.name", header.Plain, func(d *draft, f string) { d.Host.Name = optional(d.row, f, d.labels.Read).Value }},
	{"coordinates", header.Plain, func(d *draft, _ string) { d.Location = location(d.row) }},
	{"guests", header.Plain, func(d *draft, f string) { d.Guests = optional(d.row, f, value.Guests) }},
	{"bedrooms", header.Plain, func(d *draft, f string) { d.Bedrooms = optional(d.row, f, value.Bedrooms) }},
	{"beds", header.Plain, func(d *draft, f string) { d.Beds = optional(d.row, f, value.Beds) }},
	{"bathrooms", header.Plain, (*draft).readBathrooms},
	{"amenities", header.List, func(d *draft, _ string) { d.Amenities = d.amenities(d.row) }},
	{"amenity", header.List, nil},
	{"photos", header.List, (*draft).readPhotos},
	{"reviews", header.Plain, func(d *draft, f string) { d.Reviews = optional(d.row, f, value.Reviews) }},
	{"rating", header.Plain, (*draft).readRating},

	{"weeklyDiscount", header.Plain, func(d *draft, f string) { d.WeeklyDiscount = discount(d.row, f) }},
	{"monthlyDiscount", header.Plain, func(d *draft, f string) { d.MonthlyDiscount = discount(d.row, f) }},
	{"minNights", header.Plain, func(d *draft, f string) { d.MinNights = optional(d.row, f, value.Nights).Value }},
	{"maxNights", header.Plain, (*draft).readMaxNights},
	{"blocked", header.Plain, func(d *draft, _ string) { d.Calendar = d.calendar(d.row) }},
	{"calendars", header.List, (*draft).readFeeds},
	{"bookingUrl", header.Plain, (*draft).readCheckout},
}

// listingSchema tells the matching of headers what the fields are.
func listingSchema() header.Schema {
	s := header.Schema{Section: "listing", Needed: []string{"id", "title", "price"}, Kinds: map[string]header.Kind{}}
	for _, f := range fields {
		s.Kinds[f.name] = f.kind
	}
	return s
}
