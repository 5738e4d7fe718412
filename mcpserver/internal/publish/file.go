package publish

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"io"
	"strings"

	"github.com/klauspost/compress/gzip"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/source"
)

// MaxFileMB bounds an upload, as it is sent.
const MaxFileMB = 32

// ErrTooLarge refuses an upload above [MaxFileMB].
var ErrTooLarge = catalog.Refuse("refusal.uploadTooLarge", "most", MaxFileMB)

// File names an upload.
type File struct {
	Name   string `json:"name"`
	Digest string `json:"digest"`           // of its stored bytes
	Packed bool   `json:"packed,omitempty"` // whether it was compressed to be stored
}

// Incoming is an upload that has not been stored.
type Incoming struct {
	File
	data []byte
}

func (in Incoming) byDigest() map[string][]byte { return map[string][]byte{in.Digest: in.data} }

// Receive reads an upload. It compresses text as it comes, which the loader reads just as well.
func Receive(name string, r io.Reader) (Incoming, error) {
	limited := &io.LimitedReader{R: r, N: MaxFileMB<<20 + 1}
	content := bufio.NewReader(limited)
	start, _ := content.Peek(4)
	in := Incoming{File: File{Name: shortName(name), Packed: source.IsText(start)}}

	var stored bytes.Buffer
	var err error
	if in.Packed {
		err = pack(&stored, content)
	} else {
		_, err = stored.ReadFrom(content)
	}
	switch {
	case limited.N == 0:
		return in, ErrTooLarge
	case err != nil:
		return in, catalog.Refuse("refusal.uploadCutShort")
	}
	sum := sha256.Sum256(stored.Bytes())
	in.Digest, in.data = hex.EncodeToString(sum[:]), stored.Bytes()
	return in, nil
}

func pack(to io.Writer, from io.Reader) error {
	packer := gzip.NewWriter(to)
	if _, err := io.Copy(packer, from); err != nil {
		return err
	}
	return packer.Close()
}

// shortName keeps the end of a name, which tells its format.
func shortName(name string) string {
	const most = 80
	letters := []rune(catalog.Clean(name[strings.LastIndexAny(name, `/\`)+1:]))
	return cmp.Or(string(letters[max(len(letters)-most, 0):]), "upload")
}

// Open returns a file exactly as it was uploaded.
func (p *Publisher) Open(ctx context.Context, f File) (io.Reader, error) {
	data, err := p.stored(ctx, f)
	if err != nil || !f.Packed {
		return bytes.NewReader(data), err
	}
	return gzip.NewReader(bytes.NewReader(data))
}
