package args

import (
	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/shop"
)

var (
	checkInArg  = Param{Name: "checkIn", Type: "string", About: "YYYY-MM-DD. Only if the traveller gave dates."}
	checkOutArg = Param{Name: "checkOut", Type: "string", About: "YYYY-MM-DD."}
	nightsArg   = Param{Name: "nights", Type: "integer", Min: 1, Max: catalog.MaxNights, About: "Length of stay, in place of checkOut."}
	guestsArg   = Param{Name: "guests", Type: "integer", Min: 1, Max: catalog.MaxGuests, About: "People staying."}
)

// PlanParams returns a tool's own parameter followed by those that [Reader.Plan] reads.
func PlanParams(first Param) []Param {
	return []Param{first, checkInArg, checkOutArg, nightsArg, guestsArg}
}

// Plan reads the dates and the party of a trip.
func (r *Reader) Plan(today catalog.Date) shop.Plan {
	return shop.Plan{
		Nights: r.Int(nightsArg),
		Party:  catalog.Party{Adults: r.Int(guestsArg)},
		Dates:  catalog.Range{From: r.Date(checkInArg, today), To: r.Date(checkOutArg, today)},
	}
}
