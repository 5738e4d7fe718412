package args

import (
	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/shop"
)

var (
	checkInArg  = Param{Name: "checkIn", Type: "string", About: "YYYY-MM-DD. Only if the traveller gave dates."}
	checkOutArg = Param{Name: "checkOut", Type: "string", About: "YYYY-MM-DD."}
	nightsArg   = Param{Name: "nights", Type: "integer", Min: 1, Max: catalog.MaxNights, About: "Length of stay. If shorter than checkIn..checkOut, any such run inside it."}

	guestsArg   = Param{Name: "guests", Type: "integer", Min: 1, Max: catalog.MaxGuests, About: "Adults plus children."}
	adultsArg   = Param{Name: "adults", Type: "integer", Max: catalog.MaxGuests}
	childrenArg = Param{Name: "children", Type: "integer", Max: catalog.MaxGuests}
	infantsArg  = Param{Name: "infants", Type: "integer", Max: catalog.MaxInfants, About: "Not counted as guests."}
	petsArg     = Param{Name: "pets", Type: "integer", Max: catalog.MaxPets}
)

// PlanParams returns a tool's own parameter followed by those that [Reader.Plan] reads.
func PlanParams(first Param) []Param {
	return []Param{first, checkInArg, checkOutArg, nightsArg, guestsArg, adultsArg, childrenArg, infantsArg, petsArg}
}

// Plan reads the dates and the party of a trip.
func (r *Reader) Plan(today catalog.Date) shop.Plan {
	return shop.Plan{
		Nights: r.Int(nightsArg),
		Guests: r.Int(guestsArg),
		Party:  r.Party(),
		Dates:  catalog.Range{From: r.Date(checkInArg, today), To: r.Date(checkOutArg, today)},
	}
}

// Party reads all that is said of a party but its number of guests.
func (r *Reader) Party() catalog.Party {
	return catalog.Party{Adults: r.Int(adultsArg), Children: r.Int(childrenArg), Infants: r.Int(infantsArg), Pets: r.Int(petsArg)}
}
