package photo

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"io"
	"os"
	"slices"
	"testing"
	"testing/iotest"

	"github.com/google/go-cmp/cmp"
)

func converted(t *testing.T, file []byte) Files {
	t.Helper()
	files, err := receive(t.Context(), bytes.NewReader(file))
	check(t, err)
	return files
}

func wantLook(t *testing.T, what string, file []byte, want look) {
	t.Helper()
	if diff := cmp.Diff(want, lookAt(t, file)); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

func TestPhotosAreTurnedUpright(t *testing.T) {
	stored := quarters(96, 64, "RGBK")
	for orientation, want := range []look{
		{96, 64, "RGBK"}, {96, 64, "RGBK"}, {96, 64, "GRKB"}, {96, 64, "KBGR"}, {96, 64, "BKRG"},
		{64, 96, "RBGK"}, {64, 96, "BRKG"}, {64, 96, "KGBR"}, {64, 96, "GKRB"}, {96, 64, "RGBK"},
	} {
		big, little := exif(binary.BigEndian, uint16(orientation)), exif(binary.LittleEndian, uint16(orientation))
		for format, file := range map[string][]byte{
			"JPEG":           jpegOf(t, stored, exifSegment(big)),
			"JPEG after XMP": jpegOf(t, stored, segment(0xe1, "http://ns.adobe.com/xap/1.0/\x00<x/>"), exifSegment(little)),
			"PNG":            pngOf(t, stored, pngChunk("eXIf", big)),
		} {
			files := converted(t, file)
			wantLook(t, fmt.Sprint(format, " large ", orientation), files.Large, want)
			wantLook(t, fmt.Sprint(format, " small ", orientation), files.Small, want)
		}
		want.Colours = "GGGG"
		wantLook(t, fmt.Sprint("WebP ", orientation), converted(t, webpOf(96, 64, palette['G'], little)).Large, want)
	}
}

func TestSizesAndColours(t *testing.T) {
	grey := image.NewGray16(image.Rect(0, 0, 1800, 90))
	draw.Draw(grey, grey.Rect, quarters(1800, 90, "KWWK"), image.Point{}, draw.Src)
	indexed := image.NewPaletted(image.Rect(0, 0, 1800, 90), color.Palette{palette['.'], palette['B']})
	draw.Draw(indexed, indexed.Rect, quarters(1800, 90, "B..B"), image.Point{}, draw.Src)
	for name, c := range map[string]struct {
		file         []byte
		large, small look
	}{
		"turned":       {jpegOf(t, quarters(2000, 500, "RGBK"), exifSegment(exif(binary.BigEndian, 6))), look{400, 1600, "BRKG"}, look{180, 720, "BRKG"}},
		"not enlarged": {jpegOf(t, quarters(1000, 250, "RGBK")), look{1000, 250, "RGBK"}, look{720, 180, "RGBK"}},
		"transparent":  {pngOf(t, quarters(2000, 200, ".rBK")), look{1600, 160, "WpBK"}, look{720, 72, "WpBK"}},
		"clear WebP":   {webpOf(64, 64, palette['r'], nil), look{64, 64, "pppp"}, look{64, 64, "pppp"}},
		"deep grey":    {pngOf(t, grey), look{1600, 80, "KWWK"}, look{720, 36, "KWWK"}},
		"indexed":      {pngOf(t, indexed), look{1600, 80, "BWWB"}, look{720, 36, "BWWB"}},
		"a sliver":     {webpOf(1, 5000, palette['B'], nil), look{1, 1600, "BBBB"}, look{1, 720, "BBBB"}},
		"broken EXIF":  {jpegOf(t, quarters(64, 64, "RGBK"), exifSegment([]byte("MM\x00*\xff\xff\xff\xf0"))), look{64, 64, "RGBK"}, look{64, 64, "RGBK"}},
	} {
		files := converted(t, c.file)
		wantLook(t, name+", large", files.Large, c.large)
		wantLook(t, name+", small", files.Small, c.small)
	}
}

func TestDisplayP3BecomesSRGB(t *testing.T) {
	stored := image.NewRGBA(image.Rect(0, 0, 16, 16))
	draw.Draw(stored, stored.Rect, image.NewUniform(color.RGBA{234, 51, 35, 255}), image.Point{}, draw.Src) // sRGB's red
	profile := segment(colourProfile, "ICC_PROFILE\x00\x01\x01mluc\x00D\x00i\x00s\x00p\x00l\x00a\x00y\x00 \x00P\x003")
	picture, err := jpeg.Decode(bytes.NewReader(converted(t, jpegOf(t, stored, profile)).Large))
	check(t, err)
	if r, g, _, _ := picture.At(8, 8).RGBA(); r>>8 < 250 || g>>8 > 15 {
		t.Errorf("got %v, want pure red", color.RGBAModel.Convert(picture.At(8, 8)))
	}
}

func TestVideoLevelsAreStretched(t *testing.T) {
	picture := image.NewYCbCr(image.Rect(0, 0, 4, 1), image.YCbCrSubsampleRatio444)
	picture.Y, picture.Cb, picture.Cr = []uint8{16, 235, 81, 41}, []uint8{128, 128, 90, 240}, []uint8{128, 128, 240, 110}
	toFullRange(picture)
	for x, name := range []byte("KWRB") {
		if got := picture.At(x, 0); !near(got, palette[name]) {
			t.Errorf("got %v, want %c", color.RGBAModel.Convert(got), name)
		}
	}
}

func TestNoMetadataIsKept(t *testing.T) {
	stored, tags := quarters(64, 64, "RGBK"), exif(binary.BigEndian, 1)
	for _, file := range [][]byte{
		append(jpegOf(t, stored, exifSegment(tags), segment(0xfe, address), segment(0xed, address)), address...),
		pngOf(t, stored, pngChunk("eXIf", tags), pngChunk("tEXt", []byte("Comment\x00"+address))),
		webpOf(64, 64, palette['G'], tags),
	} {
		files := converted(t, file)
		for _, kept := range [][]byte{files.Small, files.Large} {
			var markers []byte
			for r := bufio.NewReader(bytes.NewReader(kept)); !slices.Contains(markers, startOfScan); {
				marker, _, err := nextSegment(r, make([]byte, 1<<16))
				check(t, err)
				markers = append(markers, marker)
			}
			if !bytes.Equal(markers, []byte{0xdb, baselineFrame, 0xc4, startOfScan}) || bytes.Contains(kept, []byte(address)) {
				t.Errorf("more than tables and pixels is left of %q: segments %x", file[:4], markers)
			}
		}
	}
}

// A file that only claims its size would prove damaged if it were decoded.
func TestRefusals(t *testing.T) {
	t.Setenv("TMPDIR", t.TempDir())
	whole := jpegOf(t, quarters(64, 64, "RGBK"))
	progressive := jpegClaiming(progressiveFrame, 8064, 6048, 0x22)
	for name, c := range map[string]struct {
		file []byte
		want error
	}{
		"HEIC":                {[]byte("\x00\x00\x00\x18ftypheic\x00\x00\x00\x00mif1heic and so on"), ErrHEIC},
		"video":               {[]byte("\x00\x00\x00\x18ftypisom\x00\x00\x00\x00isomiso2 and so on"), ErrFormat},
		"SVG":                 {[]byte(`<svg xmlns="http://www.w3.org/2000/svg"></svg>`), ErrFormat},
		"empty":               {nil, ErrFormat},
		"truncated":           {whole[:len(whole)-40], ErrDamaged},
		"no width":            {jpegClaiming(baselineFrame, 0, 64, 0x22), ErrDamaged},
		"heavy":               {append(slices.Clone(whole), make([]byte, maxBytes)...), ErrBytes},
		"JPEG bomb":           {jpegClaiming(baselineFrame, 65535, 65535, 0x22), ErrPixels},
		"PNG bomb":            {pngClaiming(100_000, 100_000, 8, 0), ErrPixels},
		"WebP bomb":           {webpOf(16384, 16384, palette['G'], nil), ErrPixels},
		"progressive":         {progressive, ErrPixels},
		"progressive, padded": {slices.Insert(slices.Clone(progressive), 2, 0xff, 0, 7, 0xff, 0xd3, 0xff, 0xff), ErrPixels},
		"thin":                {pngClaiming(1, 30_000_000, 8, 0), ErrSide},
	} {
		if _, err := receive(t.Context(), bytes.NewReader(c.file)); !errors.Is(err, c.want) {
			t.Errorf("%s: got %v, want %v", name, err, c.want)
		}
	}
	if _, err := receive(t.Context(), io.MultiReader(bytes.NewReader(whole), iotest.ErrReader(io.ErrUnexpectedEOF))); !errors.Is(err, ErrCutShort) {
		t.Errorf("a broken link: got %v", err)
	}
	if left, err := os.ReadDir(os.TempDir()); err != nil || len(left) > 0 {
		t.Errorf("temporary files are left: %v, %v", left, err)
	}
}

func TestLimitsFollowTheMemoryOfEachFormat(t *testing.T) {
	for name, c := range map[string]struct {
		claim      func(height uint16) []byte
		megapixels uint16
	}{
		"a phone's JPEG":      {func(h uint16) []byte { return jpegClaiming(baselineFrame, 10_000, h, 0x22) }, 65},
		"full colour":         {func(h uint16) []byte { return jpegClaiming(extendedFrame, 10_000, h, 0x11) }, 53},
		"progressive":         {func(h uint16) []byte { return jpegClaiming(progressiveFrame, 10_000, h, 0x22) }, 21},
		"progressive in full": {func(h uint16) []byte { return jpegClaiming(progressiveFrame, 10_000, h, 0x11) }, 10},
		"PNG":                 {func(h uint16) []byte { return pngClaiming(10_000, uint32(h), 8, 0) }, 40},
		"deep, interlaced":    {func(h uint16) []byte { return pngClaiming(10_000, uint32(h), 16, 1) }, 10},
		"WebP":                {func(h uint16) []byte { return webpOf(10_000, uint32(h), palette['G'], nil) }, 20},
	} {
		_, within := headerOf(c.claim(c.megapixels * 100))
		_, beyond := headerOf(c.claim(c.megapixels*100 + 1))
		if within != nil || !errors.Is(beyond, ErrPixels) {
			t.Errorf("%s: at %d megapixels got %v, and just over them %v", name, c.megapixels, within, beyond)
		}
	}
}

func headerOf(file []byte) (header, error) {
	return readHeader(io.NewSectionReader(bytes.NewReader(file), 0, int64(len(file))))
}

// FuzzPhoto checks that whatever is let in has a cost within the limit, and converts or is called damaged.
func FuzzPhoto(f *testing.F) {
	stored, tags := quarters(16, 16, "RGB."), exif(binary.BigEndian, 6)
	f.Add(jpegOf(f, stored, exifSegment(tags)))
	f.Add(jpegClaiming(progressiveFrame, 16, 16, 0x21))
	f.Add(pngOf(f, stored, pngChunk("eXIf", tags)))
	f.Add(webpOf(16, 16, palette['r'], tags))
	f.Fuzz(func(t *testing.T, file []byte) {
		h, err := headerOf(file)
		if err != nil {
			return
		}
		if cost := float64(h.Width) * float64(h.Height) * h.bytesPerPixel; h.bytesPerPixel < 1 || cost > maxDecodedBytes {
			t.Fatalf("let in %d×%d at %v bytes each", h.Width, h.Height, h.bytesPerPixel)
		}
		if h.Width*h.Height > 4096 {
			return
		}
		files, err := convert(t.Context(), io.NewSectionReader(bytes.NewReader(file), 0, int64(len(file))), h)
		if err == nil {
			lookAt(t, files.Small)
		} else if !errors.Is(err, ErrDamaged) {
			t.Fatal(err)
		}
	})
}
