package words

import (
	"embed"
	"io/fs"
	"maps"
	"path"
	"slices"
	"sync"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/language"
)

//go:embed messages
var files embed.FS

// folders lists the languages and regions that have a folder.
var folders = sync.OnceValue(func() (names []string) {
	for _, entry := range must(files.ReadDir("messages")) {
		names = append(names, entry.Name())
	}
	return names
})

// locale is all that is known of one [Lang].
type locale struct {
	tag      language.Tag
	messages map[string]*i18n.Message
	// fallback has the messages that this locale lacks. It is empty for English.
	fallback       Lang
	group, decimal string
}

var locales sync.Map // of *locale, by Lang; each is read when first needed

func (l Lang) locale() *locale {
	if loaded, ok := locales.Load(l); ok {
		return loaded.(*locale)
	}
	loc := &locale{messages: readFolder(l.Base().String())}
	if l.Base() != English {
		loc.fallback = English
	}
	if Lang(l.String()) != l.Base() {
		maps.Copy(loc.messages, readFolder(l.String()))
	}
	loc.tag = language.Make(l.String())
	if usual := loc.messages["language.locale"]; usual != nil && Lang(l.String()) == l.Base() {
		loc.tag = language.Make(usual.Other)
	}
	loc.group, loc.decimal = separators(loc.tag)
	locales.Store(l, loc)
	return loc
}

func readFolder(name string) map[string]*i18n.Message {
	messages := map[string]*i18n.Message{}
	for _, file := range must(fs.Glob(files, path.Join("messages", name, "*.json"))) {
		// go-i18n takes the language from the file's name.
		for _, m := range must(i18n.ParseMessageFileBytes(must(files.ReadFile(file)), name+".json", nil)).Messages {
			messages[m.ID] = m
		}
	}
	return messages
}

// Keys returns, sorted, the keys of the messages that the language itself has.
func (l Lang) Keys() []string { return slices.Sorted(maps.Keys(l.locale().messages)) }

// Locale returns the tag with a region: its own, or else the language's usual one.
func (l Lang) Locale() string { return l.locale().tag.String() }

func must[T any](value T, err error) T {
	if err != nil {
		panic("words: a message file is broken: " + err.Error()) // they are embedded, and tests read them all
	}
	return value
}
