package value

import (
	"math"
	"slices"
	"strings"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/fault"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/table"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/term"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/vocab"
)

// Charge is an amount or a percentage, with the words around it: "€10 pp", "+20%".
type Charge struct {
	Amount catalog.Amount
	Share  catalog.Percent
	term.Wording
}

// IsZero reports whether nothing is charged.
func (c Charge) IsZero() bool { return c.Amount == 0 && c.Share == 0 }

var figure = lazyPattern(`\d+(?:[.,'’]\d+|[ \x{a0}\x{202f}]\d{3}\b)*`)

// denial matches what stands for a fee of something that is not offered: "No pets", "no admite".
var denial = lazyPattern(`^(?:not?|sin) (?:se )?(?:admit|acept|permit|allow|accept|pet|dog|mascota|perro|charge|fee|cobra|applic)`)

// Charge reads the first number of a cell. Words such as "incluida" are a charge of nothing.
func (t Till) Charge(c table.Cell) (Charge, *fault.Kind) {
	c.Text = catalog.Fold(c.Text)
	amount, f := t.amount(c)
	if f != fault.NotAmount && !strings.HasPrefix(c.Text, "+") {
		return Charge{Amount: amount}, f
	}
	if vocab.Meaning("zero", c.Text) != "" {
		return Charge{}, nil
	}
	at := figure().FindStringIndex(c.Text)
	if at == nil && denial().MatchString(c.Text) {
		return Charge{}, nil
	}
	if at == nil || c.Kind == table.JSONCell {
		return Charge{}, fault.NotAmount
	}
	before, number, after := c.Text[:at[0]], c.Text[at[0]:at[1]], c.Text[at[1]:]
	charge := Charge{Wording: term.Read(before + " " + after)}
	switch sign := strings.Trim(before, " $€£"); {
	case sign == "+":
		charge.Set |= term.Extra
	case sign == "-", sign == "−", sign == "(", strings.HasSuffix(before, ".") && len(sign) == 1:
		return Charge{}, fault.NotAmount
	}
	if strings.HasPrefix(strings.TrimSpace(after), "%") {
		const most, onePercent = 1000, catalog.WholePercent / 100 // a surcharge may pass 100%
		n, ok := decimal(number)
		if !ok || n > most {
			return Charge{}, fault.NotPercent
		}
		charge.Share = catalog.Percent(math.Round(n * onePercent))
		return charge, nil
	}
	charge.Set &^= term.Percent
	price, f := narrow(catalog.Price{Currencies: charge.Currencies}, c.Currencies)
	if f == nil {
		charge.Amount, f = t.amount(table.Cell{Text: number, Currencies: price.Currencies})
	}
	return charge, f
}

// Plain reads an amount beside which only some terms may stand.
func (t Till) Plain(c table.Cell, allowed term.Set) (Charge, *fault.Kind) {
	charge, f := t.Charge(c)
	if f == nil && !charge.IsPlain(allowed) {
		return Charge{}, fault.NotAmount
	}
	return charge, f
}

// What shows that a number is money. A small one for each day, stay or guest is as likely to be a count.
const (
	withCurrency = `\p{Sc}\s?\d|\d\s?(?:\p{Sc}|(?:usd|mxn|eur|euros|gbp|ars|pesos|d[oó]lares|dollars)\b)|\b(?:usd|mxn|eur|gbp|ars|u\$s)\s?\d`
	forEach      = `\s?(?:/|per |por |x |al? |la )\s?`
	byTheNight   = `\d(?:` + forEach + `(?:night|noche)|\s?ppp?n)\b`
	byAnother    = `\d\d(?:` + forEach + `(?:day|d[ií]a|stay|person|guest|pet|dog|estancia|estad[ií]a|persona|mascota|perro)|\s?pp)\b`
)

var moneyInText = lazyPattern(`(?i)` + withCurrency + `|` + byTheNight + `|` + byAnother)

// HasMoney reports whether a cell names an amount with its currency, or with what it is paid for.
func HasMoney(c table.Cell) bool {
	if c.Kind == table.NumberCell {
		return c.Currencies != nil
	}
	isBare := strings.Trim(c.Text, vocab.Digits+".,-+:/% eE") == "" // as most cells are
	return !isBare && HasDigit(c.Text) && moneyInText().MatchString(c.Text)
}

// CutName parts "Resort fee: $25 per night" into a name and the rest. The name may be empty.
func CutName(text string) (name, rest string) {
	if name, rest, ok := strings.Cut(text, ":"); ok {
		return Line(name), strings.TrimSpace(rest)
	}
	at := figure().FindStringIndex(text)
	if at == nil {
		return "", text
	}
	name = strings.TrimRight(text[:at[0]], " $€£(=")
	if w := term.Read(name); w.IsPlain(term.Basis) {
		return "", text
	}
	return Line(strings.TrimRight(name, " -–")), strings.TrimLeft(text[len(name):], " (=")
}

var chargeBreak = lazyPattern(`\s*(?:[;|\n]|\s\+\s(?:$|\b))\s*`)

var nextName = lazyPattern(`, (\pL[\pL ]+:? \p{Sc}?\d[\d.,]* ?(?:%|\p{Sc})|\pL[\pL ]+(?::? \p{Sc}|: )\d)`)

// SplitCharges splits a list of named amounts.
func SplitCharges(text string) []string {
	if vocab.IsDigits(text) {
		return []string{text}
	}
	items := chargeBreak().Split(nextName().ReplaceAllString(text, ";$1"), -1)
	return slices.DeleteFunc(items, func(item string) bool { return item == "" })
}

// AmountClause returns "$400 por noche" for "Sí, solo perros ($400 por noche)".
func AmountClause(text string) string {
	for _, clause := range clauseBreak().Split(text, -1) {
		if at := moneyInText().FindStringIndex(clause); at != nil {
			start := strings.LastIndexByte(clause[:at[0]], ' ') + 1
			return strings.TrimSpace(clause[start:])
		}
	}
	return text
}

// IsNone reports whether a cell says that there is no such charge or rule.
func IsNone(c table.Cell) bool {
	return vocab.Meaning("zero", c.Text) != "" || vocab.Meaning("noRule", c.Text) != ""
}

// IsOnRequest reports whether a cell says that there is a price, but not what it is.
func IsOnRequest(c table.Cell) bool { return vocab.Meaning("onRequest", c.Text) != "" }

// Factor reads 0.9 as a discount of 10%.
func Factor(c table.Cell) (catalog.Percent, *fault.Kind) {
	n, _ := decimal(c.Text)
	p, err := catalog.NewPercent(100 - 100*n)
	if err != nil || p.Float() == 100 {
		return 0, fault.NotPercent
	}
	return p, nil
}

// Decimal reads a number that has no thousands marks.
func Decimal(c table.Cell) (float64, bool) { return decimal(c.Text) }

// GuestsIncluded reads a number of guests that may be 0.
var GuestsIncluded = count("guests", 0, maxRooms)
