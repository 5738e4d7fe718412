package paypage

import (
	"testing"
	"time"

	"github.com/vidriera/storefront-mcp/mcpserver/internal/booking"
)

func TestMoney(t *testing.T) {
	pesos := booking.Quote{Currency: "MXN", Digits: 2, Symbol: "$"}
	for got, want := range map[string]string{
		money(pesos, 598950):                           "$5,989.50 MXN",
		money(pesos, 5):                                "$0.05 MXN",
		money(pesos, 0):                                "$0.00 MXN",
		money(pesos, -10500000):                        "-$105,000.00 MXN",
		money(pesos, 1<<53+1):                          "$90,071,992,547,409.93 MXN",
		money(booking.Quote{Currency: "JPY"}, 1200000): "1,200,000 JPY",
		money(booking.Quote{Currency: "KWD", Digits: 3}, 1500): "1.500 KWD",
	} {
		if got != want {
			t.Errorf("got %q; want %q", got, want)
		}
	}
}

func TestMomentInAZoneWithNoName(t *testing.T) {
	got := english.moment(time.Date(2027, 1, 2, 9, 5, 0, 0, time.FixedZone("-03", -3*60*60)))
	if want := "Saturday 2 Jan 2027, 09:05\u00a0UTC-03"; got != want {
		t.Errorf("got %q; want %q", got, want)
	}
}

func TestTextOnTheAccentIsLegible(t *testing.T) {
	for accent, want := range map[string][2]string{
		"":        {"#d6156f", "#ffffff"},
		"#fff":    {"#d6156f", "#ffffff"},
		"#FFE100": {"#ffe100", "#000000"},
		"#000000": {"#000000", "#ffffff"},
		"#767676": {"#767676", "#ffffff"}, // the lightest grey on which white passes
		"#777777": {"#777777", "#000000"},
		"#ff0000": {"#ff0000", "#000000"},
	} {
		if plane, text := colours(accent); [2]string{plane, text} != want {
			t.Errorf("colours(%q) = %s, %s; want %s", accent, plane, text, want)
		}
	}
}
