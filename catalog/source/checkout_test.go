package source

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/fault"
)

func TestCheckoutSettingsAsPeopleWriteThem(t *testing.T) {
	for text, want := range map[string]catalog.Meta{
		`{"checkout": "Solicitud"}`:                               {Checkout: catalog.CheckoutRequest},
		`{"contact": "Ana <ana@example.org>"}`:                    {Contact: catalog.Contact{Email: "ana@example.org"}},
		`{"contacto": {"teléfono": 5500001111, "correo": ""}}`:    {Contact: catalog.Contact{Phone: "5500001111"}},
		`{"paymentInstructions": "{{ Total }}, 50% {folio}"}`:     {PaymentInstructions: "{total}, 50% {reference}"},
		`{"paymentUrl": "https://p.example/%7Btotal%7D?a=b%20c"}`: {PaymentURL: "https://p.example/{total}?a=b%20c"},
	} {
		s, err := parseSettings(text, new(fault.Log))
		var got catalog.Meta
		s.applyTo(&got)
		if diff := cmp.Diff(want, got); err != nil || diff != "" {
			t.Errorf("%s: %v (-want +got):\n%s", text, err, diff)
		}
	}
	for _, text := range []string{
		`{"checkout": "yes"}`, `{"contact": "ana@example"}`, `{"contact": {"email": "a@example.org, b@example.org"}}`,
		`{"contact": {"fax": "5500001111"}}`, `{"contact": {"whatsapp": "ask me"}}`, `{"contact": ["ana@example.org"]}`,
		`{"paymentInstructions": "Pay {amount}"}`, `{"paymentUrl": "javascript:alert(1)"}`, `{"paymentUrl": "http://p.example"}`,
	} {
		if _, err := parseSettings(text, new(fault.Log)); err == nil {
			t.Errorf("%s was accepted", text)
		}
	}
}
