package search

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/words"
)

// clip makes a traveller's words safe and short enough to repeat.
func clip(s string) string { return catalog.Clip(catalog.Clean(s), 40) }

func (q *query) quote(s string) string { return q.lang.Say("quoted", "text", clipName(s)) }

// quoteAll quotes some texts, as many as a note has room for.
func (q *query) quoteAll(texts []string) string {
	const room = 140
	var quoted string
	for i, s := range distinct(texts) {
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

// uncapitalize fits a label into the middle of a sentence.
func uncapitalize(s string) string {
	_, size := utf8.DecodeRuneInString(s)
	return strings.ToLower(s[:size]) + s[size:]
}

func decimal(x float64) string { return strconv.FormatFloat(x, 'f', -1, 64) }

// distanceText gives a distance no more exactly than a listing's coordinates deserve.
func distanceText(km float64, lang words.Lang) string {
	if metres := max(int(km*100+0.5), 1) * 10; metres < 1000 {
		return lang.Count("search.metres", metres)
	}
	return lang.Say("search.km", "count", math.Round(km*10)/10)
}

// joinTypes lists types as the argument names them.
func joinTypes(types []catalog.Type, separator string) string {
	return strings.Join(mapped(types, func(t catalog.Type) string { return string(t) }), separator)
}

func mapped[T, U any](items []T, convert func(T) U) []U {
	converted := make([]U, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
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
