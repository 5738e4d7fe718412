// Package header decides which column of a file is which field.
package header

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/fault"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/table"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/vocab"
)

// Column is a place in a row that holds a field.
type Column struct {
	vocab.Name
	Index      int
	Header     string
	Currencies []string // what the header names, as in "Precio (USD)"
}

// Layout gives the columns of each field. Only a list has more than one.
type Layout map[string][]Column

// Kind is what matching needs to know of a field.
type Kind uint8

// The kinds of field.
const (
	Plain Kind = iota
	Money      // its header may name a currency, and takes no other remark
	List       // it may have several columns
)

// Schema is the fields that one kind of file can have.
type Schema struct {
	Section string // of names.txt
	Needed  []string
	Kinds   map[string]Kind
}

// Mapping is a line of the settings' columns. Its field is "ignore" for a column to leave out.
type Mapping struct{ Field, Header string }

// Matcher decides which column of a file is which field, and remembers what it decided.
type Matcher struct {
	Schema
	mappings []Mapping
	mapped   map[string][]string // the fields that the settings give each header, by its key
	currency *catalog.Currency   // the catalog's; its code is empty while it is not known

	Headers []string            // all that were seen, in order
	fields  map[string][]string // what each was read as
	rivals  map[string]string   // headers that lost an important field to another one
	known   map[string][]Column // what each header can be
}

// NewMatcher starts the matching of one file.
func NewMatcher(s Schema, mappings []Mapping, currency *catalog.Currency) *Matcher {
	mapped := map[string][]string{}
	for _, m := range mappings {
		mapped[vocab.Key(m.Header)] = append(mapped[vocab.Key(m.Header)], m.Field)
	}
	return &Matcher{
		Schema: s, mappings: mappings, mapped: mapped, currency: currency,
		fields: map[string][]string{}, rivals: map[string]string{}, known: map[string][]Column{},
	}
}

// Candidates returns the fields that a header can stand for.
func (c *Matcher) Candidates(header string) []Column {
	if len(header) > vocab.MaxHeaderBytes || header == "" {
		return nil
	}
	if found, ok := c.known[header]; ok {
		return found
	}
	usual, key := c.Recognise(header), vocab.Key(header)
	var found []Column
	for _, field := range c.mapped[key] {
		found = append(found, Column{Name: vocab.Name{Meaning: field, Rank: -1}, Currencies: usual.Currencies})
	}
	// A column that the settings name as the id may still be the title.
	onlyID := len(found) == 1 && found[0].Meaning == "id" && usual.Meaning == "title"
	if usual.Meaning != "" && (len(found) == 0 || onlyID) {
		found = append(found, usual)
	}
	found = slices.DeleteFunc(found, func(col Column) bool { return col.Meaning == "ignore" })
	if len(c.known) < table.MaxColumns {
		c.known[header] = found
	}
	return found
}

// LikeliestHeader returns the first row that names all the needed fields or, failing that, the
// one that comes closest. The score is higher for a better header.
func (c *Matcher) LikeliestHeader(rows []table.Record) (at, score int) {
	for i, rec := range rows {
		header := table.Texts(rec.Cells)
		fields := c.fieldsIn(header)
		lacking := len(c.lacking(fields))
		if s := (len(c.Needed)-lacking)*table.MaxColumns + len(fields); s > score {
			at, score = i, s
		}
		if lacking == 0 {
			break
		}
	}
	return at, score
}

func (c *Matcher) fieldsIn(header []string) map[string]bool {
	fields := map[string]bool{}
	for _, h := range header {
		for _, col := range c.Candidates(h) {
			fields[col.Meaning] = true
		}
	}
	return fields
}

func (c *Matcher) lacking(fields map[string]bool) []string {
	return slices.DeleteFunc(slices.Clone(c.Needed), func(field string) bool { return fields[field] })
}

// Require fails if a header lacks a needed field.
func (c *Matcher) Require(header []string) error {
	if lacking := c.lacking(c.fieldsIn(header)); len(lacking) > 0 {
		return &MissingError{c.Section, lacking, header}
	}
	return nil
}

type MissingError struct {
	Section         string
	Missing, Header []string
}

