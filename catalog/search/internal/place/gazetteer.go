package place

import (
	_ "embed"
	"strconv"
	"strings"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/search/internal/text"
	"github.com/vidriera/storefront-mcp/catalog/words"
)

var (
	//go:embed cities.txt
	citiesFile string
	//go:embed boroughs.txt
	boroughsFile string
	//go:embed colonias.txt
	coloniasFile string
	//go:embed landmarks.txt
	landmarksFile string
	//go:embed stations.txt
	stationsFile string
)

// pointRadiusKm is how far a landmark or a station reaches when it is used as an area.
const pointRadiusKm = 1

// entry is a line of the gazetteer.
type entry struct {
	*Place
	aliases []string // every name, its own too
	covers  []string
}

// readGazetteer returns new places, which an atlas then ties to its catalog.
func readGazetteer(file string, kind Kind) (entries []entry) {
	for row := range text.Rows(file, 6) {
		e := entry{Place: &Place{Kind: kind, Famous: true, name: [2]string{row[0], row[0]}, RadiusKm: pointRadiusKm}, covers: text.List(row[5])}
		e.aliases = append(append(make([]string, 0, 4), row[0]), text.List(row[4])...)
		switch {
		case kind == Neighborhood:
			e.Within = row[1]
		case row[1] != "":
			e.name[words.English.PairIndex()], e.aliases = row[1], append(e.aliases, row[1])
		}
		if e.Center.Value, e.Center.Known = ParsePoint(row[2]); !e.Center.Known {
			e.Kind = Country
		}
		if km, err := strconv.ParseFloat(row[3], 64); err == nil {
			e.RadiusKm = km
		}
		if kind == Station {
			e.name = [2]string{"Metro " + row[0], "Metro " + row[0]}
		}
		entries = append(entries, e)
	}
	return entries
}

// ParsePoint reads "lat,lng" in decimal degrees.
func ParsePoint(s string) (catalog.Point, bool) {
	s = strings.Trim(s, " ()[]@")
	if s == "" || s[0] > '9' {
		return catalog.Point{}, false
	}
	parts := strings.FieldsFunc(s, func(r rune) bool { return strings.ContainsRune(",; °", r) })
	if len(parts) != 2 {
		return catalog.Point{}, false
	}
	lat, latErr := strconv.ParseFloat(parts[0], 64)
	lng, lngErr := strconv.ParseFloat(parts[1], 64)
	p := catalog.Point{Lat: lat, Lng: lng}
	return p, latErr == nil && lngErr == nil && p.Valid()
}
