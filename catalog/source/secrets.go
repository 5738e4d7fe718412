package source

import (
	"cmp"
	"slices"
	"strings"

	"github.com/vidriera/storefront-mcp/catalog/source/internal/fault"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/table"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/value"
)

// takeSecrets removes codes, coordinates and private remarks from the cells whose words guests read.
func (d *draft) takeSecrets() {
	d.censor(func(c table.Cell) string { return value.WithoutCoordinates(value.WithoutSecrets(c.Text)) }, fault.SecretInText,
		"description", "houseRules", "cancellationPolicy", "areaDescription", "license", "host.name", "neighborhood", "borough", "city")
	d.censor(func(c table.Cell) string { return value.TitleWithoutCode(c.Text) }, fault.SecretInText, "title")
}

// takeContacts removes phone numbers and street addresses from the names of places and hosts.
func (d *draft) takeContacts() {
	names := []string{"neighborhood", "borough", "city", "host.name"}
	d.censor(func(c table.Cell) string { return value.WithoutContacts(c.Text) }, fault.SecretInText, names...)
	for _, field := range names {
		d.censor(func(c table.Cell) string {
			// What export writes may come from a map of areas, whose names can end in a number.
			if !value.IsAddress(c.Text, !d.prices.json) {
				return c.Text
			}
			if field != "host.name" {
				d.Address = cmp.Or(d.Address, strings.Clone(value.Line(c.Text)))
			}
			return ""
		}, fault.AddressAsPlace, field)
	}
}

// takeCodesFromCharges removes an item such as "Door code: 7731" from a list of fees or taxes. One
// that could also be an amount, such as "Garage: 1500", leaves an estimate.
func (d *draft) takeCodesFromCharges() {
	d.censor(func(c table.Cell) string {
		if c.Text == "" || strings.ContainsAny(c.Text[:1], "[{") {
			return c.Text
		}
		items := value.SplitCharges(c.Text)
		kept := slices.DeleteFunc(slices.Clone(items), func(item string) bool {
			isCode := value.MayBeCode(value.CutName(item))
			d.Estimate = d.Estimate || isCode && value.WithoutSecrets(item) != ""
			return isCode
		})
		if len(kept) == len(items) {
			return c.Text
		}
		return strings.Join(kept, "; ")
	}, fault.SecretInText, "fees", "taxes")
}

// censor leaves in the cells of some fields only what may be shown, and reports those that change.
func (d *draft) censor(shown func(table.Cell) string, f *fault.Kind, fields ...string) {
	for _, field := range fields {
		for _, col := range d.row.ownColumns(field) {
			c := &d.row.Cells[col.Index]
			if rest := shown(*c); rest != c.Text {
				c.Text = rest
				d.row.complainIn(col, f, "")
			}
		}
	}
}
