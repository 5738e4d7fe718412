package sentence

import (
	"slices"
	"strconv"
	"strings"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/search/internal/amenity"
	"github.com/vidriera/storefront-mcp/catalog/search/internal/fulltext"
	"github.com/vidriera/storefront-mcp/catalog/search/internal/text"
)

// cut turns tokens into items, taking at each point the longest phrase that anything knows.
func (p *parser) cut() {
	p.capitals = len(p.tokens) < 4 || slices.ContainsFunc(p.tokens, func(t text.Token) bool { return t.Kind == text.Word && !t.Capital() })
	for i := 0; i < len(p.tokens); {
		it := p.phraseAt(i)
		if tags, n := grammar().tags.Longest(p.tokens[it.from:it.to]); n == it.to-it.from && !p.has(len(p.items)-1, literal) {
			it.tags = tags
		}
		if slices.Contains(it.tags, metreTag) && p.has(len(p.items)-1, number) {
			it.meaning, it.tags = meaning{role: distance, value: 1}, nil // and not that of "I'm"
		}
		p.items, i = append(p.items, it), it.to
	}
	p.readTwins()
	p.joinNumbers()
	p.carryUnits()
	p.readHalves()
}

func (p *parser) phraseAt(i int) item {
	rest, last := p.tokens[i:], len(p.items)-1
	if p.at(last).role == literal && rest[0].Kind == text.Word {
		return item{from: i, to: i + 1}
	}
	m, n := grammar().Longest(rest)
	it := item{meaning: m, from: i, to: i + n}
	if a, length := amenity.Known().Longest(rest); length > n || length == n && n > 0 && m.role == plain && m.typ == "" {
		it, n = item{meaning: meaning{role: anAmenity}, amenity: a, from: i, to: i + length}, length
	}
	if mention, length := p.placeAt(i, it); length > 0 {
		mention, to := p.withHouseNumber(mention, i, i+length)
		p.places = append(p.places, mention)
		return item{meaning: meaning{role: aPlace}, place: len(p.places) - 1, from: i, to: to}
	}
	if length := p.properName(i); length > n {
		return item{from: i, to: i + length}
	}
	if n > 0 {
		return it
	}
	it.to = i + 1
	switch rest[0].Kind {
	case text.Number:
		it.role, it.value = number, -1
		if price, err := catalog.ParsePrice(rest[0].Raw); err == nil {
			it.value = price.Units
		} else if score, err := strconv.ParseFloat(strings.TrimSuffix(rest[0].Raw, "/5"), 64); err == nil && strings.Contains(rest[0].Raw, ".") {
			it.value = score // "4.8/5"
		}
	case text.Mark:
		it.role = filler
		if strings.ContainsFunc(rest[0].Raw, func(r rune) bool { return r > '~' }) {
			it.role, it.text = money, rest[0].Raw
		}
	case text.Word:
		p.readOddWord(&it)
	}
	return it
}

// readOddWord gives a meaning to a word that nothing knows: a unit after a number, a currency's
// code, or a long word with a slip in it.
func (p *parser) readOddWord(it *item) {
	word, lead := p.tokens[it.from:it.to], p.at(p.before(len(p.items))).role
	raw := word[0].Raw
	if len(raw) == 3 && raw == strings.ToUpper(raw) && (p.at(len(p.items)-1).role == number || it.to < len(p.tokens) && p.tokens[it.to].Kind == text.Number) {
		if _, err := catalog.ParseCurrency(raw); err == nil {
			it.role, it.text = money, raw
		}
	}
	const long = 8
	// In a long sentence, most words that nothing knows are just words.
	const brief = 12
	isExpected := lead == with || lead == number || len(raw) >= long && p.is(p.before(len(p.items)), askTag) || len(p.tokens) <= brief && (lead == and || len(raw) >= long)
	if !isExpected || fulltext.IsQuality(raw) || !p.isRare(word) {
		return
	}
	if a := amenity.Known().Guess(word, 1); a != nil && lead != number {
		it.role, it.amenity = anAmenity, amenity.Phrase{Amenity: a}
		p.Corrections = append(p.Corrections, [2]string{raw, a.Name(p.lang)})
	} else if found := grammar().speller().Closest(word, 1); len(raw) >= 6 && len(found) > 0 {
		if m := found[0]; m.typ != "" || lead == number && (m.role == people || m.role == bedrooms || m.role == nights) {
			it.meaning = m
		}
	}
}

