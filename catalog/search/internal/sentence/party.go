package sentence

import "slices"

// headcount adds up the travellers who are given by age, one by one, or both. Two lists often speak
// of the same people, so it keeps the largest count of each kind.
type headcount struct {
	adults                   int            // "2 adultos", which takes in the speaker
	named                    map[string]int // friends and relatives, by their noun
	teens, children, infants int
}

func (h *headcount) young() int { return h.teens + h.children }

func (h *headcount) namedSum() (sum int) {
	for _, n := range h.named {
		sum += n
	}
	return sum
}

func (h *headcount) merge(list headcount) {
	if list.adults > 0 {
		h.adults = max(h.adults, list.adults+list.namedSum()) // "2 adults and my mother"
	}
	for noun, n := range list.named {
		h.named[noun] = max(h.named[noun], n)
	}
	if list.young() > h.young() {
		h.teens, h.children = list.teens, list.children
	}
	h.infants = max(h.infants, list.infants)
}

// settleParty counts who travels: the last total that is stated or else everyone who comes, and
// the speaker. Unless that is plain, it quotes what the count rests on.
func (p *parser) settleParty() {
	var total member
	var coming []member
	isSure, less := true, 0
	for _, m := range p.members {
		isSure = isSure && m.isSure
		switch m.answer {
		case ignored:
		case wholeParty:
			if total.count > 0 && total.count != m.count {
				p.leave(total.first, total.last, asideLeftover)
			}
			total, less = m, 0
		case dropped:
			less += m.count
		case countedBabies:
			less += max(m.count, 1)
			fallthrough
		default:
			coming = append(coming, m)
			// "Somos 4 más mi suegra".
			if m.answer == asked && total.count > 0 && p.areListed(total, m) && p.isAddition(m.first) {
				added := p.addUp([]member{m})
				total.count, total.last, total.isSure = total.count+added.adults+added.namedSum()+added.young(), m.last, false
			}
		}
	}
	h := p.addUp(coming)
	guests := max(h.adults, h.namedSum()) + h.young()
	if total.count > 0 {
		isSure = total.isSure && (isSure && h.infants == 0 && guests == 0 || guests == total.count)
		guests = total.count
	} else if h.adults <= h.namedSum() {
		unnamed := p.askOfSpeaker()
		guests += map[answer]int{justOne: 1, justTwo: 2}[unnamed.answer]
		isSure = isSure && unnamed.isSure && len(p.members) <= 1 && h.young() == 0 && (guests == 0 || p.hasAny(alone) || len(coming) > 0 && (coming[0].isNumbered || p.namesSpeaker()))
	}
	guests = max(guests-less, min(guests, 1))
	p.Party.Children, p.Party.Infants = max(min(h.children, guests-1), 0), h.infants
	p.Party.Adults = guests - p.Party.Children
	if (!isSure || less > 0) && (guests > 0 || h.infants == 0) {
		p.quoteParty()
	}
}

func (p *parser) isAddition(first int) bool {
	if p.is(first-1, ownTag) || p.is(first-1, theTag) {
		first--
	}
	return p.has(first-1, and) || p.is(first-1, mostTag) || p.has(first-1, with) && p.at(first-2).topic == kinTopic
}

// addUp counts those who come, list by list.
func (p *parser) addUp(coming []member) headcount {
	var all, list headcount
	for i, m := range coming {
		if i == 0 {
			all.named, list.named = map[string]int{}, map[string]int{}
		} else if !p.areListed(coming[i-1], m) {
			all.merge(list)
			list = headcount{named: map[string]int{}}
		}
		switch {
		case m.answer == babies, m.answer == countedBabies:
			list.infants += max(m.count, 1)
		case m.role == children, m.role == infants:
			p.countChildren(&list, m)
		case m.role == adults && m.isNumbered && !p.has(m.first-1, self, with) && !p.has(m.last+1, self):
			list.adults += m.count
		case !p.is(m.last, themTag) || all.namedSum()+all.young()+all.infants == 0: // "ella" is someone who was named
			list.named[p.tokens[p.items[m.last].to-1].Key] += m.count
		}
	}
	all.merge(list)
	return all
}

