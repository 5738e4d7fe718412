// Package vocab knows the words that managers use in headers and cells, from names.txt and remarks.txt.
package vocab

import (
	_ "embed"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/vidriera/storefront-mcp/catalog"
)

//go:embed names.txt
var namesFile string

//go:embed terms.txt
var termsFile string

// Name is an entry of names.txt. A lower rank is a better name for its meaning.
type Name struct {
	Meaning string
	Rank    int
}

// Section returns the names of a section of names.txt or terms.txt, by [Key].
func Section(title string) map[string]Name { return sections()[title]() }

// sections reads each when it is first needed, since a catalog needs few of them.
var sections = sync.OnceValue(func() map[string]func() map[string]Name {
	texts := map[string]string{}
	for _, section := range strings.Split(namesFile+termsFile, "\n[")[1:] {
		title, text, _ := strings.Cut(section, "]")
		texts[title] += text
	}
	all := map[string]func() map[string]Name{}
	for title, text := range texts {
		all[title] = sync.OnceValue(func() map[string]Name { return readSection(text) })
	}
	return all
})

func readSection(text string) map[string]Name {
	section := map[string]Name{}
	for line := range strings.Lines(text) {
		meaning, others, ok := strings.Cut(strings.TrimSpace(line), ":")
		if !ok || strings.HasPrefix(line, "# ") {
			continue
		}
		for rank, name := range strings.Split(meaning+","+others, ",") {
			if name = strings.TrimSpace(name); name != "" {
				section[Key(name)] = Name{meaning, rank}
			}
		}
	}
	return section
}

//go:embed remarks.txt
var remarksFile string

// remark is a line of remarks.txt.
type remark struct {
	field string
	words []string
}

var remarks = sync.OnceValue(func() (all []remark) {
	for line := range strings.Lines(remarksFile) {
		if field, words, ok := strings.Cut(line, ":"); ok && !strings.HasPrefix(line, "#") {
			all = append(all, remark{field, strings.Fields(words)})
		}
	}
	return all
})

// LookUp finds a header's words: as they are, or else, with a lower rank, without those that may
// stand beside a field's name. It returns the zero name if neither is known.
func LookUp(section map[string]Name, words []string) Name {
	const mostWords = 10
	if n, ok := section[joinWords(words)]; ok || len(words) > mostWords {
		return n
	}
	var rest []string
	for _, r := range remarks() {
		// One of them may be needed for the name, as "stay" is in "Min night stay".
		for _, needed := range slices.Concat([]string{""}, words) {
			if needed != "" && !slices.Contains(r.words, needed) {
				continue
			}
			rest = slices.DeleteFunc(append(rest[:0], words...), func(word string) bool { return word != needed && slices.Contains(r.words, word) })
			if len(rest) == len(words) {
				break
			}
			if n := section[joinWords(rest)]; n.Meaning == r.field {
				return Name{n.Meaning, n.Rank + len(section)}
			}
		}
	}
	return Name{}
}

// MaxHeaderBytes is the length above which a text is not taken for a name.
const MaxHeaderBytes = 200

// Meaning returns what a text means in a section of names.txt, or "".
func Meaning(section, text string) string {
	if len(text) > MaxHeaderBytes {
		return ""
	}
	return Section(section)[Key(text)].Meaning
}

// SaysNothing reports whether a cell is empty or holds a mark such as "n/a".
func SaysNothing(text string) bool {
	const longestMark = len("sin datos")
	return text == "" || len(text) <= longestMark && !strings.ContainsAny(text, Digits+"#") && Meaning("blank", text) != ""
}

var smallWords = []string{"de", "del", "la", "el", "en", "por", "x", "per", "of", "the", "in", "numero", "num", "nro", "number", "cantidad"}

// Key returns the form in which names are compared: "Precio por Noche" and "precio_noche"
// share one.
func Key(text string) string {
	if !strings.ContainsFunc(text, func(r rune) bool { return r < 'a' || r > 'z' }) {
		return text
	}
	words := Words(text)
	if len(words) == 0 {
		return strings.Join(strings.Fields(catalog.Clean(text)), "")
	}
	return joinWords(words)
}

func joinWords(words []string) string {
	if len(words) == 1 {
		return words[0]
	}
	var key strings.Builder
	for _, word := range words {
		if !slices.Contains(smallWords, word) {
			key.WriteString(word)
		}
	}
	return key.String()
}

// Words splits a name into folded words, also at the humps of camelCase. A currency sign
// other than "$" is a word.
func Words(text string) []string {
	var spaced strings.Builder
	spaced.Grow(len(text))
	var last rune
	for _, r := range text {
		if isSign(r) || unicode.IsUpper(r) && unicode.IsLower(last) || IsDigit(r) && unicode.IsLetter(last) {
			spaced.WriteByte(' ')
		}
		spaced.WriteRune(r)
		last = r
	}
	return strings.FieldsFunc(catalog.Fold(spaced.String()), func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !isSign(r)
	})
}

func isSign(r rune) bool { return r > unicode.MaxASCII && unicode.Is(unicode.Sc, r) }

// Currencies returns those that a word may name.
func Currencies(word string) []string {
	codes, _ := catalog.CurrenciesOf(word)
	if len(codes) > 0 && Meaning("notCurrency", word) != "" {
		return nil
	}
	return codes
}

// Digits are the ten of ASCII.
const Digits = "0123456789"

// IsDigit reports whether r is one of [Digits].
func IsDigit(r rune) bool { return '0' <= r && r <= '9' }

// IsDigits reports whether s is one or more of [Digits].
func IsDigits(s string) bool {
	return s != "" && !strings.ContainsFunc(s, func(r rune) bool { return !IsDigit(r) })
}

// Tag returns, for each word, the meaning in a section of the longest name that it is part of, or "".
func Tag(section string, words []string) []string {
	const longest = 4
	names, tags := Section(section), make([]string, len(words))
	for start := 0; start < len(words); start++ {
		for end := min(start+longest, len(words)); end > start; end-- {
			if n, ok := names[joinWords(words[start:end])]; ok {
				for i := start; i < end; i++ {
					tags[i] = n.Meaning
				}
				start = end - 1
				break
			}
		}
	}
	return tags
}
