package sentence

import (
	"github.com/vidriera/storefront-mcp/catalog/search/internal/fulltext"
	"github.com/vidriera/storefront-mcp/catalog/search/internal/text"
)

// readWords ranks by the words that no filter took, but for those that are denied or remembered.
// Where a traveller would expect them to filter, it says that they do not.
func (p *parser) readWords() {
	for first := 0; first < len(p.items); first++ {
		if !p.ranks(first) {
			continue
		}
		last := first
		for p.ranks(last + 1) {
			last++
		}
		switch lead := p.governor(first); {
		case p.has(lead, not, nor):
			p.leaveUnread(max(lead, p.before(first)), last)
		case p.has(lead, indifferent, origin), p.items[first].isPast, p.has(last+1, without), p.has(p.after(last), indifferent):
		default:
			p.rank(first, last, lead)
		}
		first = last
	}
}

func (p *parser) ranks(i int) bool {
	return p.isWord(i) || p.has(i, children, infants) || p.has(i, distance) && p.is(i, metroTag)
}

// governor returns the item that leads a word, or the list that it is in: "con jardín y telescopio".
// A negation does not reach past an "and".
func (p *parser) governor(i int) int {
	isAdded := false
	for lead := i - 1; ; lead-- {
		switch {
		case p.is(lead, wantTag) && !p.has(p.before(lead), not, nor):
			return lead
		case p.has(lead, and) && !p.endsClause(lead):
			isAdded = true
		case p.isPadding(lead), p.ranks(lead), p.has(lead, or, literal), p.hadRole(lead, anAmenity) && lead < i-1:
		case isAdded && !p.has(lead, with, near, prefer):
			return -1
		default:
			return lead
		}
	}
}

// rank adds a run of words to those that rank, by how plainly they are asked for.
func (p *parser) rank(first, last, lead int) {
	const brief, shortClause = 8, 4 // in items
	it, phrase := p.at(first), p.span(first, last)
	isListed := p.before(first) == lead || p.has(p.before(first), and, or)
	isNear := p.has(lead, near) && isListed && !p.is(first-1, weakCueTag) // not "by train"
	isThing := p.has(lead, with) && isListed && it.isRequest() || p.is(lead, wantTag) && isListed && p.has(first-1, article) || p.is(p.after(last), vitalTag) || p.is(last+2, vitalTag)
	isCued := isThing || it.isRequest() && (p.has(lead, prefer, like) && isListed || p.at(first-1).topic == amenityTopic) || p.is(first-1, askTag) && !p.is(first-1, wantTag)
	for i := first; i <= last; i++ {
		// A list of bare words must all be of one kind, or a result that repeats it would change their order.
		isBare := !it.isTold && (p.at(it.clause+shortClause).clause != it.clause || fulltext.IsQuality(p.span(i, i)))
		switch words := p.wordsOf(i); {
		case p.has(i, means):
			p.Words = append(p.Words, p.items[i].text)
		case isNear:
			p.Mentioned = append(p.Mentioned, words...)
		case isCued && p.isWord(i), isBare && len(p.items) <= brief:
			p.Words = append(p.Words, words...)
		case isBare, p.isCapital(p.items[i].from) && it.isRequest():
			p.Mentioned = append(p.Mentioned, words...)
		default:
			p.Told = append(p.Told, words...)
		}
	}
	isUnmet := p.has(last, other) && !fulltext.IsQuality(phrase) && p.at(last+1).topic == ""
	switch {
	case isNear && len(p.Near) == 0, isUnmet && isThing && !p.isRare(p.tokens[p.items[last].from:p.items[last].to]): // or else a note says that no listing has it
		p.Softened = append(p.Softened, phrase)
	case isUnmet && !isThing && p.isNeeded(first, lead):
		p.leave(first, last, unreadLeftover)
	}
}

// isNeeded reports whether a word follows "we need", or "somewhere to", in a clause that gives no filter.
func (p *parser) isNeeded(i, lead int) bool {
	isLed := p.is(lead, needTag) || p.has(lead, to, forWhom) && p.is(lead-1, askTag) && !p.is(lead-1, wantTag)
	return isLed && p.inClause(i, func(j int) bool { return j > lead && p.items[j].answer != ignored }) < 0
}

func (p *parser) wordsOf(i int) (ranking []string) {
	for _, t := range p.tokens[p.items[i].from:p.items[i].to] {
		if t.Kind == text.Word && len(t.Key) > 1 && !text.IsLink(t.Key) {
			ranking = append(ranking, t.Raw)
		}
	}
	return ranking
}
