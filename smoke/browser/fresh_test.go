package browser

import (
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

// These tests are about one promise: what is shown is what is booked.

// dearTotal is pineTotal at 2,000 a night.
const dearTotal = "7,804.50"

func blocked(from, to int) fields {
	return fields{"blocked": []fields{{"from": day(from), "to": day(to)}}}
}

// reloadView makes the chat start its view again, with the result that it first had.
func (d *demo) reloadView() {
	d.t.Helper()
	value[bool](d.view, `window.old = true`)
	d.chat.push("Recargar la vista")
	d.view.awaitTrue(`!window.old`)
}

// lacks waits until the document shows none of the texts.
func (d document) lacks(texts ...string) {
	d.t.Helper()
	for _, text := range texts {
		d.awaitTrue(`!document.body.innerText.includes("` + text + `")`)
	}
}

func (d *demo) cannotReserve() {
	d.t.Helper()
	d.view.awaitTrue(`document.querySelector(".primary").ariaDisabled === "true"`)
}

func TestAReloadedDetailAsksAgain(t *testing.T) {
	t.Parallel()
	d := lakeDemo(t)
	d.open(pineDetail(1, 4))
	d.view.see(pineTotal, "Disponible")

	d.change("pino", fields{"price": 2000})
	d.reloadView()
	d.view.see("era $"+pineTotal+" y ahora es $"+dearTotal, "Disponible")
	if got := d.view.total(); got != dearTotal {
		t.Errorf("the total is %s, want %s", got, dearTotal)
	}

	d.change("pino", blocked(2, 3))
	d.reloadView()
	d.view.see("ya están ocupadas", "Fechas cercanas")
	d.view.lacks("Disponible", "en total")
	d.cannotReserve()

	d.withdraw("pino")
	d.reloadView()
	d.view.find("heading", "Este alojamiento ya no se ofrece")
}

func TestReloadedCardsAndComparisonsAskAgain(t *testing.T) {
	t.Parallel()
	d := lakeDemo(t)
	d.open(lakeSearch())
	d.view.see(pineTotal)
	d.change("pino", fields{"price": 1000})
	d.reloadView()
	d.view.see("4,174.50")

	d.chat.push("Compáralos")
	d.on("compare")
	d.change("pino", fields{"price": 1500})
	value[any](d.chat, `[...document.querySelectorAll('[aria-label="Recargar la vista"]')].at(-1).click()`)
	d.view.see(pineTotal)
}

func TestACheckoutOpensOnlyForWhatIsShown(t *testing.T) {
	t.Parallel()
	d := lakeDemo(t)
	stay := arguments{"id": "mirador", "checkIn": day(1), "checkOut": day(4), "guests": 2}
	// A link that the view tries to open leaves its address on screen.
	d.open(calling("get_listing_detail", stay), "fault=refusedLinks")
	for _, c := range []struct {
		change func()
		want   string
	}{
		{func() { d.change("mirador", fields{"price": 2000}) }, "ahora es $" + dearTotal},
		{func() { d.change("mirador", blocked(1, 2)) }, "ya están ocupadas"},
		{func() { d.view.push("… $" + dearTotal); d.on("detail"); d.withdraw("mirador") }, "ya no se ofrece"},
	} {
		d.reserveAfter(c.change)
		d.view.see(c.want)
		d.view.lacks("/book?")
	}
}

// reserveAfter presses "Reservar" on a view that has not been told of a change.
func (d *demo) reserveAfter(change func()) {
	d.t.Helper()
	d.on("detail")
	// A view that gains the focus checks its price by itself.
	d.view.focus("button", "Llegada…")
	d.on("detail")
	change()
	d.view.push("Reservar")
}

func TestAChangedPriceIsShownBeforeItIsHeld(t *testing.T) {
	t.Parallel()
	d := lakeDemo(t)
	d.open(pineDetail(1, 4))
	d.reserveAfter(func() { d.change("pino", fields{"price": 2000}) })
	d.view.see("era $" + pineTotal + " y ahora es $" + dearTotal)
	d.on("detail")
	d.payAndCheck(dearTotal)
}

func TestAPriceThatChangesUnderThePointerIsNotHeld(t *testing.T) {
	t.Parallel()
	d := lakeDemo(t)
	d.open(pineDetail(1, 4))
	d.on("detail")
	d.change("pino", fields{"price": 2000})
	x, y := d.view.point("button", "Reservar")
	d.do(chromedp.MouseEvent(input.DispatchMouseEventTypeMousePressed, x, y, chromedp.ButtonLeft, chromedp.ClickCount(1)))
	d.view.see("ahora es $" + dearTotal)
	d.do(chromedp.MouseEvent(input.DispatchMouseEventTypeMouseReleased, x, y, chromedp.ButtonLeft, chromedp.ClickCount(1)))
	d.view.push("Más huéspedes")
	d.view.see("3 huéspedes")
	if calls := d.calls("start_mock_booking"); len(calls) > 0 {
		t.Errorf("the view held %v", calls)
	}
}

// pick chooses a stay in the open date picker.
func (d *demo) pick(checkIn, checkOut int) {
	d.t.Helper()
	d.view.push(dayButton(checkIn, "…"))
	d.view.push(dayButton(checkOut, "…"))
}

func TestNewDatesNeverStandUnderAnOldPrice(t *testing.T) {
	t.Parallel()
	d := lakeDemo(t)
	d.open(pineDetail(1, 4), "delay=600000")
	d.on("detail")
	for i, c := range []struct{ fault, meanwhile string }{
		{"Llamadas lentas", "Calculando el total"},
		{"Llamadas que fallan", "Sin precio por ahora"},
	} {
		d.toggle(c.fault)
		d.view.push("Llegada…")
		d.pick(15+i, 20)
		d.view.see(c.meanwhile)
		d.view.lacks("$")
		d.cannotReserve()
		d.toggle(c.fault)
		d.view.focus("button", "Llegada…")
		d.view.see("Disponible")
	}
	if calls := d.calls("start_mock_booking"); len(calls) > 0 {
		t.Errorf("the view held %v", calls)
	}
}

func TestAPickerWithNoCalendarSaysSo(t *testing.T) {
	t.Parallel()
	d := lakeDemo(t)
	d.open(pineDetail(1, 4), "fault=failedCalls")
	d.view.push("Llegada…")
	d.view.see("No pudimos cargar el calendario", "No pudimos comprobar este precio")
	d.view.lacks("Cargando", "Disponible")
}

func TestAnOpenPickerFreesReleasedNights(t *testing.T) {
	t.Parallel()
	d := lakeDemo(t, "--count-bookings")
	rival := d.call("start_mock_booking", pineStay(20, 23))
	d.open(pineDetail(1, 4))
	d.view.push("Llegada…")
	d.view.find("button", dayButton(21, " · Ocupado"))
	d.call("cancel_mock_booking", arguments{"bookingId": rival["bookingId"]})
	d.view.find("button", dayButton(21, ""))
}

func TestAfterMidnightYesterdayIsGone(t *testing.T) {
	t.Parallel()
	d := lakeDemo(t)
	// Moving the shop across the date line makes it tomorrow.
	d.file.Meta["timezone"] = "Pacific/Pago_Pago"
	d.publish()
	today := d.call("get_listing_calendar", arguments{"id": "muelle"})["today"].(string)
	d.open(calling("get_listing_detail", arguments{"id": "muelle", "checkIn": today, "nights": 2}))
	d.reserveAfter(func() {
		d.file.Meta["timezone"] = "Pacific/Kiritimati"
		d.publish()
	})
	d.view.see("ya pasó. Estas fechas son un ejemplo")
	d.on("detail")
	d.view.expect("button", "Reintentar")
	d.view.push("Llegada…")
	d.view.awaitTrue(`document.querySelector("[data-date]") && !document.querySelector('[data-date="` + today + `"][data-can]')`)
	d.reserve()
}

func TestTooFewNightsGetAPricedExample(t *testing.T) {
	t.Parallel()
	d := lakeDemo(t)
	d.open(calling("get_listing_detail", arguments{"id": "pino", "nights": 1}))
	d.view.see("no se puede reservar 1 noche: el ejemplo es de 2 noches", "Fechas de ejemplo")
	d.on("detail")
	d.payAndCheck("4,174.50")
}

func TestPhotosFromANewSiteShowAfterAReload(t *testing.T) {
	t.Parallel()
	d := lakeDemo(t)
	d.open(calling("search_listings", arguments{"type": "loft", "location": "La Peña", "guests": 2, "sort": "price"}))
	d.view.see(lookout)
	d.otherSite = operatorSite(t)
	d.change("mirador", fields{"photos": []string{d.otherSite + "/photos/5.svg"}})
	d.reloadView()
	d.view.awaitTrue(`[...document.images].some(image => image.src.endsWith("5.svg") && image.checkVisibility())`)
}
