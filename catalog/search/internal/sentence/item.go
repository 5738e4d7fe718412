package sentence

import (
	"cmp"
	"slices"
	"strings"

	"github.com/vidriera/storefront-mcp/catalog/search/internal/amenity"
	"github.com/vidriera/storefront-mcp/catalog/search/internal/text"
)

// item is a phrase of the sentence.
type item struct {
	meaning
	sketch
	tags     []tag
	from, to int // in tokens
	amenity  amenity.Phrase
	place    int       // in parser.places
	ages     []float64 // of the children that it names

	topic    topic // of the question that was put about it, if any
	answer   answer
	was      role // before it was used
	leftover leftover

	clause  int  // the first item of its clause
	isAsked bool // a word such as "busco" comes before it in its clause
	isTold  bool // its clause is a statement, and no mere list of wishes
	isPast  bool // that statement is in the past tense
}

// isRequest reports whether an item is part of what is asked for, more than of the story around it.
func (it *item) isRequest() bool { return it.isAsked || !it.isTold }

// firstRole returns the role that an item had before it was read.
func (it *item) firstRole() role { return cmp.Or(it.was, it.role) }

var outside = item{meaning: meaning{role: stop}, sketch: sketch{word: "$", class: "$"}, clause: -1}

// at returns an item, or a full stop beyond either end of the sentence.
func (p *parser) at(i int) *item {
	if i < 0 || i >= len(p.items) {
		return &outside
	}
	return &p.items[i]
}

// has reports whether an item has one of some roles.
func (p *parser) has(i int, roles ...role) bool { return slices.Contains(roles, p.at(i).role) }

// hadRole is has for an item that may have been read already.
func (p *parser) hadRole(i int, roles ...role) bool {
	return slices.Contains(roles, p.at(i).firstRole())
}

// is reports whether an item is one of the phrases that the word list gives a tag.
func (p *parser) is(i int, t tag) bool { return slices.Contains(p.at(i).tags, t) }

// wordIs reports whether a token alone has a tag.
func (p *parser) wordIs(token int, t tag) bool {
	tags, _ := grammar().tags.Longest(p.tokens[token : token+1])
	return slices.Contains(tags, t)
}

// key returns the key of an item that is one token, or "".
func (p *parser) key(i int) string {
	if it := p.at(i); it.to == it.from+1 {
		return p.tokens[it.from].Key
	}
	return ""
}

// span returns the text of the items from first to last.
func (p *parser) span(first, last int) string {
	return text.Span(p.source, p.tokens[p.items[first].from:p.items[last].to])
}

// isPlural reports whether an item is written in the plural, which its key does not tell.
func (p *parser) isPlural(i int) bool {
	if i < 0 || i >= len(p.items) {
		return false
	}
	written := strings.ToLower(p.span(i, i))
	if p.is(i, singularTag) {
		return strings.HasSuffix(written, "ses")
	}
	return p.is(i, pluralTag) || p.wordIs(p.items[i].to-1, pluralTag) || strings.HasSuffix(written, "s") && !strings.HasSuffix(written, "ss") && (!p.has(i, breed) || !strings.HasSuffix(written, "és"))
}

// use marks the items from first to last as read.
func (p *parser) use(first, last int) {
	for i := first; i <= last; i++ {
		if it := &p.items[i]; it.role != used {
			it.was, it.role, it.typ = it.role, used, ""
		}
	}
}

// before returns the nearest item before i that is no filler and no article.
func (p *parser) before(i int) int {
	i--
	for p.isPadding(i) {
		i--
	}
	return i
}

// after returns the nearest item after i that is no filler and no article.
func (p *parser) after(i int) int {
	i++
	for p.isPadding(i) {
		i++
	}
	return i
}

func (p *parser) isPadding(i int) bool {
	return p.at(i).typ == "" && p.has(i, filler, article, setting)
}

// isWord reports whether an item is a word that means nothing to the grammar.
func (p *parser) isWord(i int) bool { return p.at(i).typ == "" && p.has(i, other, plain, means) }

// isUnknownWord reports whether an item is a word that no list has.
func (p *parser) isUnknownWord(i int) bool { return p.at(i).typ == "" && p.has(i, other) }

// inClause returns the first item of the clause of i that passes a test, or -1.
func (p *parser) inClause(i int, test func(int) bool) int {
	for j := p.items[i].clause; p.at(j).clause == p.items[i].clause; j++ {
		if test(j) {
			return j
		}
	}
	return -1
}

// clauseHas reports whether an item of the clause of i has a tag.
func (p *parser) clauseHas(i int, t tag) bool {
	return p.inClause(i, func(j int) bool { return p.is(j, t) }) >= 0
}

// hasAny reports whether any item of the sentence, read or not, has one of some roles.
func (p *parser) hasAny(roles ...role) bool {
	return slices.ContainsFunc(roles, func(r role) bool { return slices.Contains(p.roles, r) })
}

// mentions reports whether any item of the sentence has a tag.
func (p *parser) mentions(t tag) bool {
	return slices.ContainsFunc(p.items, func(it item) bool { return slices.Contains(it.tags, t) })
}

func (p *parser) isThing(i int) bool { return p.at(i).typ != "" || p.has(i, aPlace, anAmenity) }
