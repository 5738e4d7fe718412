package photo

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"image/color"
	"io"
)

// The JPEG markers that matter here (ITU-T T.81, table B.1).
const (
	baselineFrame    = 0xc0
	extendedFrame    = 0xc1
	progressiveFrame = 0xc2
	firstRestart     = 0xd0
	startOfImage     = 0xd8
	startOfScan      = 0xda
	colourProfile    = 0xe2
)

// readJPEGSegments finds what [jpeg.DecodeConfig] does not tell. The memory that a JPEG takes
// varies tenfold with how it was saved.
func (h *header) readJPEGSegments(r *bufio.Reader) error {
	buffer := make([]byte, 1<<16)
	for {
		marker, segment, err := nextSegment(r, buffer)
		if err != nil {
			return err
		}
		switch marker {
		case baselineFrame, extendedFrame, progressiveFrame:
			h.bytesPerPixel = max(h.bytesPerPixel, frameCost(segment, marker == progressiveFrame))
		case colourProfile:
			h.displayP3 = h.displayP3 || namesDisplayP3(segment)
		case startOfScan:
			if h.ColorModel != color.YCbCrModel && h.ColorModel != color.GrayModel {
				h.bytesPerPixel += 4 // it is copied to a second image
			}
			return nil
		}
	}
}

// nextSegment passes over stray bytes and padding as the decoder does, so that both see the same frame.
func nextSegment(r *bufio.Reader, buffer []byte) (marker byte, segment []byte, err error) {
	for previous := byte(0); ; previous = marker {
		if marker, err = r.ReadByte(); err != nil {
			return 0, nil, err
		}
		hasLength := marker < firstRestart || marker > startOfImage
		if previous == 0xff && marker != 0xff && marker != 0 && hasLength {
			break
		}
	}
	if _, err := io.ReadFull(r, buffer[:2]); err != nil {
		return 0, nil, err
	}
	segment = buffer[:max(binary.BigEndian.Uint16(buffer), 2)-2]
	_, err = io.ReadFull(r, segment)
	return marker, segment, err
}

// frameCost returns the bytes for each pixel: one for each sample, and in a progressive frame four
// more for its coefficient.
func frameCost(frame []byte, progressive bool) float64 {
	const firstSampling, componentBytes = 7, 3
	samples, densest := 0, 1
	for i := firstSampling; i < len(frame); i += componentBytes {
		n := int(frame[i]>>4) * int(frame[i]&0xf)
		samples, densest = samples+n, max(densest, n)
	}
	cost := float64(samples) / float64(densest)
	if progressive {
		return 5 * cost
	}
	return cost
}

// namesDisplayP3 goes by a profile's name, in ASCII or UTF-16. To read the profile itself would let
// a damaged one ask for any amount of memory.
func namesDisplayP3(profile []byte) bool {
	text := bytes.ReplaceAll(profile, []byte{0}, nil)
	return bytes.HasPrefix(text, []byte("ICC_PROFILE")) &&
		(bytes.Contains(text, []byte("Display P3")) || bytes.Contains(text, []byte("DCI-P3 D65")))
}
