// Package text cuts what people type into tokens, and finds known phrases among them, spelt well
// or badly.
package text

import (
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/vidriera/storefront-mcp/catalog"
)

// Kind is the class of a token.
type Kind uint8

// The classes of token.
const (
	Word   Kind = iota
	Number      // digits, with any separators between them: 1,500 or 3/4 or 2027-03-10
	Mark        // punctuation, or a currency sign
)

// Token is a word, a number or a mark.
type Token struct {
	Key        string // what is compared: folded, and the same for a singular and its plural
	Raw        string
	Start, End int32 // in the text
	Kind       Kind
}

// Capital reports whether the token starts with a capital letter.
func (t Token) Capital() bool {
	r, _ := utf8.DecodeRuneInString(t.Raw)
	return unicode.IsUpper(r)
}

// Span returns the part of s that a run of its tokens covers.
func Span(s string, tokens []Token) string { return s[tokens[0].Start:tokens[len(tokens)-1].End] }

// Split returns the tokens of s.
func Split(s string) []Token { return Append(make([]Token, 0, len(s)/4+2), s) }

// Append adds the tokens of s to a slice. It leaves out apostrophes, quotes, emoji, the hyphen
// inside a compound and the full stop of an abbreviation.
func Append(tokens []Token, s string) []Token {
	for start := 0; start < len(s); {
		r, size := utf8.DecodeRuneInString(s[start:])
		t, end := Token{Kind: Mark}, start+size
		switch {
		case r == ' ':
		case isDigit(s, start):
			end = numberEnd(s, start)
			t.Kind, t.Key = Number, s[start:end]
		case unicode.IsLetter(r):
			end = WordEnd(s, start)
			t.Kind, t.Key = Word, singular(catalog.Fold(s[start:end]))
		case r == '-' || r == '–' || r == '—' || r == '→':
			if start == 0 || s[start-1] == ' ' || isDigit(s, end) || strings.HasPrefix(s[end:], "$") || strings.HasPrefix(s[end:], "€") || end == len(s) || s[end] == ' ' {
				t.Key = "-"
			}
		case r == '.' && len(tokens) > 0 && isAbbreviation(s, tokens[len(tokens)-1]):
		case r == '\n' || r == '!' || r == '?' || r == ';':
			t.Key = "."
		case strings.ContainsRune(".,:/()&+<>~|", r) || unicode.Is(unicode.Sc, r):
			t.Key = s[start:end]
		}
		if t.Key != "" {
			t.Raw, t.Start, t.End = s[start:end], int32(start), int32(end)
			tokens = append(tokens, t)
		}
		start = end
	}
	return tokens
}

// WordEnd returns where the run of letters that begins at start ends.
func WordEnd(s string, start int) int {
	for start < len(s) {
		if b := s[start]; b < utf8.RuneSelf {
			if b|0x20 < 'a' || b|0x20 > 'z' {
				break
			}
			start++
			continue
		}
		r, size := utf8.DecodeRuneInString(s[start:])
		if !unicode.IsLetter(r) && !unicode.Is(unicode.Mn, r) {
			break
		}
		start += size
	}
	return start
}

func isDigit(s string, i int) bool { return i < len(s) && '0' <= s[i] && s[i] <= '9' }

func numberEnd(s string, start int) int {
	run := func(i int, separators string) int {
		for isDigit(s, i) || isDigit(s, i+1) && strings.IndexByte(separators, s[i]) >= 0 {
			i++
		}
		return i
	}
	// Two hyphens make a date; one makes a range of two numbers.
	if end := run(start, "-"); strings.Count(s[start:end], "-") == 2 {
		if rest := s[end:]; strings.HasPrefix(rest, "T") && isDigit(rest, 1) {
			end = run(end+1, ":.+-")
			return len(s) - len(strings.TrimPrefix(s[end:], "Z"))
		}
		return end
	}
	return run(start, ".,/:")
}

// singular gives a word and its plural one form, in Spanish and English alike.
func singular(word string) string {
	if len(word) > 3 && word[len(word)-1] == 's' && word[len(word)-2] != 's' && word != "pers" {
		word = word[:len(word)-1]
	}
	// The "e" goes because of "hoteles". No Spanish noun ends in "nd", and "finde" is not "find".
	if len(word) > 4 && word[len(word)-1] == 'e' && !strings.HasSuffix(word, "nde") {
		word = word[:len(word)-1]
	}
	return word
}

// isAbbreviation reports whether the full stop after a token of s is only that of a short form.
func isAbbreviation(s string, t Token) bool {
	switch t.Key {
	case "col", "nte", "pte", "ote", "sta", "sto", "sn", "av", "cd", "gral", "dr", "st", "mt", "alc", "secc", "ampl", "blvd", "ee", "uu":
		return true
	case "max", "min", "aprox", "approx", "rec", "hab", "dorm", "amb", "pers", "depto", "dpto", "apto", "apt", "m", "k",
		"ene", "jan", "feb", "abr", "apr", "jun", "jul", "ago", "aug", "sep", "sept", "oct", "nov", "dic", "dec":
		// These also end sentences.
		after, isApart := strings.CutPrefix(s[t.End:], ". ")
		return !isApart || !Token{Raw: after}.Capital() && (len(t.Key) > 1 || !isDigit(after, 0))
	}
	return t.Kind == Word && len(t.Key) == 1 && t.Key != "i" && !strings.HasSuffix(s[:t.Start], "/")
}

// IsLink reports whether a key is an article or a like word, which names are compared without.
func IsLink(key string) bool {
	switch key {
	case "el", "la", "los", "las", "els", "les", "l", "d", "de", "del", "al", "a", "un", "una", "the", "an", "of", "mi", "mis", "my", "s":
		return true
	}
	return false
}

// Rows yields the fields of each line of a data file, which "|" separates. It skips blank lines
// and comments, and gives at least n fields.
func Rows(file string, n int) iter.Seq[[]string] {
	return func(yield func([]string) bool) {
		for line := range strings.Lines(file) {
			if line = strings.TrimSpace(line); line == "" || line[0] == '#' {
				continue
			}
			fields := make([]string, 0, n)
			for field := range strings.SplitSeq(line, "|") {
				fields = append(fields, strings.TrimSpace(field))
			}
			if !yield(fields[:max(n, len(fields))]) {
				return
			}
		}
	}
}

// List splits a field of a data file at its commas.
func List(field string) []string {
	if field == "" {
		return nil
	}
	return strings.Split(field, ", ")
}
