package catalog

import (
	"math"
	"testing"

	"github.com/vidriera/storefront-mcp/catalog/words"
)

func TestParsePrice(t *testing.T) {
	for text, units := range map[string]float64{
		"1500": 1500, "$1,500": 1500, "2.500": 2500, "$1,500.50": 1500.5, "1.500,50": 1500.5, "1500,5": 1500.5,
		"1 234,5": 1234.5, "1\u00a0500": 1500, "1'234'567.89": 1234567.89, "1.234.567": 1234567, "0.500": 0.5,
		"MX$ 980": 980, "$ 1,200.00 M.N.": 1200, "1500 pesos": 1500, "$1.500.-": 1500, "1,234.567": 1234.567,
	} {
		price, err := ParsePrice(text)
		if err != nil || price.Units != units || !price.In(pesos) {
			t.Errorf("ParsePrice(%q) = %v, %v; want %v pesos", text, price, err, units)
		}
	}
	for _, text := range []string{"80 USD", "US$80", "80 dólares", "80 €", "£80"} {
		if price, err := ParsePrice(text); err != nil || price.Units != 80 || price.In(pesos) {
			t.Errorf("ParsePrice(%q) = %v, %v; want 80 of another currency", text, price, err)
		}
	}
	for _, text := range []string{
		"", "$", "gratis", "-100", "(100)", ".50", "$.50", "1500-1800", "1500.456", "1,50,000", "1.2.3", "1,500,50", "15 00", "2k", "1e3", "€80 USD",
	} {
		if price, err := ParsePrice(text); err == nil {
			t.Errorf("ParsePrice(%q) = %v, want an error", text, price)
		}
	}
}

func TestAmounts(t *testing.T) {
	yen, dinars, euros := must(ParseCurrency("JPY")), must(ParseCurrency("KWD")), must(ParseCurrency("EUR"))
	want(t, "half up", must(pesos.Amount(1.005)), 101)
	want(t, "no decimals", must(yen.Amount(1200.5)), 1201)
	want(t, "pesos", pesos.Format(598950, words.English), "$5,989.50 MXN")
	want(t, "a discount", pesos.Format(-105000, words.English), "-$1,050.00 MXN")
	want(t, "short", pesos.Short(150000, words.English), "$1,500 MXN")
	want(t, "euros", euros.Short(14305, words.English), "143.05 EUR")
	want(t, "yen", yen.Format(1234567, words.English), "1,234,567 JPY")
	want(t, "dinars", dinars.Format(1005, words.English), "1.005 KWD")
	for _, units := range []float64{-1, math.NaN(), math.Inf(1), 1e11} {
		if amount, err := pesos.Amount(units); err == nil {
			t.Errorf("Amount(%v) = %d, want an error", units, amount)
		}
	}
	if c, err := ParseCurrency("pesos"); err == nil {
		t.Errorf("ParseCurrency(pesos) = %v, want an error", c)
	}
}

// Whatever is read as a price is read the same once we have written it.
func FuzzPrice(f *testing.F) {
	f.Add("$1,500.50 MXN")
	f.Add("1 234,5 €")
	f.Fuzz(func(t *testing.T, text string) {
		price, err := ParsePrice(text)
		if err != nil {
			return
		}
		if amount, err := pesos.Amount(price.Units); err == nil {
			want(t, "written and read", must(pesos.Amount(must(ParsePrice(pesos.Format(amount, words.English))).Units)), amount)
			want(t, "through a decimal", pesos.Round(pesos.Decimal(amount)), amount)
		}
	})
}

func TestBriefPercent(t *testing.T) {
	for exact, want := range map[Percent]Percent{60_150: 60_000, 142_860: 143_000, 122_500: 122_500, 150: 150} {
		if got := exact.Brief(); got != want {
			t.Errorf("%d: got %d, want %d", exact, got, want)
		}
	}
}
