package amenity

import (
	"slices"

	"github.com/vidriera/storefront-mcp/catalog/search/internal/prose"
	"github.com/vidriera/storefront-mcp/catalog/search/internal/text"
	"github.com/vidriera/storefront-mcp/catalog/words"
)

// mention is a phrase of the vocabulary in a label.
type mention struct {
	*Amenity
	start, end int // in the text
}

// others returns the tokens of the label that are not part of the mention.
func (m mention) others(label []text.Token) []text.Token {
	return slices.DeleteFunc(slices.Clone(label), func(t text.Token) bool { return m.start <= int(t.Start) && int(t.Start) < m.end })
}

// mentions returns the amenities that a label is about. "Pool towels" and "Toallas de alberca" are
// about towels, and "Gym nearby" is about nothing that the listing has.
func (v *Vocabulary) mentions(label []text.Token) (found []mention) {
	if a := v.withDetails(label); a != nil {
		return []mention{{a, int(label[0].Start), int(label[len(label)-1].End)}}
	}
	inDetails := false
	for i := 0; i < len(label); {
		p, n := v.Longest(label[i:])
		if n == 0 {
			if has(label[i:i+1], elsewhere) {
				return nil
			}
			inDetails = inDetails || len(found) > 0 && opensDetails(label[i])
			i++
			continue
		}
		counts := !isComplement(label[:i]) && !isModifier(p, label[i+n:])
		if inDetails {
			// Details only narrow the head, as in "Coffee maker: Nespresso" and "Pets (no cats)".
			counts = slices.Contains(p.is, found[0].Amenity) || p.Icon == "pets" && found[0].Icon == "pets"
		}
		if counts && !slices.ContainsFunc(found, func(m mention) bool { return m.Amenity == p.Amenity }) {
			found = append(found, mention{p.Amenity, int(label[i].Start), int(label[i+n-1].End)})
		}
		i += n
	}
	return found
}

func opensDetails(t text.Token) bool { return t.Key == "-" || t.Key == ":" || t.Key == "(" }

// withDetails returns the amenity that a head and its details name together, in either order:
// "Estacionamiento (en la calle)", "Parking: street only".
func (v *Vocabulary) withDetails(label []text.Token) *Amenity {
	at := slices.IndexFunc(label, opensDetails)
	if at < 1 {
		return nil
	}
	details := slices.DeleteFunc(slices.Clone(label[at:]), func(t text.Token) bool {
		return t.Kind == text.Mark || prose.SenseOf(t.Key).Cue == prose.Only
	})
	for _, phrase := range [...][]text.Token{slices.Concat(label[:at], details), slices.Concat(details, label[:at])} {
		if p, ok := v.Exactly(phrase); ok && len(details) > 0 && p.Icon != "pets" {
			return p.Amenity
		}
	}
	return nil
}

// isComplement reports whether the words before a phrase make it describe something else.
func isComplement(before []text.Token) bool {
	linked := false
	for i, t := range slices.Backward(before) {
		switch word := before[i : i+1]; {
		case has(word, linking):
			linked = true
		case !text.IsLink(t.Key):
			return linked && t.Kind == text.Word && !has(word, granting)
		}
	}
	return false
}

// isModifier reports whether an English phrase only qualifies the noun after it. Spanish puts the
// noun first, so there nearly anything may follow.
func isModifier(p Phrase, after []text.Token) bool {
	switch {
	case len(after) == 0 || after[0].Kind != text.Word:
		return false
	case p.IsIn(words.Spanish):
		return has(after[:1], accessory)
	}
	return !has(after[:1], following) && prose.SenseOf(after[0].Key).Cue == prose.None
}
