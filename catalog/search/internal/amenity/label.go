package amenity

import (
	"slices"

	"github.com/vidriera/storefront-mcp/catalog/search/internal/prose"
	"github.com/vidriera/storefront-mcp/catalog/search/internal/text"
	"github.com/vidriera/storefront-mcp/catalog/words"
)

// Label is what one of a catalog's labels says. It is a head, such as "Shared pool", and perhaps
// details in brackets or after a dash or colon.
type Label struct {
	Text string
	// Subject is the first amenity that it is about, or nil.
	Subject *Amenity
	// Denies is true if all that it says is that something is missing or out of use.
	Denies bool
	// Qualified is true if the amenity's name alone would promise more: "Pool (extra charge)".
	Qualified bool

	isLacked      bool // it is among the listing's lacks, so its own words need not say no
	isBare        bool // it says no more than the name of its subject, and yes or no
	offers, lacks []*Amenity
	season        season
	words         []string // those that it affirms
	listings      holders
}

// ReadLabel reads a label of something that a listing has or, if lacking, of something it has not.
func ReadLabel(s string, lacking bool) *Label {
	tokens, said := text.Split(s), prose.Read(s)
	l := &Label{Text: s, isLacked: lacking, season: seasonOf(tokens)}
	mentions := Known().mentions(tokens)
	for _, m := range mentions {
		first, last := prose.Within(said, m.start, m.end)
		if l.Subject == nil {
			l.Subject = m.Amenity
			l.isBare = len(mentions) == 1 && prose.IsBare(said[:first]) && prose.IsBare(said[last+1:])
		}
		switch denied := prose.IsDenied(said[first : last+1]); {
		case !lacking && (!denied || l.season.months != 0):
			l.offers = append(l.offers, m.Amenity)
			l.season.closes = l.season.closes || denied
		case !has(m.others(tokens), narrowing): // with no private pool there may yet be a shared one
			l.lacks = append(l.lacks, m.Amenity)
		}
	}
	if l.Subject != nil && l.Subject.Icon == "pets" {
		l.readPets(tokens, prose.Has(said, prose.Only))
	}
	if l.Subject != nil && l.Subject.Icon == "parking" && prose.Has(said, prose.Only) && has(tokens, twoWheeled) {
		l.offers = nil
	}
	isDenied := slices.ContainsFunc(said, func(w prose.Word) bool { return w.Denied })
	l.Denies = lacking || len(l.offers) == 0 && (len(l.lacks) > 0 || isDenied && (l.Subject != nil || said[0].Denied || said[0].Cue == prose.Not))
	l.season = l.season.settled(tokens, said)
	l.Qualified = !l.isBare && (isDenied || l.season.months != 0 || prose.Has(said, prose.Only) || has(tokens, limiting))
	for _, t := range tokens {
		if !l.Denies && isContent(t) && !slices.ContainsFunc(said, func(w prose.Word) bool { return w.Denied && w.Start == int(t.Start) }) {
			l.words = append(l.words, t.Key)
		}
	}
	return l
}

// Rank is lower for a label about what travellers care more about.
func (l *Label) Rank() int {
	if l.Subject == nil {
		return len(Known().All)
	}
	return l.Subject.id
}

// Icon names the label's icon.
func (l *Label) Icon() string {
	if l.Subject == nil {
		return "other"
	}
	return l.Subject.Icon
}

// In words the label so that it stands alone, in a language as far as nothing is lost by it.
func (l *Label) In(lang words.Lang) string {
	switch {
	case l.Denies && l.isBare:
		return l.Subject.Absence(lang)
	case l.isLacked:
		return lang.Say("amenities.lacked", "label", Known().Translate(l.Text, lang))
	case l.Denies && (l.Subject == nil || l.Subject.Clause):
		return l.Text // translated, "Mascotas (prohibidas aquí)" would begin "Pets allowed"
	}
	return Known().Translate(l.Text, lang)
}

func isContent(t text.Token) bool { return t.Kind != text.Mark && !text.IsLink(t.Key) }
