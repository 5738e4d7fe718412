package browser

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// showing waits until the view shows exactly these cards.
func (d *demo) showing(titles ...string) {
	d.t.Helper()
	d.view.await(func() error {
		if diff := cmp.Diff(titles, d.cards()); diff != "" {
			return fmt.Errorf("cards (-want +got):\n%s", diff)
		}
		return nil
	})
}

func TestCardsAndVerMas(t *testing.T) {
	t.Parallel()
	d := lakeDemo(t)
	d.open(lakeSearch())
	d.showing(pine, pier, untidy)
	d.view.see("5 alojamientos", "Avándaro", "4.9")

	d.view.push("Ver más")
	d.showing(markup, lookout)
	d.view.expect("button", "Ver más")

	d.view.push(lookout)
	d.on("detail")
	d.view.push("Volver")
	d.showing(markup, lookout)
	d.view.push("Anteriores")
	d.showing(pine, pier, untidy)
}

func TestRemovingAChipWidensTheSearch(t *testing.T) {
	t.Parallel()
	d := lakeDemo(t)
	d.open(asking("algo en La Peña con alberca"))
	d.showing(pier)
	d.view.push("Quitar: …lberca")
	d.view.find("heading", "2 alojamientos")
	d.view.expect("button", "Quitar: …", d.view.find("button", "Quitar: …La Peña…"))
	d.view.push("Volver")
	d.showing(pier)
}

func TestAlternativesGiveWhatTheyPromise(t *testing.T) {
	t.Parallel()
	d := lakeDemo(t)
	d.open(calling("search_listings", arguments{"amenities": []string{"alberca"}, "maxPrice": 1900}))
	d.view.find("heading", "Sin resultados")
	promise := d.view.read(`\d+ alojamientos?`)
	d.view.push("… " + promise)
	d.view.find("heading", promise)
}

func TestCardsSwipeOnAPhone(t *testing.T) {
	t.Parallel()
	d := lakeDemo(t)
	d.open(lakeSearch(), "width=320")
	d.showing(pine, pier, untidy)
	const last = `document.querySelector(".card:last-child").getBoundingClientRect()`
	d.view.awaitTrue(last + `.left > innerWidth && ` + last + `.top === document.querySelector(".card").getBoundingClientRect().top`)
	d.view.push(untidy)
	d.view.find("heading", untidy)
}

func TestCompare(t *testing.T) {
	t.Parallel()
	d := lakeDemo(t)
	d.open(lakeSearch())
	d.view.push("Comparar")
	d.view.find("heading", "En qué se distinguen")
	d.showing(pine, pier, untidy)
	d.view.read(`(?is)` + pineTotal + `.*alberca.*En qué coinciden.*wi-?fi`)
	d.modelKnows(`"pino"`, `"muelle"`, `"763096862232013478"`)

	d.view.push(pine)
	d.on("detail")
	d.view.see(pineTotal)
}

func TestAFlexibleComparisonHasEachCardsDatesAndTotal(t *testing.T) {
	t.Parallel()
	d := lakeDemo(t)
	d.change("pino", blocked(1, 14))
	d.open(calling("search_listings", arguments{"checkIn": day(1), "checkOut": day(28), "nights": 3, "guests": 2, "sort": "price"}))
	d.view.see("14–17", "1–4", pineTotal)
	d.view.push("Comparar")
	d.on("compare")
	d.view.see(pineTotal)
	d.view.push(pine)
	d.modelKnows("checkIn "+day(14)+", checkOut "+day(17), "total 5989.5")
}

func TestAComparisonShowsAsManyDifferencesAsItPromises(t *testing.T) {
	t.Parallel()
	d := lakeDemo(t)
	d.change("pino", fields{"amenities": strings.Split("Lavadora,Secadora,Gimnasio,Elevador,Jacuzzi,Chimenea,Cuna,Televisión,"+
		"Calefacción,Aire acondicionado,Estacionamiento,Microondas,Cafetera,Plancha,Detector de humo", ",")})
	d.open(calling("compare_listings", arguments{"ids": []string{"pino", "muelle"}}))
	promised := d.view.read(`Mostrar las (\d+) diferencias`)
	d.view.push("Mostrar las…")
	d.view.awaitTrue(`document.querySelectorAll('tbody th').length === ` + promised)
	d.view.see("humo")
}

func TestACatalogOfTitlesAndPricesCanBeBooked(t *testing.T) {
	t.Parallel()
	d := fileDemo(t, func(string) catalogFile {
		return catalogFile{Meta: fields{"currency": "MXN"}, Listings: []fields{
			{"id": "1", "title": "Uno", "price": 900}, {"id": "2", "title": "Dos", "price": 900},
		}}
	})
	d.open(asking("para 2 personas"))
	d.view.push("Comparar")
	d.view.see("900", "no se distinguen en nada")
	d.view.push("Uno")
	d.reserve()
}
