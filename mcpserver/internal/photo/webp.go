package photo

import (
	"image"
	"io"

	"golang.org/x/image/webp"
)

// decodeWebP corrects the levels of a lossy WebP. They run from 16 to 235, as in video, but the
// decoder returns them as a JPEG's, which run from 0 to 255: black would come out grey.
func decodeWebP(r io.Reader) (image.Image, error) {
	picture, err := webp.Decode(r)
	switch lossy := picture.(type) {
	case *image.YCbCr:
		toFullRange(lossy)
	case *image.NYCbCrA:
		toFullRange(&lossy.YCbCr)
	}
	return picture, err
}

// toFullRange stretches the levels of ITU-R BT.601.
func toFullRange(picture *image.YCbCr) {
	stretch := func(plane []uint8, from, to, span float64) {
		for i, value := range plane {
			plane[i] = level((float64(value)-from)/span + to/255)
		}
	}
	stretch(picture.Y, 16, 0, 219)
	stretch(picture.Cb, 128, 128, 224)
	stretch(picture.Cr, 128, 128, 224)
}
