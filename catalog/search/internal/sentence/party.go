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
}

// headcount adds up the travellers, who may be given as a whole, by age, one by one, or all three.
type headcount struct {
	whole  int // "somos 4"
	adults int // "2 adultos"
	named  int // "mi esposa", "3 amigos", "dos parejas"

	teens, children, infants int
	atLeast                  int // "luna de miel"

	speaker, partner bool // they go too
	isSingle         bool // the speaker says "yo", and stands for nobody else
	isUnsure         bool
}

// readParty reads who travels.
func (p *parser) readParty() {
	p.readAges()
	p.readPets()
	members := p.findMembers()
	var h headcount
	var wholeAt member
	adding := role("") // the count that "and" adds to: "4 personas y 2 niños"
	for i, m := range members {
		if i == 0 || !p.has(p.before(m.first), and) || !p.areListed(members[i-1], m) {
			adding = ""
		}
		switch {
		case m.role == people && adding == "" && h.whole > 0 && m.count != h.whole:
			if m.count > h.whole || p.isCorrection(m.first) {
				m, wholeAt, h.whole = wholeAt, m, m.count
			}
			p.leave(m.first, m.last, asideLeftover)
		case m.role == people && adding == "":
			h.whole, wholeAt, adding = m.count, m, people
		case p.counts(members, i):
			p.addMember(&h, m, adding)
			if m.role == adults && adding == "" {
				adding = adults
			}
		default:
			h.isUnsure = h.isUnsure || m.isNumbered || h.whole > 0 && p.isLedBy(m.first, plusTag) || h.whole == 0 && (h.adults == 0 || m.role == children) && p.isNews(members, i)
		}
	}
	p.settleParty(h, members)
	if p.Party.Guests() == 0 {
		p.readUnknownCompany()
	}
}

// readUnknownCompany looks for people under a word that the list lacks. "4 surfistas" as a clause
// of its own is taken as the party, and "con mi socio" is quoted.
func (p *parser) readUnknownCompany() {
	const largest = 20
	for i, it := range p.items {
		switch {
		case it.role == number && it.value > 1 && it.value <= largest && p.endsClause(i-1) && p.has(i+1, other) && p.isPlural(i+1) && p.isWord(i+1) && p.endsClause(i+2):
			p.Party.Adults, p.Guessed.Party = int(it.value), []string{p.span(i, i+1)}
			p.use(i, i+1)
			return
		case (it.role == with || it.role == self) && p.is(i+1, ownTag) && p.has(i+2, other) && p.isWord(i+2):
			p.Guessed.Party = append(p.Guessed.Party, p.span(i+1, i+2))
		}
	}
}

// findMembers returns the nouns for people that are counted, owned or listed, and the bare numbers
// that count people.
func (p *parser) findMembers() (members []member) {
	for i, it := range p.items {
		var m member
		switch {
		case p.has(i, kin, partner, children) && p.is(i+1, possessiveTag):
			m = member{role: it.role, first: i, last: i} // "my wife's office" counts nobody
		case p.has(i, people, adults, kin, partner, children, infants, couple):
			m = p.counted(i)
			if lead := p.before(m.first); m.role == people && (p.has(lead, with, self) || p.has(lead, and) && p.has(lead-1, self)) && !p.items[i].isAsked {
				m.role = kin // "with 3 other people"
			}
		case p.has(i, self, alone, twosome):
			m = member{role: it.role, count: 1, first: i, last: i}
		case p.isPartySize(i):
			m = member{role: people, count: int(it.value), first: p.startOfRange(i), last: i, isNumbered: true}
		default:
			continue
		}
		if hedge := p.hedge(m.first); hedge >= 0 && m.isNumbered {
			p.leaveUnread(hedge, m.last)
		} else if hedge >= 0 && p.has(i, children, infants) && p.isPadding(hedge+1) == (hedge+1 < i) && !p.is(hedge, auxiliaryTag) {
			p.use(hedge, i) // "sin niños" is a count
		} else if hedge < 0 && (m.role != people || m.count > 0) {
			members = append(members, m)
		}
	}
	return members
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
	case (p.is(i, ownTag) || p.is(i, theTag)) && p.isPlural(noun) && p.is(noun, pairTag):
		m.count, m.first = 2, i
	case (p.has(i, article) || p.is(i, ownTag) || p.is(i, anotherTag)) && !p.isPlural(noun):
		m.count, m.first = max(m.count, 1), i
		m.isNumbered = p.is(i, anotherTag)
	case p.is(i, ownTag) || p.is(i, theTag):
		m.first = i
	}
	if m.count == 0 && !p.isPlural(noun) && m.role != people && (!p.isWord(noun+1) || m.role == couple) {
		m.count = 1 // "con bebé", "pareja"
	}
	if m.role == couple && p.is(m.first, ownTag) {
		m.role = partner // "mi pareja"
	}
	// In "a 2 person tent" and "a person who snores" nobody is counted.
	if m.role == people && !m.isNumbered && (!p.has(p.before(m.first), forWhom, party) || p.is(m.first, articleATag)) {
		m.count = 0
	}
	return m
}

