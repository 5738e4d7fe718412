package sentence

import (
	"slices"
	"strings"

	"github.com/vidriera/storefront-mcp/catalog/search/internal/text"
)

// endsClause reports whether an item lies between two clauses.
func (p *parser) endsClause(i int) bool {
	isDash := p.key(i) == "-" && !p.has(i+1, number, money, month, weekday) && !p.has(i-1, number)
	return isDash || p.has(i, stop, pause, but, because) || p.has(i, and) && p.opensStatement(i+1)
}

// opensStatement reports whether an item is a subject or a verb that needs none: "we", "queremos".
func (p *parser) opensStatement(i int) bool {
	isVerb := p.has(i, filler, action, brings) && (p.is(i, tellTag) || p.is(i, wantTag))
	return isVerb && !p.is(i, copulaTag) && !p.is(i, vitalTag) || p.hadRole(i, aside, past)
}

// isPastVerb reports whether an item is a verb in the past tense: "trabajé", "we looked".
func (p *parser) isPastVerb(i int) bool {
	word := p.tokens[p.items[i].from]
	if p.has(i-1, literal) || p.endsClause(i-1) && p.endsClause(i+1) {
		return false
	}
	if !p.isUnknownWord(i) || p.isCapital(p.items[i].from) {
		return p.is(i, didTag) || p.key(i) == "got" && p.has(i-1, kin)
	}
	if strings.HasSuffix(word.Raw, "ed") {
		return p.is(i-1, tellTag) && !p.is(i-1, copulaTag) || p.has(i-1, kin, partner, children, self)
	}
	hasEnding := func(ending string) bool { return strings.HasSuffix(word.Raw, ending) }
	return p.is(i, didTag) || !hasEnding("ré") && slices.ContainsFunc(grammar().pastEndings, hasEnding)
}