// isRare reports whether so few listings have some words that they may be misspelt.
func (p *parser) isRare(tokens []text.Token) bool {
	return len(p.Text.Mentioning(tokens))*2000 <= p.Listings
}

// readTwins tells apart the words that have one key and two meanings.
func (p *parser) readTwins() {
	for i := range p.items {
		it := &p.items[i]
		raw := p.tokens[it.from].Raw
		switch {
		case p.is(i, ifTag) && strings.ToLower(raw) == catalog.Fold(raw) && !p.endsClause(i+1):
			it.role = prefer // "si", and not "sí"
		case p.is(i, sonTag) && (p.is(i-1, ownTag) || p.is(i-2, englishTag) || p.has(i-1, old, article) || p.is(i-1, paddingTag) || p.has(i-1, and) && p.has(i-2, partner, kin, children) && !p.has(i+1, number)), p.is(i, sonTag) && p.isPlural(i):
			it.role, it.tags = children, nil
		case p.has(i, children) && p.is(i, pairTag) && !p.isPlural(i) && !p.isBedSize(i):
			it.role = plain // "twin beds"
		case p.has(i, adults, children, kin) && p.is(i, looseTag) && (!p.isPlural(i) || !p.has(i-1, number) && !p.is(i-1, theTag)):
			it.role = plain // "grandes" are adults only where they are counted
		case p.has(i, breed) && p.is(i, looseTag) && !p.is(i-1, ownTag) && (!p.has(p.before(i), with, brings, and, number) || p.isWord(i+1)):
			it.role = plain // "golden hour"
		case p.is(i, yearsTag) && p.has(i, self) && p.has(i-1, number) && (p.tokens[it.from].Start == p.tokens[it.from-1].End || p.is(i-2, englishTag) || p.is(i-2, articleATag)):
			it.role = old // "a 3yo"
		case p.has(i, without) && p.is(i, avoidTag) && p.endsClause(i-1) && !p.endsClause(i+1):
			it.role = not // "ni loco un hostal"
		case p.has(i, stairs) && p.key(i) == "step" && !p.isPlural(i):
			it.role = plain
		case p.has(i, adults, kin, children, infants) && !p.isPlural(i) && p.has(i+1, breed, kin, children) && (p.has(i-1, article, number) || p.is(i-1, ownTag)):
			it.role, it.tags = filler, []tag{paddingTag} // "a senior dachshund", "my baby brother"
		case p.has(i, article) && p.is(i-1, ofTag) && p.has(i-2, children, infants) && (p.is(i+1, yearsTag) || p.is(i+1, monthsTag)):
			p.countAsOne(i) // "un niño de un año"
		case it.role == other && p.isCapital(it.from) && (p.has(i-1, kin, partner, children, breed) || p.isPet(i-1)) && it.typ == "":
			it.role, it.tags = filler, []tag{paddingTag} // "my friend Sarah"
		case p.has(i, total) && p.has(i+1, aPlace):
			it.role = in // "they are all in Condesa"
		case p.has(i, most) && p.has(i+1, aPlace) && p.tokens[it.to-1].Key == "than":
			it.role = origin // "cheaper than Polanco"
		case p.key(i) == "medio" && p.has(i+1, distance):
			it.role, it.value = number, 0.5
		case it.typ == catalog.Entire && p.is(i, wholeTag) && !p.endsClause(i+1) && p.at(i+1).typ == "" && !p.is(i+1, askTag):
			it.typ = "" // "the entire month"
		case p.is(i-1, fromTag) && p.is(i+1, rangeTag) && (p.is(i, nowTag) || p.key(i) == "ya"):
			it.meaning = meaning{role: day}
		case p.is(i, secondTag) && p.has(i-1, article) && p.has(i+1, bedrooms, beds, bathrooms):
			it.role, it.value, p.items[i+1].tags = number, 2, []tag{pluralTag}
		case p.isBedSize(i):
			it.meaning, it.tags = meaning{role: beds}, nil
			p.countAsOne(i - 1)
		case p.has(i, beds) && p.has(i-1, article) && p.inClause(i, func(j int) bool { return j > i && p.has(j-2, and) && p.isBedSize(j) }) >= 0:
			p.countAsOne(i - 1)
		case p.is(i, groupTag) && p.has(i-1, number) && p.isPlural(i) && p.has(i+1, with) && p.has(i+3, children):
			it.role = couple // "two families with two kids each"
		case p.key(i) == "as" && p.opensStatement(i+1), p.key(i) == "as" && p.is(i+1, englishTag):
			it.role = because
		case it.role == filler && strings.EqualFold(p.span(i, i), "no se") && p.key(i-1) == "que":
			it.meaning = meaning{role: not, text: denial} // and not "no sé"
		case it.role == not && it.text == string(in) && !p.has(p.after(i), aPlace):
			it.meaning = meaning{role: plain} // "eat outside"
		case (p.is(i, rangeTag) || p.is(i, strictTag)) && p.isThing(i-1) && p.isThing(p.after(i)) && p.is(p.before(i-1), chooseTag):
			it.role, p.items[p.before(i-1)].role = indifferent, filler // "prefiero piso a hotel"
		case p.has(i, money) && p.is(i, looseTag) && (!p.has(i-1, number, times, money, in) || p.isWord(i+1) || p.has(i+1, people, adults, kin)):
			it.meaning = meaning{role: plain} // "I'm Canadian"
		case p.key(i) == "x" && p.has(i-1, number) && p.has(i+1, people, adults, children) && p.isPlural(i+1):
			it.tags = []tag{paddingTag}
		case p.at(i-1).typ != "" && p.isPlural(i-1) && p.endsClause(i-2) && (p.is(i, wantTag) || p.is(i, payTag)) && p.has(p.after(i), money, number):
			it.meaning, it.tags = meaning{role: aside}, nil // "hotels want $400"
		case p.has(i, partner) && p.is(i-1, theirsTag):
			it.role = kin
		case p.is(i, selfTag) && (p.has(i+1, and, pause, with) || p.has(i-1, and) && p.endsClause(i+1)):
			it.role = self
		case p.is(i, countryTag) && p.has(i-1, number) && raw == strings.ToUpper(raw):
			it.meaning, it.tags = meaning{role: money, text: raw}, nil
		case p.is(i, soloTag) && p.endsClause(i+1):
			it.role = alone
		case p.is(i, themTag) && (p.has(i+1, and, self) || p.key(i+1) == "," && p.is(i+2, ownTag)):
			it.role, it.tags = kin, nil
		case p.is(i, wouldTag) && p.isThing(p.before(i)) && !p.is(i+1, vitalTag) && !p.has(p.after(i), number, money, fine):
			it.role, it.text = prefer, verb
		case p.has(i, in) && p.endsClause(i-1) && p.isElsewhere(i+1) && (p.is(i+2, pronounTag) || p.is(i+2, tellTag)) && len(p.places) > 1:
			it.role = aside // "en Oaxaca nos quedamos en un loft"
		case p.is(i, agoTag) && p.has(i+1, number, article):
			it.role = past
		case p.has(i, couple) && p.is(i-1, articleATag) && p.isUnit(i+1) && p.isPlural(i+1):
			it.role, it.value = number, 2 // "a couple nights"
		}
	}
}

