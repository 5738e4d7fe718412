package search_test

import (
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/sample"
	"github.com/vidriera/storefront-mcp/catalog/search"
)

func readLessons(t testing.TB) (lessons []example) {
	files, _ := filepath.Glob("testdata/lessons/*.txt") // the pattern is sound
	for _, file := range files {
		lessons = append(lessons, readExamples(t, file)...)
	}
	return lessons
}

// townsOf returns a catalog for each section of the lessons. The weights must not need real data, so
// the other towns are the sample under other names and prices.
func townsOf(lessons []example) map[string]*search.Index {
	towns := map[string]*search.Index{"sample": search.NewIndex(withRates(sample.Catalog(labelledToday).Listings, "MXN"))}
	towns["cdmx"] = towns["sample"]
	for _, town := range []struct {
		name, currency string
		prices         float64 // as a share of the sample's
		areas          string
	}{
		{"Valencia", "EUR", 0.06, "Russafa, Cabanyal, El Carme, Benimaclet, Ciutat Vella, Eixample, Extramurs, Patraix, Campanar, Malva-rosa, Aiora, Algirós, Mestalla, Benicalap, El Saler, Olivereta"},
		{"Seattle", "USD", 0.07, "Capitol Hill, Ballard, Fremont, Queen Anne, Belltown, Wallingford, Downtown, University District, West Seattle, Beacon Hill, Green Lake, Magnolia, Columbia City, First Hill, Greenwood, Alki"},
		{"Victoria", "CAD", 0.08, "James Bay, Fairfield, Fernwood, Oak Bay, Saanich, Sidney, Sooke, Langford, Esquimalt, Downtown, Salt Spring, Colwood, Rockland, Metchosin, View Royal"},
	} {
		listings, areas := sample.Catalog(labelledToday).Listings, strings.Split(town.areas, ", ")
		for i, l := range listings {
			area := i % len(areas)
			listings[i] = catalog.Listing{
				ID: l.ID, Title: l.Title, Description: l.Description + " " + areas[area], Type: l.Type, Amenities: l.Amenities, Rating: l.Rating,
				Guests: l.Guests, Bedrooms: l.Bedrooms, Beds: l.Beds, Bathrooms: l.Bathrooms, Price: catalog.Amount(float64(l.Price) * town.prices),
				City: town.name, Neighborhood: areas[area], Location: catalog.Known(catalog.Point{Lat: 5 + float64(area)/100, Lng: 5 + float64(i)/1e4}),
			}
		}
		section := strings.ToLower(town.name)
		towns[section] = search.NewIndex(withRates(listings, town.currency).WithPlaces(landmarksOf(lessons, section, catalog.Fold(town.areas))))
	}
	return towns
}

// withRates makes every currency worth the same, as a label has an amount as it was said.
func withRates(listings []catalog.Listing, currency string) *catalog.Catalog {
	meta := catalog.Meta{ExchangeRates: map[string]float64{}}
	meta.Currency, _ = catalog.ParseCurrency(currency)
	for code := range strings.FieldsSeq("MXN USD CAD EUR GBP AUD CHF ARS COP CLP BRL JPY PEN NZD") {
		meta.ExchangeRates[code] = 1
	}
	return catalog.New(meta, listings, nil)
}

// landmarksOf returns those that a section's lessons often ask to be near. The others stay unknown,
// as they would to a manager's catalog.
func landmarksOf(lessons []example, section, areas string) (landmarks []catalog.Place) {
	const often = 10
	times := map[string]int{}
	for _, lesson := range lessons {
		for _, c := range lesson.conditions {
			if c.name == "near" && lesson.section == section && !strings.Contains(areas, catalog.Fold(c.values[0])) {
				times[c.values[0]]++
			}
		}
	}
	for i, name := range slices.Sorted(maps.Keys(times)) {
		if times[name] >= often {
			landmarks = append(landmarks, catalog.Place{Name: name, Kind: catalog.Landmark, At: catalog.Known(catalog.Point{Lat: 5.05, Lng: 5 + float64(i)/1e4})})
		}
	}
	return landmarks
}
