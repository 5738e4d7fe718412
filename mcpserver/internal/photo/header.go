package photo

import (
	"bufio"
	"image"
	"image/jpeg"
	"image/png"
	"io"
	"math"
	"net/http"
	"regexp"

	"github.com/bep/imagemeta"
	"golang.org/x/image/webp"

	"github.com/vidriera/storefront-mcp/catalog"
)

// A header is what a file says of itself ahead of its pixels.
type header struct {
	image.Config
	format        imagemeta.ImageFormat
	decode        func(io.Reader) (image.Image, error)
	bytesPerPixel float64 // of memory, while it is decoded
	displayP3     bool    // its colours are in the wide range that phones use
}

// heifStart matches the first box of the files that phones call HEIC or HEIF.
var heifStart = regexp.MustCompile(`(?s)^.{4}ftyp(he[iv][cxms]|m[is]f1)`)

func readHeader(file *io.SectionReader) (h header, err error) {
	var start [32]byte
	if _, err := file.ReadAt(start[:], 0); err != nil {
		return h, ErrFormat
	}
	switch http.DetectContentType(start[:]) {
	case "image/jpeg":
		h = header{format: imagemeta.JPEG, decode: jpeg.Decode}
		if h.Config, err = jpeg.DecodeConfig(fromStart(file)); err == nil {
			err = h.readJPEGSegments(bufio.NewReader(fromStart(file)))
		}
	case "image/png":
		const depthAt, interlacedAt = 24, 28
		h = header{format: imagemeta.PNG, decode: png.Decode, bytesPerPixel: 4}
		if start[depthAt] == 16 {
			h.bytesPerPixel *= 2
		}
		if start[interlacedAt] != 0 { // each pass is an image of its own
			h.bytesPerPixel *= 2
		}
		h.Config, err = png.DecodeConfig(fromStart(file))
	case "image/webp":
		h = header{format: imagemeta.WebP, decode: decodeWebP, bytesPerPixel: 8} // a lossless one may be held twice
		h.Config, err = webp.DecodeConfig(fromStart(file))
	default:
		if heifStart.Match(start[:]) {
			return h, ErrHEIC
		}
		return h, ErrFormat
	}
	if err != nil || h.Width < 1 || h.Height < 1 {
		return h, ErrDamaged
	}
	return h, h.checkSize()
}

func (h header) checkSize() error {
	megapixels := float64(h.Width) * float64(h.Height) / 1e6
	limit := math.Floor(min(MaxMegapixels, maxDecodedBytes/1e6/h.bytesPerPixel))
	switch {
	case megapixels > limit:
		return catalog.Refuse(ErrPixels.Key, "megapixels", int(min(math.Ceil(megapixels), math.MaxInt32)), "limit", int(limit))
	case max(h.Width, h.Height) > maxSide:
		return ErrSide
	}
	return nil
}

func fromStart(file *io.SectionReader) *io.SectionReader {
	return io.NewSectionReader(file, 0, file.Size())
}
