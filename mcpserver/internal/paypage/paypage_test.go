package paypage

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/booking"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/shop"
	"github.com/vidriera/storefront-mcp/mockpay"
)

func TestReserveDeclineAndPay(t *testing.T) {
	s := newRig(t, booking.Options{})
	quote := s.get(s.reserveURL("es", week)).shows(200, "Casas del Sur", "miércoles 10 mar 2027", "7 noches · 2 huéspedes",
		"Descuento semanal (10%) -$1,050.00 MXN", "Total $11,979.00 MXN", "15 minutos", "No se cobra nada")
	held := quote.click("Reservar estas fechas").shows(200, "10:15 CST", "24 horas")

	s.change("1500", "9999") // the hold has fixed the price
	s.now = s.now.Add(14*time.Minute + 20*time.Second)
	declined := held.click("Simular un pago rechazado").shows(200, "Pago rechazado")
	if refresh := declined.Header().Get("Refresh"); refresh != "41" {
		t.Errorf("Refresh = %q; want just after the hold ends", refresh)
	}
	for range 2 {
		declined.click("Pagar (simulado)").shows(200, "Reserva confirmada", "Total $11,979.00 MXN", "24 horas", "domingo 3 ene 2027, 10:14 CST")
	}
	held.click("Liberar las fechas").shows(200, "Reserva confirmada")
	held.click("Simular un pago rechazado").shows(200, "Reserva confirmada")
}

func TestEnglishLastsTheWholeVisit(t *testing.T) {
	s := newRig(t, booking.Options{Hold: time.Minute, Keep: 7 * 24 * time.Hour})
	s.change(`"name": "Casas del Sur",`, "")
	s.get(base+mockpay.Path).shows(200, "Pago simulado").click("English").shows(200, "Simulated checkout").click("Español").shows(200, "No se cobra nada")
	s.get(s.reserveURL("en", week)).shows(200, "Wednesday 10 Mar 2027", "Weekly discount").
		click("Book these dates").shows(200, "10:01 CST").
		click("Release the dates").shows(200, "Booking cancelled").
		click("Check these dates").click("Book these dates").
		click("Pay (simulated)").shows(200, "Booking confirmed", "7 days").
		click("Español").shows(200, "Reserva confirmada", "Descuento semanal")
}

func TestReserveFormPostedTwice(t *testing.T) {
	s := newRig(t, booking.Options{})
	quote, rival := s.get(s.reserveURL("es", week)), s.get(s.reserveURL("es", week))
	first := quote.click("Reservar estas fechas")
	s.cookies = nil // the answer to the first post was lost
	if again := quote.click("Reservar estas fechas").shows(200); *again.url != *first.url {
		t.Errorf("the second post led to %s; want %s", again.url, first.url)
	}
	s.cookies = nil
	rival.click("Reservar estas fechas").shows(409, "ya están ocupadas").click("Ver las fechas libres más cercanas").shows(200, "17 mar 2027", "24 mar 2027")
}

func TestTheCookieIsForThePageAlone(t *testing.T) {
	s := newRig(t, booking.Options{})
	held := s.get(s.reserveURL("es", week)).click("Reservar estas fechas")
	if c := s.cookies[0]; c.Name != holderCookie || !c.HttpOnly || c.SameSite != http.SameSiteLaxMode || c.MaxAge != 7*24*3600 {
		t.Errorf("the cookie is %s", c)
	}
	if caching := held.Header().Get("Cache-Control"); caching != "no-store" {
		t.Errorf("Cache-Control = %q", caching)
	}
}

func TestGetChangesNothing(t *testing.T) {
	s := newRig(t, booking.Options{})
	b := s.hold()
	for _, method := range []string{http.MethodGet, http.MethodHead} {
		s.send(method, b.PayURL+"&do=pay", "do=pay").shows(200)
	}
	s.wantStatus(b, "held")
}

func TestPayingTooLate(t *testing.T) {
	s := newRig(t, booking.Options{})
	held := s.get(s.hold().PayURL)
	s.now = s.now.Add(booking.DefaultHold)
	held.click("Pagar (simulado)").shows(200, "expiró", "10:15 CST").click("Ver si siguen libres").shows(200, "Revisa tu estancia")
}

func TestBadRequests(t *testing.T) {
	s := newRig(t, booking.Options{})
	link, page := s.reserveURL("en", week), base+mockpay.Path
	b := s.hold()
	for _, id := range []string{"", "AAAA", "%00%ff", "%3Cscript%3E"} {
		s.get(page+"?booking="+id).shows(404, "No encontramos esa reserva")
	}
	s.get(strings.Replace(link, "listing=a", "listing=other", 1)).shows(422, "cannot be booked")
	for _, change := range [][2]string{{"guests=2", "guests=dos"}, {"guests=2", "guests=-1"}, {"2027-03-10", "soon"}, {"11979", "1e300"}, {"11979", "NaN"}} {
		s.get(strings.Replace(link, change[0], change[1], 1)).shows(400)
	}
	s.send(http.MethodPost, page, "").shows(404)
	s.send(http.MethodPost, b.PayURL, "do=refund").shows(400)
	s.send(http.MethodPost, b.PayURL, "do="+strings.Repeat("a", maxForm)).shows(413, "4,096 bytes")
	s.send(http.MethodPost, b.PayURL, "", "Sec-Fetch-Site", "cross-site").shows(403, "otro sitio").click("Abrir la página").shows(200)
	s.send(http.MethodPost, b.PayURL, "", "Origin", "null").shows(403)
	s.send(http.MethodDelete, b.PayURL, "").shows(405)
	s.wantStatus(b, "held")
	s.change(`"id": "shop"`, `"id": "another"`)
	s.get(b.PayURL).shows(404)
}

func TestLimitsCanBeWaitedOut(t *testing.T) {
	for status, o := range map[int]booking.Options{429: {Burst: 1}, 503: {MaxLive: 1}} {
		s := newRig(t, o)
		s.hold()
		april := shop.Plan{Dates: catalog.Stay(catalog.NewDate(2027, 4, 1), 7)}
		refused := s.get(s.reserveURL("en", april)).click("Book these dates").shows(status, "Try again in a few")
		s.now = s.now.Add(time.Hour)
		refused.click("Try again").shows(200, "Your dates are on hold")
	}
}

func TestAnOutageLeaksNothing(t *testing.T) {
	s := newRig(t, booking.Options{})
	link := s.reserveURL("es", week)
	b := s.hold()
	held := s.get(b.PayURL)
	s.store.Close()
	held.click("Pagar (simulado)").shows(503, "no responde").click("Reintentar").shows(503)
	s.get(link).shows(200, "Total $11,979.00 MXN").click("Reservar estas fechas").shows(503)
	if logs := s.logs.String(); !strings.Contains(logs, "the store is closed") || strings.Contains(logs, b.BookingID) {
		t.Errorf("logs: %s", logs)
	}
}
