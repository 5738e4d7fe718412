package value

import (
	"slices"
	"strings"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/fault"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/table"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/term"
)

var perNight = [...]string{"por noche", "la noche", "x noche", "/ noche", "/noche", "per night", "a night", "/ night", "/night"}

// money reads an amount, with the currencies that its text, format and header all allow.
func money(c table.Cell) (catalog.Price, *fault.Kind) {
	price, ok := grouped(c)
	if !ok {
		return price, fault.NotAmount
	}
	return narrow(price, c.Currencies)
}

// narrow adds what something else says of a price's currency.
func narrow(price catalog.Price, codes []string) (catalog.Price, *fault.Kind) {
	switch {
	case len(price.Currencies) == 0:
		price.Currencies = codes
	case len(codes) > 0:
		price.Currencies = slices.DeleteFunc(slices.Clone(codes), func(code string) bool { return !slices.Contains(price.Currencies, code) })
		if len(price.Currencies) == 0 {
			return price, fault.ForeignCurrency
		}
	}
	return price, nil
}

// Till reads the money of one row, in the catalog's currency.
type Till struct {
	Currency catalog.Currency
	Stated   []string // by the row's currency column
}

// CurrencyOf returns the code of the one currency that a price names, or "".
func (t Till) CurrencyOf(c table.Cell) string {
	price, f := t.written(c)
	if f == fault.NotAmount { // there are words beside it
		price, _ = narrow(catalog.Price{Currencies: term.Read(c.Text).Currencies}, FirstStated(c.Currencies, t.Stated))
	}
	if len(price.Currencies) == 1 {
		return price.Currencies[0]
	}
	return ""
}

// Currencies reads what a currency column says.
func Currencies(c table.Cell) ([]string, *fault.Kind) {
	codes, ok := catalog.CurrenciesOf(c.Text)
	if !ok {
		return nil, fault.NotCurrency
	}
	return codes, nil
}

func (t Till) written(c table.Cell) (catalog.Price, *fault.Kind) {
	price, f := money(c)
	if f != nil {
		return price, f
	}
	return narrow(price, t.Stated)
}

func (t Till) amount(c table.Cell) (catalog.Amount, *fault.Kind) {
	price, f := t.written(c)
	if f != nil {
		return 0, f
	}
	if t.Currency.Code != "" && !price.In(t.Currency) {
		return 0, fault.ForeignCurrency
	}
	amount, err := t.Currency.Amount(price.Units)
	if err != nil {
		return 0, fault.AmountRange
	}
	return amount, nil
}

// Price reads the price of one night, which is never zero.
func (t Till) Price(c table.Cell) (catalog.Amount, *fault.Kind) {
	c.Text = catalog.Fold(c.Text)
	for _, suffix := range perNight {
		c.Text = strings.TrimSuffix(c.Text, suffix)
	}
	amount, f := t.amount(c)
	if f == nil && amount == 0 {
		f = fault.ZeroPrice
	}
	return amount, f
}

// FirstStated returns the first of two lists of currencies, unless it is nil.
func FirstStated(a, b []string) []string {
	if a != nil {
		return a
	}
	return b
}
