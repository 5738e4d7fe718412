package sentence

import (
	"slices"
)

// headcount adds up the travellers, who may be given as a total, by age, one by one, or all three.
// Lists often speak of the same people, so it keeps the largest count of each kind.
type headcount struct {
	total   int            // "somos 4"
	adults  int            // "2 adultos"
	named   map[string]int // friends and relatives, by their noun
	speaker bool
	partner bool

	teens, children, infants int
}

// grownUps returns how many are counted or named, whichever is more.
func (h *headcount) grownUps() int {
	named := 0
	for _, n := range h.named {
		named += n
	}
	if h.partner {
		named += 2
	} else if h.speaker {
		named++
	}
	return max(h.adults, named)
}

func (h *headcount) young() int { return h.teens + h.children }

func (h *headcount) merge(list headcount) {
	h.adults, h.speaker, h.partner = max(h.adults, list.adults), h.speaker || list.speaker, h.partner || list.partner
	if list.young() > h.young() {
		h.teens, h.children = list.teens, list.children
	}
	h.infants = max(h.infants, list.infants)
	for noun, n := range list.named {
		h.named[noun] = max(h.named[noun], n)
	}
}

// readParty reads who travels: a stated total or else the people of every list that travels, each
// once. Where it had to assume anything, it quotes what the count rests on.
func (p *parser) readParty() {
	p.readAges()
	p.readPets()
	members := p.findMembers()
	if len(members) > 0 {
		p.countParty(members)
	}
	p.readUnknownCompany(members)
}

func (p *parser) countParty(members []member) {
	lists := p.listsOf(members)
	isRollCalled := slices.ContainsFunc(lists, p.isRoll)
	h, isSure := headcount{named: map[string]int{}}, true
	var total member
	for _, list := range lists {
		switch first := list[0]; {
		case first.role == people:
			total = p.chooseTotal(total, first)
			more := p.count(list[1:]) // "4 personas y 2 niños"
			h.total = total.count + more.grownUps() + more.young()
			h.merge(headcount{teens: more.teens, children: more.children, infants: more.infants})
		case p.travels(list, isRollCalled):
			h.merge(p.count(list))
			if h.total > 0 && first.role == infants && p.follows(first.last, amongTag) {
				h.total, isSure = max(h.total-first.count, 1), false // "4, counting the baby"
			}
		case first.count > 0 && h.total+h.adults == 0, first.role == children && h.total+h.young() == 0:
			isSure = false
		}
	}
	guests := h.grownUps() + h.young()
	switch {
	case h.total > 0:
		isSure = isSure && h.infants == 0 && len(h.named) == 0 && (h.grownUps() == 0 || guests == h.total)
		guests = max(h.total, h.adults+h.young())
	case h.grownUps() == 0:
		guests += p.assumeGrownUps(members, h.young())
		isSure = false
	case h.adults > 0:
		isSure = isSure && len(h.named) == 0
	default:
		// Only "my wife and I" or "four friends" needs no adding up.
		isSure = isSure && (len(members) == 1 && (isRollCalled || !h.speaker) || len(members) == 2 && len(lists) == 1 && isRollCalled)
	}
	p.Party.Children, p.Party.Infants = max(min(h.children, guests-1), 0), h.infants
	p.Party.Adults = guests - p.Party.Children
	p.quoteParty(members, isSure && !slices.ContainsFunc(members, p.isDoubtful))
}

// chooseTotal returns the larger of two totals, or the later if it corrects the first, and quotes the other.
func (p *parser) chooseTotal(first, second member) member {
	if first.count == 0 || first.count == second.count {
		return second
	}
	if second.count > first.count || second.isCorrection {
		first, second = second, first
	}
	p.leave(second.first, second.last, asideLeftover)
	return first
}

