package search

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/words"
)

// clip makes a traveller's words safe and short enough to repeat.
func clip(s string) string { return catalog.Clip(catalog.Clean(s), 40) }

func (q *query) quote(s string) string {
	return q.lang.Pick("«", "“") + clipName(s) + q.lang.Pick("»", "”")
}

// quoteAll quotes the first few of some texts.
func (q *query) quoteAll(texts []string) string {
	const room = 70
	var quoted string
	for i, s := range texts {
		if len(quoted) > room {
			return quoted + "…"
		}
		if i > 0 {
			quoted += ", "
		}
		quoted += q.quote(clip(s))
	}
	return quoted
}

func capitalize(s string) string {
	r, size := utf8.DecodeRuneInString(s)
	if !unicode.IsLower(r) {
		return s
	}
	return string(unicode.ToUpper(r)) + s[size:]
}

func decimal(x float64) string { return strconv.FormatFloat(x, 'f', -1, 64) }

// distanceText gives a distance no more exactly than a listing's coordinates deserve.
func distanceText(km float64) string {
	if metres := max(int(km*100+0.5), 1) * 10; metres < 1000 {
		return strconv.Itoa(metres) + " m"
	}
	return strings.TrimSuffix(strconv.FormatFloat(km, 'f', 1, 64), ".0") + " km"
}

func joinFunc[T any](items []T, separator string, name func(T) string) (s string) {
	for i, item := range items {
		if i > 0 {
			s += separator
		}
		s += name(item)
	}
	return s
}

// listText joins names as "a, b y c".
func listText(names []string, lang words.Lang) string {
	last := len(names) - 1
	if last < 1 {
		return strings.Join(names, "")
	}
	return strings.Join(names[:last], ", ") + lang.Pick(" y ", " and ") + names[last]
}

// distinct drops repeated items, in place.
func distinct[T comparable](items []T) []T {
	kept := items[:0]
	for _, item := range items {
		if !slices.Contains(kept, item) {
			kept = append(kept, item)
		}
	}
	return kept
}
