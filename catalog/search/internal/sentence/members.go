package sentence

import (
	"slices"

	"github.com/vidriera/storefront-mcp/catalog"
)

// member is one or more travellers, as the sentence names them.
type member struct {
	role         role
	count        int // 0 for a plural with no number: "the kids"
	first, last  int // items; the last is the noun
	isNumbered   bool
	isCorrection bool // it takes back what was said
}

// findMembers returns the nouns for people, and the bare numbers that count people.
func (p *parser) findMembers() (members []member) {
	const crowd = 24
	for i, it := range p.items {
		m, ok := p.memberAt(i)
		if !ok {
			continue
		}
		switch hedge := p.hedge(m.first); {
		case m.count > crowd && !it.isRequest() && !p.has(p.before(m.first), party), m.count > 0 && p.has(p.before(m.first), visits):
			p.leave(m.first, m.last, asideLeftover) // "a wedding with 200 people", "visiting my two sisters"
		case hedge < 0:
			members = append(members, m)
		case m.isNumbered:
			p.leaveUnread(hedge, m.last)
		case p.has(i, children, infants) && p.isPadding(hedge+1) == (hedge+1 < i) && !p.is(hedge, auxiliaryTag):
			p.use(hedge, i) // "sin niños" is a count
		}
	}
	return members
}

func (p *parser) memberAt(i int) (m member, ok bool) {
	it := p.at(i)
	m = member{role: it.role, count: 1, first: i, last: i}
	isPossessive := p.is(i+1, possessiveTag) && !p.is(i+2, joinsTag) && !p.has(i+2, article, brings)
	switch {
	case p.has(i, kin, partner, children) && isPossessive:
		m.count, m.first = 0, p.counted(i).first // "my wife's office" counts nobody
	case p.has(i, people, adults, kin, partner, children, infants, couple):
		m = p.counted(i)
		lead := p.before(m.first)
		if m.role == people && !it.isAsked && (p.has(lead, with, self) || p.has(lead, and) && p.has(lead-1, self)) {
			m.role = kin // "with 3 other people"
		}
	case p.has(i, self, alone, twosome):
	case it.role == company, p.isPartySize(i):
		m = member{role: people, count: int(it.value), first: p.startOfRange(i), last: i, isNumbered: true}
		if p.is(i-1, usTag) {
			m.role = adults // "the kids and us two"
		}
	default:
		return m, false
	}
	m.isCorrection = p.isCorrection(m.first) || p.is(p.before(m.first), soTag)
	if m.role == couple && m.isNumbered && m.isCorrection {
		m.role, m.count = people, 2*m.count // "so two couples"
	}
	return m, m.role != people || m.count > 0
}

// counted reads the number, the article or the possessive before a noun: "our two little kids".
func (p *parser) counted(noun int) member {
	const adjectives = 3
	m := member{role: p.items[noun].role, first: noun, last: noun, count: len(p.items[noun].ages)}
	i := noun - 1
	for noun-i <= adjectives && (p.isWord(i) || p.at(i).was == number || p.at(i).was == old || p.is(i, paddingTag)) {
		i--
	}
	switch n := p.at(i).value; {
	case p.has(i, number) && !p.has(i-1, money) && n >= 1 && n <= catalog.MaxGuests && (n == 1 || p.isPlural(noun) || m.role == people):
		m.count, m.first, m.isNumbered = int(n), p.startOfRange(i), true
	case (p.is(i, ownTag) || p.is(i, theTag)) && p.isPlural(noun) && (p.is(noun, pairTag) || p.key(i-1) == "both"):
		m.count, m.first = 2, i
	case p.isPlural(noun) && p.is(noun, pairTag) && (p.has(noun+1, and, self, with) || m.count > 0):
		m.count = 2
	case (p.has(i, article) || p.is(i, ownTag) || p.is(i, anotherTag)) && !p.isPlural(noun):
		m.count, m.first = max(m.count, 1), i
		m.isNumbered = p.is(i, anotherTag)
	case p.is(i, ownTag) || p.is(i, theTag):
		m.first = i
	}
	if m.count == 0 && !p.isPlural(noun) && m.role != people && (!p.isWord(noun+1) || m.role == couple || p.startsWith(noun, ownTag)) {
		m.count = 1 // "con bebé", "pareja"
	}
	if m.role == couple && p.is(m.first, ownTag) {
		m.role = partner // "mi pareja"
	}
	if m.role == partner && m.isNumbered && m.count > 1 {
		m.role = kin // "six girlfriends"
	}
	// In "a 2 person tent" and "a person who snores" nobody is counted.
	if m.role == people && !m.isNumbered && (p.is(m.first, articleATag) || !p.has(p.before(m.first), forWhom, party) && !p.endsClause(noun+1)) {
		m.count = 0
	}
	return m
}

