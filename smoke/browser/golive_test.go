package browser

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/vidriera/storefront-mcp/smoke/internal/binary"
	"github.com/vidriera/storefront-mcp/smoke/internal/mailbox"
)

// inventory is a sheet as a manager keeps it: no currency, private columns, a season with no
// dates, a header of their own, and a calendar that is a file on their computer.
const inventory = `CABAÑAS DEL BOSQUE

Clave,Nombre,Estatus,Tipo,Ciudad,Coordenadas,Dirección,Caben cómodos,Recámaras,Tarifa,Fiestas patrias,Limpieza,Amenidades,Descripción,Comisión,iCal Airbnb,Fechas bloqueadas
CB-1,Cabaña del Encino,Activo,Cabaña,Mazamitla,"19.9152, -103.0201",Camino Reservado 1,4,2,"$1,500","$2,100",$400,"Chimenea, Wifi, Asador",Entre pinos y a diez minutos del pueblo.,20%,,ninguna
CB-2,Cabaña del Arroyo,Activo,Cabaña,Mazamitla,"19.9101, -103.0255",Camino Reservado 2,6,3,"$2,400","$3,200",$600,"Chimenea, Terraza",Con terraza sobre el arroyo.,20%,airbnb.ics,
CB-3,Cabaña Vieja,Baja,Cabaña,Mazamitla,"19.9180, -103.0150",Camino Reservado 3,2,1,$900,,$300,,,,,
`

// upload sends a sheet from the desk's catalog page.
func (d document) upload(name, sheet string) {
	d.t.Helper()
	path := filepath.Join(d.t.TempDir(), name)
	d.must(os.WriteFile(path, []byte(sheet), 0o600))
	d.click("link", "Catálogo")
	d.find("button", "Subir y revisar")
	d.do(chromedp.SetUploadFiles(chromedp.CSS("[type=file]"), []string{path}))
	d.push("Subir y revisar")
	d.see("Hoja recibida")
}

func (d document) fill(role, name, text string) {
	d.t.Helper()
	d.focus(role, name)
	d.press(text)
}

// goLive takes a new manager from an empty database to a request, and shows stop each page on the way.
func goLive(t *testing.T, stop func(page string, desk document)) {
	const manager = "rosa@example.com"
	box := mailbox.Serve(t)
	flags := []string{"http", "--desk-password", deskPassword, "--smtp", box.URL, "--database", filepath.Join(t.TempDir(), "shop.db")}
	d := &demo{tab: newTab(t), url: binary.Serve(t, flags...).URL}
	replica := binary.Serve(t, flags...)

	desk := d.signIn()
	desk.see("Abre tu tienda")
	stop("checklist", desk)
	desk.click("link", "Pon tus datos…")
	desk.fill("textbox", "Nombre de la tienda", "Cabañas del Bosque")
	desk.fill("combobox", "Moneda…", "MXN")
	desk.fill("textbox", "Tu correo…", manager)
	desk.fill("textbox", "Impuesto", "IVA"+kb.Tab+"160")
	desk.fill("textbox", "Temporada", "Fiestas patrias"+kb.Tab+"14 sep - 16 sep"+kb.Enter)
	desk.see("corrige el dato marcado")
	stop("mistake", desk)
	desk.fill("textbox", "Valor", kb.End+kb.Backspace)
	desk.focus("button", "Guardar y enviar un correo de prueba")
	desk.press(kb.Enter)
	desk.see("Enviamos el correo de prueba", "$2,668.00")
	d.must(box.Has(manager, "Cabañas del Bosque"))
	stop("settings", desk)
	if checkout := d.call("get_listing_detail", arguments{"id": "coy-014"})["checkout"]; checkout == "request" {
		t.Error("a listing of the sample takes real requests")
	}

	desk.upload("cabañas.csv", inventory)
	desk.see("Tus 2 alojamientos", "nombra un archivo", "fila 5", "Comisión", "Cabaña del Encino")
	desk.fill("combobox", "Columna", "Caben")
	desk.fill("combobox", "Qué es", "Capacidad")
	desk.push("Corregir")
	desk.see("Volvimos a leer", "4 huéspedes")
	stop("review", desk)
	desk.push("Publicar")
	desk.see("Tu tienda está abierta")
	stop("live", desk)

	desk.click("link", "Catálogo")
	desk.click("link", "…fotos…")
	desk.addPhotos("Cabaña del Encino")
	desk.click("link", "Inicio")

	// The other process serves it too, and takes the request.
	replica.WaitForLog(t, `"catalog reloaded","listings":2`)
	detail := (&demo{tab: d.tab, url: replica.URL}).call("get_listing_detail", arguments{"id": "CB-1", "checkIn": day(1), "checkOut": day(3), "guests": 2})
	guest := document{tab: newTab(t)}
	guest.visit(detail["reserveUrl"].(string))
	guest.see("Cabaña del Encino", "IVA")
	guest.fill("textbox", "Nombre", "Ana Prueba"+kb.Tab+"ana@example.com"+kb.Enter)
	guest.await(func() error { return box.Has(manager, "Ana Prueba") })

	desk.upload("cabañas.csv", strings.NewReplacer("Encino,Activo", "Encino,Baja", "$2,400", "$2,650").Replace(inventory))
	desk.see("Se quita 1 alojamiento", "$2,400.00 MXN → $2,650.00 MXN", "Ana Prueba", "6 huéspedes")
	stop("changes", desk)
	desk.push("Publicar")
	desk.see("Publicado")
	desk.click("link", "Catálogo")
	desk.see("Versión 2")
	stop("versions", desk)
	desk.push("Restaurar 1")
	desk.see("Se añade 1 alojamiento")
	desk.push("Publicar")
	desk.see("Publicado", "Ana Prueba")
	desk.push("Aceptar")
	desk.see("Reserva aceptada")

	// The photos have outlasted both versions, and reached the other process's website.
	guest.await(func() error {
		guest.visit(replica.URL + "/stays/CB-1")
		_, err := tryValue[string](guest, `document.querySelector('img[src*="/photos/"]').src`)
		return err
	})
	guest.awaitTrue(`document.querySelector('img[src*="/photos/"]').naturalWidth > 0`)

	deployed := binary.Serve(t, flags...)
	deployed.WaitForLog(t, `"catalog loaded","listings":2`)
}

func TestFromAnEmptyDatabaseToARequest(t *testing.T) {
	t.Parallel()
	goLive(t, func(string, document) {})
}

func TestGoingLiveIsAccessibleAndFitsAPhone(t *testing.T) {
	t.Parallel()
	goLive(t, accessibleAndFits(t))
}

func TestPicturesOfGoingLive(t *testing.T) {
	if !*redraw {
		t.Skip("runs with -pictures")
	}
	heights := map[string]int64{"checklist": 640, "review": 900, "changes": 775}
	goLive(t, func(page string, desk document) {
		if height := heights[page]; height > 0 {
			desk.do(chromedp.EmulateViewport(1000, height))
			value[any](desk, settled)
			desk.must(os.WriteFile(filepath.Join(binary.Root(), "docs", "images", "live-"+page+".png"), desk.screenshot(), 0o644))
		}
	})
}
