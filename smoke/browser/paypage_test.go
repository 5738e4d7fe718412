package browser

import "testing"

func TestThePayPageLeadsBackToOnesOwnHold(t *testing.T) {
	t.Parallel()
	d := lakeDemo(t, "--count-bookings")
	link := d.call("get_listing_detail", pineStay(1, 4))["reserveUrl"].(string)
	page := d.chat
	d.visit(link)
	page.push("Reservar estas fechas")
	page.find("heading", "Tus fechas están apartadas")

	value[any](page, "document.body.remove(), history.back()")
	page.find("button", "Liberar las fechas")
	d.visit(link)
	page.push("Pagar (simulado)")
	page.find("heading", "Reserva confirmada")
}
