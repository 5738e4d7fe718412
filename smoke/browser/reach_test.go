package browser

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// These tests are about what a traveller can see and reach: heights, focus, keys and the pointer.

// within waits until each element ends inside the first pixels of the view.
func (d *demo) within(pixels int, selectors ...string) {
	d.t.Helper()
	for _, selector := range selectors {
		d.view.await(func() error {
			bottom, err := tryValue[float64](d.view, fmt.Sprintf(`document.querySelector(%q).getBoundingClientRect().bottom + scrollY`, selector))
			if err == nil && bottom > float64(pixels) {
				return fmt.Errorf("%s ends at %v px, want at most %d", selector, bottom, pixels)
			}
			return err
		})
	}
}

// crowded has many filters, and a wish that cannot be applied.
func crowded() string {
	return calling("search_listings", arguments{
		"query": "con helipuerto, menos de 100 dólares la noche", "guests": 2, "checkIn": day(1), "checkOut": day(4), "maxTotal": 90000,
		"amenities": []string{"wifi", "cocina"}, "type": "apartment",
	})
}

func TestCardsAndADetailsButtonFitAChat(t *testing.T) {
	t.Parallel()
	sample, coast, lake := sampleDemo(t), coastDemo(t), lakeDemo(t)
	coast.change("villa", fields{"title": strings.Repeat("AMAZING WIDE HOME ", 5), "estimate": true})
	for _, width := range []string{"width=320", "width=768"} {
		for d, search := range map[*demo]string{sample: crowded(), coast: asking("Málaga"), lake: lakeSearch()} {
			d.open(search, width, "fault=inlineOnly")
			d.on("search")
			d.within(500, "body")
			d.view.awaitTrue(`[...document.querySelectorAll(".chips button")].every(chip => chip.getBoundingClientRect().right <= innerWidth && chip.scrollWidth <= chip.clientWidth)`)
			for _, title := range d.cards()[1:] {
				d.view.push(strings.TrimSpace(title))
				d.on("detail")
				d.within(500, ".panel-price", ".primary")
				d.view.awaitTrue(`(h1 => h1.scrollHeight <= h1.clientHeight + 4 && h1.scrollWidth <= h1.clientWidth)(document.querySelector("h1"))`)
				d.view.push("Volver")
			}
		}
	}
}

func TestTheChatsLimitOnHeightIsObeyed(t *testing.T) {
	t.Parallel()
	d := lakeDemo(t)
	d.open(lakeSearch(), "maxHeight=420", "fault=inlineOnly")
	d.on("search")
	d.within(420, "body", ".actions")
	d.view.push(pine)
	d.on("detail")
	d.within(420, "body")
	d.reserve()
}

func TestAViewThatHearsNothingStopsWaiting(t *testing.T) {
	t.Parallel()
	d := lakeDemo(t)
	d.open(lakeSearch(), "fault=silent")
	d.on("error")
	d.view.see("pedirlo de nuevo en el chat")
}

func TestNotesAreAboveTheCardsOnEveryPage(t *testing.T) {
	t.Parallel()
	d := sampleDemo(t)
	d.open(crowded(), "width=320")
	d.on("search")
	const notes = `document.querySelector(".remarks p").textContent`
	first := value[string](d.view, notes)
	d.within(250, ".remarks")
	d.view.push("Ver más")
	d.view.see("4–6 de")
	if second := value[string](d.view, notes); second != first {
		t.Errorf("the second page notes %q, want %q", second, first)
	}
}

func TestRemovingTheDatesKeepsTheBudget(t *testing.T) {
	t.Parallel()
	d := lakeDemo(t)
	d.open(calling("search_listings", arguments{"checkIn": day(1), "checkOut": day(4), "maxTotal": 6000}))
	d.view.push(fmt.Sprintf("Quitar: …%d…", month.Year()))
	d.view.expect("button", fmt.Sprintf("Quitar: …%d…", month.Year()))
	d.view.find("button", "Quitar: …6,000…")
	d.showing(pine)
}

// insist presses a day of the picker that is not on offer.
func (d *demo) insist(n int) {
	d.t.Helper()
	d.view.focus("button", dayButton(n, "…"))
	d.press(kb.Enter)
}

func TestARefusedCheckOutSaysWhyAndKeepsTheCheckIn(t *testing.T) {
	t.Parallel()
	d := lakeDemo(t)
	d.open(pineDetail(1, 4))
	d.view.push(fmt.Sprintf("Llegada … %d Salida …", month.Year()))
	d.view.push(dayButton(7, ""))
	d.insist(8)
	d.view.see("la estancia mínima es de 2 noches")
	d.insist(16)
	d.view.read(`la última salida es el \S+ 10 `)
	d.view.find("button", dayButton(7, " · Llegada"))

	d.view.push("Cambiar llegada")
	d.pick(16, 19)
	d.modelKnows("checkIn " + day(16) + ", checkOut " + day(19))
}

