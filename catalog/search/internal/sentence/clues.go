package sentence

import (
	"math"
	"strconv"

	"github.com/vidriera/storefront-mcp/catalog/search/internal/maxent"
)

// witness writes the clues to one question, whose subject is the items from first to last. A change
// to what it says, or to the word lists, calls for new weights.
type witness struct {
	*parser
	QuestionKey
	yield  func([]byte) bool
	isDone bool
	name   [64]byte
}

func (p *parser) cluesTo(key QuestionKey) maxent.Clues {
	return func(yield func([]byte) bool) {
		w := &p.witness
		w.parser, w.QuestionKey, w.yield, w.isDone = p, key, yield, false
		if key.last < key.first {
			w.tellOfSentence()
			return
		}
		w.tellOfSubject()
		w.tellOfNeighbours()
		w.tellOfCues()
		w.tellOfList()
		w.tellOfClauses()
		w.tellOfRivals()
	}
}

func (w *witness) say(prefix string, parts []string) {
	name := append(w.name[:0], prefix...)
	for _, part := range parts {
		name = append(append(name, ' '), part...)
	}
	w.isDone = w.isDone || !w.yield(name)
}

// own gives a clue that has weights for the topic alone.
func (w *witness) own(parts ...string) { w.say(string(w.topic), parts) }

// shared gives one whose weights the topic's family shares, and so learns from more cases.
func (w *witness) shared(parts ...string) { w.say(string(w.topic.family()), parts) }

func (w *witness) both(parts ...string) {
	w.own(parts...)
	w.shared(parts...)
}

func (w *witness) flag(name string, holds bool) {
	if holds {
		w.own(name)
	}
}

// tellOfSubject gives what the question is about, and in what sort of sentence.
func (w *witness) tellOfSubject() {
	before, after, tone := w.at(w.first-1).class, w.at(w.last+1).class, w.tone.String()
	w.own()
	w.both("tone", tone)
	w.own("tone", tone, before)
	w.own("tone", tone, scale(float64(len(w.items))))
	w.flag("plural", w.isPlural(w.last))
	w.flag("capital", w.isCapital(w.at(w.last).from))
	if w.topic == nameTopic {
		w.tellOfName()
		return
	}
	w.own("shape", w.at(w.first).class, w.at(w.last).class)
	for i := w.first; i <= w.last; i++ {
		switch it := w.at(i); {
		case it.amenity.Amenity != nil:
			w.tellOfAmenity(i, before)
		case w.hadRole(i, aPlace):
			m := w.places[it.place]
			w.flag("typo", m.Typo)
			w.flag("inexact", m.Inexact)
			w.flag("everyday", m.Everyday)
			w.flag("announced", m.Announced)
			w.flag("generic", m.IsGeneric())
		case w.hadRole(i, number) && (w.topic == priceTopic || w.topic == numberTopic):
			w.tellOfNumber(it.value)
		case w.hadRole(i, number):
			w.own("count", scale(it.value))
		case i == w.last:
			w.own("is", it.word, before)
			w.own("is", it.word, "+", after)
			fallthrough
		default:
			w.own("is", it.word)
		}
	}
}

func (w *witness) tellOfName() {
	tokens := w.tokens[w.at(w.first).from:w.at(w.last).to]
	for _, t := range tokens {
		w.own("has", t.Key)
	}
	w.flag("long", len(tokens) > 1)
	w.flag("site", w.namesSite(w.first, w.last))
}

func (w *witness) tellOfAmenity(i int, before string) {
	it, keys := w.at(i), w.keys(i)
	w.own("is", keys)
	w.own("is", keys, before)
	w.own("amenity", it.amenity.Key())
	w.flag("clause", it.amenity.Clause)
	w.flag("phrase", it.to-it.from > 2)
	if it.amenity.Vague {
		w.own("vague")
		w.own("vague", before)
	}
}

func (w *witness) tellOfNumber(n float64) {
	const round, lifetime = 5, 50
	w.own("count", scale(min(n, 2*smallestPrice)))
	w.flag("cheap", w.hasAny(sortBy))
	w.flag("round", math.Mod(n, round) == 0)
	w.flag("year", math.Abs(n-float64(w.today.Time().Year())) < lifetime && math.Mod(n, lifetime) != 0)
	w.flag("decimal", n != math.Trunc(n))
	if n >= smallestPrice {
		ratio := scale(n / w.UsualPrice)
		w.both("ratio", ratio)
		w.shared("ratio", ratio, bits(w.Dates.To != 0 || w.hasAny(nights, days)))
	}
}

// scale names the power of two that a number is nearest to.
func scale(n float64) string {
	const widest = 6
	return strconv.Itoa(widest + int(min(max(math.Round(math.Log2(max(n, 1e-9))), -widest), widest)))
}

// tellOfSentence gives the clues to a question about all of it: its words, and what stands around
// those that matter most.
func (w *witness) tellOfSentence() {
	state, matters := bits(w.Budget.Text != "", w.MinRating > 0), w.speaksOfOrder
	if w.topic == speakerTopic {
		state, matters = w.company(), w.speaksOfParty
	}
	w.own("state", state)
	w.own("state", state, w.tone.String())
	for i := range w.items {
		it := &w.items[i]
		w.own("w", it.word)
		w.own("ww", it.word, w.at(i+1).word)
		if w.topic == speakerTopic {
			w.own("w", it.word, state)
		}
		for _, t := range it.tags {
			w.own("t", string(t), state)
		}
		if !matters(i) {
			continue
		}
		lead, next := w.at(w.cue(i, -1)), w.at(w.cue(i, 1))
		w.own("c", it.class, state)
		w.own("c-", w.at(i-1).class, it.class)
		w.own("c+", it.class, w.at(i+1).class)
		w.own("q-", lead.class, it.class)
		w.own("q+", it.class, next.class)
		w.own("qw-", lead.word, state)
		w.own("qw+", next.word, state)
		w.own("mode", it.class, bits(it.isRequest()))
	}
}

func (p *parser) speaksOfOrder(i int) bool {
	return p.hadRole(i, sortBy, costly) || p.is(i, ratingTag) || p.is(i, payTag) || p.is(i, superlativeTag)
}

func (p *parser) speaksOfParty(i int) bool {
	return p.hadRole(i, self, alone) || p.is(i, selfTag) || p.comes(i)
}
