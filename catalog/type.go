package catalog

import (
	_ "embed"
	"iter"
	"maps"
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
	t, ok := typePhrases()[strings.Join(Words(text), " ")]
	return t, ok
}

// TypePhrases yields, in no set order, every phrase that names a type, as [Words] joined by spaces.
func TypePhrases() iter.Seq2[string, Type] { return maps.All(typePhrases()) }

//go:embed types.txt
var typesFile string

var typePhrases = sync.OnceValue(func() map[string]Type {
	phrases := map[string]Type{}
	for line := range strings.Lines(typesFile) {
		name, synonyms, ok := strings.Cut(strings.TrimSpace(line), " | ")
		if !ok || strings.HasPrefix(line, "#") {
			continue
		}
		names := append(strings.Split(synonyms, ","), name)
		for _, lang := range words.Languages() {
			names = append(names, Type(name).Label(lang))
		}
		for _, phrase := range names {
			phrases[strings.Join(Words(phrase), " ")] = Type(name)
		}
	}
	return phrases
})
