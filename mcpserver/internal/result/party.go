package result

import (
	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/words"
)

// Party is who a result is priced for. It is empty if nobody said.
type Party struct {
	Guests   int `json:"guests,omitempty"`
	Adults   int `json:"adults,omitempty"`
	Children int `json:"children,omitempty"`
	Infants  int `json:"infants,omitempty"`
	Pets     int `json:"pets,omitempty"`
}

// NewParty repeats a party.
func NewParty(p catalog.Party) Party {
	return Party{p.Guests(), p.Adults, p.Children, p.Infants, p.Pets}
}

func (p Party) say(lang words.Lang) string {
	return catalog.Party{Adults: p.Adults, Children: p.Children, Infants: p.Infants, Pets: p.Pets}.In(lang)
}

// PartyControls says which parts of a party, besides its size, matter to a listing.
type PartyControls struct {
	Children   bool `json:"children"`
	Infants    bool `json:"infants"`
	Pets       bool `json:"pets"`
	ChildUnder int  `json:"childUnder"`
}
