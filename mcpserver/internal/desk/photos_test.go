package desk

import (
	"bytes"
	"image"
	"image/png"
	"mime/multipart"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/vidriera/storefront-mcp/mcpserver/internal/photo"
)

const albumOfCasa3 = Path + "/photos/listing?id=casa-3"

func (r *rig) album() photo.Album { return r.shop.Visit("").Album("casa-3") }

func pngFile(t *testing.T, width int) string {
	var file strings.Builder
	check(t, png.Encode(&file, image.NewGray(image.Rect(0, 0, width, 8))))
	return file.String()
}

// sendPhotos posts files, as pairs of a name and its content, without the form's last few bytes.
func (b *browser) sendPhotos(lost int, files ...string) *httptest.ResponseRecorder {
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	for i := 0; i < len(files); i += 2 {
		part, err := form.CreateFormFile("photos", files[i])
		check(b.t, err)
		_, err = part.Write([]byte(files[i+1]))
		check(b.t, err)
	}
	check(b.t, form.Close())
	body.Truncate(body.Len() - lost)
	r := httptest.NewRequest(http.MethodPost, Path+"/photos/upload?id=casa-3", &body)
	r.Header.Set("Content-Type", form.FormDataContentType())
	return b.send(r)
}

func TestUploadOrderAndRemovePhotos(t *testing.T) {
	r := newRig(t)
	b := r.manager()
	shows(t, b.get(albumOfCasa3), "Casa 3", "30 MB", "Todavía no hay fotos")
	shows(t, b.follow(b.sendPhotos(0, "a.png", pngFile(t, 8), "b.png", pngFile(t, 9), "c.png", pngFile(t, 10))), "ya están publicadas", "Portada")
	shows(t, b.get(Path+"/photos"), "Casa 2 Sin fotos", "Casa 3 3 fotos", "!Fuera del catálogo")
	want(t, "under the catalog's tab", strings.Contains(b.get(albumOfCasa3).Body.String(), `aria-current="page">Catálogo`), true)

	seen := r.album()
	want(t, "a move", b.post(albumOfCasa3, "photo", string(seen[0]), "seen", seen.Version(), "to", "1").Code, http.StatusSeeOther)
	stale := b.post(albumOfCasa3, "photo", string(seen[2]), "seen", seen.Version(), "to", "0")
	want(t, "a move in another tab", stale.Code, http.StatusConflict)
	shows(t, stale, "no movimos nada")
	want(t, "album", r.album(), photo.Album{seen[1], seen[0], seen[2]})

	shows(t, b.follow(b.post(albumOfCasa3, "photo", string(seen[2]), "seen", seen.Version(), "remove", "yes")), "Se borró")
	want(t, "album", r.album(), photo.Album{seen[1], seen[0]})
}

func TestEachRefusedPhotoIsNamed(t *testing.T) {
	r := newRig(t)
	b := r.manager()
	w := b.sendPhotos(0, "IMG_1.HEIC", "\x00\x00\x00\x18ftypheic"+strings.Repeat("x", 40), "a.png", pngFile(t, 8),
		"<b>.jpg", "text", "again.png", pngFile(t, 8))
	want(t, "status", w.Code, http.StatusUnprocessableEntity)
	shows(t, w, "Se agregó 1 foto", "IMG_1.HEIC", "Fototeca", "<b>.jpg", "No es una foto", "again.png", "ya tiene esa foto")
	shows(t, b.sendPhotos(0, "", ""), "Elige al menos una")
	shows(t, b.sendPhotos(80, "b.png", pngFile(t, 9), "c.png", pngFile(t, 10)), "Se agregó 1 foto", "c.png", "se interrumpió")
	r.browser(password).sendPhotos(0, "not signed in.png", pngFile(t, 11))
	want(t, "photos", len(r.album()), 2)
}

func TestPhotosOutliveTheirListing(t *testing.T) {
	r := newRig(t)
	b := r.manager()
	b.sendPhotos(0, "a.png", pngFile(t, 8))
	r.shop.SetCatalog(newCatalog(2))
	shows(t, b.get(Path+"/photos"), "Fuera del catálogo", "casa-3 1 foto")
	shows(t, b.get(albumOfCasa3), "Guardamos estas fotos", "Portada", "!Subir fotos")
	want(t, "an upload", b.sendPhotos(0, "b.png", pngFile(t, 9)).Code, http.StatusNotFound)
	r.shop.SetCatalog(newCatalog(3))
	shows(t, b.get(Path+"/photos"), "Casa 3 1 foto")
}
