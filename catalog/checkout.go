package catalog

import (
	"net/mail"
	"regexp"
	"strings"

	"github.com/vidriera/storefront-mcp/catalog/words"
)

// Checkout is how a storefront takes bookings. The zero value simulates them too.
type Checkout string

// The kinds of checkout.
const (
	CheckoutSimulated Checkout = "simulated"
	CheckoutRequest   Checkout = "request" // a guest asks, and the manager answers
)

// MaxPaymentChars bounds a storefront's payment instructions.
const MaxPaymentChars = 2000

// Contact is how to reach the manager. Any part may be empty.
type Contact struct {
	Name     string
	Email    string
	Phone    string
	WhatsApp string
}

// Payment returns the instructions and the link for paying a total, with {total} and {reference}
// filled in. Either may be empty.
func (m *Meta) Payment(total Amount, c Currency, reference string, lang words.Lang) (instructions, link string) {
	instructions = strings.NewReplacer("{total}", c.Format(total, lang), "{reference}", reference).Replace(m.PaymentInstructions)
	link = strings.NewReplacer("{total}", c.forLink(total), "{reference}", escapeForLink(reference)).Replace(m.PaymentURL)
	return instructions, link
}

// Limits on an address and a phone number.
const (
	MaxEmailBytes = 254
	MaxPhoneBytes = 40
)

var (
	// plainEmail leaves out what is legal but that no person has and some mail servers refuse or
	// route elsewhere: quotes, % and !, a bare host or number, and letters outside ASCII.
	plainEmail = regexp.MustCompile(`^[\w.+'&=#$*/^~-]+@([A-Za-z0-9]([A-Za-z0-9-]*[A-Za-z0-9])?\.)+[A-Za-z][A-Za-z0-9-]+$`)
	plainPhone = regexp.MustCompile(`^\(?\+?[ ().\-/\p{Pd}]*(\d[ ().\-/\p{Pd}]*){7,15}$`)
)

// ParseEmail returns the one mail address that a text holds, without any name beside it.
func ParseEmail(text string) (string, bool) {
	address, err := mail.ParseAddress(strings.TrimPrefix(Clean(text), "mailto:"))
	if err != nil || len(address.Address) > MaxEmailBytes || !plainEmail.MatchString(address.Address) {
		return "", false
	}
	return address.Address, true
}

// ParsePhone returns a phone number as it was written, if it is 7 to 15 digits and their punctuation.
func ParsePhone(text string) (string, bool) {
	phone := Clean(text)
	return phone, len(phone) <= MaxPhoneBytes && plainPhone.MatchString(phone)
}
