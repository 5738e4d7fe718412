package photo

import (
	"bytes"
	"context"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"io"

	"github.com/bep/imagemeta"
	"github.com/kovidgoyal/imaging"
	"github.com/kovidgoyal/imaging/prism/meta"
)

// The longer side of each size, in pixels. A smaller photo is not enlarged.
const (
	largeSide = 1600
	smallSide = 720
)

const jpegQuality = 82

// Files are the two JPEGs that are kept of a photo. They are made from its pixels alone, so they
// hold none of its metadata.
type Files struct{ Small, Large []byte }

func convert(ctx context.Context, file *io.SectionReader, h header) (Files, error) {
	decoded, err := h.decode(untilDone{ctx, fromStart(file)})
	if err != nil {
		return Files{}, ErrDamaged
	}
	// Shrinking comes first, so that no other step copies the whole image.
	flat := onWhite(fit(decoded, largeSide))
	if h.displayP3 {
		displayP3ToSRGB(flat)
	}
	large := upright(flat, orientation(file, h.format))

	var files Files
	if files.Large, err = encode(large); err != nil {
		return Files{}, err
	}
	files.Small, err = encode(fit(large, smallSide))
	return files, err
}

// untilDone ends a decoding that has taken too long, or that nobody waits for.
type untilDone struct {
	ctx context.Context
	io.Reader
}

func (r untilDone) Read(p []byte) (int, error) {
	if err := r.ctx.Err(); err != nil {
		return 0, err
	}
	return r.Reader.Read(p)
}

func fit(picture image.Image, side int) image.Image {
	if size := picture.Bounds().Size(); max(size.X, size.Y) <= side {
		return picture
	}
	return imaging.Fit(picture, side, side, imaging.CatmullRom)
}

// onWhite fills what is transparent, which a JPEG would show as black.
func onWhite(picture image.Image) *image.RGBA {
	flat := image.NewRGBA(picture.Bounds())
	draw.Draw(flat, flat.Rect, image.NewUniform(color.White), image.Point{}, draw.Src)
	draw.Draw(flat, flat.Rect, picture, flat.Rect.Min, draw.Over)
	return flat
}

// displayP3ToSRGB keeps a phone's colours from fading once its profile is gone.
func displayP3ToSRGB(picture *image.RGBA) {
	pipeline := meta.DISPLAY_P3.PipelineToSRGB()
	for p := picture.Pix; len(p) > 0; p = p[4:] {
		r, g, b := pipeline.Transform(float64(p[0])/255, float64(p[1])/255, float64(p[2])/255)
		p[0], p[1], p[2] = level(r), level(g), level(b)
	}
}

// level returns the byte for a share of full brightness.
func level(share float64) uint8 { return uint8(min(max(share, 0), 1)*255 + 0.5) }

// orientation returns the EXIF orientation, or 0 if none can be read.
func orientation(file *io.SectionReader, format imagemeta.ImageFormat) (value uint16) {
	// Damaged metadata is no reason to refuse a photo.
	_, _ = imagemeta.Decode(imagemeta.Options{
		R: fromStart(file), ImageFormat: format, Sources: imagemeta.EXIF,
		HandleTag: func(tag imagemeta.TagInfo) error {
			if tag.Tag != "Orientation" {
				return nil
			}
			switch stated := tag.Value.(type) {
			case uint16:
				value = stated
			case uint32: // against the standard, but some cameras write it so
				value = uint16(stated)
			}
			return imagemeta.ErrStopWalking
		},
	})
	return value
}

func upright(picture image.Image, orientation uint16) image.Image {
	turns := map[uint16]func(image.Image) image.Image{
		2: imaging.FlipH, 3: imaging.Rotate180, 4: imaging.FlipV,
		5: imaging.Transpose, 6: imaging.Rotate270, 7: imaging.Transverse, 8: imaging.Rotate90,
	}
	if turn, ok := turns[orientation]; ok {
		return turn(picture)
	}
	return picture
}

func encode(picture image.Image) ([]byte, error) {
	var file bytes.Buffer
	err := jpeg.Encode(&file, picture, &jpeg.Options{Quality: jpegQuality})
	return file.Bytes(), err
}