// isPartySize reports whether a number with no noun counts people: "somos 4", "para dos".
func (p *parser) isPartySize(i int) bool {
	const largest, grownUp = 40, 18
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
	isRecount := p.isCorrection(i) && slices.ContainsFunc(p.items[max(i-8, 0):i], func(it item) bool { return it.role == party || it.role == people })
	return (isFor || isRecount) && !isOfThings || p.has(lead, party) || p.is(first-1, goingTag) || p.has(i+1, total) && n < grownUp
}

// areListed reports whether only a comma, "and" or "with" stands between two members.
func (p *parser) areListed(a, b member) bool {
	for i := a.last + 1; i < b.first; i++ {
		if !p.has(i, and, pause, with, used, article) && !p.is(i, ownTag) && !p.is(i, theTag) && !p.is(i, paddingTag) {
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
	case m.count == 0, !p.isNews(members, i) && (i == 0 || !p.areListed(members[i-1], m) || !m.isNumbered):
		return false
	case m.isNumbered, isListed, m.role == infants, len(p.items[m.last].ages) > 0:
		return true
	}
	lead := p.before(m.first)
	return p.has(lead, with, brings, forWhom, party) || m.role == couple && !p.is(m.first, theTag) || p.isSaidToCome(m)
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
	return m.role != self && !slices.ContainsFunc(members[:i], func(earlier member) bool {
		isAlike := earlier.role == m.role && earlier.count > 0
		if m.role == kin || m.role == couple {
			return isAlike && p.key(earlier.last) == p.key(m.last) && !m.isNumbered
		}
		if m.role == children || m.role == partner {
			isAlike = isAlike && (p.key(earlier.last) == p.key(m.last) && p.key(earlier.first) == p.key(m.first) || !p.areListed(members[i-1], m))
		}
		return isAlike
	})
}

// addMember counts a member. Adding is the count that it follows after "and", if any.
func (p *parser) addMember(h *headcount, m member, adding role) {
	lead, n := p.before(m.first), m.count
	if m.role == couple {
		n *= 2
	}
	if adding == people && m.role != infants && m.role != self {
		h.whole += n
	}
	h.isUnsure = h.isUnsure || h.whole > 0 && adding == "" && p.has(lead, with) && m.role != infants
	switch m.role {
	case self, alone:
		h.speaker, h.isSingle = true, true
	case twosome:
		h.atLeast = 2
	case adults, people:
		h.adults += n
	case children, infants:
		p.addChildren(h, m)
	case couple:
		if m.isNumbered || h.named > 0 && p.has(lead, and, with) {
			h.named += n
			h.speaker = h.speaker || p.has(lead, with)
		} else {
			h.atLeast = 2 // the speaker is one of it
		}
	default:
		if adding == adults || p.has(lead, party) && m.isNumbered {
			h.adults += n // "somos 4 amigas"
			break
		}
		h.named += n
		h.partner = h.partner || m.role == partner
		h.speaker = h.speaker || p.has(lead, with, brings) || p.is(m.first-1, joinsTag)
	}
}

func (p *parser) addChildren(h *headcount, m member) {
	const infantUnder = 2
	it := p.items[m.last]
	for i := range max(m.count, len(it.ages)) {
		age := it.value // the usual one for the noun
		isAged := i < len(it.ages) || len(it.ages) > 0 && p.is(m.last, pairTag)
		if isAged {
			age = it.ages[min(i, len(it.ages)-1)]
		}
		switch {
		case age < infantUnder && (m.role == infants || isAged):
			h.infants++
		case age >= float64(p.ChildUnder):
			h.teens++
		default:
			h.children++
		}
	}
}

// settleParty works out the party, and quotes what it rests on if someone had to be assumed.
func (p *parser) settleParty(h headcount, members []member) {
	young := h.teens + h.children
	named := h.named
	switch {
	case h.speaker && !h.partner && h.atLeast == 2 && named > 0, !h.speaker && !h.partner && h.atLeast == 2:
		named += 2
	case h.speaker, h.partner:
		named++
	}
	grownUps := max(h.adults, named, h.atLeast)
	if grownUps == 0 && h.whole == 0 && young > 0 {
		grownUps, h.isUnsure = 1, true
		if p.mentions(weTag) {
			grownUps++
		}
	}
	// "We are coming with my parents" does not say how many "we" are.
	h.isUnsure = h.isUnsure || h.whole+h.adults == 0 && h.speaker && !h.isSingle && !h.partner && h.named > 0 && p.mentions(weTag)
	if h.whole+grownUps == 0 && p.mentions(weTag) && slices.ContainsFunc(members, func(m member) bool { return m.role == partner }) {
		grownUps, h.isUnsure = 2, true // "my wife is a chef, so we need a kitchen"
	}
	guests := max(h.whole, grownUps+young)
	h.isUnsure = h.isUnsure || h.whole > 0 && h.adults+h.named > 0 && grownUps+young != h.whole || h.adults > 0 && h.named > 0
	p.Party.Children, p.Party.Infants = max(min(h.children, guests-1), 0), h.infants
	p.Party.Adults = guests - p.Party.Children

	for _, m := range members {
		// "The wedding has 80 guests".
		isOfOthers := !p.items[m.last].isRequest() && p.inClause(m.last, func(i int) bool { return p.is(i, weTag) || p.has(i, party, self) }) < 0
		h.isUnsure = h.isUnsure || h.whole+h.adults == 0 && p.isSaidToCome(m) || m.isNumbered && (isOfOthers || p.endOfRange(m.first) > m.first)
		if guests == 0 && m.role != self && h.infants == 0 && p.is(m.first, ownTag) {
			p.Guessed.Party = append(p.Guessed.Party, p.span(m.first, m.last))
		}
		if m.count > 0 && m.role != self {
			p.use(m.first, m.last)
		}
	}
	const several = 3
	if guests > 0 && (h.isUnsure || h.whole+h.adults == 0 && len(members) >= several) {
		for _, m := range members {
			if m.role != self {
				p.Guessed.Party = append(p.Guessed.Party, p.span(m.first, m.last))
			}
		}
	}
}

// readPets counts the animals that come along. Merely asking that pets be allowed counts none.
func (p *parser) readPets() {
	var seen []string
	for i, it := range p.items {
		isAnimal := it.role == anAmenity && it.amenity.Icon == "pets" && p.key(i) != ""
		if !isAnimal && it.role != breed {
			continue
		}
		m := p.counted(i)
		isBrought := !isAnimal || p.has(p.before(m.first), with, brings) || m.first < i && !p.isWord(i+1) && p.at(i+1).typ == ""
		if p.hedge(m.first) >= 0 || !isBrought || m.count == 0 && !p.is(m.first, ownTag) || p.has(i+1, without) || p.is(p.before(m.first), allowTag) && !m.isNumbered && !p.is(m.first, ownTag) {
			continue
		}
		// "My dog, a beagle", and "my dog ... the dog", are one.
		if p.Party.Pets == 0 || p.has(p.before(m.first), and) && !slices.Contains(seen, p.key(i)) {
			p.Party.Pets += max(m.count, 1)
		}
		seen = append(seen, p.key(i))
		if isAnimal {
			p.requireAmenity(it.amenity.Amenity)
		}
		p.use(m.first, i)
	}
}
