package source

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/vidriera/storefront-mcp/catalog/source/internal/fault"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/table"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/value"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/vocab"
)

// amenities reads the lists, and the columns that say yes or no to one amenity each.
func (b *listingReader) amenities(r *row) []string {
	all, _ := b.list(r, "amenities", value.SplitLabels, b.labels.Get)
	for _, col := range r.columns("amenity") {
		c := r.cell(col)
		if vocab.SaysNothing(c.Text) {
			continue
		}
		has, detail, f := value.AnswerWithDetail(c)
		label := b.amenityOf(col.Header)
		if detail != "" {
			label += " (" + value.Line(detail) + ")"
		}
		switch {
		case f != nil:
			r.complain(fault.Redact(label), f, c.Text)
		case has && len(all) < table.MaxListItems && !slices.Contains(all, label):
			all = append(all, label)
		}
	}
	return all
}

// question matches what only makes a header a question: "¿Tiene alberca?", "Pool (Y/N)".
var question = regexp.MustCompile(`(?i)^[¿\s]*(?:tiene|hay|cuenta con|con|has|with)\s|[¿?:]|[(\[]\s*(?:s[ií]?|y|yes)\s*(?:/|or?)\s*no?\s*[)\]]`)

// amenityOf returns what travellers read for a yes in a column.
func (b *listingReader) amenityOf(header string) string {
	label, ok := b.asked[header]
	if !ok {
		label = value.Line(question.ReplaceAllString(header, ""))
		first, size := utf8.DecodeRuneInString(label)
		if size > 0 && !strings.HasPrefix(header, label) {
			label = string(unicode.ToUpper(first)) + label[size:]
		}
		b.asked[strings.Clone(header)] = label
	}
	return label
}
