package place

import "slices"

// Settle drops the mentions that only say where another one is, as the borough and city of an
// address do, and uses them to choose between namesakes. An address that contradicts itself, such
// as "Roma, Italia", becomes an unknown place.
func (a *Atlas) Settle(mentions []Mention) []Mention {
	dropped := make([]bool, len(mentions))
	for j := range mentions {
		for i := range mentions {
			p := pair{inner: &mentions[i], outer: &mentions[j], joint: mentions[max(i, j)].Joined, outerIsLater: j > i}
			isSpent := dropped[i] && p.outer.Place != nil // two mentions must not drop each other
			if i != j && p.joint != Either && !isSpent && a.locates(p) {
				dropped[j] = true
			}
		}
	}
	kept := mentions[:0]
	for i, m := range mentions {
		if !dropped[i] {
			kept = append(kept, m)
		}
	}
	return kept
}

// pair is two mentions of which the outer one may only say where the inner one is.
type pair struct {
	inner, outer *Mention
	joint        Joint // of the later one
	outerIsLater bool
}

// locates reports whether the outer mention of a pair only says where the inner one is, and
// corrects the inner one by it. The first rule that fits decides.
func (a *Atlas) locates(p pair) bool {
	inner, outer := p.inner.Place, p.outer.Place
	isAddress := p.outerIsLater && p.joint == Comma
	switch {
	case inner == nil: // "Xyz, CDMX": a whole city is no answer to an unknown part of it
		return isAddress && (outer == nil || outer.Kind >= City)
	case outer == nil: // "Seattle, Washington"
		return isAddress && inner.Kind >= City
	case inner.Kind == City && inner.IsElsewhere() && p.outer.IsGeneric(): // "Cancún centro" is not this city's
		return true
	case inner == outer && p.outerIsLater:
		return true
	case p.inner.chooseWithin(p.outer): // "Del Carmen, Coyoacán"
		return true
	case p.narrows():
		return true
	case !isAddress || outer.Kind <= inner.Kind:
		return false
	case outer.IsElsewhere() && !inner.IsElsewhere():
		if a.contradicts(inner, outer) {
			*p.inner = Mention{Text: p.inner.Text + ", " + p.outer.Text, Joined: p.inner.Joined, Announced: true}
		}
		return true
	}
	return inner.Kind >= City // "Cancún, México"
}

// contradicts reports whether one of the catalog's places is surely not in a city or a country that
// has no listings. Without a guide, a nearby city may be the name of the region.
func (a *Atlas) contradicts(own, elsewhere *Place) bool {
	const regionKm = 500
	isFar := own.Center.Known && NewRuler(own.Center.Value).Km(elsewhere.Center.Value) > regionKm
	return isFar || a.guide != nil || elsewhere.Kind == Country
}

// narrows reports whether the inner area says where in an outer one of its own kind: "en el sur, en
// Tlalpan", "en la Roma, en Roma Sur". Sides of town have no agreed borders.
func (p pair) narrows() bool {
	inner, outer := p.inner.Place, p.outer.Place
	if outer.isSide {
		return !inner.isSide && !inner.IsPoint() && inner.Kind < City
	}
	return p.joint == Apart && inner.Kind == outer.Kind && inner.size > 0 && inner.size < outer.size && inner.shareIn(outer) == 1
}

// chooseWithin takes the reading of m that lies most surely in a reading of a larger place, and
// reports whether there is one.
func (m *Mention) chooseWithin(outer *Mention) bool {
	for _, enough := range [...]float64{0.8, 0.3, 0.1} {
		for _, p := range m.readings {
			isLikely := p == m.Place || p.size > 0 || p.Famous && !p.IsPoint()
			for _, larger := range outer.readings {
				if !isLikely || larger.Kind <= max(p.Kind, Neighborhood) || p.shareIn(larger) < enough {
					continue
				}
				m.Place = p
				if larger.Kind == Borough {
					m.Rival = nil
				}
				return true
			}
		}
	}
	return false
}

// shareIn estimates how much of p lies in a larger place, from 0 to 1.
func (p *Place) shareIn(larger *Place) float64 {
	const samples = 16
	if p.IsPoint() || len(p.Listings()) == 0 {
		inCircle := p.Center.Known && larger.Center.Known && NewRuler(larger.Center.Value).Km(p.Center.Value) <= larger.RadiusKm
		if inCircle || p.Within == larger.name.original || larger.Kind == Country && larger.size > 0 {
			return 1
		}
		return 0
	}
	own, others := p.Listings(), larger.Listings()
	n, inside := min(samples, len(own)), 0
	for i := range n {
		if _, found := slices.BinarySearch(others, own[i*len(own)/n]); found {
			inside++
		}
	}
	return float64(inside) / float64(n)
}
