package place

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/vidriera/storefront-mcp/catalog/words"
)

var languages = sync.OnceValue(words.Languages)

// Argument names the place so that [Atlas.Resolve] finds it again: by its label, with any coordinates
// that came with it.
func (p *Place) Argument(lang words.Lang) string {
	switch {
	case p.members != nil:
		return p.list(lang, (*Place).Argument)
	case p.position != "":
		return p.Label(lang) + " (" + p.position + ")"
	}
	return p.Label(lang)
}

// list words the members of a place that stands for several.
func (p *Place) list(lang words.Lang, word func(*Place, words.Lang) string) string {
	if p.isAny {
		return join(p.members, lang, "list.or", word)
	}
	return join(p.members, lang, "list.and", word)
}

// Label names the place as no other of the atlas is named.
func (p *Place) Label(lang words.Lang) string {
	if p.members != nil {
		return p.list(lang, (*Place).Label)
	}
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
			case p.Kind == Station && p.isSupplied && !saysStation(label):
				label = lang.Say("place.station", "name", label)
			case p.isSupplied && cmp.Or(a.byLabel[label], p) == p:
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

func saysStation(name string) bool {
	return slices.ContainsFunc(wordsOf(nameTokens(name)), func(key string) bool { return vocabulary()[key].announces == Station })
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
	if p.members != nil {
		return p.list(lang, (*Place).From)
	}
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
	return join(places, lang, "list.or", (*Place).Argument)
}

func join(places []*Place, lang words.Lang, list string, word func(*Place, words.Lang) string) string {
	names := make([]string, len(places))
	for i, p := range places {
		names[i] = word(p, lang)
	}
	return strings.Join(names, separator(lang, list))
}

func separator(lang words.Lang, list string) string { return lang.Say(list, "first", "", "last", "") }

// labelled reads labels as [Join] and [Place.Argument] list them, or returns nil.
func (a *Atlas) labelled(s string) []Mention {
	if p := a.byLabel[s]; p != nil {
		return []Mention{{Text: s, Place: p}}
	}
	for _, lang := range languages() {
		for _, list := range [...]string{"list.or", "list.and"} {
			if mentions := a.labelledList(s, separator(lang, list), list == "list.or"); mentions != nil {
				return mentions
			}
		}
	}
	return nil
}

// labelledList takes the longest label each time, since one may have the separator in it.
func (a *Atlas) labelledList(s, separator string, or bool) (mentions []Mention) {
	const mostParts = 16
	parts := strings.SplitN(s, separator, mostParts)
	for len(parts) > 0 {
		n := len(parts)
		for n > 0 && a.byLabel[strings.Join(parts[:n], separator)] == nil {
			n--
		}
		if n == 0 {
			return nil
		}
		label := strings.Join(parts[:n], separator)
		mentions, parts = append(mentions, Mention{Text: label, Place: a.byLabel[label], Joined: Either, Or: or}), parts[n:]
	}
	return mentions
}
