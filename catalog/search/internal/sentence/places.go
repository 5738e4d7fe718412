package sentence

import (
	"slices"

	"github.com/vidriera/storefront-mcp/catalog/search/internal/place"
)

func (p *parser) mention(w wish) place.Mention { return p.places[p.items[w.item].place] }

// isElsewhere reports whether an item is a place that the catalog does not cover.
func (p *parser) isElsewhere(i int) bool {
	return p.has(i, aPlace) && p.places[p.items[i].place].Place != nil && p.places[p.items[i].place].Place.IsElsewhere()
}

// isNear reports whether a place is one to be near, more than one to be in.
func (p *parser) isNear(w wish) bool {
	return w.cue == near || slices.Contains(p.nearAt, w.item) || p.has(w.item+1, near) && p.closesList(w.item+1)
}

// isInPassing reports whether a place comes up in the story, and is not asked for: "tengo una
// boda en San Ángel", "we want to see the pyramids".
func (p *parser) isInPassing(w wish, hasRival bool) bool {
	m, it := p.mention(w), p.at(w.item)
	if w.mood != other || w.cue == origin || p.isNear(w) && it.isRequest() || slices.Contains(p.nearAt, w.item) || p.isVital(w.item) || m.Place != nil && m.Place.Kind >= place.City && !m.Place.IsElsewhere() {
		return false
	}
	if p.isElsewhere(w.item) && !w.isListed && (p.is(w.item-1, rangeTag) && p.namesKnownPlace() || p.is(w.item-1, leaveTag)) {
		return true // "then on to Oaxaca"
	}
	isAfterWord := !it.isAsked && p.inClause(w.item, func(i int) bool { return i < w.item && p.isUnknownWord(i) }) >= 0
	return !it.isRequest() || w.cue == visits || isAfterWord && hasRival && !p.isNear(w)
}

// isOverruled reports whether a place gives way to one that is asked for after "but", in the same
// sentence: "they all say Condesa, but we want to sleep in Roma".
func (p *parser) isOverruled(w wish) bool {
	isTurned := false
	for i := w.item + 1; !p.has(i, stop) && w.mood == other && (!p.isNear(w) || !p.items[w.item].isAsked); i++ {
		isTurned = isTurned || p.has(i, but)
		if isTurned && p.has(i, aPlace) && (p.items[i].isAsked || p.is(i-1, soTag)) && !p.has(p.before(i), near) && p.denialIn(i) < 0 {
			return true
		}
	}
	return false
}

// isPlaced reports whether the search has been given somewhere smaller than a city.
func (p *parser) isPlaced() bool {
	return len(p.Near)+len(p.PreferredPlaces) > 0 || slices.ContainsFunc(p.Places, func(m place.Mention) bool { return m.Place == nil || m.Place.Kind < place.City })
}

// settlePassing takes the place that the trip is said to be for, if none is asked for. The others
// are quoted.
func (p *parser) settlePassing(passing []wish) {
	var goals []wish
	if !p.isPlaced() {
		goals = p.goalsAmong(passing)
		if pointed := p.pointedAt(p.isLocal, p.isThere); len(goals) == 0 && pointed >= 0 && len(p.NotPlaces) == 0 {
			goals = []wish{{item: pointed}}
		}
	}
	for _, w := range goals {
		p.wishPlace(w)
		p.items[w.item].leftover = 0
	}
	for _, w := range passing {
		m := p.mention(w)
		isTaken := func(other place.Mention) bool { return m.Place != nil && other.Place == m.Place }
		if !slices.ContainsFunc(slices.Concat(p.Places, p.Near, p.NotPlaces), isTaken) {
			p.items[w.item].leftover = asideLeftover
		}
	}
	if len(goals) > 0 {
		p.Guessed.Place = p.span(goals[0].item, goals[len(goals)-1].item)
	}
}