// isPartySize reports whether a number with no noun counts people: "somos 4", "para dos".
func (p *parser) isPartySize(i int) bool {
	const largest, grownUp, reach = 40, 18, 12
	n := p.items[i].value
	if !p.has(i, number) || n < 1 || n > largest || n != float64(int(n)) || p.unitAfter(i) >= 0 || p.endOfRange(i) > i || p.period(i+1).nights > 0 {
		return false
	}
	if p.is(i+1, ordinalTag) || n >= grownUp && p.has(i+1, and) && p.has(i+2, number) {
		return false // "we are 34 and 36"
	}
	first := p.startOfRange(i)
	lead := p.before(first)
	for p.has(lead, most, least, between, like) || p.is(lead, aboutTag) {
		first, lead = lead, p.before(lead)
	}
	isFor := p.has(lead, forWhom) && (lead == first-1 || p.is(first-1, aboutTag) || p.is(first-1, theTag))
	isOfThings := p.has(i+1, other, plain, anAmenity) && n == 1 || p.isPlural(i+1) && p.has(i+1, other, plain, anAmenity, filler) && !p.is(i+1, theTag) // "for 2 cars"
	isTotal := (p.has(i+1, total) || p.has(i-1, total) && p.endsClause(i+1)) && n < grownUp
	isTurned := p.isCorrection(i) || p.is(lead, soTag) && p.endsClause(i+1)
	isRecount := false
	for j := max(i-reach, 0); j < i && isTurned; j++ {
		isRecount = isRecount || p.hadRole(j, party, people, adults, kin) || p.is(j, goingTag)
	}
	isStated := (p.has(lead, party) || p.is(first-1, goingTag)) && !p.is(i+1, groupTag) // not "somos dos familias"
	return (isFor || isRecount || p.is(first-1, usTag)) && !isOfThings || isStated || isTotal
}

// listsOf splits members into lists: those with only a comma, "and" or "with" between them. A total
// starts a list, of itself and those who are added to it.
func (p *parser) listsOf(members []member) (lists [][]member) {
	first := 0
	for i := 1; i < len(members); i++ {
		m := members[i]
		isAdded := p.has(p.before(m.first), and) && (m.isNumbered || p.closesList(m.last)) // not "and the youngest needs a cot"
		if !p.areListed(members[i-1], m) || m.role == people || members[first].role == people && !isAdded {
			lists, first = append(lists, members[first:i]), i
		}
	}
	return append(lists, members[first:])
}

func (p *parser) areListed(a, b member) bool {
	if (a.role == alone || a.role == twosome) && p.has(a.last+1, pause) {
		return false
	}
	const reach = 6
	isDescribed := p.is(a.last+1, ofTag) || p.has(a.last+1, origin) || p.key(a.last+1) == "("
	if isDescribed && b.role == self && b.first-a.last <= reach && p.closesList(b.last) {
		return true // "my friend from college and I"
	}
	for i := a.last + 1; i < b.first; i++ {
		isAdjective := i == a.last+1 && p.has(i+1, and, self, pause) && p.isWord(i)
		isLink := p.has(i, and, pause, with, used, article) && p.key(i) != ":" || p.has(i, forWhom) && p.has(i-1, and)
		if !isAdjective && !isLink && !p.is(i, ownTag) && !p.is(i, theTag) && !p.is(i, paddingTag) {
			return false
		}
	}
	return true
}

// isRoll reports whether a list sets out to name all who travel: "my mother and I", "just me", "2 adults".
func (p *parser) isRoll(list []member) bool {
	return slices.ContainsFunc(list, func(m member) bool {
		return m.role == alone || (m.role == self || p.is(m.last, themTag)) && len(list) > 1 || m.role == adults && m.isNumbered
	})
}

// travels reports whether the people of a list come, and are not just spoken of. Once all have been
// named, another grown-up has to be brought along.
func (p *parser) travels(list []member, isRollCalled bool) bool {
	m := list[0]
	isCounted := slices.ContainsFunc(list, func(m member) bool { return m.isNumbered || p.items[m.last].ages != nil })
	isCouple := m.role == twosome || m.role == couple && !p.is(m.first, theTag)
	switch {
	case p.isRoll(list), isCounted, isCouple, p.isWithSpeaker(list):
		return true
	case p.items[m.last].isPast, p.follows(m.first, behindTag), len(list) == 1 && (m.role == self || p.is(m.last, themTag)):
		return false
	case m.role == infants, p.has(m.first-1, and) && p.endsClause(m.first-2), p.isLedBy(m.first, plusTag):
		return true
	case isRollCalled && m.role != children:
		return p.is(m.first, ownTag) && p.clauseHas(m.last, alsoTag)
	}
	return len(list) > 1 || p.has(p.before(m.first), forWhom, party) || p.isSaidToCome(m)
}

// isWithSpeaker reports whether a list is of those who come along: "with my mother", "my mother is
// coming with me".
func (p *parser) isWithSpeaker(list []member) bool {
	first, last := list[0].first, list[len(list)-1].last
	isWithMe := func(i int) bool {
		return i > last && (p.is(i, besideMeTag) || p.has(i, with) && (p.key(i+1) == "me" || p.is(i+1, usTag)))
	}
	lead := p.governor(first)
	return p.has(lead, with, brings) || p.is(lead, escortTag) || p.inClause(last, isWithMe) >= 0 && p.denialIn(last) < 0
}

// governor returns the word before an item, or before the pet that is listed before it.
func (p *parser) governor(i int) int {
	lead := p.before(i)
	if pet := p.at(lead - 1).was; p.has(lead, and) && (pet == breed || pet == anAmenity) {
		for lead--; p.has(lead, used); {
			lead = p.before(lead)
		}
	}
	return lead
}

// isSaidToCome reports whether someone is the subject of a verb such as "vienen".
func (p *parser) isSaidToCome(m member) bool {
	const reach = 7
	for i := m.last + 1; i <= m.last+reach && !p.has(i, stop, but, because, not); i++ {
		if p.is(i, joinsTag) {
			return p.is(m.first, ownTag)
		}
	}
	return p.is(m.first-1, goingTag)
}
