package search

import (
	_ "embed"
	"slices"
	"strings"
	"sync"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/search/internal/fulltext"
	"github.com/vidriera/storefront-mcp/catalog/search/internal/sentence"
	"github.com/vidriera/storefront-mcp/catalog/search/internal/text"
)

// wordClass is a line of keywords.txt.
type wordClass string

const (
	kindWord   wordClass = "kind"   // a narrower name for a type
	unsureWord wordClass = "unsure" // it names a type, but in a title often something else
	fillerWord wordClass = "filler" // it never ranks, and is never worth a note
)

//go:embed keywords.txt
var keywordsFile string

var wordClasses = sync.OnceValue(func() map[string][]wordClass {
	byKey := map[string][]wordClass{}
	for row := range text.Rows(keywordsFile, 2) {
		for _, token := range text.Split(strings.ReplaceAll(row[1], ",", " ")) {
			byKey[token.Key] = append(byKey[token.Key], wordClass(row[0]))
		}
	}
	return byKey
})

func (c wordClass) has(t text.Token) bool { return slices.Contains(wordClasses()[t.Key], c) }

// understandKeywords chooses which of a request's leftover words rank: those that describe a
// place, and those that are plainly asked for. Only the latter are missed aloud.
func (s *search) understandKeywords(req *Request, said *sentence.Reading) {
	all := said.AllWords()
	if len(all) == 0 && len(s.types) == 0 {
		return
	}
	var missing []string
	kinds := s.kindsAmong(text.Append(text.Split(req.Query), req.Type))
	all = append(kinds, all...)
	for i, written := range all {
		keyword := strings.ToLower(written)
		var buffer [2]text.Token
		tokens := text.Append(buffer[:0], keyword)
		if len(tokens) == 0 || fillerWord.has(tokens[0]) {
			continue
		}
		term := s.termOf(keyword)
		asked, isTold := i < len(kinds)+len(said.Words), i >= len(all)-len(said.Told)
		switch {
		case term == nil || len(keyword) > maxWordBytes:
			if asked {
				missing = append(missing, keyword)
			}
		case isTold && !term.Describes():
		case !slices.ContainsFunc(s.words, func(w word) bool { return w.term == term || w.text == keyword }):
			s.words = append(s.words, word{keyword, term, asked})
		}
	}
	// The commonest words say least.
	for len(s.words) > maxWords {
		commonest := slices.MaxFunc(s.words, func(a, b word) int { return len(a.term.Listings) - len(b.term.Listings) })
		s.words = slices.DeleteFunc(s.words, func(w word) bool { return w == commonest })
	}
	if len(missing) > 0 {
		s.note(caveat, "note.noneMentions", "words", s.quoteAll(distinct(missing)))
	}
}

// kindsAmong returns the words that narrow a type that was asked for, so that among apartments a
// penthouse comes first.
func (s *search) kindsAmong(tokens []text.Token) (kinds []string) {
	for _, token := range tokens {
		if !kindWord.has(token) {
			continue
		}
		if t, _ := catalog.ParseType(token.Raw); slices.Contains(s.types, t) {
			kinds = append(kinds, token.Raw)
		}
	}
	return kinds
}

// termOf finds a word in the listings' texts or else in their labels: "alberca climatizada".
func (s *search) termOf(word string) *fulltext.Term {
	if term := s.text.Term(word); term != nil {
		return term
	}
	labelled := s.Index.amenities.Labelled(text.Split(word))
	if labelled == nil {
		return nil
	}
	return fulltext.TermOf(labelled.EachSet())
}

// noteKeywords names the words that were asked for and that no match affirms.
func (s *search) noteKeywords() {
	var missing []string
	for _, w := range s.words {
		if w.isWanted && len(w.term.Listings) == 0 {
			s.note(caveat, "note.onlyDenied", "word", s.quote(w.text))
			continue
		}
		if !w.isWanted || slices.ContainsFunc(w.term.Listings, s.isMatch) {
			continue
		}
		if labelled := s.Index.amenities.Labelled(text.Split(w.text)); labelled == nil || labelled.IntersectionCardinality(s.matches) == 0 {
			missing = append(missing, w.text)
		}
	}
	if len(missing) > 0 {
		s.note(caveat, "note.noneOfTheseMentions", "words", s.quoteAll(missing))
	}
}
