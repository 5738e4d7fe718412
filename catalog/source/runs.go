package source

import (
	"encoding/binary"

	"github.com/vidriera/storefront-mcp/catalog"
)

// run is consecutive rows of a calendar file that say the same of a listing.
type run struct {
	catalog.Range
	price     catalog.Amount // 0 if the rows have none
	row       int32          // the first
	minNights int16          // likewise
	state     catalog.Availability
}

func (r run) isLike(other run) bool {
	return r.price == other.price && r.minNights == other.minNights && r.state == other.state
}

// runLog gathers a listing's runs until the whole file is read. Where prices change daily each row
// is a run, so all but the last are packed as differences, in a third of their size.
type runLog struct {
	packed       []byte
	before, last run // before is the last that is packed
}

func (l *runLog) isEmpty() bool { return l.last.IsZero() }

func (l *runLog) add(night run) {
	if l.last.To == night.From && l.last.isLike(night) {
		l.last.To = night.To
		return
	}
	if r, was := l.last, l.before; !l.isEmpty() {
		for _, n := range [...]int64{int64(r.From - was.To), int64(r.Nights()), int64(r.price - was.price), int64(r.row - was.row), int64(r.minNights), int64(r.state)} {
			l.packed = binary.AppendVarint(l.packed, n)
		}
	}
	l.before, l.last = l.last, night
}

// appendTo adds the runs to a list, in the order of the file.
func (l *runLog) appendTo(runs []run) []run {
	rest := l.packed
	next := func() int64 {
		n, size := binary.Varint(rest)
		rest = rest[size:]
		return n
	}
	for r := (run{}); len(rest) > 0; {
		r.From = r.To + catalog.Date(next())
		r.To = r.From + catalog.Date(next())
		r.price += catalog.Amount(next())
		r.row += int32(next())
		r.minNights = int16(next())
		r.state = catalog.Availability(next())
		runs = append(runs, r)
	}
	return append(runs, l.last)
}
