package sentence

import (
	"slices"

	"github.com/vidriera/storefront-mcp/catalog"
)

// member is one or more travellers, as the sentence names them.
type member struct {
	role        role
	count       int // 0 for a plural with no number: "the kids"
	first, last int // items; the last is the noun
	isNumbered  bool
	isFinal     bool // a total that takes back what was said
	isCounted   bool // it has been added to the party
}

// findMembers returns the nouns for people that are counted, owned or listed, and the bare numbers
// that count people.
func (p *parser) findMembers() (members []member) {
	const crowd = 24
	for i, it := range p.items {
		var m member
		switch {
		case p.has(i, kin, partner, children, infants) && p.isPossessive(i+1):
			m = member{role: it.role, first: p.counted(i).first, last: i} // "my wife's office" counts nobody
		case p.has(i, people, adults, kin, partner, children, infants, couple):
			m = p.counted(i)
			if lead := p.before(m.first); m.role == people && (p.has(lead, with, self) || p.has(lead, and) && p.has(lead-1, self)) && !p.items[i].isAsked {
				m.role = kin // "with 3 other people"
			}
			isGuest := p.has(m.first-1, forWhom) && p.is(m.first, ownTag) && m.count == 1 && it.ages == nil && !p.has(i+1, and, pause, self)
			if m.role == children && (isGuest || p.is(i, looseTag) && p.has(p.before(m.first), party) && p.endsClause(i+1)) {
				m.role = kin // "un cuarto para mi hijo", "somos dos chicos"
			}
			if m.role == couple && m.isNumbered && p.is(p.before(m.first), soTag) {
				m.role, m.count = people, 2*m.count // "so two couples"
			}
		case p.has(i, self, alone, twosome):
			m = member{role: it.role, count: 1, first: i, last: i}
		case p.isPartySize(i):
			m = member{role: people, count: int(it.value), first: p.startOfRange(i), last: i, isNumbered: true}
			m.isFinal = p.isCorrection(i) || p.is(p.before(i), soTag) || p.follows(i, correctionTag)
			if p.has(i+1, and) && p.has(i+2, number) && p.closesList(i+2) {
				m.count, m.last = m.count+int(p.items[i+2].value), i+2 // "somos 2 y 2"
			}
			if p.is(i-1, usTag) {
				m.role = adults // "the kids and us two"
			}
		case it.role == company:
			m = member{role: people, count: int(it.value), first: i, last: i, isNumbered: true}
		case len(members) > 0 && p.isMorePeople(members[len(members)-1], i):
			m = member{role: kin, count: int(it.value), first: i, last: i, isNumbered: true} // "me + 1"
		default:
			continue
		}
		if hedge := p.hedge(m.first); m.count > crowd && !it.isRequest() && !p.has(p.before(m.first), party) {
			p.leave(m.first, m.last, asideLeftover) // "a wedding with 200 people"
		} else if hedge >= 0 && m.isNumbered {
			p.leaveUnread(hedge, m.last)
		} else if hedge >= 0 && p.has(i, children, infants) && p.isPadding(hedge+1) == (hedge+1 < i) && !p.is(hedge, auxiliaryTag) {
			p.use(hedge, i) // "sin niños" is a count
		} else if hedge < 0 && (m.role != people || m.count > 0) {
			members = append(members, m)
		}
	}
	return members
}

// isPossessive tells the s of "my sister's house" from that of "my sister's coming".
func (p *parser) isPossessive(i int) bool {
	return p.is(i, possessiveTag) && !p.is(i+1, joinsTag) && !p.has(i+1, article, brings)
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
	case (p.is(i, ownTag) || p.is(i, theTag)) && p.isPlural(noun) && (p.is(noun, pairTag) || p.is(i-1, twoTag)):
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
	if p.is(i+1, groupTag) {
		return false // "somos dos familias"
	}
	isTotal := p.has(i+1, total) || p.has(i-1, total) && p.endsClause(i+1)
	isRecount := (p.isCorrection(i) || p.is(lead, soTag) && p.endsClause(i+1)) && slices.ContainsFunc(p.items[max(i-reach, 0):i], func(it item) bool {
		return it.role == party || it.role == people || it.role == adults || it.was == party || it.was == people || slices.Contains(it.tags, goingTag)
	})
	isSum := p.endsClause(i-1) && p.is(i+1, plusTag) && p.has(i+2, number) && p.endsClause(i+3) // "2+2"
	isAll := isSum || p.key(i-1) == "los" && p.endsClause(i-2) && p.endsClause(i+1)             // "los tres"
	return (isFor || isRecount || isAll) && !isOfThings || p.has(lead, party) || p.is(first-1, goingTag) || p.is(first-1, usTag) && !isOfThings || isTotal && n < grownUp
}

