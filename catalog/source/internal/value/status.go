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
	Fine             // a yes that could as well be something else
	Unrelated        // such as its condition, or the name of a state
)

var endOfAnswer = lazyPattern(`[,;:(–—]| - `)

// StatusOf reads a cell such as "Sí", "Activo" or "BAJA - vendido". Under a header such as
// "Archived", a yes is not active.
func StatusOf(c table.Cell, yesIsActive bool) Status {
	said := map[string]bool{}
	text := c.Text[:min(len(c.Text), vocab.MaxHeaderBytes)]
	// "No - sold" is a no, but "Yes - sold" is not clear.
	yes, f := Answer(table.Cell{Text: endOfAnswer().Split(text, 2)[0]})
	answered := f == nil
	if answered && yes != yesIsActive {
		return Inactive
	}
	said["active"] = answered
	tags := tagged("rental status", text)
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
	case said["active"] && (answered || tags[0] != ""): // and not "Soon to be listed"
		return Active
	case said["fine"] && len(tags) == 1:
		return Fine
	case said["unrelated"]:
		return Unrelated
	}
	return Unclear
}
