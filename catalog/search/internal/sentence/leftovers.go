package sentence

import "github.com/vidriera/storefront-mcp/catalog/search/internal/text"

// leftover says why an item that matters was not applied.
type leftover uint8

const (
	unreadLeftover leftover = iota + 1 // no filter can apply it
	dateLeftover                       // it gives no days that are certain
	asideLeftover                      // it seems to be no condition
)

// leave marks the items from first to last to be quoted back.
func (p *parser) leave(first, last int, why leftover) {
	p.use(first, last)
	for i := first; i <= last; i++ {
		p.items[i].leftover = why
	}
}

// given is a number, and where the sentence gave it.
type given struct {
	value       float64
	first, last int
}

// apply marks a number as read. Of two of one kind the later counts, and the other is quoted.
func (p *parser) apply(kind answer, value float64, first, last int) {
	if old, ok := p.applied[kind]; ok && old.value != value {
		p.leave(old.first, old.last, asideLeftover)
	}
	if p.applied == nil {
		p.applied = map[answer]given{}
	}
	p.applied[kind] = given{value, first, last}
	p.use(first, last)
}

// leaveUnread is leave for what is a condition only if it is part of a request.
func (p *parser) leaveUnread(first, last int) {
	if p.items[last].isRequest() {
		p.leave(first, last, unreadLeftover)
	} else {
		p.leave(first, last, asideLeftover)
	}
}

// ignore quotes a place or a type that is no condition, unless that is sure. One that is only
// compared with, as in "algo tipo loft", ranks.
func (p *parser) ignore(i int, isSure bool) {
	switch {
	case p.has(p.before(i), like) && p.items[i].isRequest():
		p.Mentioned, p.Softened = append(p.Mentioned, p.wordsOf(i)...), append(p.Softened, p.span(i, i))
	case !isSure:
		p.leave(i, i, asideLeftover)
	}
}

// doubt quotes a condition that was applied, unless it is sure.
func (p *parser) doubt(v verdict, first, last int) {
	if !v.isSure {
		p.Guessed.Conditions = append(p.Guessed.Conditions, p.span(first, last))
	}
}

// useNegations marks those that went into a condition: the ones beside what is refused, before a
// bound on a number, and the pair in "no voy sin wifi".
func (p *parser) useNegations() {
	for i, it := range p.items {
		if it.topic == "" || it.answer == ignored {
			continue
		}
		negations := p.negationsBeside(i, -1)
		switch {
		case it.topic.family() == numbers && it.answer != forEach:
			if !p.hadRole(p.cue(i, -1), most, least) {
				continue
			}
		case it.answer == refused, it.answer == forEach, it.was == stairs:
			if len(negations) == 0 {
				negations = p.negationsBeside(i, 1)
			}
		default:
			negations = append(negations, p.negationsBeside(i, 1)...)
			if len(negations) < 2 || it.topic.family() != things {
				continue
			}
		}
		for _, j := range negations {
			p.use(j, j)
		}
	}
}

// negationsBeside returns those on one side of an item, up to whatever else they may speak of.
func (p *parser) negationsBeside(i, step int) (negations []int) {
	for j := i + step; p.at(j).clause == p.items[i].clause && p.items[j].topic == "" && !p.has(j, and); j += step {
		// In "no quiero ruido ni hotel" the noise is still to be quoted.
		word := p.after(j)
		if isOfWord := p.ranks(word) && (p.closesList(word) || p.hadRole(word+1, nor, or)); p.has(j, not, nor) && !isOfWord {
			negations = append(negations, j)
		}
	}
	return negations
}

// mustBeAccounted reports whether an item is a number or a negation.
func (p *parser) mustBeAccounted(i int) bool {
	if p.has(i, number) {
		return p.tokens[p.items[i].from].Kind == text.Number || !p.is(i, looseTag)
	}
	return p.has(i, not, nor)
}

// quoteLeftovers quotes what was left, and every number, date and negation that no step used.
func (p *parser) quoteLeftovers() {
	for i := range p.items {
		switch {
		case p.isDate(i):
			p.leave(i, i, dateLeftover)
		case p.mustBeAccounted(i):
			p.leaveWithContext(i)
		}
	}
	lists := [...]*[]string{unreadLeftover: &p.Unread, dateLeftover: &p.UnreadDates, asideLeftover: &p.Asides}
	for first := 0; first < len(p.items); first++ {
		if why := p.items[first].leftover; why != 0 {
			last := p.endOfQuote(first)
			*lists[why] = append(*lists[why], p.span(first, last))
			first = last
		}
	}
}

func (p *parser) leaveWithContext(i int) {
	last := p.withContext(i)
	if p.has(i, not, nor) && p.items[last].topic != "" {
		p.leave(i, last, asideLeftover) // "sin cochera está bien"
	} else {
		p.leaveUnread(i, last)
	}
}

// withContext returns the last item to quote with a number or a negation, for it to make sense.
func (p *parser) withContext(i int) int {
	const reach = 3
	next := p.after(i)
	if p.has(next, in, with, forWhom) {
		next = p.after(next)
	}
	if next-i > reach || p.endsClause(next) || p.has(next, and, or) || p.has(next, used) && (p.items[next].topic == "" || p.items[next].answer != ignored && !p.has(i, number)) {
		return i
	}
	return next
}

// endOfQuote joins the leftovers of one kind that stand close, into a quote that a note has room for.
func (p *parser) endOfQuote(first int) (last int) {
	const gap, room = 3, 38
	last = first
	for i := first + 1; i <= last+gap && p.at(i).clause == p.items[first].clause && len(p.span(first, i)) <= room; i++ {
		if why := p.items[i].leftover; why == p.items[first].leftover {
			last = i
		} else if why != 0 {
			break
		}
	}
	return last
}