// goalsAmong returns the place, or the list of them, that a story leads to. Of several, only one
// after "but" or "so" will do.
func (p *parser) goalsAmong(passing []wish) (goals []wish) {
	isTorn := false
	for _, w := range passing {
		m, i := p.mention(w), w.item
		isLiked := p.clauseHas(i, likingTag) && p.denialIn(i) < 0
		isBygone := p.items[i].isPast && (!isLiked || !p.has(p.before(i), to, in)) // but "we've narrowed it down to"
		if m.Place == nil || isBygone || m.Place.Kind >= place.City && (len(p.Places) > 0 || p.is(p.items[i].clause, ownTag)) {
			continue
		}
		isListed := len(goals) > 0 && w.isListed
		isLed := w.cue == in || p.isNear(w) || p.is(i-1, rangeTag) || p.is(i-2, rangeTag) || w.cue == visits && (m.Place.Kind >= place.City || p.items[i].isAsked)
		turn := p.items[i].clause - 1
		isUpshot := (p.has(turn, but) || p.is(turn, soTag)) && p.items[i].place > 0 && p.denialIn(i) < 0
		isVenue := m.Place.IsPoint() && !p.is(i+1, tellTag)
		switch {
		case !isListed && !isLed && !isVenue && !isLiked && !isUpshot && !p.has(p.after(i), fine, or):
		case len(goals) == 0 || isListed:
			goals = append(goals, w)
		case isUpshot:
			goals, isTorn = []wish{w}, false
		case m.Place != p.mention(goals[0]).Place:
			isTorn = true
		}
	}
	if isTorn {
		return nil
	}
	return goals
}

// wishPlace reports whether a negation of the place was applied.
func (p *parser) wishPlace(w wish) bool {
	i, m := w.item, p.mention(w)
	switch link := p.before(i); {
	case p.has(link, pause) && p.has(link-1, aPlace) && p.isBefore(i, or):
		m.Joined, m.Or = place.Either, true
	case p.has(link, aPlace) || p.has(link, pause) && p.has(link-1, aPlace):
		m.Joined = place.Comma
	case p.has(link, or, and) || p.has(p.before(link), or):
		m.Joined, m.Or = place.Either, !p.has(link, and)
	}
	isElsewhere := p.isElsewhere(i)
	isNear := p.isNear(w)
	switch {
	case w.mood == like || m.Place == nil && m.Everyday && w.mood != not || p.has(i+1, like) && p.closesList(i+1):
		p.rank(w)
		if p.isLocal(i) {
			p.Softened = append(p.Softened, m.Text)
		}
	case w.mood == not:
		// The Portuguese "apartamento no centro" is in the centre, and a point has no inside.
		isPortuguese := p.is(i-1, noTag) && !p.endsClause(i-2) && !p.has(i-2, and)
		if isPortuguese || m.Place != nil && m.Place.IsPoint() {
			return false
		}
		p.NotPlaces = append(p.NotPlaces, m)
		return true
	case w.mood == indifferent:
		p.items[i].leftover = asideLeftover
	case !isNear && w.cue == origin, !isNear && isElsewhere && w.cue != in && p.is(i-1, ofTag):
		if !isElsewhere {
			p.items[i].leftover = asideLeftover
		}
	case m.Place == nil && m.Joined == place.Apart && !p.isCapital(p.items[i].from) && !p.has(i+1, or) && p.namesKnownPlace():
		p.Unplaced = append(p.Unplaced, m.Text) // more likely an idiom than a second place
	case m.Place != nil && m.Place.IsPoint(), isNear && (m.Joined != place.Comma || len(p.Near) > 0):
		p.Near = append(p.Near, m)
	case w.mood == prefer && p.isLocal(i) && !p.isChoice(w):
		p.PreferredPlaces, p.Softened = append(p.PreferredPlaces, m.Place), append(p.Softened, m.Text)
	default:
		p.Places = append(p.Places, m)
		isOdd := w.cue == other && p.inClause(i, p.isUnknownWord) >= 0 || p.isWord(i-1) && p.has(i-2, aPlace)
		if (isOdd || w.mood == prefer) && p.isLocal(i) {
			p.Guessed.Place = m.Text // a word beside it may be "shun"
		}
	}
	return false
}

// isChoice reports whether a place or a type is preferred to what came before, and so is chosen.
func (p *parser) isChoice(w wish) bool {
	isTurn := p.items[w.item].place > 0 || p.follows(w.start, nowTag) || p.has(p.items[w.item].clause-1, but)
	isTurn = isTurn || p.inClause(w.item, func(i int) bool { return i > w.item && p.key(i) == "than" }) >= 0
	return p.is(w.start, chooseTag) && isTurn && (!p.isPlaced() || !p.has(w.item, aPlace)) || w.isListed && p.Guessed.Place != ""
}

// isBefore reports whether a list of places goes on to a link such as "or", and so is no address.
func (p *parser) isBefore(i int, links ...role) bool {
	next := p.after(i)
	for p.has(next, pause, aPlace) {
		next = p.after(next)
	}
	return p.has(next, links...) && p.has(p.after(next), aPlace)
}

// namesKnownPlace reports whether the sentence names a part of the catalog's city, or a landmark.
func (p *parser) namesKnownPlace() bool {
	return slices.ContainsFunc(p.places, func(m place.Mention) bool { return m.Place != nil && m.Place.Kind < place.City && !m.IsGeneric() })
}
