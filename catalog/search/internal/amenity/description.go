package amenity

import (
	"slices"

	"github.com/bits-and-blooms/bitset"

	"github.com/vidriera/storefront-mcp/catalog/search/internal/fulltext"
	"github.com/vidriera/storefront-mcp/catalog/search/internal/prose"
	"github.com/vidriera/storefront-mcp/catalog/search/internal/text"
)

// Affirming returns the listings that pass a request for an amenity by their labels, or whose title
// or description says that they have it. The first call for an amenity reads those texts.
func (ix *Index) Affirming(a *Amenity) *bitset.BitSet { return ix.sets[a.id].affirming().listings }

// Quote returns the phrase in which a listing's own text says that it has an amenity, or "".
func (ix *Index) Quote(listing uint, a *Amenity) string {
	return ix.quote(listing, a, ix.sets[a.id].affirming().terms)
}

// affirming is what the listings' texts say of one amenity.
type affirming struct {
	listings *bitset.BitSet
	terms    []*fulltext.Term // a sentence about it has one of them
}

func (ix *Index) findAffirming(wanted *Amenity) affirming {
	found := affirming{listings: ix.newSet()}
	for _, a := range Known().All {
		if !vouches(a, wanted) {
			continue
		}
		for _, phrase := range a.phrases {
			terms := ix.Text.Terms(text.Split(phrase))
			if terms == nil {
				continue
			}
			found.listings.InPlaceUnion(ix.Text.Using(terms))
			found.terms = append(found.terms, slices.MinFunc(terms, func(t, u *fulltext.Term) int { return len(t.Listings) - len(u.Listings) }))
		}
	}
	found.listings.InPlaceDifference(ix.Lacking(wanted))
	found.listings.InPlaceDifference(ix.Passing(wanted))
	for i := range found.listings.EachSet() {
		found.listings.SetTo(i, ix.quote(i, wanted, found.terms) != "")
	}
	found.listings.InPlaceUnion(ix.Passing(wanted))
	return found
}

// vouches reports whether a text that affirms an amenity satisfies a request for another. Access
// takes the host's very word: "ground floor" may be where the gym is.
func vouches(a, wanted *Amenity) bool {
	return a == wanted || !wanted.IsAccess() && a.satisfies(wanted)
}

// quote reads the sentences of a listing that have some terms. One denial undoes every mention.
func (ix *Index) quote(listing uint, wanted *Amenity, terms []*fulltext.Term) (phrase string) {
	var buffer [48]text.Token
	for s := range ix.Text.Sentences(listing, terms...) {
		start := s.Words[0].Start
		sentence := s.Text[start:s.Words[len(s.Words)-1].End]
		if wanted.Icon == "pets" && slices.Contains(ReadLabel(sentence, false).lacks, wanted) {
			return ""
		}
		for tokens := text.Append(buffer[:0], sentence); len(tokens) > 0; {
			p, n := Known().Longest(tokens)
			named := tokens[:n]
			tokens = tokens[max(n, 1):]
			if n == 0 || !vouches(p.Amenity, wanted) || has(tokens[:min(len(tokens), 1)], accessory) {
				continue
			}
			first, last := prose.Within(s.Words, start+int(named[0].Start), start+int(named[n-1].End))
			switch denied := prose.IsDenied(s.Words[first : last+1]); {
			case denied && p.Amenity == wanted:
				return ""
			case !denied && phrase == "" && !p.weak && !prose.IsNearby(s.Words, first, last):
				phrase = s.Phrase(first, last)
			}
		}
	}
	return phrase
}
