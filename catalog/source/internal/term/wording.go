// Package term understands the words of prices and stay rules, in a header or beside a number. The
// words themselves are in vocab's terms.txt.
package term

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/vocab"
)

// Set is some of the terms of the trade.
type Set uint64

// The terms. Each is a line of [term] in terms.txt, but for Percent, which is the sign.
const (
	Price Set = 1 << iota
	Cost
	Fee
	Service
	Extra
	Discount
	Deposit
	Cleaning
	Tax
	VAT
	Tourist
	Included
	With
	Without
	Night
	Week
	Fortnight
	Month
	Year
	Hour
	Stay
	Guest
	Adult
	Child
	Pet
	Weekend
	Weekday
	Min
	Max
	After
	Arrival
	Rule
	Notice
	Buffer
	Window
	Season
	Dates
	From
	To
	Elsewhen
	Occasional
	Aside
	Upkeep
	Factor
	Levy
	DayName
	Percent
)

// Groups of terms.
const (
	// Basis is what an amount may be counted by.
	Basis = Night | Week | Fortnight | Month | Year | Hour | Stay | Guest | Adult | Pet
	// Taxation says whether an amount has taxes inside it.
	Taxation = Tax | VAT | Levy | Included | With | Without
	money    = Price | Cost | Fee | Extra
)

var byName = func() map[string]Set {
	const names = `price cost fee service extra discount deposit cleaning tax vat tourist included with without
		night week fortnight month year hour stay guest adult child pet weekend weekday min max after arrival rule
		notice buffer window season dates from to elsewhen occasional aside upkeep factor levy dayname`
	all := map[string]Set{}
	for i, name := range strings.Fields(names) {
		all[name] = 1 << i
	}
	return all
}()

// Has reports whether any of some terms is in the set.
func (s Set) Has(some Set) bool { return s&some != 0 }

// Only reports whether the set has no terms but some.
func (s Set) Only(some Set) bool { return s&^some == 0 }

// IncludesTax reports whether the terms say that an amount has a tax inside it.
func (s Set) IncludesTax() bool { return s.Has(Tax) && s.Has(Included|With) && !s.Has(Without) }

// Per returns what the terms count a charge by. stated is false if they do not say, and ok if no
// charge can be counted so.
func (s Set) Per() (per catalog.Per, stated, ok bool) {
	switch s & (Night | Guest | Pet) {
	case Night:
		per = catalog.PerNight
	case Guest:
		per = catalog.PerGuest
	case Guest | Night:
		per = catalog.PerGuestNight
	case Pet, Pet | Guest:
		per = catalog.PerPet
	case Pet | Night, Pet | Guest | Night:
		per = catalog.PerPetNight
	default:
		per = catalog.PerStay
	}
	return per, s.Has(Basis), !s.Has(Week | Fortnight | Month | Year | Hour)
}

// Wording is what a header, or the words beside a number, say.
type Wording struct {
	Set
	// Each is whether it says "per guest" or "per dog", and does not only name them as "Pet fee" does.
	Each bool
	// SaysPer is whether it has "per" or "por": "Limpieza por día" is a fee, and "Día de limpieza" none.
	SaysPer    bool
	Numbers    []float64
	OfYear     int // as in "Tarifa 2027"
	Currencies []string
	Seasons    []string // the usual names of seasons in it, each in one spelling
	Others     []string // the words that are no terms
}

var number = regexp.MustCompile(`\d+(?:[.,]\d+)?`)

var signs = strings.NewReplacer("U$S", " USD ", "u$s", " USD ", "U$D", " USD ", "u$d", " USD ",
	" s/IVA", " sin IVA", " S/IVA", " sin IVA", " s/iva", " sin IVA", "/", " per ")

var each = []string{"per", "por", "x", "each", "ea", "cada", "a"}

// Read finds the terms in a text.
func Read(text string) (w Wording) {
	if len(text) > vocab.MaxHeaderBytes {
		return Wording{Others: []string{"…"}}
	}
	if strings.Contains(text, "%") {
		w.Set |= Percent
	}
	text = signs.Replace(withoutOrdinal(text))
	words := vocab.Unglue(vocab.Words(number.ReplaceAllStringFunc(text, func(n string) string { return " " + n + " " })))
	numbers := number.FindAllString(text, -1)
	tags := vocab.Tag("term", words)
	for i := 0; i < len(words); i++ {
		if vocab.IsDigits(words[i]) && len(numbers) > 0 {
			written := numbers[0]
			numbers = numbers[1:]
			if tags[i] == "" {
				w.addNumber(written)
				i += strings.Count(written, ".") + strings.Count(written, ",")
				continue
			}
		}
		w.addWord(words[i], tags[i])
		w.SaysPer = w.SaysPer || slices.Contains(each, words[i])
		if tag := tags[i]; strings.HasPrefix(tag, "guest") || tag == "pet" {
			w.Each = w.Each || slices.Contains(each, words[i]) || strings.HasPrefix(words[i], "pp") || i > 0 && slices.Contains(each, words[i-1])
		}
	}
	if w.Has(Tax) && strings.Contains(text, "+") {
		w.Set |= Without
	}
	return w
}

var fromOrdinal = regexp.MustCompile(`(?i)(?:a partir del?|desde|from)(?: el| la| the)? (?:([2-9])(?:\.?[ºª°]|(?:nd|rd|th|e?r[ao]?|t?[ao])\b)|(tercer|cuart|quint|third|fourth|fifth)[ao]?\b)`)

var ordinals = map[string]int{"tercer": 3, "third": 3, "cuart": 4, "fourth": 4, "quint": 5, "fifth": 5}

// withoutOrdinal writes "a partir de la 3ª persona" as "after 2 persona".
func withoutOrdinal(text string) string {
	if len(text) < len("from 3rd pp") {
		return text
	}
	m := fromOrdinal.FindStringSubmatch(text)
	if m == nil {
		return text
	}
	n, _ := strconv.Atoi(m[1])
	return strings.Replace(text, m[0], "after "+strconv.Itoa(n+ordinals[strings.ToLower(m[2])]-1), 1)
}

func (w *Wording) addNumber(written string) {
	const firstYear, lastYear = 2020, 2039
	n, _ := strconv.ParseFloat(strings.Replace(written, ",", ".", 1), 64)
	if n >= firstYear && n <= lastYear {
		w.OfYear = int(n)
	} else {
		w.Numbers = append(w.Numbers, n)
	}
}

func (w *Wording) addWord(word, tag string) {
	if season, ok := strings.CutPrefix(tag, "="); ok {
		if n := len(w.Seasons); n == 0 || w.Seasons[n-1] != season {
			w.Seasons = append(w.Seasons, season)
		}
		return
	}
	for name := range strings.FieldsSeq(tag) {
		w.Set |= byName[name]
	}
	if tag != "" {
		return
	}
	if codes := vocab.Currencies(word); len(codes) > 0 && len(word) > 1 {
		w.Currencies = codes
	} else {
		w.Others = append(w.Others, word)
	}
}

// IsPlain reports whether the wording has nothing but some terms.
func (w Wording) IsPlain(some Set) bool {
	return w.Only(some) && len(w.Numbers)+len(w.Seasons)+len(w.Others) == 0
}

// SeasonName returns the name of a season in the form in which names are compared, or "".
func (w Wording) SeasonName() string {
	name := append(append([]string{}, w.Seasons...), w.Others...)
	for _, n := range w.Numbers {
		name = append(name, strconv.FormatFloat(n, 'f', -1, 64))
	}
	return strings.Join(name, " ")
}
