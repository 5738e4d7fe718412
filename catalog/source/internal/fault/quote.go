package fault

import (
	"regexp"
	"strconv"
	"strings"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/words"
)

// MaxExampleBytes is how much of a cell a report shows.
const MaxExampleBytes = 60

// link matches a URL, keeping its host. Any of them could be a calendar's, in the wrong column.
var link = regexp.MustCompile(`(?i)([a-z]+://|www\.)(?:[^\s/?#]*@)?([^\s/?#]*)\S*|\S*\.ics\S*|\S+\?\S+=\S*`)

// Redact makes text from a file fit for a report.
func Redact(text string) string {
	const longest = 1000
	return link.ReplaceAllString(catalog.Clean(text[:min(len(text), longest)]), "$1$2/…")
}

// Quote redacts and shortens a text, and puts it in quotes.
func Quote(text string) string { return `"` + catalog.Clip(Redact(text), MaxExampleBytes) + `"` }

// Phrase makes a [words.Phrase] of a function.
type Phrase func(words.Lang) string

// In words the phrase.
func (p Phrase) In(l words.Lang) string { return p(l) }

// And joins items as "a, b and c".
func And(items []string) Phrase { return func(l words.Lang) string { return l.And(items...) } }

// QuoteSome quotes the first of some texts, and counts the rest.
func QuoteSome(all []string, most int) Phrase {
	var quoted []string
	for _, text := range all[:min(len(all), most)] {
		quoted = append(quoted, Quote(text))
	}
	return andMore(quoted, len(all))
}

// Rows names the first of some rows, of which there are count in all.
func Rows(rows []int, count int) words.Message {
	const most = 6
	var numbers []string
	for _, row := range rows[:min(len(rows), most)] {
		numbers = append(numbers, strconv.Itoa(row))
	}
	return words.New("check.rows", "count", count, "rows", andMore(numbers, count))
}

func andMore(shown []string, count int) Phrase {
	return func(l words.Lang) string {
		if count <= len(shown) {
			return strings.Join(shown, ", ")
		}
		return l.Say("check.andMore", "shown", strings.Join(shown, ", "), "count", count-len(shown))
	}
}
