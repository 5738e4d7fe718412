package source

import (
	"maps"
	"slices"
	"strings"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/fault"
	"github.com/vidriera/storefront-mcp/catalog/words"
)

// stateCurrency notes a statement of the currency. Statements must agree: prices are never
// relabelled. by names the statement, as a text or a phrase.
func (ld *loader) stateCurrency(code string, by any) error {
	if strings.TrimSpace(code) == "" {
		return nil
	}
	codes, _ := catalog.CurrenciesOf(code)
	currency, err := catalog.ParseCurrency(strings.Join(codes, " "))
	if err != nil {
		return fault.Refuse("not-one-currency", "by", by, "code", fault.Quote(code))
	}
	if ld.currency.Code != "" && ld.currency != currency {
		return fault.Refuse("currencies-disagree", "first", ld.statedBy, "firstCode", ld.currency.Code, "second", by, "secondCode", currency.Code)
	}
	ld.currency, ld.statedBy = currency, by
	return nil
}

// currencyOfPrices takes the currency from the prices, if every one of them names the same.
func (ld *loader) currencyOfPrices(tally map[string]int) error {
	unnamed := tally[""]
	delete(tally, "")
	codes := slices.Sorted(maps.Keys(tally))
	switch {
	case len(codes) > 1:
		return fault.Refuse("mixed-currencies", "codes", fault.And(codes))
	case unnamed > 0:
		return fault.Refuse("no-currency")
	}
	return ld.stateCurrency(codes[0], words.New("check.place.prices"))
}
