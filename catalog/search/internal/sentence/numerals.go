package sentence

import "github.com/vidriera/storefront-mcp/catalog/search/internal/text"

// joinNumbers makes one item of "dos mil quinientos", "treinta y cinco", "1.5k" or "four point six".
func (p *parser) joinNumbers() {
	joined := p.items[:0]
	for i := 0; i < len(p.items); i++ {
		it := p.items[i]
		if it.role == times && !p.is(i, suffixOnlyTag) {
			it.role = number
		}
		for scale := it.value; it.role == number && it.value > 0; {
			value, last := p.extend(&it, scale, i)
			if last == i {
				break
			}
			i, it.value, it.to, scale = last, value, p.items[last].to, p.items[last].value
		}
		joined = append(joined, it)
	}
	p.items = joined
}

// extend returns the value of a number with its next part, and the last item of that part: i, where
// the number ends so far, if none follows. The scale is the value of the part before.
func (p *parser) extend(it *item, scale float64, i int) (value float64, last int) {
	isSpelt := p.tokens[it.to-1].Kind == text.Word
	next, after := p.at(i+1), p.at(i+2)
	isDigit, isSmall := after.role == number && after.value < 10, after.role == number && after.value < 100
	switch {
	case next.role == andAHalf && it.value < 10:
		return it.value + 0.5, i + 1
	case next.role == times && next.value > scale:
		thousands := float64(int(it.value/1000)) * 1000
		return thousands + (it.value-thousands)*next.value, i + 1
	case p.is(i+1, groupTag) && p.isPlural(i+1) && p.is(i+2, ofTag) && p.has(i+3, number) && p.unitAfter(i+3) < 0:
		it.role = company
		return it.value * p.items[i+3].value, i + 3 // "two families of four"
	case !isSpelt:
	case p.is(i+1, pointTag) && isDigit && it.value < 10:
		return it.value + after.value/10, i + 2
	case p.is(i+1, tensJoinerTag) && isDigit && scale >= 30 && scale < 100, p.key(i+1) == "and" && isSmall && scale == 100 && !p.has(i+3, times):
		return it.value + after.value, i + 2
	case next.role != number || next.value <= 0:
	case it.value < 10 && next.value >= 10 && next.value < 100 && p.tokens[next.from].Kind == text.Word && !p.isUnit(i+2):
		return it.value*100 + next.value, i + 1 // "two fifty"
	case scale >= 20 && next.value < scale && (scale >= 100 || next.value < 10) && (scale < 1000 || next.value >= 50):
		return it.value + next.value, i + 1
	}
	return it.value, i
}

// isOne reports whether an article counts one of a unit: "a mile", "de un ambiente".
func (p *parser) isOne(i int) bool {
	isUnit := p.has(i+1, minutes) || p.has(i+1, distance) && !p.is(i+1, metroTag) || p.has(i+1, spaces) && p.is(i-1, ofTag) && !p.isWord(i+2)
	return p.has(i, article) && isUnit && !p.isPlural(i+1)
}
