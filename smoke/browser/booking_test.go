package browser

import (
	"testing"

	"github.com/chromedp/chromedp"
)

func TestGoingBackReleasesTheHold(t *testing.T) {
	t.Parallel()
	d := lakeDemo(t)
	d.open(pineDetail(1, 4))
	address := d.reserve()
	d.view.read(`Tiempo para pagar\s+1[345]:\d\d`)
	d.view.push("Volver")
	d.on("detail")
	d.modelKnows("is cancelled")
	d.follow(address).find("heading", "Reserva cancelada")
	if again := d.reserve(); again == address {
		t.Errorf("booking again led to the cancelled booking, %s", address)
	}
}

func TestGoingBackNeverUndoesAPayment(t *testing.T) {
	t.Parallel()
	d := lakeDemo(t)
	d.open(pineDetail(1, 4), "delay=600000")
	pay := d.follow(d.reserve())
	// The view must not hear of the payment before the click.
	d.toggle("Llamadas lentas")
	pay.push("Pagar (simulado)")
	pay.find("heading", "Reserva confirmada")
	d.view.push("Volver")
	d.toggle("Llamadas lentas")
	d.view.find("heading", "Reserva confirmada")
}

func TestDoubleClickMakesOneBooking(t *testing.T) {
	t.Parallel()
	d := lakeDemo(t)
	d.open(pineDetail(1, 4))
	d.on("detail")
	x, y := d.view.point("button", "Reservar")
	d.do(chromedp.MouseClickXY(x, y), chromedp.MouseClickXY(x, y, chromedp.ClickCount(2)))
	d.view.find("heading", "Apartamos tus fechas")
	d.modelKnows("is held")
	if calls := d.calls("start_mock_booking"); len(calls) != 1 {
		t.Errorf("start_mock_booking was called with %v, want one call", calls)
	}
}

func TestLostDatesOfferTheNearestFreeOnes(t *testing.T) {
	t.Parallel()
	for _, fault := range []string{"none", "strippedResult"} {
		t.Run(fault, func(t *testing.T) {
			t.Parallel()
			d := lakeDemo(t, "--count-bookings")
			d.open(pineDetail(20, 23), "fault="+fault)
			d.on("detail")
			d.call("start_mock_booking", pineStay(20, 23))
			d.view.push("Reservar")
			d.view.find("alert", "…")
			d.view.find("heading", "Fechas cercanas")
			d.view.push("… $" + pineTotal)
			d.on("detail")
			d.reserve()
		})
	}
}

func TestAHoldThatRunsOutSaysSo(t *testing.T) {
	t.Parallel()
	d := lakeDemo(t, "--hold", "1s")
	d.open(pineDetail(1, 4))
	d.view.push("Reservar")
	d.view.find("heading", "La reserva venció")
	d.view.expect("button", "Ir a pagar")
	d.view.push("Elegir fechas")
	d.on("detail")
}

func TestTheModelFollowsTheTripAndOpensEachScreen(t *testing.T) {
	t.Parallel()
	d := lakeDemo(t)
	d.open(lakeSearch())
	d.view.push(pier)
	d.modelKnows(`"muelle"`, pier, "checkIn "+day(1), "checkOut "+day(4), "guests 2")

	d.chat.push("Volver al chat")
	d.chat.push("Compáralos")
	d.on("compare")
	d.showing(pine, pier, untidy)

	d.chat.push("Cuéntame más del primero")
	d.on("detail")
	d.view.find("heading", pine)
	address := d.reserve()
	d.modelKnows("is held", `"pino"`, "total 5989.5 MXN")

	d.chat.push("¿Cómo va mi reserva?")
	d.chat.awaitTrue(`document.querySelectorAll("iframe").length === 4`)
	d.on("booking")
	d.view.see(address, pineTotal)
}
