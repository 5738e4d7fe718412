package value

import (
	"math"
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
	floorArea = lazyPattern(`(?i)^[\d\s.,]+(?:m2|m²|m|mts2?|metros.*|sq.*|ft.*|sf)?\.?$`)
	stateCode = lazyPattern(`^[A-Z]{2}$`)
)

// WhereaboutsOf reads "Roma Norte", "Roma Norte, CDMX", "Austin, TX", a pair of coordinates or an address.
func WhereaboutsOf(c table.Cell) Whereabouts {
	if point, f := Coordinates(c); f == nil && point.Lat != math.Trunc(point.Lat) {
		return Whereabouts{Point: catalog.Known(point)}
	}
	text := strings.Clone(Line(c.Text))
	if c.Kind == table.JSONCell || floorArea().MatchString(text) || strings.Contains(text, "://") || len(text) > vocab.MaxHeaderBytes {
		return Whereabouts{}
	}
	if strings.ContainsAny(text, vocab.Digits) || slices.Contains(tagged("street", text), "street") {
		return Whereabouts{Address: text}
	}
	parts := strings.Split(strings.ReplaceAll(text, ", ", ","), ",")
	hasState := len(parts) > 1 && stateCode().MatchString(parts[len(parts)-1])
	switch {
	case hasState && len(parts) == 2:
		return Whereabouts{City: parts[0]}
	case len(parts) > 1:
		return Whereabouts{Neighborhood: parts[0], City: parts[1]}
	}
	return Whereabouts{Neighborhood: text}
}

var houseNumber = lazyPattern(`^(?:\d{1,5}|\d{2,4}[a-d])$`)

// IsAddress tells "Av. Juárez 8" and "12 Main St" from "Sector 32" and "8 de Agosto". With loosely,
// a name and a number are enough, as in "Durango 12".
func IsAddress(text string, loosely bool) bool {
	if !HasDigit(text) {
		return false
	}
	const postcode = 5 // digits
	words := catalog.Words(catalog.Clip(text, vocab.MaxHeaderBytes))
	tags := vocab.Tag("street", words)
	isPlain := slices.Contains(tags, "street") || strings.Contains(text, "#") || strings.Contains(strings.ToLower(text), "c/")
	for i, word := range words {
		switch {
		case !houseNumber().MatchString(word), i > 0 && tags[i-1] == "numbered", i+1 < len(words) && words[i+1] == "de":
		case isPlain, i == 0 && len(words) > 2:
			return true
		case i > 0 && len(word) < postcode && (strings.Contains(text, ",") || loosely && len(word) > 1):
			return true
		}
	}
	return false
}

const (
	decimalDegrees = `\d{1,3}[.,]\d{4,}°?`
	sexagesimal    = `\d{1,3} ?[°º] ?\d{1,2}(?:[.,]\d+)? ?['′’](?: ?[\d.,]+ ?(?:["″”]|''))?`
	coordinate     = `(?:` + decimalDegrees + `|` + sexagesimal + `)(?: ?[NSEWO]\b)?`
)

// writtenPoint matches a pair of coordinates, with its label or the link that it is part of.
var writtenPoint = lazyPattern(`(?: ?\b(?i:gps|coord\pL*|lat\pL*)[.:]*)? ?(?:https?://\S*?|\(?[-−]?\b)` + coordinate +
	`(?:[^\d]{1,16}|%2[Cc]-?|!4d-?)` + coordinate + `(?:[,&/!?][^\s<]+|\))?`)

// WithoutCoordinates takes exact positions out of a text for guests.
func WithoutCoordinates(text string) string {
	if !hintsAtDegrees(text) {
		return text
	}
	return writtenPoint().ReplaceAllString(text, "")
}

// hintsAtDegrees spares most texts the pattern: it looks for a degree sign, or four decimals.
func hintsAtDegrees(text string) bool {
	const decimals = 4
	for i := 1; i+decimals < len(text); i++ {
		if (text[i] == '.' || text[i] == ',') && vocab.IsDigits(text[i+1:i+1+decimals]) {
			return true
		}
	}
	return strings.Contains(text, "°") || strings.Contains(text, "º")
}