// markClauses tells each item whether it is part of a request or of a statement.
func (p *parser) markClauses() {
	const manyUnknown = 2 // a clause with so many runs of words that nothing knows is no list of wishes
	for first := 0; first < len(p.items); {
		last, unknown, didAt, wantAt := first, 0, -1, -1
		isReason := p.has(first-1, because) && !p.is(first-1, soTag) && p.has(first, anAmenity)
		// "We need a flat, with a lift for the pram" goes on asking.
		isAsked, isTold := p.has(first, with, near) && p.key(first-1) == "," && p.items[first-1].isAsked, isReason || p.is(first-1, meanwhileTag)
		for i := first; i < len(p.items) && (i == first || !p.endsClause(i-1)); i++ {
			isAsked = isAsked || p.asks(i, first) || !isTold && p.isOrdered(i)
			isTold = isTold || p.tells(i)
			if p.isUnknownWord(i) && !p.has(i-1, literal, other) {
				unknown++
			}
			if didAt < 0 && p.isPastVerb(i) {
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
			// In "is Tepito safe?" the place is only asked about.
			isSubject := it.role == aPlace && !p.has(p.before(i), in, near) && (p.isWord(p.after(i)) || p.at(p.after(i)).amenity.Vague)
			it.isAsked = (it.isAsked || isQuestion && !isSubject) && !it.isPast
		}
		first = last + 1
	}
}

// asks reports whether an item is a word such as "busco". After "while", only a later "need" is.
func (p *parser) asks(i, clause int) bool {
	isMeanwhile := p.is(clause-1, meanwhileTag) && (!p.is(i, needTag) || i <= clause+1)
	return p.is(i, askTag) && !isMeanwhile && !p.is(i-1, ownTag)
}

// isOrdered reports whether a thing that opens a clause asks, whatever follows: "a flat for my
// mother", "a washer for our towels".
func (p *parser) isOrdered(i int) bool {
	isSubject := p.is(i+1, copulaTag) || p.isPlural(i) && (p.is(i+1, tellTag) || p.is(i+1, wantTag) || p.isUnknownWord(i+1))
	lead := p.before(i)
	isFirst := p.endsClause(lead) || p.isWord(lead) && p.endsClause(p.before(lead))
	isAlone := p.has(i, anAmenity) && isFirst && !p.isPet(i) && !p.tells(i+1) && !p.has(i+1, other, plain, and)
	return (p.at(i).typ != "" && !isSubject || isAlone) && !p.is(i-1, ownTag) && !p.is(i-1, theTag)
}

// isComplement reports whether a thing only completes an earlier word of a clause that has not asked
// for anything yet: "clases de piano", "a party at a loft".
func (p *parser) isComplement(i int) bool {
	link := i - 1
	if p.has(link, article) {
		link--
	}
	isLinked := p.is(link, ofTag) || p.has(link, in) && p.at(i).typ != ""
	return isLinked && !p.at(link).isAsked && (p.isWord(link-1) || p.tells(link-1))
}

// tells reports whether an item makes its clause a statement.
func (p *parser) tells(i int) bool {
	return p.is(i, tellTag) || p.is(i, ownTag) || p.is(i, pronounTag) && p.has(i, filler)
}

// setAsides takes out what tells of an earlier trip, of other people's lives or of what will not
// do. An aside takes its whole clause, but for what was asked before it and after it. One about an
// earlier trip runs on to the end of the sentence.
func (p *parser) setAsides() {
	for i := 0; i < len(p.items); i++ {
		// "En Oaxaca nos quedamos en un loft".
		opensElsewhere := p.has(i, in) && p.endsClause(i-1) && p.isElsewhere(i+1) && (len(p.places) > 1 || p.mentions(hereTag))
		isVerb := p.is(i+2, pronounTag) || p.is(i+2, tellTag) || p.is(i+2, selfTag) || p.isUnknownWord(i+2)
		if !p.has(i, aside, past) && (!opensElsewhere || !isVerb) {
			continue
		}
		if p.is(i, excessTag) && p.inClause(i, func(j int) bool { return j < i && p.has(j, least) && p.has(p.after(j), number, money) }) >= 0 {
			continue // "anything over 200 is too much" is a budget
		}
		first, last := i, i
		want := p.inClause(i, func(j int) bool { return p.is(j, wantTag) })
		for !p.endsClause(first-1) && (want < 0 || want > i) && !p.has(first-1, used) {
			first--
		}
		runsOn := p.has(i, past)
		for !p.resumes(last+1, runsOn) {
			last++
			runsOn = runsOn || p.has(last, past)
		}
		for j := first; j <= last; j++ {
			if p.wouldFilter(j) || p.at(j-1).was == number && j > first {
				p.leave(j, j, asideLeftover)
			}
			p.use(j, j)
		}
		i = last
	}
}

// resumes reports whether the request goes on at an item, after an aside.
func (p *parser) resumes(i int, runsOn bool) bool {
	switch it := p.at(i); {
	case it.role == stop, it.role == but, it.role == party, p.is(i, nowTag), p.is(i, wantTag), it.role == self && p.is(i+1, tellTag):
		return true
	case p.endsClause(i) && runsOn:
		return i+1 < len(p.items) && (p.clauseHas(i+1, wantTag) || p.clauseHas(i+1, nowTag) || p.clauseHas(i+1, elsewhereTag))
	case p.has(i, not, indifferent, prefer):
		return it.role != not || p.is(i+1, wantTag) || p.is(i, avoidTag) && p.has(i-1, to)
	}
	return !runsOn && p.endsClause(i)
}

// wouldFilter reports whether an item is worth quoting back when it is not applied.
func (p *parser) wouldFilter(i int) bool {
	return p.isThing(i) || p.has(i, other) && p.isCapital(p.items[i].from) || p.has(i, money, kin, partner, children) || p.mustBeAccounted(i)
}

// mustBeAccounted reports whether an item is a number, a date or a negation.
func (p *parser) mustBeAccounted(i int) bool {
	if p.has(i, number) {
		return p.tokens[p.items[i].from].Kind == text.Number || !p.is(i, looseTag) || p.is(i-1, wantTag) || p.has(i-1, and) && p.has(i+1, forWhom)
	}
	return p.has(i, not, nor) || p.isDate(i)
}

// hedge returns the word that denies or compares what starts at an item, as in "no en marzo" or
// "don't need 3 bedrooms", or -1.
func (p *parser) hedge(i int) int {
	lead := p.before(i)
	for p.has(lead, in, origin, forWhom, with, brings, party, between, to) {
		lead = p.before(lead)
	}
	if p.has(lead, not, nor, indifferent) && !p.closesWish(lead) || p.has(lead, like) && !p.is(lead, aboutTag) && lead == p.before(i) {
		return lead
	}
	return -1
}

// denialIn returns a negation in the clause of an item, or -1.
func (p *parser) denialIn(i int) int {
	return p.inClause(i, func(j int) bool { return p.hadRole(j, not, nor) })
}

// closesWish reports whether a word such as "opcional" speaks of what comes before it.
func (p *parser) closesWish(i int) bool {
	return p.has(i, indifferent) && p.has(p.before(i), anAmenity, aPlace)
}

// isCorrection reports whether what starts at an item takes back something said before.
func (p *parser) isCorrection(i int) bool {
	const reach = 6
	for j := i - 1; j >= max(i-reach, 0); j-- {
		if p.is(j, correctionTag) || p.is(j, nowTag) {
			return true
		}
	}
	return false
}
