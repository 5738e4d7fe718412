package fault

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/vidriera/storefront-mcp/catalog"
)

const MaxExampleBytes = 60

// link matches a URL, keeping its host. Any of them could be a calendar's, in the wrong column.
var link = regexp.MustCompile(`(?i)([a-z]+://|www\.)(?:[^\s/?#]*@)?([^\s/?#]*)\S*|\S*\.ics\S*|\S+\?\S+=\S*`)

// Redact makes text from a file fit for a report.
func Redact(text string) string {
	const longest = 1000
	return link.ReplaceAllString(catalog.Clean(text[:min(len(text), longest)]), "$1$2/…")
}

func Quote(text string) string { return `"` + catalog.Clip(Redact(text), MaxExampleBytes) + `"` }

func QuoteSome(all []string, most int) string {
	var quoted []string
	for _, text := range all[:min(len(all), most)] {
		quoted = append(quoted, Quote(text))
	}
	return strings.Join(quoted, ", ") + AndMore(len(all)-most)
}

func AndMore(n int) string {
	if n <= 0 {
		return ""
	}
	return fmt.Sprintf(" and %d more", n)
}

func Plural(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}
