package sentence

// scope is what the words before an item say about it.
type scope struct {
	mood     role // not, indifferent, prefer, like, doubt, or other for a plain wish
	cue      role // in, near, origin, visits, with, brings, or other
	isWanted bool // a verb such as "necesito" governs it
	start    int  // the item that set the mood
	last     int  // the last wish in this scope, or -1
}

// wish is a place, an amenity, a type or a word, with what the words around it say.
type wish struct {
	scope
	item     int
	isListed bool // it follows the wish before it in one list
}

// findWishes gives each thing its scope. A word such as "sin" governs the next thing, and those
// that "o" or "ni" ties to it.
func (p *parser) findWishes() (wishes []wish) {
	s := scope{last: -1}
	for i := range p.items {
		if !p.isWish(i) {
			s = p.advance(s, i)
			continue
		}
		isListed := s.last >= 0 && p.continues(s, i)
		if s.last >= 0 && !isListed {
			s = p.next(s, i)
		}
		wishes = append(wishes, wish{s, i, isListed})
		s.last = i
	}
	for i := range wishes {
		p.readMoodAfter(wishes[:i+1])
	}
	return wishes
}

func (p *parser) isThing(i int) bool { return p.at(i).typ != "" || p.has(i, aPlace, anAmenity) }

func (p *parser) isWish(i int) bool {
	return p.isThing(i) || p.has(i, shared, costly, stairs) || p.ranks(i)
}

func (p *parser) ranks(i int) bool {
	return p.isWord(i) || p.has(i, children, infants, breed) || p.has(i, distance) && p.is(i, metroTag)
}

// advance returns the scope after an item that is no wish.
func (p *parser) advance(s scope, i int) scope {
	fresh := scope{start: i, last: -1}
	switch it := p.at(i); {
	case it.role == not && p.isDenied(s, i):
		fresh.cue = role(it.text)
		p.useNegation(s.start)
		p.use(i, i)
	case it.role == not && it.text == string(with) && p.has(i-1, or) && p.inClause(i, func(j int) bool { return j < i && p.at(j).was == not }) >= 0:
		fresh.cue = with // "nothing under 2000 or without a pool"
		p.use(i, i)
	case it.role == not && s.mood == indifferent && (s.last < 0 || p.has(p.before(i), or)):
		p.use(i, i) // "no importa que no tenga"
		s.last = -1
		return s
	case it.role == nor && s.mood == indifferent:
		it.role = or
		return s
	case it.role == not && p.is(i, allergyTag) && p.closesList(i):
		p.use(i, i) // "soy alérgica" gives a reason
	case it.role == not && s.mood == prefer && s.last < 0 && p.is(s.start, ifTag):
		fresh.mood = doubt // "si no hay alberca"
	case it.role == not, it.role == nor:
		fresh.mood = not
	case it.role == like && s.mood == not && s.last < 0, it.role == prefer && s.mood == not && s.last < 0:
		return s // "don't like", "no nos gusta"
	case it.role == like, (it.role == indifferent || it.role == prefer) && !p.speaksOfLast(s, i):
		if s.last < 0 && s.mood == indifferent {
			return s
		}
		fresh.mood = it.role
	case p.has(i, in, near, origin, with, brings, visits):
		if s.last >= 0 && !p.has(p.before(i), or, nor) {
			s = p.next(s, i)
		}
		if s.cue != near || it.role != origin {
			s.cue = it.role
		}
		s.last = -1
		return s
	case p.is(i, wantTag):
		if s.last >= 0 || s.mood != not && p.is(i, vitalTag) {
			s = fresh
		}
		if s.cue == with || s.cue == brings {
			s.cue = other
		}
		s.isWanted = true
		if p.isHope(i) {
			s.mood = prefer
		}
		return s
	case p.isHope(i) && s.mood == other:
		fresh.mood = prefer
	case p.isHeading(i) && s.last < 0:
		return s
	case it.role == sortBy:
		p.wishSort(s, i)
	case it.role == used && s.last < 0 && (s.cue == with || s.mood == prefer || s.mood == indifferent && it.was == not):
		return s // "con 2 recámaras y alberca"
	case p.has(i, stop, but, because, used), it.role == forWhom && s.cue != other, s.last < 0 && p.has(i, pause, and, party):
		if p.has(i, and, pause) && p.has(i-1, used) && s.cue == with {
			return s
		}
	default:
		return s
	}
	return fresh
}

// isHope reports whether a word such as "maybe" or "we'd love" comes before an amenity.
func (p *parser) isHope(i int) bool {
	if !p.is(i, hopeTag) {
		return false
	}
	next := p.after(i)
	if p.has(next, with) {
		next = p.after(next)
	}
	return p.has(next, anAmenity) && p.at(next+1).typ == ""
}

