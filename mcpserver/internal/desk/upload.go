package desk

import (
	"errors"
	"io"
	"net/http"
	"net/url"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/publish"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/web"
)

// maxUploadForm bounds a form with a file in it.
const maxUploadForm = publish.MaxFileMB<<20 + web.MaxForm

// receive reads a form that has one file, and puts its few other fields in v.Form.
func (v visit) receive() (in publish.Incoming, err error) {
	const mostParts, mostFieldBytes = 8, 100
	if v.HTTP.ContentLength > maxUploadForm {
		return in, publish.ErrTooLarge
	}
	defer v.Patiently()()
	parts, err := v.HTTP.MultipartReader()
	if err != nil {
		return in, web.Status(http.StatusBadRequest)
	}
	v.Form = url.Values{}
	for range mostParts {
		part, err := parts.NextPart()
		switch {
		case errors.Is(err, io.EOF) && in.Digest == "":
			return in, catalog.Refuse("refusal.noUpload")
		case errors.Is(err, io.EOF):
			return in, nil
		case err != nil:
			return in, catalog.Refuse("refusal.uploadCutShort")
		case part.FileName() != "":
			if in, err = publish.Receive(part.FileName(), part); err != nil {
				return in, err
			}
		default:
			text, _ := io.ReadAll(io.LimitReader(part, mostFieldBytes)) // the next part fails if this one did
			v.Form.Set(part.FormName(), catalog.Clean(string(text)))
		}
	}
	return in, web.Status(http.StatusBadRequest)
}
