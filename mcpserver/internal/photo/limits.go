// Package photo turns what a manager uploads into pictures that are fit to publish, and keeps each
// listing's album of them.
package photo

import (
	"time"

	"github.com/vidriera/storefront-mcp/catalog"
)

// Limits on what is uploaded. All are checked before a pixel is decoded.
const (
	MaxMegabytes  = 30
	MaxMegapixels = 65
	MaxPerListing = 50

	maxBytes = MaxMegabytes << 20
	maxSide  = 20_000
	// maxDecodedBytes lowers the limit on pixels for the formats that take more memory for each.
	maxDecodedBytes = 160e6
)

// Limits on the work in hand. Only one photo is decoded at a time, and the others wait on disk.
const (
	maxReceiving  = 4
	decodeTimeout = 2 * time.Minute
)

// Why a photo, or a change to an album, is refused.
var (
	ErrHEIC      = catalog.Refuse("refusal.photoHEIC")
	ErrFormat    = catalog.Refuse("refusal.photoFormat")
	ErrDamaged   = catalog.Refuse("refusal.photoDamaged")
	ErrBytes     = catalog.Refuse("refusal.photoBytes", "limit", MaxMegabytes)
	ErrPixels    = catalog.Refuse("refusal.photoPixels")
	ErrSide      = catalog.Refuse("refusal.photoSide", "limit", maxSide)
	ErrCutShort  = catalog.Refuse("refusal.photoCutShort")
	ErrDuplicate = catalog.Refuse("refusal.photoDuplicate")
	ErrFull      = catalog.Refuse("refusal.photosFull", "limit", MaxPerListing)
	ErrChanged   = catalog.Refuse("refusal.photosChanged")
)
