package browser

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"
)

// The titles of an operator's small catalog by a lake, cheapest first.
const (
	pine     = "Cabaña del Pino"
	pier     = "Casa del Muelle"
	untidy   = "★★ ESPECTACULAR!!! casa/loft/depto c/VISTA al lago,alberca,jacuzzi,wifi,estacionamiento&más Superextraordinariamente★★"
	markup   = `Casa "Sol" & luna <3 <x-mark onclick=alert(1)> {{7*7}}`
	lookout  = "Loft del Mirador"
	lakeName = "Casas del Lago"
)

// pineTotal is three nights at the pine cabin: 3 × 1,500 + 450, with 16% and 5% of taxes.
const pineTotal = "5,989.50"

// month is the first day of the month after next, so that all of it is in the future.
var month = time.Date(time.Now().Year(), time.Now().Month()+2, 1, 0, 0, 0, 0, time.UTC)

// day returns a day of that month. The pine cabin is taken from the 10th to the 14th.
func day(n int) string { return month.AddDate(0, 0, n-1).Format(time.DateOnly) }

// pineStay is a stay for two in the pine cabin.
func pineStay(checkIn, checkOut int) arguments {
	return arguments{"id": "pino", "checkIn": day(checkIn), "checkOut": day(checkOut), "guests": 2}
}

// lakeSearch finds all five listings, in the order of their titles above.
func lakeSearch() string {
	return calling("search_listings", arguments{"sort": "price", "guests": 2, "checkIn": day(1), "checkOut": day(4)})
}

// lakeDemo serves the lake's catalog, with its photos and one listing's checkout on a loopback site.
func lakeDemo(t testing.TB, flags ...string) *demo {
	t.Helper()
	return fileDemo(t, lakeCatalog, flags...)
}

func serveOperatorSite(w http.ResponseWriter, r *http.Request) {
	switch {
	case r.URL.Path == "/book":
		fmt.Fprint(w, "The operator's checkout")
	case strings.HasSuffix(r.URL.Path, ".svg"):
		w.Header().Set("Content-Type", "image/svg+xml")
		fmt.Fprint(w, `<svg xmlns="http://www.w3.org/2000/svg" width="600" height="400"><path fill="#9cd" d="M0 0h600v400H0z"/>`+
			`<path fill="#364" d="M0 400 220 90l140 190 80-90 160 210z"/></svg>`)
	default:
		http.NotFound(w, r)
	}
}

func lakeCatalog(site string) catalogFile {
	photo := func(name string) string { return site + "/photos/" + name }
	listings := []fields{{
		"id": "pino", "title": pine, "type": "house", "neighborhood": "Avándaro", "guests": 4, "minNights": 2,
		"description": "Una cabaña de madera entre pinos, con chimenea.", "host": fields{"name": "Equipo del Lago"},
		"amenities": []string{"Wifi", "Cocina", "Chimenea"}, "rating": 4.9, "reviews": 31,
		"photos":  []string{photo("1.svg"), photo("missing.jpg"), photo("2.svg"), photo("3.svg")},
		"blocked": []fields{{"from": day(10), "to": day(14)}},
	}, {
		"id": "muelle", "title": pier, "type": "house", "neighborhood": "La Peña", "guests": 6,
		"amenities": []string{"Wifi", "Alberca"}, "photos": []string{photo("missing.jpg")},
	}, {
		"id": "763096862232013478", "title": untidy, "type": "house", "guests": 8,
		"neighborhood": "Fraccionamiento Residencial San Gaspar del Lago Segunda Sección",
		"description":  "https://example.com/" + strings.Repeat("larguísimo", 30),
		"amenities":    []string{"Wifi", "Alberca", strings.Repeat("Refrigerador", 6)}, "photos": []string{photo("4.svg")},
	}, {
		"id": "sol", "title": markup, "type": "apartment", "neighborhood": "Avándaro", "guests": 2,
		"description": markup, "amenities": []string{markup}, "host": fields{"name": markup},
	}, {
		"id": "mirador", "title": lookout, "type": "loft", "neighborhood": "La Peña", "guests": 2,
		"bookingUrl": site + "/book?unit={id}&in={checkIn}&out={checkOut}&guests={guests}",
	}}
	for i, l := range listings {
		l["price"], l["cleaningFee"], l["city"] = 1500+500*i, 450, "Valle de Bravo"
		l["lat"], l["lng"] = 19.16+0.01*float64(i), -100.13+0.012*float64(i%3)
		if l["blocked"] == nil {
			l["blocked"] = []fields{}
		}
	}
	return catalogFile{Listings: listings, Meta: fields{
		"name": lakeName, "accent": "#0a6e5c", "currency": "MXN", "timezone": "America/Mexico_City",
		"taxes": []fields{{"name": "IVA", "percent": 16}, {"name": "ISH", "percent": 5}},
	}}
}
