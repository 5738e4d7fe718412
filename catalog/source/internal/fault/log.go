package fault

import (
	"slices"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/words"
)

// Problem is all that is wrong in the same way.
type Problem struct {
	File    string `json:"file"` // catalog, settings, calendar or areas
	Kind    string `json:"kind"`
	Field   string `json:"field,omitempty"`
	Header  string `json:"header,omitempty"` // of the column, as the file has it
	Message string `json:"message"`
	Fix     string `json:"fix"`
	Skipped bool   `json:"skipped"` // whether whole rows were left out
	// Important is whether it changes totals, availability or which listings are served.
	Important bool `json:"important"`
	Count     int  `json:"count"`
	// Rows are numbered as in a spreadsheet. In JSON they are positions in the array, from 1.
	Rows    []int  `json:"rows,omitempty"`
	Example string `json:"example,omitempty"`
}

// maxRows bounds the row numbers that one problem keeps.
const maxRows = 1_000_000

// Log groups those of one file.
type Log struct {
	File   string
	groups []Problem
	index  map[problemKey]int
}

type problemKey struct {
	header, field string
	fault         *Kind
	skipped       bool
}

// Add notes a fault in a row, or in the file as a whole if row is 0.
func (p *Log) Add(field string, f *Kind, skipped bool, row int, value string) {
	p.AddIn("", field, f, skipped, row, value)
}

// AddIn is [Log.Add] for a fault that lies under a header.
func (p *Log) AddIn(header, field string, f *Kind, skipped bool, row int, value string) {
	key := problemKey{header, field, f, skipped}
	i, ok := p.index[key]
	if !ok {
		if p.index == nil {
			p.index = map[problemKey]int{}
		}
		i, p.index[key] = len(p.groups), len(p.groups)
		p.groups = append(p.groups, Problem{
			File: p.File, Kind: f.Code, Field: field, Header: catalog.Clip(Redact(header), MaxExampleBytes),
			Skipped: skipped, Example: catalog.Clip(Redact(value), MaxExampleBytes),
		})
	}
	g := &p.groups[i]
	if row > 0 && len(g.Rows) > 0 && g.Rows[len(g.Rows)-1] == row {
		return
	}
	g.Count++
	if row > 0 && len(g.Rows) < maxRows {
		g.Rows = append(g.Rows, row)
	}
}

// List returns the groups: those that lost whole rows first, and the commonest first.
func (p *Log) List() []Problem {
	slices.SortStableFunc(p.groups, func(a, b Problem) int {
		switch {
		case a.Skipped == b.Skipped:
			return b.Count - a.Count
		case a.Skipped:
			return -1
		}
		return 1
	})
	return p.groups
}

// NothingUsable explains a file in which every row was skipped.
func (p *Log) NothingUsable(rows int) error {
	worst := p.List()[0]
	return Refuse("nothing-usable", "count", rows, "problem", worst, "fix", worst.fix())
}

// Word fills in the problem's Message and Fix.
func (p *Problem) Word(l words.Lang) { p.Message, p.Fix = p.what().In(l), p.fix().In(l) }

func (p Problem) what() words.Message {
	column := p.Field
	if p.Header != "" {
		column = `"` + p.Header + `"`
	}
	return words.New("check.problem."+p.Kind, "column", column)
}

func (p Problem) fix() words.Message { return words.New("check.problem." + p.Kind + ".fix") }

// In names the problem, its first rows and an example.
func (p Problem) In(l words.Lang) string {
	text := p.what().In(l)
	if len(p.Rows) > 0 {
		text += ": " + Rows(p.Rows, p.Count).In(l)
	}
	if p.Example != "" {
		return l.Say("check.suchAs", "problem", text, "example", `"`+p.Example+`"`)
	}
	return text
}
