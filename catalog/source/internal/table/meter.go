package table

import (
	"io"
	"sync/atomic"
)

// Meter tells how far a file has been read.
type Meter struct {
	file     io.ReaderAt
	size     int64
	position atomic.Int64 // rows are read ahead of their use, by another goroutine
}

// Metered returns the same file, with a meter on it.
func (f File) Metered() (File, *Meter) {
	m := &Meter{file: f.ReaderAt, size: f.Size}
	f.ReaderAt = m
	return f, m
}

// ReadAt implements [io.ReaderAt].
func (m *Meter) ReadAt(p []byte, offset int64) (int, error) {
	n, err := m.file.ReadAt(p, offset)
	m.position.Store(offset + int64(n))
	return n, err
}

// RowsLeft guesses generously how many rows follow those that have been read, and at least a quarter
// as many. A file need not go on as it began, so a far larger guess is approached in steps, the last
// of them from an eighth: what is copied then is small beside the whole.
func (m *Meter) RowsLeft(read int) int {
	const margin, step = 1.15, 8
	all := margin * float64(read) * float64(m.size) / float64(max(m.position.Load(), 1))
	for all > 2*step*float64(read) {
		all /= step
	}
	return max(int(all)-read, read/4)
}
