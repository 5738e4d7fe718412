package value

import (
	"math"
	"regexp"
	"slices"
	"strings"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/table"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/vocab"
)

// Whereabouts is what a cell under a header as loose as "Location" or "Area" holds. With a floor
// area or a link to a map, it is empty.
type Whereabouts struct {
	Point              catalog.Fact[catalog.Point]
	Neighborhood, City string
	Address            string
}

var (
	floorArea = regexp.MustCompile(`(?i)^[\d\s.,]+(?:m2|m²|m|mts2?|metros.*|sq.*|ft.*|sf)?\.?$`)
	stateCode = regexp.MustCompile(`^[A-Z]{2}$`)
)

// WhereaboutsOf reads "Roma Norte", "Roma Norte, CDMX", "Austin, TX", a pair of coordinates or an address.
func WhereaboutsOf(c table.Cell) Whereabouts {
	if point, f := Coordinates(c); f == nil && point.Lat != math.Trunc(point.Lat) {
		return Whereabouts{Point: catalog.Known(point)}
	}
	text := strings.Clone(Line(c.Text))
	if c.Kind == table.JSONCell || floorArea.MatchString(text) || strings.Contains(text, "://") || len(text) > vocab.MaxHeaderBytes {
		return Whereabouts{}
	}
	if strings.ContainsAny(text, vocab.Digits) || slices.Contains(tagged("street", text), "street") {
		return Whereabouts{Address: text}
	}
	parts := strings.Split(strings.ReplaceAll(text, ", ", ","), ",")
	hasState := len(parts) > 1 && stateCode.MatchString(parts[len(parts)-1])
	switch {
	case hasState && len(parts) == 2:
		return Whereabouts{City: parts[0]}
	case len(parts) > 1:
		return Whereabouts{Neighborhood: parts[0], City: parts[1]}
	}
	return Whereabouts{Neighborhood: text}
}
