package table

import (
	"context"
	"errors"
	"io"
)

// Limits on what is read. The docs state them.
const (
	MaxFileBytes     = 1 << 30 // once decompressed
	MaxRowBytes      = 1 << 20
	MaxListings      = 1_000_000
	MaxColumns       = 16_384  // as in Excel
	MaxBlankRows     = 1 << 21 // twice what a sheet holds
	MaxListItems     = 1000    // amenities, photos or calendars of one listing
	MaxAreas         = 100_000
	MaxAreasBytes    = 64 << 20
	MaxSettingsBytes = 64 << 10

	BufferBytes = 64 << 10
)

var (
	ErrFileTooBig      = errors.New("it is above the limit of 1 GiB, decompressed")
	ErrRowTooBig       = errors.New("it is above the limit of 1 MiB a row")
	ErrTooManyListings = errors.New("it is above the limit of 1,000,000 listings")
	ErrTooManyColumns  = errors.New("it is above the limit of 16,384 columns")
	ErrTooManyBlanks   = errors.New("it is above the limit of 2,097,152 blank rows")
	ErrAreasTooBig     = errors.New("it is above the limit of 64 MiB of areas")
	ErrSettingsTooBig  = errors.New("it is above the limit of 64 KiB of settings")
	ErrEmpty           = errors.New("the file is empty; save or export it again")
)

// Budget is a reader that fails once ctx ends or it has given too much. A format sets Left anew
// before each row, so that no parser buffers an endless one.
type Budget struct {
	Ctx      context.Context
	R        io.Reader
	Left     int64
	Exceeded error
}

func (b *Budget) Read(p []byte) (int, error) {
	if err := b.Ctx.Err(); err != nil {
		return 0, err
	}
	n, err := b.R.Read(p[:min(len(p), BufferBytes)])
	b.Left -= int64(n)
	if b.Left < 0 {
		return 0, b.Exceeded
	}
	return n, err
}
