// Package words holds all that people and models read, as message files, and writes numbers,
// money and dates as a locale does.
//
// A language is a folder of messages/, named by its code. A region's folder, such as es-ES, holds
// only the messages that differ there, and a message that a language lacks is given in English.
// The files are in go-i18n's JSON format: a key has a text, or one for each plural form. A text
// names its values in braces, and the one named count chooses the form.
package words

import (
	"slices"
	"strings"

	"golang.org/x/text/language"
)

// Lang is a language with an optional region, such as "en" or "es-AR". Get one from [Parse].
// The zero value reads as [Spanish].
type Lang string

// The languages that have every message.
const (
	Spanish Lang = "es"
	English Lang = "en"
)

// Languages returns the languages that have messages, Spanish first.
func Languages() []Lang {
	langs := []Lang{Spanish}
	for _, folder := range folders() {
		if lang := Lang(folder); lang != Spanish && lang == lang.Base() {
			langs = append(langs, lang)
		}
	}
	return langs
}

// Parse reads a tag such as "en", "es_MX" or "es-419", or a name such as "English". It reports
// false, and returns English, for a language that has no messages.
func Parse(text string) (Lang, bool) {
	text = strings.ToLower(strings.TrimSpace(text))
	if slices.Contains(folders(), text) {
		return Lang(text), true
	}
	if tag, err := language.Parse(text); err == nil {
		base, _, region := tag.Raw()
		if slices.Contains(folders(), base.String()) {
			return Lang(strings.TrimSuffix(base.String()+"-"+region.String(), "-ZZ")), true
		}
	}
	name, _, _ := strings.Cut(text, " ")
	for _, lang := range Languages() {
		if slices.Contains(lang.Items("language.names"), name) {
			return lang, true
		}
	}
	return English, false
}

// String returns the tag.
func (l Lang) String() string {
	if l == "" {
		return string(Spanish)
	}
	return string(l)
}

// Base returns the language without its region.
func (l Lang) Base() Lang {
	base, _, _ := strings.Cut(l.String(), "-")
	return Lang(base)
}

// For returns the language in which a shop with the locale l answers a reader who asked for one:
// its own, region included, unless they asked for another language.
func (l Lang) For(asked Lang) Lang {
	if asked == "" || asked.Base() == l.Base() {
		return l
	}
	return asked.Base()
}
