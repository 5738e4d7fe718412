package browser

import (
	"fmt"
	"os"
	"testing"
)

func TestZZShots(t *testing.T) {
	deskTour(t, func(page string, desk document) {
		for _, theme := range []string{"light", "dark"} {
			for _, w := range []int64{320, 1100} {
				desk.prefer("prefers-color-scheme", theme)
				desk.resize(w, 500)
				h := value[int64](desk, settled+`.then(() => document.documentElement.scrollHeight)`)
				desk.resize(w, min(h, 1900))
				value[any](desk, settled)
				os.WriteFile(fmt.Sprintf("/tmp/desk-shots/%s-%d-%s.png", page, w, theme), desk.screenshot(), 0o644)
			}
		}
		desk.resize(1100, 900)
	})
}

func TestZZDemo(t *testing.T) {
	d := sampleDemo(t, "--checkout", "request", "--desk-password", deskPassword)
	desk := d.signIn()
	shot := func(page, path string) {
		desk.visit(d.url + "/desk" + path)
		for w, theme := range map[int64]string{320: "dark", 1100: "light"} {
			desk.prefer("prefers-color-scheme", theme)
			desk.resize(w, 1000)
			value[any](desk, settled)
			os.WriteFile(fmt.Sprintf("/tmp/desk-shots/%s-%d.png", page, w), desk.screenshot(), 0o644)
		}
	}
	shot("empty", "")
	trip := arguments{"checkIn": day(2), "checkOut": day(5), "guests": 2}
	trip["id"] = d.call("search_listings", trip)["listings"].([]any)[0].(fields)["id"]
	d.request(trip, "Ana Torres", "55 5555 0100", "Hola")
	shot("one", "")
	shot("cal", "/calendar")
	shot("letters", "/mail")
}