func TestEscapeClosesOneThingAtATime(t *testing.T) {
	t.Parallel()
	d := lakeDemo(t)
	d.open(lakeSearch())
	d.view.push(pine)
	d.view.push("Llegada…")
	d.view.push("Mes siguiente")
	d.press(kb.Escape)
	d.view.expect("button", "Mes siguiente")
	d.view.awaitTrue(`document.activeElement.dataset.open === "dates" && document.documentElement.dataset.mode === "fullscreen"`)
	d.press(kb.Escape)
	d.chat.expect("button", "Volver al chat")
}

func TestFocusOutlivesFullscreenAndPaying(t *testing.T) {
	t.Parallel()
	d := lakeDemo(t)
	const inTheView = `document.hasFocus() && document.activeElement !== document.body`
	d.open(lakeSearch())
	d.view.push(pine)
	d.chat.push("Volver al chat")
	d.view.awaitTrue(inTheView)
	d.reserve()
	d.goToPay().push("Pagar (simulado)")
	d.view.find("heading", "Reserva confirmada")
	d.view.awaitTrue(inTheView)
}

func TestOnAPhoneTabShowsEachCardAndAComparisonKeepsItsHeadings(t *testing.T) {
	t.Parallel()
	d := sampleDemo(t)
	d.resize(320, 640)
	d.open(asking(coyoacan))
	d.on("search")
	d.view.focus("button", d.cards()[0])
	for range 2 {
		d.press(kb.Tab)
		d.view.awaitTrue(`(card => card.left >= 0 && card.right <= innerWidth)(document.activeElement.closest(".card").getBoundingClientRect())`)
	}

	d.view.push("Comparar")
	d.view.push("Mostrar las…")
	d.view.awaitTrue(`(document.querySelector("tbody tr:last-child").scrollIntoView({block: "end"}), scrollY > 200) &&
		[...document.querySelectorAll(".card-title")].every(title => title.getBoundingClientRect().top >= -1)`)
	d.chat.push("Volver al chat")
	d.view.awaitTrue(`document.querySelector(".reminder").checkVisibility()`)
}

func TestPagingHoldsStill(t *testing.T) {
	t.Parallel()
	d := sampleDemo(t)
	d.open(calling("search_listings", arguments{}))
	d.on("search")
	x, y := d.view.point("button", "Ver más")
	d.do(chromedp.MouseClickXY(x, y))
	d.view.see("4–6 de")
	d.do(chromedp.MouseClickXY(x, y, chromedp.ClickCount(2)))
	middleX, middleY := d.view.point("button", "Anteriores")
	d.view.see("4–6 de")

	matches, err := strconv.Atoi(d.view.read(`4–6 de (\d+)`))
	d.must(err)
	d.open(calling("search_listings", arguments{"offset": matches - 1}))
	d.on("search")
	if x, y := d.view.point("button", "Anteriores"); x != middleX || y != middleY {
		t.Errorf("on the last page the button is at %v, %v; want %v, %v", x, y, middleX, middleY)
	}
}

func TestFollowUpsActOnThePageShown(t *testing.T) {
	t.Parallel()
	d := lakeDemo(t)
	d.open(lakeSearch())
	d.view.push("Ver más")
	d.modelKnows(`"mirador"`)
	d.chat.push("Compáralos")
	d.on("compare")
	d.showing(markup, lookout)
}

func TestBackStepsThroughTheDemo(t *testing.T) {
	t.Parallel()
	d := lakeDemo(t)
	d.open()
	d.say("algo en La Peña con alberca")
	d.view.push(pier)
	d.on("detail")
	value[any](d.chat, "history.back()")
	d.on("search")
	d.chat.expect("button", "Volver al chat")
	value[any](d.chat, "history.back()")
	d.chat.see("Pide un lugar")
	value[any](d.chat, "history.forward()")
	d.showing(pier)
}

func TestTheViewFitsItsBudget(t *testing.T) {
	t.Parallel()
	d := sampleDemo(t)
	d.open(asking(coyoacan))
	d.on("search")
	const budget = 360_000
	size := value[int](document{d.tab, 1}, `new Blob([document.querySelector("iframe").srcdoc]).size`)
	t.Logf("the view has %d bytes", size)
	if size > budget {
		t.Errorf("with its messages, the view has %d bytes, want at most %d", size, budget)
	}
}
