package sentence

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
