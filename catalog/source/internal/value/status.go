package value

import (
	"slices"

	"github.com/vidriera/storefront-mcp/catalog/source/internal/table"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/vocab"
)

// Status is what a cell says of whether a listing is for rent.
type Status uint8

// The statuses.
const (
	Unclear   Status = iota
	Active           // occupied is active too
	Inactive         // sold, a draft, being renovated
	Unrelated        // such as its condition, or the name of a state
)

// StatusOf reads a cell such as "Sí", "Activo" or "BAJA - vendido". Under a header such as
// "Archived", a yes is not active.
func StatusOf(c table.Cell, yesIsActive bool) Status {
	if yes, f := Answer(c); f == nil && yes == yesIsActive {
		return Active
	} else if f == nil {
		return Inactive
	}
	said := map[string]bool{}
	tags := vocab.Tag("rental status", vocab.Words(c.Text[:min(len(c.Text), vocab.MaxHeaderBytes)]))
	for i, tag := range tags {
		const reach = 2 // "not yet live"
		if (tag == "active" || tag == "inactive") && slices.Contains(tags[max(i-reach, 0):i], "not") {
			tag = "not " + tag
		}
		said[tag] = true
	}
	switch inactive := said["inactive"] || said["not active"]; {
	case inactive && said["active"], said["not inactive"]:
		return Unclear
	case inactive:
		return Inactive
	case said["active"]:
		return Active
	case said["unrelated"]:
		return Unrelated
	}
	return Unclear
}
