package scan

import (
	"math"
	"regexp"
	"strings"
	"unicode"

	"github.com/vidriera/storefront-mcp/catalog/source/internal/table"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/vocab"
)

// shape is what the whole rows of a text file have in common. A last row with no line end is
// held against it, since that is all that shows that such a file was cut short.
type shape struct {
	rows   int
	cells  int // the fewest in a row
	digits int // the fewest in the last column, before any decimals
}

func (s *shape) add(rec table.Record, lastColumn int) {
	if s.rows == 0 {
		s.cells, s.digits = len(rec.Cells), math.MaxInt
	}
	s.rows++
	if len(rec.Cells) > 1 { // and not a heading between the rows
		s.cells = min(s.cells, len(rec.Cells))
	}
	if n := wholeDigits(rec, lastColumn); n > 0 {
		s.digits = min(s.digits, n)
	}
}

var decimals = regexp.MustCompile(`[.,]\d\d?\D*$`)

func wholeDigits(rec table.Record, column int) (n int) {
	if column < 0 || column >= len(rec.Cells) {
		return 0
	}
	for _, r := range decimals.ReplaceAllString(rec.Cells[column].Text, "") {
		if vocab.IsDigit(r) {
			n++
		}
	}
	return n
}

// isCut reports whether a row with no line end is shorter than all the others: it has fewer cells,
// ends inside quotes, or ends in an amount with two digits fewer than theirs.
func (s *shape) isCut(rec table.Record, amountColumn int) bool {
	if rec.Fault != nil || len(rec.Cells) < s.cells {
		return true
	}
	const headerAndTwo = 3
	n := wholeDigits(rec, amountColumn)
	last := strings.TrimSpace(rec.Cells[len(rec.Cells)-1].Text)
	endsInNumber := n > 0 && last != "" && !unicode.IsLetter(rune(last[len(last)-1]))
	return endsInNumber && s.rows >= headerAndTwo && s.digits != math.MaxInt && n+2 <= s.digits
}
