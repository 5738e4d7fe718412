package value

import (
	"slices"
	"strings"
)

var (
	pets      = lazyPattern(`(?i)\b(?:pets?|dogs?|mascotas?|perros?)\b`)
	exception = lazyPattern(`(?i)\b(?:except|excepto|salvo|unless|but|pero)\b`)
	costs     = lazyPattern(`(?i)\b(?:fees?|(?:sur)?charge|cost[oe]?|cargo|cuota|suplemento|recargo)\b`)
	costsNone = lazyPattern(`(?i)\b(?:no|not|sin|without|free|gratis|deposit|dep[oó]sito|fianza)\b`)
)

// rulesOnPets returns the sentences of a text that speak of pets.
func rulesOnPets(text string) []string {
	lower := strings.ToLower(text)
	if !slices.ContainsFunc([]string{"pet", "dog", "mascota", "perro"}, func(word string) bool { return strings.Contains(lower, word) }) {
		return nil
	}
	return slices.DeleteFunc(sentence().FindAllString(text, -1), func(rule string) bool { return !pets().MatchString(rule) })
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
		return (costs().MatchString(rule) || currencySign().MatchString(rule)) && !costsNone().MatchString(rule)
	})
}
