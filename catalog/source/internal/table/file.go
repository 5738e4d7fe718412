package table

import (
	"archive/zip"
	"bufio"
	"bytes"
	"cmp"
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"strings"

	"github.com/klauspost/compress/gzip"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/vidriera/storefront-mcp/catalog/source/internal/fault"
)

// inFile names the file in an error, and says what to do about those that come from libraries.
func inFile(path string, err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	switch {
	case strings.Contains(path, "://"):
		return fault.Refuse("link-for-file")
	case errors.Is(err, fs.ErrNotExist):
		err = fault.Refuse("no-file", "cause", err)
	case errors.Is(err, fs.ErrPermission):
		err = fault.Refuse("no-permission", "cause", err)
	case errors.Is(err, encoding.ErrInvalidUTF8):
		err = fault.Refuse("not-utf8", "cause", err)
	}
	return fault.At(path, err)
}

// File is an input that can be read more than once.
type File struct {
	io.ReaderAt
	Size int64
	Path string
}

// WithFile opens a file for read, and names it in any error.
func WithFile(ctx context.Context, path string, read func(context.Context, File) error) error {
	info, err := os.Stat(path)
	switch {
	case err != nil:
	case !info.Mode().IsRegular():
		err = fault.Refuse("not-a-file")
	case info.Size() > MaxFileBytes:
		err = ErrFileTooBig
	default:
		var f *os.File
		if f, err = os.Open(path); err == nil {
			defer f.Close()
			err = read(ctx, File{f, info.Size(), path})
		}
	}
	if err != nil {
		return inFile(path, err)
	}
	return nil
}

// InMemory returns a file that holds some bytes.
func InMemory(name string, data []byte) File {
	return File{bytes.NewReader(data), int64(len(data)), name}
}

// WithBytes is [WithFile] for a file that is held in memory.
func WithBytes(ctx context.Context, name string, data []byte, read func(context.Context, File) error) error {
	if err := read(ctx, InMemory(name, data)); err != nil {
		return inFile(name, err)
	}
	return nil
}

// Exceeds reports whether the file, once decompressed, has more than some bytes. Damage is left
// for whatever reads it to report.
func (f File) Exceeds(most int64) bool {
	if f.Format() == Zip {
		var size uint64
		if archive, _ := zip.NewReader(f, f.Size); archive != nil {
			for _, part := range archive.File { // reading a part fails if it is longer than it declares
				size += min(part.UncompressedSize64, uint64(most)+1)
			}
		}
		return size > uint64(most)
	}
	unzipped, err := gzip.NewReader(io.NewSectionReader(f, 0, f.Size))
	if err != nil {
		return f.Size > most
	}
	size, _ := io.CopyN(io.Discard, unzipped, most+1)
	return size > most
}

// StartsWith reports whether the file, as it is stored, begins with some bytes.
func (f File) StartsWith(magic string) bool {
	start := make([]byte, len(magic))
	_, err := f.ReadAt(start, 0)
	return err == nil && string(start) == magic
}

// content returns the file's bytes from the start, decompressed.
func (f File) content() (io.Reader, error) {
	raw := io.NewSectionReader(f, 0, f.Size)
	if f.Format() != Gzip {
		return raw, nil
	}
	unzipped, err := gzip.NewReader(bufio.NewReaderSize(raw, BufferBytes))
	if err != nil {
		return nil, Damaged(err)
	}
	return &gunzip{file: f, raw: raw, r: unzipped}, nil
}

// Damaged explains an error from unpacking a file.
func Damaged(err error) error {
	return fault.Refuse("damaged", "detail", fault.Redact(err.Error()))
}

// gunzip holds a compressed file to the size limit.
type gunzip struct {
	file     File
	raw      *io.SectionReader
	r        io.Reader
	n        int64
	measured bool
}

func (g *gunzip) Read(p []byte) (int, error) {
	n, err := g.r.Read(p)
	g.n += int64(n)
	if g.n > MaxFileBytes {
		return 0, ErrFileTooBig
	}
	if err != nil && !errors.Is(err, io.EOF) {
		return n, Damaged(err)
	}
	// A file that is on course to pass the limit, or has shrunk far more than real tables do, is
	// measured before it is parsed any further. That takes a moment and no memory.
	consumed, _ := g.raw.Seek(0, io.SeekCurrent)
	if !g.measured && (g.n*g.file.Size > MaxFileBytes*consumed || g.n > 25*consumed) {
		g.measured = true
		whole, openErr := gzip.NewReader(io.NewSectionReader(g.file, 0, g.file.Size))
		if openErr != nil {
			return 0, Damaged(openErr)
		}
		if size, _ := io.CopyN(io.Discard, whole, MaxFileBytes+1); size > MaxFileBytes {
			return 0, ErrFileTooBig
		}
	}
	return n, err
}

// Text returns the file's content as valid UTF-8, from the named encoding.
func (f File) Text(ctx context.Context, encodingName string) (io.Reader, error) {
	named, err := htmlindex.Get(cmp.Or(encodingName, "utf-8"))
	if err != nil {
		return nil, fault.Refuse("unknown-encoding", "name", fault.Quote(encodingName))
	}
	var decoder transform.Transformer = named.NewDecoder()
	if named == unicode.UTF8 {
		decoder = transform.Nop // that decoder would hide bad bytes from the validator
	}
	content, err := f.content()
	if err != nil {
		return nil, err
	}
	buffered := bufio.NewReaderSize(&Budget{Ctx: ctx, R: content, Left: MaxFileBytes, Exceeded: ErrFileTooBig}, BufferBytes)
	return transform.NewReader(buffered, transform.Chain(unicode.BOMOverride(decoder), encoding.UTF8Validator)), nil
}

// ReadSmall returns the whole of a UTF-8 file that has a size limit of its own.
func (f File) ReadSmall(ctx context.Context, limit int64, exceeded error) ([]byte, error) {
	text, err := f.Text(ctx, "")
	if err != nil {
		return nil, err
	}
	return io.ReadAll(&Budget{Ctx: ctx, R: text, Left: limit, Exceeded: exceeded})
}
