// Package fault names what can be wrong in a manager's file, and gathers it for the report.
package fault

// Kind is a kind of problem with a row or a value. Its messages are check.problem.<code>, which
// may name the {column}, and check.problem.<code>.fix.
type Kind struct{ Code string }

// Faults of a whole row.
var (
	ExtraCells     = &Kind{"extra-cells"}
	StrayQuote     = &Kind{"stray-quote"}
	NotListing     = &Kind{"not-a-listing"}
	UnknownStatus  = &Kind{"unknown-status"}
	StrayStatus    = &Kind{"stray-status"}
	UntickedStatus = &Kind{"unticked-status"}
	NotObject      = &Kind{"not-an-object"}
)

// Faults of any field.
var (
	Missing      = &Kind{"missing"}
	FormulaError = &Kind{"formula-error"}
	NotText      = &Kind{"not-text"}
	NotList      = &Kind{"not-a-list"}
	LongList     = &Kind{"long-list"}
)

// Faults of ids.
var (
	DuplicateID = &Kind{"duplicate-id"}
	RoundedID   = &Kind{"rounded-id"}
	LongID      = &Kind{"long-id"}
	UnknownID   = &Kind{"unknown-id"}
)

// Faults of numbers and money.
var (
	NotAmount       = &Kind{"not-an-amount"}
	AmountRange     = &Kind{"amount-out-of-range"}
	ZeroPrice       = &Kind{"zero-price"}
	ForeignCurrency = &Kind{"other-currency"}
	NotCurrency     = &Kind{"not-a-currency"}
	NotCount        = &Kind{"not-a-count"}
	NotBathrooms    = &Kind{"not-a-number"}
	NotPercent      = &Kind{"not-a-percentage"}
	TinyPercent     = &Kind{"tiny-percentage"}
	NotRating       = &Kind{"not-a-rating"}
	NotCoordinate   = &Kind{"not-a-coordinate"}
	StayLimits      = &Kind{"max-below-min"}
)

// Faults of words and links.
var (
	NotType           = &Kind{"unknown-type"}
	NotAnswer         = &Kind{"not-yes-or-no"}
	SecretInAnswer    = &Kind{"secret-in-answer"}
	SecretInText      = &Kind{"secret-in-text"}
	UnsafePhoto       = &Kind{"unsafe-photo"}
	SharePage         = &Kind{"share-page"}
	CalendarFile      = &Kind{"calendar-file"}
	MisplacedCalendar = &Kind{"misplaced-calendar"}
	HiddenCalendar    = &Kind{"hidden-calendar"}
	AddressAsPlace    = &Kind{"address-as-place"}
	UnsafeCheckout    = &Kind{"unsafe-link"}
	UnknownBlank      = &Kind{"unknown-placeholder"}
	UnknownKey        = &Kind{"unknown-key"}
	UnnamedArea       = &Kind{"unnamed-area"}
	NotOutline        = &Kind{"not-a-polygon"}
	NotFigure         = &Kind{"not-a-figure"}
	NotDegrees        = &Kind{"not-in-degrees"}
	NoPosition        = &Kind{"no-position"}
	NotRadius         = &Kind{"not-a-radius"}
	PlacesElsewhere   = &Kind{"places-elsewhere"}
	NoListingInAreas  = &Kind{"areas-elsewhere"}
)

// Faults of dates.
var (
	NotDate       = &Kind{"not-a-date"}
	SerialDate    = &Kind{"serial-date"}
	AmbiguousDate = &Kind{"ambiguous-date"}
	UnreadClosure = &Kind{"unread-closure"}
	NotRange      = &Kind{"not-a-range"}
	EmptyRange    = &Kind{"empty-range"}
	RepeatedNight = &Kind{"repeated-night"}
)
