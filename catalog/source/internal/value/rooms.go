package value

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/fault"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/table"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/vocab"
)

// maxRooms bounds guests, rooms and beds. It is below 1,000 so that "2.000" is never two thousand.
const maxRooms = 999

var (
	plus = lazyPattern(`\s*(?:\(?\+|[,;&/\n]\s|\s(?:y|and|mas|plus)\s)\s*`)
	// addend matches a part of a sum: "2 individuales", "1x queen", "sofa cama".
	addend = lazyPattern(`^(\d{1,3})?\s*x?\s*([^\d)]*)(?: de \d{2,3})?\)?$`)
)

// sum reads a count that is written in parts, as "4+2" or "1 king + 2 individuales". Each must
// name the unit, if anything. One that names what takes no place, such as a cot, adds nothing.
func sum(text, unit string) (total int, ok bool) {
	if len(text) > vocab.MaxHeaderBytes {
		return 0, false
	}
	for _, part := range plus().Split(catalog.Fold(text), -1) {
		m := addend().FindStringSubmatch(part)
		if m == nil || part == "" {
			return 0, false
		}
		n, _ := strconv.Atoi(cmp.Or(m[1], "1"))
		switch tags := vocab.Tag("unit", vocab.Words(m[2])); {
		case slices.Contains(tags, "infants"):
		case m[1] != "" && m[2] == "", slices.Contains(tags, unit) && (m[1] != "" || unit == "beds" && !strings.HasSuffix(m[2], "s")):
			total += n
		default:
			return 0, false
		}
	}
	return total, total > 0 && total <= maxRooms
}

// countOrSum returns a reader of a number that may be written in parts.
func countOrSum(unit string, least float64) Reader[int] {
	whole := count(unit, least, maxRooms)
	return func(c table.Cell) (int, *fault.Kind) {
		n, f := whole(c)
		if f == nil {
			return n, nil
		}
		if total, ok := sum(c.Text, unit); ok {
			return total, nil
		}
		return 0, f
	}
}

// Beds reads a number of beds, or a list of them.
var Beds = countOrSum("beds", 0)

// between matches "4-6", of which the second is the most that a place takes, and the
// total of "6 (4+2)".
var between = lazyPattern(`^\d\d? ?(?:[-–]|to|a) ?(\d\d?\b[^\d/-]*)$|^(\d\d?) ?\(\d\d? ?\+ ?\d\)$`)

var byBeds = lazyPattern(`(?i)^\d+ (?:doble|double|individual|single|twin)`)

// Guests reads the most people that a place takes.
func Guests(c table.Cell) (int, *fault.Kind) {
	if m := between().FindStringSubmatch(c.Text); m != nil {
		c.Text = m[1] + m[2]
	}
	return countOrSum("guests", 1)(c)
}

// Bedrooms reads a count, which for a studio is 0.
func Bedrooms(c table.Cell) (int, *fault.Kind) {
	n, f := count("bedrooms", 0, maxRooms)(c)
	if f == nil {
		return n, nil
	}
	if KindOfPlace(c.Text) == catalog.Studio {
		return 0, nil
	}
	// "2 dobles + 1 individual" names rooms by their beds, but "2 camas" does not count rooms.
	if total, ok := sum(c.Text, "beds"); ok && byBeds().MatchString(c.Text) {
		return total, nil
	}
	return n, f
}

// Bathrooms reads "2", "1.5", "1½" or "2 + aseo".
func Bathrooms(c table.Cell) (float64, *fault.Kind) {
	text := c.Text
	for _, half := range [...]string{" ½", "½", " y 1/2", " 1/2", " y medio"} {
		text = strings.Replace(text, half, ".5", 1)
	}
	n, ok := decimal(withoutUnit(text, "bathrooms"))
	if !ok {
		n, ok = fullAndHalf(text)
	}
	switch {
	case ok && n >= 0 && n <= maxRooms:
		return n, nil
	case vocab.Meaning("bathrooms", c.Text) == "half":
		return 0.5, nil
	}
	return 0, fault.NotBathrooms
}

// fullAndHalf reads "2 + aseo".
func fullAndHalf(text string) (float64, bool) {
	parts := plus().Split(text, 3)
	if len(parts) != 2 || parts[0] == "" {
		return 0, false
	}
	full, ok := decimal(withoutUnit(strings.TrimSuffix(parts[0], " full"), "bathrooms"))
	return full + 0.5, ok && vocab.Meaning("bathrooms", strings.TrimPrefix(parts[1], "1 ")) == "half"
}

// Rooms are a number of bedrooms and one of bathrooms.
type Rooms struct {
	Bedrooms  int
	Bathrooms float64
}

// BedroomsAndBathrooms reads "3/2.5" or "3 BR / 2 BA".
func BedroomsAndBathrooms(c table.Cell) (Rooms, *fault.Kind) {
	first, second, _ := strings.Cut(c.Text, "/")
	first, second = strings.TrimSpace(first), strings.TrimSpace(second)
	if first == "" || second == "" {
		return Rooms{}, fault.NotBathrooms
	}
	bedrooms, bedroomsFault := Bedrooms(table.Cell{Text: first})
	bathrooms, bathroomsFault := Bathrooms(table.Cell{Text: second})
	return Rooms{bedrooms, bathrooms}, cmp.Or(bedroomsFault, bathroomsFault)
}
