package search

import (
	"fmt"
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
	if cities != "" {
		return cities
	}
	return districts
}

// Examples returns up to four requests, as a traveller would type them, that have matches.
func (ix *Index) Examples(lang words.Lang) (examples []string) {
	// Of each group, the first sentence that works is taken.
	for _, group := range ix.exampleDrafts(lang) {
		for _, draft := range group {
			// An undated request gives the same result on any day.
			r, err := ix.Search(Request{Lang: lang, Query: draft}, Moment{Today: catalog.NewDate(2000, 1, 1)})
			if err == nil && r.Matches >= min(PageSize, 1+len(ix.listings)/10) && !slices.Contains(examples, draft) {
				examples = append(examples, draft)
				break
			}
		}
	}
	return examples
}

func (ix *Index) exampleDrafts(lang words.Lang) (groups [4][]string) {
	draft := func(group int, es, en string, args ...any) {
		groups[group] = append(groups[group], fmt.Sprintf(lang.Pick(es, en), args...))
	}
	var names []string
	for _, p := range ix.atlas.Districts[:min(len(ix.atlas.Districts), 4)] {
		names = append(names, p.Name(lang))
	}
	first := names
	if found := ix.atlas.Resolve("Coyoacán"); len(found) == 1 && found[0].Place != nil && !found[0].Typo {
		first = append([]string{"Coyoacán"}, names...)
		draft(2, "Cerca del Zócalo, con elevador", "Near the Zócalo, with an elevator")
	}
	for _, name := range first {
		draft(0, "Búscame departamentos en %s para 2 personas", "Find me apartments in %s for 2 people", name)
		draft(0, "Una casa en %s para 4 personas", "A house in %s for 4 people", name)
		draft(0, "Un lugar en %s", "A place in %s", name)
	}
	draft(0, "Un lugar para 2 personas", "A place for 2 people")
	for _, wish := range [...][2]string{
		{"alberca", "a pool"}, {"terraza", "a terrace"}, {"estacionamiento", "parking"}, {"aire acondicionado", "air conditioning"}, {"wifi", "wifi"},
	} {
		for _, name := range names {
			draft(1, "Algo en %s con %s", "Something in %s with %s", name, wish[lang.PairIndex()])
		}
		draft(2, "Somos 4 y queremos %s", "There are 4 of us and we want %s", wish[lang.PairIndex()])
	}
	draft(3, "Lo más barato para 3 noches", "The cheapest for 3 nights")
	draft(3, "Lo más barato", "The cheapest")
	return groups
}