// next returns the scope of what follows a list in the same clause. A preference goes on past an
// adjective: "ideally something quiet with a balcony". After a denied verb, nothing is sure: "we
// don't want to party in Condesa".
func (p *parser) next(s scope, i int) scope {
	next := scope{start: s.start, last: s.last}
	if p.items[i].clause != p.items[s.last].clause || p.has(p.before(i), and) {
		return next
	}
	switch {
	case s.mood == doubt, s.mood == not && p.has(i, with) && !p.has(s.last, anAmenity, aPlace, costly),
		s.mood == like && p.has(i, in), s.mood == not && (p.is(s.start, auxiliaryTag) || s.isWanted || p.is(s.start+1, pronounTag)):
		next.mood = doubt
	case (s.mood == prefer || s.mood == indifferent) && p.ranks(s.last):
		next.mood = s.mood
	}
	return next
}

func (p *parser) wishSort(s scope, i int) {
	switch {
	case s.last < 0 && (s.mood == not || s.mood == indifferent):
	case p.is(i, payTag) && (p.Budget.Text != "" || p.isWord(i-1) || p.is(i+1, tellTag)), (p.Budget.IsAbout || p.Budget.Least > 0 && p.Budget.Most == 0) && p.items[i].text == "price":
		// Whoever says what they expect to pay is not after the cheapest.
	case p.items[i].isRequest() || !p.is(i, looseTag):
		p.Sort = p.items[i].text
	}
}

// useNegation marks a negation as applied. "No quiero nada de" is one.
func (p *parser) useNegation(last int) {
	for i := last; p.has(i, not, nor); i = p.before(i) {
		p.use(i, i)
	}
}

// isDenied reports whether a word such as "sin" or "lejos" is itself negated: "nada sin wifi".
func (p *parser) isDenied(s scope, i int) bool {
	// "Can't sleep without", "no quiero un piso sin".
	isRefused := s.isWanted || p.is(s.start, auxiliaryTag) || p.is(s.start, avoidTag) || p.has(s.start, nor)
	isAfterVerb := s.last == p.before(i) && (p.isWord(s.last) || p.at(s.last).typ != "") && isRefused
	if it := p.at(i); s.mood != not || s.last >= 0 && !isAfterVerb || it.text == "" || it.text == denial {
		return false
	}
	// A bare "no" before "sin" is more often an answer that lacks its comma.
	first := p.at(s.start)
	return isAfterVerb || first.role == nor || first.text == denial && (!p.is(i-1, noTag) || p.at(i).text != string(with))
}

// continues reports whether an item is one more of the list that a scope governs.
func (p *parser) continues(s scope, i int) bool {
	link, last, it := p.before(i), p.at(s.last), p.at(i)
	switch r := p.at(link).role; {
	case s.cue == origin && link != s.last:
		return false
	case r == or || r == nor:
		return true
	case it.role == aPlace && last.role == aPlace:
		// In "not Centro, Roma" the comma starts anew.
		isList := s.mood != not && s.mood != indifferent || p.isBefore(i, or, and, nor)
		return r == and || r == pause && i-link <= 2 && !p.items[i].isTold && isList || link == s.last || r == to
	case r == and && it.typ != "" && last.typ != "" && link == i-1:
		return true
	case (r == and || r == pause) && p.hasVerb(link, i):
		return false
	case r == and || r == pause:
		isOneKind := last.role == anAmenity && it.role == anAmenity
		return s.mood == other && (s.cue == with || s.isWanted && it.role != aPlace && s.cue != visits) || (s.mood == prefer || s.cue == brings) && isOneKind ||
			r == and && (s.mood == prefer || (s.mood == indifferent || p.is(s.start, allergyTag)) && isOneKind || s.cue == near && last.role != aPlace && it.role != aPlace || s.cue == visits)
	}
	// An adjective and its noun: "not a noisy hotel", "con buena y rápida conexión".
	return link == s.last && p.ranks(s.last) && (it.role != aPlace || s.mood == like) && (s.mood != like || it.typ == "") ||
		link == s.last && last.role == shared
}

// hasVerb reports whether a new statement starts between two items: "and we swim".
func (p *parser) hasVerb(from, to int) bool {
	for i := from + 1; i < to; i++ {
		if p.is(i, tellTag) || p.is(i, ownTag) {
			return true
		}
	}
	return false
}

// closesList reports whether nothing follows an item in its part of the sentence.
func (p *parser) closesList(i int) bool {
	next := p.after(i)
	return p.endsClause(next) && !p.isHeading(next) || p.has(next, and)
}

