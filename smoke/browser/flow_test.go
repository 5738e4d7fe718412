package browser

import (
	"testing"

	"github.com/google/go-cmp/cmp"
)

const coyoacan = "Buscame departamentos en Coyoacán para 2 personas"

func TestFromASentenceToAPaidBooking(t *testing.T) {
	t.Parallel()
	d := sampleDemo(t)
	d.open()
	d.say(coyoacan)
	d.on("search")
	d.view.find("button", "Quitar: …Coyoacán…")
	cards := d.cards()
	if len(cards) != 3 {
		t.Fatalf("got the cards %q, want three", cards)
	}

	d.view.push(cards[0])
	d.on("detail")
	d.view.find("heading", cards[0])
	d.view.see("Fechas de ejemplo", "2 huéspedes")
	d.payAndCheck(d.view.total())
}

func TestOneTotalFromCardToPayPage(t *testing.T) {
	t.Parallel()
	d := lakeDemo(t)
	d.open(lakeSearch())
	d.view.see("$" + pineTotal + " MXN en total")
	d.view.push(pine)
	d.on("detail")
	d.payAndCheck(pineTotal)
}

// payAndCheck goes from a detail to its confirmed booking, and checks the total on the way.
func (d *demo) payAndCheck(want string) {
	d.t.Helper()
	got := map[string]string{"detail": d.view.total()}
	d.reserve()
	got["summary"] = d.view.total()

	pay := d.goToPay()
	got["pay page"] = pay.total()
	pay.push("Pagar (simulado)")
	pay.find("heading", "Reserva confirmada")

	d.view.find("heading", "Reserva confirmada")
	got["confirmation"] = d.view.total()
	all := map[string]string{"detail": want, "summary": want, "pay page": want, "confirmation": want}
	if diff := cmp.Diff(all, got); diff != "" {
		d.t.Errorf("totals (-want +got):\n%s", diff)
	}
}

// reserve holds the stay of the detail on screen, and returns the address of its pay page.
func (d *demo) reserve() string {
	d.t.Helper()
	d.view.push("Reservar")
	d.view.find("heading", "…amos tus fechas") // each region has its verb
	return d.view.read(`http://\S+/mock-pay\?\S+`)
}

func (d *demo) goToPay() document {
	d.t.Helper()
	return d.popup(func() { d.view.push("Ir a pagar") })
}

// follow opens an address in a new tab, as a person who copies it would.
func (d *demo) follow(url string) document {
	d.t.Helper()
	other := document{tab: newTab(d.t)}
	other.visit(url)
	return other
}

func TestBookingFromAChatWithOnlyText(t *testing.T) {
	t.Parallel()
	d := lakeDemo(t)
	d.open("mode=text", "panel=closed", lakeSearch())
	d.chat.see(pine, pier, pineTotal)
	d.chat.push("Cuéntame más del primero")
	pay := d.popup(func() { d.chat.click("link", "http…/mock-pay?…") })
	if got := pay.total(); got != pineTotal {
		t.Errorf("the link's total is %s, want %s", got, pineTotal)
	}
	pay.push("Reservar estas fechas")
	pay.push("Pagar (simulado)")
	pay.find("heading", "Reserva confirmada")
	d.chat.expect("Iframe", "…")
}
