package browser

import (
	"strings"
	"testing"
	"time"
)

// The titles of a manager's catalog in Málaga, which has a locale, rules and policies.
const (
	attic = "Ático de la Malagueta"
	villa = "Villa de los Sábados"
)

// saga is a title of 230 characters, which only its end tells from another's.
var saga = strings.Repeat("Piso luminoso junto al mar y al mercado, ", 5) + "tercero con balcón al sur"

func coastDemo(t testing.TB) *demo {
	t.Helper()
	return fileDemo(t, func(site string) catalogFile {
		photo := func(name string) string { return site + "/photos/" + name }
		listings := []fields{{
			"id": "atico", "title": attic, "type": "apartment", "price": 1375, "guests": 4, "bedrooms": 2, "rating": 4.666666667, "reviews": 3,
			"guestsIncluded": 2, "extraGuestFee": 20, "petFee": 35, "deposit": 300, "cleaningFee": 50,
			"checkInTime": "16:00", "checkOutTime": "11:00", "houseRules": "Sin fiestas. Silencio desde las 22:00.",
			"cancellationPolicy": "Gratis hasta 14 días antes.", "license": "VFT/MA/00000", "areaDescription": "A dos calles de la playa.",
			"amenities": []string{"Wifi", "Se admiten mascotas", "Piscina (solo en verano)"}, "lacks": []string{"Ascensor"},
			"photos": []string{photo("missing.jpg"), photo("1.svg"), photo("2.svg")},
		}, {
			"id": "villa", "title": villa, "type": "house", "price": 1500, "guests": 8, "arrivalDays": []string{"sat"}, "minNights": 30,
			"amenities": []string{"Wifi"}, "lacks": []string{"Mascotas"},
		}, {
			"id": "saga", "title": saga, "type": "apartment", "price": 1600, "guests": 2, "estimate": true,
		}}
		for i, l := range listings {
			l["city"], l["neighborhood"], l["blocked"] = "Málaga", "La Malagueta", []fields{}
			l["lat"], l["lng"] = 36.72+0.004*float64(i), -4.41
		}
		return catalogFile{Listings: listings, Meta: fields{
			"name": "Costa Clara", "accent": "#ffd000", "currency": "EUR", "locale": "es-ES", "timezone": "Europe/Madrid", "childUnder": 16,
			"taxes": []fields{
				{"name": "IVA", "percent": 10, "included": true},
				{"name": "Tasa turística", "amount": 2, "per": "guestNight", "exemptChildren": true},
			},
		}}
	})
}

func coastDetail(id string) string {
	return calling("get_listing_detail", arguments{"id": id, "checkIn": day(1), "checkOut": day(3), "guests": 2})
}

func TestAShopsLocaleAndAccent(t *testing.T) {
	t.Parallel()
	d := coastDemo(t)
	const yellow, black = "rgb(255, 208, 0)", "color(srgb-linear 0 0 0)"
	d.open(coastDetail("atico"), "fault=errorResult")
	d.on("error")
	d.view.awaitTrue(`getComputedStyle(document.querySelector(".brand"), "::before").backgroundColor === "` + yellow + `"`)
	d.chat.awaitTrue(`(s => s.backgroundColor + s.color)(getComputedStyle(document.querySelector("[type=submit]"))) === "` + yellow + black + `"`)

	d.view.push("Reintentar")
	d.view.see("2.808 € en total", "2.808,00 €", "4,67")
	d.view.lacks("€ EUR", "€2")
	d.view.push("Llegada…")
	d.view.awaitTrue(`document.querySelector(".picker th").abbr === "lunes"`)
}

func TestPoliciesAndAbsencesComeBeforeBooking(t *testing.T) {
	t.Parallel()
	d := coastDemo(t)
	d.open(coastDetail("atico"))
	d.view.see("16:00", "11:00", "Sin fiestas", "Gratis hasta 14 días", "VFT/MA/00000", "A dos calles", "solo en verano", "IVA", "impuestos incluidos")
	d.view.read(`(?s)Ten en cuenta\s+Sin (ascensor|elevador)`)
	const deposit = `Fianza reembolsable, aparte del total\s+300,00 €`
	d.view.read(deposit)
	d.reserve()
	d.view.read(deposit)
}

func TestThePartyHasOnlyTheControlsThatMatter(t *testing.T) {
	t.Parallel()
	d := coastDemo(t)
	d.open(coastDetail("villa"))
	d.view.push("2 huéspedes…")
	d.view.find("button", "Más niños")
	d.view.expect("button", "Más mascotas")

	d.open(coastDetail("atico"))
	d.view.push("2 huéspedes…Mascotas")
	d.view.see("Menores de 16 años")
	d.view.push("Más niños")
	d.view.push("Más mascotas")
	// Two nights of one more guest, who pays no tourist tax, and the pet's fee.
	d.view.see("2.883 € en total")
	d.reserve()
	d.view.see("2 adultos · 1 niño · 1 mascota", "2.883,00 €")
}

func TestCardsSayWhatTheirPricesLeaveOpen(t *testing.T) {
	t.Parallel()
	d := coastDemo(t)
	d.open(calling("search_listings", arguments{"sort": "price"}))
	d.view.see("Mínimo 30 noches", "para 1 adulto", "estimado", "impuestos incluidos")
	// The attic's first photo is broken, and its second is not.
	d.pictures("photo", "wall", "wall")
	d.view.push("Comparar")
	d.on("compare")
	d.view.read("(?i)estimado")
	d.view.push(saga)
	d.view.see("Total estimado", "el anfitrión confirmará el precio")
	d.reserve()
	d.view.see("Total estimado", "el anfitrión confirmará el precio")
}

func TestAGalleryHasOnlyPhotosThatWork(t *testing.T) {
	t.Parallel()
	d := coastDemo(t)
	d.open(coastDetail("atico"))
	d.view.see("1 / 2")
	d.view.awaitTrue(`!document.querySelector(".gallery .wall") && document.querySelector(".gallery img").src.endsWith("1.svg")`)
}

func TestThePickerSaysWhyADayBeginsNoStay(t *testing.T) {
	t.Parallel()
	d := coastDemo(t)
	saturday := 1 + int(time.Saturday-month.Weekday())
	d.open(coastDetail("villa"))
	d.view.push("Llegada…")
	d.view.awaitTrue(`[...document.querySelectorAll("[data-can]")].every(day => day.ariaLabel.startsWith("sábado"))`)
	d.insist(saturday + 1)
	d.view.awaitTrue(`/sábado/.test(document.querySelector(".refused-day").innerText)`)
	d.view.push(dayButton(saturday, "…"))
	d.view.see("mínimo 30 noches")
}
