package value

import (
	"cmp"
	"slices"
	"strings"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/fault"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/table"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/vocab"
	"github.com/vidriera/storefront-mcp/catalog/words"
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

var leadingYes = lazyPattern(`(?i)^(?:s[ií]|yes|y|true|✓|✔|✅)(?:\s*[,;:.(–—-]\s*|\s+)`)

// OfferOf reads "Sí", "No (alergias)", "Sí, solo perros chicos" or "Heated (extra €150/wk)". Where
// any text may be a password, only the words that names.txt lists are kept.
func OfferOf(c table.Cell, noun string, mayBePassword bool) (Offer, *fault.Kind) {
	if yes, f := Answer(c); f == nil {
		return Offer{Has: yes}, nil
	}
	text := Line(c.Text)
	terms := leadingYes().ReplaceAllString(text, "")
	if vocab.Meaning("detail", terms) == "terms" {
		return Offer{true, unwrap(terms)}, nil
	}
	saidYes := terms != text
	if !saidYes {
		switch no, isClear := denies(text, noun); {
		case !isClear || c.Kind == table.JSONCell:
			return Offer{}, fault.NotAnswer
		case no:
			return Offer{}, nil
		}
	}
	if !slices.ContainsFunc(tagged("offer", terms), func(tag string) bool { return tag != "allowed" }) {
		return Offer{Has: true}, nil // "Allowed" is only a yes
	}
	if mayBePassword {
		if slices.Contains(tagged("offer", text), "broken") {
			return Offer{}, fault.NotAnswer
		}
		return Offer{Has: true}, nil
	}
	const longest = 120
	shown := unwrap(beforeSecret(terms))
	if shown == "" && !saidYes { // the words that would have said how cannot be shown
		return Offer{}, fault.SecretInAnswer
	}
	return Offer{true, catalog.Clip(shown, longest)}, nil
}

// tagged returns what the first words of a text mean in a section of names.txt.
func tagged(section, text string) []string {
	return vocab.Tag(section, vocab.Words(text[:min(len(text), vocab.MaxHeaderBytes)]))
}

// unwrap makes words fit to stand inside brackets.
func unwrap(terms string) string {
	return strings.Trim(strings.NewReplacer(" (", ", ", "(", "", ")", "").Replace(terms), " ,.")
}

var endOfClause = lazyPattern(`[,;:.] |[(–—]| - `)

// denies tells "Not allowed" and "No (alergias)" from "Cats only". Neither "Ask" nor "No cats" is clear.
func denies(text, noun string) (no, isClear bool) {
	text = strings.ReplaceAll(catalog.Fold(text), catalog.Fold(noun), "allowed") // "Strictly no pets"
	all, first := tagged("offer", text), tagged("offer", endOfClause().Split(text, 2)[0])
	hasOtherWords := slices.Contains(first, "") || slices.Contains(first, "broken")
	switch {
	case len(all) == 0 || slices.Contains(all, "unsure") && all[0] != "no" || strings.Contains(text, "?"):
		return false, false
	case slices.Contains(first, "no"), slices.Contains(all, "no") && !slices.Contains(all, ""):
		return true, !hasOtherWords && !slices.Contains(all, "but") && !slices.Contains(first, "unsure")
	}
	return false, true // "Outdoor, not heated"
}

// Denied returns the amenity that an item of a list states as absent, as "Sin alberca" and "Pets not
// allowed" do. "No stairs" is something that a place offers.
func Denied(label string) (amenity string, ok bool) {
	isNo := func(word string) bool { return vocab.Meaning("offer", word) == "no" }
	if len(label) > vocab.MaxHeaderBytes || !slices.ContainsFunc(catalog.Words(label), isNo) {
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
	return words.Capital(strings.TrimRight(cmp.Or(strings.Join(noun, " "), label), ":"))
}
