// Package table opens files within the limits, and splits CSV and JSON text into cells.
package table

import (
	"errors"
	"iter"
	"slices"
	"strings"

	"github.com/vidriera/storefront-mcp/catalog/source/internal/fault"
)

// Cell is one value, as its file holds it.
type Cell struct {
	Text string
	Kind cellKind
	// Currencies are the codes that the cell's number format or its header can mean.
	Currencies []string
}

type cellKind uint8

// The kinds of cell.
const (
	textCell   cellKind = iota
	NumberCell          // text is the file's own notation, in which 1.500 is one and a half
	JSONCell            // text is a JSON array or object
)

// Record is a row of a sheet or a text file, before anything is known about its columns.
type Record struct {
	Number int // as a spreadsheet shows it
	Cells  []Cell
	Split  split
	// Unended is whether it is the last row of a text, with no line end after it.
	Unended bool
	// Fault is set if the row could not be split into cells.
	Fault *fault.Kind
}

// split says how sure it is that each cell of a record is in its own column.
type split uint8

// The ways in which a row is split.
const (
	ByAddress    split = iota // the file says where each cell is
	bySeparators              // a separator in an unquoted cell would move the rest
	Loosely                   // and stray quotes were taken as text
)

// Records yields a table's rows. The cells of each are valid only until the next.
type Records = iter.Seq2[Record, error]

// IsBlank reports whether no cell has more than white space.
func IsBlank(cells []Cell) bool {
	return !slices.ContainsFunc(cells, func(c Cell) bool { return strings.TrimSpace(c.Text) != "" })
}

// Texts returns the text of each cell.
func Texts(cells []Cell) []string {
	all := make([]string, len(cells))
	for i, c := range cells {
		all[i] = c.Text
	}
	return all
}

// AtRow adds the row to an error that lies in it. Others are met while reading ahead.
func AtRow(number int, err error) error {
	if errors.Is(err, ErrRowTooBig) || errors.Is(err, ErrTooManyColumns) || errors.Is(err, errOpenQuote) {
		return fault.AtRow(number, err)
	}
	return err
}
