// Package prose reads what a host writes, in Spanish or English, far enough to tell what it
// affirms from what it denies ("no parties", "alberca en mantenimiento") or only has nearby.
package prose

import (
	_ "embed"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/search/internal/text"
)

// Cue is what a word does to those around it.
type Cue uint8

// The cues. Their words are in cues.txt.
const (
	None    Cue = iota
	Not         // denies what follows or, if nothing does, what came before
	Banned      // denies on both sides
	Broken      // denies what came before: it cannot be used
	free        // a phrase that denies its own words
	allowed     // after Not, it turns the denial backwards: "pets are not allowed"
	idiom       // after Not, nothing is denied: "not far"
	With        // what follows is the place's own
	but
	Only
	And
	or
	where // begins a complement, which a denial does not reach: "no smoking on the terrace"
	Near  // what follows is in the neighbourhood
	hours // after Broken, it is only a timetable
	glue  // says nothing
)

var cueNames = strings.Fields("none not banned broken free allowed idiom with but only and or where near hours glue")

// Word is a word or a number of a text.
type Word struct {
	Start, End int
	Sense
	// Pause is the comma, colon, dash or bracket before the word, or 0.
	Pause  byte
	Denied bool
}

// Sense is what a word is, wherever it stands.
type Sense struct {
	Cue Cue
	// Whether it is in a cue of several words: before the last, or as the last.
	inPhrase, endsPhrase bool
}

//go:embed cues.txt
var cuesFile string

var senses = sync.OnceValue(func() map[string]Sense {
	all := map[string]Sense{}
	for row := range text.Rows(catalog.Fold(cuesFile), 2) {
		for _, phrase := range text.List(row[1]) {
			sense := all[phrase]
			sense.Cue = Cue(slices.Index(cueNames, row[0]))
			all[phrase] = sense
			parts := strings.Fields(phrase)
			for i, part := range parts {
				sense := all[part]
				sense.inPhrase = sense.inPhrase || i < len(parts)-1
				sense.endsPhrase = sense.endsPhrase || i > 0 && i == len(parts)-1
				all[part] = sense
			}
		}
	}
	return all
})

// SenseOf returns the sense of a folded word.
func SenseOf(folded string) Sense { return senses()[folded] }

// Read returns the words of a short text, such as a label, as if it were one sentence.
func Read(s string) (words []Word) {
	for from := 0; from < len(s); {
		first := len(words)
		words, from = AppendSentence(words, s, from)
		if first > 0 && first < len(words) {
			words[first].Pause = '-'
		}
	}
	for i := range words {
		words[i].Sense = SenseOf(catalog.Fold(s[words[i].Start:words[i].End]))
	}
	MarkDenied(s, words)
	return words
}

// AppendSentence adds the words of the sentence that begins at from, with no senses yet, and
// returns where the next begins.
func AppendSentence(words []Word, s string, from int) (_ []Word, next int) {
	var pause byte
	for i := from; i < len(s); {
		end := text.WordEnd(s, i)
		if end == i {
			end = numberEnd(s, i)
		}
		if end > i {
			words = append(words, Word{Start: i, End: end, Pause: pause})
			i, pause = end, 0
			continue
		}
		r, size := utf8.DecodeRuneInString(s[i:])
		i += size
		switch r {
		case ' ':
		case '.':
			if !startsWithDigit(strings.TrimPrefix(s[i:], " ")) { // "No. 5"
				return words, i
			}
		case '\n', '!', '?', ';', '|', '*', '•', '·':
			return words, i
		case ',', ':', '(', ')':
			pause = byte(r)
		case '-', '–', '—':
			if i == size || s[i-size-1] == ' ' || strings.HasPrefix(s[i:], " ") {
				pause = '-'
			}
		default:
			if r > unicode.MaxLatin1 && unicode.Is(unicode.So, r) { // an emoji is a bullet
				return words, i
			}
		}
	}
	return words, len(s)
}

func startsWithDigit(s string) bool { return s != "" && '0' <= s[0] && s[0] <= '9' }

func numberEnd(s string, i int) int {
	for startsWithDigit(s[i:]) {
		i++
	}
	return i
}

// Within returns the first and the last of the words between two offsets. There must be one.
func Within(sentence []Word, start, end int) (first, last int) {
	first = slices.IndexFunc(sentence, func(w Word) bool { return w.End > start })
	last = first
	for last+1 < len(sentence) && sentence[last+1].Start < end {
		last++
	}
	return first, last
}

// IsDenied reports whether a phrase is denied. One such as "no stairs" does not deny itself.
func IsDenied(phrase []Word) bool {
	return phrase[len(phrase)-1].Denied && !Has(phrase, Not)
}

// IsBare reports whether some words say no more than yes or no.
func IsBare(words []Word) bool {
	return !slices.ContainsFunc(words, func(w Word) bool { return !slices.Contains([]Cue{Not, Banned, free, allowed, With, glue}, w.Cue) })
}

// Has reports whether any of some words has a cue.
func Has(words []Word, cue Cue) bool {
	return slices.ContainsFunc(words, func(w Word) bool { return w.Cue == cue })
}

// IsNearby reports whether the words from first to last name something in the neighbourhood, as
// "gym" does in "close to shops and a gym" but not in "close to shops, with a gym".
func IsNearby(sentence []Word, first, last int) bool {
	for _, w := range slices.Backward(sentence[:first]) {
		if w.Cue == With || w.Cue == Near {
			return w.Cue == Near
		}
	}
	const reach = 4
	rest := sentence[last+1 : clauseEnd(sentence, last)]
	return Has(rest[:min(len(rest), reach)], Near)
}

// Clause widens the words from first to last up to the nearest pauses.
func Clause(sentence []Word, first, last int) (start, end int) {
	return clauseStart(sentence, first), clauseEnd(sentence, last)
}

func clauseStart(sentence []Word, i int) int {
	for i > 0 && sentence[i].Pause == 0 {
		i--
	}
	return i
}

func clauseEnd(sentence []Word, i int) int {
	i++
	for i < len(sentence) && sentence[i].Pause == 0 {
		i++
	}
	return i
}
