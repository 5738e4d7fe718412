package place

import (
	"context"
	"encoding/csv"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/paulmach/orb"
	"github.com/paulmach/orb/planar"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/sample"
	"github.com/vidriera/storefront-mcp/catalog/source"
	"github.com/vidriera/storefront-mcp/catalog/words"
)

func dataPath(t *testing.T, name string) string {
	dir := os.Getenv("STOREFRONT_TEST_DATA")
	if dir == "" {
		t.Skip("STOREFRONT_TEST_DATA is not set")
	}
	return filepath.Join(dir, "cdmx", name)
}

func sampleAtlas() *Atlas { return NewAtlas(sample.Catalog(catalog.NewDate(2027, 1, 2))) }

func mexicoCity() *guide {
	return readGuide("mexico-city", readGazetteer(dataFile("cities.txt"), City))
}

func TestEveryNameFindsItsPlace(t *testing.T) {
	a := sampleAtlas()
	g := mexicoCity()
	points, _ := g.points()
	entries, counts := slices.Concat(g.boroughs, g.neighborhoods, points), map[Kind]int{}
	for _, e := range entries {
		counts[e.Kind]++
		prefix := map[Kind]string{Borough: "alcaldía ", Neighborhood: "colonia ", Station: "metro "}[e.Kind]
		for _, name := range e.aliases {
			if found := a.Resolve(prefix + name); len(found) != 1 || found[0].Place == nil || found[0].Typo || found[0].Place.name != e.name {
				t.Errorf("%q does not find %s: %+v", name, e.name.original, found)
			}
		}
	}
	if counts[Borough] < 16 || counts[Neighborhood] < 50 || counts[Landmark] < 100 || counts[Station] < 163 {
		t.Errorf("too few places of some kind: %v", counts)
	}
	for _, p := range a.Places {
		for _, lang := range []words.Lang{words.Spanish, words.English} {
			if found := a.Resolve(p.Label(lang)); len(found) != 1 || found[0].Place != p {
				t.Errorf("the label %q finds %+v", p.Label(lang), found)
			}
		}
	}
}

func TestStationsAreWhereTheMetroSays(t *testing.T) {
	file, err := os.ReadFile(dataPath(t, "metro-2019.csv"))
	if err != nil {
		t.Fatal(err)
	}
	rows, err := csv.NewReader(strings.NewReader(string(file))).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	a := sampleAtlas()
	nearest := map[*Place]float64{} // a station has a row for each of its lines
	for _, row := range rows[1:] {
		name, _, _ := strings.Cut(strings.NewReplacer(" /", "_", " -", "_").Replace(row[1]), "_")
		at, ok := ParsePoint(row[2] + "," + row[3])
		found := a.Resolve("metro " + name)
		if !ok || len(found) != 1 || found[0].Place == nil || found[0].Place.Kind != Station {
			t.Errorf("%q is no station: %+v", name, found)
			continue
		}
		p := found[0].Place
		if km, seen := nearest[p]; !seen || NewRuler(at).Km(p.Center.Value) < km {
			nearest[p] = NewRuler(at).Km(p.Center.Value)
		}
	}
	for p, km := range nearest {
		if km > 0.2 {
			t.Errorf("%s is %.0f m off", p.name.original, km*1000)
		}
	}
}

func TestAreasAndLandmarksAreWhereListingsSay(t *testing.T) {
	c, _, err := source.Load(context.Background(), source.Options{
		Catalog: dataPath(t, "listings-2024-03.csv.gz"), Areas: dataPath(t, "colonias.geojson"), Currency: "MXN",
	})
	if err != nil {
		t.Fatal(err)
	}
	a := NewAtlas(c)
	for _, p := range a.Places {
		if !p.Famous || p.Kind > Borough || p.size < 10 {
			continue
		}
		ruler := NewRuler(p.Center.Value)
		inside := slices.DeleteFunc(slices.Clone(p.Listings()), func(i int32) bool { return ruler.Km(c.Listings[i].Location.Value) > p.RadiusKm+0.1 })
		if share := float64(len(inside)) / float64(p.size); share < 0.5 {
			t.Errorf("the circle of %s holds %.0f%% of its listings", p.name.original, 100*share)
		}
	}
	// Hosts name what is close, so the listings whose titles name a landmark surround it.
	checked := 0
	titles := make([]string, len(c.Listings))
	for i := range titles {
		titles[i] = " " + nameKey(c.Listings[i].Title) + " "
	}
	for _, e := range readGazetteer(dataFile("mexico-city", "landmarks.txt"), Landmark) {
		// The embassy has moved since these listings were written, and Los Pinos is part of a colonia's name.
		if strings.HasPrefix(e.name.original, "Embajada") || strings.HasSuffix(e.name.original, "Los Pinos") {
			continue
		}
		var distances []float64
		ruler, names := NewRuler(e.Center.Value), nameKeys(slices.DeleteFunc(e.aliases, func(name string) bool { return name[0] == '*' }))
		for i, title := range titles {
			if slices.ContainsFunc(names, func(name string) bool { return hasWords(title, name) }) {
				distances = append(distances, ruler.Km(c.Listings[i].Location.Value))
			}
		}
		slices.Sort(distances)
		if len(distances) >= 5 {
			checked++
			if distances[len(distances)/4] > 2 {
				t.Errorf("%s is %.1f km from three quarters of the %d listings that name it", e.name.original, distances[len(distances)/4], len(distances))
			}
		}
	}
	t.Logf("%d landmarks are named by enough listings to check", checked)
}

func TestLinesJoinNeighbouringStations(t *testing.T) {
	_, lines := mexicoCity().points()
	stops := 0
	for _, line := range lines {
		path := line.Paths[0]
		stops += len(path)
		for i := 1; i < len(path); i++ {
			if km := NewRuler(path[i-1]).Km(path[i]); km > 2.6 {
				t.Errorf("line %s runs %.1f km to its stop %d", line.Name, km, i+1)
			}
		}
	}
	if len(lines) != 12 || stops != 195 {
		t.Errorf("%d lines with %d stops, want 12 with 195", len(lines), stops)
	}
}

func TestLinesRunWhereTheMetroSays(t *testing.T) {
	c, _, err := source.Load(t.Context(), source.Options{
		Base: sample.Catalog(catalog.NewDate(2027, 1, 2)), Places: []string{dataPath(t, "../places/cdmx-metro-lines.geojson")},
	})
	if err != nil {
		t.Fatal(err)
	}
	_, lines := mexicoCity().points()
	for _, line := range lines {
		var track orb.MultiLineString
		for _, path := range c.Places[slices.IndexFunc(c.Places, func(p catalog.Place) bool { return p.Name == line.Name })].Paths {
			var stretch orb.LineString
			for _, p := range path {
				stretch = append(stretch, orb.Point{p.Lng, p.Lat})
			}
			track = append(track, stretch)
		}
		for i, p := range line.Paths[0] {
			if km := planar.DistanceFrom(track, orb.Point{p.Lng, p.Lat}) * catalog.KmPerDegree; km > 0.7 { // the platforms of Atlalilco are that far apart
				t.Errorf("stop %d of line %s is %.1f km from its track", i+1, line.Name, km)
			}
		}
	}
}
