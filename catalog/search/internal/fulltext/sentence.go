package fulltext

import (
	"iter"
	"slices"

	"github.com/bits-and-blooms/bitset"

	"github.com/vidriera/storefront-mcp/catalog/search/internal/prose"
	"github.com/vidriera/storefront-mcp/catalog/search/internal/text"
)

// Sentence is a sentence of a listing's title or description.
type Sentence struct {
	Text  string // the whole title or description, which the offsets of Words are in
	Words []prose.Word

	terms []*Term // beside Words
	end   int
}

func (s *Sentence) start(text string) { s.Text, s.end = text, 0 }

// next moves on to the next sentence, and reports whether there is one.
func (s *Sentence) next(lookUp func(word string) entry) bool {
	if s.end == len(s.Text) {
		return false
	}
	s.Words, s.end = prose.AppendSentence(s.Words[:0], s.Text, s.end)
	s.terms = s.terms[:0]
	for i := range s.Words {
		w := &s.Words[i]
		e := lookUp(s.Text[w.Start:w.End])
		w.Sense, s.terms = e.sense, append(s.terms, e.term)
	}
	return true
}

// Sentences yields those of a listing that have any of some terms, the title last. Each is valid
// until the next.
func (ix *Index) Sentences(listing uint, terms ...*Term) iter.Seq[*Sentence] {
	return func(yield func(*Sentence) bool) {
		const usualWords = 32
		s := Sentence{Words: make([]prose.Word, 0, usualWords), terms: make([]*Term, 0, usualWords)}
		for _, whole := range [...]string{ix.listings[listing].Description, ix.listings[listing].Title} {
			for s.start(whole); s.next(func(word string) entry { return ix.byWord[word] }); {
				if !slices.ContainsFunc(s.terms, func(t *Term) bool { return slices.Contains(terms, t) }) {
					continue
				}
				prose.MarkDenied(whole, s.Words)
				if !yield(&s) {
					return
				}
			}
		}
	}
}

// Terms returns the terms of a phrase, or nil if some word is in no listing.
func (ix *Index) Terms(phrase []text.Token) (terms []*Term) {
	for _, token := range phrase {
		if token.Kind == text.Word && !text.IsLink(token.Key) {
			terms = append(terms, ix.Term(token.Raw))
		}
	}
	if slices.Contains(terms, nil) {
		return nil
	}
	return terms
}

// Using returns the listings that use all of some terms, even to deny them, or nil for no terms.
func (ix *Index) Using(terms []*Term) (listings *bitset.BitSet) {
	for _, t := range terms {
		using := bitset.New(uint(len(ix.listings)))
		for _, i := range slices.Concat(t.Listings, t.Denying) {
			using.SetTo(uint(i), listings == nil || listings.Test(uint(i)))
		}
		listings = using
	}
	return listings
}

// Affirming returns the listings whose text has the words of a phrase close together, and does not
// deny them. It is nil if there are none.
func (ix *Index) Affirming(phrase []text.Token) *bitset.BitSet {
	terms := ix.Terms(phrase)
	listings := ix.Using(terms)
	if listings == nil {
		return nil
	}
	for i := range listings.EachSet() {
		if len(terms) == 1 {
			listings.SetTo(i, terms[0].Mentions(int32(i)))
		} else {
			listings.SetTo(i, ix.Quote(i, terms...) != "")
		}
	}
	if listings.None() {
		return nil
	}
	return listings
}

// Quote returns the phrase in which a listing affirms all of some terms close together, or "".
func (ix *Index) Quote(listing uint, terms ...*Term) string {
	for s := range ix.Sentences(listing, terms...) {
		if first, last, ok := s.affirms(terms); ok {
			return s.Phrase(first, last)
		}
	}
	return ""
}

// affirms finds a short run of words that has all of some terms, none of them denied.
func (s *Sentence) affirms(terms []*Term) (first, last int, ok bool) {
	const between = 2 // other words that may come among them
	for first, t := range s.terms {
		if !slices.Contains(terms, t) {
			continue
		}
		run := s.terms[first:min(first+len(terms)+between, len(s.terms))]
		last, ok := first, true
		for _, wanted := range terms {
			i := slices.Index(run, wanted)
			ok = ok && i >= 0 && !s.Words[first+i].Denied
			last = max(last, first+i)
		}
		if ok {
			return first, last, true
		}
	}
	return 0, 0, false
}

// Phrase returns the words from first to last with as much of their clause as fits on a card. Where
// that would be a fragment, such as one of several adjectives, it goes on past the commas.
func (s *Sentence) Phrase(first, last int) string {
	const room, fragment, ellipsis = 64, 3, "…"
	start, end := prose.Clause(s.Words, first, last)
	if end-start <= fragment || last == end-1 {
		for end < len(s.Words) && s.Words[end].Pause == ',' {
			_, end = prose.Clause(s.Words, end, end)
		}
	}
	for end-start <= fragment && start > 0 && s.Words[start].Pause == ',' {
		start, _ = prose.Clause(s.Words, start-1, start-1)
	}
	if start < first && s.Words[start].Cue == prose.And {
		start++
	}
	from, to := first, last
	fits := func(from, to int) bool {
		return from >= start && to < end && s.Words[to].End-s.Words[from].Start <= room
	}
	for fits(from-1, to) || fits(from, to+1) {
		if fits(from-1, to) {
			from--
		}
		if fits(from, to+1) {
			to++
		}
	}
	before, after := "", ""
	if from > start {
		before = ellipsis
	}
	if to+1 < end {
		after = ellipsis
		for to > last && (s.Words[to].Cue != prose.None || text.IsLink(s.Text[s.Words[to].Start:s.Words[to].End])) {
			to--
		}
	}
	return before + s.Text[s.Words[from].Start:s.Words[to].End] + after
}
