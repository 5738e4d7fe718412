package table

import (
	"bytes"
	"errors"
	"io"
	"iter"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/vidriera/storefront-mcp/catalog/source/internal/fault"
)

// NotJSON explains a syntax error.
func NotJSON(syntax *jsontext.SyntacticError, line int) error {
	cause := fault.Redact(syntax.Err.Error())
	err := fault.Refuse("not-json", "detail", cause)
	switch {
	case errors.Is(syntax, io.ErrUnexpectedEOF):
		err = fault.Refuse("json-cut-short")
	case errors.Is(syntax, jsontext.ErrDuplicateName):
		err = fault.Refuse("json-key-twice", "key", fault.Quote(syntax.JSONPointer.LastToken()))
	case strings.Contains(cause, "depth"):
		err = fault.Refuse("json-too-deep")
	}
	return fault.AtLine(line, err)
}

// JSONReader takes apart one JSON array or object at a time, reusing its memory. The cells that
// it yields share the memory of the text.
type JSONReader struct {
	decoder jsontext.Decoder
	buffer  bytes.Buffer
	text    string
	// Valid tells, after a loop has run to its end, whether the text was what was asked for.
	Valid bool
}

// Members yields the names and values of an object.
func (j *JSONReader) Members(text string) iter.Seq2[string, Cell] {
	return func(yield func(string, Cell) bool) {
		for j.open(text, '{'); j.more('}'); {
			if name, value := j.next(), j.next(); j.Valid && !yield(name.Text, value) {
				return
			}
		}
	}
}

// Items yields the values of an array.
func (j *JSONReader) Items(text string) iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		for j.open(text, '['); j.more(']'); {
			if item := j.next(); j.Valid && !yield(item) {
				return
			}
		}
	}
}

func (j *JSONReader) open(text string, opening jsontext.Kind) {
	j.buffer.Reset()
	j.buffer.WriteString(text)
	j.decoder.Reset(&j.buffer, jsontext.AllowDuplicateNames(true)) // a JSON file has been checked for them as a whole
	token, err := j.decoder.ReadToken()
	j.text, j.Valid = text, err == nil && token.Kind() == opening
}

func (j *JSONReader) more(closing jsontext.Kind) bool {
	if !j.Valid || j.decoder.PeekKind() != closing {
		return j.Valid
	}
	_, err := j.decoder.ReadToken()
	j.Valid = err == nil && strings.TrimSpace(j.text[j.decoder.InputOffset():]) == ""
	return false
}

func (j *JSONReader) next() Cell {
	value, err := j.decoder.ReadValue()
	if err != nil {
		j.Valid = false
		return Cell{}
	}
	end := int(j.decoder.InputOffset())
	raw := j.text[end-len(value) : end]
	switch value.Kind() {
	case 'n':
		return Cell{}
	case '0':
		return Cell{Text: raw, Kind: NumberCell}
	case '[', '{':
		return Cell{Text: raw, Kind: JSONCell}
	case '"':
		if raw = raw[1 : len(raw)-1]; strings.Contains(raw, `\`) {
			unquoted, _ := jsontext.AppendUnquote(nil, value) // the decoder has checked it
			raw = string(unquoted)
		}
	}
	return Cell{Text: raw}
}