// areListed reports whether no more than a comma, an "and" or a "with" stands between two members,
// and the second is not one of the first, as "the youngest" is.
func (p *parser) areListed(a, b member) bool {
	for i := a.last + 1; i < b.first; i++ {
		isAdjective := i == a.last+1 && p.isWord(i)
		if !isAdjective && !p.isPadding(i) && !p.has(i, and, with, self, used) && p.key(i) != "," || p.is(i, tellTag) {
			return false
		}
	}
	if a.role == adults && a.isNumbered && !b.isNumbered && p.key(a.last+1) == "," && b.role != children && b.role != infants {
		return false // "3 adults, my sister, her husband and me"
	}
	return !p.is(b.last, eldestTag) || p.is(a.last, eldestTag) || !a.isNumbered
}

func (p *parser) countChildren(h *headcount, m member) {
	it := p.items[m.last]
	isOfAll := m.role == infants || p.is(m.last, pairTag) || p.is(m.last, trioTag) // one age is that of each
	for i := range max(m.count, len(it.ages)) {
		age := max(it.value, infantUnder) // the usual one for the noun
		if i < len(it.ages) || len(it.ages) > 0 && isOfAll {
			age = it.ages[min(i, len(it.ages)-1)]
		}
		switch {
		case isInfant(age):
			h.infants++
		case age >= float64(p.ChildUnder):
			h.teens++
		default:
			h.children++
		}
	}
}

// askOfSpeaker asks how many travel who are not named: nobody, the speaker, or two who say "we".
func (p *parser) askOfSpeaker() verdict {
	someCome := func(roles ...role) bool {
		return slices.ContainsFunc(p.members, func(m member) bool { return m.answer != ignored && slices.Contains(roles, m.role) })
	}
	switch {
	case len(p.members) == 0 && p.isList() && !p.hasAny(self, alone):
		return verdict{ignored, true}
	case p.namesSpeaker() && !someCome(couple, people, number, twosome, company):
		return verdict{justOne, true}
	case someCome(kin, partner, couple, adults, people, number, twosome, company) || !someCome(children, infants, other) && !p.hasAny(self):
		return p.askOfAll(speakerTopic, ignored, justOne)
	}
	return p.askOfAll(speakerTopic, ignored, justOne, justTwo)
}

func (p *parser) comes(i int) bool {
	return p.at(i).topic.family() == persons && p.at(i).answer != ignored
}

// namesSpeaker reports whether a list of people who travel has "yo" in it.
func (p *parser) namesSpeaker() bool {
	for i, it := range p.items {
		last := i - 1
		for p.has(last, used) && p.items[last].topic == "" {
			last-- // past their ages
		}
		isListed := it.role == self && (p.comes(last) || p.comes(i+1) || p.has(i-1, pause) && p.comes(i-2) || p.has(i+1, pause) && p.comes(i+2))
		if isListed && (p.closesList(i) || p.inClause(i, func(j int) bool { return j > i && p.items[j].isNegative }) < 0) {
			return true
		}
	}
	return false
}

// company names the kinds of people who were found to travel.
func (p *parser) company() (kinds string) {
	for _, r := range []role{number, other, people, adults, couple, twosome, partner, kin, children, infants} {
		if slices.ContainsFunc(p.members, func(m member) bool { return m.role == r && m.answer != ignored }) {
			kinds += string(r + "??")[:2]
		}
	}
	return kinds
}

// quoteParty quotes those who were counted, and as an aside those who may have had to be.
func (p *parser) quoteParty() {
	for _, m := range p.members {
		if m.answer != ignored || m.count == 0 && m.role == children {
			p.Guessed.Party = append(p.Guessed.Party, p.span(m.first, m.last))
		} else if !m.isSure {
			p.leave(m.first, m.last, asideLeftover)
		}
	}
	speaker := slices.IndexFunc(p.items, func(it item) bool { return it.role == self || it.role == alone })
	if p.Guessed.Party == nil && speaker >= 0 && (p.Party.Guests() > 1 || p.isJoined(speaker)) {
		p.Guessed.Party = []string{p.span(speaker, speaker)}
	}
}

// isJoined reports whether an item is a phrase such as "me and", which names more than the speaker.
func (p *parser) isJoined(i int) bool { return p.has(i, self) && p.items[i].to > p.items[i].from+1 }
