package result

import (
	"regexp"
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

// hostWords starts a line with a message about something in the host's words, if there are any.
func (t *text) hostWords(key, said string) {
	if said != "" {
		t.say(key, "text", Quoted(said))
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

// plainID matches an id that is too short, or has too few words, to say anything.
var plainID = regexp.MustCompile(`^[A-Za-z0-9]{1,20}(?:[-_.][A-Za-z0-9]{1,8})?(?:[-_.][0-9]{1,8}[A-Za-z]?)?$`)

// idEscaper writes as in JSON what could close the marks, so that the id can be sent back exactly.
var idEscaper = strings.NewReplacer("«", `\u00ab`, "»", `\u00bb`, "\n", `\n`)

// quotedID leaves a plain id bare, and marks any other as the host's words.
func quotedID(id string) string {
	if plainID.MatchString(id) {
		return id
	}
	return "«" + idEscaper.Replace(id) + "»"
}

// money words a decimal amount of a result.
func money(c catalog.Currency, amount float64, lang words.Lang) string {
	return c.Format(c.Round(amount), lang)
}

// count words a fact that may be unknown.
func count(lang words.Lang, n *int, noun string) string {
	if n == nil {
		return ""
	}
	return lang.Count(noun, *n)
}
