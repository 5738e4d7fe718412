package browser

import (
	"bytes"
	"image"
	"image/jpeg"
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp"
)

// photoFiles writes a wide photo, a tall one and a HEIC file, and returns their paths.
func photoFiles(d *tab) (paths []string) {
	folder := d.t.TempDir()
	write := func(name string, content []byte) {
		paths = append(paths, filepath.Join(folder, name))
		d.must(os.WriteFile(filepath.Join(folder, name), content, 0o600))
	}
	grey := func(width, height int) []byte {
		var file bytes.Buffer
		d.must(jpeg.Encode(&file, image.NewGray(image.Rect(0, 0, width, height)), nil))
		return file.Bytes()
	}
	write("sala.jpg", grey(2000, 1500))
	write("patio.jpg", grey(1500, 2000))
	write("IMG_0042.HEIC", []byte("\x00\x00\x00\x18ftypheic\x00\x00\x00\x00mif1heic and its pixels"))
	return paths
}

// addPhotos opens a listing from the list of albums, and uploads the [photoFiles].
func (d document) addPhotos(title string) {
	d.t.Helper()
	d.click("link", title+"…")
	d.find("heading", title)
	d.do(chromedp.SetUploadFiles(chromedp.CSS("[type=file]"), photoFiles(d.tab)))
	d.push("Subir fotos")
	d.see("Se agregaron 2 fotos", "IMG_0042.HEIC", "Fototeca")
}

func TestUploadedPhotosReachTheView(t *testing.T) {
	t.Parallel()
	d, accessible := lakeDemo(t, "--desk-password", deskPassword), accessibleAndFits(t)
	desk := d.signIn()
	desk.visit(d.url + "/desk/photos")
	desk.addPhotos(pine)
	accessible("an album", desk)

	desk.push("Mover después")
	desk.awaitTrue(`document.querySelector(".tiles img")?.naturalHeight === 720`)
	desk.click("link", "…todos los alojamientos")
	desk.see("2 fotos")
	accessible("all albums", desk)

	d.open(lakeSearch())
	d.on("search")
	d.view.awaitTrue(`document.querySelector("img")?.naturalHeight === 720`)
	d.view.push(pine)
	d.on("detail")
	d.view.awaitTrue(`[...document.images].some(image => image.naturalHeight === 1600)`)
}
