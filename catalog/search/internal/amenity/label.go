package amenity

import (
	"slices"
	"strings"

	"github.com/vidriera/storefront-mcp/catalog/search/internal/text"
	"github.com/vidriera/storefront-mcp/catalog/words"
)

// InLabel returns the amenities that a catalog's label offers. A label is a head, such as "Shared
// pool", and perhaps details after a dash or colon. Only what the head is about counts: "Pool
// towels" and "Toallas de alberca" are towels, and "Gym nearby" and "No pets" are nothing.
func (v *Vocabulary) InLabel(label []text.Token) (found []*Amenity) {
	inDetails := false
	for i := 0; i < len(label); {
		p, n := v.Longest(label[i:])
		if n == 0 {
			key := label[i].Key
			if isElsewhere(key) || (isDenial(key) || key == "libr" && i == 0) && (!inDetails || deniesAll(label[i+1:])) {
				return nil
			}
			inDetails = inDetails || len(found) > 0 && (key == "-" || key == ":" || key == "(")
			i++
			continue
		}
		counts := !isComplement(label[:i]) && !isModifier(p, label[i+n:])
		if inDetails {
			// Details only narrow the head, as in "Coffee maker: Nespresso".
			counts = slices.Contains(p.is, found[0])
		}
		if counts && !slices.Contains(found, p.Amenity) {
			found = append(found, p.Amenity)
		}
		i += n
	}
	return found
}

func isOneOf(key, keys string) bool {
	for k := range strings.FieldsSeq(keys) {
		if k == key {
			return true
		}
	}
	return false
}

func isElsewhere(key string) bool {
	switch key {
	case "nearby", "near", "off", "offsit", "cerca", "cercano", "cercana", "publico", "publica", "public", "cuadra", "block", "minuto", "minut":
		return true
	}
	return false
}

func isDenial(key string) bool {
	switch key {
	case "no", "not", "non", "sin", "without", "prohibido", "prohibida", "prohibited", "unavailabl":
		return true
	}
	return false
}

// deniesAll tells "Pets: no" and "Pool (not available)" from "Backyard - not fully fenced".
func deniesAll(rest []text.Token) bool {
	return len(rest) == 0 || isOneOf(rest[0].Key, ") availabl allowed included disponibl incluido incluida permitido permitida se hay")
}

// isComplement reports whether the words before a phrase make it describe something else.
func isComplement(before []text.Token) bool {
	linked := false
	for _, t := range slices.Backward(before) {
		switch {
		case isOneOf(t.Key, "de del para a al for to of"):
			linked = true
		case !text.IsLink(t.Key):
			return linked && t.Kind == text.Word &&
				!isOneOf(t.Key, "acceso access uso use area zona servicio lugar cajon espacio plaza apto apta ideal suitabl derecho equipo sistema")
		}
	}
	return false
}

// isModifier reports whether an English phrase only qualifies the noun after it. Spanish puts the
// noun first, so there anything may follow.
func isModifier(p Phrase, after []text.Token) bool {
	if len(after) == 0 || after[0].Kind != text.Word {
		return false
	}
	if p.isIn(words.Spanish) {
		return isOneOf(after[0].Key, "towel toy view discount fee pass lamp") || after[0].Key == "free" && len(after) == 1
	}
	return !isOneOf(after[0].Key, "in on at with and or for upon access availabl included provided allowed welcom ok area unit system servic only y con en")
}
