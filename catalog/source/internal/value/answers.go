package value

import (
	"regexp"
	"strings"

	"github.com/vidriera/storefront-mcp/catalog/source/internal/fault"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/table"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/vocab"
)

var (
	qualified = regexp.MustCompile(`(?i)^(s[ií]|yes|no)\s*[,;:(]\s*([^()]*)\)?$`) // "Sí, con costo"
	counted   = regexp.MustCompile(`^[1-9]\d?(?: (\pL+))?$`)                      // "2 cajones"
)

// AnswerWithDetail reads yes or no, and keeps what was added to a yes. Only known words pass,
// since travellers will read them, and a cell under Wifi may well hold the password.
func AnswerWithDetail(c table.Cell) (yes bool, detail string, f *fault.Kind) {
	if yes, f = Answer(c); f == nil {
		return yes, "", nil
	}
	detail = c.Text
	m := qualified.FindStringSubmatch(c.Text)
	if m != nil {
		if strings.EqualFold(m[1], "no") {
			return false, "", nil
		}
		detail = m[2]
	}
	count := counted.FindStringSubmatch(detail)
	if vocab.Meaning("detail", detail) == "terms" || count != nil && (count[1] == "" || vocab.Meaning("detail", count[1]) == "spaces") {
		return true, detail, nil
	}
	return false, "", f
}

func Answer(c table.Cell) (bool, *fault.Kind) {
	said := vocab.Meaning("answer", c.Text)
	if said == "" {
		return false, fault.NotAnswer
	}
	return said == "yes", nil
}
