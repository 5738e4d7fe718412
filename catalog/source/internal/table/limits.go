package table

import (
	"context"
	"io"

	"github.com/vidriera/storefront-mcp/catalog/source/internal/fault"
)

// Limits on what is read. The docs state them.
const (
	MaxFileBytes     = 1 << 30 // once decompressed
	MaxRowBytes      = 1 << 20
	MaxListings      = 1_000_000
	MaxColumns       = 16_384    // as in Excel
	MaxBlankRows     = 1 << 21   // twice what a sheet holds
	MaxListItems     = 1000      // amenities, photos or calendars of one listing
	MaxRates         = 1000      // of one listing, unless they are in order and none overlap
	MaxAllRates      = 5_000_000 // seasons and reservations of all listings together
	MaxSheetRows     = 200_000   // of a sheet of seasons or reservations
	MaxAreas         = 100_000
	MaxPlaces        = 20_000
	MaxAreasBytes    = 64 << 20
	MaxSettingsBytes = 64 << 10

	BufferBytes = 64 << 10
)

// Why a file is refused.
var (
	ErrFileTooBig       = fault.Refuse("file-too-big")
	ErrRowTooBig        = fault.Refuse("row-too-big")
	ErrTooManyListings  = fault.Refuse("too-many-listings")
	ErrTooManyColumns   = fault.Refuse("too-many-columns")
	ErrTooManyBlanks    = fault.Refuse("too-many-blank-rows")
	ErrTooManyPlaces    = fault.Refuse("too-many-places")
	ErrAreasTooBig      = fault.Refuse("areas-too-big")
	ErrSettingsTooBig   = fault.Refuse("settings-too-big")
	ErrTooManySheetRows = fault.Refuse("too-many-sheet-rows")
	ErrTooManyRates     = fault.Refuse("too-many-rates")
	ErrEmpty            = fault.Refuse("empty")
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
