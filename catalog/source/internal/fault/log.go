package fault

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/vidriera/storefront-mcp/catalog"
)

// Problem is all that is wrong in the same way.
type Problem struct {
	File    string `json:"file"` // catalog, settings, calendar or areas
	Kind    string `json:"kind"`
	Field   string `json:"field,omitempty"`
	Message string `json:"message"`
	Fix     string `json:"fix"`
	Skipped bool   `json:"skipped"` // whether whole rows were left out
	Count   int    `json:"count"`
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
	field   string
	fault   *Kind
	skipped bool
}

// Add notes a fault in a row, or in the file as a whole if row is 0.
func (p *Log) Add(field string, f *Kind, skipped bool, row int, value string) {
	key := problemKey{field, f, skipped}
	i, ok := p.index[key]
	if !ok {
		if p.index == nil {
			p.index = map[problemKey]int{}
		}
		i, p.index[key] = len(p.groups), len(p.groups)
		p.groups = append(p.groups, Problem{
			File: p.File, Kind: f.kind, Field: field, Message: strings.TrimSpace(field + " " + f.what), Fix: f.fix,
			Skipped: skipped, Example: catalog.Clip(Redact(value), MaxExampleBytes),
		})
	}
	g := &p.groups[i]
	if row > 0 && len(g.Rows) > 0 && g.Rows[len(g.Rows)-1] == row {
		return
	}
	if g.Count++; row > 0 && len(g.Rows) < maxRows {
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
	return fmt.Errorf("nothing in its %s can be used: %s. %s", Plural(rows, "row"), worst.Summary(), worst.Fix)
}

// Summary names the problem and its first rows.
func (p Problem) Summary() string {
	text := p.Message
	if len(p.Rows) > 0 {
		const shown = 6
		var numbers []string
		for _, row := range p.Rows[:min(len(p.Rows), shown)] {
			numbers = append(numbers, strconv.Itoa(row))
		}
		noun := "row"
		if p.Count > 1 {
			noun = "rows"
		}
		text += ": " + noun + " " + strings.Join(numbers, ", ") + AndMore(p.Count-shown)
	}
	if p.Example != "" {
		text += ` (such as "` + p.Example + `")`
	}
	return text
}
