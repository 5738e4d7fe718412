package browser

import (
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
)

const mapScale = `document.querySelector(".scale").style.width + document.querySelector(".scale").textContent`

// zoom does something that must move the map, and waits until the map has what is now in view.
func (d *demo) zoom(action func()) {
	d.t.Helper()
	before, asked := value[string](d.view, mapScale), len(d.calls("get_search_map"))
	action()
	d.view.awaitTrue(fmt.Sprintf("%s !== %q", mapScale, before))
	d.view.await(func() error {
		if calls := d.calls("get_search_map"); len(calls) == asked || calls[len(calls)-1]["north"] == nil {
			return errors.New("the map has not asked for what is now in view")
		}
		return nil
	})
	d.on("map")
}

func TestMapPinsOpenTheirListings(t *testing.T) {
	t.Parallel()
	d := sampleDemo(t)
	d.open(asking(coyoacan))
	d.view.push("Mapa")
	d.on("map")
	d.view.read(`Metro |Museo `)
	d.view.read(`\$[\d,]+\s+por noche\s+\$[\d,]+\s+por noche`)
	d.view.awaitTrue(`document.querySelector(".transit")`)

	pin := value[string](d.view, `document.querySelector('.pin[aria-pressed="false"]').ariaLabel`)
	_, title, _ := strings.Cut(pin, " por noche, MXN: ")
	d.view.push(pin)
	d.showing(title)
	d.modelKnows(title)
	d.view.push(title)
	d.view.find("heading", title)
	d.view.see("Ubicación aproximada")
	d.view.push("Volver")
	d.showing(title)
}

func TestMapKeepsTheCardsAndTheLandmark(t *testing.T) {
	t.Parallel()
	d := sampleDemo(t)
	d.resize(320, 700)
	d.open(calling("search_listings", arguments{"near": "Ángel de la Independencia", "offset": 3}))
	d.on("search")
	cards := d.cards()
	d.view.push("Mapa")
	d.on("map")
	for range 3 {
		pinned := value[[]string](d.view, `[...document.querySelectorAll(".pin.on-page")].map(pin => pin.ariaLabel.split("MXN: ")[1])`)
		if diff := cmp.Diff(cards, pinned, cmpopts.SortSlices(strings.Compare)); diff != "" {
			t.Errorf("pinned cards (-want +got):\n%s", diff)
		}
		d.view.awaitTrue(`document.querySelector(".map .near").textContent === "Ángel de la Independencia"`)
		d.showing(cards[0])
		d.zoom(func() { d.view.push("Alejar") })
	}
	d.view.awaitTrue(`document.querySelectorAll(".pin:not(.on-page)").length > 0`)
}

func TestMapZoomsEveryWayAndKeepsItsChoice(t *testing.T) {
	t.Parallel()
	d := sampleDemo(t)
	d.open(asking("para 2 personas"))
	d.view.push("Mapa")
	d.on("map")
	chosen := d.cards()
	x, y := d.view.point("button", "Acercar")
	// No pin is ever put on the scale.
	x -= value[float64](d.view, `(([zoom, scale]) => zoom.x + zoom.width / 2 - scale.x - 10)(
		[".zoom button", ".scale"].map(part => document.querySelector(part).getBoundingClientRect()))`)
	d.zoom(func() {
		d.do(chromedp.MouseEvent(input.DispatchMouseEventTypeMouseWheel, x, y, func(p *input.DispatchMouseEventParams) { p.DeltaX, p.DeltaY = 1, -400 }))
	})
	d.zoom(func() { d.do(chromedp.MouseClickXY(x, y, chromedp.ClickCount(2))) })
	d.zoom(func() {
		d.view.focus("button", "Acercar")
		d.press(kb.Enter, kb.Enter)
	})
	d.showing(chosen...)
}

func TestMapTilesLieOverTheDrawing(t *testing.T) {
	t.Parallel()
	var broken atomic.Bool
	site := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if broken.Load() {
			http.NotFound(w, r)
			return
		}
		serveOperatorSite(w, r)
	}))
	t.Cleanup(site.Close)
	settings := filepath.Join(t.TempDir(), "settings.yaml")
	if err := os.WriteFile(settings, []byte(`mapTiles: {url: "`+site.URL+`/photos/{z}/{x}/{y}.svg", credit: Mapas del Lago}`+"\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	d := sampleDemo(t, "--settings", settings)
	d.site = site.URL
	d.open(asking(coyoacan))
	d.view.push("Mapa")
	d.view.see("Mapas del Lago")

	broken.Store(true)
	d.zoom(func() { d.view.push("Alejar") })
	d.view.awaitTrue(`[...document.querySelectorAll(".map-tile")].every(tile => tile.complete && getComputedStyle(tile).visibility === "hidden")`)
	d.view.awaitTrue(`document.querySelector(".transit") && !document.querySelector(".map-credit")`)
}

func TestNoMapIsOfferedWithoutCoordinates(t *testing.T) {
	t.Parallel()
	listings := filepath.Join(t.TempDir(), "listings.csv")
	if err := os.WriteFile(listings, []byte("id,title,price,city\n1,Casa Ceiba,900,Tulum\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	d := sampleDemo(t, "--catalog", listings, "--currency", "MXN")
	d.open(calling("search_listings", arguments{}))
	d.showing("Casa Ceiba")
	d.view.expect("button", "Mapa")
}
