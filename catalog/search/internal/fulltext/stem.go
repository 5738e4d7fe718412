package fulltext

import (
	_ "embed"
	"strings"
	"sync"

	"github.com/blevesearch/snowballstem"
	"github.com/blevesearch/snowballstem/english"
	"github.com/blevesearch/snowballstem/spanish"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/search/internal/text"
)

// IsQuality reports whether a word is one of the usual things to wish of a place, such as "quiet".
func IsQuality(word string) bool {
	_, isListed := rootOf(catalog.Fold(word))
	return isListed
}

// rootOf returns what a word shares with its other forms and its synonyms, and whether it has any.
func rootOf(folded string) (string, bool) {
	if root, ok := synonyms()[folded]; ok {
		return root, true
	}
	root := stem(folded)
	if shared, ok := synonyms()[root]; ok {
		return shared, true
	}
	return root, false
}

// stem applies both languages' rules in turn, because listings mix them in one sentence.
func stem(folded string) string {
	const longestWord = 30
	if len(folded) < 4 || len(folded) > longestWord {
		return folded
	}
	env := snowballstem.NewEnv(folded)
	english.Stem(env)
	env.SetCurrent(env.Current())
	spanish.Stem(env)
	return env.Current()
}

//go:embed synonyms.txt
var synonymsFile string

// synonyms maps each listed word, and its stem, to a name for its line that no stem can equal.
var synonyms = sync.OnceValue(func() map[string]string {
	roots := map[string]string{}
	for row := range text.Rows(catalog.Fold(synonymsFile), 1) {
		for _, word := range text.List(row[0]) {
			word, exact := strings.CutPrefix(word, "=")
			roots[word] = row[0]
			if !exact {
				roots[stem(word)] = row[0]
			}
		}
	}
	return roots
})
