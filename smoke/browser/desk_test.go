package browser

import (
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/vidriera/storefront-mcp/smoke/internal/binary"
)

const deskPassword = "the desk's own password"

// signIn opens the desk in a new tab.
func (d *demo) signIn() document {
	d.t.Helper()
	// Cookies are shared by all the ports of a host, so a test has a browser profile of its own.
	desk := document{tab: newTab(d.t, chromedp.WithNewBrowserContext())}
	desk.visit(d.url + "/desk")
	desk.focus("textbox", "Contraseña")
	desk.press(deskPassword, kb.Enter)
	desk.find("link", "Calendario")
	return desk
}

// request sends a guest's form from outside the browser.
func (d *demo) request(stay arguments, name, phone, message string) {
	d.t.Helper()
	mailbox, _, _ := strings.Cut(strings.ToLower(name), " ")
	response, err := http.PostForm(d.call("get_listing_detail", stay)["reserveUrl"].(string),
		url.Values{"name": {name}, "email": {mailbox + "@example.com"}, "phone": {phone}, "message": {message}})
	d.must(err)
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		d.t.Fatalf("the request of %s got %s", name, response.Status)
	}
}

// answer opens a guest's request from the list of bookings, and presses a button on it.
func (d document) answer(guest, button string) {
	d.t.Helper()
	d.click("link", "Reservas")
	d.find("heading", "Reservas")
	d.click("link", guest+"…")
	d.find("heading", "Historial")
	d.push(button)
	d.find("status", "…")
}

func TestFromASentenceToAnAcceptedBooking(t *testing.T) {
	t.Parallel()
	d := lakeDemo(t, "--checkout", "request", "--desk-password", deskPassword)
	sentence := fmt.Sprintf("casa para 2 personas del %s al %s", day(1), day(4))
	d.open()
	d.say(sentence)
	d.view.push(pine)
	d.on("detail")
	guest := d.popup(func() { d.view.push("Solicitar reserva") })
	guest.focus("textbox", "Nombre")
	guest.press("Ana Prueba", kb.Tab, "ana@example.com", kb.Enter)
	d.view.see("Enviamos tu solicitud")

	desk := d.signIn()
	desk.see("1 solicitud espera", "Ana Prueba", pine, pineTotal)
	desk.click("DisclosureTriangle", "Añadir un mensaje")
	desk.focus("textbox", "Mensaje…")
	desk.press("Te esperamos")
	desk.push("Aceptar")
	desk.see("Reserva aceptada")
	d.view.see("Tu reserva está confirmada")

	desk.click("link", "Correo")
	desk.see("Para ana@example.com", "Te esperamos")
	axe(t)("a demo's mail", desk)

	desk.click("link", "Canales")
	response, err := http.Get(value[string](desk, `document.getElementById("address0").value`))
	d.must(err)
	defer response.Body.Close()
	feed, err := io.ReadAll(response.Body)
	d.must(err)
	if !strings.Contains(string(feed), eventDays(1, 4)) || strings.Contains(string(feed), "Ana") {
		t.Errorf("want the nights and no name in the feed:\n%s", feed)
	}

	d.open(asking(sentence))
	d.on("search")
	if cards := d.cards(); !slices.Contains(cards, pier) || slices.Contains(cards, pine) {
		t.Errorf("the same search now gives %q", cards)
	}
}

func eventDays(checkIn, checkOut int) string {
	return strings.ReplaceAll("DTSTART;VALUE=DATE:"+day(checkIn)+"\r\nDTEND;VALUE=DATE:"+day(checkOut)+"\r\n", "-", "")
}

