package sentence

import (
	"github.com/vidriera/storefront-mcp/catalog"
)

// readCount reads a number and its unit. One that it cannot apply is left for quoteLeftovers.
func (p *parser) readCount(a amount) {
	const plenty = 1000
	unit := p.items[a.unit].role
	if unit == anAmenity {
		unit = p.endsWith(a.unit, beds, bathrooms)
	}
	switch hedge := p.hedge(a.first); {
	case unit == distance || unit == minutes:
		p.readDistance(a)
	case hedge >= 0:
		p.leaveUnread(hedge, a.unit)
	case a.high > plenty || a.low < 1:
	case unit == nights || unit == days:
		p.readNights(a)
	case unit == bedrooms || unit == spaces || unit == beds || unit == bathrooms:
		p.readSize(a, unit)
	}
}

// readSize reads the least number of bedrooms, beds or bathrooms.
func (p *parser) readSize(a amount, unit role) {
	lead, n := a.lead, a.low
	for p.has(lead, with, least) {
		lead = p.before(lead)
	}
	next := p.after(a.unit)
	isWish := p.has(lead, prefer) || p.has(next, prefer, indifferent) && p.closesList(next)
	if p.has(a.lead, most) || p.has(next, most) && p.closesList(next) || isWish || p.has(a.lead, least) && p.has(lead, not) || n != float64(int(n)) && unit != bathrooms {
		p.leave(a.first, a.unit, unreadLeftover)
		return
	}
	if !p.items[a.first].isRequest() && p.has(a.lead, with, brings) && !p.isVital(a.unit) && p.is(p.items[a.first].clause, ownTag) || p.is(a.first-1, ownTag) {
		p.leave(a.first, a.unit, asideLeftover) // "our house has 3 bedrooms"
		return
	}
	if p.is(a.lead, strictTag) {
		n++
	}
	if p.has(next, each) || p.has(next, forWhom) && p.has(next+1, each) {
		if p.Party.Guests() == 0 || p.has(p.after(next), prefer) {
			return
		}
		n *= float64(p.Party.Guests())
	}
	// "A 2 bed flat" and "2 bed 2 bath" count bedrooms.
	if p.is(a.unit, bedTag) && !p.isPlural(a.unit) && a.unit == a.last+1 && (n > 1 || p.has(a.lead, or) || p.at(next).typ != "" || p.has(next+1, bathrooms) || p.is(a.first-1, articleATag)) {
		unit = bedrooms
	}
	switch unit {
	case spaces:
		if p.Bedrooms = int(n) - 1; p.Bedrooms == 0 {
			p.Types = append(p.Types, catalog.Studio)
		}
	case bedrooms:
		if studio := p.before(a.lead); p.has(a.lead, or) && p.at(studio).typ == catalog.Studio {
			p.items[studio].typ = catalog.Apartment // "a studio or one bedroom"
		} else if !p.keepLargest(a, p.Bedrooms, int(n)) {
			return
		} else {
			p.Bedrooms = int(n)
		}
	case beds:
		if p.has(a.lead, and) {
			n += float64(p.Beds) // "una cama king y dos camas individuales"
		} else if !p.keepLargest(a, p.Beds, int(n)) {
			return
		}
		p.Beds = int(n)
	case bathrooms:
		if p.has(a.unit+1, andAHalf) {
			n += 0.5
		}
		p.Bathrooms = max(p.Bathrooms, n)
	}
	if p.has(a.unit, anAmenity) && a.low == 1 {
		p.use(a.first, a.last) // "one king bed" still asks for a king
	} else {
		p.use(a.first, a.unit)
	}
}

// isOneEach reports whether nobody is to share a bed or a bedroom: "cada quien su cama", "separate rooms".
func (p *parser) isOneEach(i int) bool {
	inClause := func(test func(int) bool) bool { return p.inClause(i, test) >= 0 }
	isDenied := p.denialIn(i) >= 0
	switch {
	case inClause(func(j int) bool { return p.has(j, indifferent, prefer) }):
		return false
	case inClause(func(j int) bool { return p.is(j, shareTag) }):
		return isDenied
	}
	isOwn := p.is(i-1, separateTag) || p.is(i+1, separateTag)
	isSeparate := p.isPlural(i) && (isOwn || p.is(i-1, apartTag) || p.is(i+1, apartTag)) || isOwn && p.is(i-2, ownTag)
	return !isDenied && (isSeparate || inClause(func(j int) bool { return p.has(j, each) }))
}

// readOneEach counts a bed or a room for each traveller, or for each couple. With children it
// cannot tell who shares.
func (p *parser) readOneEach(i int) {
	const pair = 2
	n, first, last := max(p.Party.Guests(), pair), i, i
	for p.is(first-1, separateTag) || p.is(first-1, apartTag) || p.is(first-1, ownTag) {
		first--
	}
	if p.is(i+1, separateTag) || p.is(i+1, apartTag) {
		last++
	}
	if n > pair && (p.hasAny(partner) || !p.has(i, beds) && p.Party.Children > 0) || p.Party.Guests() < pair && !p.isPlural(i) {
		return
	}
	if n > pair && p.hasAny(couple) {
		n = (n + 1) / pair
	}
	switch {
	case p.has(i, beds) && p.Beds == 0:
		p.Beds, p.Guessed.Beds = n, p.span(first, last)
	case p.has(i, bedrooms) && p.Bedrooms == 0:
		p.Bedrooms, p.Guessed.Bedrooms = n, p.span(first, last)
	case p.has(i, bathrooms) && p.Bathrooms == 0:
		p.Bathrooms, p.Guessed.Bathrooms = float64(n), p.span(first, last)
	}
	if denial := p.denialIn(i); denial >= 0 {
		p.use(denial, denial)
	}
	p.use(first, last)
}

