package sentence

import (
	"slices"
	"strconv"
	"strings"

	"github.com/vidriera/storefront-mcp/catalog/search/internal/text"
)

// sketch is how an item looks to the weights. Unlike its role, it stays as it is once the item is read.
type sketch struct {
	word       string // its keys; a name or a number goes by its class, so that any town's are alike
	class      string // its role, or what else tells it from others
	isNegative bool   // one of its words is, whatever they mean together
	isCue      bool   // it bears on what stands near it, as "sin" or "hasta" does
}

// The classes that are no roles and no tags.
const (
	typeClass    = "type"
	didClass     = "did"  // a verb in the past tense
	nameClass    = "name" // an unknown word with a capital
	unknownClass = "word"
)

func (p *parser) sketchItems() {
	p.roles = make([]role, 0, min(len(p.items), sight))
	for i := range p.items {
		it := &p.items[i]
		it.sketch = p.sketchOf(i)
		it.isNegative = p.has(i, not, nor, without) || it.to > it.from+1 && !p.isThing(i) && !p.has(i, sortBy, most, least, near, means) && slices.ContainsFunc(p.tokens[it.from:it.to], isNegative)
		if it.role == aside && it.isNegative {
			it.class = "asideNot" // "no me sirve"
		}
		if !p.hasAny(it.role) {
			p.roles = append(p.roles, it.role)
		}
		p.isWary = p.isWary || p.is(i, avoidTag) || p.is(i, elsewhereTag) || p.is(i, allergyTag) || p.is(i, excessTag)
		p.tone.isTold = p.tone.isTold || it.isTold
		p.tone.isNegative = p.tone.isNegative || it.isNegative || it.role == indifferent
		p.tone.hasUnknown = p.tone.hasUnknown || it.role == other
		p.tone.isHedged = p.tone.isHedged || p.has(i, prefer, like, fine, but, origin)
	}
}

func (p *parser) sketchOf(i int) sketch {
	const stem = 5 // letters, which the forms of a verb share
	it := &p.items[i]
	s := sketch{word: p.keys(i), class: string(it.role)}
	switch {
	case it.typ != "" && it.role != bedrooms:
		s.class = typeClass
	case p.has(i, aPlace, anAmenity, number, month, weekday, holiday, breed):
		s.word = "#" + s.class
	case p.isPastVerb(i):
		s.class, s.isCue = didClass, true
	case it.role == other && p.isCapital(it.from):
		s.word, s.class = "#"+nameClass, nameClass
	case it.role == other:
		s.word, s.class = strings.ToValidUTF8(s.word[:min(len(s.word), stem)], ""), unknownClass
	case p.has(i, not, prefer, sortBy, per, nights):
		s.class, s.isCue = s.class+it.text, true
	case it.role == filler && len(it.tags) > 0:
		s.class = string(it.tags[0])
		s.isCue = !p.is(i, theTag) && !p.is(i, ownTag) && !p.is(i, ofTag) && !p.is(i, pronounTag) && !p.is(i, paddingTag)
	case it.role == stop && p.tokens[it.from].Raw == "?":
		s.word = "?"
	default:
		s.isCue = !p.has(i, filler, plain, means, article, setting, pause, stop, money)
	}
	return s
}

func isNegative(t text.Token) bool {
	return slices.Contains([]string{"no", "not", "t", "sin", "without", "nunca", "never", "ni", "nada", "neither", "none"}, t.Key)
}

// keys joins those of an item's tokens.
func (p *parser) keys(i int) string {
	it := &p.items[i]
	keys := make([]string, 0, 8)
	for _, t := range p.tokens[it.from:it.to] {
		keys = append(keys, t.Key)
	}
	return strings.Join(keys, "_")
}

// cue returns the nearest cue, or end of a clause, in a direction.
func (p *parser) cue(i, step int) int {
	next := i + step
	for p.isInSight(next, i) && !p.items[next].isCue && !p.hadRole(next, stop, pause) {
		next += step
	}
	return next
}

// sight is how many items away one may bear on another. It keeps the cost in step with the length.
const sight = 24

func (p *parser) isInSight(i, from int) bool {
	return i >= max(from-sight, 0) && i <= min(from+sight, len(p.items)-1)
}

// tone is what a sentence has that may make a mention in it no condition.
type tone struct{ isTold, isNegative, hasUnknown, isHedged bool }

func (t tone) String() string { return bits(t.isTold, t.isNegative, t.hasUnknown, t.isHedged) }

// isList reports whether the sentence has no more than names, numbers and the words that link them,
// or no more than words to rank by. Such a one leaves nothing to be understood from its whole.
func (p *parser) isList() bool {
	hasGrammar := slices.ContainsFunc(p.items, func(it item) bool {
		return !slices.Contains([]role{other, plain, means, literal, pause}, it.firstRole())
	})
	return !hasGrammar || p.tone == tone{} && !p.hasAny(plain)
}

// bits names a combination of truths.
func bits(truths ...bool) string {
	n := 0
	for i, holds := range truths {
		if holds {
			n |= 1 << i
		}
	}
	return strconv.Itoa(n)
}
