package sentence

import "slices"

func (p *parser) isPet(i int) bool { return p.has(i, anAmenity) && p.items[i].amenity.Icon == "pets" }

// readPets counts the animals that come along. Merely asking that pets be allowed counts none.
func (p *parser) readPets() {
	var seen []string
	for i, it := range p.items {
		isAnimal := p.isPet(i) && (p.key(i) != "" || p.has(i-1, number) || p.is(i-1, ownTag))
		if !isAnimal && it.role != breed {
			continue
		}
		m := p.counted(i)
		lead, isOwn := p.before(m.first), p.is(m.first, ownTag)
		isBrought := !isAnimal || p.has(lead, with, brings) || m.first < i && !p.isWord(i+1) && p.at(i+1).typ == ""
		isLeft := p.hedge(m.first) >= 0 || p.follows(i, behindTag) || p.has(i+1, without)
		isAnyPet := !isOwn && (m.count == 0 || p.is(lead, allowTag) && !m.isNumbered)
		if !isBrought || isLeft || isAnyPet {
			continue
		}
		// "My dog, a beagle", and "my dog ... the dog", are one.
		if p.Party.Pets == 0 || p.has(lead, and) && !slices.Contains(seen, p.key(i)) {
			p.Party.Pets += max(m.count, 1)
		}
		seen = append(seen, p.key(i))
		if isAnimal {
			p.requireAmenity(it.amenity.Amenity)
		}
		p.use(m.first, i)
	}
}
