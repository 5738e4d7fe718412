package place

import (
	"cmp"
	"slices"
	"strings"

	"github.com/vidriera/storefront-mcp/catalog/search/internal/text"
	"github.com/vidriera/storefront-mcp/catalog/words"
)

// localName is what a data file or a catalog calls something.
type localName struct {
	original string
	english  string // if it differs
}

// In returns the name for a reader: a message "place.name.ORIGINAL" if the language has one, the
// original in Spanish, and else the English.
func (n localName) In(lang words.Lang) string {
	if own, ok := lang.Lookup("place.name." + n.original); ok {
		return own
	}
	if lang.Base() == words.Spanish {
		return n.original
	}
	return cmp.Or(n.english, n.original)
}

// nameTokens returns the tokens that a name is known by, with no links and no marks.
func nameTokens(name string) []text.Token {
	return slices.DeleteFunc(Expand(text.Split(name)), func(t text.Token) bool { return t.Kind == text.Mark || text.IsLink(t.Key) })
}

// keyOf returns what two spellings of a name have in common.
func keyOf(tokens []text.Token) string {
	keys := make([]string, 0, 8)
	for _, t := range tokens {
		keys = append(keys, t.Key)
	}
	return strings.Join(keys, " ")
}

func nameKey(name string) string { return keyOf(nameTokens(name)) }

func nameKeys(names []string) []string {
	keys := make([]string, len(names))
	for i, name := range names {
		keys[i] = nameKey(name)
	}
	return keys
}

// hasWords reports whether a key has some whole words in a row.
func hasWords(key, words string) bool {
	return strings.Contains(key, words) && strings.Contains(" "+key+" ", " "+words+" ")
}

// familyOf strips what tells apart the sections of one place: "Polanco V Sección" is Polanco, and
// "Lower Queen Anne" is Queen Anne.
func familyOf(name []text.Token) []text.Token {
	for len(name) > 1 {
		first, last := name[0], name[len(name)-1]
		switch {
		case last.Kind == text.Number || plays(last, section|side):
			name = name[:len(name)-1]
		case plays(first, side|prefix):
			name = name[1:]
		default:
			return name
		}
	}
	return name
}
