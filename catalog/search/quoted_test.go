package search_test

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/vidriera/storefront-mcp/catalog/search"
)

// A part of a sentence has a number, a date or a negation, in one of two versions.
type part struct{ pattern, first, second string }

var parts = []part{
	{"somos %s", "7", "9"}, {"%s adults", "3", "5"}, {"con %s niños", "2", "4"}, {"me and %s friends", "6", "8"},
	{"%s recámaras", "2", "3"}, {"%s separate beds", "4", "6"}, {"at most %s bathrooms", "2", "3"}, {"%s noches", "11", "12"},
	{"hasta %s pesos", "1900", "2300"}, {"more than $%s", "700", "800"}, {"%s USD a night", "85", "95"}, {"a deposit of %s", "650", "750"},
	{"rated %s or more", "4.6", "4.7"}, {"a %s metros del Zócalo", "600", "900"}, {"%s minutes by car", "25", "35"}, {"piso %s", "13", "14"},
	{"%s surfboards", "21", "22"}, {"I am %s", "47", "48"}, {"last time we paid %s", "1150", "1250"}, {"wifi de %s megas", "100", "200"},
	{"del %s al 27 de mayo", "23", "24"}, {"April %s to 20", "16", "17"}, {"en %s", "junio", "julio"}, {"not in %s", "August", "October"},
	{"for %s", "Easter", "Thanksgiving"}, {"desde el %s", "martes", "jueves"}, {"on %s", "3/4", "5/6"}, {"en %s", "verano", "invierno"},
	{"%s mascotas", "sin", "con"}, {"%s in Polanco", "not", "only"}, {"%s hotel", "no", "un"}, {"%s dragons", "without", "with"},
	{"we %s cook", "don't", "do"}, {"%s del Ángel", "lejos", "cerca"}, {"%s jugamos ajedrez", "nunca", "siempre"},
}

// TestEveryNumberDateAndNegationCounts checks that each is applied, so that the search changes
// with it, or else quoted back in a note.
func TestEveryNumberDateAndNegationCounts(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		chosen := rapid.SliceOfNDistinct(rapid.SampledFrom(parts), 1, 4, rapid.ID).Draw(t, "parts")
		opening := rapid.SampledFrom([]string{"", "busco un depa, ", "Hi, we are visiting. "}).Draw(t, "opening")
		joint := rapid.SampledFrom([]string{", ", ". ", " y ", " but "}).Draw(t, "joint")
		read := func(changed int) (string, search.Result) {
			texts := make([]string, len(chosen))
			for i, p := range chosen {
				texts[i] = fmt.Sprintf(p.pattern, p.first)
				if i == changed {
					texts[i] = fmt.Sprintf(p.pattern, p.second)
				}
			}
			sentence := opening + strings.Join(texts, joint)
			result, err := sampleIndex().Search(search.Request{Query: sentence}, now)
			if err != nil {
				t.Fatalf("%q: %v", sentence, err)
			}
			return sentence, result
		}
		sentence, result := read(-1)
		for i, p := range chosen {
			_, changed := read(i)
			isApplied := !reflect.DeepEqual(result.Understood.Request, changed.Understood.Request)
			if !isApplied && !strings.Contains(quotedIn(result), p.first) {
				t.Fatalf("%q: %q is neither applied nor quoted\n%s\n%q", sentence, p.first, result.Understood.Summary, notes(result))
			}
		}
	})
}

// quotedIn returns what a result's notes have between quotes.
func quotedIn(r search.Result) (quoted string) {
	for _, piece := range strings.Split(strings.Join(notes(r), ""), "«")[1:] {
		inside, _, _ := strings.Cut(piece, "»")
		quoted += inside + "|"
	}
	return quoted
}
