package source

import (
	"regexp"
	"unicode/utf8"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/fault"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/table"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/value"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/vocab"
)

func checkoutKind(c table.Cell, _ *fault.Log) (catalog.Checkout, error) {
	kind := vocab.Meaning("checkout", c.Text)
	if kind == "" {
		return "", fault.Refuse("not-a-checkout", "text", fault.Quote(c.Text))
	}
	return catalog.Checkout(kind), nil
}

type contactJSON struct {
	Name     string `json:"name,omitempty"`
	Email    string `json:"email,omitempty"`
	Phone    string `json:"phone,omitempty"`
	WhatsApp string `json:"whatsapp,omitempty"`
}

// contact reads {name, email, phone, whatsapp}, or a mail address alone.
func contact(c table.Cell, _ *fault.Log) (found catalog.Contact, err error) {
	if c.Kind != table.JSONCell {
		found.Email, err = email(c.Text)
		return found, err
	}
	var object table.JSONReader
	for key, v := range object.Members(c.Text) {
		switch part := vocab.Meaning("contact", key); {
		case part == "" || v.Kind == table.JSONCell:
			err = fault.Refuse("not-a-contact")
		case value.Line(v.Text) == "":
		case part == "name":
			found.Name = value.Line(v.Text)
		case part == "email":
			found.Email, err = email(v.Text)
		case part == "phone":
			found.Phone, err = phone(v.Text)
		default:
			found.WhatsApp, err = phone(v.Text)
		}
		if err != nil {
			return found, err
		}
	}
	if !object.Valid {
		return found, fault.Refuse("not-a-contact")
	}
	return found, nil
}

func email(text string) (string, error) {
	address, ok := catalog.ParseEmail(text)
	if !ok {
		return "", fault.Refuse("not-an-email")
	}
	return address, nil
}

func phone(text string) (string, error) {
	number, ok := catalog.ParsePhone(text)
	if !ok {
		return "", fault.Refuse("not-a-phone")
	}
	return number, nil
}

func paymentInstructions(c table.Cell, _ *fault.Log) (string, error) {
	if utf8.RuneCountInString(c.Text) > catalog.MaxPaymentChars {
		return "", fault.Refuse("long-instructions", "most", catalog.MaxPaymentChars)
	}
	return paymentTemplate(c.Text)
}

func paymentURL(c table.Cell, _ *fault.Log) (string, error) {
	link, err := paymentTemplate(c.Text)
	if err == nil && catalog.SafeURL(link) == "" {
		return "", fault.Refuse("not-a-payment-link")
	}
	return link, err
}

// paymentBlank matches {total}, also as a browser's address bar writes it.
var paymentBlank = regexp.MustCompile(`(?i)(?:\{+|%7B)([^{}%]*)(?:\}+|%7D)`)

// paymentTemplate writes each blank by its own name. A guest would be shown an unknown one as it is.
func paymentTemplate(text string) (template string, err error) {
	template = paymentBlank.ReplaceAllStringFunc(text, func(written string) string {
		name := vocab.Meaning("payment", paymentBlank.FindStringSubmatch(written)[1])
		if name == "" {
			err = fault.Refuse("unknown-payment-blank", "text", fault.Quote(written))
		}
		return "{" + name + "}"
	})
	return template, err
}
