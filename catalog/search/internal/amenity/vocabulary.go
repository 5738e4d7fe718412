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
	names      [2]string // in the file's languages
	key        string    // of the message that may override them
	is, serves []*Amenity
	phrases    []string // those that may vouch for it in a description
}

// fileLanguages are those of the vocabulary's columns. The last stands in for any other.
var fileLanguages = [...]words.Lang{words.Spanish, words.English}

// Name returns what the amenity is called in the middle of a sentence. A language or a region
// gives its own word in the message "amenity." + the English name.
func (a *Amenity) Name(lang words.Lang) string {
	if name, ok := lang.Lookup(a.key); ok {
		return name
	}
	if column := slices.Index(fileLanguages[:], lang.Base()); column >= 0 {
		return a.names[column]
	}
	return a.names[1]
}

// Key names the amenity in every language alike.
func (a *Amenity) Key() string { return a.names[1] }

// Absence says that a listing does not have the amenity: "sin alberca".
func (a *Amenity) Absence(lang words.Lang) string {
	if own, ok := lang.Lookup("amenityAbsent." + a.Key()); ok {
		return own
	}
	if a.Clause {
		return lang.Say("amenities.not", "name", a.Name(lang))
	}
	return lang.Say("amenities.without", "name", a.Name(lang))
}

// satisfies reports whether having the amenity answers a request for another.
func (a *Amenity) satisfies(wanted *Amenity) bool {
	return a == wanted || slices.Contains(a.serves, wanted) || slices.ContainsFunc(a.is, func(wider *Amenity) bool { return wider.satisfies(wanted) })
}

// IsAccess reports whether someone may be unable to stay without the amenity.
func (a *Amenity) IsAccess() bool { return a.Icon == "accessibility" || a.Icon == "elevator" }

// Phrase is one way to name an amenity.
type Phrase struct {
	*Amenity
	// Vague is true if the words often mean something else, as "safe" does.
	Vague bool

	plural bool // it is vague, and only its plural is meant: "books", not "book"
	weak   bool // in a description it proves nothing
	in     [len(fileLanguages)]bool
}

// IsIn reports whether the words are those of a language.
func (p Phrase) IsIn(lang words.Lang) bool {
	column := slices.Index(fileLanguages[:], lang.Base())
	return column >= 0 && p.in[column]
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
				p.Amenity, p.in[lang] = a, true
				p.Vague, p.weak = words[0] == '*', words[0] == '*' || words[0] == '^'
				p.plural = p.Vague && len(tokens) == 1 && isPlural(tokens[0])
				if !p.weak {
					a.phrases = append(a.phrases, words)
				}
			}
		}
		v.All, remarks = append(v.All, a), append(remarks, row[3])
		v.byName[a.names[1]], a.key = a, "amenity."+a.names[1]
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

func isPlural(t text.Token) bool {
	return strings.HasSuffix(t.Raw, "s") || strings.HasSuffix(t.Raw, "S")
}

// Longest returns the longest phrase that tokens start with, and how many it takes: 0 if there is none.
func (v *Vocabulary) Longest(tokens []text.Token) (Phrase, int) {
	p, n := v.Phrases.Longest(tokens)
	if p.plural && !isPlural(tokens[0]) {
		return Phrase{}, 0
	}
	return p, n
}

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

// Translate returns a label in a language, as far as nothing is lost by it: the details in
// "Mascotas (solo perros chicos)" stay in the host's words.
func (v *Vocabulary) Translate(label string, lang words.Lang) string {
	if p, ok := v.Exactly(text.Split(label)); ok {
		// "Televisión" is also an English word once it is folded, but not as it is written.
		if !p.IsIn(lang) || lang.Base() == words.English && strings.ContainsAny(label, "áéíóú") {
			return p.Name(lang)
		}
		return label
	}
	if head, details, ok := strings.Cut(label, " ("); ok {
		return v.Translate(head, lang) + " (" + details
	}
	for _, written := range fileLanguages {
		first, second, ok := strings.Cut(label, written.And("", ""))
		if !ok || written == lang.Base() {
			continue
		}
		p, isFirst := v.Exactly(text.Split(first))
		q, isSecond := v.Exactly(text.Split(second))
		if isFirst && isSecond {
			return lang.And(p.Name(lang), q.Name(lang))
		}
	}
	return label
}
