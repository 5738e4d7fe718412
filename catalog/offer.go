package catalog

import "cmp"

// Offer is one of the stays that a listing could give a trip whose dates may move.
type Offer struct {
	Total        Amount
	CheckIn      Date // zero when undated
	Availability Availability
}

// Compare puts first an offer that is known to be free, then the cheapest, then the earliest.
func (o Offer) Compare(other Offer) int {
	return cmp.Or(cmp.Compare(o.Availability, other.Availability), cmp.Compare(o.Total, other.Total), cmp.Compare(o.CheckIn, other.CheckIn))
}
