package source

import (
	"cmp"
	"maps"
	"slices"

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
	{"extraGuestFee", header.Money, (*draft).readExtraGuests},
	{"price", header.Money, (*draft).readPrices},
	{"cleaningFee", header.Money, (*draft).readCleaningFee},
	{"petFee", header.Money, (*draft).readPetFee},
	{"fees", header.Money | header.List, (*draft).readFees},
	{"deposit", header.Money, (*draft).readDeposit},
	{"calendarRates", header.Money, (*draft).readCalendarRates},
	{"estimate", header.Terms, (*draft).readEstimate},
	{"bufferNights", header.Terms, (*draft).readBufferNights},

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
	{"freeNights", header.Plain, func(d *draft, f string) { d.FreeNights = optional(d.row, f, value.Reviews) }},
	{"rating", header.Plain, (*draft).readRating},

	{"checkInTime", header.Plain, (*draft).readCheckIn},
	{"checkOutTime", header.Plain, func(d *draft, f string) {
		d.CheckOutTime = cmp.Or(d.timeOfDay(f), d.CheckOutTime)
	}},
	{"houseRules", header.Prose, func(d *draft, f string) { d.HouseRules = d.prose(f) }},
	{"lacks", header.List, (*draft).readPetRules},
	{"cancellationPolicy", header.Prose, (*draft).readCancellation},
	{"areaDescription", header.Prose, func(d *draft, f string) { d.AreaDescription = d.prose(f) }},
	{"license", header.Plain, (*draft).readLicense},
	{"address", header.Secret, func(d *draft, f string) { d.Address = cmp.Or(optional(d.row, f, value.Title).Value, d.Address) }},
	{"arrivalNotes", header.Secret, func(d *draft, f string) { d.ArrivalNotes = d.prose(f) }},

	{"weekendMinNights", header.Terms, func(d *draft, f string) { d.WeekendMinNights = d.days(f) }},
	{"noticeDays", header.Terms, func(d *draft, f string) { d.NoticeDays = d.days(f) }},
	{"bookingWindowDays", header.Terms, func(d *draft, f string) { d.BookingWindowDays = d.days(f) }},
	{"maxNights", header.Terms, (*draft).readMaxNights},
	{"blocked", header.Terms | header.List | header.Taken, func(d *draft, _ string) { d.Calendar = d.calendar(d.row) }},
	{"calendars", header.Terms | header.List | header.Taken | header.Secret, (*draft).readFeeds},
	{"unknown", header.Terms, (*draft).doubtClosures},
	{"bookingUrl", header.Plain, (*draft).readCheckout},
	{"taxes", header.Money | header.List, (*draft).readTaxes},
	{"taxIncluded", header.Terms, (*draft).finishPrices},

	{"weekendPrice", header.Money, nil},
	{"weeklyPrice", header.Money, nil},
	{"monthlyPrice", header.Money, nil},
	{"weeklyDiscount", header.Terms, nil},
	{"monthlyDiscount", header.Terms, nil},
	{"minNights", header.Terms, nil},
	{"arrivalDays", header.Terms, nil},
	{"rates", header.Money | header.List, nil},
	{"seasonPrice", header.Money | header.List, nil},
	{"seasonRule", header.Terms | header.List, nil},
	{"guestsIncluded", header.Terms, nil},
	{"active", header.Terms | header.List | header.Status, nil},
	{"inactive", header.Terms | header.List | header.Status, nil},
	{"state", header.Terms | header.List | header.Status, nil},
	{"propertyType", header.Plain, nil},
	{"lat", header.Plain, nil},
	{"lng", header.Plain, nil},
	{"bathroomsText", header.Plain, nil},
	{"amenity", header.List, nil},
	{"thumbnail", header.Plain, nil},
}

// fieldKinds is filled by init, since the fields' readers use it.
var fieldKinds = map[string]header.Kind{}

func init() {
	for _, f := range fields {
		fieldKinds[f.name] = f.kind
	}
}

var listingSchema = header.Schema{
	Section: "listing", Needed: []string{"id", "title", "price"}, Kinds: fieldKinds,
	Instead: map[string]string{"weeklyPrice": "price", "seasonPrice": "price"},
}

// Fields returns the names of the fields that a column can be.
func Fields() []string { return slices.Sorted(maps.Keys(fieldKinds)) }

// FieldName returns what a manager calls a field.
func FieldName(field string) words.Phrase {
	return fault.Phrase(func(l words.Lang) string {
		name, _ := l.Lookup("check.field." + field)
		return cmp.Or(name, field)
	})
}
