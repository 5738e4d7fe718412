package catalog

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"
	"golang.org/x/text/unicode/norm"
)

// Fold returns text in lower case and without accents, the form in which names are compared.
func Fold(s string) string {
	if strings.IndexFunc(s, func(r rune) bool { return r >= utf8.RuneSelf }) < 0 {
		return strings.ToLower(s)
	}
	return strings.Map(func(r rune) rune {
		if r >= utf8.RuneSelf && unicode.Is(unicode.Mn, r) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFKD.String(s))
}

// Words splits text into its folded words and numbers.
func Words(s string) []string {
	return strings.FieldsFunc(Fold(s), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}

// Stated returns the facts that are not empty, less any that repeats the one before it.
func Stated(facts ...string) []string {
	return slices.Compact(slices.DeleteFunc(facts, func(fact string) bool { return fact == "" }))
}

// Clip shortens text to at most limit bytes, ending it with an ellipsis, at a space if one is near.
func Clip(s string, limit int) string {
	const ellipsis, near = "…", 16
	if len(s) <= limit {
		return s
	}
	end := characterStart(s, max(limit-len(ellipsis), 0))
	if space := strings.LastIndexByte(s[:end+1], ' '); space > end/2 && space > end-near {
		end = space
	}
	return strings.TrimRight(s[:end], " ,;:\n") + ellipsis
}

// characterStart returns where the character at a byte begins. One character may be many code
// points, as a flag or a joined emoji is.
func characterStart(s string, at int) int {
	start := at
	for start > 0 && s[start] >= utf8.RuneSelf {
		start--
	}
	for state := -1; ; {
		var character string
		character, _, _, state = uniseg.FirstGraphemeClusterInString(s[start:], state)
		if character == "" || start+len(character) > at {
			return start
		}
		start += len(character)
	}
}
