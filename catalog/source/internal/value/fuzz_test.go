package value

import (
	"math"
	"strconv"
	"strings"
	"testing"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/fault"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/table"
	"github.com/vidriera/storefront-mcp/catalog/words"
)

func FuzzNumbers(f *testing.F) {
	for _, seed := range []string{"1.500", "$1,500.50 MXN/noche", "1½", "(99.1)", "9 / 10", "12,5 %", "hasta 4 personas", "1e3", "19.4; 99.1 W"} {
		f.Add(seed, 1500.5)
	}
	pesos, _ := catalog.ParseCurrency("MXN")
	f.Fuzz(func(t *testing.T, text string, n float64) {
		within := func(name string, value, least, most float64, f *fault.Kind) {
			if f == nil && !(value >= least && value <= most) {
				t.Errorf("%s of %q is %v", name, text, value)
			}
		}
		c := table.Cell{Text: strings.TrimSpace(text)}
		if c.Text == "" {
			return
		}
		amount, f := Till{Currency: pesos}.Price(c)
		within("price", float64(amount), 1, float64(catalog.MaxAmount), f)
		rooms, f := Bedrooms(c)
		within("bedrooms", float64(rooms), 0, maxRooms, f)
		baths, f := Bathrooms(c)
		within("bathrooms", baths, 0, maxRooms, f)
		share, _, f := Percent(c)
		within("percent", share.Float(), 0, 99.9999, f)
		s, f := Rating(c)
		within("rating", s.Value, 0, 100, f)
		point, f := Coordinates(c)
		within("latitude", point.Lat, -90, 90, f)

		// An amount reads the same whether it is typed or written out.
		if want, err := pesos.Amount(math.Abs(n)); err == nil {
			for _, c := range []table.Cell{{Text: pesos.Format(want, words.English)}, {Text: strconv.FormatFloat(pesos.Decimal(want), 'g', -1, 64), Kind: table.NumberCell}} {
				if got, f := (Till{Currency: pesos}).amount(c); got != want || f != nil {
					t.Errorf("%q is %d (%v), want %d", c.Text, got, f, want)
				}
			}
		}
	})
}

func FuzzDates(f *testing.F) {
	for _, seed := range []string{"2027-03-10 a 14/03/2027; 1 de mayo de 2027", `[{"from":"2027-03-10T00:00Z","to":"March 14, 2027"}]`, "9999-12-31", "0000-01-10"} {
		f.Add(seed, uint16(9000))
	}
	f.Fuzz(func(t *testing.T, text string, days uint16) {
		d := DateReader{Order: dayFirst}
		if text != "" {
			nights, _ := d.Nights(table.Cell{Text: text}, false)
			for i, r := range nights {
				if r.Nights() <= 0 || r.From <= 0 || r.To > catalog.MaxDate || i > 0 && r.From <= nights[i-1].To {
					t.Fatalf("%q gives %v", text, nights)
				}
			}
		}
		want := catalog.NewDate(2000, 1, 1).Add(int(days))
		for _, layout := range []string{"2006/1/2", "02.01.2006", "2-Jan-2006", "January 2, 2006", "2006-01-02 15:04:05"} {
			if got, f := d.Date(table.Cell{Text: want.Time().Format(layout)}); got != want {
				t.Errorf("%s is %v (%v)", want.Time().Format(layout), got, f)
			}
		}
	})
}
