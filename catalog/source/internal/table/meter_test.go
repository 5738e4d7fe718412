package table

import (
	"strings"
	"testing"
)

func TestRowsLeftFollowsTheShareThatWasRead(t *testing.T) {
	for position, want := range map[int]int{0: 1246, 10: 13_375, 50: 1875, 230: 4000, 500: 1300, 1000: 250} {
		f, meter := File{ReaderAt: strings.NewReader(strings.Repeat("x", 1000)), Size: 1000}.Metered()
		if _, err := f.ReadAt(make([]byte, position), 0); err != nil {
			t.Fatal(err)
		}
		if got := meter.RowsLeft(1000); got != want {
			t.Errorf("after 1,000 rows in %d of 1,000 bytes, got %d more, want %d", position, got, want)
		}
	}
}
