package source

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/fault"
)

// stateCurrency notes a statement of the currency. Statements must agree: prices are never
// relabelled.
func (ld *loader) stateCurrency(code, by string) error {
	if strings.TrimSpace(code) == "" {
		return nil
	}
	codes, _ := catalog.CurrenciesOf(code)
	if len(codes) != 1 {
		return fmt.Errorf("%s is %s, which is not one currency; write a code such as MXN, USD or EUR", by, fault.Quote(code))
	}
	currency, err := catalog.ParseCurrency(codes[0])
	if err != nil {
		return fmt.Errorf("%s: %w", by, err)
	}
	if ld.currency.Code != "" && ld.currency != currency {
		return fmt.Errorf("%s says that prices are in %s, but %s says %s; nothing is converted, so correct or remove one", ld.statedBy, ld.currency.Code, by, currency.Code)
	}
	ld.currency, ld.statedBy = currency, by
	return nil
}

// currencyOfPrices takes the currency from the prices, if every one of them names the same.
func (ld *loader) currencyOfPrices(tally map[string]int) error {
	const fix = "add --currency with its code (such as MXN, USD or EUR), or currency in the settings"
	unnamed := tally[""]
	delete(tally, "")
	codes := slices.Sorted(maps.Keys(tally))
	switch {
	case len(codes) > 1:
		return fmt.Errorf("its prices are in %s, but a catalog has one currency; convert them, or %s to load only those", strings.Join(codes, " and "), fix)
	case unnamed > 0:
		return fmt.Errorf(`the currency of its prices is not stated ("$" alone could be many); %s`, fix)
	}
	return ld.stateCurrency(codes[0], "the prices")
}
