package sentence

import (
	"slices"
	"strings"
	"testing"

	"github.com/vidriera/storefront-mcp/catalog/search/internal/amenity"
	"github.com/vidriera/storefront-mcp/catalog/search/internal/text"
)

// Accents and plurals do not count, so two different words can have one key, and one would
// silently take the other's role.
func TestEachPhraseHasOneRole(t *testing.T) {
	for row := range text.Rows(wordsFile, 2) {
		name, value, _ := strings.Cut(row[0], " ")
		if name == "tag" || name == "ending" || name == "pastEnding" {
			continue
		}
		for _, phrase := range text.List(row[1]) {
			tokens := text.Split(phrase)
			m, n := grammar().Longest(tokens)
			if name == "type" {
				m.role, m.text = "type", string(m.typ)
			}
			if n != len(tokens) || m.role != role(name) || m.text != value {
				t.Errorf("%q is listed as %q and read as %q", phrase, row[0], strings.TrimSpace(string(m.role)+" "+m.text))
			}
		}
	}
}

// A foreign word with the key of one of ours, as "très" has that of "tres", would make good
// sentences foreign.
func TestForeignWordsAreNotOurs(t *testing.T) {
	foreign := map[string]string{}
	var ours []text.Token
	for row := range text.Rows(wordsFile, 2) {
		if row[0] != "tag foreign" {
			ours = text.Append(ours, row[1])
			continue
		}
		for _, word := range text.List(row[1]) {
			foreign[text.Split(word)[0].Key] = word
		}
	}
	for _, token := range ours {
		if word, ok := foreign[token.Key]; ok {
			t.Errorf("%q is listed as foreign, and has the key of %q", word, token.Raw)
		}
	}
	for key, word := range foreign {
		if amenity.Known().Starts(key) {
			t.Errorf("%q is listed as foreign, and starts the name of an amenity", word)
		}
	}
}

func TestEachHolidayHasDates(t *testing.T) {
	for row := range text.Rows(wordsFile, 2) {
		if name, ok := strings.CutPrefix(row[0], "holiday "); ok && holidays[name].Holiday == nil {
			t.Errorf("holidays.go lacks %q", name)
		}
	}
}

// A misspelt name in twins.txt would be a condition that never holds.
func TestTwinsNameWhatExists(t *testing.T) {
	known := []string{"", "-", string(aPlace)}
	for row := range text.Rows(wordsFile, 3) {
		name, value, _ := strings.Cut(row[0], " ")
		known = append(append(known, name, value), text.List(row[2])...)
	}
	for row := range text.Rows(twinsFile, 5) {
		for name := range strings.FieldsSeq(strings.NewReplacer(",", "", "!", "").Replace(strings.Join(row[:5], " "))) {
			if name[0] != '=' && traits[name] == nil && !slices.Contains(known, name) {
				t.Errorf("%q is no role, tag or trait", name)
			}
		}
	}
}
