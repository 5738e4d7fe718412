package browser

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp"
)

// These tests are about a traveller keeping their own booking.

func TestTheChatFollowsABookingMadeAgainOnThePayPage(t *testing.T) {
	t.Parallel()
	d := lakeDemo(t, "--count-bookings")
	d.open(pineDetail(1, 4))
	pay := d.follow(d.reserve())
	pay.push("Liberar las fechas")
	d.view.find("heading", "Reserva cancelada")
	pay.click("link", "Ver si siguen libres")
	pay.push("Reservar estas fechas")
	pay.push("Pagar (simulado)")
	reference := pay.read(`\b[A-Z\d]{4}-[A-Z\d]{4}\b`)

	d.view.find("heading", "Reserva confirmada")
	d.view.see(reference, "Se conserva hasta el")
	d.modelKnows("is confirmed")

	d.view.push("Volver")
	d.view.push("Tu reserva")
	d.view.see(reference)
}

func TestReloadingTheChatKeepsAHold(t *testing.T) {
	t.Parallel()
	for _, fault := range []string{"none", "scriptsOnly"} {
		t.Run(fault, func(t *testing.T) {
			t.Parallel()
			d := lakeDemo(t, "--count-bookings")
			d.open(pineDetail(1, 4), "fault="+fault)
			address := d.reserve()
			d.modelKnows("is held")
			d.do(chromedp.Reload())
			d.view.see(address, "Apartamos tus fechas")
		})
	}
}

func TestOwnNightsLeadToTheBooking(t *testing.T) {
	t.Parallel()
	// With no context, a reloaded view has only the result that the chat replays.
	d := lakeDemo(t, "--count-bookings")
	d.open(pineDetail(1, 4), "fault=noContext,scriptsOnly")
	address := d.reserve()
	d.reloadView()
	d.view.see("Ya tienes una reserva en estas fechas")
	d.view.lacks("ocupadas")
	d.view.push("Llegada…")
	d.view.find("button", dayButton(2, " · Tu reserva"))
	d.view.push("Ver tu reserva")
	d.view.see(address)
}

func TestAHoldWhoseNightsAreBlockedCannotBePaid(t *testing.T) {
	t.Parallel()
	d := lakeDemo(t)
	d.open(pineDetail(1, 4))
	d.reserve()
	d.change("pino", blocked(3, 5))
	d.view.find("heading", "Esta reserva ya no se puede pagar")
	d.view.expect("button", "Ir a pagar")
	d.view.push("Elegir fechas")
	d.view.see("Fechas cercanas")
}

func TestAPaidBookingThatRunsOutDoesNotReadAsUnpaid(t *testing.T) {
	t.Parallel()
	d := lakeDemo(t, "--keep", "1s")
	booking := d.call("start_mock_booking", pineStay(1, 4))
	d.follow(booking["payUrl"].(string)).push("Pagar (simulado)")
	asked := arguments{"bookingId": booking["bookingId"]}
	d.must(until(func() error {
		if status := d.call("get_booking", asked)["status"]; status != "expired" {
			return fmt.Errorf("the booking is %v", status)
		}
		return nil
	}))
	d.open(calling("get_booking", asked))
	d.view.find("heading", "Tu reserva simulada terminó")
	d.view.see("se confirmó", booking["reference"].(string))
}

func TestTheViewFollowsARequest(t *testing.T) {
	t.Parallel()
	d := lakeDemo(t, "--checkout", "request")
	d.open(pineDetail(1, 4))
	d.on("detail")
	form := d.popup(func() { d.view.push("Solicitar reserva") })
	form.see(pineTotal)
	d.view.see("Falta enviar tu solicitud", pineTotal, "/book?")
	d.modelKnows("booking request is not_sent")

	for field, text := range map[string]string{"Nombre…": "Ana Prueba", "Correo…": "ana@example.com", "Teléfono…": "+52 55 5555 0100"} {
		form.focus("textbox", field)
		form.press(text)
	}
	form.push("Enviar solicitud")
	form.find("heading", "Enviamos tu solicitud")
	d.view.see("Enviamos tu solicitud", "Las fechas aún no son tuyas")
	d.view.lacks("Ana Prueba", "simulada")

	// Another view of the same chat knows the way to it.
	d.say("algo con alberca")
	d.view.push("Tu solicitud")
	d.view.see("Enviamos tu solicitud")
}
