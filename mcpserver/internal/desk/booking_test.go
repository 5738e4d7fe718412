package desk

import (
	"context"
	"encoding/csv"
	"html"
	"net/http"
	"net/http/httptest"
	"path"
	"strings"
	"testing"
	"time"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/ical"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/booking"
)

func TestARequestFromArrivalToErasure(t *testing.T) {
	r := newRig(t)
	ana := r.ask(booking.Guest{Name: "Ana <b>", Email: "ana@example.com", Message: "Llego tarde"}, march(1, 4))
	beto := r.ask(booking.Guest{Name: "Beto"}, march(3, 5))
	manager := r.manager()
	shows(t, manager.get(Path), "2 solicitudes", "Ana <b>", "Vence en 48 horas", "Casa 1", "1 mar 2027", "3 noches", "$3,000.00 MXN",
		"Llego tarde", "se rechaza a: Beto", "Aceptar", "Rechazar", "Beto", "se rechaza a: Ana")

	do := func(what, message string) *httptest.ResponseRecorder {
		return manager.follow(manager.post(ana, "do", what, "message", message))
	}
	shows(t, do("accept", "Bienvenida"), "Reserva aceptada", "Aceptada", "Llegó la solicitud", "La aceptaste", "Bienvenida")
	shows(t, manager.get(beto), "Rechazada", "al aceptar otra", "!Marcar como pagada")
	shows(t, manager.get(Path), "Sin solicitudes", "Próximas estancias", "Ana <b>", "Por cobrar", "!Beto")
	shows(t, do("paid", ""), "Pagada", "Marcar como no pagada")
	shows(t, do("unpaid", ""), "Aceptada", "Marcar como pagada")
	shows(t, do("cancel", "Una fuga"), "Cancelada", "La cancelaste", "Una fuga")
	shows(t, do("erase", ""), "Datos borrados", "$3,000.00", "!Ana", "!ana@", "!Llego", "!fuga")
	want(t, "an unknown action", manager.post(ana, "do", "other").Code, http.StatusBadRequest)
	want(t, "an unknown booking", manager.post(ana+"A", "do", "accept").Code, http.StatusNotFound)
}

func TestALateAnswerChangesNothing(t *testing.T) {
	r := newRig(t)
	ana := r.ask(booking.Guest{Name: "Ana"}, march(1, 4))
	r.now = r.now.Add(48 * time.Hour)
	shows(t, r.manager().post(ana, "do", "accept"), "No se hizo", "Vencida")
}

func TestAnUnreadFeedNeedsASecondYes(t *testing.T) {
	r := newRig(t)
	r.shop.RereadFeeds = func(context.Context, string) []ical.Status { return []ical.Status{{Source: "airbnb.com"}} }
	ana, manager := r.ask(booking.Guest{Name: "Ana"}, march(1, 4)), r.manager()
	shows(t, manager.get(ana), "!de todos modos")
	shows(t, manager.post(ana, "do", "accept", "message", "Te espero"), "airbnb.com", "Pendiente", "Te espero", "Aceptar de todos modos")
	shows(t, manager.follow(manager.post(ana, "do", "acceptAnyway")), "Reserva aceptada")
}

func TestRepliesBeginInTheGuestsLanguage(t *testing.T) {
	r := newRig(t)
	ann := r.ask(booking.Guest{Name: "Ann&cc=x", Email: "a&b@example.com", Phone: "+1 (206) 555-0100", Lang: "en"}, march(1, 4))
	page := html.UnescapeString(r.manager().get(ann).Body.String())
	for _, link := range []string{
		`"mailto:a%26b@example.com?subject=Your%20booking`, `"https://wa.me/12065550100?text=Hello%20Ann%26cc%3Dx`, `"tel:`,
	} {
		want(t, link, strings.Contains(page, link), true)
	}
}

