package search_test

import (
	"fmt"
	"math"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/sample"
	"github.com/vidriera/storefront-mcp/catalog/search"
)

// TestTravellers checks whole sentences against a plain reading of the sample's listings.
func TestTravellers(t *testing.T) {
	file, err := os.ReadFile("testdata/travellers.txt")
	if err != nil {
		t.Fatal(err)
	}
	now := search.Moment{Today: catalog.NewDate(2027, 1, 2)}
	c := sample.Catalog(now.Today)
	index := search.NewIndex(c)
	for line := range strings.Lines(string(file)) {
		sentence, label, ok := strings.Cut(strings.TrimSpace(line), " |")
		if !ok || strings.HasPrefix(line, "#") {
			continue
		}
		var hits []search.Hit
		result, err := index.Search(search.Request{Query: sentence}, now)
		for page := result; len(page.Hits) > 0; page, _ = index.Search(search.Request{Query: sentence, Offset: len(hits)}, now) {
			hits = append(hits, page.Hits...)
		}
		if fault := judge(c, strings.TrimSpace(label), result, hits, err); fault != "" {
			t.Errorf("%s\n  %s; understood: %s %q", sentence, fault, result.Understood.Summary, notes(result))
		}
	}
}

// judge returns what is wrong with a search's hits, given its label, or "".
func judge(c *catalog.Catalog, label string, result search.Result, hits []search.Hit, err error) string {
	switch {
	case err != nil:
		return fmt.Sprint("error: ", err)
	case label == "unknown" && (len(hits) > 0 || len(result.Notes) == 0):
		return "want no cards and a note"
	case label == "unknown":
		return ""
	}
	_, near, isNear := strings.Cut(label, "near=")
	var from catalog.Point
	_, _ = fmt.Sscanf(near, "%f,%f", &from.Lat, &from.Lng)
	km := func(l *catalog.Listing) float64 {
		return math.Hypot((l.Location.Value.Lat-from.Lat)*111, (l.Location.Value.Lng-from.Lng)*105)
	}
	for i := range c.Listings {
		l := &c.Listings[i]
		found := slices.ContainsFunc(hits, func(hit search.Hit) bool { return hit.Listing == l })
		if found && !meets(c, l, label, true) {
			return l.ID + " should not match"
		}
		if !found && meets(c, l, label, false) && (!isNear || km(l) < 1.5) {
			return l.ID + " should match"
		}
	}
	if isNear && (len(hits) == 0 || !hits[0].DistanceKm.Known || math.Abs(hits[0].DistanceKm.Value-km(hits[0].Listing)) > 1) {
		return "not measured from " + near
	}
	return ""
}

// meets reports whether a listing meets a label's conditions, in their widest reading or their narrowest.
func meets(c *catalog.Catalog, l *catalog.Listing, label string, wide bool) bool {
	var party catalog.Party
	_, guests, _ := strings.Cut(label, "guests=")
	_, _ = fmt.Sscanf(guests, "%d", &party.Adults)
	for condition := range strings.SplitSeq(label, "; ") {
		key, value, _ := strings.Cut(condition, "=")
		n, _ := strconv.Atoi(value)
		names := func(facts ...string) bool {
			return slices.ContainsFunc(strings.Split(value, "/"), func(name string) bool {
				name, optional := strings.CutPrefix(name, "?")
				return (wide || !optional) && slices.ContainsFunc(facts, func(fact string) bool { return strings.HasPrefix(fact, name) })
			})
		}
		met := map[string]bool{
			"": true, "near": true,
			"in": names(l.Neighborhood), "out": !names(l.Neighborhood), "borough": names(l.Borough),
			"type": names(string(l.Type)), "nottype": !names(string(l.Type)),
			"has": names(l.Amenities.Texts()...), "no": !names(l.Amenities.Texts()...),
			"guests": l.Guests.Value >= n, "beds": l.Bedrooms.Value >= n,
			"max": c.Meta.NightlyPrice(l, party) <= catalog.Amount(n*100),
		}
		if !met[key] {
			return false
		}
	}
	return true
}
