package fault

import "github.com/vidriera/storefront-mcp/catalog"

// Faults of prices and stay rules.
var (
	NotDuration     = &Kind{"not-a-duration"}
	NotWeekdays     = &Kind{"not-weekdays"}
	NotTime         = &Kind{"not-a-time"}
	NotSeason       = &Kind{"not-a-season"}
	UndatedSeason   = &Kind{"undated-season"}
	ConflictingRate = &Kind{"conflicting-rates"}
	SeasonGap       = &Kind{"season-gap"}
	NotFee          = &Kind{"not-a-fee"}
	NotTax          = &Kind{"not-a-tax"}
	TaxBasis        = &Kind{"tax-basis"}
	OddBasis        = &Kind{"odd-basis"}
	MixedTaxation   = &Kind{"mixed-taxation"}
	MissingTax      = &Kind{"missing-tax"}
	UnevenWeeks     = &Kind{"uneven-weeks"}
	ShortStay       = &Kind{"short-stay"}
	RepeatedCharge  = &Kind{"repeated-charge"}
	UnreadTerms     = &Kind{"unread-terms"}
	TooManyRates    = &Kind{"too-many-rates"}
	TooManyFees     = &Kind{"too-many-fees"}
	TooManyTaxes    = &Kind{"too-many-taxes"}
	UnknownListing  = &Kind{"unknown-listing"}
	LongBuffer      = &Kind{"long-buffer"}
)

// Unreadable is the error of a setting whose value has a fault that a cell could have.
func Unreadable(key string, f *Kind, text string) error {
	return UnreadableAs(Problem{Kind: f.Code, Field: key, Example: catalog.Clip(Redact(text), MaxExampleBytes)})
}

// UnreadableAs is [Unreadable] for a problem that was logged.
func UnreadableAs(p Problem) error { return Refuse("unreadable", "problem", p, "fix", p.fix()) }
