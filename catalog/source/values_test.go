package source

import (
	"encoding/csv"
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/vidriera/storefront-mcp/catalog"
)

// TestCells reads one cell at a time. want is what the export gains beside the id, title and
// price; problem is the kind that is reported, with "!" if the row is skipped.
func TestCells(t *testing.T) {
	const (
		tenth   = `{"from":"2027-03-10","to":"2027-03-14"}`
		blocked = `"blocked":[` + tenth + `]`
	)
	for _, tc := range []struct{ header, cell, want, problem string }{
		{"Limpieza", "2.500", `"cleaningFee":2500`, ""},
		{"Limpieza", "1.234,5", `"cleaningFee":1234.5`, ""},
		{"Limpieza", "4.5e2", `"cleaningFee":450`, ""},
		{"Limpieza", "４５０", `"cleaningFee":450`, ""},
		{"Limpieza", "Incluida", "", ""},
		{"Limpieza", " $ -   ", "", ""},
		{"Limpieza", "n/a", "", ""},
		{"Limpieza", "300-400", `"estimate":true`, "not-an-amount"},
		{"Limpieza", "-300", `"estimate":true`, "not-an-amount"},
		{"Limpieza", "1e300", `"estimate":true`, "amount-out-of-range"},
		{"Limpieza", "#N/A", `"estimate":true`, "formula-error"},
		{"Limpieza", "$300 por estancia", `"cleaningFee":300`, ""},
		{"Cleaning Fee (one-time)", "$60 flat", `"cleaningFee":60`, ""},
		{"Limpieza", "50 por noche", `"fees":[{"name":"Limpieza","amount":50,"per":"night","taxed":true}]`, ""},
		{"Baños", "2 y 1/2", `"bathrooms":2.5`, ""},
		{"¿Tiene alberca?", "Sí", `"amenities":["Alberca"]`, ""},
		{"Pool (Y/N)", "Y", `"amenities":["Pool"]`, ""},
		{"Alberca (compartida)", "x", `"amenities":["Alberca (compartida)"]`, ""},
		{"Mascotas permitidas", "Sí, con costo", `"amenities":["Mascotas permitidas (con costo)"]`, ""},
		{"Wifi", "Sí, clave limonero", `"amenities":["Wifi"]`, ""},
		{"Mascotas", "No (alergias)", `"lacks":["Mascotas"]`, ""},
		{"Estacionamiento", "2 cajones", `"amenities":["Estacionamiento (2 cajones)"]`, ""},
		{"Estacionamiento", "preguntar", "", "not-yes-or-no"},
		{"Bloqueado", "Del 10 al 14 de marzo de 2027", blocked, ""},
		{"Bloqueado", "del 28 al 3 de marzo de 2027", `"blocked":[],"unknown":[{}]`, "empty-range"},
		{"Capacidad", "Hasta 4 personas", `"guests":4`, ""},
		{"Capacidad", "4.0", `"guests":4`, ""},
		{"Capacidad", "2-4", `"guests":4`, ""},
		{"Capacidad", "2.000", "", "not-a-count"},
		{"Capacidad", "0", "", "not-a-count"},
		{"Sleeps", "4+2", `"guests":6`, ""},
		{"personCapacity", "2 adultos y 2 niños + 1 bebé", `"guests":4`, ""},
		{"Sleeps", "4 + 2 dogs", "", "not-a-count"},
		{"Camas", "1 king + 2 individuales", `"beds":3`, ""},
		{"Bed setup", "2x Queen, sofa bed, crib", `"beds":3`, ""},
		{"Camas", "literas", "", "not-a-count"},
		{"Dormitorios", "2 dobles + 1 individual", `"bedrooms":3`, ""},
		{"Dormitorios", "2 camas", "", "not-a-count"},
		{"Baños", "2 + aseo", `"bathrooms":2.5`, ""},
		{"BR/BA", "3 BR / 2.5 BA", `"bedrooms":3,"bathrooms":2.5`, ""},
		{"BR/BA", "3", "", "not-a-number"},
		{"Calificación", "4.666666667", `"rating":4.67`, ""},
		{"Area", "Old Town", `"neighborhood":"Old Town"`, ""},
		{"Área", "85 m²", "", ""},
		{"Location", "Austin, TX", `"city":"Austin"`, ""},
		{"Ubicación", "Roma Norte, CDMX", `"neighborhood":"Roma Norte","city":"CDMX"`, ""},
		{"Ubicación", "https://maps.example/a", "", ""},
		{"Fotos", "https://drive.google.com/file/d/abc/view?usp=sharing", "", "share-page"},
		{"Fotos", "https://www.dropbox.com/scl/fi/abc/a.jpg?dl=0", "", "share-page"},
		{"Fotos", "https://www.dropbox.com/s/abc/a.jpg?raw=1", `"photos":["https://www.dropbox.com/s/abc/a.jpg?raw=1"]`, ""},
		{"thumbnailUrl", "https://a.example/ical-view.jpg", `"photos":["https://a.example/ical-view.jpg"]`, ""},
		{"Link de reserva", "https://tropical.example/calendar?t={total}", `"bookingUrl":"https://tropical.example/calendar?t={total}"`, ""},
		{"Recámaras", "Estudio", `"bedrooms":0`, ""},
		{"Recámaras", "-", "", ""},
		{"Baños", "1½", `"bathrooms":1.5`, ""},
		{"Baños", "2,5 baños", `"bathrooms":2.5`, ""},
		{"bathrooms_text", "1.5 shared baths", `"bathrooms":1.5`, ""},
		{"bathrooms_text", "Private half-bath", `"bathrooms":0.5`, ""},
		{"Baños", "inf", "", "not-a-number"},
		{"Estancia mínima (noches)", "3 noches", `"minNights":3`, ""},
		{"Estancia mínima (meses)", "3", `"minNights":90`, ""},
		{"Estancia mínima", "2 semanas", `"minNights":14`, ""},
		{"maximum_nights", "1,125", `"maxNights":1125`, ""},
		{"Descuento semanal (%)", "12,5 %", `"weeklyDiscount":12.5`, ""},
		{"Descuento semanal", "0.1", `"weeklyDiscount":0.1,"estimate":true`, "tiny-percentage"},
		{"Descuento semanal", "$500", `"estimate":true`, "not-a-percentage"},
		{"Descuento semanal", "100", `"estimate":true`, "not-a-percentage"},
		{"Calificación", "9 / 10", `"rating":4.5`, ""},
		{"Calificación", "4,875 ★", `"rating":4.88`, ""},
		{"Calificación", "0", "", ""},
		{"Coordenadas", "19.419, −99.162", `"lat":19.419,"lng":-99.162`, ""},
		{"Coordenadas", "19,419° N; 99,162° O", `"lat":19.419,"lng":-99.162`, ""},
		{"Coordenadas", "0.0, 0.0", "", ""},
		{"Coordenadas", "19,41", "", "not-a-coordinate"},
		{"Coordenadas", "-99.162, 19.419", "", "not-a-coordinate"},
		{"Latitud", "19.419", "", "missing"},
		{"Tipo", "Depa", `"type":"apartment"`, ""},
		{"Tipo", "Casa completa", `"type":"house"`, ""},
		{"Tipo", "Habitación privada en casa", `"type":"room"`, ""},
		{"Tipo", "Room in boutique hotel", `"type":"hotel"`, ""},
		{"Tipo", "Entire yurt", `"type":"entire"`, ""},
		{"Tipo", "Depto. 2 rec", `"type":"apartment"`, ""},
		{"Tipo", "Cuarto para 6, compartido", "", "unknown-type"},
		{"Tipo", "Submarino", "", "unknown-type"},
		{"Colonia", "N/A", "", ""},
		{"Amenidades", "Wifi; TV (Netflix, HBO), Cama de 1,5 m\n- Horno", `"amenities":["Wifi","TV (Netflix, HBO)","Cama de 1,5 m","Horno"]`, ""},
		{"Amenidades", `{TV,"Cable TV, 50\" wide"}`, `"amenities":["TV","Cable TV, 50\" wide"]`, ""},
		{"Amenidades", `["Caf\u00e9, té", "", null]`, `"amenities":["Café, té"]`, ""},
		{"Amenidades", `['Wifi', "Children's books"]`, `"amenities":["Wifi","Children's books"]`, ""},
		{"Amenidades", "{}", "", ""},
		{"¿Acepta mascotas?", "Sí", `"amenities":["Acepta mascotas"]`, ""},
		{"Alberca", "No", `"lacks":["Alberca"]`, ""},
		{"Alberca", "compartida", `"amenities":["Alberca (compartida)"]`, ""},
		{"Fotos", "https://a.example/w_1,h_2/a.jpg,https://a.example/b c.jpg", `"photos":["https://a.example/w_1,h_2/a.jpg","https://a.example/b%20c.jpg"]`, ""},
		{"Foto 2", "http://a.example/a.jpg | https://a.example/b", `"photos":["https://a.example/b"]`, "unsafe-photo"},
		{"iCal Airbnb", "webcal://a.example/1; www.b.example/2.ics?s=1", `"calendars":["webcal://a.example/1","https://www.b.example/2.ics?s=1"]`, ""},
		{"Link de reserva", "https://a.example/?in={check_in}&u=%7Bid%7D", `"bookingUrl":"https://a.example/?in={checkIn}&u={id}"`, ""},
		{"Link de reserva", "https://a.example/{fecha}", `"bookingUrl":"https://a.example/{fecha}"`, "unknown-placeholder"},
		{"Link de reserva", "javascript:alert(1)", "", "unsafe-link"},
		{"Descripción", "<p>Sol &amp; <B>mar</B></p><script>x<y</script><ul><li>Uno<li>Dos</ul>", `"description":"Sol & mar\n\n• Uno\n• Dos"`, ""},
		{"Descripción", "Casa <Azul> <3<br />a <5 min, bar&notas", `"description":"Casa <Azul> <3\na <5 min, bar&notas"`, ""},
		{"Bloqueos", "del 10 de marzo de 2027 al 14/03/2027", blocked, ""},
		{"Bloqueos", "March 10, 2027 - 2027/3/13 y 13-mar-2027", blocked, ""},
		{"Bloqueos", "2027-03-10T23:00:00-06:00/2027-03-14T00:00:00Z", blocked, ""},
		{"Bloqueos", "10/03/2027 a 14/03/2027", blocked, ""},
		{"Bloqueos", "3/10/2027 to 3/14/2027", blocked, ""},
		{"Bloqueos", "[" + tenth + "]", blocked, ""},
		{"Bloqueos", "ninguna", `"blocked":[]`, ""},
		{"Bloqueos", "03/04/2027 a 07/04/2027", `"blocked":[],"unknown":[{}]`, "ambiguous-date"},
		{"Bloqueos", "2027-03-10 a 2027-03-14; 2027-02-30", blocked + `,"unknown":[{}]`, "not-a-date"},
		{"Bloqueos", "2027-03-14 a 2027-03-10", `"blocked":[],"unknown":[{}]`, "empty-range"},
		{"Bloqueos", "2027-03-10 2027-03-14", `"blocked":[{"from":"2027-03-14","to":"2027-03-15"}],"unknown":[{}]`, "not-a-range"},
		{"Bloqueos", "0227-03-10 a 2027-03-14", `"blocked":[],"unknown":[{}]`, "not-a-date"},
		{"Bloqueos", "Semana Santa", `"blocked":[],"unknown":[{}]`, "not-a-range"},
		{"Temporadas", "2027-04-01: $900; del 2027-03-10 al 2027-03-14 = 2,400", `"rates":[{"from":"2027-04-01","to":"2027-04-02","price":900},{"from":"2027-03-10","to":"2027-03-15","price":2400}]`, ""},
		{"Temporadas", "2027-03-10 a 2027-03-14", `"estimate":true`, "not-a-season"},
		{"Temporadas", `[{"from":"2027-03-10","to":"2027-03-14","price":90,"currency":"USD"}]`, `"estimate":true`, "other-currency"},
	} {
		t.Run(tc.header+"="+tc.cell, func(t *testing.T) {
			var file strings.Builder
			if err := csv.NewWriter(&file).WriteAll([][]string{{"id", "title", "price", tc.header}, {"0", "A", "1", ""}, {"1", "B", "1", tc.cell}}); err != nil {
				t.Fatal(err)
			}
			c, report := mustLoad(t, inPesos(t, "a.csv", file.String()))
			var got, problem string
			if _, line, ok := strings.Cut(exported(t, c), `{"id":"1","title":"B"`); ok {
				got = strings.Trim(strings.Replace(strings.TrimSuffix(line, "}\n]\n}\n"), `,"price":1`, "", 1), ",")
			}
			for _, p := range report.Problems {
				problem += strings.Repeat("!", report.Skipped) + p.Kind
			}
			same(t, [2]string{tc.want, tc.problem}, [2]string{got, problem})
			roundTrip(t, c)
		})
	}
}