// count adds up a list of travellers.
func (p *parser) count(list []member) headcount {
	h := headcount{named: map[string]int{}}
	for i, m := range list {
		switch {
		case m.role == self, m.role == alone:
			h.speaker = true
		case m.role == couple && p.is(m.last-1, anotherTag):
			h.partner, h.named[string(couple)] = true, 2
		case m.role == twosome && (i == 0 || !p.has(m.first-1, and)):
			h.adults = max(h.adults, 2)
		case m.role == partner && m.count > 0, m.role == couple && !m.isNumbered && (i == 0 || !p.has(p.before(m.first), and, with)):
			h.partner = true
		case m.role == children, m.role == infants:
			p.countChildren(&h, m)
		case m.role == couple, m.role == twosome:
			h.named[string(couple)] += 2 * m.count
		case m.role == adults && m.isNumbered, h.adults > 0 && !p.isRoll(list[1:]): // "2 adults and my mother"
			h.adults += m.count
		default:
			h.named[p.tokens[p.items[m.last].to-1].Key] += m.count
		}
	}
	if len(list) > 0 && p.isWithSpeaker(list) {
		h.speaker = h.speaker || len(h.named) > 0 || p.follows(list[0].first, iTag)
	}
	return h
}

func (p *parser) countChildren(h *headcount, m member) {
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

// assumeGrownUps returns how many travel where none is listed: children come with someone, and so
// does a partner who is spoken of.
func (p *parser) assumeGrownUps(members []member, young int) int {
	isPartner := func(m member) bool { return m.role == partner && !p.items[m.last].isPast }
	switch {
	case slices.ContainsFunc(members, isPartner):
		return 2
	case young == 0, p.has(p.before(members[0].first), party): // "somos dos chicos"
		return 0
	case p.mentions(weTag):
		return 2
	case p.has(p.before(members[0].first), forWhom): // "un cuarto para mi hijo"
		return 0
	}
	return 1
}

// isDoubtful reports whether a member may stand for more people or for none: "3 or 4", "the wedding
// has 80 guests", "con un niño cada uno".
func (p *parser) isDoubtful(m member) bool {
	isOurs := func(i int) bool { return p.is(i, weTag) || p.has(i, party, self) }
	isOfOthers := !p.items[m.last].isRequest() && p.inClause(m.last, isOurs) < 0
	isUncounted := m.role == children && m.count == 0 && p.Party.Guests() == 1
	return m.isNumbered && (isOfOthers || p.endOfRange(m.first) > m.first) || isUncounted || p.has(m.last+1, each)
}

// quoteParty marks the members as read, and quotes them unless their count is sure.
func (p *parser) quoteParty(members []member, isSure bool) {
	for _, m := range members {
		isClose := (p.is(m.first, ownTag) || p.is(m.first, theTag) || p.is(m.last, pairTag)) && !p.items[m.last].isPast
		if !isSure && m.role != self && (p.Party.Guests() > 0 || isClose) {
			p.Guessed.Party = append(p.Guessed.Party, p.span(m.first, m.last))
		}
		if m.count > 0 && m.role != self {
			p.use(m.first, m.last)
		}
	}
}

// readUnknownCompany looks for people and animals under a word that the list lacks. "4 surfistas" as
// a clause of its own is taken as the party. "With my axolotl" and "two of us and a cellist" are quoted.
func (p *parser) readUnknownCompany(members []member) {
	const largest = 20
	for i, it := range p.items {
		if !p.isUnknownWord(i+1) && (!p.has(i+1, plain) || it.role != article || !p.endsClause(i+2)) {
			continue
		}
		isListed := slices.ContainsFunc(members, func(m member) bool {
			return m.last == i-2 && p.has(i-1, and) || m.last == i-1 && m.role == self || m.first == i+3 && p.has(i+2, and) || m.first == i+2 && m.role == self
		})
		isCount := it.role == number && it.value > 1 && it.value <= largest && p.isPlural(i+1)
		isApart := p.endsClause(i-1) && (p.endsClause(i+2) || p.has(i+2, with, in, forWhom))
		isLodged := p.has(i-1, forWhom) && (p.is(i-2, askTag) || p.at(i-2).typ != "")
		isOne := p.is(i, ownTag) || p.is(i, theTag) || it.role == article
		switch {
		case p.Party.Guests() == 0 && isCount && (isApart || isLodged):
			p.Party.Adults, p.Guessed.Party = int(it.value), []string{p.span(i, i+1)}
			p.use(i, i+1)
		case isOne && (isListed || p.has(i-1, brings)), p.is(i, ownTag) && p.has(i-1, with):
			p.leave(i, i+1, unreadLeftover)
		}
	}
}
