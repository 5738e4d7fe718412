package web

import (
	"embed"
	"html/template"
	"io/fs"
	"sync"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/words"
)

//go:embed *.html
var files embed.FS

// Template is a page inside the layout. It defines "main", and may define "head", "nav" (beside
// the brand) and "footer". In each, dot is [Page.Data]. These functions speak the reader's language:
//
//	{{say "key" "name" .Value}}   a message, as [words.Lang.Say]
//	{{word .Phrase}}              a [words.Phrase], such as a refusal or a party
//	{{money .Currency .Amount}}
//	{{date "date.short" .Day}}    a [catalog.Date], by a pattern
//	{{moment .Time}}              a day and its time, in that time's own zone
//	{{lang}}                      the [words.Lang] itself
//
// The template "bill" lays out what [shop.Visit.Bill] returns.
type Template struct {
	files    fs.FS
	patterns []string
	parsed   sync.Map // of *template.Template, by language
}

// Parse returns the template made of the files that match the patterns. They are read at first use.
func Parse(files fs.FS, patterns ...string) *Template {
	return &Template{files: files, patterns: patterns}
}

func (t *Template) in(lang words.Lang) (*template.Template, error) {
	if parsed, ok := t.parsed.Load(lang); ok {
		return parsed.(*template.Template), nil
	}
	layout := template.Must(template.New("layout.html").Funcs(functions(lang)).ParseFS(files, "layout.html", "bill.html"))
	parsed, err := layout.ParseFS(t.files, t.patterns...)
	if err == nil {
		t.parsed.Store(lang, parsed)
	}
	return parsed, err
}

func functions(lang words.Lang) template.FuncMap {
	return template.FuncMap{
		"say":    lang.Say,
		"word":   func(p words.Phrase) string { return p.In(lang) },
		"money":  func(c catalog.Currency, a catalog.Amount) string { return c.Format(a, lang) },
		"date":   func(pattern string, d catalog.Date) string { return lang.Date(pattern, d.Time()) },
		"moment": lang.Moment,
		"lang":   func() words.Lang { return lang },
	}
}
