package sentence

import (
	"slices"
	"strings"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/search/internal/amenity"
	"github.com/vidriera/storefront-mcp/catalog/search/internal/fulltext"
	"github.com/vidriera/storefront-mcp/catalog/search/internal/text"
)

// cut turns tokens into items, taking at each point the longest phrase that anything knows.
func (p *parser) cut() {
	p.capitals = len(p.tokens) < 4 || slices.ContainsFunc(p.tokens, func(t text.Token) bool { return t.Kind == text.Word && !t.Capital() })
	for i := 0; i < len(p.tokens); {
		it := p.phraseAt(i)
		if tags, n := grammar().tags.Longest(p.tokens[it.from:it.to]); n == it.to-it.from && !p.has(len(p.items)-1, literal) {
			it.tags = tags
		}
		if slices.Contains(it.tags, metreTag) && p.has(len(p.items)-1, number) {
			it.meaning, it.tags = meaning{role: distance, value: 1}, nil // and not that of "I'm"
		}
		p.items, i = append(p.items, it), it.to
	}
	p.readTwins()
	p.joinNumbers()
	for i := range p.items {
		if p.isOne(i) {
			p.items[i].meaning = meaning{role: number, value: 1}
		}
	}
}

func (p *parser) phraseAt(i int) item {
	rest, last := p.tokens[i:], len(p.items)-1
	if p.at(last).role == literal && rest[0].Kind == text.Word {
		return item{from: i, to: i + 1}
	}
	m, n := grammar().Longest(rest)
	it := item{meaning: m, from: i, to: i + n}
	if a, length := amenity.Known().Longest(rest); length > n || length == n && n > 0 && m.role == plain && m.typ == "" {
		it, n = item{meaning: meaning{role: anAmenity}, amenity: a, from: i, to: i + length}, length
	}
	if mention, length := p.placeAt(i, it); length > 0 {
		mention, to := p.withHouseNumber(mention, i, i+length)
		p.places = append(p.places, mention)
		return item{meaning: meaning{role: aPlace}, place: len(p.places) - 1, from: i, to: to}
	}
	if length := p.properName(i); length > n {
		return item{from: i, to: i + length}
	}
	if n > 0 {
		return it
	}
	it.to = i + 1
	switch rest[0].Kind {
	case text.Number:
		it.role, it.value = number, -1
		if price, err := catalog.ParsePrice(rest[0].Raw); err == nil {
			it.value = price.Units
		}
	case text.Mark:
		it.role = filler
		if strings.ContainsFunc(rest[0].Raw, func(r rune) bool { return r > '~' }) {
			it.role, it.text = money, rest[0].Raw
		}
	case text.Word:
		p.readOddWord(&it)
	}
	return it
}

// readOddWord gives a meaning to a word that nothing knows: a unit after a number, a currency's
// code, or a long word with a slip in it.
func (p *parser) readOddWord(it *item) {
	word, lead := p.tokens[it.from:it.to], p.at(p.before(len(p.items))).role
	raw := word[0].Raw
	if len(raw) == 3 && raw == strings.ToUpper(raw) && (p.at(len(p.items)-1).role == number || it.to < len(p.tokens) && p.tokens[it.to].Kind == text.Number) {
		if _, err := catalog.ParseCurrency(raw); err == nil {
			it.role, it.text = money, raw
		}
	}
	const long = 8
	// In a long sentence, most words that nothing knows are just words.
	const brief = 12
	isLong := len(raw) >= long && (len(p.tokens) <= brief || p.has(len(p.items)-1, article) || p.is(len(p.items)-1, askTag))
	isExpected := lead == with || lead == number || lead == and && len(p.tokens) <= brief || isLong
	if !isExpected || fulltext.IsQuality(raw) || !p.isRare(word) {
		return
	}
	if a := amenity.Known().Guess(word, 1); a != nil && lead != number {
		it.role, it.amenity = anAmenity, amenity.Phrase{Amenity: a}
		p.Corrections = append(p.Corrections, [2]string{raw, a.Name(p.lang)})
	} else if found := grammar().speller().Closest(word, 1); len(raw) >= 6 && len(found) > 0 {
		switch m := found[0]; {
		case lead == number && (m.role == people || m.role == bedrooms || m.role == nights):
			it.meaning = m
		case lead != number && m.typ != "":
			it.meaning, p.Corrections = m, append(p.Corrections, [2]string{raw, strings.ToLower(m.typ.Label(p.lang))})
		}
	}
}

// isRare reports whether so few listings have some words that they may be misspelt.
func (p *parser) isRare(tokens []text.Token) bool {
	return len(p.Text.Mentioning(tokens))*2000 <= p.Listings
}
