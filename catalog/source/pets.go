package source

import (
	"cmp"
	"slices"
	"strings"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/fault"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/table"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/term"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/value"
)

// readPetFee also takes the fee from a column that says whether pets are allowed: "Sí, $400".
func (d *draft) readPetFee(field string) {
	d.PetFee = stated(d, field, d.petFee)
	if isFilled(d.row.first(field)) {
		return
	}
	for _, col := range d.row.columns("amenity") {
		if c, h := d.row.cell(col), d.heading(col); h.aboutPets && !d.amenities.column(col.Header).onlyDenies && isPetFee(c) {
			c.Text = value.AmountClause(c.Text)
			var f *fault.Kind
			if d.PetFee, f = d.petFee(c, h); f != nil {
				d.doubt(col, f, c.Text)
			}
		}
	}
}

// isPetFee tells an amount from how many pets may come.
func isPetFee(c table.Cell) bool {
	const mostPets = 9
	n, _ := value.Decimal(c)
	return n > mostPets || value.HasMoney(c)
}

func (d *draft) petFee(c table.Cell, h *heading) (catalog.Amount, *fault.Kind) {
	amount, terms, f := d.fee(c, h, 0)
	if amount > 0 && terms.Has(term.Pet|term.Guest|term.Night) {
		per, _, _ := (terms | term.Pet).Per()
		d.addFee(catalog.Fee{Name: cmp.Or(h.label, "Pet fee"), Amount: amount, Per: per, Taxed: true})
		return 0, f
	}
	return amount, f
}

// readPetRules heeds what is said of pets outside their own columns: a charge, or a "No pets" that
// no amenity contradicts.
func (d *draft) readPetRules(string) {
	d.PetEstimate = (d.PetEstimate || value.PetsCost(d.HouseRules)) && !chargesPets(&d.Listing)
	noun := cmp.Or(value.BannedPets(d.HouseRules), value.BannedPets(d.row.first("petFee").Text))
	if noun != "" && !speaksOfPets(d.offered, d.lacked) {
		d.lacked = addLabel(d.lacked, strings.Clone(noun))
	}
}

func speaksOfPets(offered, lacked []string) bool {
	return slices.ContainsFunc(slices.Concat(offered, lacked), value.NamesPets)
}

func chargesPets(l *catalog.Listing) bool {
	return l.PetFee > 0 || slices.ContainsFunc(l.Fees, func(f catalog.Fee) bool { return f.Per == catalog.PerPet || f.Per == catalog.PerPetNight })
}
