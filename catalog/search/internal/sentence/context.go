package sentence

import (
	"slices"
	"strconv"
)

// In the names of these clues, w is a word, c its class and q a cue; - is before the subject and + after.

// tellOfNeighbours gives the items on either side.
func (w *witness) tellOfNeighbours() {
	a, b, c := w.at(w.first-1), w.at(w.first-2), w.at(w.first-3)
	x, y, z := w.at(w.last+1), w.at(w.last+2), w.at(w.last+3)
	w.both("w-1", a.word)
	w.both("w+1", x.word)
	w.shared("w-2", b.word)
	w.shared("w+2", y.word)
	w.shared("ww-", b.word, a.word)
	w.shared("ww+", x.word, y.word)
	w.both("c-1", a.class)
	w.both("c+1", x.class)
	w.both("c-+", a.class, x.class)
	w.both("cc-", b.class, a.class)
	w.both("cc+", x.class, y.class)
	w.shared("ccc-", c.class, b.class, a.class)
	w.shared("ccc+", x.class, y.class, z.class)
	w.both("lead", w.at(w.before(w.first)).word)
	w.shared("next", w.at(w.after(w.last)).word)
}

// tellOfCues gives the nearest cues on either side, whatever stands between them.
func (w *witness) tellOfCues() {
	lead, tail := w.cue(w.first, -1), w.cue(w.last, 1)
	second := w.cue(lead, -1)
	a, b, c := w.at(lead), w.at(second), w.at(w.cue(second, -1))
	x, y := w.at(tail), w.at(w.cue(tail, 1))
	w.both("q-", a.class)
	w.both("q+", x.class)
	w.both("qq-", b.class, a.class)
	w.both("qq+", x.class, y.class)
	w.both("q-+", a.class, x.class)
	w.shared("qqq-", c.class, b.class, a.class)
	w.shared("qw-", a.word)
	w.shared("qw+", x.word)
	w.shared("qqw-", b.word, a.word)
	w.shared("qqw+", x.word, y.word)
}

// tellOfList gives the cues around the list that the subject is in: "sin A, B ni C".
func (w *witness) tellOfList() {
	first, last := w.endOfList(w.first, -1), w.endOfList(w.last, 1)
	w.own("list", bits(first == w.first, last == w.last))
	if lead := w.cue(first, -1); first != w.first {
		w.both("list-", w.at(lead).class)
		w.shared("list-", w.at(w.cue(lead, -1)).class, w.at(lead).class)
		w.shared("listw-", w.at(lead).word)
	}
	if tail := w.cue(last, 1); last != w.last {
		w.both("list+", w.at(tail).class)
		w.shared("list+", w.at(tail).class, w.at(w.cue(tail, 1)).class)
		w.shared("listw+", w.at(tail).word)
	}
}

func (w *witness) endOfList(i, step int) int {
	for from, next := i, i+step; w.isInSight(next, from); next += step {
		if w.isKindred(next) {
			i = next
		} else if !w.hadRole(next, and, or, nor, pause, article) && !w.is(next, theTag) && !w.is(next, ownTag) {
			break
		}
	}
	return i
}

// isKindred reports whether an item is one that the subject's family of questions is about.
func (w *witness) isKindred(i int) bool {
	switch it := w.at(i); w.topic.family() {
	case things:
		return it.class == typeClass || w.hadRole(i, aPlace, anAmenity)
	case persons, ages:
		return isPerson(it)
	case dates:
		return w.hadRole(i, month, weekday)
	}
	return w.hadRole(i, number)
}

