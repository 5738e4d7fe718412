package value

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/fault"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/table"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/vocab"
)

// Answer reads yes or no.
func Answer(c table.Cell) (bool, *fault.Kind) {
	said := vocab.Meaning("answer", c.Text)
	if said == "" {
		return false, fault.NotAnswer
	}
	return said == "yes", nil
}

// Offer is what a cell under the name of an amenity says.
type Offer struct {
	Has   bool
	Terms string // the host's words, for travellers to read
}

var leadingYes = regexp.MustCompile(`(?i)^(?:s[ií]|yes|y|true|✓|✔|✅)(?:\s*[,;:.(–—-]\s*|\s+)`)

// OfferOf reads "Sí", "No (alergias)", "Sí, solo perros chicos" or "Heated (extra €150/wk)". Where
// any text may be a password, only the words that names.txt lists are kept.
func OfferOf(c table.Cell, mayBePassword bool) (Offer, *fault.Kind) {
	if yes, f := Answer(c); f == nil {
		return Offer{Has: yes}, nil
	}
	text := Line(c.Text)
	terms := leadingYes.ReplaceAllString(text, "")
	if vocab.Meaning("detail", terms) == "terms" {
		return Offer{true, unwrap(terms)}, nil
	}
	if saidYes := terms != text; !saidYes {
		if no, clear := denies(text); no || !clear || c.Kind == table.JSONCell {
			return Offer{}, unless(clear && no, fault.NotAnswer)
		}
	}
	if mayBePassword || holdsSecret(terms) {
		return Offer{Has: true}, nil
	}
	const longest = 120
	return Offer{true, catalog.Clip(unwrap(terms), longest)}, nil
}

func unless(sound bool, f *fault.Kind) *fault.Kind {
	if sound {
		return nil
	}
	return f
}

// unwrap makes words fit to stand inside brackets.
func unwrap(terms string) string {
	return strings.Trim(strings.NewReplacer(" (", ", ", "(", "", ")", "").Replace(terms), " ,.")
}

var endOfClause = regexp.MustCompile(`[,;:.(–—]| - `)

// denies tells "Not allowed" and "No (alergias)" from "Cats only". Neither "Ask" nor "No cats" is clear.
func denies(text string) (no, clear bool) {
	text = text[:min(len(text), vocab.MaxHeaderBytes)]
	tags := vocab.Tag("offer", vocab.Words(text))
	if len(tags) == 0 || slices.Contains(tags, "unsure") || strings.Contains(text, "?") {
		return false, false
	}
	first := vocab.Tag("offer", vocab.Words(endOfClause.Split(text, 2)[0]))
	if tags[0] != "no" && !slices.Contains(first, "no") || slices.Contains(first, "but") && tags[0] != "no" {
		return false, true
	}
	if tags[0] != "no" && slices.Contains(first, "") { // "Outdoor not heated"
		return false, true
	}
	return true, !slices.Contains(first, "") && !slices.Contains(tags, "but")
}

var (
	// measure matches the numbers that are plainly no code: amounts, sizes and hours.
	measure = regexp.MustCompile(`(?i)(?:\p{Sc}|\b(?:usd|mxn|eur))\s?[\d.,]+|[\d.,]+\s?(?:\p{Sc}|(?:usd|mxn|eur|euros|pesos|m|m2|mts|metros|km|ft|kg|lbs?|cm|btu|mbps)\b)`)
	code    = regexp.MustCompile(`\d{3}|\d[#*]|@|://|\pL{3}\d|\d\pL{4}`)
)

// holdsSecret reports whether words may give a code, a password, a telephone number or a link.
func holdsSecret(text string) bool {
	marks := vocab.Tag("marks", vocab.Words(text[:min(len(text), vocab.MaxHeaderBytes)]))
	return slices.Contains(marks, "code") || slices.Contains(marks, "password") || code.MatchString(measure.ReplaceAllString(text, " "))
}

var givenPassword = regexp.MustCompile(`(?i)(?:^|[\s(:/–—-]+)(?:password|pwd?|passcode|contrase[ñn]a|clave|c[oó]digo|code|pin|ssid)\b\s*(?:[:=]|\S*\d).*|(?:(wi-?fi)\b[\s:(]+\S.*\s/\s.*)`)

// WithoutPassword turns an item of a list such as "Wifi (clave: 1234)" into "Wifi".
func WithoutPassword(label string) string {
	if !strings.ContainsAny(label, vocab.Digits+":=/") {
		return label
	}
	return givenPassword.ReplaceAllString(label, "$1")
}

// Denied returns the amenity that an item of a list states as absent, as "Sin alberca" and "Pets not
// allowed" do. "No stairs" is something that a place offers.
func Denied(label string) (amenity string, ok bool) {
	if len(label) > vocab.MaxHeaderBytes || !slices.Contains(vocab.Tag("offer", vocab.Words(label)), "no") {
		return "", false
	}
	amenity = Noun(label)
	return amenity, vocab.Meaning("listing", amenity) == "amenity"
}

// Noun returns "Mascotas" for "Se aceptan mascotas" and "No mascotas".
func Noun(label string) string {
	noun := slices.DeleteFunc(strings.Fields(label), func(word string) bool {
		said := vocab.Meaning("offer", word)
		return said == "no" || said == "allowed" || word == "-"
	})
	return Capital(strings.TrimRight(cmp.Or(strings.Join(noun, " "), label), ":"))
}

// Capital makes the first letter a capital.
func Capital(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return ""
	}
	return string(unicode.ToUpper(first)) + text[size:]
}
