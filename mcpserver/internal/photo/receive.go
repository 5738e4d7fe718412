package photo

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"runtime/debug"

	"golang.org/x/sync/semaphore"
)

// These belong to the process, as its memory does.
var (
	receiving = semaphore.NewWeighted(maxReceiving)
	decoding  = semaphore.NewWeighted(1)
)

// receive reads an upload and converts it. It waits in a temporary file, so that neither a slow
// link nor a queue takes memory.
func receive(ctx context.Context, upload io.Reader) (Files, error) {
	if err := receiving.Acquire(ctx, 1); err != nil {
		return Files{}, ErrCutShort
	}
	defer receiving.Release(1)
	spool, err := os.CreateTemp("", "storefront-photo-")
	if err != nil {
		return Files{}, err
	}
	defer os.Remove(spool.Name())
	defer spool.Close()

	size, err := io.Copy(spool, io.LimitReader(upload, maxBytes+1))
	if failure, ok := errors.AsType[*fs.PathError](err); ok && failure.Path == spool.Name() {
		return Files{}, err
	}
	switch {
	case err != nil:
		return Files{}, ErrCutShort
	case size > maxBytes:
		return Files{}, ErrBytes
	}
	return convertInTurn(ctx, io.NewSectionReader(spool, 0, size))
}

func convertInTurn(ctx context.Context, file *io.SectionReader) (Files, error) {
	h, err := readHeader(file)
	if err != nil {
		return Files{}, err
	}
	if err := decoding.Acquire(ctx, 1); err != nil {
		return Files{}, ErrCutShort
	}
	defer decoding.Release(1)
	// Left to itself, the collector would let the next photo be decoded beside this one's remains.
	defer debug.FreeOSMemory()
	ctx, cancel := context.WithTimeout(ctx, decodeTimeout)
	defer cancel()
	return convert(ctx, file, h)
}
