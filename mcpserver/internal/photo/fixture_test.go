package photo

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"image/png"
	"slices"
	"testing"
)

var palette = map[byte]color.NRGBA{
	'R': {255, 0, 0, 255}, 'G': {0, 255, 0, 255}, 'B': {0, 0, 255, 255}, 'K': {0, 0, 0, 255}, 'W': {255, 255, 255, 255},
	'p': {255, 127, 127, 255}, 'r': {255, 0, 0, 128}, '.': {},
}

// quarters paints an image in four colours of the palette, in reading order.
func quarters(width, height int, colours string) *image.NRGBA {
	picture := image.NewNRGBA(image.Rect(0, 0, width, height))
	for i := range 4 {
		x, y := i%2*width/2, i/2*height/2
		draw.Draw(picture, image.Rect(x, y, width, height), image.NewUniform(palette[colours[i]]), image.Point{}, draw.Src)
	}
	return picture
}

// A look is the size of a JPEG, and the colours of its quarters.
type look struct {
	Width, Height int
	Colours       string
}

func lookAt(t *testing.T, file []byte) look {
	t.Helper()
	picture, err := jpeg.Decode(bytes.NewReader(file))
	check(t, err)
	seen := look{Width: picture.Bounds().Dx(), Height: picture.Bounds().Dy()}
	for i := range 4 {
		name := byte('?')
		for letter, c := range palette {
			if near(picture.At((1+i%2*2)*seen.Width/4, (1+i/2*2)*seen.Height/4), c) {
				name = letter
			}
		}
		seen.Colours += string(name)
	}
	return seen
}

func near(got color.Color, want color.NRGBA) bool {
	c := color.NRGBAModel.Convert(got).(color.NRGBA)
	apart := func(a, b uint8) uint8 { return max(a, b) - min(a, b) }
	return max(apart(c.R, want.R), apart(c.G, want.G), apart(c.B, want.B), apart(c.A, want.A)) <= 4
}

const address = "Calle Secreta 12"

// exif returns metadata with an orientation, and an address among its GPS tags.
func exif(order binary.AppendByteOrder, orientation uint16) []byte {
	data := []byte("MM\x00*")
	if order == binary.LittleEndian {
		data = []byte("II*\x00")
	}
	entry := func(tag, kind uint16, count uint32) {
		data = order.AppendUint32(order.AppendUint16(order.AppendUint16(data, tag), kind), count)
	}
	data = order.AppendUint16(order.AppendUint32(data, 8), 2)
	entry(0x0112, 3, 1)
	data = order.AppendUint16(order.AppendUint16(data, orientation), 0)
	entry(0x8825, 4, 1) // where the GPS tags are
	data = order.AppendUint16(order.AppendUint32(order.AppendUint32(data, 38), 0), 1)
	entry(0x001c, 7, uint32(len(address)))
	return append(order.AppendUint32(order.AppendUint32(data, 56), 0), address...)
}

func segment(marker byte, content string) []byte {
	return append(binary.BigEndian.AppendUint16([]byte{0xff, marker}, uint16(len(content)+2)), content...)
}

func exifSegment(data []byte) []byte { return segment(0xe1, "Exif\x00\x00"+string(data)) }

func jpegOf(t testing.TB, picture image.Image, segments ...[]byte) []byte {
	t.Helper()
	var file bytes.Buffer
	check(t, jpeg.Encode(&file, picture, &jpeg.Options{Quality: 95}))
	return slices.Insert(file.Bytes(), 2, slices.Concat(segments...)...)
}

// jpegClaiming returns a colour JPEG that ends where its pixels would begin.
func jpegClaiming(frame byte, width, height uint16, lumaSampling byte) []byte {
	size := binary.BigEndian.AppendUint16(binary.BigEndian.AppendUint16([]byte{8}, height), width)
	components := []byte{3, 1, lumaSampling, 0, 2, 0x11, 1, 3, 0x11, 1}
	return slices.Concat([]byte{0xff, startOfImage}, segment(frame, string(size)+string(components)), segment(startOfScan, "0123456789"))
}

func pngChunk(kind string, content []byte) []byte {
	body := append([]byte(kind), content...)
	return binary.BigEndian.AppendUint32(append(binary.BigEndian.AppendUint32(nil, uint32(len(content))), body...), crc32.ChecksumIEEE(body))
}

func pngOf(t testing.TB, picture image.Image, chunks ...[]byte) []byte {
	t.Helper()
	var file bytes.Buffer
	check(t, png.Encode(&file, picture))
	return slices.Insert(file.Bytes(), 33, slices.Concat(chunks...)...)
}

// pngClaiming returns a PNG that ends where its pixels would begin.
func pngClaiming(width, height uint32, depth, interlaced byte) []byte {
	size := binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint32(nil, width), height)
	return slices.Concat([]byte("\x89PNG\r\n\x1a\n"), pngChunk("IHDR", append(size, depth, 6, 0, 0, interlaced)), pngChunk("IDAT", nil))
}

// webpOf returns a lossless WebP of one colour, which takes no bits for its pixels however many they are.
func webpOf(width, height uint32, c color.NRGBA, metadata []byte) []byte {
	stream, used := make([]byte, 14), 0
	write := func(value uint32, bits int) {
		for i := range bits {
			stream[used/8] |= byte(value>>i&1) << (used % 8)
			used++
		}
	}
	write(0x2f, 8)
	write(width-1, 14)
	write(height-1, 14)
	write(1, 7) // it has alpha, and no transform or cache
	for _, symbol := range []uint8{c.G, c.R, c.B, c.A, 0} {
		write(0b101, 3) // a code with one symbol of eight bits
		write(uint32(symbol), 8)
	}
	chunk := func(kind string, content ...[]byte) []byte {
		whole := slices.Concat(content...)
		return append(binary.LittleEndian.AppendUint32([]byte(kind), uint32(len(whole))), whole...)
	}
	if metadata == nil {
		return chunk("RIFF", []byte("WEBP"), chunk("VP8L", stream))
	}
	side := func(n uint32) []byte { return binary.LittleEndian.AppendUint32(nil, n-1)[:3] }
	extended := chunk("VP8X", []byte{1 << 3, 0, 0, 0}, side(width), side(height))
	return chunk("RIFF", []byte("WEBP"), extended, chunk("VP8L", stream), chunk("EXIF", metadata))
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
