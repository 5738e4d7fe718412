package source

import (
	"cmp"
	"maps"
	"slices"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/fault"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/header"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/value"
	"github.com/vidriera/storefront-mcp/catalog/words"
)

// field is something that a column can say of a listing. Its headers are its line of names.txt,
// and what a manager calls it is the message check.field.<name>.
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
	{"currency", header.Terms, func(d *draft, f string) { d.till.Stated = charged(d.row, f, value.Currencies) }},
	{"price", header.Money, (*draft).readPrice},
	{"cleaningFee", header.Money, func(d *draft, f string) { d.CleaningFee = charged(d.row, f, d.till.Fee) }},
	{"rates", header.Money, func(d *draft, f string) { d.Rates = catalog.NewRates(charged(d.row, f, d.rates)...) }},

	{"description", header.Prose, func(d *draft, f string) { d.Description = optional(d.row, f, value.Description).Value }},
	{"type", header.Plain, func(d *draft, _ string) { d.Type = d.placeType(d.row) }},
	{"neighborhood", header.Plain, func(d *draft, f string) { d.Neighborhood = optional(d.row, f, d.labels.Read).Value }},
	{"borough", header.Plain, func(d *draft, f string) { d.Borough = optional(d.row, f, d.labels.Read).Value }},
	{"city", header.Plain, func(d *draft, f string) { d.City = optional(d.row, f, d.labels.Read).Value }},
	{"host.name", header.Plain, func(d *draft, f string) { d.Host.Name = optional(d.row, f, d.labels.Read).Value }},
	{"coordinates", header.Plain, func(d *draft, _ string) { d.Location = location(d.row) }},
	{"location", header.List, (*draft).readWhereabouts},
	{"guests", header.Plain, func(d *draft, f string) { d.Guests = optional(d.row, f, value.Guests) }},
	{"bedrooms", header.Plain, func(d *draft, f string) { d.Bedrooms = optional(d.row, f, value.Bedrooms) }},
	{"beds", header.Plain, func(d *draft, f string) { d.Beds = optional(d.row, f, value.Beds) }},
	{"bathrooms", header.Plain, (*draft).readBathrooms},
	{"bedroomsAndBathrooms", header.Plain, (*draft).readBedroomsAndBathrooms},
	{"amenities", header.List, (*draft).readAmenities},
	{"photos", header.List, (*draft).readPhotos},
	{"reviews", header.Plain, func(d *draft, f string) { d.Reviews = optional(d.row, f, value.Reviews) }},
	{"rating", header.Plain, (*draft).readRating},

	{"weeklyDiscount", header.Terms, func(d *draft, f string) { d.WeeklyDiscount = discount(d.row, f) }},
	{"monthlyDiscount", header.Terms, func(d *draft, f string) { d.MonthlyDiscount = discount(d.row, f) }},
	{"minNights", header.Terms, func(d *draft, f string) { d.MinNights = optional(d.row, f, value.Nights).Value }},
	{"maxNights", header.Terms, (*draft).readMaxNights},
	{"blocked", header.Terms | header.List | header.Taken, func(d *draft, _ string) { d.Calendar = d.calendar(d.row) }},
	{"calendars", header.Terms | header.List | header.Taken | header.Secret, (*draft).readFeeds},
	{"bookingUrl", header.Plain, (*draft).readCheckout},

	{"active", header.Terms | header.List | header.Status, nil},
	{"inactive", header.Terms | header.List | header.Status, nil},
	{"state", header.Terms | header.List | header.Status, nil},
	{"propertyType", header.Plain, nil},
	{"lat", header.Plain, nil},
	{"lng", header.Plain, nil},
	{"bathroomsText", header.Plain, nil},
	{"amenity", header.List, nil},
	{"thumbnail", header.Plain, nil},
	{"lacks", header.List, nil},
	{"unknown", header.Terms, nil},
}

// fieldKinds is filled by init, since the fields' readers use it.
var fieldKinds = map[string]header.Kind{}

func init() {
	for _, f := range fields {
		fieldKinds[f.name] = f.kind
	}
}

var listingSchema = header.Schema{Section: "listing", Needed: []string{"id", "title", "price"}, Kinds: fieldKinds}

// Fields returns the names of the fields that a column can be.
func Fields() []string { return slices.Sorted(maps.Keys(fieldKinds)) }

// FieldName returns what a manager calls a field.
func FieldName(field string) words.Phrase {
	return fault.Phrase(func(l words.Lang) string {
		name, _ := l.Lookup("check.field." + field)
		return cmp.Or(name, field)
	})
}
