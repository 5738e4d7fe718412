package sentence

import (
	_ "embed"
	"slices"
	"strings"
	"sync"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/search/internal/text"
)

// twin is a line of twins.txt.
type twin struct {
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
	"pet":      (*parser).isPet,
	"word":     (*parser).isUnknownWord,
	"type":     func(p *parser, i int) bool { return p.at(i).typ != "" },
	"capital":  func(p *parser, i int) bool { return p.isCapital(p.at(i).from) },
	"accented": func(p *parser, i int) bool { return strings.ToLower(p.span(i, i)) != catalog.Fold(p.span(i, i)) },
}

//go:embed twins.txt
var twinsFile string

var twins = sync.OnceValue(func() (all []twin) {
	for row := range text.Rows(twinsFile, 5) {
		all = append(all, twin{condition(row[0]), condition(row[1]), condition(row[2]), meaningOf(row[3]), row[4]})
	}
	return all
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
	all := twins()
	for i := range p.items {
		at := slices.IndexFunc(all, func(t twin) bool { return t.word(p, i) && t.before(p, i-1) && t.after(p, i+1) })
		if at < 0 || p.has(i-1, literal) {
			continue
		}
		p.items[i].meaning = all[at].meaning
		if all[at].tags != "" {
			p.items[i].tags = []tag{tag(all[at].tags)}
		}
	}
}
