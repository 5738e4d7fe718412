package search

import (
	"cmp"
	"slices"
	"strings"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/search/internal/place"
	"github.com/vidriera/storefront-mcp/catalog/words"
)

// Coverage says in a short phrase where the listings are, such as "Ciudad de México (Roma Norte,
// Condesa, Juárez, …)". It is empty if the catalog does not say.
func (ix *Index) Coverage(lang words.Lang) string {
	few := func(places []*place.Place) string {
		const most, room = 3, 40
		var names []string
		for i, p := range places {
			if i == most || len(strings.Join(names, "")) > room {
				names = append(names, "…")
				break
			}
			names = append(names, clip(p.Name(lang)))
		}
		return strings.Join(distinct(names), ", ")
	}
	cities, districts := few(ix.atlas.Cities), few(ix.atlas.Districts)
	if len(ix.atlas.Cities) == 1 && districts != "" {
		return cities + " (" + districts + ")"
	}
	return cmp.Or(cities, districts)
}

// Examples returns up to four requests, as a traveller would type them, that have matches.
func (ix *Index) Examples(lang words.Lang) (examples []string) {
	// Of each group, the first sentence that works is taken.
	for _, group := range ix.exampleDrafts(lang) {
		for _, draft := range group {
			// An undated request gives the same result on any day.
			r, err := ix.Search(Request{Lang: lang, Query: draft}, Moment{Today: catalog.NewDate(2000, 1, 1)})
			if err == nil && len(r.Notes) == 0 && r.Matches >= min(PageSize, 1+len(ix.listings)/10) && !slices.Contains(examples, draft) {
				examples = append(examples, draft)
				break
			}
		}
	}
	return examples
}

func (ix *Index) exampleDrafts(lang words.Lang) (groups [4][]string) {
	draft := func(group int, key string, values ...any) {
		groups[group] = append(groups[group], lang.Say(key, values...))
	}
	var names []string
	for _, p := range ix.atlas.Districts[:min(len(ix.atlas.Districts), 4)] {
		names = append(names, p.Name(lang))
	}
	first := names
	if area, landmark := ix.atlas.Showcase(); landmark != nil {
		first = append([]string{area}, names...)
		draft(2, "example.near", "place", landmark.Name(lang), "from", landmark.From(lang))
	}
	for _, name := range first {
		draft(0, "example.apartments", "place", name)
		draft(0, "example.house", "place", name)
		draft(0, "example.place", "place", name)
	}
	draft(0, "example.couple")
	for _, wish := range lang.Items("example.wishes") {
		for _, name := range names {
			draft(1, "example.placeWish", "place", name, "wish", wish)
		}
		draft(2, "example.partyWish", "wish", wish)
	}
	draft(3, "example.cheapestStay")
	draft(3, "example.cheapest")
	return groups
}