// isBedSize reports whether a word stands for a bed of its size: "a king and two singles".
func (p *parser) isBedSize(i int) bool {
	if !p.is(i, bedSizeTag) || !p.has(i-1, number, article) || !p.closesList(i) && !p.has(i+1, not, or, forWhom) || p.is(i-2, ownTag) {
		return false
	}
	isListed := p.has(i-2, and) && (p.has(i-3, beds) || p.has(i-4, beds)) || p.has(i+1, and) && p.is(i+3, bedSizeTag)
	return isListed || p.has(i-1, number) && !p.has(i-2, with, brings, and)
}

func (p *parser) countAsOne(i int) {
	if p.has(i, article) {
		p.items[i].role, p.items[i].value = number, 1
	}
}

// carryUnits gives a bare number the unit of the count that it takes back, as in "eran 3 noches,
// mejor 4", or that of its label: "adults: 2".
func (p *parser) carryUnits() {
	const largest = 30
	unit, isTurned := -1, false
	for i := 0; i < len(p.items); i++ {
		isCounted := p.has(i, people, adults, children, infants, bedrooms, beds, bathrooms, nights)
		isBare := p.has(i, number) && p.items[i].value <= largest && (p.endsClause(i+1) || p.is(i+1, copulaTag) || p.has(i+1, fine))
		switch {
		case isCounted && p.has(i-1, number):
			unit, isTurned = i, false
		case isCounted && p.endsClause(i-1) && p.key(i+1) == ":" && p.has(i+2, number) && p.endsClause(i+3) && !p.has(i+4, number):
			p.carryUnit(i, i+2)
			p.items[i].meaning = meaning{role: filler}
		case p.has(i, children) && p.has(i+1, pause) && p.is(i+3, goingTag) && p.has(i+4, number) && p.closesList(i+4):
			p.carryUnit(i, i+4) // "los niños, que son tres"
		case p.has(i, but) || p.is(i, correctionTag) || p.is(i, nowTag):
			isTurned = true
		case isBare && unit >= 0 && isTurned && p.has(i-1, filler, but) && !p.is(i-1, theTag) && !p.is(i-1, goingTag) && !p.is(i-1, ofTag):
			p.carryUnit(unit, i)
		}
	}
}

