package place

import (
	"embed"
	"io/fs"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/search/internal/text"
)

//go:embed data
var data embed.FS

// dataFile returns a file of data/, or nothing if there is none.
func dataFile(elem ...string) string {
	content, _ := data.ReadFile(path.Join("data", path.Join(elem...)))
	return string(content)
}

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
		e := entry{Place: &Place{Kind: kind, Famous: true, name: localName{original: row[0]}, RadiusKm: pointRadiusKm}, covers: text.List(row[5])}
		e.aliases = append([]string{row[0]}, text.List(row[4])...)
		switch {
		case kind == Neighborhood:
			e.Within = row[1]
		case row[1] != "":
			e.name.english, e.aliases = row[1], append(e.aliases, row[1])
		}
		e.isSide = kind == Borough && e.covers != nil
		e.Center.Value, e.Center.Known = ParsePoint(row[2])
		if !e.Center.Known {
			e.Kind = Country
		}
		if km, err := strconv.ParseFloat(row[3], 64); err == nil {
			e.RadiusKm = km
		}
		entries = append(entries, e)
	}
	return entries
}

// readGuides returns a guide for each folder of data/.
func readGuides(cities []entry) (guides []*guide) {
	files, _ := fs.Glob(data, "data/*/city.txt") // the pattern is well formed
	for _, file := range files {
		guides = append(guides, readGuide(path.Base(path.Dir(file)), cities))
	}
	return guides
}

func readGuide(folder string, cities []entry) *guide {
	facts := map[string]localName{}
	for row := range text.Rows(dataFile(folder, "city.txt"), 3) {
		facts[row[0]] = localName{row[1], row[2]}
	}
	g := &guide{
		folder:      folder,
		city:        cities[slices.IndexFunc(cities, func(e entry) bool { return e.name.original == facts["city"].original })],
		terms:       map[Kind]localName{Neighborhood: facts["neighborhood"], Borough: facts["borough"], Station: facts["station"]},
		exampleArea: facts["example area"].original, exampleLandmark: facts["example landmark"].original,

		boroughs:      readGazetteer(dataFile(folder, "boroughs.txt"), Borough),
		neighborhoods: readGazetteer(dataFile(folder, "neighborhoods.txt"), Neighborhood),
		boroughOf:     map[string]*Place{}, neighborhoodOf: map[string]*Place{},
	}
	for _, e := range g.boroughs {
		for _, key := range nameKeys(e.aliases) {
			if !e.isSide {
				g.boroughOf[key] = e.Place
			}
		}
	}
	for _, e := range g.neighborhoods {
		g.neighborhoodOf[nameKey(e.name.original)] = e.Place
	}
	return g
}

// points reads the guide's landmarks and stations, and the lines that join the stations.
func (g *guide) points() (points []entry, lines []catalog.Place) {
	stations, at := readGazetteer(dataFile(g.folder, "stations.txt"), Station), map[string]catalog.Point{}
	for _, e := range stations {
		at[e.name.original] = e.Center.Value
		e.name.original = strings.TrimSpace(g.terms[Station].original + " " + e.name.original)
	}
	for row := range text.Rows(dataFile(g.folder, "lines.txt"), 3) {
		var stops []catalog.Point
		for _, name := range text.List(row[2]) {
			stops = append(stops, at[name])
		}
		lines = append(lines, catalog.Place{Kind: catalog.TransitLine, Name: row[0], Color: row[1], Paths: [][]catalog.Point{stops}})
	}
	return append(readGazetteer(dataFile(g.folder, "landmarks.txt"), Landmark), stations...), lines
}
