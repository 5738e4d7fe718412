package header

import (
	"slices"
	"strings"

	"github.com/vidriera/storefront-mcp/catalog/source/internal/vocab"
)

// standing orders the columns that could fill one field, before their names do.
type standing int8

const (
	mapped    standing = iota - 2 // the settings name it
	forGuests                     // "Precio al público", "Limpieza cobrada"
	ordinary
	cost       // "Costo" may be what the manager pays
	doorCode   // "Code" and "Clave" may open the door
	internalID // better than no id at all
	barred     // marked private
)

// marked is a header, with the words that [marks] in names.txt lists.
type marked struct{ words, marks []string }

func mark(header string) marked {
	words := vocab.Words(header)
	return marked{words, vocab.Tag("marks", words)}
}

func (h marked) has(marks ...string) bool {
	return slices.ContainsFunc(h.marks, func(m string) bool { return slices.Contains(marks, m) })
}

// without returns the header without the words that have some marks.
func (h marked) without(marks ...string) string {
	var rest []string
	for i, word := range h.words {
		if !slices.Contains(marks, h.marks[i]) {
			rest = append(rest, word)
		}
	}
	return strings.Join(rest, " ")
}

// weigh recognises a header, and heeds what it says of whom the column is for.
func (m *Matcher) weigh(header string) Column {
	h, col := mark(header), m.recognise(header)
	switch {
	case h.isPrivate(col.Meaning):
		return m.weighPrivate(h, col)
	case h.has("guests") && col.Meaning != "amenity": // "Public parking" is not just parking
		if col.Meaning == "" {
			col = m.recognise(h.without("guests"))
		}
		col.standing = forGuests
	case h.has("cost") && m.Kinds[col.Meaning].Has(Money):
		col.standing = cost
	case col.Meaning == "id" && h.has("code") && !h.has("listing"):
		col.standing = doorCode
	}
	return col
}

func (h marked) isPrivate(meaning string) bool {
	// In "Alberca privada" and "Private bathrooms" the word describes the place.
	describesPlace := isPartOfPlace(meaning)
	describesPlace = describesPlace || meaning == "" && len(h.words) == 2 && slices.ContainsFunc(vocab.Tag("listing", h.words), isPartOfPlace)
	return h.has("internal", "owner", "password") || h.has("private") && !describesPlace || h.has("door") && h.has("code")
}

func isPartOfPlace(field string) bool {
	return field == "amenity" || field == "bathrooms" || field == "bedrooms"
}

// weighPrivate lets a private column fill only a field that is not published.
func (m *Matcher) weighPrivate(h marked, col Column) Column {
	if col.Meaning == "" {
		col = m.recognise(h.without("private", "internal", "owner"))
	}
	col.Private = true
	allowed := Secret | Status | Taken
	if h.has("owner") { // "Owner address" is not the listing's
		allowed = Taken
	}
	switch {
	case m.Kinds[col.Meaning].Has(allowed):
	case col.Meaning == "id" && !h.has("private", "owner", "password", "door"):
		col.standing = internalID
	default:
		col.standing = barred
	}
	return col
}
