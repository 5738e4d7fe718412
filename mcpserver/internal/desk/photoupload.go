package desk

import (
	"cmp"
	"errors"
	"io"
	"mime/multipart"
	"net/http"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/photo"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/web"
)

// Limits on one sending of the form: a whole album of the largest photos, and as many files again
// to be refused by name.
const (
	maxPhotosForm = photo.MaxPerListing * (photo.MaxMegabytes + 1) << 20
	maxPhotoParts = 2 * photo.MaxPerListing
)

// uploads is what became of the files of one form. Each is kept or refused by itself.
type uploads struct {
	Added   int
	Refused []refusedFile
}

type refusedFile struct {
	Name string // empty if it was the form as a whole
	Why  *catalog.Refusal
}

func (v visit) uploadPhotos() error {
	a, err := v.askedAlbum()
	if err != nil || a.Gone {
		return cmp.Or(err, error(web.NotFound))
	}
	done := v.Patiently()
	form, err := v.HTTP.MultipartReader()
	if err != nil {
		done()
		return web.Status(http.StatusBadRequest)
	}
	outcome := v.addPhotos(v.AlbumOwner(a.ID), form)
	done()

	if outcome.Added == 0 && outcome.Refused == nil {
		outcome.Refused = []refusedFile{{Why: catalog.Refuse("refusal.noPhoto")}}
	}
	if outcome.Refused != nil {
		return v.showAlbum(web.StatusOf(outcome.Refused[0].Why), nil, outcome)
	}
	return v.done(a.Address(), "photosAdded")
}

// addPhotos takes the files one by one as they arrive, so those before a broken link are kept.
func (v visit) addPhotos(owner photo.Owner, form *multipart.Reader) (outcome uploads) {
	refuse := func(name string, err error) {
		outcome.Refused = append(outcome.Refused, refusedFile{name, v.Refusal("adding a photo", err)})
	}
	for range maxPhotoParts {
		part, err := form.NextPart()
		switch {
		case err == io.EOF: //nolint:errorlint // a wrapped one means that the form was cut short
			return outcome
		case err != nil:
			refuse("", photo.ErrCutShort)
			return outcome
		case part.FileName() == "":
			continue
		}
		if err = v.Library.Add(v.ctx(), owner, part); err == nil {
			outcome.Added++
			continue
		}
		refuse(catalog.Clip(catalog.Clean(part.FileName()), 100), err)
		if errors.Is(err, photo.ErrCutShort) {
			return outcome
		}
	}
	refuse("", photo.ErrFull)
	return outcome
}
