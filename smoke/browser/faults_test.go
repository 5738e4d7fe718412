package browser

import (
	"fmt"
	"strings"
	"testing"
)

func TestBookingWorksInPoorerHosts(t *testing.T) {
	t.Parallel()
	// Each condition shows that the fault is really in force.
	for fault, condition := range map[string]string{
		"noContext":   `!document.documentElement.dataset.theme`,
		"scriptsOnly": `origin === "null"`,
		"inlineOnly":  `document.documentElement.dataset.mode === "inline"`,
	} {
		t.Run(fault, func(t *testing.T) {
			t.Parallel()
			d := lakeDemo(t)
			d.open(lakeSearch(), "fault="+fault)
			d.view.push(pine)
			d.on("detail")
			d.view.awaitTrue(condition)
			d.payAndCheck(pineTotal)
		})
	}
}

func TestStrippedResultIsReadAgain(t *testing.T) {
	t.Parallel()
	d := lakeDemo(t)
	booking := d.call("start_mock_booking", pineStay(20, 23))
	for _, c := range []struct{ tool, opening, screen string }{
		{"search_listings", lakeSearch(), "search"},
		{"get_listing_detail", pineDetail(1, 4), "detail"},
		{"compare_listings", calling("compare_listings", arguments{"ids": []string{"pino", "muelle"}}), "compare"},
		{"get_booking", calling("get_booking", arguments{"bookingId": booking["bookingId"]}), "booking"},
	} {
		// With no context, the view is not even told which tool was called.
		d.open(c.opening, "fault=strippedResult,noContext")
		d.on(c.screen)
		d.view.see(pine)
		if calls := d.calls(c.tool); len(calls) < 2 {
			t.Errorf("%s was called with %v, want the model's call and the view's", c.tool, calls)
		}
	}
	if calls := d.calls("start_mock_booking"); len(calls) > 0 {
		t.Errorf("the view repeated a write: %v", calls)
	}
}

func TestACallWithNoGoodResultCanBeRetried(t *testing.T) {
	t.Parallel()
	d := lakeDemo(t)
	for fault, message := range map[string]string{
		"errorResult":   "El servidor no respondió",
		"cancelledCall": "Se canceló la consulta",
	} {
		d.open(lakeSearch(), "fault="+fault)
		d.view.see(message)
		d.view.push("Reintentar")
		d.showing(pine, pier, untidy)
	}
}

func TestTheServersOwnRefusalIsShown(t *testing.T) {
	t.Parallel()
	d := lakeDemo(t)
	d.open(calling("get_listing_detail", arguments{"id": "no-existe"}))
	d.on("error")
	d.view.expect("button", "Reintentar")
	d.view.awaitTrue(`!/search_listings|No se pudo completar/.test(document.body.innerText)`)
}

func TestFailedCallsCanBeRetried(t *testing.T) {
	t.Parallel()
	d := lakeDemo(t)
	const fault = "Llamadas que fallan"
	d.open(lakeSearch(), "fault=failedCalls")
	d.view.push(pine)
	d.view.find("alert", "…")
	d.toggle(fault)
	d.view.push("Reintentar")
	d.view.see(pineTotal, "Una cabaña de madera")
	d.view.expect("alert", "…")

	d.toggle(fault)
	d.view.push("Reservar")
	d.view.find("alert", "…")
	d.toggle(fault)
	d.view.push("Reintentar")
	d.view.find("heading", "Apartamos tus fechas")
}

func TestSlowCallsLeaveTheViewUsable(t *testing.T) {
	t.Parallel()
	d := lakeDemo(t)
	const fault = "Llamadas lentas"
	d.open(lakeSearch(), "delay=600000")
	d.on("search")
	d.toggle(fault)
	d.view.push(pine)
	d.view.find("heading", pine)
	d.view.see("Está tardando más de lo normal")

	// The late answers about the first listing must not replace the second.
	d.view.push("Volver")
	d.view.push(pier)
	d.toggle(fault)
	d.on("detail")
	d.view.find("heading", pier)
	if got, want := d.view.total(), "7,804.50"; got != want {
		t.Errorf("the total is %s, want %s", got, want)
	}
}

func TestRefusedLinkLeavesAnAddressToCopy(t *testing.T) {
	t.Parallel()
	d := lakeDemo(t)
	d.open(pineDetail(1, 4), "fault=refusedLinks")
	address := d.reserve()
	d.view.push("Ir a pagar")
	d.view.see("No se abrió el enlace")
	d.view.awaitTrue(`getComputedStyle(document.querySelector(".address")).userSelect !== "none"`)
	d.follow(address).push("Pagar (simulado)")
	d.view.find("heading", "Reserva confirmada")
}

func TestReloadReturnsToTheBooking(t *testing.T) {
	t.Parallel()
	d := lakeDemo(t)
	// The first reload comes just as the result arrives.
	d.open(lakeSearch(), "fault=reload,inlineOnly")
	d.chat.await(func() error {
		if loads := d.sandboxLoads(); loads != 2 {
			return fmt.Errorf("the view has loaded %d times, want 2", loads)
		}
		return nil
	})
	d.view.push(pine)
	address := d.reserve()

	d.reloadView()
	d.view.see(address, "Apartamos tus fechas")
	if calls := d.calls("start_mock_booking"); len(calls) != 1 {
		t.Errorf("start_mock_booking was called with %v, want one call", calls)
	}
}

func (d *demo) sandboxLoads() (n int) {
	for _, e := range d.sent() {
		if strings.HasSuffix(e.Request.URL, "/preview/sandbox") {
			n++
		}
	}
	return n
}

func TestBlockedImagesLeaveTheDrawings(t *testing.T) {
	t.Parallel()
	d := lakeDemo(t)
	d.blocked = d.site + "/photos/"
	d.open(lakeSearch(), "fault=blockedImages")
	d.pictures("wall", "wall", "wall")
	d.view.push(pine)
	d.view.see("Ilustración")
	d.view.expect("button", "Foto siguiente")
}
