package place

import (
	"cmp"
	"slices"
	"strings"

	"github.com/vidriera/storefront-mcp/catalog/search/internal/text"
	"github.com/vidriera/storefront-mcp/catalog/words"
)

// addCities adds the gazetteer's cities and countries, with the listings that name them or lie in
// them. A catalog that says nothing else of where it is may say it in its name: "Casas Tulum".
func (a *Atlas) addCities(cities []entry, brand string, done taken) {
	var country *Place
	var countries []entry
	inCountry := map[*Place][]*group{}
	brand = " " + nameKey(brand) + " "
	for _, e := range cities {
		if e.Kind == Country {
			country, countries = e.Place, append(countries, e)
			continue
		}
		names, r := nameKeys(e.aliases), coveredCity
		var own []*group
		for _, g := range a.groups {
			named := g.city.key != "" && slices.ContainsFunc(names, func(name string) bool { return hasWords(g.city.key, name) })
			switch {
			case named && (e.hasGuide || !g.isFarFrom(e.Place)):
				if slices.Contains(names, g.city.key) {
					r, done[kindKey{City, g.city.key}] = ownCity, true
				}
			case g.located > 0 && !g.isFarFrom(e.Place):
			case g.located == 0 && g.city.key == "" && a.guide == nil && strings.Contains(brand, " "+names[0]+" "):
			default:
				continue
			}
			own = append(own, g)
		}
		if e.size == 0 && len(own) > 0 {
			e.fill(own)
		}
		if e.size == 0 {
			r = otherCity
		} else {
			a.Cities, inCountry[country] = append(a.Cities, e.Place), append(inCountry[country], own...)
			for _, short := range e.covers {
				a.addName(e.Place, partOfName, nameTokens(short), true)
			}
		}
		a.add(e.Place, r, e.aliases...)
	}
	// Without knowing the catalog's country, no other can be ruled out.
	if len(inCountry) == 0 {
		return
	}
	for _, e := range countries {
		if own := inCountry[e.Place]; len(inCountry) == 1 && own != nil {
			e.fill(a.groups)
		} else if own != nil {
			e.fill(slices.DeleteFunc(slices.Clone(a.groups), func(g *group) bool { return !slices.Contains(own, g) }))
		}
		a.add(e.Place, otherCity, e.aliases...)
	}
}

// addOwn adds the catalog's own names that the gazetteer has not.
func (a *Atlas) addOwn(done taken) {
	for _, level := range []struct {
		Kind
		rank
	}{{City, ownCity}, {Borough, ownBorough}} {
		for _, set := range gather(a.groups, func(g *group) string { return g.name(level.Kind).key }) {
			name := set[0].name(level.Kind)
			if done[kindKey{level.Kind, name.key}] {
				continue
			}
			p := a.addArea(level.Kind, level.rank, name.text, set)
			if level.Kind == City && p.size*20 > len(a.listings) {
				a.Cities = append(a.Cities, p)
			} else if level.Kind == Borough && set[0].neighborhood.key == "" {
				a.Districts = append(a.Districts, p)
			}
		}
	}
	a.addNeighborhoods()
}

func (a *Atlas) addArea(kind Kind, r rank, name string, groups []*group) *Place {
	p := &Place{Kind: kind, name: localName{original: name}}
	p.fill(groups)
	if kind == Neighborhood {
		p.Within = cmp.Or(groups[0].borough.text, groups[0].city.text)
	}
	// A few listings in a colonia called Reforma should not hide the avenue, nor a few that give
	// their district as their city hide the district.
	if (r == ownCity || r == ownNeighborhood && a.guide != nil) && p.size*200 < len(a.listings) {
		r = minorArea
	}
	if r == partOfName {
		name = "*" + name
	}
	a.add(p, r, name)
	// "Salt Spring" is Salt Spring Island.
	if tokens := nameTokens(name); len(tokens) > 2 && a.guide == nil {
		a.addName(p, partOfName, tokens[:len(tokens)-1], false)
	}
	return p
}