func TestWhatsAppGetsANumberOnlyWhenItsCountryIsClear(t *testing.T) {
	for _, c := range [][3]string{
		{"55 1234 5678", "es-MX", "525512345678"}, {"52 55 1234 5678", "es-MX", "525512345678"},
		{"0034 612 345 678", "es-MX", "34612345678"}, {"(+34) 612-345-678", "es-MX", "34612345678"},
		{"07700 900123", "en-GB", "447700900123"}, {"+44 (0)7700 900123", "es-ES", "447700900123"},
		{"612 345 678", "es-MX", ""}, {"55 1234 5678", "es-BO", ""}, {"", "es-MX", ""},
	} {
		want(t, c[0]+" in "+c[1], catalog.International(c[0], c[1]), c[2])
	}
}

func TestSearchAndPages(t *testing.T) {
	r := newRig(t)
	manager := r.manager()
	manager.post(r.ask(booking.Guest{Name: "José Núñez"}, march(10, 12)), "do", "accept")
	for range booking.PageSize {
		r.ask(booking.Guest{Name: "Otra"}, march(1, 4))
	}
	shows(t, manager.get(Path), "y 21 más")
	shows(t, manager.get("/desk/bookings"), "Otra", "Siguientes", "!José")
	shows(t, manager.get("/desk/bookings?offset=25"), "José", "Anteriores", "!Siguientes")
	shows(t, manager.get("/desk/bookings?q=nunez"), "José Núñez", "10 mar", "!Otra")
	shows(t, manager.get("/desk/bookings?show=upcoming"), "José", "!Otra")
	shows(t, manager.get("/desk/bookings?q=%25&offset=-1"), "Nada coincide")
}

func TestDismissingLeavesWhatWasNotTicked(t *testing.T) {
	r := newRig(t)
	one, two := r.ask(booking.Guest{Name: "Spam 1"}, march(1, 4)), r.ask(booking.Guest{Name: "Spam 2"}, march(1, 4))
	r.ask(booking.Guest{Name: "Ana"}, march(1, 4))
	manager := r.manager()
	want(t, "ticked", strings.Count(manager.get("/desk/bookings/dismiss?q=spam&all=1").Body.String(), " checked"), 2)
	shows(t, manager.follow(manager.post("/desk/bookings/dismiss", "id", path.Base(one), "id", path.Base(two))), "Descartamos", "Ana", "!Spam")
}

func TestInTheDownloadAGuestsTextStaysText(t *testing.T) {
	r := newRig(t)
	r.ask(booking.Guest{Name: "=1+1", Email: "-a@example.com", Phone: "+52 55 1234 5678", Message: "Hola, \"ñ\" - 2;=A1\n@B2"}, march(1, 4))
	body, marked := strings.CutPrefix(r.manager().get("/desk/bookings.csv?lang=en").Body.String(), "\ufeff")
	rows, err := csv.NewReader(strings.NewReader(body)).ReadAll()
	check(t, err)
	want(t, "marked as UTF-8", marked, true)
	want(t, "the row", rows[1][1:], []string{
		"Waiting", "No", "casa-1", "Casa 1", "2027-03-01", "2027-03-04", "3", "2", "0", "0", "0", "3000.00", "MXN",
		"'=1+1", "'-a@example.com", "'+52 55 1234 5678", "Hola, \"ñ\" - 2;'=A1\n'@B2", "2027-02-20 16:00",
	})
}

func TestTheDownloadHasEachBookingOnceInTheLocalesForm(t *testing.T) {
	r := newRig(t)
	r.fill(2, csvBatch+1)
	spain := newCatalog(2)
	spain.Meta.Locale = "es-ES"
	r.shop.SetCatalog(spain)
	for _, show := range []string{"all", "accepted"} {
		reader := csv.NewReader(r.manager().get("/desk/bookings.csv?show=" + show).Body)
		reader.Comma = ';'
		rows, err := reader.ReadAll()
		check(t, err)
		names := map[string]bool{}
		for _, row := range rows[1:] {
			names[row[14]] = true
		}
		want(t, show, []any{len(rows) - 1, len(names), rows[1][12]}, []any{csvBatch + 1, csvBatch + 1, "3000,00"})
	}
}
