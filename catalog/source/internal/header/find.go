package header

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/vidriera/storefront-mcp/catalog/source/internal/fault"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/table"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/vocab"
	"github.com/vidriera/storefront-mcp/catalog/words"
)

// LikeliestHeader returns the first row that names all the needed fields or, failing that, the
// one that comes closest. The score is higher for a better header.
func (m *Matcher) LikeliestHeader(rows []table.Record) (at, score int) {
	for i, rec := range rows {
		fields := m.fieldsIn(table.Texts(rec.Cells))
		lacking := len(m.lacking(fields))
		if s := (len(m.Needed)-lacking)*table.MaxColumns + len(fields); s > score {
			at, score = i, s
		}
		if lacking == 0 {
			break
		}
	}
	return at, score
}

func (m *Matcher) fieldsIn(header []string) map[string]bool {
	fields := map[string]bool{}
	for _, h := range header {
		for _, col := range m.candidates(h) {
			if col.fills() {
				fields[cmp.Or(m.Instead[col.Meaning], col.Meaning)] = true
			}
		}
	}
	return fields
}

func (m *Matcher) lacking(fields map[string]bool) []string {
	return slices.DeleteFunc(slices.Clone(m.Needed), func(field string) bool { return fields[field] })
}

// Require fails with a [MissingError] if a header lacks a needed field.
func (m *Matcher) Require(header []string) error {
	if lacking := m.lacking(m.fieldsIn(header)); len(lacking) > 0 {
		return &MissingError{m.Section, lacking, header}
	}
	return nil
}

// MissingError is a header that lacks some fields.
type MissingError struct {
	Section         string
	Missing, Header []string
}

func (e *MissingError) Error() string { return e.In(words.English) }

// In words the error.
func (e *MissingError) In(l words.Lang) string { return e.explain().In(l) }

func (e *MissingError) Unwrap() error { return e.explain() }

// datum matches a cell that is a number or an amount, and no year.
var datum = regexp.MustCompile(`^\p{Sc}?(?:\d{1,3}|[013-9]\d{3}|\d[\d.,]{4,})$`)

func (e *MissingError) explain() *fault.Error {
	found := slices.DeleteFunc(slices.Clone(e.Header), func(h string) bool { return strings.TrimSpace(h) == "" })
	fields := fault.Phrase(func(l words.Lang) string { return l.Or(e.Missing...) })
	switch {
	case slices.ContainsFunc(found, func(h string) bool { return strings.Contains(h, "\x00") }):
		return fault.New("not-text")
	case len(e.Missing) > 1 && slices.ContainsFunc(found, datum.MatchString): // a row of data, which may be private
		return fault.New("no-header", "fields", fault.And(e.Missing))
	case e.Section != "listing":
		return fault.New("missing-column", "fields", fields, "headers", quoteHeaders(found))
	}
	return fault.New("missing-listing-column", "fields", fields, "headers", quoteHeaders(found),
		"usual", words.New("check.usualHeader."+e.Missing[0]), "example", example(e.Missing[0], likeliest(e.Missing[0], found)))
}

// likeliest returns the first header that has the name of a field among other words.
func likeliest(field string, headers []string) string {
	for _, name := range headers {
		h := mark(name[:min(len(name), vocab.MaxHeaderBytes)])
		mentions := slices.Contains(vocab.Tag("listing", h.words), field) || field == "price" && h.has("price")
		if mentions && !h.isPrivate(field) && !h.has("cost", "other", "code") {
			return name
		}
	}
	return "…"
}

func quoteHeaders(all []string) fault.Phrase { return fault.QuoteSome(all, 200) }

// example is the line of the settings that gives a field a column.
func example(field, header string) string {
	return "columns: {" + field + ": " + fault.Quote(header) + "}"
}

// Language returns the language in which most words of some headers are, or else English.
func Language(headers []string) words.Lang {
	votes := map[words.Lang]int{}
	for _, h := range headers {
		for _, word := range vocab.Words(h[:min(len(h), vocab.MaxHeaderBytes)]) {
			votes[words.Lang(vocab.Meaning("language", word))]++
		}
	}
	return slices.MaxFunc(append([]words.Lang{words.English}, words.Languages()...), func(a, b words.Lang) int { return votes[a] - votes[b] })
}
