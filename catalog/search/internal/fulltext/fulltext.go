// Package fulltext finds and ranks listings by the words that their titles and descriptions affirm.
package fulltext

import (
	"iter"
	"math"
	"slices"
	"strings"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/search/internal/prose"
	"github.com/vidriera/storefront-mcp/catalog/search/internal/text"
)

// titleWeight is the count of a word that is in a title or a label.
const titleWeight = 3

// Term is a word in all its forms and synonyms. Its lists hold positions in the catalog, in order.
type Term struct {
	Listings []int32 // those that mention it, and do not deny it
	Denying  []int32

	counts []uint8 // beside Listings: 1, 2 for more, or titleWeight
	titles int32   // how many have it
}

// TermOf returns a term that counts the same in each of some listings, which must come in order.
func TermOf(listings iter.Seq[uint]) *Term {
	t := new(Term)
	for i := range listings {
		t.Listings, t.counts = append(t.Listings, int32(i)), append(t.counts, titleWeight)
		t.titles++
	}
	return t
}

// Mentions reports whether a listing has the term.
func (t *Term) Mentions(listing int32) bool {
	_, found := slices.BinarySearch(t.Listings, listing)
	return found
}

// Describes reports whether hosts put the term in their titles, as they do what a place is or has.
func (t *Term) Describes() bool {
	const several, share = 2, 12 // by chance alone, one use in twenty would be in a title
	return t.titles >= several && int(t.titles)*share >= len(t.Listings)
}

// AddTo adds to each listing's score what the term is worth there, from 0.4 to 1.5: more if
// few listings have it, and if this one insists on it. Denying it costs about as much. It returns
// the most that it can add.
func (t *Term) AddTo(scores []float32) (most float32) {
	const rarest = 6 // the logarithm of one in 400
	rarity := float32(max(min(math.Log(float64(len(scores))/float64(len(t.Listings)+1)), rarest), 0) / rarest)
	worth := 0.6 + 0.6*rarity
	byCount := [...]float32{1: 0.65 * worth, 2: 0.75 * worth, titleWeight: (0.8 + 0.45*rarity) * worth}
	for i, listing := range t.Listings {
		scores[listing] += byCount[t.counts[i]]
	}
	for _, listing := range t.Denying {
		scores[listing] -= worth
	}
	return byCount[titleWeight]
}

// Index holds the terms of a catalog.
type Index struct {
	listings []catalog.Listing
	byWord   map[string]entry // as written, to fold and stem each word once
	byStem   map[string]*Term
}

type entry struct {
	term  *Term // nil for a number or a single letter
	sense prose.Sense
}

// New indexes each listing's title and description, and the labels that extra gives for it.
func New(listings []catalog.Listing, extra func(listing int) []string) *Index {
	expected := min(250*int(math.Sqrt(float64(len(listings)))), 50_000) // a vocabulary grows about as the root of its text
	ix := &Index{listings: listings, byWord: make(map[string]entry, expected), byStem: make(map[string]*Term, expected/2)}
	var sentence Sentence
	add := func(listing int, s string, weight uint8) {
		for sentence.start(s); sentence.next(ix.learn); {
			prose.MarkDenied(s, sentence.Words)
			for i, t := range sentence.terms {
				if t != nil {
					t.count(int32(listing), weight, sentence.Words[i].Denied)
				}
			}
		}
	}
	for i := range listings {
		add(i, listings[i].Title, titleWeight)
		for _, label := range extra(i) {
			add(i, label, titleWeight)
		}
		add(i, listings[i].Description, 1)
	}
	return ix
}

// count records one use of the term. A denial outweighs any mention but those of a title.
func (t *Term) count(listing int32, weight uint8, denied bool) {
	last := len(t.Listings) - 1
	mentioned := last >= 0 && t.Listings[last] == listing
	switch {
	case len(t.Denying) > 0 && t.Denying[len(t.Denying)-1] == listing, mentioned && t.counts[last] >= titleWeight:
	case denied && mentioned:
		t.Listings, t.counts, t.Denying = t.Listings[:last], t.counts[:last], append(t.Denying, listing)
	case denied:
		t.Denying = append(t.Denying, listing)
	case mentioned:
		t.counts[last] = titleWeight - 1
	default:
		t.Listings, t.counts = append(t.Listings, listing), append(t.counts, weight)
		t.titles += int32(weight / titleWeight)
	}
}

func (ix *Index) learn(word string) entry {
	if e, ok := ix.byWord[word]; ok {
		return e
	}
	word = strings.Clone(word) // keys that lie together are compared sooner than those in many descriptions
	folded := catalog.Fold(word)
	e, ok := ix.byWord[folded]
	if !ok {
		e.sense = prose.SenseOf(folded)
		if len(word) > 1 && text.WordEnd(word, 0) > 0 {
			root, _ := rootOf(folded)
			if ix.byStem[root] == nil {
				ix.byStem[root] = new(Term)
			}
			e.term = ix.byStem[root]
		}
		ix.byWord[folded] = e
	}
	ix.byWord[word] = e
	return e
}

// Term returns the term of a word, or nil if no listing uses it.
func (ix *Index) Term(word string) *Term {
	if e, ok := ix.byWord[word]; ok {
		return e.term
	}
	root, _ := rootOf(catalog.Fold(word))
	return ix.byStem[root]
}

// Mentioning returns the listings that have every word of a name. The caller must not change them.
func (ix *Index) Mentioning(name []text.Token) (listings []int32) {
	for i, t := range ix.Terms(name) {
		if i == 0 {
			listings = t.Listings
		} else {
			listings = slices.DeleteFunc(slices.Clone(listings), func(l int32) bool { return !t.Mentions(l) })
		}
	}
	return listings
}
