package place

import (
	"slices"
	"strings"
	"sync"

	"github.com/vidriera/storefront-mcp/catalog/search/internal/text"
)

// translation is a line of data/translations.txt.
type translation struct{ spanish, english text.Token }

// translations holds them by the key of each of their words.
var translations = sync.OnceValue(func() map[string]translation {
	known := map[string]translation{}
	for row := range text.Rows(dataFile("translations.txt"), 3) {
		t := translation{text.Split(row[0])[0], text.Split(row[1])[0]}
		for _, word := range text.Split(strings.Join(row, " ")) {
			if _, seen := known[word.Key]; !seen && word.Kind == text.Word {
				known[word.Key] = t
			}
		}
	}
	return known
})

// IsCommon reports whether a word is one that the names of many places have.
func IsCommon(key string) bool {
	_, common := translations()[key]
	return common || Announces(key)
}

// addTranslations lets a place be called in Spanish and in English what a name says in any language.
func (a *Atlas) addTranslations(p *Place, r rank, name []text.Token) {
	// One common word, as "El Mercat" is, would take over every "cerca del mercado".
	if len(name) == 1 && !p.IsPoint() {
		return
	}
	spanish, english := slices.Clone(name), slices.Clone(name)
	for i, word := range name {
		if t, ok := translations()[word.Key]; ok {
			spanish[i], english[i] = t.spanish, t.english
		}
	}
	forms := [][]text.Token{spanish, english}
	if len(name) == 2 && name[0].Key != english[0].Key && p.IsPoint() {
		forms = append(forms, []text.Token{english[1], english[0]}) // "Central Market"
	}
	// "U District", "N Saanich". An S or an E would be found in "it's" and in "Roma e Hipódromo".
	if first := english[0].Key; len(name) > 1 && slices.Contains([]string{"university", "north", "west"}, first) {
		forms = append(forms, append(text.Split(first[:1]), name[1:]...))
	}
	for _, form := range forms {
		a.addName(p, max(r, translated), form, len(form) == 1)
		// "Ciudad de las Artes y las Ciencias" is known by its first half.
		if and := slices.IndexFunc(form, func(t text.Token) bool { return t.Key == "y" || t.Key == "and" }); and > 1 {
			a.addName(p, max(r, partOfName), form[:and], false)
		}
	}
}
