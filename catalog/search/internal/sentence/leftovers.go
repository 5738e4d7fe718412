package sentence

import (
	"slices"
	"strings"

	"github.com/vidriera/storefront-mcp/catalog/search/internal/fulltext"
	"github.com/vidriera/storefront-mcp/catalog/search/internal/place"
	"github.com/vidriera/storefront-mcp/catalog/search/internal/text"
)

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

// leaveUnread is leave for what is a condition only if it is part of a request.
func (p *parser) leaveUnread(first, last int) {
	if p.items[last].isRequest() {
		p.leave(first, last, unreadLeftover)
	} else {
		p.leave(first, last, asideLeftover)
	}
}

// quoteLeftovers quotes what was left, and every number, date and negation that no step used.
func (p *parser) quoteLeftovers() {
	for i := range p.items {
		switch {
		case p.isDate(i):
			p.leave(i, i, dateLeftover)
		case p.mustBeAccounted(i):
			p.leaveUnread(i, p.withContext(i))
		case p.has(i, beds, bedrooms, bathrooms) && p.at(i).typ == "" && p.inClause(i, func(j int) bool { return p.has(j, indifferent) }) < 0:
			first := i
			if p.isWord(i-1) || p.is(i-1, separateTag) || p.is(i-1, ownTag) {
				first--
			}
			p.leaveUnread(first, i)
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

// quoteUnapplied names the words that only rank where a traveller would expect them to filter:
// what to be near, what a place must come with, and names, if no other says where to look.
func (p *parser) quoteUnapplied(wishes []wish) {
	done := -1
	for _, w := range wishes {
		i := w.item
		if i <= done || !p.ranks(i) || p.items[i].leftover != 0 || w.mood != other || w.cue == origin {
			continue
		}
		for done = i; p.isWord(p.after(done)) && p.at(p.after(done)).clause == p.items[i].clause && p.isLinked(done, p.after(done)); {
			done = p.after(done)
		}
		isCapital := func(it item) bool { return it.role == other && (p.isCapital(it.from) || it.to > it.from+1) }
		name := slices.IndexFunc(p.items[i:done+1], isCapital)
		isName := name >= 0
		if isName && !p.tokens[p.items[i].from].Capital() && !place.IsSite(p.key(i)) {
			i += name
		}
		isNear := w.cue == near && len(p.Near) == 0 && !p.has(p.after(done), aPlace, in) && !p.is(i-1, weakCueTag) // not "by train"
		switch phrase := p.span(i, done); {
		case slices.ContainsFunc(p.Unlocated, func(name string) bool { return strings.Contains(phrase, name) || strings.Contains(name, phrase) }):
		case isNear && isName:
			p.Unlocated = append(p.Unlocated, phrase)
		case isNear:
			p.Softened = append(p.Softened, phrase)
		case isName && !p.isPlaced() && len(p.Unlocated) == 0:
			p.Unplaced = append(p.Unplaced, phrase)
		case !p.has(done, other) || fulltext.IsQuality(phrase) || p.endOfUnmet(done) < 0:
		case w.cue == with && p.items[i].isRequest() || p.isWantedThing(w, i):
			if !p.isRare(p.tokens[p.items[done].from:p.items[done].to]) { // or else a note says that no listing has it
				p.Softened = append(p.Softened, phrase)
			}
		case p.isNeeded(w):
			done = p.endOfUnmet(done)
			p.Unread = append(p.Unread, p.span(i, done))
		}
	}
}

// endOfUnmet returns the last item of a wish that starts with words that only rank, or -1 if a filter
// comes of it: "somewhere to dry our wetsuits", but not "a spotless kitchen".
func (p *parser) endOfUnmet(i int) int {
	for ; !p.endsClause(i+1) && !p.has(i+1, and, with, in, near); i++ {
		if p.isThing(i+1) || p.has(i+1, used, number) {
			return -1
		}
	}
	return i
}

// isNeeded reports whether a wish follows "we need", or "we want somewhere to".
func (p *parser) isNeeded(w wish) bool {
	return p.inClause(w.item, func(i int) bool {
		return i < w.item && (w.isWanted && p.is(i, needTag) || p.is(i, askTag) && !p.is(i, wantTag) && p.has(i+1, to, forWhom))
	}) >= 0
}

// isLinked reports whether only words such as "de la" stand between two items.
func (p *parser) isLinked(first, last int) bool {
	return !slices.ContainsFunc(p.tokens[p.items[first].to:p.items[last].from], func(t text.Token) bool { return !text.IsLink(t.Key) })
}

// withContext returns the last item to quote with a number or a negation, for it to make sense.
func (p *parser) withContext(i int) int {
	const reach = 3
	next := p.after(i)
	if next-i > reach || p.endsClause(next) || p.has(next, and, or, used) {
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
