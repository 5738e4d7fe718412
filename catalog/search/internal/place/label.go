package place

import (
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/vidriera/storefront-mcp/catalog/words"
)

var languages = sync.OnceValue(words.Languages)

// Label names the place so that [Atlas.Resolve] finds it and no other.
func (p *Place) Label(lang words.Lang) string {
	if i := slices.Index(languages(), lang.Base()); i >= 0 && p.labels != nil {
		return p.labels[i]
	}
	return p.Name(lang)
}

// label gives each place, in each language, a name that means no other.
func (a *Atlas) label() {
	hasRival, isSecond := map[*Place]bool{}, map[*Place]bool{}
	for _, r := range a.ambiguous {
		if rival := r.rival(); rival != nil && rival.Kind != r.places[0].Kind {
			hasRival[rival], hasRival[r.places[0]] = true, true
		}
		// A label that is a plain name must go to the first reading of that name.
		for _, p := range r.places[1:] {
			own, _ := a.names.Longest(nameTokens(p.name.original))
			isSecond[p] = isSecond[p] || own == r
		}
	}
	for _, p := range a.Places {
		p.labels = make([]string, len(languages()))
		for i, lang := range languages() {
			label := p.Name(lang)
			switch {
			case isSecond[p] && p.Within != "" && !hasRival[p]:
				label += " (" + p.Within + ")"
			case isSecond[p] && p.Kind == Landmark, hasRival[p], isSecond[p] && !p.IsPoint():
				label = a.withKind(p, lang)
			}
			for n, base := 2, label; a.byLabel[label] != nil && a.byLabel[label] != p; n++ {
				label = base + " " + strconv.Itoa(n)
			}
			p.labels[i], a.byLabel[label] = label, p
		}
	}
}

// withKind tells a place from another of the same name, in its city's own terms if it has a guide.
func (a *Atlas) withKind(p *Place, lang words.Lang) string {
	if a.guide != nil && a.guide.terms[p.Kind].original != "" {
		return a.guide.terms[p.Kind].In(lang) + " " + p.Name(lang)
	}
	switch p.Kind {
	case Landmark:
		return lang.Say("place.landmark", "name", p.name)
	case Neighborhood:
		return lang.Say("place.neighborhood", "name", p.name)
	case Borough:
		return lang.Say("place.borough", "name", p.name)
	}
	return lang.Say("place.city", "name", p.name)
}

// From returns the place's label after "de" or "from", with the article that its first word takes
// in a language that has genders.
func (p *Place) From(lang words.Lang) string {
	label := p.Label(lang)
	first, _, _ := strings.Cut(label, " ")
	takesArticle := p.IsPoint() || isListed(first, lang.Say("place.from.areas"))
	switch {
	case takesArticle && isListed(first, lang.Say("place.from.masculineWords")):
		return lang.Say("place.from.masculine", "place", label)
	case takesArticle && isListed(first, lang.Say("place.from.feminineWords")):
		return lang.Say("place.from.feminine", "place", label)
	}
	return lang.Say("place.from", "place", label)
}

func isListed(word, list string) bool {
	for item := range strings.SplitSeq(list, "|") {
		if item == word {
			return true
		}
	}
	return false
}

// Join writes places as a text that [Atlas.Resolve] reads back.
func Join(places []*Place, lang words.Lang) string {
	labels := make([]string, len(places))
	for i, p := range places {
		labels[i] = p.Label(lang)
	}
	return strings.Join(labels, separator(lang))
}

func separator(lang words.Lang) string { return lang.Say("list.or", "first", "", "last", "") }

// labelled reads what [Join] wrote, or returns nil.
func (a *Atlas) labelled(s string) []Mention {
	if p := a.byLabel[s]; p != nil {
		return []Mention{{Text: s, Place: p}}
	}
	for _, lang := range languages() {
		var mentions []Mention
		for label := range strings.SplitSeq(s, separator(lang)) {
			mentions = append(mentions, Mention{Text: label, Place: a.byLabel[label]})
		}
		if !slices.ContainsFunc(mentions, func(m Mention) bool { return m.Place == nil }) {
			return mentions
		}
	}
	return nil
}