// isHeading reports whether an item is the colon before a list: "nice to have: pool, gym".
func (p *parser) isHeading(i int) bool {
	return p.key(i) == ":" && p.has(i-1, prefer, not, indifferent, with) && p.isThing(p.after(i))
}

// speaksOfLast reports whether "if possible" or "is not needed" is said of the wish before it.
func (p *parser) speaksOfLast(s scope, i int) bool {
	return p.closesList(i) && (s.last >= 0 || !p.endsClause(i+1) || p.has(i, indifferent)) || p.items[i].text == verb && s.last >= 0 && p.before(i) == s.last
}

// hasTopic reports whether "no importa" says what does not matter: "el precio", "where".
func (p *parser) hasTopic(i int) bool {
	return p.inClause(i, func(j int) bool { return p.is(j, topicTag) && j > i || p.is(j, theTag) && j > i || p.has(j, setting) }) >= 0
}

// isSubjectOfWish reports whether an item opens a clause that ends in "would be nice".
func (p *parser) isSubjectOfWish(i int) bool {
	wish := p.inClause(i, func(j int) bool { return j > i && p.has(j, prefer) && p.items[j].text == verb })
	link := p.inClause(i, func(j int) bool { return j > i && j < wish && p.has(j, and, with, in, near) })
	return wish >= 0 && link < 0
}

// isCondition reports whether an item is an "if" that brings in no other thing: "a pool if you can".
func (p *parser) isCondition(i int) bool {
	return (p.is(i, ifTag) || p.is(i, looseTag)) && p.inClause(i, func(j int) bool { return j > i && p.isThing(j) }) < 0
}

// readMoodAfter applies what the words after the last wish say about it, and about its list.
func (p *parser) readMoodAfter(wishes []wish) {
	last := len(wishes) - 1
	w := wishes[last]
	mood := p.moodAfter(w)
	if mood == w.mood {
		return
	}
	for i := last; i >= 0; i-- {
		wishes[i].mood = mood
		link := p.before(wishes[i].item)
		// In "need wifi and a pool would be nice" the wifi is still needed.
		isOpenList := p.has(link, and, pause) && i > 0 && !wishes[i-1].isWanted && wishes[i-1].cue != with && wishes[i-1].mood == other && !p.is(wishes[i-1].item+1, vitalTag) &&
			p.before(link) == wishes[i-1].item && p.at(wishes[i-1].item).role == p.at(w.item).role && (p.has(link, and) || i < last) && (mood != not || p.has(w.item, aPlace))
		if !isOpenList && (!wishes[i].isListed || p.has(link, and, pause)) {
			return
		}
	}
}

func (p *parser) moodAfter(w wish) role {
	i := w.item
	next := p.after(i)
	isApart := p.has(next, pause, but, stop)
	for p.has(next, pause, but, stop) && next < len(p.items) {
		next = p.after(next)
	}
	switch r := p.at(next).role; {
	case w.mood == not && p.is(i+1, vitalTag) && p.closesList(i+1):
		p.useNegation(w.start) // "no parking needed"
		return indifferent
	case r == prefer && w.mood != not && (p.closesList(next) || !isApart && (p.items[next].text == verb || p.isThing(i) && !p.has(i, aPlace) && p.isCondition(next))):
		return prefer
	case r == indifferent && p.closesList(next) && !p.hasTopic(next) && isApart && w.mood != not && !p.has(i, aPlace):
		return prefer // "a pool, but it's not essential"
	case w.mood == other && w.cue == other && !w.isWanted && p.isSubjectOfWish(i):
		return prefer
	case r == without && p.is(next, avoidTag) && (!isApart || p.closesList(next)) && p.isThing(i):
		return not // "Downtown is a no"
	case isApart:
	case r == indifferent && p.closesList(next), r == fine && (w.mood == not || !p.has(i, aPlace) && p.at(i).typ == "" && w.cue != with && !w.isWanted):
		if w.mood == not {
			p.use(w.start, w.start)
		}
		return indifferent
	case r == without && next == i+1 && !p.is(next, avoidTag) && !p.has(next+1, anAmenity) && (!p.is(next, freeTag) || p.has(i, anAmenity) && isAvoided(p.items[i].amenity.Amenity)):
		return not
	case r == not && p.is(next, noTag) && next == i+1 && p.closesList(next) && !p.ranks(i):
		p.use(next, next) // "mascotas no"
		return not
	case r == not && p.items[next].text == denial && !p.isWish(p.after(next)) && !p.has(p.after(next), in, near, with, not, used) && w.mood == other && w.cue == other && !w.isWanted:
		return doubt // "Polanco isn't for us"
	}
	return w.mood
}