func (e *MissingError) Error() string {
	found := slices.DeleteFunc(slices.Clone(e.Header), func(h string) bool { return strings.TrimSpace(h) == "" })
	if slices.ContainsFunc(found, func(h string) bool { return strings.Contains(h, "\x00") }) {
		return `it is not UTF-8 text; save it as "CSV UTF-8" or .xlsx, or name its encoding, as in --encoding utf-16le`
	}
	text := fmt.Sprintf("no column was recognised as %s among %s; add or rename one", strings.Join(e.Missing, " or "), fault.QuoteSome(found, 15))
	if e.Section == "listing" {
		usual := map[string]string{"id": "Clave or ID", "title": "Título or Title", "price": "Precio por noche or Price per night"}
		text += fmt.Sprintf(` as %s, or name yours in a --settings file, as in columns: {%s: "Your header"}`, usual[e.Missing[0]], e.Missing[0])
	}
	return text
}

// Layout chooses the columns of each field.
func (c *Matcher) Layout(header []string) (Layout, error) {
	l := Layout{}
	for i, h := range header {
		if _, seen := c.fields[h]; !seen && strings.TrimSpace(h) != "" {
			h = strings.Clone(h)
			c.Headers, c.fields[h] = append(c.Headers, h), nil
		}
		for _, col := range c.Candidates(h) {
			col.Index, col.Header = i, h
			l[col.Meaning] = append(l[col.Meaning], col)
		}
	}
	if len(c.Headers) > table.MaxColumns {
		return nil, table.ErrTooManyColumns
	}
	for _, h := range header {
		for _, candidate := range c.Candidates(h) {
			if err := c.choose(l, candidate.Meaning); err != nil {
				return nil, err
			}
		}
	}
	for field, cols := range l {
		for _, col := range cols {
			if !slices.Contains(c.fields[col.Header], field) {
				c.fields[col.Header] = append(c.fields[col.Header], field)
			}
		}
	}
	return l, nil
}

// choose keeps the best column of a field that has several.
func (c *Matcher) choose(l Layout, field string) error {
	cols := l[field]
	if len(cols) == 1 || c.Kinds[field] == List {
		return nil
	}
	foreign := func(col Column) int {
		if c.currency.Code == "" || (catalog.Price{Currencies: col.Currencies}).In(*c.currency) {
			return 0
		}
		return 1
	}
	better := func(a, b Column) int { return cmp.Or(foreign(a)-foreign(b), a.Rank-b.Rank) }
	slices.SortStableFunc(cols, better)
	l[field] = cols[:1]
	if c.Kinds[field] != Money && !slices.Contains(c.Needed, field) {
		return nil
	}
	if better(cols[0], cols[1]) == 0 {
		return fmt.Errorf("the columns %s and %s could both be %s; rename or remove one", fault.Quote(cols[0].Header), fault.Quote(cols[1].Header), field)
	}
	if cols[0].Rank >= 0 && c.Section == "listing" {
		c.rivals[cols[1].Header] = fmt.Sprintf("%s was read from %s, not from %s. To change that, name the column under columns in --settings.",
			field, fault.Quote(cols[0].Header), fault.Quote(cols[1].Header))
	}
	return nil
}

// CheckMappings fails if the settings name a column that the file lacks.
func (c *Matcher) CheckMappings() error {
	present := map[string]bool{}
	for _, h := range c.Headers {
		present[vocab.Key(h)] = true
	}
	for _, m := range c.mappings {
		if m.Field != "ignore" && !present[vocab.Key(m.Header)] {
			return fmt.Errorf("the settings take %s from the column %s, which is not among %s", m.Field, fault.Quote(m.Header), fault.QuoteSome(c.Headers, 15))
		}
	}
	return nil
}

// Describe lists what became of each header.
func (c *Matcher) Describe() (used []Use, ignored, notes []string) {
	used, ignored = []Use{}, []string{}
	for _, h := range c.Headers {
		shown := catalog.Clip(fault.Redact(h), vocab.MaxHeaderBytes)
		if len(c.fields[h]) == 0 {
			ignored = append(ignored, shown)
		}
		for _, field := range slices.Sorted(slices.Values(c.fields[h])) {
			used = append(used, Use{shown, field})
		}
		if note := c.rivals[h]; note != "" {
			notes = append(notes, note)
		}
	}
	return used, ignored, notes
}

// Use says which field a column of the file became.
type Use struct {
	Header string `json:"header"`
	Field  string `json:"field"`
}
