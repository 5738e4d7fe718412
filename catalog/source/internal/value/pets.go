package value

import (
	"slices"
	"strings"

	"github.com/vidriera/storefront-mcp/catalog/source/internal/term"
)

var (
	pets      = lazyPattern(`(?i)\b(?:pets?|dogs?|mascotas?|perros?)\b`)
	exception = lazyPattern(`(?i)\b(?:except|excepto|salvo|unless|but|pero)\b`)
	costs     = lazyPattern(`(?i)\b(?:fees?|(?:sur)?charge|cost[oe]?|cargo|cuota|suplemento|recargo)\b`)
	costsNone = lazyPattern(`(?i)\b(?:no|not|sin|without|free|gratis|deposit|dep[oó]sito|fianza)\b`)
)

// hintsAtPets spares most texts a closer look.
func hintsAtPets(text string) bool {
	lower := strings.ToLower(text)
	return slices.ContainsFunc([]string{"pet", "dog", "mascota", "perro", "animal"}, func(word string) bool { return strings.Contains(lower, word) })
}

// NamesPets reports whether a label is about pets, for or against.
func NamesPets(label string) bool { return hintsAtPets(label) && term.Read(label).Has(term.Pet) }

// rulesOnPets returns the sentences of a text that speak of pets.
func rulesOnPets(text string) []string {
	if !hintsAtPets(text) {
		return nil
	}
	return slices.DeleteFunc(Sentences(text), func(rule string) bool { return !pets().MatchString(rule) })
}

// BannedPets returns the host's word for pets if some rules forbid them outright, or else "".
func BannedPets(rules string) string {
	for _, rule := range slices.DeleteFunc(rulesOnPets(rules), exception().MatchString) {
		for clause := range strings.FieldsFuncSeq(rule, func(r rune) bool { return strings.ContainsRune(",;.!•|", r) }) {
			if noun, _ := Denied(clause); strings.EqualFold(noun, "pets") || strings.EqualFold(noun, "mascotas") {
				return noun
			}
		}
	}
	return ""
}

// PetsCost reports whether a label or some rules say that pets are charged for.
func PetsCost(text string) bool {
	return slices.ContainsFunc(rulesOnPets(text), func(rule string) bool {
		return (costs().MatchString(rule) || moneyInText().MatchString(rule)) && !costsNone().MatchString(rule)
	})
}
