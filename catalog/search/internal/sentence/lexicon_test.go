package sentence

import (
	"strings"
	"testing"

	"github.com/vidriera/storefront-mcp/catalog/search/internal/text"
)

// Accents and plurals do not count, so two different words can have one key, and one would
// silently take the other's role.
func TestEachPhraseHasOneRole(t *testing.T) {
	for row := range text.Rows(wordsFile, 2) {
		name, value, _ := strings.Cut(row[0], " ")
		if name == "tag" || name == "ending" {
			continue
		}
		for _, phrase := range text.List(row[1]) {
			tokens := text.Split(phrase)
			m, n := grammar().Longest(tokens)
			if name == "type" {
				m.role, m.text = "type", string(m.typ)
			}
			if n != len(tokens) || m.role != role(name) || m.text != value {
				t.Errorf("%q is listed as %q and read as %q", phrase, row[0], strings.TrimSpace(string(m.role)+" "+m.text))
			}
		}
	}
}
