// Package amenity knows what travellers and hosts call each amenity, and which listings have it.
package amenity

import (
	_ "embed"
	"slices"
	"strings"
	"sync"

	"github.com/vidriera/storefront-mcp/catalog/search/internal/text"
	"github.com/vidriera/storefront-mcp/catalog/words"
)

// Amenity is one line of the vocabulary. The file explains the fields.
type Amenity struct {
	Icon               string
	Draw, Soft, Clause bool

	id         int
	names      [2]string
	is, serves []*Amenity
	textWord   string
}

// Name returns what the amenity is called in the middle of a sentence.
func (a *Amenity) Name(lang words.Lang) string { return a.names[lang.PairIndex()] }

// IsAccess reports whether someone may be unable to stay without the amenity.
func (a *Amenity) IsAccess() bool { return a.Icon == "accessibility" || a.Icon == "elevator" }

// Phrase is one way to name an amenity.
type Phrase struct {
	*Amenity
	// Vague is true if the words often mean something else, as "safe" does.
	Vague bool

	in [2]bool // by language
}

// Vocabulary holds all the amenities.
type Vocabulary struct {
	text.Phrases[Phrase]
	All []*Amenity // those that travellers care most about first

	byName  map[string]*Amenity
	speller func() *text.Speller[Phrase]
}

//go:embed amenities.txt
var vocabularyFile string

// Known returns the vocabulary.
var Known = sync.OnceValue(func() *Vocabulary {
	v := &Vocabulary{byName: map[string]*Amenity{}}
	v.Loose = true
	v.speller = sync.OnceValue(func() *text.Speller[Phrase] { return text.NewSpeller(&v.Phrases) })
	var remarks []string
	var tokens []text.Token
	for row := range text.Rows(vocabularyFile, 4) {
		a := &Amenity{Icon: row[0], id: len(v.All)}
		for lang := range a.names {
			phrases := text.List(row[1+lang])
			a.names[lang] = phrases[0]
			for _, words := range phrases {
				tokens = text.Append(tokens[:0], words)
				p := v.Put(tokens)
				p.Amenity, p.Vague, p.in[lang] = a, words[0] == '*', true
			}
		}
		v.All, remarks = append(v.All, a), append(remarks, row[3])
		v.byName[a.names[words.English.PairIndex()]] = a
	}
	for i, a := range v.All {
		v.readRemarks(a, remarks[i])
	}
	return v
})

func (v *Vocabulary) readRemarks(a *Amenity, remarks string) {
	for remark := range strings.SplitSeq(remarks, "; ") {
		switch verb, object, _ := strings.Cut(remark, " "); verb {
		case "is":
			a.is = append(a.is, v.Named(object))
		case "serves":
			a.serves = append(a.serves, v.Named(object))
		case "text":
			a.textWord = object
		case "draw":
			a.Draw = true
		case "clause":
			a.Clause = true
		case "soft":
			a.Soft = true
		}
	}
}

// Named returns the amenity with an English name, or nil.
func (v *Vocabulary) Named(name string) *Amenity { return v.byName[name] }

// Exactly returns the phrase that is all of tokens.
func (v *Vocabulary) Exactly(tokens []text.Token) (Phrase, bool) {
	p, n := v.Longest(tokens)
	return p, n > 0 && !slices.ContainsFunc(tokens[n:], func(t text.Token) bool { return !text.IsLink(t.Key) })
}

// Guess returns the amenity that tokens misspell, or nil. Short words are too alike to guess at.
func (v *Vocabulary) Guess(tokens []text.Token, slips int) *Amenity {
	const shortest = 6
	if tokens[len(tokens)-1].End-tokens[0].Start < shortest {
		return nil
	}
	found := v.speller().Closest(tokens, slips)
	if len(found) == 0 || slices.ContainsFunc(found, func(p Phrase) bool { return p.Vague || p.Amenity != found[0].Amenity }) {
		return nil
	}
	return found[0].Amenity
}

// Describe returns a label in a language, if it can be translated with no loss, and its icon.
func (v *Vocabulary) Describe(label string, lang words.Lang) (name, icon string) {
	tokens := text.Split(label)
	// "Televisión" is also an English word once it is folded, but not as it is written.
	if p, ok := v.Exactly(tokens); ok && (!p.in[lang.PairIndex()] || lang == words.English && strings.ContainsAny(label, "áéíóú")) {
		return p.Name(lang), p.Icon
	}
	if first, second, ok := strings.Cut(label, lang.Pick(" and ", " y ")); ok {
		p, isFirst := v.Exactly(text.Split(first))
		q, isSecond := v.Exactly(text.Split(second))
		if isFirst && isSecond {
			return p.Name(lang) + lang.Pick(" y ", " and ") + q.Name(lang), p.Icon
		}
	}
	if found := v.InLabel(tokens); len(found) > 0 {
		return label, found[0].Icon
	}
	return label, "other"
}
