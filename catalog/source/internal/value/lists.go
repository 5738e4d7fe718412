package value

import (
	"strings"

	"github.com/vidriera/storefront-mcp/catalog/source/internal/fault"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/table"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/vocab"
)

// ListReader splits cells that hold lists, reusing its memory.
type ListReader struct {
	json  table.JSONReader
	items []string
}

// Split returns the items of a JSON array, of a list in brackets or braces as Python and
// PostgreSQL write them, or of plain text. They are valid until the next call.
func (l *ListReader) Split(c table.Cell, plain func(string) []string) ([]string, *fault.Kind) {
	text := c.Text
	if text[0] == '[' {
		var f *fault.Kind
		l.items = l.items[:0]
		for item := range l.json.Items(text) {
			if item.Kind == table.JSONCell {
				f = fault.NotList
			} else {
				l.items = append(l.items, item.Text)
			}
		}
		if l.json.Valid {
			return l.items, f
		}
	}
	if c.Kind == table.JSONCell {
		return nil, fault.NotList
	}
	switch inner := text[min(1, len(text)-1) : len(text)-1]; text[:1] + text[len(text)-1:] {
	case "{}":
		reader := table.NewCSVReader(strings.NewReader(strings.ReplaceAll(inner, `\"`, `""`)), ',')
		reader.LazyQuotes = true
		items, _ := reader.Read() // with lazy quotes, only an empty list fails
		return items, nil
	case "[]":
		if quoted := quotedItem().FindAllString(inner, -1); quoted != nil {
			for i, item := range quoted {
				quoted[i] = item[1 : len(item)-1]
			}
			return quoted, nil
		}
		text = inner
	}
	return plain(text), nil
}

var quotedItem = lazyPattern(`'[^']*'|"[^"]*"`)

// SplitLabels splits at commas and the like, but not inside brackets or a number: "TV (Netflix, HBO)".
func SplitLabels(text string) []string {
	var items []string
	start, depth := 0, 0
	balanced := strings.Count(text, "(") == strings.Count(text, ")")
	for i, r := range text + "\n" {
		switch {
		case r == '(' && balanced:
			depth++
		case r == ')':
			depth = max(depth-1, 0)
		case r == ',' && i > 0 && i+1 < len(text) && vocab.IsDigit(rune(text[i-1])) && vocab.IsDigit(rune(text[i+1])):
		case r == '\n', depth == 0 && strings.ContainsRune(",;|•·", r):
			items = append(items, strings.TrimLeft(text[start:i], " -*"))
			start, depth = i+len(string(r)), 0
		}
	}
	return items
}

// linkBreak matches what parts two links. A bare comma does not, since links hold them too.
var linkBreak = lazyPattern(`(?i)(\.(?:ics|jpe?g|png|webp|avif))[,;]|[,;\s]\s*((?:https?|webcal)://)|[,;](?:\s|$)|\|`)

// SplitLinks splits a text that holds several links or paths.
func SplitLinks(text string) []string {
	if strings.ContainsAny(text, ",;| \t") {
		text = linkBreak().ReplaceAllString(text, "$1\n$2")
	}
	return strings.Split(text, "\n")
}
