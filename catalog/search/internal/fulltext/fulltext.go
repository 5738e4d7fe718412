// Package fulltext ranks listings by the words of their titles and descriptions, with BM25.
package fulltext

import (
	_ "embed"
	"iter"
	"math"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/blevesearch/snowballstem"
	"github.com/blevesearch/snowballstem/english"
	"github.com/blevesearch/snowballstem/spanish"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/search/internal/text"
)

// BM25's usual constants, and how many words of a description one word of a title is worth.
const (
	saturation  = 1.2
	lengthShare = 0.75
	titleWeight = 3
)

// Term is a word in all its forms and synonyms, with the listings that mention it.
type Term struct {
	Listings []int32 // positions in the catalog, in order
	weights  []float32
}

// TermOf returns a term that counts the same in each of some listings, which must come in order.
func TermOf(listings iter.Seq[uint]) *Term {
	t := new(Term)
	for i := range listings {
		t.Listings, t.weights = append(t.Listings, int32(i)), append(t.weights, 1)
	}
	return t
}

// Mentions reports whether a listing has the term.
func (t *Term) Mentions(listing int32) bool {
	_, found := slices.BinarySearch(t.Listings, listing)
	return found
}

// AddTo adds the term's score for each listing to scores.
func (t *Term) AddTo(scores []float32) {
	for i, listing := range t.Listings {
		scores[listing] += t.weights[i]
	}
}

// Index holds the terms of a catalog.
type Index struct {
	byWord map[string]*Term // as written, to stem each word once
	byStem map[string]*Term
}

// New indexes each listing's title and description, and the further texts that extra gives for it.
func New(listings []catalog.Listing, extra func(listing int) []string) *Index {
	expected := 250 * int(math.Sqrt(float64(len(listings)))) // a vocabulary grows about as the root of its text
	ix := &Index{byWord: make(map[string]*Term, expected), byStem: make(map[string]*Term, expected/2)}
	lengths, total := make([]float32, len(listings)), float32(0)
	for i := range listings {
		lengths[i] = ix.add(int32(i), listings[i].Title, titleWeight) + ix.add(int32(i), listings[i].Description, 1)
		for _, s := range extra(i) {
			lengths[i] += ix.add(int32(i), s, titleWeight)
		}
		total += lengths[i]
	}
	count := float32(len(listings))
	for _, t := range ix.byStem {
		found := float32(len(t.Listings))
		rarity := float32(math.Log(float64(1 + (count-found+0.5)/(found+0.5))))
		for i, frequency := range t.weights {
			length := 1 - lengthShare + lengthShare*lengths[t.Listings[i]]*count/total
			t.weights[i] = rarity * frequency * (saturation + 1) / (frequency + saturation*length)
		}
	}
	return ix
}

// add counts the words of s and returns their number. The weights are frequencies until New ends.
func (ix *Index) add(listing int32, s string, weight float32) (words float32) {
	for start := 0; start < len(s); {
		end := text.WordEnd(s, start)
		if end == start {
			_, size := utf8.DecodeRuneInString(s[start:])
			start += size
			continue
		}
		word := s[start:end]
		start = end
		if len(word) < 2 {
			continue
		}
		t := ix.byWord[word]
		if t == nil {
			t = ix.learn(word)
		}
		if last := len(t.Listings) - 1; last >= 0 && t.Listings[last] == listing {
			t.weights[last] += weight
		} else {
			t.Listings, t.weights = append(t.Listings, listing), append(t.weights, weight)
		}
		words++
	}
	return words
}

func (ix *Index) learn(word string) *Term {
	folded := catalog.Fold(word)
	t := ix.byWord[folded]
	if t == nil {
		root := rootOf(folded)
		if t = ix.byStem[root]; t == nil {
			t = new(Term)
			ix.byStem[root] = t
		}
		ix.byWord[folded] = t
	}
	ix.byWord[word] = t
	return t
}

// Term returns the term of a word, or nil if no listing mentions it.
func (ix *Index) Term(word string) *Term {
	if t := ix.byWord[word]; t != nil {
		return t
	}
	return ix.byStem[rootOf(catalog.Fold(word))]
}

// Mentioning returns the listings that have every word of a name. The caller must not change them.
func (ix *Index) Mentioning(name []text.Token) (listings []int32) {
	for _, token := range name {
		if token.Kind != text.Word || text.IsLink(token.Key) {
			continue
		}
		switch t := ix.Term(token.Raw); {
		case t == nil:
			return nil
		case listings == nil:
			listings = t.Listings
		default:
			listings = slices.DeleteFunc(slices.Clone(listings), func(l int32) bool { return !t.Mentions(l) })
		}
	}
	return listings
}

func rootOf(folded string) string {
	if root, ok := synonyms()[folded]; ok {
		return root
	}
	root := stem(folded)
	if shared, ok := synonyms()[root]; ok {
		return shared
	}
	return root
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
