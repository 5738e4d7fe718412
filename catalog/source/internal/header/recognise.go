package header

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/vocab"
)

// What people add to a header: that it is a number, or that an amount is as a catalog wants it.
var (
	beforeTax  = regexp.MustCompile(`(?i)(?:\+|\b(?:s/|sin|antes de|m[aá]s|before|plus|excl\.?|excluding))[\s_]*(?:iva|impuestos|vat|tax(?:es)?)\b`)
	numberMark = regexp.MustCompile(`(?i)^\s*(?:#|(?:n[oº°]?|n[uú]m(?:ero|ber)?|nro)[.\s_º°])|(?:#|[\s_](?:no|n[uú]m(?:ero|ber)?)\.?)\s*$`)
)

// recognise looks a header up in names.txt: as it is, and then without what people add to it.
func (m *Matcher) recognise(header string) Column {
	section := vocab.Section(m.Section)
	if n, ok := section[vocab.Key(header)]; ok && (n.Meaning != "title" || !numberMark.MatchString(header)) {
		return Column{Name: n}
	}
	if first, second, ok := strings.Cut(header, "/"); ok && m.Bilingual {
		return Column{Name: cmp.Or(section[vocab.Key(second)], section[vocab.Key(first)])}
	}
	if group, name, ok := strings.Cut(header, "."); ok && vocab.Meaning("group", group) != "" {
		if col := m.recognise(name); m.Kinds[col.Meaning].Has(Money|Terms) && !m.Kinds[col.Meaning].Has(Status) {
			return col
		}
	}
	// "No. de camas" is the beds, but "Property #" is an id, and "No mascotas" is not an amenity.
	if noun := numberMark.ReplaceAllString(header, ""); noun != header {
		switch n := section[vocab.Key(noun)]; n.Meaning {
		case "title":
			return Column{Name: vocab.Name{Meaning: "id", Rank: len(section)}}
		case "id", "guests", "bedrooms", "beds", "bathrooms", "reviews":
			return Column{Name: n}
		}
	}
	if net := beforeTax.ReplaceAllString(header, ""); net != header {
		col := m.recognise(net)
		col.Rank += len(section)
		if m.Kinds[col.Meaning].Has(Money) {
			return col
		}
	}
	var col Column
	words := slices.DeleteFunc(vocab.Words(header), func(word string) bool {
		codes := vocab.Currencies(word)
		if len(codes) == 0 || len(word) == 1 && !strings.Contains(catalog.Fold(header), word+"$") {
			return false
		}
		col.Currencies = codes
		return true
	})
	if n := vocab.LookUp(section, words); m.Kinds[n.Meaning].Has(Money) {
		col.Name = n
		return col
	}
	words = vocab.Words(header)
	if n := vocab.LookUp(section, words); n.Meaning != "" {
		return Column{Name: n}
	}
	if n := vocab.LookUp(section, slices.DeleteFunc(words, vocab.IsDigits)); m.Kinds[n.Meaning].Has(List) && !m.Kinds[n.Meaning].Has(Status) { // "Foto 2", but not "availability_365"
		return Column{Name: n}
	}
	if name, remark, _ := strings.Cut(header, "("); strings.ContainsAny(remark, vocab.Digits) && section[vocab.Key(name)].Meaning == "active" {
		return Column{Name: section[vocab.Key(name)]} // "Status (Jan 2027)"
	}
	if m.Guess != nil {
		if guessed := m.Guess(header); guessed.Meaning != "" {
			return guessed
		}
	}
	// A remark is harmless on "Baños (completos)", but not on "Precio (por mes)" or "Mínimo (meses)".
	// On free text it may say, in any words, that the text is not for guests.
	if at := strings.IndexAny(header, "(["); at > 0 {
		n, remark := section[vocab.Key(header[:at])], header[at:]
		if !m.Kinds[n.Meaning].Has(Money|Prose|Status) && (!strings.HasSuffix(n.Meaning, "Nights") || vocab.Meaning("unit", remark) == "nights") {
			return Column{Name: vocab.Name{Meaning: n.Meaning, Rank: n.Rank + len(section)}}
		}
	}
	return col
}