// troubledShop serves the lake with one of everything that the desk can show. Its mail server hangs up.
func troubledShop(t *testing.T) (*demo, document) {
	t.Helper()
	d, folder := &demo{tab: newTab(t)}, t.TempDir()
	smtp, err := net.Listen("tcp", "127.0.0.1:0")
	d.must(err)
	t.Cleanup(func() { _ = smtp.Close() })
	go func() {
		for conn, err := smtp.Accept(); err == nil; conn, err = smtp.Accept() {
			_ = conn.Close()
		}
	}()
	d.file, d.path = lakeCatalog(operatorSite(t)), filepath.Join(folder, "catalog.json")
	d.file.Meta["contact"] = fields{"email": "lago@example.com"}
	d.must(d.file.write(d.path))
	d.url = binary.Serve(t, "http", "--catalog", d.path, "--checkout", "request", "--desk-password", deskPassword,
		"--smtp", "smtp://"+smtp.Addr().String()).URL

	d.request(pineStay(5, 8), "Marta Ibarra", "55 5555 0101", "")
	d.request(pineStay(1, 4), "Ana Prueba", "+52 55 5555 0100", "Llegamos tarde.\n¿Hay estacionamiento?")
	d.request(pineStay(2, 5), "Beto "+strings.Repeat("Larguísimo", 6), "", markup+strings.Repeat("o", 200))
	desk := d.signIn()
	desk.answer("Marta Ibarra", "Aceptar")

	feed := "BEGIN:VCALENDAR\r\nVERSION:2.0\r\nBEGIN:VEVENT\r\nUID:1\r\n" + eventDays(7, 10) + "SUMMARY:Reserved\r\nEND:VEVENT\r\nEND:VCALENDAR\r\n"
	d.must(os.WriteFile(filepath.Join(folder, "airbnb.ics"), []byte(feed), 0o600))
	d.change("pino", fields{"calendars": []string{"airbnb.ics"}})
	return d, desk
}

// deskTour shows check each of the desk's pages.
func deskTour(t *testing.T, check func(page string, desk document)) {
	d, desk := troubledShop(t)
	stop := func(page string, texts ...string) {
		t.Helper()
		desk.see(texts...)
		value[any](desk, `document.querySelectorAll(".folds details").forEach(details => details.open = true)`)
		check(page, desk)
	}
	desk.await(func() error {
		desk.visit(d.url + "/desk")
		_, err := desk.first("link", "Ver por qué")
		return err
	})
	stop("home", "reserva doble", "podido salir", "2 solicitudes", "Marta Ibarra")
	desk.click("link", "Ana Prueba")
	stop("request", "Historial")
	desk.answer("Marta Ibarra", "Marcar como pagada")
	stop("booking", "Marcada como pagada")

	desk.click("link", pine)
	desk.find("link", "Hoy")
	desk.awaitTrue(`[...document.querySelectorAll("main nav a")].every(step => getComputedStyle(step, "::before").content === "none")`)
	desk.click("checkbox", "16 …: Libre")
	desk.click("checkbox", "17 …: Libre")
	desk.push("Bloquear")
	desk.see("Noches bloqueadas")
	desk.click("checkbox", "21 …: Libre")
	stop("nights")
	for _, page := range [][3]string{
		{"calendar", "/calendar?from=" + day(1), "Bloqueo tuyo"},
		{"bookings", "/bookings", "Pagada"},
		{"dismiss", "/bookings/dismiss", "ana@example.com"},
		{"channels", "/channels", "Leímos el calendario de Airbnb"},
		{"mail", "/mail", "Reintentar"},
		{"unknown", "/unknown", "No encontramos"},
		{"english", "?lang=en", "2 requests wait"},
	} {
		desk.visit(d.url + "/desk" + page[1])
		stop(page[0], page[2])
	}
	desk.push("Sign out")
	desk.focus("textbox", "Password")
	desk.press("a guess", kb.Enter)
	stop("sign-in", "not the password")
}

func TestTheDeskIsAccessibleAndFitsAPhone(t *testing.T) {
	t.Parallel()
	deskTour(t, accessibleAndFits(t))
}

func accessibleAndFits(t *testing.T) func(page string, desk document) {
	accessible := axe(t)
	return func(page string, desk document) {
		t.Helper()
		for theme, width := range map[string]int64{"light": 320, "dark": 1100} {
			desk.prefer("prefers-color-scheme", theme)
			desk.resize(width, 900)
			if over := value[int](desk, settled+`.then(() => document.documentElement.scrollWidth - innerWidth)`); over > 0 {
				t.Errorf("%s is %d px too wide for %d", page, over, width)
			}
			accessible(page+", "+theme, desk)
		}
	}
}
