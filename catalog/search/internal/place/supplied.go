package place

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/search/internal/text"
)

// addSupplied adds the places that the manager gave, as a guide's are added. One that the atlas
// has already only gains their names for it.
func (a *Atlas) addSupplied(places []catalog.Place) {
	guideLines := len(a.Shapes)
	for _, given := range places {
		// The manager's own drawing of a line is better than a guide's, from station to station.
		if i := slices.IndexFunc(a.Shapes[:guideLines], func(line catalog.Place) bool { return isRedrawing(given, line) }); i >= 0 {
			given.Color = cmp.Or(given.Color, a.Shapes[i].Color)
			a.Shapes[i].Paths = nil
		}
		if given.Paths != nil {
			a.Shapes = append(a.Shapes, given)
		}
		if given.Kind == catalog.TransitLine || len(nameTokens(given.Name)) == 0 {
			continue
		}
		e := a.suppliedEntry(given)
		switch known := a.sameAs(e); {
		case known != nil:
			a.addNames(known, translated, e.aliases)
		case !e.Center.Known:
		case e.IsPoint():
			a.addPoints([]entry{e}, suppliedLandmark, suppliedStation)
		default:
			a.estimate(e.Place)
			a.add(e.Place, estimatedArea, e.aliases...)
		}
	}
}

// isRedrawing reports whether a place is a line with the name and the first stop of a guide's.
func isRedrawing(given, line catalog.Place) bool {
	if given.Kind != catalog.TransitLine || given.Name != line.Name || line.Paths == nil {
		return false
	}
	ruler := NewRuler(line.Paths[0][0])
	return slices.ContainsFunc(slices.Concat(given.Paths...), func(p catalog.Point) bool { return ruler.Km(p) < sameSpotKm })
}

// mostNamesakes bounds the places of one name. More, as a list of bus stops has, tell a traveller nothing.
const mostNamesakes = 20

// sameSpotKm is how far apart two records of one place may put it.
const sameSpotKm = 0.4

// remarks matches what a list of monuments puts after a name, or between two names of one place.
var remarks = regexp.MustCompile(`(?i)\s*\(.*?\)|\s+[-–/]\s+|\s+o\s+`)

func (a *Atlas) suppliedEntry(given catalog.Place) entry {
	const longestName, shortestPart = 60, 4
	kind := cmp.Or(map[catalog.PlaceKind]Kind{catalog.Station: Station, catalog.Neighborhood: Neighborhood}[given.Kind], Landmark)
	e := entry{Place: &Place{
		Kind: kind, Center: given.At, RadiusKm: cmp.Or(given.RadiusKm, pointRadiusKm), isSupplied: true,
		name: localName{original: catalog.Clip(withoutShouting(given.Name), longestName)},
	}}
	// What follows a dash is as often the area that the place is in, or its number.
	parts := slices.DeleteFunc(remarks.Split(given.Name, 3), func(part string) bool {
		tokens := nameTokens(part)
		r, known := a.names.Longest(tokens)
		return len(keyOf(tokens)) < shortestPart || known == len(tokens) && !r.places[0].IsPoint() && kind != Station
	})
	for _, name := range slices.Concat([]string{given.Name}, parts, given.Aliases) {
		// One word, such as "Correos" or "Campus", may well be meant as no name.
		if tokens := nameTokens(name); len(tokens) == 1 {
			e.aliases = append(e.aliases, "*"+name)
		} else if len(tokens) > 1 {
			e.aliases = append(e.aliases, name)
		}
	}
	e.aliases = slices.Compact(e.aliases)
	return e
}

// sameAs returns the known place that an entry is another record of, or nil.
func (a *Atlas) sameAs(e entry) *Place {
	name := nameTokens(e.aliases[0])
	r, n := a.names.Longest(name)
	if n < len(name) {
		return nil
	}
	if len(r.places) >= mostNamesakes {
		return r.places[0]
	}
	for _, p := range r.places {
		switch {
		case !e.Center.Known,
			!e.IsPoint() && !p.IsPoint() && p.size > 0,
			p.Kind == e.Kind && p.Center.Known && p.Ruler().Km(e.Center.Value) < sameSpotKm:
			return p
		}
	}
	return nil
}

// withoutShouting gives a name that is all in capitals its usual ones. A short word alone stays,
// since it is likely to be initials.
func withoutShouting(name string) string {
	const longestInitials = 5
	if name != strings.ToUpper(name) || len(name) <= longestInitials {
		return name
	}
	name = strings.ToLower(name)
	var out strings.Builder
	written := 0
	for i, t := range text.Split(name) {
		isSmall := i > 0 && (text.IsLink(t.Key) || slices.Contains([]string{"i", "y", "o", "and"}, t.Key) || t.Raw == "dels")
		if t.Kind != text.Word || isSmall || strings.HasSuffix(name[:t.Start], "·") {
			continue
		}
		letters := []rune(t.Raw)
		letters[0] = unicode.ToUpper(letters[0])
		out.WriteString(name[written:t.Start] + string(letters))
		written = int(t.End)
	}
	return out.String() + name[written:]
}
