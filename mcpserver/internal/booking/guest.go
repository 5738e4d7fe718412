package booking

import (
	"strings"
	"unicode/utf8"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/words"
)

// Limits on what people type, in characters.
const (
	MaxNameChars    = 100
	MaxMessageChars = 2000 // a guest's, and the manager's
)

// Guest is what someone typed to ask for a stay. It is for the desk, the manager's mail and the
// guest's own page, and for nowhere else.
type Guest struct {
	Name    string
	Email   string
	Phone   string // may be empty
	Message string // may be empty
	Lang    words.Lang
}

// Erased reports whether the details have gone.
func (g Guest) Erased() bool { return g.Email == "" }

// Mistakes are what is wrong with a guest's details, by the name of the field.
type Mistakes map[string]*catalog.Refusal

func (Mistakes) Error() string { return "the guest's details have mistakes" }

func (m Mistakes) Unwrap() error { return catalog.Refuse("refusal.formMistakes", "count", len(m)) }

// clean returns the details as they are kept, or [Mistakes].
func (g Guest) clean() (Guest, error) {
	mistakes := Mistakes{}
	var ok bool
	g.Name = catalog.Clean(g.Name)
	if g.Name == "" {
		mistakes["name"] = catalog.Refuse("refusal.guestName")
	} else if utf8.RuneCountInString(g.Name) > MaxNameChars {
		mistakes["name"] = catalog.Refuse("refusal.longText", "most", MaxNameChars)
	}
	if g.Email, ok = catalog.ParseEmail(g.Email); !ok {
		mistakes["email"] = catalog.Refuse("refusal.guestEmail")
	}
	if g.Phone, ok = catalog.ParsePhone(g.Phone); !ok && g.Phone != "" {
		mistakes["phone"] = catalog.Refuse("refusal.guestPhone")
	}
	if g.Message, ok = cleanMessage(g.Message); !ok {
		mistakes["message"] = errLongMessage
	}
	if len(mistakes) > 0 {
		return Guest{}, mistakes
	}
	return g, nil
}

var errLongMessage = catalog.Refuse("refusal.longText", "most", MaxMessageChars)

func cleanMessage(text string) (message string, fits bool) {
	message = catalog.CleanParagraphs(text)
	return message, utf8.RuneCountInString(message) <= MaxMessageChars
}

func (g Guest) sameAs(other Guest) bool { return strings.EqualFold(g.Email, other.Email) }
