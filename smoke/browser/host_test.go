package browser

import (
	"fmt"
	"strconv"
	"strings"
	"testing"
)

// These tests are about the demo page itself, as a host.

func TestTheViewIsSandboxed(t *testing.T) {
	t.Parallel()
	d := lakeDemo(t)
	d.open(lakeSearch())
	d.on("search")
	if got := value[string](d.view, "origin"); got == value[string](d.chat, "origin") {
		t.Errorf("the view has the page's origin, %s", got)
	}
	// The site may give the view photos, but the resource declares no connection to it.
	d.blocked = d.site + "/book"
	directive := value[string](d.view, fmt.Sprintf(`new Promise(resolve => {
		addEventListener("securitypolicyviolation", event => resolve(event.effectiveDirective));
		fetch(%q, {mode: "no-cors"}).then(() => resolve("nothing"), () => {});
	})`, d.blocked))
	if directive != "connect-src" {
		t.Errorf("an undeclared connection was stopped by %s, want connect-src", directive)
	}
}

func TestTheModelCannotCallAnAppOnlyTool(t *testing.T) {
	t.Parallel()
	d := lakeDemo(t)
	d.open(calling("start_mock_booking", pineStay(1, 4)))
	d.chat.see("no tool named start_mock_booking")
	if calls := d.calls("start_mock_booking"); len(calls) > 0 {
		t.Errorf("the call reached the server: %v", calls)
	}
}

func TestSwitchesReachAnOpenView(t *testing.T) {
	t.Parallel()
	d := lakeDemo(t)
	d.open(lakeSearch())
	d.on("search")
	d.chat.push("Tema oscuro")
	d.view.awaitTrue(`getComputedStyle(document.documentElement).colorScheme === "dark"`)
	d.chat.click("radio", "320")
	d.view.awaitTrue("innerWidth === 320")
	d.chat.push("EN: English")
	d.view.find("heading", "5 places")
	d.chat.awaitTrue(`["theme=dark", "width=320", "lang=en"].every(pair => location.search.includes(pair))`)
}

func TestThePanelShowsWhatTheModelWouldRead(t *testing.T) {
	t.Parallel()
	d := lakeDemo(t)
	d.open(lakeSearch())
	d.chat.see(pineTotal)
	d.chat.click("DisclosureTriangle", "Resultado estructurado…")
	d.chat.see(`"matches": 5`)
	text := value[string](d.chat, `document.querySelector('[aria-label="Texto"] pre').textContent`)
	if got := strings.ReplaceAll(d.chat.read(`Texto\s+([\d,]+) bytes`), ",", ""); got != strconv.Itoa(len(text)) {
		t.Errorf("the panel counts %s bytes in a text of %d", got, len(text))
	}
}

func TestAFollowUpAddsNextWeekendToTheSearch(t *testing.T) {
	t.Parallel()
	d := lakeDemo(t)
	d.open(asking("algo en La Peña con alberca"))
	d.on("search")
	d.chat.push("¿Y el próximo fin de semana?")
	d.view.see("2 noches")
	d.showing(pier)
	d.view.push(pier)
	d.view.find("button", "Llegada vie … Salida dom …")
}

func TestANewConversationTearsTheViewDown(t *testing.T) {
	t.Parallel()
	d := lakeDemo(t)
	d.open(lakeSearch())
	d.on("search")
	value[any](d.view, `addEventListener("message", ({data}) => data.method === "ui/resource-teardown" && top.postMessage("torn down", "*"))`)
	value[any](d.chat, `addEventListener("message", ({data}) => window.tornDown ||= data === "torn down")`)
	d.chat.push("Nueva conversación")
	d.chat.see("Pide un lugar")
	d.chat.awaitTrue("window.tornDown")
}
