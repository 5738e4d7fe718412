package shop

import (
	"cmp"
	"errors"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/booking"
)

// Internal is all that a caller is told of a fault of our own.
var Internal = catalog.Refuse("refusal.internal")

// Refusal returns what to tell a caller about an error. Only wording written for them gets out;
// the cause of anything else goes to the log, with the name of what they were doing.
func (v *Visit) Refusal(doing string, err error) *catalog.Refusal {
	refusal, _ := errors.AsType[*catalog.Refusal](err)
	refusal = cmp.Or(refusal, Internal)
	if refusal == Internal || errors.Is(err, booking.ErrUnavailable) {
		v.Logger.Error("request failed", "doing", doing, "error", err)
	}
	return refusal
}

// Advised is a refusal with a sentence for a reader who has no calendar to pick other dates from.
type Advised struct {
	error
	Advice string
}

func (e Advised) Unwrap() error { return e.error }