// keepLargest reports whether a second count of one thing replaces the first. If not, it is quoted.
func (p *parser) keepLargest(a amount, first, second int) bool {
	if second >= first || p.isCorrection(a.first) {
		return true
	}
	p.leave(a.first, a.unit, asideLeftover)
	return false
}

// readNights reads the length of the stay, which is not every length of time: "en dos semanas",
// "3 days a week", "6 months pregnant".
func (p *parser) readNights(a amount) {
	inDays, isTold := p.has(a.unit, days), !p.items[a.first].isRequest()
	n := int(a.high * max(p.items[a.unit].value, 1))
	if p.has(a.unit+1, andAHalf) {
		n += int(p.items[a.unit].value) / 2
	}
	isSecond := p.Nights > 0 && n != p.Nights && p.Guessed.Nights == "" && !p.isCorrection(a.first)
	isLong, opener := p.items[a.unit].value > 1, p.items[a.first].clause-1
	isAgainstDates := p.Dates.To != 0 && !p.IsWindow && n != p.Dates.Nights() && (p.Guessed.Dates == "" || isLong)
	isReason := isLong && p.has(opener, because) && !p.is(opener, soTag)
	switch {
	case p.is(a.first-1, delayTag):
		p.leave(a.first-1, a.unit, dateLeftover)
		return
	case p.is(a.unit+1, notLengthTag) && !p.has(a.lead, forWhom):
		p.leave(a.first, a.unit+1, dateLeftover)
		return
	case p.period(a.unit+1).nights > 0 && !p.has(a.unit+1, per), n == 0:
		return
	case inDays && (p.Nights == n-1 || p.Dates.To != 0 && !p.IsWindow && n-p.Dates.Nights() <= 1 && n >= p.Dates.Nights()):
		p.use(a.first, a.unit) // "del 15 al 18, cuatro días"
		return
	case isSecond, isTold && (isAgainstDates || isReason):
		p.leave(a.first, a.unit, asideLeftover)
		return
	}
	p.Nights, p.Guessed.Nights = n, ""
	if inDays || isTold && isLong || a.low < a.high || p.has(a.lead, most, least) {
		p.Guessed.Nights = p.span(a.first, a.unit)
	}
	p.use(a.first, a.unit)
}

// isRating reports whether a number is a score out of five: "4.8+", "4.5 estrellas", "rated 4 or more".
func (p *parser) isRating(a amount) bool {
	const lowest, likely, highest = 3, 4, 5
	if a.low < lowest || a.high > highest || a.unit >= 0 && !p.has(a.unit, stars) {
		return false
	}
	isNamed := p.clauseHas(a.first, ratingTag)
	isBound := p.has(a.lead, least) || p.has(max(a.last, a.unit)+1, least) || p.isOrMore(a.last+1)
	isDecimal := a.low != float64(int(a.low))
	// "Un hotel de 4 estrellas" is a class of hotel.
	return isNamed || isDecimal && (isBound || a.unit >= 0 || a.low > likely) || a.unit >= 0 && isBound
}

func (p *parser) readRating(a amount) {
	if p.has(a.lead, most) {
		// Only "nothing below 4.5" is a least score.
		denial := p.denialIn(a.lead)
		if denial < 0 || denial > a.lead {
			return
		}
		p.useNegation(denial)
	}
	p.MinRating = a.low
	p.use(a.first, max(a.last, a.unit))
	if word := p.inClause(a.first, func(i int) bool { return p.is(i, ratingTag) }); word >= 0 && p.is(word, looseTag) {
		p.use(word, word) // it names the score, and asks for no order
	}
}

// readDistance makes "a 500 metros de" announce a landmark, and sets how far from it to look.
// Minutes are a distance only on foot.
func (p *parser) readDistance(a amount) {
	const kmAMinute, fewBlocksKm = 0.08, 0.4
	if p.has(a.unit+1, andAHalf) {
		a.high += 0.5
		p.items[a.unit+1].role = filler
	}
	isOnFoot := p.clauseHas(a.first, onFootTag)
	next := p.after(a.unit)
	for p.has(next, origin, to, near) || p.has(next, in) && p.is(next, aboutTag) || p.is(next, onFootTag) || p.has(next, most) && !p.has(next+1, number) {
		p.items[next].role = filler
		next = p.after(next)
	}
	isOfPlace := p.has(next, aPlace)
	if p.has(a.lead, least) && p.denialOf(a.lead) < 0 {
		if isOfPlace {
			p.leave(a.lead, next, unreadLeftover)
		}
		return
	}
	if isOfPlace {
		p.nearAt = append(p.nearAt, next)
	}
	isTime := p.has(a.unit, minutes)
	if !isOfPlace && (!p.endsClause(next) && !p.has(next, and) || len(p.places) == 0) || isTime && !isOnFoot || p.RadiusKm > 0 || p.has(p.hedge(a.first), indifferent) {
		last := a.unit
		if p.isWord(next) {
			last = next // "a mile of the stadium"
		}
		p.leave(a.first, last, unreadLeftover)
		return
	}
	p.RadiusKm, p.RadiusText = a.high*max(p.items[a.unit].value, 1)/1000, p.span(a.first, a.unit)
	if isTime {
		p.RadiusKm = a.high * kmAMinute
	}
	if isTime || p.is(a.unit, looseTag) {
		p.RadiusKm, p.Guessed.Radius = max(p.RadiusKm, fewBlocksKm), p.RadiusText
	}
	if denial := p.denialOf(a.lead); p.has(a.lead, least) {
		p.use(denial, denial)
	}
	p.use(a.first, a.unit)
}
