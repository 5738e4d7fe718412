package header

import (
	"slices"
	"strings"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/fault"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/table"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/vocab"
)

// Matcher decides which column of a file is which field, and remembers what it decided.
type Matcher struct {
	Schema
	mappings []Mapping
	mapped   map[string][]string // the fields that the settings give each header, by its key
	currency *catalog.Currency   // the catalog's; its code is empty while it is not known

	Headers []string // all that were seen, in order
	// Choices are the columns that lost a field to another, in order.
	Choices []Choice
	// DoorCode is the header of the ids, if they could be door codes.
	DoorCode string

	fields map[string][]string // what each header was read as
	chosen map[Choice]bool
	known  map[string][]Column // what each header can be
}

// NewMatcher starts the matching of one file.
func NewMatcher(s Schema, mappings []Mapping, currency *catalog.Currency) *Matcher {
	mapped := map[string][]string{}
	for _, m := range mappings {
		mapped[vocab.Key(m.Header)] = append(mapped[vocab.Key(m.Header)], m.Field)
	}
	return &Matcher{
		Schema: s, mappings: mappings, mapped: mapped, currency: currency,
		fields: map[string][]string{}, chosen: map[Choice]bool{}, known: map[string][]Column{},
	}
}

// candidates returns what a header can stand for: at least one column, which may have no meaning.
func (m *Matcher) candidates(header string) []Column {
	if len(header) > vocab.MaxHeaderBytes || header == "" {
		return []Column{{}}
	}
	if found, ok := m.known[header]; ok {
		return found
	}
	usual := m.weigh(header)
	if usual.Meaning == "" && !usual.Private {
		words := vocab.Words(header)
		if apart := vocab.Unglue(words); len(apart) > len(words) {
			usual = m.weigh(strings.Join(apart, " "))
		}
	}
	var found []Column
	for _, field := range m.mapped[vocab.Key(header)] {
		found = append(found, Column{Name: vocab.Name{Meaning: field}, Currencies: usual.Currencies, Private: usual.Private, standing: mapped})
	}
	// A column that the settings name as the id may still be the title.
	if len(found) == 0 || len(found) == 1 && found[0].Meaning == "id" && usual.Meaning == "title" {
		found = append(found, usual)
	}
	if len(m.known) < table.MaxColumns {
		m.known[header] = found
	}
	return found
}

// Meaning returns the field that a header names, whether or not its column fills it.
func (m *Matcher) Meaning(header string) string { return m.candidates(header)[0].Meaning }

// Knows reports whether a header names a field.
func (m *Matcher) Knows(header string) bool { return m.candidates(header)[0].fills() }

// IsMapped reports whether the settings chose the column.
func (c Column) IsMapped() bool { return c.standing == mapped }

func (c Column) fills() bool { return c.Meaning != "" && c.Meaning != Ignore && c.standing != barred }

// Layout chooses the columns of each field. rows are some of those below the header, or nil.
func (m *Matcher) Layout(header []string, rows []table.Record) (Layout, error) {
	l := Layout{All: make([]Column, len(header))}
	var fields []string // in the order of the file
	for i, h := range header {
		h = strings.Clone(h)
		if _, seen := m.fields[h]; !seen && strings.TrimSpace(h) != "" {
			m.Headers, m.fields[h] = append(m.Headers, h), nil
		}
		l[All][i] = Column{Index: i, Header: h, Private: m.candidates(h)[0].Private}
		for _, col := range m.candidates(h) {
			col.Index, col.Header = i, h
			if col.Meaning == Ignore {
				l[All][i].Meaning = Ignore
			} else if col.Meaning != "" {
				if l[col.Meaning] == nil {
					fields = append(fields, col.Meaning)
				}
				l[col.Meaning] = append(l[col.Meaning], col)
			}
		}
	}
	if len(m.Headers) > table.MaxColumns {
		return nil, table.ErrTooManyColumns
	}
	for _, field := range fields {
		if err := m.choose(l, field, rows); err != nil {
			return nil, err
		}
		for _, col := range l[field] {
			l[All][col.Index] = col
			if !slices.Contains(m.fields[col.Header], field) {
				m.fields[col.Header] = append(m.fields[col.Header], field)
			}
		}
	}
	return l, m.refuseCosts(l, fields, rows)
}

// Fields returns what a header was read as.
func (m *Matcher) Fields(header string) []string {
	return slices.Sorted(slices.Values(m.fields[header]))
}

// IsPrivate reports whether a header says that its column is not for guests.
func (m *Matcher) IsPrivate(header string) bool { return m.candidates(header)[0].Private }

// Withdraw notes that a column turned out not to hold the field that its header suggests.
func (m *Matcher) Withdraw(header string) { m.fields[header] = nil }

// CheckMappings fails if the settings name a column that the file lacks.
func (m *Matcher) CheckMappings() error {
	present := map[string]bool{}
	for _, h := range m.Headers {
		present[vocab.Key(h)] = true
	}
	for _, to := range m.mappings {
		if to.Field != Ignore && !present[vocab.Key(to.Header)] {
			return fault.Refuse("mapped-column-missing", "field", to.Field, "header", fault.Quote(to.Header), "headers", quoteHeaders(m.Headers))
		}
	}
	return nil
}
