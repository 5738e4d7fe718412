package amenity

import (
	"slices"

	"github.com/vidriera/storefront-mcp/catalog/search/internal/text"
)

// readPets settles which animals a label about pets lets in. Pets in general serve for any, so a
// label that names some must say that it lacks the others: "Mascotas (solo gatos)".
func (l *Label) readPets(label []text.Token, only bool) {
	v := Known()
	pets, dogs, large, cats := v.Named("pets allowed"), v.Named("dogs allowed"), v.Named("large dogs allowed"), v.Named("cats allowed")
	switch named := slices.Contains(l.offers, dogs) || slices.Contains(l.offers, cats); {
	case has(label, assisting) && (only || len(l.lacks) > 0):
		l.offers, l.lacks = nil, []*Amenity{pets}
	case has(label, assisting) && len(label) <= 3: // "Service animals allowed"
		l.offers = nil
	case named && only && (l.Subject == pets || !slices.ContainsFunc(label, opensDetails)): // not "Dogs (small only)"
		l.lacks = append(l.lacks, slices.DeleteFunc([]*Amenity{dogs, cats}, func(a *Amenity) bool { return slices.Contains(l.offers, a) })...)
		fallthrough
	case named:
		// "No pets except cats" takes some.
		isGeneral := func(a *Amenity) bool { return a == pets }
		l.offers, l.lacks = slices.DeleteFunc(l.offers, isGeneral), slices.DeleteFunc(l.lacks, isGeneral)
	}
	if slices.Contains(l.lacks, pets) {
		l.lacks = append(l.lacks, dogs, cats)
	}
	if slices.Contains(l.lacks, dogs) || len(l.offers) > 0 && has(label, small) && !slices.Contains(l.offers, large) {
		l.lacks = append(l.lacks, large)
	}
}
