package scan

import (
	"bytes"
	"context"
	"errors"
	"io"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/vidriera/storefront-mcp/catalog/source/internal/fault"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/header"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/table"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/vocab"
)

// scanJSON reads catalog JSON, or a bare array of listings, one listing at a time.
func (s *Scanner) scanJSON(ctx context.Context, text io.Reader) error {
	lines := &lineCounter{r: text}
	j := jsonScanner{Scanner: s, budget: &table.Budget{Ctx: ctx, R: lines}, layouts: map[string]header.Layout{}}
	j.decoder = jsontext.NewDecoder(j.budget)
	err := j.document()
	if syntax, ok := errors.AsType[*jsontext.SyntacticError](err); ok {
		unread := j.decoder.UnreadBuffer()
		after := unread[min(max(syntax.ByteOffset-j.decoder.InputOffset(), 0), int64(len(unread))):]
		return table.NotJSON(syntax, 1+lines.n-bytes.Count(after, []byte("\n")))
	}
	for _, cause := range [...]error{table.ErrFileTooBig, table.ErrRowTooBig, table.ErrAreasTooBig} {
		if errors.Is(err, cause) {
			return fault.AtLine(1+lines.n, cause)
		}
	}
	return err
}

type lineCounter struct {
	r io.Reader
	n int
}

func (c *lineCounter) Read(p []byte) (int, error) {
	n, err := c.r.Read(p)
	c.n += bytes.Count(p[:n], []byte("\n"))
	return n, err
}

type jsonScanner struct {
	*Scanner
	budget  *table.Budget
	decoder *jsontext.Decoder
	layouts map[string]header.Layout // by the keys of a listing, which may differ from one to the next
}

var errNoListings = fault.Refuse("no-array")

// allow sets how much the decoder may read for the next value, apart from what it reads ahead.
func (j *jsonScanner) allow(limit int64, exceeded error) {
	j.budget.Left, j.budget.Exceeded = limit+2*table.BufferBytes, exceeded
}

func (j *jsonScanner) document() error {
	j.allow(table.MaxRowBytes, table.ErrRowTooBig)
	read := j.listings
	if j.decoder.PeekKind() == '{' {
		read = j.sections
	}
	if err := read(); err != nil {
		return err
	}
	_, err := j.decoder.ReadToken()
	switch {
	case err == nil:
		return fault.Refuse("more-after-json")
	case errors.Is(err, io.EOF):
		return nil
	}
	return err
}

func (j *jsonScanner) sections() error {
	if _, err := j.decoder.ReadToken(); err != nil {
		return err
	}
	found := false
	for n := 0; j.decoder.PeekKind() != '}'; n++ {
		token, err := j.decoder.ReadToken()
		if err != nil {
			return err
		}
		if n == table.MaxColumns {
			return table.ErrTooManyColumns
		}
		if name := token.String(); vocab.Meaning("section", name) == "listings" && !found {
			found, err = true, j.listings()
		} else {
			err = j.otherSection(name)
		}
		if err != nil {
			return err
		}
	}
	if _, err := j.decoder.ReadToken(); err != nil || found {
		return err
	}
	return errNoListings
}

func (j *jsonScanner) otherSection(name string) error {
	if section := vocab.Meaning("section", name); section == "areas" || section == "places" {
		j.allow(table.MaxAreasBytes, table.ErrAreasTooBig)
	}
	value, err := j.decoder.ReadValue()
	j.allow(table.MaxRowBytes, table.ErrRowTooBig)
	if err != nil || j.Section == nil {
		return err
	}
	return j.Section(name, value)
}

func (j *jsonScanner) listings() error {
	if token, err := j.decoder.ReadToken(); err != nil {
		return err
	} else if token.Kind() != '[' {
		return errNoListings
	}
	var rec table.Record
	var header []string
	var listing, nested table.JSONReader
	for j.decoder.PeekKind() != ']' {
		j.allow(table.MaxRowBytes, table.ErrRowTooBig)
		value, err := j.decoder.ReadValue()
		if err != nil {
			return err
		}
		if len(value) > table.MaxRowBytes {
			return table.ErrRowTooBig
		}
		rec, header = table.Record{Number: rec.Number + 1, Cells: rec.Cells[:0]}, header[:0]
		if value.Kind() != '{' {
			rec.Fault = fault.NotObject
		}
		for name, c := range listing.Members(string(value)) {
			if j.hasFields(&nested, name, c) {
				for inner, c := range nested.Members(c.Text) {
					header, rec.Cells = append(header, name+"."+inner), append(rec.Cells, c)
				}
			} else {
				header, rec.Cells = append(header, name), append(rec.Cells, c)
			}
		}
		l, err := j.layoutOf(header)
		if err != nil {
			return err
		}
		if err := j.Row(rec, l); err != nil {
			return err
		}
	}
	_, err := j.decoder.ReadToken()
	return err
}

// hasFields reports whether a value is an object that holds fields, as "host" holds "host.name".
func (j *jsonScanner) hasFields(reader *table.JSONReader, name string, c table.Cell) bool {
	if c.Kind != table.JSONCell || c.Text[0] != '{' || len(name) > vocab.MaxHeaderBytes {
		return false
	}
	for inner := range reader.Members(c.Text) {
		if j.Columns.Knows(name + "." + inner) {
			return true
		}
	}
	return false
}

func (j *jsonScanner) layoutOf(header []string) (header.Layout, error) {
	const maxLayouts, maxKeyBytes = 1024, 4096
	key := strings.Join(header, "\x00")
	if l, ok := j.layouts[key]; ok {
		return l, nil
	}
	l, err := j.Columns.Layout(header, nil)
	if len(j.layouts) < maxLayouts && len(key) < maxKeyBytes {
		j.layouts[key] = l
	}
	return l, err
}
