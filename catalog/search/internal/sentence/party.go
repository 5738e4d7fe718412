package sentence

import (
	"slices"
)

// headcount adds up the travellers, who may be given as a whole, by age, one by one, or all three.
type headcount struct {
	whole  int // "somos 4"
	adults int // "2 adultos"
	named  int // "mi esposa", "3 amigos", "dos parejas"

	couples                  int // among those named
	teens, children, infants int
	atLeast                  int // "luna de miel"

	speaker, partner bool // they go too
	isSingle         bool // the speaker says "yo", and stands for nobody else
	isFinal          bool // whole takes back what was said before it
	isUnsure         bool
}

// readParty reads who travels.
func (p *parser) readParty() {
	p.readAges()
	p.readPets()
	members := p.findMembers()
	var h headcount
	var wholeAt member
	hasSpeaker := slices.ContainsFunc(members, func(m member) bool { return m.role == self })
	adding := role("") // the count that "and" adds to: "4 personas y 2 niños"
	for i, m := range members {
		isAdded := p.has(p.before(m.first), and) || adding == adults && (m.role == children || m.role == infants || m.role == kin && (m.isNumbered || p.key(p.before(m.first)) == "," && !hasSpeaker))
		isSubject := !m.isNumbered && p.is(m.first, theTag) && !p.closesList(m.last) // "and the youngest needs a cot"
		if i == 0 || !isAdded || isSubject || !p.areListed(members[i-1], m) {
			adding = ""
		}
		isCounted := slices.ContainsFunc(members, func(n member) bool { return n.isNumbered && (n.role == m.role || n.role == adults && m.role == kin) })
		switch {
		case m.role == people && adding == "" && h.whole > 0 && m.count != h.whole:
			if m.count > h.whole || p.isCorrection(m.first) {
				m, wholeAt, h.whole = wholeAt, m, m.count
			}
			p.leave(m.first, m.last, asideLeftover)
		case m.role == people && adding == "":
			h.whole, wholeAt, adding = m.count, m, people
			h.isFinal, h.isUnsure = m.isFinal && i > 0, h.isUnsure || m.last > m.first && p.has(m.last, number) && p.has(m.last-1, and)
		case !m.isNumbered && p.has(p.before(m.first), forWhom) && isCounted:
			// "A cot for the baby" speaks of someone who is counted elsewhere.
		case p.counts(members, i):
			if m.role == infants && h.whole > 0 && adding == "" {
				h.isUnsure = true
				if p.follows(m.last, amongTag) {
					h.whole = max(h.whole-m.count, 1)
				}
			}
			p.addMember(&h, m, adding)
			members[i].isCounted = true
			if m.role == adults && adding == "" {
				adding = adults
			}
		default:
			h.isUnsure = h.isUnsure || m.isNumbered || h.whole > 0 && p.isLedBy(m.first, plusTag) || h.whole == 0 && (h.adults == 0 || m.role == children) && p.isNews(members, i)
		}
	}
	p.settleParty(h, members)
	p.readUnknownCompany(members)
	p.readBareParty()
}

// readBareParty takes a small number that counts nothing else as the party, if none was given:
// "eight for a hen night", "a choir of 14".
func (p *parser) readBareParty() {
	const largest = 17 // above it are ages
	for i, it := range p.items {
		isLed := p.endsClause(i-1) && p.has(i+1, forWhom) || p.is(i-1, ofTag) && p.isWord(i-2) && p.endsClause(i+1) && !p.isCapital(p.items[i-2].from)
		if p.Party.Guests() == 0 && it.role == number && it.value > 1 && it.value <= largest && it.value == float64(int(it.value)) && isLed && !it.isPast {
			p.Party.Adults, p.Guessed.Party = int(it.value), []string{p.span(i, i)}
			p.use(i, i)
		}
	}
}

// readUnknownCompany looks for people and animals under a word that the list lacks. "4 surfistas" as
// a clause of its own is taken as the party. "With my ferret" and "two of us and a cellist" are quoted.
func (p *parser) readUnknownCompany(members []member) {
	const largest = 20
	for i, it := range p.items {
		if !p.isWord(i+1) || p.has(i+1, plain) && (it.role != article || !p.endsClause(i+2) || !p.has(i-1, and)) {
			continue
		}
		isListed := slices.ContainsFunc(members, func(m member) bool {
			return m.last == i-2 && p.has(i-1, and) || m.last == i-1 && m.role == self || m.first == i+3 && p.has(i+2, and) || m.first == i+2 && m.role == self
		})
		switch {
		case p.Party.Guests() == 0 && it.role == number && it.value > 1 && it.value <= largest && p.isPlural(i+1) &&
			(p.endsClause(i-1) && (p.endsClause(i+2) || p.has(i+2, with, in, forWhom) || p.is(i+2, wantTag)) || p.has(i-1, forWhom) && (p.is(i-2, askTag) || p.at(i-2).typ != "")):
			p.Party.Adults, p.Guessed.Party = int(it.value), []string{p.span(i, i+1)}
			p.use(i, i+1)
		case p.is(i, ownTag) && (isListed || p.has(i-1, with, brings)), p.is(i, theTag) && isListed, it.role == article && (isListed || p.has(i-1, brings)):
			p.leave(i, i+1, unreadLeftover)
		}
	}
}

