package sentence

import (
	"strings"
	"unicode"

	"github.com/vidriera/storefront-mcp/catalog/search/internal/text"
)

// isForeign reports whether the sentence is in neither Spanish nor English. Close languages share
// words with them that mean something else, as the Portuguese "no centro" does, so nothing of such
// a sentence can be trusted. Names are no evidence: a Spanish sentence may name a Valencian street.
func (p *parser) isForeign() bool {
	const short, oneIn = 6, 12
	var words, foreign, native, strange int
	hasNativeCue := false
	for i, it := range p.items {
		first := p.tokens[it.from]
		if first.Kind != text.Word || p.has(i-1, literal) || it.role == aPlace && p.places[it.place].Place != nil && !p.places[it.place].Typo {
			continue
		}
		words++
		hasNativeCue = hasNativeCue || p.has(i, in, near, with) || p.is(i, askTag)
		for t := it.from; t < it.to; t++ {
			if !p.isCapital(t) && (p.wordIs(t, foreignTag) || hasForeignLetter(p.tokens[t].Raw)) {
				foreign++
			}
		}
		if !p.has(i, other, anAmenity, aPlace) {
			native++
		} else if it.role == other && it.typ == "" && (native == 0 || foreign > 0) && p.isRare(p.tokens[it.from:it.to]) {
			strange++
		}
	}
	isAllStrange := strange >= short-2 && strange*4 >= words*3 && native == 0 || foreign > 0 && strange >= 3 && strange*3 >= words
	return isAllStrange || foreign > 1 && foreign*oneIn >= words || foreign == 1 && words <= short && !hasNativeCue
}

func hasForeignLetter(word string) bool {
	return strings.ContainsFunc(word, func(r rune) bool {
		return r > unicode.MaxASCII && unicode.IsLetter(r) && !strings.ContainsRune("áéíóúüñºª", unicode.ToLower(r))
	})
}

// foreignWords returns the words of a foreign sentence that are worth ranking by.
func (p *parser) foreignWords() (ranking []string) {
	for i, it := range p.items {
		if (it.typ != "" || p.has(i, other, plain, aPlace, anAmenity)) && !p.is(i, foreignTag) {
			ranking = append(ranking, p.wordsOf(i)...)
		}
	}
	return ranking
}