func TestRatingsTakeTheScaleOfTheirColumn(t *testing.T) {
	for _, tc := range []struct {
		cells    string
		want     []float64
		problems string
	}{
		{"4.5 5 48", []float64{4.5, 5, 0}, "rating not-a-rating [4]"},
		{"9 4 8.5", []float64{4.5, 2, 4.25}, ""},
		{"95 20 4.5 4/5 100", []float64{4.75, 1, 0, 4, 5}, "rating not-a-rating [4]"},
	} {
		file := []byte("id,title,price,rating\n")
		for i, text := range strings.Fields(tc.cells) {
			file = fmt.Appendf(file, "%d,A,1,%s\n", i, text)
		}
		c, report := mustLoad(t, inPesos(t, "a.csv", string(file)))
		var got []float64
		for _, l := range c.Listings {
			got = append(got, l.Rating.Value)
		}
		same(t, tc.want, got)
		same(t, tc.problems, kinds(report))
	}
}

func TestFieldsThatDependOnOthers(t *testing.T) {
	c, report := mustLoad(t, inPesos(t, "a.csv", `id,name,price,room_type,property_type,number_of_reviews,review_scores_rating,minimum_nights,maximum_nights
1,A,1,Entire home/apt,Entire condominium (condo),0,4.77,5,2
2,B,1,Private room,House,,4.5,,
3,C,1,Entire home/apt,Entire home,,,,
4,D,1,Entire home/apt,Room in hotel,,,,
5,E,1,,Private room in rental unit,,,,
6,F,1,Entire home/apt,Entire loft,,,,`))
	same(t, []catalog.Listing{
		{ID: "1", Title: "A", Price: 100, Type: catalog.Apartment, Reviews: catalog.Known(0), MinNights: 5},
		{ID: "2", Title: "B", Price: 100, Type: catalog.Room, Rating: catalog.Known(4.5)},
		{ID: "3", Title: "C", Price: 100, Type: catalog.House},
		{ID: "4", Title: "D", Price: 100, Type: catalog.Entire},
		{ID: "5", Title: "E", Price: 100, Type: catalog.Room},
		{ID: "6", Title: "F", Price: 100, Type: catalog.Loft},
	}, c.Listings)
	same(t, "maxNights max-below-min [2]", kinds(report))
}

