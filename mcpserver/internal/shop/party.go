package shop

import (
	"cmp"
	"strings"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/search"
	"github.com/vidriera/storefront-mcp/catalog/words"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/result"
)

// partyRefusal says why a listing cannot take a party, or returns nil.
func (v *Visit) partyRefusal(l *catalog.Listing, p catalog.Party) *catalog.Refusal {
	if p.Pets > 0 && v.Index().Pets(l) == search.Absent {
		return catalog.Refuse("refusal.noPets")
	}
	return l.PartyRefusal(p)
}

// partyNotes returns what a listing leaves unsaid about taking a party.
func (v *Visit) partyNotes(l *catalog.Listing, p catalog.Party) (notes []words.Message) {
	if p.Guests() > 0 && !l.Guests.Known {
		notes = append(notes, words.New("note.capacityUnstated"))
	}
	if p.Pets > 0 && v.Index().Pets(l) == search.Unstated {
		notes = append(notes, words.New("note.petsUnstated"))
	}
	return notes
}

// controls returns the parts of a party that are worth asking about for a listing: those that
// it welcomes, charges for, or tells its own checkout of.
func (v *Visit) controls(l *catalog.Listing) result.PartyControls {
	pricing, link := v.Meta.PartyPricing(l), cmp.Or(l.BookingURL, v.Meta.BookingURL)
	pets := v.Index().Pets(l)
	return result.PartyControls{
		Children: pricing.Children || strings.Contains(link, "{children}"),
		// Where each guest costs more, an infant counted as one would be charged for.
		Infants:    pricing.Guests || strings.Contains(link, "{infants}"),
		Pets:       pets == search.Present || pets == search.Unstated && (pricing.Pets || strings.Contains(link, "{pets}")),
		ChildUnder: cmp.Or(v.Meta.ChildUnder, catalog.UsualChildUnder),
	}
}
