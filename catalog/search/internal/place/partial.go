package place

import (
	"cmp"
	"slices"
	"strings"

	"github.com/hbollon/go-edlib"

	"github.com/vidriera/storefront-mcp/catalog/search/internal/text"
)

// wordIndex finds the places whose names have some words, in any order and language.
type wordIndex struct {
	byStart    map[string][]*wordedName // by the first letters of each of its words
	byInitials map[string][]*Place
}

type wordedName struct {
	place *Place
	words []string
}

const startLetters = 3

func startOf(word string) string { return word[:min(len(word), startLetters)] }

// wordsOf returns the keys of a name's words, in Spanish where they are common ones.
func wordsOf(name []text.Token) (keys []string) {
	for _, t := range name {
		key := cmp.Or(translations()[t.Key].spanish.Key, t.Key)
		if t.Kind != text.Mark && !text.IsLink(key) && key != "y" {
			keys = append(keys, key)
		}
	}
	return keys
}

func (a *Atlas) newWordIndex() *wordIndex {
	ix := &wordIndex{map[string][]*wordedName{}, map[string][]*Place{}}
	for _, p := range a.Places {
		if p.Kind >= City {
			continue
		}
		for _, alias := range p.aliases {
			tokens := nameTokens(alias)
			name, initials := &wordedName{p, wordsOf(tokens)}, ""
			for _, word := range name.words {
				ix.byStart[startOf(word)] = append(ix.byStart[startOf(word)], name)
			}
			for _, t := range tokens {
				initials += t.Key[:1]
			}
			if !p.IsPoint() && len(tokens) > 2 && !slices.Contains(ix.byInitials[initials], p) {
				ix.byInitials[initials] = append(ix.byInitials[initials], p)
			}
		}
	}
	return ix
}

// readPart reads all of tokens as part of one place's name, or as a short form of it: "Gulf
// Islands", "Cap Hill", "SLU". Words that fit places far from each other equally well are unknown.
func (a *Atlas) readPart(tokens []text.Token) (Mention, bool) {
	const togetherKm = 1
	ix, typed := a.words(), wordsOf(tokens)
	if len(typed) == 1 && Announces(typed[0]) {
		return Mention{}, false
	}
	found := ix.having(typed)
	if len(found) == 0 {
		found = a.wholeOf(tokens)
	}
	if len(found) == 0 && len(typed) == 1 && tokens[0].Raw == strings.ToUpper(tokens[0].Raw) {
		found = ix.byInitials[strings.ToLower(tokens[0].Raw)]
	}
	if len(found) == 0 {
		found = ix.onlyOneCalled(typed)
	}
	if len(found) == 0 {
		return Mention{}, false
	}
	best := slices.MaxFunc(found, func(p, q *Place) int { return p.size - q.size })
	for _, p := range found {
		if p != best && (!p.Center.Known || !best.Center.Known || best.Ruler().Km(p.Center.Value) > togetherKm) {
			return Mention{}, false
		}
	}
	return Mention{Place: best, Typo: true, Inexact: true, readings: found}, true
}

// wholeOf returns the area that an unknown side or section is of: "Upper Queen Anne" is in Queen Anne.
func (a *Atlas) wholeOf(name []text.Token) []*Place {
	family := familyOf(name)
	r, n := a.names.Longest(family)
	if n == 0 || n < len(family) || n == len(name) || r.places[0].IsPoint() || r.places[0].Kind >= City {
		return nil
	}
	return r.places[:1]
}

// having returns the places whose names have all the typed words, with the fewest besides.
func (ix *wordIndex) having(typed []string) (found []*Place) {
	if len(typed) == 0 {
		return nil
	}
	longest := slices.MaxFunc(typed, func(a, b string) int { return len(a) - len(b) })
	tells := slices.ContainsFunc(typed, func(word string) bool { return !IsCommon(word) && len(word) > 3 })
	fewest := -1
	for _, name := range ix.byStart[startOf(longest)] {
		spare, ok := name.spare(typed)
		switch {
		case !ok || spare > 0 && !tells:
		case fewest < 0 || spare < fewest:
			fewest, found = spare, append(found[:0], name.place)
		case spare == fewest:
			found = append(found, name.place)
		}
	}
	return found
}

// spare weighs the words that a name has besides the typed ones, if it has them all.
func (n *wordedName) spare(typed []string) (weight int, ok bool) {
	rest, exact := slices.Clone(n.words), 0
	for _, word := range typed {
		at := slices.Index(rest, word)
		if at >= 0 {
			exact++
		} else {
			at = slices.IndexFunc(rest, func(full string) bool { return standsFor(word, full) })
		}
		if at < 0 {
			return 0, false
		}
		rest = slices.Delete(rest, at, at+1)
	}
	for _, word := range rest {
		weight++
		if !IsCommon(word) {
			weight++
		}
	}
	return weight, exact > 0
}

// standsFor reports whether a word is another cut short, or spelt in a sister language.
func standsFor(word, full string) bool {
	const longWord = 6
	if IsCommon(word) {
		return false
	}
	return strings.HasPrefix(full, word) || len(word) >= longWord && edlib.OSADamerauLevenshteinDistance(word, full) == 1
}

// onlyOneCalled reads a longer name than the manager gave: where just one name has the word
// "Lonja", and it has no other, that is the Lonja de la Seda.
func (ix *wordIndex) onlyOneCalled(typed []string) (found []*Place) {
	if len(typed) < 2 {
		return nil
	}
	for _, name := range ix.byStart[startOf(typed[0])] {
		if !slices.Contains(name.words, typed[0]) {
			continue
		}
		if len(name.words) > 1 || name.place.Kind != Landmark || !name.place.isSupplied {
			return nil
		}
		found = append(found, name.place)
	}
	return found
}