// isMorePeople reports whether a number with no noun adds to a member: "me + 1", "yo y otros dos".
func (p *parser) isMorePeople(m member, i int) bool {
	const several = 12
	link := p.before(i)
	isAdded := link == m.last+1 && (p.is(link, plusTag) || p.has(link, and) && p.is(i-1, anotherTag)) || link == m.last && m.role == self && link < i-1
	return p.has(i, number) && p.items[i].value >= 1 && p.items[i].value < several && p.closesList(i) && isAdded
}

// areListed reports whether only a comma, "and" or "with" stands between two members.
func (p *parser) areListed(a, b member) bool {
	for i := a.last + 1; i < b.first; i++ {
		isAdjective := i == a.last+1 && p.has(i+1, and) && (p.isWord(i) || p.has(i, adults))
		if !isAdjective && !p.has(i, and, pause, with, used, article) && (!p.has(i, forWhom) || !p.has(i-1, and)) && !p.is(i, ownTag) && !p.is(i, theTag) && !p.is(i, paddingTag) {
			return false
		}
	}
	return true
}

// counts reports whether a member adds to the party. Someone who is only spoken of does not.
func (p *parser) counts(members []member, i int) bool {
	m := members[i]
	isListed := i > 0 && p.areListed(members[i-1], m) || i+1 < len(members) && p.areListed(m, members[i+1])
	switch {
	case m.role == self:
		return isListed
	case m.role == alone, m.role == twosome:
		return true
	case m.count == 0, p.items[m.last].isPast && !m.isNumbered && !isListed && !p.is(p.before(m.first), escortTag), !p.isNews(members, i) && (i == 0 || !p.areListed(members[i-1], m) || !m.isNumbered):
		return false
	case !m.isNumbered && m.role != infants && m.role != children && p.isOutsideRoll(members, i):
		return false
	case m.isNumbered, isListed, p.is(p.before(m.first), escortTag), m.role == infants, len(p.items[m.last].ages) > 0:
		return true
	}
	return p.has(p.governor(m.first), with, brings, forWhom, party) || m.role == couple && !p.is(m.first, theTag) || m.role == children && p.has(m.first, article) && p.has(m.first-1, and) ||
		p.isSaidToCome(m) && !slices.ContainsFunc(members[i:], func(later member) bool { return p.wordIs(p.items[later.last].from, themTag) })
}

// isOutsideRoll reports whether the speaker names all who travel, as in "my mother and I" or "just me",
// and a member is neither among them nor said to come as well.
func (p *parser) isOutsideRoll(members []member, i int) bool {
	hasRoll := false
	for first := 0; first < len(members); {
		end := first + 1
		for end < len(members) && p.areListed(members[end-1], members[end]) && (members[end-1].role != alone || p.has(members[end-1].last+1, with, and)) {
			end++
		}
		list := members[first:end]
		isRoll := slices.ContainsFunc(list, func(m member) bool { return m.role == alone || m.role == self && len(list) > 1 })
		if isRoll && first <= i && i < end {
			return false
		}
		hasRoll, first = hasRoll || isRoll, end
	}
	m := members[i]
	return hasRoll && !p.has(p.governor(m.first), brings) && !p.isLedBy(m.first, plusTag) && !p.isWithSpeaker(m) && !p.clauseHas(m.last, alsoTag)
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
	return false
}

// isNews reports whether a member has not been spoken of before, as in "2 kids ... the kids".
func (p *parser) isNews(members []member, i int) bool {
	m := members[i]
	if len(p.items[m.last].ages) > 0 && i > 0 && p.areListed(members[i-1], m) && p.has(p.before(m.first), and) {
		return true
	}
	return m.role != self && !slices.ContainsFunc(members[:i], func(earlier member) bool {
		isAlike := earlier.role == m.role && earlier.isCounted
		if m.role == kin || m.role == couple {
			return isAlike && p.key(earlier.last) == p.key(m.last) && !m.isNumbered
		}
		if m.role == children || m.role == partner {
			isAlike = isAlike && (p.key(earlier.last) == p.key(m.last) && p.key(earlier.first) == p.key(m.first) || !p.areListed(members[i-1], m))
		}
		return isAlike
	})
}