// addNeighborhoods adds each name, each family of names, and each of the namesakes in different boroughs.
func (a *Atlas) addNeighborhoods() {
	free := slices.DeleteFunc(slices.Clone(a.groups), func(g *group) bool { return g.claimed })
	families := map[string][]*group{}
	for _, g := range free {
		if g.family != g.neighborhood.key {
			families[g.family] = append(families[g.family], g)
		} else if tokens := g.neighborhood.tokens; len(tokens) > 1 && a.guide == nil && len(tokens[0].Key) > 4 {
			families[tokens[0].Key] = append(families[tokens[0].Key], g) // Palermo Soho is in Palermo
		}
	}
	for _, set := range gather(free, func(g *group) string { return g.neighborhood.key }) {
		name := set[0].neighborhood
		if a.hasLarger(name.tokens) {
			delete(families, name.key)
		}
		p := a.addArea(Neighborhood, ownNeighborhood, name.text, slices.Concat(set, families[name.key]))
		a.Districts = append(a.Districts, p)
		delete(families, name.key)
		if namesakes := gather(set, func(g *group) string { return g.borough.key + g.city.key }); len(namesakes) > 1 {
			for _, part := range namesakes {
				a.addArea(Neighborhood, namesake, name.text, part)
			}
		}
		if parts := strings.FieldsFunc(name.text, func(r rune) bool { return r == '/' || r == '-' }); len(parts) > 1 {
			for _, part := range parts {
				if len(part) > 6 {
					a.addName(p, partOfName, nameTokens(part), true)
				}
			}
		}
	}
	for _, g := range free {
		tokens, r := familyOf(g.neighborhood.tokens), ownNeighborhood
		if len(tokens) > 1 && g.family == g.neighborhood.key {
			tokens, r = tokens[:1], partOfName
		}
		key := keyOf(tokens)
		if set := families[key]; len(set) > 0 && (r != partOfName || len(set) > 1) && !a.hasLarger(tokens) {
			last := int(tokens[len(tokens)-1].End)
			if _, generic := kindOf(key); !generic && last <= len(g.neighborhood.text) {
				a.addArea(Neighborhood, r, g.neighborhood.text[tokens[0].Start:last], set)
			}
			delete(families, key)
		}
	}
}

// hasLarger reports whether a name already means an area that takes in its whole family.
func (a *Atlas) hasLarger(name []text.Token) bool {
	r, n := a.names.Longest(name)
	return n == len(name) && r.ranks[0] <= ownBorough
}

// firstNamed returns the place that has the first of some names that any has, or nil.
func (a *Atlas) firstNamed(names []string) *Place {
	for _, name := range names {
		tokens := nameTokens(name)
		if r, n := a.names.Longest(tokens); n == len(tokens) {
			return r.places[0]
		}
	}
	return nil
}

func (a *Atlas) addNicknames(p *Place, names []string) {
	for _, name := range names {
		a.addName(p, partOfName, nameTokens(name), strings.HasPrefix(name, "*"))
	}
}

// addCenter lets "el centro" and "downtown" mean the catalog's own, or else the middle of its city.
func (a *Atlas) addCenter() {
	if a.guide != nil {
		return
	}
	names := []string{"centro", "downtown", "centro histórico", "centro de la ciudad", "city center", "city centre", "*center", "*centre"}
	oldTown := []string{"ciudad vieja", "casco viejo", "casco antiguo", "old town", "old city", "old quarter", "casco histórico", "barrio antiguo"}
	if own := a.firstNamed(oldTown); own != nil {
		a.addNicknames(own, oldTown)
	} else {
		names = append(names, oldTown...)
	}
	if own := a.firstNamed(names[:3]); own != nil {
		own.Famous = true
		a.addNicknames(own, names)
		return
	}
	if len(a.Cities) == 1 && a.Cities[0].Famous {
		city := a.Cities[0]
		p := &Place{Kind: Landmark, Center: city.Center, RadiusKm: pointRadiusKm, Famous: true}
		p.name = localName{words.Spanish.Say("place.downtown", "city", city.name), words.English.Say("place.downtown", "city", city.name)}
		a.estimate(p)
		a.add(p, landmark, append(names, p.name.original, p.name.english)...)
	}
}
