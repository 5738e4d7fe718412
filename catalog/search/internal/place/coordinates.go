package place

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/search/internal/text"
)

// ParsePoint reads "lat,lng" in decimal degrees.
func ParsePoint(s string) (catalog.Point, bool) {
	parts := strings.FieldsFunc(s, func(r rune) bool { return strings.ContainsRune(",; °()[]@", r) })
	if len(parts) != 2 {
		return catalog.Point{}, false
	}
	lat, latErr := strconv.ParseFloat(parts[0], 64)
	lng, lngErr := strconv.ParseFloat(parts[1], 64)
	p := catalog.Point{Lat: lat, Lng: lng}
	return p, latErr == nil && lngErr == nil && p.Valid()
}

// coordinates matches them inside a text: "(48.46,-123.31)", "@48.46, -123.31" or "48.46° N 123.31° W".
var coordinates = regexp.MustCompile(`[(\[@]?\s*([-−]?\d+\.\d+)\s*°?\s*([NS]?)\s*[,; ]\s*([-−]?\d+\.\d+)(?:\s*°)?(?:\s*([EWO])\b)?\s*[)\]]?`)

// withCoordinates reads a text in which some names come with their position, or returns nil.
func (a *Atlas) withCoordinates(s string) (mentions []Mention) {
	if point, ok := ParsePoint(s); ok {
		return []Mention{{Text: s, Place: a.at("", point)}}
	}
	if !strings.Contains(s, ".") {
		return nil
	}
	read := 0
	for _, at := range coordinates.FindAllStringSubmatchIndex(s, -1) {
		degrees := func(group int, negative string) string {
			number, side := strings.ReplaceAll(s[at[2*group]:at[2*group+1]], "−", "-"), at[2*group+2]
			if side >= 0 && side < at[2*group+3] && strings.Contains(negative, s[side:side+1]) {
				return "-" + strings.TrimPrefix(number, "-")
			}
			return number
		}
		point, ok := ParsePoint(degrees(1, "S") + "," + degrees(3, "WO"))
		if !ok {
			return []Mention{{Text: s}}
		}
		before, last := a.lastName(s[read:at[0]], point, read > 0)
		last.Place = a.at(last.Text, point)
		mentions, read = append(append(mentions, before...), last), at[1]
	}
	if read == 0 {
		return nil
	}
	rest, joined := cutConjunction(s[read:])
	after := a.readNames(rest)
	if len(after) > 0 {
		after[0].Joined, after[0].Or = joined.Joined, joined.Or
	}
	return append(mentions, after...)
}

// cutConjunction takes off the "and" or "or" that follows some coordinates, and returns a mention
// that is joined by it.
func cutConjunction(s string) (rest string, joined Mention) {
	tokens := text.Split(strings.TrimLeft(s, ","))
	if len(tokens) == 0 || !plays(tokens[0], conjunction) {
		return s, Mention{Joined: Comma}
	}
	return strings.TrimLeft(s, ",")[tokens[0].End:], Mention{Joined: Either, Or: plays(tokens[0], alternative)}
}

// lastName splits the words before some coordinates into the known places that they list first and
// the name that the coordinates are for, which may have an "and" of its own.
func (a *Atlas) lastName(s string, point catalog.Point, follows bool) (before []Mention, last Mention) {
	const mostNames = 6
	if follows {
		s, last = cutConjunction(s)
	}
	start := 0
	conjunctions := slices.DeleteFunc(text.Split(s), func(t text.Token) bool { return !plays(t, conjunction) && t.Key != "," })
	for _, t := range conjunctions[:min(len(conjunctions), mostNames)] {
		listed := a.readNames(s[:t.Start])
		if len(listed) == 0 || slices.ContainsFunc(listed, func(m Mention) bool { return m.Place == nil || m.Inexact }) {
			continue
		}
		// In "Zócalo, CDMX (lat,lng)" the comma is that of an address.
		if t.Key != "," || NewRuler(point).Km(listed[len(listed)-1].Place.Center.Value) > pointRadiusKm {
			before, start = listed, int(t.End)
			last.Joined, last.Or = Either, plays(t, alternative)
		}
	}
	last.Text = strings.Trim(s[start:], " ,;:")
	return before, last
}

// at returns a landmark that is known only by what a request says of it.
func (a *Atlas) at(name string, point catalog.Point) *Place {
	const longestName = 60
	point = point.Rounded()
	position := fmt.Sprintf("%.5f,%.5f", point.Lat, point.Lng)
	p := &Place{Kind: Landmark, Center: catalog.Known(point), RadiusKm: pointRadiusKm, name: localName{original: position}}
	if name != "" {
		p.name.original, p.position = catalog.Clip(catalog.Clean(name), longestName), position
	}
	a.estimate(p)
	return p
}