// addMember counts a member. Adding is the count that it follows after "and", if any.
func (p *parser) addMember(h *headcount, m member, adding role) {
	lead, n := p.governor(m.first), m.count
	if m.role == couple {
		n *= 2
	}
	if adding == people && m.role != infants && m.role != self {
		h.whole += n
		h.isUnsure = h.isUnsure || !m.isNumbered
	}
	h.isUnsure = h.isUnsure || h.whole > 0 && adding == "" && p.has(lead, with) && m.role != infants
	switch m.role {
	case self, alone:
		if m.role == alone && h.named+h.children == 1 && !h.speaker && p.is(m.first-1, joinsTag) {
			*h = headcount{} // "mi hija va sola"
		}
		h.speaker, h.isSingle = true, true
	case twosome:
		h.atLeast = 2
	case adults, people:
		h.adults += n
	case children, infants:
		p.addChildren(h, m)
		h.speaker = h.speaker || p.has(lead, brings) && !p.mentions(weTag) || (p.has(lead, with, brings) || p.is(lead, escortTag)) && p.follows(m.first, iTag) && h.named == 0
	case couple:
		if m.isNumbered || h.named > 0 && p.has(lead, and, with) {
			h.named, h.couples = h.named+n, m.count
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
		h.speaker = h.speaker || p.has(lead, with, brings) || p.is(lead, escortTag) || p.is(m.first-1, joinsTag) && n == 1 || p.isWithSpeaker(m)
	}
}

func (p *parser) addChildren(h *headcount, m member) {
	const infantUnder = 2
	it := p.items[m.last]
	if p.has(m.last+1, each) && h.couples > 0 { // "con un niño cada una"
		m.count *= h.couples
	}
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
	if h.whole+grownUps == 0 && p.isPartnerComing(members) {
		grownUps, h.isUnsure = 2, true // "my wife is a chef, so we need a kitchen"
	}
	guests := max(h.whole, grownUps+young)
	if h.isFinal {
		guests = h.whole
	} else if h.whole > 0 {
		guests = max(h.whole, h.adults+young) // a stated total beats those who are only named
	}
	h.isUnsure = h.isUnsure || h.whole > 0 && h.adults+h.named > 0 && grownUps+young != h.whole || h.adults > 0 && h.named > 0
	p.Party.Children, p.Party.Infants = max(min(h.children, guests-1), 0), h.infants
	p.Party.Adults = guests - p.Party.Children

	for _, m := range members {
		// "The wedding has 80 guests".
		isOfOthers := !p.items[m.last].isRequest() && p.inClause(m.last, func(i int) bool { return p.is(i, weTag) || p.has(i, party, self) }) < 0
		h.isUnsure = h.isUnsure || m.role == children && p.has(m.last+1, each) // "con un niño cada uno"
		h.isUnsure = h.isUnsure || h.whole > 0 && m.role == kin && m.isNumbered
		h.isUnsure = h.isUnsure || h.whole+h.adults == 0 && p.isSaidToCome(m) || m.isNumbered && (isOfOthers || p.endOfRange(m.first) > m.first)
		if guests == 0 && m.role != self && h.infants == 0 && (p.is(m.first, ownTag) || p.is(m.last, pairTag)) && !p.items[m.last].isPast {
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

// isWithSpeaker reports whether the clause of a member goes on to say "with me".
func (p *parser) isWithSpeaker(m member) bool {
	return p.inClause(m.last, func(i int) bool {
		return i > m.last && p.denialIn(i) < 0 && (p.is(i, besideMeTag) || p.has(i, with) && (p.is(i+1, selfTag) || p.is(i+1, usTag)))
	}) >= 0
}

func (p *parser) isPet(i int) bool { return p.has(i, anAmenity) && p.items[i].amenity.Icon == "pets" }

// isPartnerComing reports whether the speaker's partner, who is only spoken of, is likely to come.
func (p *parser) isPartnerComing(members []member) bool {
	isSpokenOf := slices.ContainsFunc(members, func(m member) bool { return m.role == partner && !p.items[m.last].isPast })
	return isSpokenOf && (p.mentions(weTag) || !slices.ContainsFunc(members, func(m member) bool { return m.role == self }))
}

// readPets counts the animals that come along. Merely asking that pets be allowed counts none.
func (p *parser) readPets() {
	var seen []string
	for i, it := range p.items {
		isAnimal := p.isPet(i) && (p.key(i) != "" || p.has(i-1, number) || p.is(i-1, ownTag))
		if !isAnimal && it.role != breed {
			continue
		}
		m := p.counted(i)
		isBrought := !isAnimal || p.has(p.before(m.first), with, brings) || m.first < i && !p.isWord(i+1) && p.at(i+1).typ == ""
		leaves := p.follows(i, behindTag)
		if isDenied := p.hedge(m.first) >= 0 || leaves && p.denialIn(i) >= 0; isDenied != leaves || !isBrought || m.count == 0 && !p.is(m.first, ownTag) || p.has(i+1, without) || p.is(p.before(m.first), allowTag) && !m.isNumbered && !p.is(m.first, ownTag) {
			continue
		}
		// "My dog, a beagle", and "my dog ... the dog", are one.
		if p.Party.Pets == 0 || p.has(p.before(m.first), and) && !slices.Contains(seen, p.key(i)) {
			p.Party.Pets += max(m.count, 1)
		}
		seen = append(seen, p.key(i))
		if leaves {
			p.useNegation(p.denialIn(i)) // "we won't leave the dog"
		}
		if isAnimal {
			p.requireAmenity(it.amenity.Amenity)
		}
		p.use(m.first, i)
	}
}
