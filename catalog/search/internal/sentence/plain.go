package sentence

import "slices"

// What the words say outright is not left to the weights. This file takes away the answers that
// would go against them.

// fitting returns those of the answers about a place, an amenity or a type that its words allow.
func (p *parser) fitting(i int, answers []answer) []answer {
	bar := func(barred ...answer) {
		answers = slices.DeleteFunc(answers, func(a answer) bool { return slices.Contains(barred, a) })
	}
	switch lead := p.leadOf(i); {
	case p.isInBareList(i), p.opensPlainly(i):
		return []answer{asked}
	case p.isDeniedInList(i) && slices.Contains(answers, refused):
		return []answer{refused}
	case p.pointsBack(i):
	case p.isDeniedOnce(i) && slices.Contains(answers, refused):
		bar(asked, nearby)
	case p.is(lead, thanTag), p.isRemembered(i):
		bar(asked, nearby, preferred)
	case p.has(i, anAmenity) && p.isOptional(i, lead):
		bar(asked)
	}
	// Nothing is ruled out unless the sentence has a word that can do so.
	if !p.tone.isNegative && !p.isWary {
		bar(refused)
	}
	return answers
}

// isInBareList reports whether an amenity is one of a list that has nothing but wishes: "pool gym Polanco".
func (p *parser) isInBareList(i int) bool {
	isListed := p.has(i, anAmenity) && !p.items[i].amenity.Vague && p.has(i-1, stop, pause, and, with, used) && !p.has(i-2, to, forWhom)
	return isListed && p.tone == tone{} && !p.hasAny(near, plain, because) && !p.mentions(hopeTag)
}

// opensPlainly reports whether a sentence with no verb and no hedge starts with a kind of place:
// "una casa moderna y tranquila".
func (p *parser) opensPlainly(i int) bool {
	isKind := p.items[i].class == typeClass && !p.is(i, looseTag)
	return i == 1 && p.has(0, article) && isKind && !p.tone.isNegative && !p.tone.isHedged && !p.items[i].isPast && !p.mentions(tellTag)
}

// isDeniedInList reports whether "sin" or "no" and a thing make a whole clause, in a sentence that tells
// no story. Beside a party, "no pets" may only say who comes.
func (p *parser) isDeniedInList(i int) bool {
	lead := p.before(i)
	isWhole := p.has(lead, not) && p.endsClause(p.before(lead)) && p.endsClause(i+1) && !p.has(i+2, not) && (lead == i-1 || p.has(i-1, article))
	isBare := !p.tone.isTold && !p.tone.isHedged && !p.hasAny(indifferent)
	return isWhole && isBare && !p.items[i].amenity.Vague && (!p.isPet(i) || len(p.members) == 0) && !p.mentions(correctionTag)
}

// isDeniedOnce reports whether "no", "nothing with" or "que no tenga" leads a thing, and nothing in its
// clause may turn that round.
func (p *parser) isDeniedOnce(i int) bool {
	negation := p.before(i)
	if p.has(negation, with) {
		negation = p.before(negation)
	}
	mayTurn := func(j int) bool {
		isOfAnother := p.has(j, not, nor) && j > i && p.isThing(p.after(j)) // "no pool and no hot tub"
		return j != negation && !isOfAnother && (p.items[j].isNegative || p.has(j, prefer, aside) || j > i && p.is(j, tellTag) && !p.hadRole(j-1, because))
	}
	return p.has(negation, not) && p.items[negation].text == denial && !p.is(negation+1, wantTag) && p.inClause(i, mayTurn) < 0
}

// leadOf returns the item that brings a thing in, past the likes of "que no tenga" and "if there's no".
func (p *parser) leadOf(i int) int {
	isLink := func(j int) bool { return p.has(j, with, not, party) || p.has(j, prefer) && p.is(j, looseTag) }
	lead := p.before(i)
	for isLink(lead) && (isLink(p.before(lead)) || p.has(p.before(lead), prefer, indifferent)) {
		lead = p.before(lead)
	}
	return lead
}

// isOptional reports whether the words on either side of an amenity say that it does not matter,
// or is only preferred.
func (p *parser) isOptional(i, lead int) bool {
	tail := p.after(i)
	isPreferred := p.has(lead, prefer) && !p.is(lead, looseTag) && !p.is(lead, ifTag) && p.items[lead].text != verb
	return isPreferred || p.has(lead, indifferent) || p.has(tail, prefer) && p.items[tail].text == verb || p.has(tail, indifferent) && p.endsClause(p.after(tail))
}

// isRemembered reports whether an item follows a word such as "last time" or "me dijeron" in its
// clause, or any verb in the past tense if the clause is a whole sentence.
func (p *parser) isRemembered(i int) bool {
	isWhole := p.endOfSentence(i, -1) == p.items[i].clause && p.endOfSentence(i, 1)+1 >= p.endOfClause(i) && !p.isPet(i)
	isTense := func(j int) bool {
		return p.hadRole(j, past) || p.is(j, hearsayTag) || isWhole && p.items[j].class == didClass
	}
	return p.items[i].isPast && p.inClause(i, func(j int) bool { return j < i && isTense(j) }) >= 0
}

// pointsBack reports whether later words may ask for what an item names: "we want that again".
func (p *parser) pointsBack(i int) bool {
	end := p.endOfClause(i)
	for j := i + 1; p.isInSight(j, i); j++ {
		isWish := p.is(j, wantTag) || p.is(j, vitalTag) || p.has(j, with, near) && p.closesList(j)
		hasObject := func(k int) bool { return p.isThing(k) || p.has(k, number) && !p.is(k, looseTag) }
		if p.is(j, thereTag) || p.is(j, againTag) || j <= end && p.is(j, vitalTag) || j > end && isWish && p.inClause(j, hasObject) < 0 {
			return true
		}
	}
	return false
}

// boundOf returns which way the words beside an amount bound it: atMost, atLeast or, if they do not
// say or a negation may turn them round, ignored.
func (p *parser) boundOf(first, last int) answer {
	word := p.before(first)
	if !p.has(word, most, least) || p.is(word, limitTag) {
		word = last + 1
		if p.key(word) == "+" && p.tokens[p.items[word].from].Start == p.tokens[p.items[last].to-1].End {
			return atLeast // "3000+", and not "3000 + taxes"
		}
		if !p.has(word, most, least) || p.has(p.after(word), number, money) {
			return ignored
		}
	}
	// "Nada de menos de", "no quiero nada por debajo de", "can't go over".
	turn := word
	for word < first && p.has(p.before(turn), not, nor) {
		turn = p.before(turn)
	}
	mayTurn := func(i int) bool { return p.items[i].isNegative && i != word || p.is(i, excessTag) }
	switch isTurned := turn < word; {
	case !isTurned && (!p.items[first].isRequest() || p.inClause(first, mayTurn) >= 0):
		return ignored
	case p.has(word, most) != isTurned:
		return atMost
	}
	return atLeast
}

// plainOrder returns the order that a phrase such as "best rated" asks for, if nothing in its clause
// makes it doubtful, or else ignored. "Barato" beside a budget only describes it.
func (p *parser) plainOrder() answer {
	for i, it := range p.items {
		isDoubt := func(j int) bool {
			return j != i && (p.items[j].isNegative || p.hadRole(j, number, indifferent, origin))
		}
		if it.role != sortBy || p.is(i, looseTag) || it.isPast || p.inClause(i, isDoubt) >= 0 {
			continue
		}
		if it.text == "rating" {
			return bestRated
		}
		if p.Budget.Text == "" && it.isRequest() {
			return cheapest
		}
	}
	return ignored
}
