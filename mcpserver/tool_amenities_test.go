package mcpserver

import (
	"strings"
	"testing"
)

const amenityCatalog = `{"meta": {"currency": "MXN"}, "listings": [
 {"id": "yes", "title": "A", "price": 900, "amenities": ["Wifi", "Se aceptan mascotas", "Roof garden", "Alberca", "Telescopio"]},
 {"id": "no", "title": "B", "price": 900, "amenities": ["Wifi", "Espacio exterior", "Alberca en mantenimiento"], "lacks": ["Mascotas"]},
 {"id": "silent", "title": "C", "price": 900, "amenities": ["Wifi", "Terraza", "Heated pool (extra $150/wk)"]}]}`

func TestPetsAreRefusedOnlyWhereTheListingSaysNo(t *testing.T) {
	r := newRigOn(t, parseCatalog(t, amenityCatalog))
	const trip = `","checkIn":"2027-03-01","nights":2,"pets":1}`
	for id, wanted := range map[string][]any{"yes": {nil, true, 0}, "no": {"noPets", false, 0}, "silent": {nil, false, 1}} {
		detail := r.call("get_listing_detail", `{"id":"`+id+trip).data
		want(t, id, []any{detail["problemCode"], at(detail, "party", "pets"), len(detail["notes"].([]any))}, wanted)
		want(t, id+" is refused a hold", r.try("start_mock_booking", `{"id":"`+id+trip).IsError, id == "no")
	}
}

func TestAStatedNoIsNotSilence(t *testing.T) {
	r := newRigOn(t, parseCatalog(t, amenityCatalog))
	lacks := []any{"Alberca en mantenimiento", "No se aceptan mascotas"}
	detail := r.call("get_listing_detail", `{"id":"no"}`)
	want(t, "in the detail", at(detail.data, "listing", "lacks"), lacks)
	wantText(t, detail.text, "«Alberca en mantenimiento; No se aceptan mascotas»")
	want(t, "for the view", at(r.call("get_listing_content", `{"id":"no"}`).data, "lacks", 1, "label"), lacks[1])

	compared := r.call("compare_listings", `{"ids":["yes","no","silent"]}`)
	wantText(t, compared.text, "- Acepta mascotas: Sí | No | No lo indica", "- «Telescopio»: Sí | No lo indica | No lo indica",
		"- Alberca: Sí | «Alberca en mantenimiento» | «Heated pool (extra $150/wk)»", "- Servicios: Wifi, Espacio exterior")
	want(t, "unstated", at(compared.data, "differences", 0, "unstated"), nil)
	want(t, "unstated", at(compared.data, "differences", 1, "unstated"), []any{2.0})
}

func TestComparisonLeavesOutNoDifference(t *testing.T) {
	amenities := strings.Split("Cocina,Lavadora,Secadora,Elevador,Gimnasio,Jacuzzi,Desayuno,Calefacción,Televisión,Asador,Cuna,Chimenea,"+
		"Sauna,Microondas,Horno,Cafetera,Plancha,Toallas,Champú,Extintor,Botiquín,Detector de humo", ",")
	r := newRigOn(t, parseCatalog(t, string(mustEncode(object{"meta": object{"currency": "MXN"}, "listings": []object{
		{"id": "full", "title": "A", "price": 1, "amenities": amenities}, {"id": "plain", "title": "B", "price": 1, "amenities": []string{"Wifi"}},
	}}))))
	a := r.call("compare_listings", `{"ids":["full","plain"]}`)
	for _, amenity := range amenities {
		want(t, amenity, differences(a)[amenity], []any{"Sí", "No lo indica"})
		wantText(t, a.text, amenity+": Sí")
	}
}

func TestLocaleChoosesRegionalWords(t *testing.T) {
	for locale, wanted := range map[string][]string{
		"es-MX": {"Departamento", "2 recámaras", "«Alberca; Elevador»", "1,375.00 EUR"},
		"es-ES": {"Apartamento", "2 dormitorios", "«Piscina; Ascensor»", "1.375,00 €"},
		"es-AR": {"Departamento", "2 dormitorios", "«Pileta; Ascensor»", "1.375,00 EUR"},
		"en-GB": {"Flat", "2 bedrooms", "«Pool; Lift»", "1,375.00 EUR"},
	} {
		labels := `["Pool", "Elevator"]` // in the other language: a host's own words are kept
		if locale == "en-GB" {
			labels = `["Alberca", "Elevador"]`
		}
		r := newRigOn(t, parseCatalog(t, `{"meta": {"currency": "EUR", "locale": "`+locale+`"},
			"listings": [{"id": "1", "title": "T", "type": "apartment", "price": 1375, "bedrooms": 2, "amenities": `+labels+`}]}`))
		wantText(t, r.call("get_listing_detail", `{"id":"1"}`).text, wanted...)
	}
}