// tellOfClauses gives the words of the subject's clause and of those around it, in any order.
func (w *witness) tellOfClauses() {
	own, end := w.at(w.first), w.endOfClause(w.last)
	mode := bits(own.isPast, own.isAsked, own.isTold && !own.isAsked)
	w.own("mode", mode)
	w.own("mode", mode, bits(own.clause == 0, end == len(w.items)-1))
	first, last := w.endOfSentence(w.first, -1), w.endOfSentence(w.last, 1)
	sentence := w.items[first : last+1]
	asks := bits(slices.ContainsFunc(sentence, func(it item) bool { return slices.Contains(it.tags, askTag) }), w.at(last+1).word == "?")
	story := bits(slices.ContainsFunc(sentence, func(it item) bool { return it.isPast }), first == 0, last+2 >= len(w.items))
	w.both("sentence", asks, story)
	w.both("sentence", asks, story, mode)
	w.both("starts", w.at(first).word, asks)
	w.shared("starts", w.at(first).class, w.at(first+1).class, w.at(first+2).class)
	w.shared("opens", w.at(own.clause-1).word, w.at(own.clause).word)
	w.shared("closes", w.at(end).word, w.at(end+1).word)
	left, _ := w.tellOfSide(w.first, -1, "-")
	right, next := w.tellOfSide(w.last, 1, "+")
	w.both("neg", left, right)
	w.both("neg", left, right, next)
	w.both("neg", left, right, mode)
	w.shared("negq", left, right, w.at(w.cue(w.first, -1)).class)
}

// tellOfSide gives the words on one side of the subject, by their zone. It returns how many
// negations may bear on it from its own clause, and from others.
func (w *witness) tellOfSide(from, step int, side string) (inClause, beyond string) {
	const many = 2
	// Words past another subject are likelier to speak of that one.
	const own, ownPast, next, nextPast = 0, 1, 2, 3
	var negations [4]int
	zone, endOfList := own, w.endOfList(from, step)
	for i := from + step; w.isInSight(i, from); i += step {
		it := &w.items[i]
		if it.clause != w.items[i-step].clause {
			if zone = max(zone, next); w.inClause(i, w.isKindred) >= 0 {
				zone = nextPast
			}
		}
		if it.isNegative {
			negations[zone]++
		}
		if zone < nextPast || it.isCue {
			w.shared(side, strconv.Itoa(zone), it.word)
		}
		if zone < next || it.isCue {
			w.both(side, strconv.Itoa(zone), "c", it.class)
		}
		if zone == own && w.isKindred(i) && (i-endOfList)*step > 0 {
			zone = ownPast
		}
	}
	return strconv.Itoa(min(negations[own], many)), strconv.Itoa(min(negations[next], many))
}

// tellOfRivals gives what else of the subject's class the sentence has, and how what came before it was read.
func (w *witness) tellOfRivals() {
	own := w.at(w.last)
	hasEarlier, later := false, -1
	for i := max(w.first-sight, 0); w.isInSight(i, w.first); i++ {
		it := &w.items[i]
		if i >= w.first && i <= w.last || it.class != own.class && (!isPerson(it) || !isPerson(own)) {
			continue
		}
		if hasEarlier = hasEarlier || i < w.first; i > w.last && later < 0 {
			later = i
		}
		if it.class == own.class && w.isSame(i, w.last) {
			w.own("again", bits(i < w.first), Answers[it.answer])
		}
	}
	w.own("rivals", bits(hasEarlier, later >= 0))
	if later >= 0 {
		lead := w.cue(later, -1)
		w.own("rival", w.at(lead).class, bits(w.items[later].isAsked, w.items[later].clause == own.clause))
		w.own("rival", w.at(w.cue(lead, -1)).class, w.at(lead).class)
	}
	last := w.lastJudged(w.first)
	if last < 0 {
		return
	}
	was, link := Answers[w.items[last].answer], "far"
	if lead := w.before(w.first); w.before(lead) <= last {
		link = w.at(lead).class
	}
	w.both("after", was, link)
	w.shared("after", was, w.at(w.cue(w.first, -1)).class, bits(w.items[last].clause == own.clause))
	w.own("after", string(w.items[last].topic), was)
	if it := w.at(w.lastJudged(last)); it.topic != "" {
		w.own("after", string(it.topic), Answers[it.answer])
	}
}

// lastJudged returns the end of the last subject of the same family before an item, or -1.
func (w *witness) lastJudged(i int) int {
	for j := i - 1; w.isInSight(j, i); j-- {
		if t := w.items[j].topic; t.family() == w.topic.family() && w.items[j+1].topic != t {
			return j
		}
	}
	return -1
}

func (p *parser) isSame(i, j int) bool {
	a, b := &p.items[i], &p.items[j]
	switch {
	case p.hadRole(i, anAmenity):
		return a.amenity.Amenity == b.amenity.Amenity
	case p.hadRole(i, aPlace):
		return p.places[a.place].Place == p.places[b.place].Place
	}
	return a.word == b.word && p.key(i) == p.key(j)
}
