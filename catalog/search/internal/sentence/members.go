package sentence

import (
	"slices"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/search/internal/fulltext"
)

// member is one or more people, as the sentence names them.
type member struct {
	verdict
	role        role
	count       int // 0 for a plural with no number: "the kids"
	first, last int // items; the last is the noun
	isNumbered  bool
}

func isPerson(it *item) bool {
	switch it.firstRole() {
	case people, adults, kin, partner, children, infants, couple, twosome, company:
		return true
	}
	return false
}

// counted reads the number, the article or the possessive before a noun: "our two little kids".
func (p *parser) counted(noun int) member {
	const adjectives = 3
	m := member{role: p.items[noun].role, first: noun, last: noun, count: len(p.items[noun].ages)}
	i := noun - 1
	for noun-i <= adjectives && (p.isWord(i) || p.at(i).topic == "" && (p.at(i).was == number || p.at(i).was == old) || p.is(i, paddingTag)) {
		i--
	}
	isPlural := p.isPlural(noun)
	switch n := p.at(i).value; {
	case p.has(i, number) && !p.has(i-1, money) && n >= 1 && n <= catalog.MaxGuests && (n == 1 || isPlural || m.role == people):
		m.count, m.first, m.isNumbered = int(n), p.startOfRange(i), true
	case p.has(i, article) || p.is(i, ownTag) || p.is(i, theTag) || p.is(i, anotherTag):
		m.first = i
	}
	switch {
	case m.isNumbered:
	case isPlural && p.is(noun, trioTag):
		m.count = 3
	case isPlural && (p.is(noun, pairTag) || p.key(m.first-1) == "both" || p.key(i+1) == "twin"):
		m.count = 2
	case !isPlural:
		m.count = max(m.count, 1)
	}
	return m
}

// readMember reads a noun for people.
func (p *parser) readMember(i int) {
	m := p.counted(i)
	switch {
	case m.role == company:
		m.count, m.isNumbered = int(p.items[i].value), true
	case m.role == twosome:
		m.count, m.isNumbered = 2, true
	case m.role == couple && p.is(m.first, ownTag) && !m.isNumbered:
		m.role = partner // "mi pareja"
	case m.role == couple:
		m.count *= 2
	case m.role == people && m.count == 0:
		return
	}
	isYoung := m.role == children || m.role == infants
	t, answers := kinTopic, append(make([]answer, 0, 5), asked, ignored)
	switch {
	case isYoung:
		t = childTopic
	case m.role == other:
		slices.Reverse(answers)
	case m.role == people, m.role == twosome, m.role == company:
		t, answers = headcountTopic, append(p.headcountAnswers(answers[:0], m.first, i), ignored)
	case m.count > 1 && p.namesOthers(i):
		answers = append(answers, wholeParty)
	}
	if len(p.members) > 0 && m.count == 0 && !isYoung {
		answers = append(answers, forEach) // "and their wives"
	} else if p.hasHeadcount() && t != headcountTopic && m.role != other {
		answers = append(answers, dropped)
	}
	m.verdict = p.ask(t, m.first, i, answers...)
	switch {
	case m.answer == forEach:
		m.count = p.members[len(p.members)-1].count
	case m.answer == asked && (isYoung || m.role == other):
		p.askOfAge(&m)
	}
	m.isSure = m.isSure && p.endOfRange(m.first) == m.first && (m.count > 0 || m.role != children)
	switch {
	case m.answer == ignored && m.isNumbered && m.first < i:
		p.leave(m.first, i, asideLeftover)
	case m.answer == ignored && p.has(m.first-1, not) && isYoung:
		p.use(m.first-1, i) // "sin niños" is a count
		return
	case m.answer != ignored && m.count > 0, !isYoung && m.role != other:
		p.use(m.first, i)
	}
	p.members = append(p.members, m)
}

// headcountAnswers adds what a count of people may be. It is only a part of the party if a word
// such as "más" joins it to others.
func (p *parser) headcountAnswers(answers []answer, first, last int) []answer {
	answers = append(answers, wholeParty)
	isJoin := func(i int) bool { return p.has(i, and, with, self) || p.is(i, plusTag) || p.is(i, mostTag) }
	if isJoin(first-1) || isJoin(last+1) || p.has(last+1, pause, stop) && isJoin(last+2) || p.has(first-1, pause) && isPerson(p.at(first-2)) {
		answers = append(answers, asked)
	}
	if p.hasHeadcount() {
		answers = append(answers, dropped)
	}
	return answers
}

// hasHeadcount reports whether a number of people has been found to travel.
func (p *parser) hasHeadcount() bool {
	return slices.ContainsFunc(p.members, func(m member) bool { return m.isNumbered && m.answer != ignored })
}

func (p *parser) namesOthers(i int) bool {
	isOther := func(it item) bool { return isPerson(&it) || it.role == self }
	return slices.ContainsFunc(p.items[:i], isOther) || slices.ContainsFunc(p.items[i+1:], isOther)
}

// askOfAge asks whether children who travel are babies, unless their ages tell, and whether a count
// before them takes them in.
func (p *parser) askOfAge(m *member) {
	ages, answers := p.items[m.last].ages, []answer{asked, babies}
	switch {
	case slices.ContainsFunc(ages, isInfant) && len(ages) > 1, ages != nil && !isInfant(ages[0]):
		return
	case ages != nil:
		answers = answers[:1]
	case m.role == infants:
		slices.Reverse(answers)
	}
	if p.hasHeadcount() && m.role != other {
		answers = append(answers, countedBabies)
	}
	age := p.askMore(babyTopic, m.first, m.last, answers...)
	m.verdict = verdict{age.answer, m.isSure && age.isSure}
}

// isListedStranger reports whether a word that no list has stands in a list of people: "two chefs and
// a sommelier", "Priya and I".
func (p *parser) isListedStranger(i int) bool {
	if !p.isUnknownWord(i) || p.isWord(i+1) || p.isThing(i+1) || p.isPet(i+1) || isPerson(p.at(i+1)) || fulltext.IsQuality(p.span(i, i)) || p.items[i].class == didClass {
		return false
	}
	isOne := func(j int) bool {
		return isPerson(p.at(j)) || p.hadRole(j, self) || p.at(j).topic.family() == persons || p.at(j).answer == wholeParty
	}
	lead := p.before(i)
	if !p.has(i-1, article) && !p.is(i-1, ownTag) && !p.is(i-1, theTag) && !p.isCapital(p.items[i].from) {
		return false
	}
	follows := p.has(lead, self) || p.is(i-2, mostTag) && isOne(i-3) || p.has(lead, with) && p.is(i-1, ownTag) || p.has(lead, and, pause) && (isOne(lead-1) || p.at(lead-2).topic == numberTopic)
	return follows || p.has(i+1, self) || p.has(i+1, and) && isOne(p.after(i+1))
}

const infantUnder = 2

func isInfant(age float64) bool { return age < infantUnder }
