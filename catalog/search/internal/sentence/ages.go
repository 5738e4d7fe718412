package sentence

// readAges gives children the ages said of them: "niños de 5 y 8 años", "a 6-month-old".
func (p *parser) readAges() {
	for i := range p.items {
		if p.has(i, children, infants) {
			p.readAgesAfter(i)
		}
	}
	for i := range p.items {
		if p.has(i, number) {
			p.readAgesBefore(i)
		}
	}
}

func (p *parser) readAgesAfter(child int) {
	const reach = 5
	first := child + 1
	for (p.is(first, agedTag) || first == child+1 && (p.isWord(first) || p.has(first, children)) && p.is(first+1, ofTag)) && first < child+reach {
		first++
	}
	ages, last := p.agesAt(first, p.is(first-1, ofTag))
	// One bare number may well be something else: "2 niños, 3 en total".
	if len(ages) > 1 || len(ages) == 1 && (last > first || first > child+1 && p.key(first-1) != "," && p.key(first-1) != "son") {
		p.items[child].ages = ages
		p.use(child+1, last)
	}
}

func (p *parser) readAgesBefore(first int) {
	if p.has(first+1, old) && (p.has(first+2, kin, partner) || p.isPet(first+2)) {
		p.use(first, first+1) // "my 85-year-old mother"
		return
	}
	ages, last := p.agesAt(first, p.has(first+2, children))
	if len(ages) == 0 || !p.has(last, old) {
		return
	}
	child := last + 1
	if !p.has(child, children, infants) {
		child = last // "a 3 year old" is the child
		p.items[child].meaning = meaning{role: children}
	}
	p.items[child].ages = ages
	p.use(first, child-1)
}

// agesAt reads a list of children's ages, in years, and returns its last item. Only one
// that is surely a child's may be a grown-up's.
func (p *parser) agesAt(i int, isOfChild bool) (ages []float64, last int) {
	const grownUp, monthsAYear = 18, 12
	for p.has(i, number) && p.items[i].value >= 0 {
		age, end := p.items[i].value, i
		if p.has(i+1, old) || p.is(i+1, yearsTag) || p.is(i+1, monthsTag) {
			end++
		}
		if p.is(end, monthsTag) {
			age /= monthsAYear
		}
		if age >= grownUp && (end == i || !isOfChild) || end == i && p.unitAfter(i) >= 0 || p.is(end, monthsTag) && !p.has(end, old) && p.key(i-1) == "," {
			break
		}
		ages, last = append(ages, age), end
		if !p.has(end+1, and) && p.key(end+1) != "," {
			break
		}
		i = end + 2
		for p.is(i, agedTag) || p.has(i, and) {
			i++
		}
	}
	return ages, last
}