func TestJSONObjectsAndPaths(t *testing.T) {
	o := inPesos(t, "a.json", `[
		{"id": 1, "title": "A", "price": {"amount": 1.125, "currency": "MXN"}, "host": {"name": "Eva", "id": 3}, "calendars": ["feeds/a.ics"]},
		{"id": 2, "title": "B", "price": 1, "host": "Luz", "blocked": {"from": "2027-03-10", "to": "2027-03-14"}, "calendars": [{"url": "x"}]},
		{"id": 3, "title": "C", "price": 1, "cleaningFee": {"value": 20}},
		{"id": 7.88424e17, "title": "D", "price": 1}]`)
	c, report := mustLoad(t, o)
	same(t, []catalog.Listing{
		{ID: "1", Title: "A", Price: 113, Host: catalog.Host{Name: "Eva"}, Feeds: []string{filepath.Join(filepath.Dir(o.Catalog), "feeds", "a.ics")}},
		{ID: "2", Title: "B", Price: 100, Host: catalog.Host{Name: "Luz"}, Calendar: catalog.Calendar{Stated: true, Blocked: catalog.Ranges{march(10, 14)}, Unknown: catalog.Always}},
		{ID: "3", Title: "C", Price: 100, Estimate: true},
	}, c.Listings)
	same(t, "!id rounded-id [4]; calendars not-a-list [2]; cleaningFee not-an-amount [3]", kinds(report))
}
