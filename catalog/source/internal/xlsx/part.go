package xlsx

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/xml"
	"errors"
	"io"
	"regexp"
	"strconv"
	"strings"

	"github.com/vidriera/storefront-mcp/catalog/source/internal/table"
)

func attribute(e xml.StartElement, name string) string {
	for _, a := range e.Attr {
		if a.Name.Local == name {
			return a.Value
		}
	}
	return ""
}

// xmlPart is one file of the archive, being read.
type xmlPart struct {
	io.Closer
	decoder *xml.Decoder
	budget  *table.Budget
	depth   int
	err     error
}

func (b *Workbook) open(name string, limit int64, exceeded error) (*xmlPart, error) {
	part := b.parts[name]
	if part == nil {
		return nil, errNotWorkbook
	}
	r, err := part.Open()
	if err != nil {
		return nil, table.Damaged(err)
	}
	limited := &table.Budget{Ctx: b.ctx, R: r, Left: limit, Exceeded: exceeded}
	return &xmlPart{Closer: r, decoder: xml.NewDecoder(limited), budget: limited}, nil
}

// next returns the next token, or nil at the end or after an error. Raw tokens keep no stack,
// so deep nesting costs no memory.
func (p *xmlPart) next() xml.Token {
	if p.err != nil {
		return nil
	}
	token, err := p.decoder.RawToken()
	switch token.(type) {
	case xml.StartElement:
		p.depth++
	case xml.EndElement:
		p.depth--
	}
	switch {
	case err == nil, errors.Is(err, io.EOF) && p.depth == 0:
	case errors.Is(err, p.budget.Exceeded), errors.Is(err, p.budget.Ctx.Err()):
		p.err = err
	default:
		p.err = table.Damaged(err)
	}
	return token
}

// inside yields the elements, at any depth, of the one just opened, or of the whole part.
func (p *xmlPart) inside(yield func(xml.StartElement) bool) {
	for depth := p.depth; p.depth >= depth; {
		switch token := p.next().(type) {
		case nil:
			return
		case xml.StartElement:
			if !yield(token) {
				return
			}
		}
	}
}

// text returns the characters of the element just opened.
func (p *xmlPart) text() string {
	var text []byte
	for depth := p.depth; p.depth >= depth && p.err == nil; {
		if characters, ok := p.next().(xml.CharData); ok {
			text = append(text, characters...)
		}
	}
	return string(text)
}

var escapedCharacter = regexp.MustCompile(`_x[0-9A-Fa-f]{4}_`)

// value returns what the cell or shared string just opened holds, and whether it has a formula
// and a place for its result.
func (p *xmlPart) value() (value string, formula, result bool) {
	var runs strings.Builder
	stored := ""
	for e := range p.inside {
		switch e.Name.Local {
		case "v":
			stored, result = p.text(), true
		case "t":
			runs.WriteString(p.text())
			result = true
		case "f":
			formula = true
		case "rPh": // a pronunciation guide
			p.text()
		}
	}
	// Some programs write an inline string twice, as text and as a value.
	if value = cmp.Or(runs.String(), stored); strings.Contains(value, "_x") {
		value = escapedCharacter.ReplaceAllStringFunc(value, func(escape string) string {
			code, _ := strconv.ParseUint(escape[2:6], 16, 16)
			return string(rune(code))
		})
	}
	return value, formula, result
}

// address is the place of a cell, counted from 1.
type address struct{ column, row int }

var mergedRange = regexp.MustCompile(`^mergeCell\s+ref=["']([A-Z]+)(\d+):[A-Z]+(\d+)`)

// mergedDown returns the last row of each cell that is merged with those below it. A sheet lists
// them after its rows, so they are sought first, in the bytes; errors are left to the real reading.
func (b *Workbook) mergedDown(name string) map[address]int {
	merged := map[address]int{}
	if b.parts[name] == nil {
		return merged
	}
	r, err := b.parts[name].Open()
	if err != nil {
		return merged
	}
	defer r.Close()
	text := bufio.NewReaderSize(&table.Budget{Ctx: b.ctx, R: r, Left: table.MaxFileBytes, Exceeded: table.ErrFileTooBig}, table.BufferBytes)
	for len(merged) < table.MaxListings {
		const word, around = "mergeCell ", 64
		_, err := text.Peek(2 * around)
		chunk, _ := text.Peek(text.Buffered())
		at := bytes.Index(chunk, []byte(word))
		switch {
		case at < 0 && err != nil:
			return merged
		case at < 0:
			at = len(chunk) - len(word)
		case at == 0:
			if m := mergedRange.FindStringSubmatch(string(chunk[:min(len(chunk), around)])); m != nil && m[2] != m[3] {
				first, _ := strconv.Atoi(m[2])
				merged[address{columnNumber(m[1]), first}], _ = strconv.Atoi(m[3])
			}
			at = len(word)
		}
		_, _ = text.Discard(at) // those bytes have been peeked
	}
	return merged
}
