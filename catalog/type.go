package catalog

import (
	_ "embed"
	"iter"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/vidriera/storefront-mcp/catalog/words"
)

// Type is the kind of place that a listing is. The zero value is unknown.
type Type string

// The kinds of place.
const (
	Apartment  Type = "apartment"
	Loft       Type = "loft"
	Studio     Type = "studio"
	House      Type = "house"
	Room       Type = "room"
	SharedRoom Type = "shared_room"
	Hotel      Type = "hotel"
	Entire     Type = "entire" // a whole place of unstated kind
)

// Label names the type for a reader. It is empty for an unknown type.
func (t Type) Label(lang words.Lang) string {
	if t == "" {
		return ""
	}
	return lang.Say("type." + string(t))
}

// ParseType reads a whole phrase that names a type, such as "depa" or "Entire home/apt".
func ParseType(text string) (Type, bool) {
	phrase := strings.Join(Words(text), " ")
	t, ok := typeSynonyms()[phrase]
	if !ok {
		t, ok = typePhrases()[phrase]
	}
	return t, ok
}

// TypePhrases yields, in no set order, every phrase that names a type, as [Words] joined by spaces.
func TypePhrases() iter.Seq2[string, Type] { return maps.All(typePhrases()) }

//go:embed types.txt
var typesFile string

var typeSynonyms = sync.OnceValue(func() map[string]Type {
	phrases := map[string]Type{}
	for line := range strings.Lines(typesFile) {
		name, synonyms, ok := strings.Cut(strings.TrimSpace(line), " | ")
		if !ok || strings.HasPrefix(line, "#") {
			continue
		}
		for _, phrase := range append(strings.Split(synonyms, ","), name) {
			phrases[strings.Join(Words(phrase), " ")] = Type(name)
		}
	}
	return phrases
})

// typePhrases adds the types' labels. Those take every language's messages, which are slow to read
// and which most catalogs load without.
var typePhrases = sync.OnceValue(func() map[string]Type {
	phrases := maps.Clone(typeSynonyms())
	for _, t := range slices.Compact(slices.Sorted(maps.Values(phrases))) {
		for _, lang := range words.Languages() {
			phrases[strings.Join(Words(t.Label(lang)), " ")] = t
		}
	}
	return phrases
})
