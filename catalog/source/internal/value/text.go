// Package value reads what one cell says: a text, an amount, a count, dates or a list.
package value

import (
	"html"
	"math"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/fault"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/table"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/vocab"
)

// Reader turns a cell that is not empty into a value.
type Reader[T any] = func(table.Cell) (T, *fault.Kind)

// Read reads a cell that is not empty, unless it holds an error of its spreadsheet.
func Read[T any](c table.Cell, read Reader[T]) (value T, f *fault.Kind) {
	if c.Text[0] == '#' && vocab.Meaning("error", c.Text) != "" {
		return value, fault.FormulaError
	}
	return read(c)
}

// Line returns text as a catalog holds it. It may share the memory of its row.
func Line(text string) string { return norm.NFC.String(catalog.Clean(text)) }

// MaxLabels is how many different texts are remembered while a file is read.
const MaxLabels = 1 << 17

// Labels keeps one clean copy of each text that many listings repeat.
type Labels map[string]string

// Get returns the clean copy of a text.
func (l Labels) Get(text string) string {
	label, ok := l[text]
	if !ok {
		text = strings.Clone(text)
		label = Line(text)
		if len(l) < MaxLabels {
			l[text] = label
		}
	}
	return label
}

func (l Labels) Read(c table.Cell) (string, *fault.Kind) {
	if c.Kind == table.JSONCell {
		return "", fault.NotText
	}
	return l.Get(c.Text), nil
}

var scientific = lazyPattern(`^\d([.,]\d+)?[Ee]\+\d\d+$`)

// ID keeps every digit and leading zero, and refuses one that has already lost some.
func ID(c table.Cell) (string, *fault.Kind) {
	text := Line(c.Text)
	if inner, ok := strings.CutPrefix(text, `="`); ok && vocab.IsDigits(strings.TrimSuffix(inner, `"`)) {
		text = strings.TrimSuffix(inner, `"`) // how exports keep Excel off the zeros
	}
	if c.Kind == table.NumberCell && !vocab.IsDigits(text) {
		n, ok := decimal(text)
		if !ok || math.Abs(n) >= ExactIntegers {
			return "", fault.RoundedID
		}
		text = strconv.FormatFloat(n, 'f', -1, 64)
	}
	switch {
	case c.Kind == table.JSONCell:
		return "", fault.NotText
	case text == "":
		return "", fault.Missing
	case len(text) > catalog.MaxIDBytes:
		return "", fault.LongID
	case strings.Contains(text, "+") && scientific().MatchString(text):
		return "", fault.RoundedID
	}
	return text, nil
}

// Title reads one line of text, without its markup.
func Title(c table.Cell) (string, *fault.Kind) {
	text := Line(WithoutHTML(c.Text))
	switch {
	case c.Kind == table.JSONCell:
		return "", fault.NotText
	case text == "":
		return "", fault.Missing
	}
	return strings.Clone(text), nil
}

// Description reads paragraphs, without their markup.
func Description(c table.Cell) (string, *fault.Kind) {
	if c.Kind == table.JSONCell {
		return "", fault.NotText
	}
	// Cleaning may bring a letter and its accent together, so it comes first.
	return strings.Clone(norm.NFC.String(catalog.CleanParagraphs(WithoutHTML(c.Text)))), nil
}

// WithoutHTML turns markup into plain text. Only real tags go: "<3" and "<5 min>" are text,
// which an HTML parser would not grant to "Casa <Azul>".
func WithoutHTML(text string) string {
	if !strings.Contains(text, "<") {
		return unescape(text)
	}
	var plain strings.Builder
	plain.Grow(len(text))
	hidden := "" // the tag that ends a script or a style
	for i, piece := range strings.Split(text, "<") {
		tag, after, closed := strings.Cut(piece, ">")
		name, _, _ := strings.Cut(strings.TrimRight(tag, "/"), " ")
		name = strings.ToLower(name)
		replacement, known := tagText(name)
		switch {
		case i == 0:
			plain.WriteString(piece)
		case hidden != "" && name != hidden:
		case closed && (name == "script" || name == "style"):
			hidden = "/" + name
		case closed && known:
			hidden = ""
			plain.WriteString(replacement)
			plain.WriteString(after)
		default:
			plain.WriteString("<" + piece)
		}
	}
	return unescape(plain.String())
}

// tagText returns what stands for a tag in plain text.
func tagText(name string) (text string, known bool) {
	switch name {
	case "li":
		return "\n• ", true
	case "/li", "/div", "/tr":
		return "", true
	}
	switch strings.TrimPrefix(name, "/") {
	case "br", "p", "div", "ul", "ol", "tr", "table", "hr", "blockquote", "section", "h1", "h2", "h3", "h4", "h5", "h6":
		return "\n", true
	case "td", "th":
		return " ", true
	case "a", "b", "i", "u", "s", "em", "strong", "span", "font", "small", "sup", "sub", "code", "pre", "center", "mark",
		"img", "svg", "iframe", "script", "style", "html", "head", "meta", "body", "thead", "tbody", "o:p", "!--":
		return "", true
	}
	return "", false
}

var entity = lazyPattern(`&#?\w+;`)

// unescape reads only entities that end in a semicolon, so that "bar&notas" keeps its letters.
func unescape(text string) string {
	if !strings.Contains(text, "&") || !strings.Contains(text, ";") {
		return text
	}
	return entity().ReplaceAllStringFunc(text, html.UnescapeString)
}

// Sentences splits a text at full stops and line ends.
func Sentences(text string) []string { return sentence().FindAllString(text, -1) }
