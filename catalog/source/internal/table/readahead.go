package table

import "sync"

// batch is a run of records, and the error that came after them.
type batch struct {
	records []Record
	cells   []Cell // the memory of the records' cells
	bytes   int
	err     error
}

// ReadAhead reads records on a goroutine of its own, so that decompressing and parsing a file
// overlaps with reading its values.
func ReadAhead(all Records) Records {
	const batches, batchCells, batchBytes = 4, 4096, 256 << 10
	return func(yield func(Record, error) bool) {
		// Either channel can hold every batch, so no send waits.
		full, spare := make(chan *batch, batches), make(chan *batch, batches)
		for range batches - 1 {
			spare <- &batch{}
		}
		var reader sync.WaitGroup
		defer reader.Wait()
		defer close(spare)
		reader.Go(func() {
			defer close(full)
			b := &batch{}
			for rec, err := range all {
				b.err = err
				if err != nil {
					break
				}
				start := len(b.cells)
				b.cells = append(b.cells, rec.Cells...)
				rec.Cells = b.cells[start:]
				b.records = append(b.records, rec)
				for _, c := range rec.Cells {
					b.bytes += len(c.Text)
				}
				if len(b.cells)+len(b.records) < batchCells && b.bytes < batchBytes {
					continue
				}
				full <- b
				if b = <-spare; b == nil {
					return
				}
			}
			full <- b
		})
		for b := range full {
			for _, rec := range b.records {
				if !yield(rec, nil) {
					return
				}
			}
			if b.err != nil {
				yield(Record{}, b.err)
				return
			}
			*b = batch{records: b.records[:0], cells: b.cells[:0]}
			spare <- b
		}
	}
}
