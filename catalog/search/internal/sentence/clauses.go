package sentence

import (
	"slices"
	"strings"
)

// endsClause reports whether an item lies between two clauses.
func (p *parser) endsClause(i int) bool {
	isDash := p.key(i) == "-" && !p.has(i+1, number, money, month, weekday) && !p.has(i-1, number)
	return isDash || p.has(i, stop, pause, but, because) || p.has(i, and) && p.opensStatement(i+1)
}

// opensStatement reports whether an item is a subject or a verb that needs none: "we", "queremos".
func (p *parser) opensStatement(i int) bool {
	isVerb := p.has(i, filler, action, brings) && (p.is(i, tellTag) || p.is(i, wantTag))
	return isVerb && !p.is(i, copulaTag) && !p.is(i, vitalTag) || p.has(i, aside, past)
}

// closesList reports whether nothing but padding follows an item in its clause, or in its part of a list.
func (p *parser) closesList(i int) bool {
	next := p.after(i)
	return p.endsClause(next) || p.has(next, and)
}

// isPastVerb reports whether an item is a verb in the past tense: "trabajé", "we looked".
func (p *parser) isPastVerb(i int) bool {
	word := p.tokens[p.items[i].from]
	if p.has(i-1, literal) || p.endsClause(i-1) && p.endsClause(i+1) {
		return false
	}
	if !p.isUnknownWord(i) || p.isCapital(p.items[i].from) {
		return p.is(i, didTag)
	}
	if strings.HasSuffix(word.Raw, "ed") {
		return p.is(i-1, tellTag) && !p.is(i-1, copulaTag) || p.has(i-1, kin, partner, children, self)
	}
	hasEnding := func(ending string) bool { return strings.HasSuffix(word.Raw, ending) }
	return p.is(i, didTag) || !hasEnding("ré") && slices.ContainsFunc(grammar().pastEndings, hasEnding)
}

// markClauses tells each item whether it is part of a request, of a statement or of a memory.
func (p *parser) markClauses() {
	const manyUnknown = 2 // a clause with so many runs of words that nothing knows is no list of wishes
	for first := 0; first < len(p.items); {
		last, unknown, didAt, wantAt := first, 0, -1, -1
		// "We need a flat, with a lift for the pram" goes on asking.
		isAsked, isTold := p.has(first, with, near) && p.key(first-1) == "," && p.items[first-1].isAsked, false
		for i := first; p.isInSight(i, first) && (i == first || !p.endsClause(i-1)); i++ {
			isAsked = isAsked || p.is(i, askTag) && !p.is(i-1, ownTag) || !isTold && p.at(i).typ != "" && !p.is(i-1, ownTag) && !p.is(i-1, theTag)
			isTold = isTold || p.is(i, tellTag) || p.is(i, ownTag) || p.is(i, pronounTag) && p.has(i, filler)
			if p.isUnknownWord(i) && !p.has(i-1, literal, other) {
				unknown++
			}
			if didAt < 0 && (p.has(i, aside, past) || p.isPastVerb(i)) {
				didAt = i
			} else if wantAt < 0 && p.is(i, wantTag) {
				wantAt = i
			}
			p.items[i].clause, p.items[i].isAsked, last = first, isAsked, i
		}
		isQuestion := p.tokens[p.items[last].from].Raw == "?"
		for i := first; i <= last; i++ {
			it := &p.items[i]
			it.isPast = didAt >= 0 && (wantAt < 0 || max(i, didAt) < wantAt)
			it.isTold = isTold || it.isPast || unknown >= manyUnknown
			it.isAsked = (it.isAsked || isQuestion) && !it.isPast
		}
		first = last + 1
	}
}

// endOfClause returns the last item of the clause of another.
func (p *parser) endOfClause(i int) int {
	for p.at(i+1).clause == p.items[i].clause {
		i++
	}
	return i
}

// endOfSentence returns the last item before a full stop, in a direction.
func (p *parser) endOfSentence(i, step int) int {
	for from := i; p.isInSight(i+step, from) && !p.has(i+step, stop); {
		i += step
	}
	return i
}
