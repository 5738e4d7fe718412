package browser

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/vidriera/storefront-mcp/smoke/internal/binary"
)

// enter uses a link or a button from the keyboard. A click waits for frames, which needs script.
func (d document) enter(role, name string) {
	d.t.Helper()
	d.focus(role, name)
	d.press(kb.Enter)
}

// searchFromHome types a sentence into the home page, and opens the pine cabin.
func (d *demo) searchFromHome(sentence string) document {
	d.t.Helper()
	site := d.chat
	d.visit(d.url + "/stays")
	site.focus("searchbox", "¿Qué buscas?")
	site.press(sentence, kb.Enter)
	site.find("link", "Quitar: Avándaro")
	site.enter("link", pine)
	site.see("Una cabaña de madera")
	return site
}

func (d document) sendRequest() {
	d.t.Helper()
	d.enter("link", "Solicitar reserva")
	d.focus("textbox", "Nombre")
	d.see(pineTotal, "2 huéspedes")
	d.press("Ana Prueba", kb.Tab, "ana@example.com", kb.Enter)
	d.awaitTrue(`location.pathname === "/booking"`)
	d.see("Ana Prueba", pine, pineTotal)
}

func TestWebsiteWithScript(t *testing.T) {
	t.Parallel()
	d := lakeDemo(t, "--checkout", "request", "--desk-password", deskPassword)
	site := d.searchFromHome(fmt.Sprintf("en Avándaro del %s al %s", day(1), day(6)))
	site.push("Más huéspedes")
	site.click("button", "Llegada…")
	site.click("button", dayButton(2, "…"))
	site.click("button", dayButton(5, "…"))
	site.see(pineTotal)
	site.awaitTrue(fmt.Sprintf(`location.search === "?checkIn=%s&checkOut=%s&guests=2"`, day(2), day(5)))
	site.sendRequest()
	d.signIn().see("1 solicitud espera", "Ana Prueba", pineTotal)
}

func TestWebsiteWithoutScript(t *testing.T) {
	t.Parallel()
	d := lakeDemo(t, "--checkout", "request", "--desk-password", deskPassword)
	command(d.tab, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
	site := d.searchFromHome("en Avándaro para 2 personas")
	// The keys that type a date depend on the browser's locale.
	value[any](site, fmt.Sprintf(`document.forms[0].checkIn.value = %q, document.forms[0].checkOut.value = %q`, day(2), day(5)))
	site.enter("button", "Ver el total")
	site.find("button", "Actualizar el total")
	site.sendRequest()
	d.signIn().see("1 solicitud espera", "Ana Prueba", pineTotal)
}

func TestWebsiteMapAndPhotos(t *testing.T) {
	t.Parallel()
	d := lakeDemo(t)
	site := d.chat
	d.open()
	site.click("link", "Ver el sitio web…")
	site.click("link", "Mapa")
	site.click("button", "…: "+pier)
	site.push(pier)
	site.find("heading", "Lo que ofrece")
	site.awaitTrue(`document.querySelector(".photos img[src^='/drawings/']")?.naturalWidth > 0`) // its one photo is missing

	value[any](site, "history.back()")
	site.find("button", pier)
	value[any](site, "history.back()")
	site.expect("button", pier)

	site.click("link", pine)
	site.awaitTrue(`document.querySelectorAll(".photos a").length === 3`)
	site.push("Fotos")
	site.see("1 / 3")
	site.push("Foto siguiente")
	site.see("2 / 3")
	site.press(kb.Escape)
	site.expect("button", "Foto siguiente")
}

func TestWebsiteForEveryone(t *testing.T) {
	t.Parallel()
	accessible := axe(t)
	d := lakeDemo(t, "--checkout", "request")
	site := d.chat
	for _, page := range [][2]string{
		{"/stays", lakeName},
		{"/stays?q=con+wifi&guests=2#map", "en esta zona"},
		{"/stays?location=Avándaro&guests=8", "Prueba con"},
		{"/stays/763096862232013478", "Fechas de ejemplo"},
		{"/stays/pino?lang=en&checkIn=" + day(10) + "&checkOut=" + day(12), "Nearest dates"},
		{"/stays/sol", "Fechas de ejemplo"},
		{"/stays/gone", "No encontramos"},
		{"/chat", "/mcp"},
		{"/contact", "Fotos y mapas"},
	} {
		d.visit(d.url + page[0])
		site.see(page[1])
		for theme, width := range map[string]int64{"light": 320, "dark": 1600} {
			d.prefer("prefers-color-scheme", theme)
			d.resize(width, 900)
			if over := value[int](site, settled+`.then(() => document.documentElement.scrollWidth - innerWidth)`); over > 0 {
				t.Errorf("%s is %d px too wide for %d", page[0], over, width)
			}
			accessible(page[0]+", "+theme, site)
		}
		site.awaitTrue(`!document.querySelector("x-mark")`)
	}
}

func TestWebsiteIsLight(t *testing.T) {
	t.Parallel()
	d := sampleDemo(t)
	for page, last := range map[string]string{"/stays": "Siguientes", "/stays/coy-014": "Ubicación aproximada"} {
		site := document{tab: newTab(t, chromedp.WithNewBrowserContext())}
		site.resize(1280, 2400) // so that no drawing waits to be scrolled to
		site.visit(d.url + page)
		site.see(last)
		size := value[int](site, `Promise.all([...document.images].map(image => image.decode())).then(() =>
			performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0))`)
		t.Logf("%s takes %d bytes", page, size)
		if size < 20_000 || size >= 100_000 {
			t.Errorf("the first view of %s takes %d bytes", page, size)
		}
	}
}

func TestPictureOfTheWebsite(t *testing.T) {
	if !*redraw {
		t.Skip("runs with -pictures")
	}
	d := sampleDemo(t, "--checkout", "request")
	d.do(chromedp.EmulateViewport(1360, 1160, chromedp.EmulateScale(1.25)))
	d.visit(d.url + "/stays")
	value[any](d.chat, `Promise.all([...document.images].map(image => image.decode()))`)
	d.must(os.WriteFile(filepath.Join(binary.Root(), "docs", "images", "website.png"), d.screenshot(), 0o644))
}
