package main

import (
	"regexp"
	"testing"

	"github.com/vidriera/storefront-mcp/catalog"
)

func TestAllThatIsMissingIsSaidAtOnce(t *testing.T) {
	const password = "twelve chars"
	for _, c := range []struct {
		flags sharedFlags
		email string
		want  []string
	}{
		{sharedFlags{}, "", nil},
		{sharedFlags{Checkout: catalog.CheckoutRequest}, "", []string{"contact.email", "--smtp", "--desk-password", "--database"}},
		{sharedFlags{Checkout: catalog.CheckoutRequest, SMTP: "smtp://localhost", DeskPassword: "ñññññññññññ", Database: "a.db"}, "a@example.org", []string{"--desk-password"}},
		{sharedFlags{Checkout: catalog.CheckoutRequest, SMTP: "smtp://localhost", DeskPassword: password, Database: "a.db"}, "a@example.org", nil},
		{sharedFlags{DeskPassword: password}, "", []string{"--database"}},
	} {
		loaded, _, err := load(t.Context(), c.flags.sourceOptions())
		if err != nil {
			t.Fatal(err)
		}
		meta := loaded.Meta
		meta.Contact.Email = c.email
		var missing []string
		if err := c.flags.needs(&meta); err != nil {
			missing = regexp.MustCompile(`--[a-z-]+|contact\.email`).FindAllString(err.Error(), -1)
		}
		wantSameNames(t, "what is missing", missing, c.want)
	}
}
