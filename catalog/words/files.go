package words

import (
	"cmp"
	"embed"
	"io/fs"
	"maps"
	"path"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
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
	lang     Lang
	tag      language.Tag
	messages map[string]entry
	// fallback has the messages that this locale lacks. It is empty for English.
	fallback       Lang
	group, decimal string
}

var (
	locales sync.Map // of func() *locale, by tag; each is read when first needed
	// lastLocale spares most of an answer's hundred lookups.
	lastLocale atomic.Pointer[locale]
)

func (l Lang) locale() *locale {
	l = cmp.Or(l, Spanish)
	if last := lastLocale.Load(); last != nil && last.lang == l {
		return last
	}
	read, ok := locales.Load(l)
	if !ok {
		read, _ = locales.LoadOrStore(l, sync.OnceValue(l.readLocale))
	}
	loc := read.(func() *locale)()
	lastLocale.Store(loc)
	return loc
}

func (l Lang) readLocale() *locale {
	loc := &locale{lang: l, tag: language.Make(l.String())}
	if l.Base() != English {
		loc.fallback = English
	}
	hasRegion := Lang(l.String()) != l.Base()
	if hasRegion {
		loc.messages = maps.Clone(l.Base().locale().messages)
	}
	for _, file := range must(fs.Glob(files, path.Join("messages", l.String(), "*.json"))) {
		must(file, json.Unmarshal(must(files.ReadFile(file)), &loc.messages))
	}
	if usual, ok := loc.messages["language.locale"]; ok && !hasRegion {
		loc.tag = language.Make(usual.text)
	}
	loc.group, loc.decimal = separators(loc.tag)
	return loc
}

// entry is a message in a file: a text, or one for each plural form.
type entry struct {
	text  string       // the form "other", if it has several
	forms *pluralForms // nil if it has one
}

// UnmarshalJSONFrom reads either.
func (m *entry) UnmarshalJSONFrom(in *jsontext.Decoder) error {
	if in.PeekKind() == '"' {
		text, err := in.ReadToken()
		*m = entry{text: text.String()}
		return err
	}
	m.forms = new(pluralForms)
	err := json.UnmarshalDecode(in, m.forms)
	m.text = m.forms.Other
	return err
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