func (p *parser) carryUnit(unit, number int) {
	carried := item{meaning: p.items[unit].meaning, from: p.items[number].from, to: p.items[number].to, tags: []tag{pluralTag}}
	carried.typ = ""
	p.items = slices.Insert(p.items, number+1, carried)
}

// readHalves makes a price of "half that", after another.
func (p *parser) readHalves() {
	const dear = 100
	price := 0.0
	for i, it := range p.items {
		switch {
		case it.role == number && (it.value >= dear || p.has(i-1, money) || p.has(i+1, money)):
			price = it.value
		case it.role == halved && price > 0:
			p.items[i].meaning, p.items[i].tags = meaning{role: number, value: price / 2}, []tag{payTag}
		case it.role == halved:
			p.items[i].role = filler
		}
	}
}

// joinNumbers makes one item of "dos mil quinientos", "treinta y cinco" or "1.5k".
func (p *parser) joinNumbers() {
	joined := p.items[:0]
	for i := 0; i < len(p.items); i++ {
		it := p.items[i]
		if it.role == times && !p.is(i, suffixOnlyTag) {
			it.role = number
		}
		for scale := it.value; it.role == number && it.value > 0; i++ {
			next, spelt := p.at(i+1), p.tokens[it.to-1].Kind == text.Word
			isTens := p.is(i+1, tensJoinerTag) && p.at(i+2).value < 10 && scale >= 30 && scale < 100
			isHundreds := p.key(i+1) == "and" && p.at(i+2).value < 100 && scale == 100 && !p.has(i+3, times)
			if spelt && p.has(i+2, number) && (isTens || isHundreds) {
				i++
				next = p.at(i + 1)
			}
			if next.role == andAHalf && p.has(i+2, bathrooms) {
				it.value += 0.5
			} else if next.role == andAHalf && spelt && scale == 1000 {
				it.value += scale / 2
			} else if spelt && it.value < 10 && next.role == number && next.value >= 20 && next.value < 100 && p.tokens[next.from].Kind == text.Word {
				it.value, scale = it.value*100+next.value, next.value // "two fifty"
			} else if next.role == times && next.value > scale {
				thousands := float64(int(it.value/1000)) * 1000
				it.value, scale = thousands+(it.value-thousands)*next.value, next.value
			} else if next.role == number && spelt && scale >= 20 && next.value > 0 && next.value < scale && (scale >= 100 || next.value < 10) &&
				(scale < 1000 || next.value >= 100) {
				it.value, scale = it.value+next.value, next.value
			} else {
				break
			}
			it.to = next.to
		}
		joined = append(joined, it)
	}
	p.items = joined
}
