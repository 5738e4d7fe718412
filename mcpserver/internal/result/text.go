package result

import (
	"strconv"
	"strings"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/words"
)

// text builds the text form of a result, a line at a time.
type text struct {
	words.Lang
	b strings.Builder
}

func writeText(r Result, lang words.Lang) string {
	t := text{Lang: lang}
	t.b.Grow(1536)
	r.write(&t)
	return t.b.String()
}

// line starts a line with the given parts.
func (t *text) line(parts ...string) {
	if t.b.Len() > 0 {
		t.b.WriteByte('\n')
	}
	t.add(parts...)
}

// say starts a line with a message.
func (t *text) say(key string, values ...any) { t.line(t.Say(key, values...)) }

// add continues the current line.
func (t *text) add(parts ...string) {
	for _, part := range parts {
		t.b.WriteString(part)
	}
}

// facts writes a line of the facts that are not empty, if there are any.
func (t *text) facts(indent string, facts ...string) {
	first := true
	for _, fact := range facts {
		switch {
		case fact == "":
		case first:
			t.line(indent, fact)
			first = false
		default:
			t.add(" · ", fact)
		}
	}
}

func (t *text) notes(notes []string) {
	for _, note := range notes {
		t.say("text.note", "note", unquoted(note))
	}
}

// hostNotice explains the marks that Quoted puts around outside text.
func (t *text) hostNotice() {
	t.say("text.hostNotice")
}

var unquoter = strings.NewReplacer("«", `"`, "»", `"`, "\n\n", " / ", "\n", " / ")

// Quoted marks a host's words. They can neither close the marks nor start a line.
func Quoted(s string) string { return "«" + unquoted(s) + "»" }

// unquoted is for our own sentences that may cite a catalog's names.
func unquoted(s string) string {
	if strings.Contains(s, "\n") || strings.Contains(s, "«") || strings.Contains(s, "»") {
		return unquoter.Replace(s)
	}
	return s
}

// quotedID leaves an ordinary id bare, and quotes one that could pass for part of the sentence.
func quotedID(id string) string {
	if strings.ContainsAny(id, " ()«»") {
		return strconv.Quote(id)
	}
	return id
}

// money words a decimal amount of a result.
func money(c catalog.Currency, amount float64, lang words.Lang) string {
	return c.Format(c.Round(amount), lang)
}

func decimal(f float64) string { return strconv.FormatFloat(f, 'f', -1, 64) }

// count words a fact that may be unknown.
func count(lang words.Lang, n *int, noun string) string {
	if n == nil {
		return ""
	}
	return lang.Count(noun, *n)
}
