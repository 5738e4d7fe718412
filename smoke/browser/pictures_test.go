package browser

import (
	"flag"
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/vidriera/storefront-mcp/smoke/internal/binary"
)

var redraw = flag.Bool("pictures", false, "redraw the pictures in docs/images")

func TestPictures(t *testing.T) {
	if !*redraw {
		t.Skip("runs with -pictures")
	}
	d := sampleDemo(t)
	d.prefer("prefers-reduced-motion", "reduce")
	window := func(width, height int64, scale float64) {
		d.do(chromedp.EmulateViewport(width, height, chromedp.EmulateScale(scale)))
	}
	save := func(name, screen string) {
		d.on(screen)
		// A pointer or a focus ring would be in the picture.
		d.do(chromedp.MouseClickXY(1, 1))
		value[any](d.view, settled)
		folder := filepath.Join(binary.Root(), "docs", "images")
		d.must(os.MkdirAll(folder, 0o755))
		d.must(os.WriteFile(filepath.Join(folder, name), d.screenshot(), 0o644))
	}

	window(1280, 870, 1.5)
	d.open(asking(coyoacan))
	d.on("search")
	d.fitsItsFrame()
	save("demo.png", "search")

	window(1000, 960, 1.25)
	d.open(asking(coyoacan), "panel=closed")
	d.on("search")
	d.view.push(d.cards()[0])
	save("detail.png", "detail")

	d.open(asking("cerca del Ángel de la Independencia"), "panel=closed", "theme=dark")
	d.view.push("Mapa")
	save("map.png", "map")

	window(390, 780, 1.5)
	d.open(asking(coyoacan))
	d.on("search")
	d.view.push(d.cards()[0])
	d.reserve()
	value[any](d.view, "scrollTo(0, 0)")
	save("booking.png", "booking")
}

func TestPictureOfTheDesk(t *testing.T) {
	if !*redraw {
		t.Skip("runs with -pictures")
	}
	d := sampleDemo(t, "--checkout", "request", "--desk-password", deskPassword)
	stay := func(checkIn, checkOut, guests int) arguments {
		trip := arguments{"checkIn": day(checkIn), "checkOut": day(checkOut), "guests": guests}
		trip["id"] = d.call("search_listings", trip)["listings"].([]any)[0].(fields)["id"]
		return trip
	}
	desk := d.signIn()
	for i, guest := range []string{"Marta Ibarra", "Daniel Okafor", "Camille Roux", "Pablo Serrano"} {
		d.request(stay(2+3*i, 5+4*i, 2+i), guest, "", "")
		desk.answer(guest, "Aceptar")
		if i < 2 {
			desk.push("Marcar como pagada")
			desk.see("Marcada como pagada")
		}
	}
	wanted := stay(19, 22, 2)
	d.request(wanted, "Ana Torres", "+52 55 5555 0100", "¡Hola! Vamos a una boda y llegaríamos como a las 9 de la noche. ¿Hay problema?")
	d.request(wanted, "Luis Herrera", "+52 55 5555 0101", "")

	desk.visit(d.url + "/desk")
	desk.do(chromedp.EmulateViewport(1100, 708, chromedp.EmulateScale(1.25)))
	desk.do(chromedp.MouseClickXY(1, 1))
	value[any](desk, settled)
	desk.must(os.WriteFile(filepath.Join(binary.Root(), "docs", "images", "desk.png"), desk.screenshot(), 0o644))
}
