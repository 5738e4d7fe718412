package paypage

import (
	"errors"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/vidriera/storefront-mcp/mcpserver/internal/booking"
)

func TestReserveDeclineAndPay(t *testing.T) {
	s := newShop(t, booking.Options{})
	s.get(s.reserveURL("es"))
	quote := s.get(s.reserveURL("es")+"&total=1").shows(200, "Casas del Sur", "miércoles 10 mar 2027", "7 noches · 2 huéspedes",
		"Descuento semanal (10%) -$1,050.00 MXN", "Total $11,979.00 MXN", "15 minutos", "No se cobra nada")
	held := quote.click("Reservar estas fechas").shows(200, "Tienes 15 minutos", "sábado 2 ene 2027, 10:15 CST", "24 horas")

	s.offer.Quote.Total++ // the hold has fixed the price
	s.now = s.now.Add(14*time.Minute + 20*time.Second)
	declined := held.click("Simular un pago rechazado").shows(200, "Pago rechazado", "Tienes 40 segundos")
	if refresh := declined.Header().Get("Refresh"); refresh != "41" {
		t.Errorf("Refresh = %q; want just after the hold ends", refresh)
	}
	for range 2 {
		declined.click("Pagar (simulado)").shows(200, "Reserva confirmada", "Total $11,979.00 MXN", "expira en 24 horas, el domingo 3 ene 2027, 10:14 CST")
	}
	held.click("Liberar las fechas").shows(200, "Reserva confirmada")
	held.click("Simular un pago rechazado").shows(200, "Reserva confirmada")
}

func TestEnglishLastsTheWholeVisit(t *testing.T) {
	s := newShop(t, booking.Options{Hold: time.Minute, Keep: 7 * 24 * time.Hour})
	s.brand = Brand{Catalog: "shop"}
	s.get(base+Path).shows(200, "Pago simulado").click("English").shows(200, "Simulated checkout").click("Español").shows(200, "No se cobra nada")
	s.get(s.reserveURL("en")).shows(200, "Wednesday 10 Mar 2027", "Weekly discount").
		click("Book these dates").shows(200, "You have 1 minute to pay", "16:01 UTC").
		click("Release the dates").shows(200, "Booking cancelled").
		click("Check these dates").click("Book these dates").
		click("Pay (simulated)").shows(200, "Booking confirmed", "expires in 7 days").
		click("Español").shows(200, "Reserva confirmada")
}

func TestReserveFormPostedTwice(t *testing.T) {
	s := newShop(t, booking.Options{})
	quote, rival := s.get(s.reserveURL("es")), s.get(s.reserveURL("es"))
	first := quote.click("Reservar estas fechas")
	// A storefront that counts bookings refuses the second post before the store sees it.
	for _, s.refusal = range []error{nil, booking.ErrTaken} {
		if again := quote.click("Reservar estas fechas").shows(200); *again.url != *first.url {
			t.Errorf("the second post led to %s; want %s", again.url, first.url)
		}
		rival.click("Reservar estas fechas").shows(409, "ya están ocupadas")
		s.get(s.reserveURL("es")).shows(409, "ya están ocupadas")
	}
}

func TestGetChangesNothing(t *testing.T) {
	s := newShop(t, booking.Options{})
	b := s.hold()
	for _, method := range []string{http.MethodGet, http.MethodHead} {
		s.send(method, PayURL(base, b.ID, "es")+"&do=pay", "do=pay").shows(200)
	}
	s.wantStatus(b, booking.Held)
}

func TestPayingTooLate(t *testing.T) {
	s := newShop(t, booking.Options{})
	held := s.get(PayURL(base, s.hold().ID, "es"))
	s.now = s.now.Add(booking.DefaultHold)
	held.click("Pagar (simulado)").shows(200, "expiró", "10:15 CST").click("Ver si siguen libres").shows(200, "Revisa tu estancia")
}

func TestBadRequests(t *testing.T) {
	s := newShop(t, booking.Options{})
	b := s.hold()
	pay := PayURL(base, b.ID, "es")
	for _, id := range []string{"", "AAAA", "%00%ff", "%3Cscript%3E"} {
		s.get(base+Path+"?booking="+id).shows(404, "No encontramos esa reserva")
	}
	s.get(ReserveURL(base, "other", "", "", 0, "en")).shows(422, "There is no such listing.")
	s.get(base + Path + "?listing=a&guests=dos").shows(400)
	s.get(base + Path + "?listing=a&guests=-1").shows(400)
	s.get(base + Path + "/more").shows(404)
	s.send(http.MethodPost, base+Path, "").shows(404)
	s.send(http.MethodPost, pay, "do=refund").shows(400)
	s.send(http.MethodPost, pay, "do=%zz").shows(400)
	s.send(http.MethodPost, pay, "do="+strings.Repeat("a", maxForm)).shows(413, "4096 bytes")
	if allow := s.send(http.MethodDelete, pay, "").shows(405).Header().Get("Allow"); allow != "GET, HEAD, POST" {
		t.Errorf("Allow = %q", allow)
	}
	s.wantStatus(b, booking.Held)
	s.brand.Catalog = "another"
	s.get(pay).shows(404)
}

