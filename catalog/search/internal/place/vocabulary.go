package place

import (
	"slices"
	"strings"
	"sync"

	"github.com/vidriera/storefront-mcp/catalog/search/internal/text"
)

// role is what a word does around a name. A word may have several.
type role uint16

const (
	announcer role = 1 << iota
	section
	side
	prefix
	padding
	anywhere
	conjunction
	alternative
	site
	street
)

// word is what data/words.txt says of one word.
type word struct {
	roles     role
	announces Kind   // for an announcer; 0 is an area of any kind
	readAs    string // the key of the word that it is a spelling of
}

var vocabulary = sync.OnceValue(func() map[string]word {
	roles := map[string]role{
		"section": section, "side": side, "prefix": prefix, "padding": padding, "anywhere": anywhere,
		"conjunction": conjunction, "alternative": alternative, "site": site, "street": street,
	}
	kinds := map[string]Kind{"area": 0, "station": Station, "landmark": Landmark, "neighborhood": Neighborhood, "borough": Borough, "city": City}
	known := map[string]word{"|": {roles: conjunction | alternative}} // the file cannot hold its own separator
	for row := range text.Rows(dataFile("words.txt"), 2) {
		for _, written := range text.List(row[1]) {
			key := text.Split(written)[0].Key
			w := known[key]
			if full, isSpelling := strings.CutPrefix(row[0], "= "); isSpelling {
				w.readAs = text.Split(full)[0].Key
			} else if kind, isKind := kinds[row[0]]; isKind {
				w.roles, w.announces = w.roles|announcer, kind
			} else {
				w.roles |= roles[row[0]]
			}
			known[key] = w
		}
	}
	return known
})

// plays reports whether a token has any of some roles.
func plays(t text.Token, roles role) bool { return vocabulary()[t.Key].roles&roles != 0 }

// kindOf returns the kind of place that a word announces, and whether it is such a word.
func kindOf(key string) (Kind, bool) {
	w := vocabulary()[key]
	if w.roles&site != 0 {
		return Landmark, true
	}
	return w.announces, w.roles&announcer != 0
}

// Announces reports whether a key is a word such as "colonia", "metro" or "museum".
func Announces(key string) bool { return vocabulary()[key].roles&announcer != 0 }

// IsSite reports whether a key is a word such as "stadium" or "airport".
func IsSite(key string) bool {
	kind, _ := kindOf(key)
	return kind == Landmark
}

// isPadding reports whether a word adds nothing to the names around it. "Colonia" does not, but
// "museo" does: the Museo Roma is not Roma.
func isPadding(t text.Token) bool {
	if kind, announces := kindOf(t.Key); announces {
		return kind != Landmark && kind != Station
	}
	return t.Kind == text.Number || text.IsLink(t.Key) || plays(t, padding|anywhere)
}

// MeansAnywhere reports whether a text that names no place says as much: "donde sea", "any", "n/a".
func MeansAnywhere(s string) bool {
	return slices.ContainsFunc(text.Split(s), func(t text.Token) bool { return plays(t, anywhere) })
}

// Expand spells out, in place, the abbreviations that names of places have. The atlas expects it
// of the tokens that it is given.
func Expand(tokens []text.Token) []text.Token {
	known := vocabulary()
	for i := range tokens {
		if full := known[tokens[i].Key].readAs; full != "" {
			tokens[i].Key = full
		}
	}
	return tokens
}
