package catalog

import (
	"errors"
	"fmt"
	"math"
	"strings"

	"github.com/bojanz/currency"

	"github.com/vidriera/storefront-mcp/catalog/words"
)

// Amount is money in a currency's minor units, such as centavos.
type Amount int64

// MaxAmount bounds any price or fee, so that a year's total stays exact as a JSON number.
const MaxAmount Amount = 1e12

// Currency is an ISO 4217 currency.
type Currency struct {
	Code   string
	Digits int
	Symbol string // written before an amount: "$" for pesos and dollars, and else nothing
}

// ParseCurrency looks up a three-letter code, in either case.
func ParseCurrency(code string) (Currency, error) {
	code = strings.ToUpper(strings.TrimSpace(code))
	digits, ok := currency.GetDigits(code)
	if !ok {
		return Currency{}, fmt.Errorf("%q is not a currency code such as MXN, USD or EUR", Clip(code, 20))
	}
	c := Currency{Code: code, Digits: int(digits)}
	if strings.Contains(dollarCurrencies, code) {
		c.Symbol = "$"
	}
	return c, nil
}

// Amount converts a decimal number of whole units, rounding half up to the minor unit.
func (c Currency) Amount(units float64) (Amount, error) {
	// Rounding to six places first undoes binary error: 1.005 × 100 is 100.49999….
	minor := math.Floor(math.Round(units*math.Pow10(c.Digits)*1e6)/1e6 + 0.5)
	switch {
	case units < 0:
		return 0, errors.New("the amount is negative")
	case !(minor <= float64(MaxAmount)):
		return 0, fmt.Errorf("the amount is above the limit of %s", c.Short(MaxAmount, words.English))
	}
	return Amount(minor), nil
}

// Round is the inverse of [Currency.Decimal].
func (c Currency) Round(decimal float64) Amount {
	return Amount(math.Round(decimal * math.Pow10(c.Digits)))
}

// Decimal returns an amount in whole units, for files and results. Its shortest decimal form
// is exact.
func (c Currency) Decimal(a Amount) float64 { return float64(a) / math.Pow10(c.Digits) }

// Format writes an amount for a reader, to the minor unit: "$5,989.50 MXN" or "143.00 EUR".
// A region may have a message of its own for its currency, as Spain does for "143,00 €".
func (c Currency) Format(a Amount, lang words.Lang) string {
	if a < 0 {
		return "-" + c.Format(-a, lang)
	}
	key := "money"
	if _, isOwn := lang.Lookup(key + "." + c.Code); isOwn {
		key += "." + c.Code
	}
	return lang.Say(key, "symbol", c.Symbol, "amount", lang.Fixed(int64(a), c.Digits), "code", c.Code)
}

// Short is [Currency.Format] without the decimals of a whole amount: "$1,500 MXN".
func (c Currency) Short(a Amount, lang words.Lang) string {
	if unit := Amount(math.Pow10(c.Digits)); a%unit == 0 {
		c.Digits, a = 0, a/unit
	}
	return c.Format(a, lang)
}

// Percent is a proportion in parts per million, which holds a rate such as 8.875% exactly.
type Percent int32

// WholePercent is 100%.
const WholePercent = 1_000_000

// NewPercent converts a percentage from 0 to 100.
func NewPercent(percent float64) (Percent, error) {
	if !(percent >= 0 && percent <= 100) {
		return 0, fmt.Errorf("%v is not a percentage from 0 to 100", percent)
	}
	return Percent(math.Round(percent * WholePercent / 100)), nil
}

// Float returns the percentage, such as 3.5.
func (p Percent) Float() float64 { return float64(p) * 100 / WholePercent }

// In writes the percentage with its sign, such as "3.5%".
func (p Percent) In(lang words.Lang) string { return lang.Number(p.Float()) + "%" }

// Of returns that share of an amount that is not negative, rounded half up.
func (p Percent) Of(a Amount) Amount {
	// In two parts, so that the product cannot overflow.
	return a/WholePercent*Amount(p) + (a%WholePercent*Amount(p)+WholePercent/2)/WholePercent
}

// Brief rounds to one decimal a percentage with more than two. Nobody states a discount so: it
// follows from a price by the week or the month.
func (p Percent) Brief() Percent {
	const hundredth, tenth = WholePercent / 10_000, WholePercent / 1000
	if p%hundredth == 0 || p < tenth {
		return p
	}
	return (p + tenth/2) / tenth * tenth
}
