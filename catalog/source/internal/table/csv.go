package table

import (
	"bufio"
	"bytes"
	"encoding/csv"
	"errors"
	"io"
	"regexp"
	"strings"

	"github.com/vidriera/storefront-mcp/catalog/source/internal/fault"
)

var errOpenQuote = fault.Refuse("open-quote")

// CSVRecords yields the rows of delimited text.
func CSVRecords(text io.Reader, comma rune) Records {
	return func(yield func(Record, error) bool) {
		lines := &lineFeeder{lines: bufio.NewScanner(text), comma: []byte{byte(comma)}}
		lines.lines.Buffer(make([]byte, BufferBytes), MaxRowBytes+len("\r\n"))
		lines.lines.Split(lines.split)
		strict := NewCSVReader(lines, comma)
		var rec Record
		for {
			lines.row, lines.given = lines.row[:0], 0
			fields, err := strict.Read()
			rec = Record{Number: rec.Number + 1, Cells: rec.Cells[:0], Split: bySeparators, Unended: lines.unended}
			if bad, ok := errors.AsType[*csv.ParseError](err); ok {
				err = lines.err
				if err == nil && bad.StartLine != bad.Line {
					err = errOpenQuote
				}
				fields, rec.Fault = splitLoosely(strings.TrimSuffix(string(lines.row), "\n"), comma)
				rec.Split = Loosely
			}
			if errors.Is(err, io.EOF) {
				return
			}
			if err == nil && len(fields) > MaxColumns {
				err = ErrTooManyColumns
			}
			if err != nil {
				yield(rec, AtRow(rec.Number, err))
				return
			}
			for _, field := range fields {
				rec.Cells = append(rec.Cells, Cell{Text: field})
			}
			if !yield(rec, nil) {
				return
			}
		}
	}
}

// NewCSVReader returns a reader of rows of any length.
func NewCSVReader(r io.Reader, comma rune) *csv.Reader {
	reader := csv.NewReader(r)
	reader.Comma, reader.FieldsPerRecord, reader.ReuseRecord = comma, -1, true
	reader.TrimLeadingSpace = comma != '\t'
	return reader
}

// splitLoosely splits one line that has stray quotes, as in `TV de 50"`, taking them as text. The
// csv package's lazy mode would let an unclosed quote swallow the cells and rows after it.
func splitLoosely(line string, comma rune) ([]string, *fault.Kind) {
	var fields []string
	for rest, more := line, true; more; {
		quoted := quotedCell.FindStringSubmatch(rest)
		if quoted != nil && (quoted[0] == rest || rune(rest[len(quoted[0])]) == comma) {
			fields = append(fields, strings.ReplaceAll(quoted[1], `""`, `"`))
			_, rest, more = strings.Cut(rest[len(quoted[0]):], string(comma))
			continue
		}
		var field string
		field, rest, more = strings.Cut(rest, string(comma))
		if strings.HasPrefix(strings.TrimSpace(field), `"`) && strings.Count(field, `"`)%2 == 1 {
			return nil, fault.StrayQuote
		}
		fields = append(fields, field)
	}
	return fields, nil
}

var quotedCell = regexp.MustCompile(`^ *"((?:[^"]|"")*)" *`)

// lineFeeder gives a csv.Reader one line at a time, so that row holds the text of exactly the
// record being read.
type lineFeeder struct {
	lines *bufio.Scanner
	comma []byte
	row   []byte
	given int
	err   error

	unended bool // whether the line last given had no line end
}

func (f *lineFeeder) split(data []byte, atEOF bool) (advance int, line []byte, err error) {
	advance, line, err = splitLines(data, atEOF)
	if advance > 0 {
		f.unended = advance == len(line)
	}
	return advance, line, err
}

func (f *lineFeeder) Read(p []byte) (int, error) {
	if f.given == len(f.row) {
		more := f.lines.Scan()
		line := f.lines.Bytes()
		f.err = f.lines.Err()
		if errors.Is(f.err, bufio.ErrTooLong) || len(f.row)+len(line) > MaxRowBytes {
			f.err = ErrRowTooBig
		}
		switch {
		case f.err != nil:
			return 0, f.err
		case !more:
			return 0, io.EOF
		case len(f.row) == 0 && len(line) == 0:
			line = f.comma // the reader would skip an empty line, but it counts as a row
		}
		f.row = append(append(f.row, line...), '\n')
	}
	n := copy(p, f.row[f.given:])
	f.given += n
	return n, nil
}

// splitLines is bufio.ScanLines for lines that may also end in a lone CR.
func splitLines(data []byte, atEOF bool) (advance int, line []byte, err error) {
	const step = 1024 // a file may lack one of the two, so neither is sought far ahead
	for start := 0; start < len(data); start += step {
		part, _, lf := bytes.Cut(data[start:min(start+step, len(data))], []byte("\n"))
		part, _, cr := bytes.Cut(part, []byte("\r"))
		switch end := start + len(part); {
		case cr && end+1 == len(data) && !atEOF: // an LF may yet follow
		case cr && bytes.HasPrefix(data[end:], []byte("\r\n")):
			return end + 2, data[:end], nil
		case cr, lf:
			return end + 1, data[:end], nil
		}
	}
	if atEOF && len(data) > 0 {
		return len(data), data, nil
	}
	return 0, nil, nil
}
