package sentence

import (
	_ "embed"
	"strings"
	"sync"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/search/internal/text"
)

// twin is a line of twins.txt.
type twin struct {
	line                int
	word, before, after trait
	meaning             meaning
	tags                string
}

// trait reports whether something is true of an item.
type trait func(p *parser, i int) bool

// traits are what twins.txt may ask of an item, besides its role and its tags.
var traits = map[string]trait{
	"end":      (*parser).endsClause,
	"plural":   (*parser).isPlural,
	"thing":    (*parser).isThing,
	"unit":     (*parser).isUnit,
	"abroad":   (*parser).isElsewhere,
	"pet":      (*parser).isPet,
	"word":     (*parser).isUnknownWord,
	"type":     func(p *parser, i int) bool { return p.at(i).typ != "" },
	"capital":  func(p *parser, i int) bool { return p.isCapital(p.at(i).from) },
	"accented": func(p *parser, i int) bool { return strings.ToLower(p.span(i, i)) != catalog.Fold(p.span(i, i)) },
}

//go:embed twins.txt
var twinsFile string

// twins holds them by the first name in the condition on their word.
var twins = sync.OnceValue(func() map[string][]twin {
	byName, line := map[string][]twin{}, 0
	for row := range text.Rows(twinsFile, 5) {
		line++
		for _, word := range text.List(row[0]) {
			name, _, _ := strings.Cut(word, " ")
			if name[0] == '=' {
				name = "=" + text.Split(name[1:])[0].Key
			}
			byName[name] = append(byName[name], twin{line, condition(word), condition(row[1]), condition(row[2]), meaningOf(row[3]), row[4]})
		}
	}
	byName[string(other)] = byName["word"]
	return byName
})

// condition reads a field of twins.txt, or a part of one.
func condition(s string) trait {
	if first, rest, ok := strings.Cut(s, ", "); ok {
		one, another := condition(first), condition(rest)
		return func(p *parser, i int) bool { return one(p, i) || another(p, i) }
	}
	if first, rest, ok := strings.Cut(s, " "); ok {
		one, another := condition(first), condition(rest)
		return func(p *parser, i int) bool { return one(p, i) && another(p, i) }
	}
	switch {
	case s == "":
		return func(*parser, int) bool { return true }
	case s[0] == '!':
		opposite := condition(s[1:])
		return func(p *parser, i int) bool { return !opposite(p, i) }
	case s[0] == '=':
		key := text.Split(s[1:])[0].Key
		return func(p *parser, i int) bool { return p.key(i) == key }
	case traits[s] != nil:
		return traits[s]
	}
	return func(p *parser, i int) bool { return p.has(i, role(s)) || p.is(i, tag(s)) }
}

// readTwins tells apart the words that have one key and two meanings.
func (p *parser) readTwins() {
	for i, it := range p.items {
		var first twin
		try := func(name string) {
			for _, t := range twins()[name] {
				if (first.line == 0 || t.line < first.line) && t.word(p, i) && t.before(p, i-1) && t.after(p, i+1) {
					first = t
				}
			}
		}
		try(string(it.role))
		try("=" + p.key(i))
		for _, t := range it.tags {
			try(string(t))
		}
		if first.line > 0 && !p.has(i-1, literal) {
			p.items[i].meaning = first.meaning
			if first.tags != "" {
				p.items[i].tags = []tag{tag(first.tags)}
			}
		}
	}
}
