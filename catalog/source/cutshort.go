package source

import (
	"bytes"
	"context"
	"io"
	"path/filepath"
	"time"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/vidriera/storefront-mcp/catalog/source/internal/fault"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/table"
)

// maxComparedBytes is the size above which a file is not kept to compare its next version with.
const maxComparedBytes = 16 << 20

// textOf returns a table or a YAML file as text with "\n" for line ends. It returns nil for one
// that is too big, or whose format shows by itself that it is whole.
func textOf(ctx context.Context, path, encoding string) (text []byte) {
	_ = table.WithFile(ctx, path, func(ctx context.Context, f table.File) error { // the load reports what is wrong with it
		if f.Size > maxComparedBytes || filepath.Ext(path) == ".json" || f.Format() != table.Text {
			return nil
		}
		r, err := f.Text(ctx, encoding)
		if err == nil {
			text, err = io.ReadAll(r)
		}
		return err
	})
	if jsontext.Value(text).IsValid() {
		return nil
	}
	return bytes.ReplaceAll(bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n")), []byte("\r"), []byte("\n"))
}

// version is a watched file, as it was last served and as it was last refused.
type version struct {
	served, refused []byte
	refusedAt       time.Time // when the refused one was saved
}

// admit refuses a text that looks like the served one cut short. Where an edit could give the
// same text, saving it again confirms it. If oneRowMayGo, deleting just the last row needs no
// confirming: no price changes by it, and a listing that was sold must not stay on sale.
func (v *version) admit(text []byte, savedAt time.Time, oneRowMayGo bool) error {
	confirmed := bytes.Equal(text, v.refused) && !savedAt.Equal(v.refusedAt)
	lost, isPrefix := bytes.CutPrefix(v.served, text)
	lost = bytes.TrimSpace(lost)
	var err error
	switch {
	case len(text) == 0 || len(v.served) == 0:
	case endsInsideALine(text, v.served):
		// Only a program that leaves the last line without an end could have meant it.
		if !confirmed || bytes.HasSuffix(v.served, []byte("\n")) {
			err = fault.Refuse("cut-line")
		}
	case !isPrefix || len(lost) == 0 || confirmed:
	case !oneRowMayGo || bytes.Contains(lost, []byte("\n")):
		err = fault.Refuse("lost-end")
	}
	if err != nil {
		v.refused, v.refusedAt = text, savedAt
	}
	return err
}

// endsInsideALine reports whether the last line of a text has no end, and is only the start of a
// line of an older one.
func endsInsideALine(text, older []byte) bool {
	last := text[bytes.LastIndexByte(text, '\n')+1:]
	if len(bytes.TrimSpace(last)) == 0 {
		return false
	}
	inside := false
	for line := range bytes.Lines(older) {
		rest, starts := bytes.CutPrefix(line, last)
		if starts && len(bytes.TrimSpace(rest)) == 0 {
			return bytes.HasPrefix(older, text) && len(bytes.TrimSpace(firstLine(older[len(text):]))) > 0
		}
		inside = inside || starts
	}
	return inside
}

func firstLine(text []byte) []byte {
	line, _, _ := bytes.Cut(text, []byte("\n"))
	return line
}
