// Package fault names what can be wrong in a manager's file, and gathers it for the report.
package fault

// Kind is a kind of problem with a row or a value.
type Kind struct{ kind, what, fix string }

// Faults of a whole row.
var (
	ExtraCells = &Kind{"extra-cells", "more cells than the header has", `Put quotes around a cell that holds the separator, as in "1,500", or save the file from a spreadsheet.`}
	StrayQuote = &Kind{"stray-quote", "a quote that does not close where its cell ends", `Put quotes around the whole cell, and write a quote inside it as "".`}
	NotListing = &Kind{"not-a-listing", "totals or a repeated header, not a listing", "Nothing needs fixing. If it is a listing, give it another id."}
	NotObject  = &Kind{"not-an-object", "an item that is not a JSON object", `Write each listing as {"id": …, "title": …, "price": …}.`}
)

// Faults of any field.
var (
	Missing      = &Kind{"missing", "is empty", "Fill it in, or delete the row."}
	FormulaError = &Kind{"formula-error", "holds a spreadsheet error, or a formula with no result", "Correct the formula and save the file from your spreadsheet program."}
	NotText      = &Kind{"not-text", "is a list or an object", "Write it as text."}
	NotList      = &Kind{"not-a-list", "is not a list of texts", `Separate the items with commas, or write ["one", "two"].`}
	LongList     = &Kind{"long-list", "has more than 1,000 items; the rest were left out", "Shorten the list."}
)

// Faults of ids.
var (
	DuplicateID = &Kind{"duplicate-id", "repeats that of an earlier row", "Give each listing its own id."}
	RoundedID   = &Kind{"rounded-id", "was rounded by a spreadsheet, and its last digits are lost", "Format the column as Text, then paste the ids again from where they came."}
	LongID      = &Kind{"long-id", "is above the limit of 100 bytes", "Use a shorter id."}
	UnknownID   = &Kind{"unknown-id", "is not that of a loaded listing", "Use the ids of the catalog, with any leading zeros."}
)

// Faults of numbers and money.
var (
	NotAmount       = &Kind{"not-an-amount", "is not one clear amount", "Write one number, such as 1500 or $1,500.50."}
	AmountRange     = &Kind{"amount-out-of-range", "is negative or too large", "Write the amount that is charged."}
	ZeroPrice       = &Kind{"zero-price", "is zero", "Write the price of one night."}
	ForeignCurrency = &Kind{"other-currency", "is in another currency than the catalog's", "Convert it: a catalog has one currency, and nothing is converted for you."}
	NotCurrency     = &Kind{"not-a-currency", "is not a currency", "Write a code such as MXN, USD or EUR."}
	NotCount        = &Kind{"not-a-count", "is not a plausible whole number", "Write one whole number, such as 2."}
	NotBathrooms    = &Kind{"not-a-number", "is not a plausible number", "Write one number, such as 1 or 1.5."}
	NotPercent      = &Kind{"not-a-percentage", "is not a percentage below 100", "Write it as 10 or 10%."}
	TinyPercent     = &Kind{"tiny-percentage", "is below 1 and was read as less than 1%", "Write 10 or 10% for a tenth. Add the % sign if it really is that small."}
	NotRating       = &Kind{"not-a-rating", "does not fit the scale of its column", "Use one scale for the whole column: out of 5, 10 or 100."}
	NotCoordinate   = &Kind{"not-a-coordinate", "is not a position in degrees", "Write latitude and longitude as 19.4194 and -99.1622, in that order."}
	StayLimits      = &Kind{"max-below-min", "is below the minimum stay", "Correct one of the two."}
)

// Faults of words and links.
var (
	NotType          = &Kind{"unknown-type", "is not a known type", "Use apartment, loft, studio, house, room, shared room, hotel or entire, in English or Spanish."}
	NotAnswer        = &Kind{"not-yes-or-no", "is neither yes nor no", "Write yes or no (sí or no, t or f, 1 or 0)."}
	UnsafePhoto      = &Kind{"unsafe-link", "has a link that is not a full https:// address", "Put the photo online and give its https:// link, of up to 2,000 characters."}
	UnsafeCheckout   = &Kind{"unsafe-link", "is not a full https:// address, so it is not used for booking", "Give an https:// link of up to 2,000 characters, with no password. For WhatsApp, use https://wa.me/…."}
	UnknownBlank     = &Kind{"unknown-placeholder", "has a {placeholder} that is not filled in", "Use {id}, {title}, {checkIn}, {checkOut}, {nights} and {guests}."}
	UnknownKey       = &Kind{"unknown-key", "is not a known key, and was ignored", "Check its spelling, or remove it."}
	UnnamedArea      = &Kind{"unnamed-area", "a feature with no name", `Give it a "name" property.`}
	NotOutline       = &Kind{"not-a-polygon", "a feature that is not a polygon", "Use Polygon or MultiPolygon geometries."}
	NoListingInAreas = &Kind{"areas-elsewhere", "no listing lies inside any area", "Check that the listings have coordinates, and that the file's are [longitude, latitude]."}
)

// Faults of dates.
var (
	NotDate         = &Kind{"not-a-date", "is not a valid date", "Write dates as 2027-03-10, with the whole year."}
	SerialDate      = &Kind{"serial-date", "is a spreadsheet's serial number for a date", "Format the column as a date, such as 2027-03-10, and save the file again."}
	AmbiguousDate   = &Kind{"ambiguous-date", "has a date that could be day/month or month/day", "Write dates as 2027-03-10."}
	NotRange        = &Kind{"not-a-range", "is not a list of date ranges", "Write 2027-03-10 to 2027-03-14, with a semicolon between ranges."}
	EmptyRange      = &Kind{"empty-range", "has a range that does not end after it starts", "End each range on the check-out day: one night is 2027-03-10 to 2027-03-11."}
	OverlappingRate = &Kind{"overlapping-rates", "gives one night two prices", "End each range on or before the day that the next one starts."}
	RepeatedNight   = &Kind{"repeated-night", "a night that has several rows which disagree", "Keep one row per listing and night. Until then, taken wins over free and the higher price is used."}
)