func TestCrossSitePosts(t *testing.T) {
	s := newShop(t, booking.Options{})
	b := s.hold()
	for _, address := range []string{PayURL(base, b.ID, "es"), s.reserveURL("es")} {
		s.send(http.MethodPost, address, "", "Sec-Fetch-Site", "cross-site").shows(403, "otro sitio")
		s.send(http.MethodPost, address, "", "Sec-Fetch-Site", "same-site").shows(403)
		s.send(http.MethodPost, address, "", "Origin", "https://other.example").shows(403)
		s.send(http.MethodPost, address, "", "Origin", "null").shows(403)
	}
	s.wantStatus(b, booking.Held)
	s.send(http.MethodPost, PayURL(base, b.ID, "es"), "", "Origin", "https://shop.example").shows(200, "Reserva confirmada")
}

func TestLimitsAreNamed(t *testing.T) {
	for status, o := range map[int]booking.Options{429: {Burst: 1}, 503: {MaxLive: 1}} {
		s := newShop(t, o)
		s.hold()
		s.offer.CheckIn, s.offer.CheckOut = "2027-04-01", "2027-04-08"
		refused := s.get(s.reserveURL("en")).click("Book these dates").shows(status, "the limit", " 1 ")
		s.now = s.now.Add(time.Hour)
		refused.click("Try again").shows(200, "Your dates are on hold")
	}
}

func TestFailuresLeakNothing(t *testing.T) {
	s := newShop(t, booking.Options{})
	b := s.hold()
	held := s.get(PayURL(base, b.ID, "es"))
	s.store.Close()
	held.click("Pagar (simulado)").shows(503, "no responde").click("Reintentar").shows(503)
	s.get(s.reserveURL("es")).shows(200, "Total $11,979.00 MXN").click("Reservar estas fechas").shows(503)

	s.refusal = errors.New("open /srv/secret")
	failed := s.get(s.reserveURL("es")).shows(500)
	logs := s.logs.String()
	if logs == "" || strings.Contains(logs, b.ID) || strings.Contains(logs+failed.text(), "secret") {
		t.Errorf("logs: %s\npage: %s", logs, failed.text())
	}
}

func TestEveryPageIsLockedDown(t *testing.T) {
	s := newShop(t, booking.Options{})
	const markup = `"></title></style><script>alert(1)</script>{{.}}%s`
	s.brand.Name, s.brand.Accent = markup, "red;}"+markup
	s.offer.Listing, s.offer.Title, s.offer.Place, s.offer.Quote.Lines[0].Label.ES = markup, markup, markup, markup
	for _, shown := range []screen{s.get(base + Path), s.get(s.reserveURL("es")), s.get(PayURL(base, s.hold().ID, "es")), s.get(PayURL(base, markup, "es"))} {
		body := shown.shows(shown.Code, markup).Body.String()
		if strings.Contains(body, "<script") || strings.Contains(body, "ZgotmplZ") || strings.Contains(body, "Vidriera") {
			t.Errorf("unexpected text in:\n%s", body)
		}
		_, nonce, _ := strings.Cut(body, `<style nonce="`)
		nonce, _, _ = strings.Cut(nonce, `"`)
		for name, want := range map[string]string{
			"Content-Security-Policy": "default-src 'none'; style-src 'nonce-" + nonce + "'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
			"Referrer-Policy":         "same-origin",
			"Cache-Control":           "no-store",
			"X-Frame-Options":         "DENY",
			"X-Content-Type-Options":  "nosniff",
		} {
			if got := shown.Header().Get(name); got != want {
				t.Errorf("%s = %q; want %q", name, got, want)
			}
		}
	}
}

func TestAddresses(t *testing.T) {
	for got, want := range map[string]string{
		PayURL("https://a.example/", "ID", "es"):                                    "https://a.example/mock-pay?booking=ID",
		PayURL("https://a.example/shop", "ID", "en"):                                "https://a.example/shop/mock-pay?booking=ID&lang=en",
		ReserveURL("https://a.example", "a&b", "2027-03-01", "2027-03-02", 0, "es"): "https://a.example/mock-pay?checkIn=2027-03-01&checkOut=2027-03-02&listing=a%26b",
	} {
		if got != want {
			t.Errorf("got %s; want %s", got, want)
		}
	}
}
