package mail

import (
	_ "embed"
	"html/template"
	"net/mail"
	"strings"
	"sync"
	"time"

	"github.com/vidriera/storefront-mcp/catalog/words"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/booking"
)

// Letter is a mail in words. Its parts are plain text.
type Letter struct {
	ID      string // the same at each attempt, so that a mailbox can tell a second copy
	Booking string // the id of the one that it is about, if any
	Reader  booking.Person
	From    mail.Address
	To      string
	ReplyTo string
	At      time.Time
	Lang    words.Lang

	Subject    string
	Heading    string
	Paragraphs []string
	Quote      string // what the other side wrote; never a guest's words to a guest
	Facts      []Fact
	Button     Button
	Footer     string
}

// Fact is a line of a letter's summary.
type Fact struct{ Label, Value string }

// Button is a letter's one link. It opens a page, and changes nothing.
type Button struct{ Label, URL string }

// Text returns the letter's body.
func (l Letter) Text() string {
	blocks := append([]string{l.Heading}, l.Paragraphs...)
	if l.Quote != "" {
		blocks = append(blocks, "> "+strings.ReplaceAll(l.Quote, "\n", "\n> "))
	}
	var facts []string
	for _, fact := range l.Facts {
		facts = append(facts, fact.Label+": "+fact.Value)
	}
	if facts != nil {
		blocks = append(blocks, strings.Join(facts, "\n"))
	}
	blocks = append(blocks, l.Button.Label+":\n"+l.Button.URL)
	if l.Footer != "" {
		blocks = append(blocks, l.Footer)
	}
	return strings.Join(blocks, "\n\n") + "\n"
}

//go:embed letter.html
var layoutSource string

var layout = sync.OnceValue(func() *template.Template {
	functions := template.FuncMap{"lines": func(text string) []string { return strings.Split(text, "\n") }}
	return template.Must(template.New("letter").Funcs(functions).Parse(layoutSource))
})

func (l Letter) html() (string, error) {
	var page strings.Builder
	err := layout().Execute(&page, l)
	return page.String(), err
}
