package browser

import (
	"fmt"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp/kb"
)

func pineDetail(checkIn, checkOut int) string {
	return calling("get_listing_detail", pineStay(checkIn, checkOut))
}

// dayButton is the accessible name of a day in the date picker, with what it says after the date.
func dayButton(n int, state string) string {
	return fmt.Sprintf("…, %d de … de %d%s", n, month.Year(), state)
}

func (d *demo) focusIsOn(date string) {
	d.t.Helper()
	d.view.awaitTrue(fmt.Sprintf("document.activeElement.dataset.date === %q", date))
}

func TestDetail(t *testing.T) {
	t.Parallel()
	d := lakeDemo(t)
	d.open(pineDetail(1, 4))
	d.view.see("Una cabaña de madera", "Equipo del Lago", "Chimenea", "Limpieza", "IVA", "ISH")
	d.view.read(`(?i)Estancia mínima\s+2 noches`)
	d.view.awaitTrue(`document.querySelectorAll(".amenities svg").length === 3`)

	d.view.push("Más huéspedes")
	d.modelKnows("guests 3, total 5989.5")
	d.view.push("Más huéspedes")
	d.view.see("4 huéspedes")
	d.view.awaitTrue(`document.querySelector('[aria-label="Más huéspedes"]').ariaDisabled === "true"`)
	d.reserve()
	d.view.see("3 noches · 4 huéspedes")
}

func TestFullscreenFollowsTheClick(t *testing.T) {
	t.Parallel()
	d := lakeDemo(t)
	const leave = "Volver al chat"
	d.open(lakeSearch())
	d.view.push(pine)
	d.chat.expect("button", leave, leave)
	d.view.push("Volver")
	d.chat.expect("button", leave)

	d.view.push(pine)
	d.chat.push(leave)
	d.view.find("heading", pine)
	d.fitsItsFrame()
}

// fitsItsFrame waits until an inline view's frame is as tall as its content.
func (d *demo) fitsItsFrame() {
	d.t.Helper()
	d.view.awaitTrue(`Math.abs(document.body.getBoundingClientRect().height - innerHeight) <= 1`)
}

func TestKeyboardAloneLeavesOnTheDayAnotherArrives(t *testing.T) {
	t.Parallel()
	d := lakeDemo(t)
	d.open(pineDetail(1, 3))
	d.on("detail")
	d.view.focus("button", "Llegada…")
	d.press(kb.Enter)
	d.focusIsOn(day(1))
	d.view.find("button", dayButton(10, " · Ocupado"))
	d.view.find("button", dayButton(13, " · Ocupado"))
	d.view.find("button", dayButton(14, ""))

	d.press(kb.ArrowDown, kb.ArrowLeft)
	d.focusIsOn(day(7))
	d.press(kb.Enter)
	d.view.find("button", dayButton(10, " · Solo salida"))

	// Neither too short a stay nor one that runs into the taken nights can be chosen.
	d.press(kb.ArrowRight, kb.Enter, kb.ArrowRight, kb.ArrowRight, kb.ArrowRight, kb.Enter)
	d.focusIsOn(day(11))
	d.view.see("Elige tu salida")

	d.press(kb.ArrowLeft, kb.Enter)
	d.modelKnows("checkIn " + day(7) + ", checkOut " + day(10))
	d.view.see(pineTotal)
	d.view.awaitTrue(`document.activeElement.dataset.open === "dates"`)

	d.press(kb.Tab, kb.Tab, kb.Tab, kb.Enter)
	d.view.find("heading", "Apartamos tus fechas")
	d.view.awaitTrue(`document.activeElement.tagName === "H1"`)
}

func TestDatesDoNotShiftWithTheBrowsersZone(t *testing.T) {
	for _, zone := range []string{"America/Los_Angeles", "Pacific/Kiritimati"} {
		t.Run(zone, func(t *testing.T) {
			d := lakeDemo(t)
			command(d.tab, emulation.SetTimezoneOverride, emulation.SetTimezoneOverrideParams{TimezoneID: zone})
			d.open(lakeSearch(), "lang=en")
			d.view.awaitTrue(fmt.Sprintf("Intl.DateTimeFormat().resolvedOptions().timeZone === %q", zone))
			d.view.read("1–4 " + month.Format("Jan 2006"))
			d.view.push(pine)
			d.view.push("… " + month.Format("Mon 2 Jan 2006") + " …")
			d.view.find("table", month.Format("January 2006"))
			d.view.find("button", month.Format("Monday, January 2, 2006")+" · Check-in")
			d.view.push("Reserve")
			d.view.find("heading", "Your dates are on hold")
			d.view.read(month.Format("Mon 2 Jan 2006") + `\b(?s:.*)` + month.AddDate(0, 0, 3).Format("Mon 2 Jan 2006"))
		})
	}
}
