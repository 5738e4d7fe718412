package source

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/vidriera/storefront-mcp/catalog"
)

func TestWhichColumnWins(t *testing.T) {
	for _, tc := range []struct{ file, settings, want, choices string }{
		{"id,title,Costo,Precio al público\n1,A,900,1800", "", "1 A 1800 0", "Precio al público > Costo: cost"},
		{"id,title,Cost per night,Rate\n1,A,900,1800", "", "1 A 1800 0", "Rate > Cost per night: cost"},
		{"id,title,Precio por noche,Tarifa cobrada\n1,A,900,1800", "", "1 A 1800 0", "Tarifa cobrada > Precio por noche: for-guests"},
		{"id,title,Owner rate,Tarifa\n1,A,900,1800", "", "1 A 1800 0", "Tarifa > Owner rate: private"},
		{"id,title,price,Costo de limpieza,Limpieza cobrada\n1,A,9,300,500", "", "1 A 9 500", "Limpieza cobrada > Costo de limpieza: cost"},
		{"id,title,price,Cleaning cost,Cleaning fee\n1,A,9,30,50", "", "1 A 9 50", "Cleaning fee > Cleaning cost: cost"},
		{"id,title,Costo por noche,Costo de limpieza,Día de limpieza\n1,A,9,3,lunes", "", "1 A 9 3", ""},
		{"id,title,Costo,Precio\n1,A,900,1800", "columns: {price: Costo}", "1 A 900 0", "Costo > Precio: settings"},
		{"id,title,Precio USD,Costo MXN\n1,A,90,1800", "", "1 A 1800 0", "Costo MXN > Precio USD: currency"},
		{"Unit,Name,Rate,Code\n101,Sea flat,180,4471", "", "101 Sea flat 180 0", "Unit > Code: door-code"},
		{"Clave,Depto,Nombre,Precio\n4471#,5B,A,9", "", "5B A 9 0", "Depto > Clave: door-code"},
		{"Clave,Depto,Nombre,Precio\nPDC-01,5B,A,9", "", "PDC-01 A 9 0", "Clave > Depto: name"},
		{"Clave,Depto,Nombre,Precio\nlimonero,5B,A,9", "", "5B A 9 0", "Depto > Clave: door-code"},
		{"Clave,Depto,Nombre,Precio\nA1,5B,A,9\nA2,6B,B,9\n4471,7B,C,9", "", "5B A 9 0", "Depto > Clave: door-code"},
		{"Suite,Name,Rate,Code\n101,A,9,4471", "", "101 A 9 0", "Suite > Code: door-code"},
		{"Cottage ref,Name,Rate,Code\n7,A,9,4471", "", "7 A 9 0", "Cottage ref > Code: door-code"},
		{"Room,Name,Rate,Code\nDouble,A,9,1001\nDouble,B,9,1002", "", "1001 A 9 0", ""},
		{"Code (lockbox),Unit,Name,Rate\n4471,7,A,9", "", "7 A 9 0", "Unit > Code (lockbox): private"},
		{"Property code,Unit,Name,Rate\n4471,7,A,9", "", "4471 A 9 0", "Property code > Unit: name"},
		{"ID interno,Ref,Nombre,Precio\n55,7,A,9", "", "7 A 9 0", "Ref > ID interno: private"},
		{"ID interno,Nombre,Precio\n55,A,9", "", "55 A 9 0", ""},
		{"id,Nombre interno,Name,Public name,price\n1,X,Y,A,9", "", "1 A 9 0", "Public name > Name: for-guests; Public name > Nombre interno: private"},
	} {
		o := inPesos(t, "a.csv", tc.file+"\n")
		if tc.settings != "" {
			o.Settings = write(t, "s.yaml", tc.settings)
		}
		c, r := mustLoad(t, o)
		var choices []string
		for _, c := range r.Choices {
			choices = append(choices, fmt.Sprintf("%s > %s: %s", c.Winner, c.Loser, c.Reason))
		}
		l := c.Listings[0]
		same(t, [2]string{tc.want, tc.choices}, [2]string{fmt.Sprint(l.ID, " ", l.Title, " ", int(l.Price/100), int(l.CleaningFee/100)), strings.Join(choices, "; ")})
	}
}

func TestCostBesideAnUnknownPriceIsRefused(t *testing.T) {
	wantError(t, inPesos(t, "a.csv", "id,title,Costo,Precio Airbnb\n1,A,900,1800\n"), `"Costo" could be what you pay`, `columns: {price: "Precio Airbnb"}`)
	wantError(t, inPesos(t, "a.csv", "id,title,price,Coste limpieza,Limpieza (inquilino)\n1,A,9,30,45\n"), `columns: {cleaningFee: "Limpieza (inquilino)"}`)
}

func TestOnlyIDThatMayOpenADoorIsPointedOut(t *testing.T) {
	for code, want := range map[string]bool{"4471": true, "A-01": false} {
		_, r := mustLoad(t, inPesos(t, "a.csv", "Code,Name,Rate\n"+code+",A,9\n"))
		same(t, want, hasEffect(r, "id-may-be-door-code"))
	}
}

func hasEffect(r *Report, code string) bool {
	return slices.ContainsFunc(r.Effects, func(e Effect) bool { return e.Code == code })
}

// public returns all that a catalog may show to a traveller.
func public(c *catalog.Catalog) string {
	listings := slices.Clone(c.Listings)
	for i := range listings {
		listings[i].Feeds, listings[i].Private = nil, catalog.Given(catalog.Private{})
	}
	return fmt.Sprintf("%+v %s", listings, c.Meta.BookingURL)
}

func wantNoSecret(t *testing.T, c *catalog.Catalog, r *Report, secrets ...string) {
	t.Helper()
	report, err := json.Marshal(r)
	must(t, err)
	for _, secret := range secrets {
		if all := public(c) + string(report); strings.Contains(all, secret) {
			t.Errorf("%s is given away in %s", secret, all)
		}
	}
}

func TestPrivateColumnsAreNeverPublished(t *testing.T) {
	for name := range strings.SplitSeq("Description (private)|Descripción (interna)|Descripción privada|privateDescription|Description - staff only|"+
		"Descripción (no publicar)|Summary (do not share)|Owner description|Amenities (internal)|Fotos (propietario)|Host (owner)|Colonia (confidencial)|"+
		"Wifi password|Clave wifi|Garage code|Guests (internal)", "|") {
		c, r := mustLoad(t, inPesos(t, "a.csv", "id,title,price,"+name+",Public description\n1,A,9,SECRET,Sunny\n"))
		wantNoSecret(t, c, r, "SECRET")
		same(t, []any{"Sunny", []string{name}}, []any{c.Listings[0].Description, r.Private})
	}
	// Nobody can list every way to say it.
	c, r := mustLoad(t, inPesos(t, "a.csv", "id,title,price,Description (for the cleaners),Descripción (inglés)\n1,A,9,SECRET,Sunny\n"))
	wantNoSecret(t, c, r, "SECRET")
	same(t, "Sunny", c.Listings[0].Description)

	wantError(t, inPesos(t, "a.csv", "id,Internal name,price\n1,A,9\n"), "recognised as title")
	_, _, err := Load(t.Context(), inPesos(t, "a.csv", "A-01,Casa,1500,SECRET\n"))
	same(t, false, strings.Contains(err.Error(), "SECRET"))
}

func TestReportQuotesNoPrivateCell(t *testing.T) {
	c, r := mustLoad(t, inPesos(t, "a.csv", "id,title,price,Blocked dates (owner)\n1,A,9,SECRET's wedding\n"))
	same(t, "blocked not-a-range [2]", kinds(r))
	wantNoSecret(t, c, r, "SECRET")
}

func TestCalendarInAColumnThatTheSettingsIgnoreIsNotRead(t *testing.T) {
	o := inPesos(t, "a.csv", "id,title,price,Cleaners\n1,A,9,https://a.example/SECRET.ics\n")
	o.Settings = write(t, "s.yaml", "columns: {ignore: [Cleaners]}\n")
	c, r := mustLoad(t, o)
	same(t, []any{0, ""}, []any{len(c.Listings[0].Feeds), kinds(r)})
}

func TestOwnersNightsAreTaken(t *testing.T) {
	c, _ := mustLoad(t, inPesos(t, "a.csv", "id,title,price,Blocked,Blocked dates (owner)\n1,A,9,2027-03-01 to 2027-03-03,2027-03-10 to 2027-03-14\n"))
	same(t, catalog.Ranges{march(1, 3), march(10, 14)}, c.Listings[0].Calendar.Blocked)
}

func TestAddressUnderLocationIsPrivate(t *testing.T) {
	for _, address := range []string{"Durango 12, Roma", "Calle Durango, Roma"} {
		c, r := mustLoad(t, inPesos(t, "a.csv", fmt.Sprintf("id,title,price,Ubicación\n1,A,9,%q\n", address)))
		wantNoSecret(t, c, r, "Durango")
		same(t, []any{address, "location address-as-place [2]"}, []any{c.Listings[0].Private.Get().Address, kinds(r)})
	}
}

func TestCalendarLinkIsSecretUnderAnyHeader(t *testing.T) {
	for _, link := range []string{
		"https://www.airbnb.com/calendar/ical/1.ics?s=SECRET", "webcal://a.example/SECRET", "https://ical.booking.com/v1/export?t=SECRET",
		"https://admin.booking.com/hotel/hoteladmin/ical.html?t=SECRET", "http://www.vrbo.com/icalendar/SECRET", "https://a.example/feed?format=ics&k=SECRET",
	} {
		for _, name := range []string{"Booking link", "Fotos", "Description", "Amenities", "Colonia", "Pool", "Link Airbnb"} {
			c, r := mustLoad(t, inPesos(t, "a.csv", "id,title,price,"+name+"\n1,A,9,"+link+"\n"))
			wantNoSecret(t, c, r, "SECRET")
			same(t, []any{[]string{link}, "misplaced-calendar"}, []any{c.Listings[0].Feeds, r.Problems[0].Kind})
		}
		o := inPesos(t, "a.json", `[{"id": 1, "title": "A `+link+`", "price": 9, "description": "Sync at `+link+` today", "photos": ["`+strings.ReplaceAll(link, "/", `\/`)+`"]}]`)
		o.Settings = write(t, "s.yaml", "bookingUrl: "+link)
		c, r := mustLoad(t, o)
		wantNoSecret(t, c, r, "SECRET")
		same(t, []any{"Sync at today", []string{link}}, []any{c.Listings[0].Description, c.Listings[0].Feeds})
	}
}

func TestRealSheetKeepsItsSecrets(t *testing.T) {
	c, r := mustLoad(t, Options{Catalog: realFile(t, "sheets/caribe.csv"), Settings: realFile(t, "sheets/caribe.yaml")})
	same(t, [3]int{3, 2, 0}, [3]int{r.Loaded, r.Inactive, r.Skipped})
	wantNoSecret(t, c, r, "PRIVADO", "Calle Ejemplo", "4471#", "caja 1188", "000 000 000", "RedCoral")
}

func TestSecretsInWordsForGuests(t *testing.T) {
	termCases(t, "", `
Reglas=No fumar. PRIVADO: llave bajo la maceta | Reglas=No fumar. Clave del wifi: girasol | Reglas=La contraseña del wifi es casa7731. No fumar. | Reglas=No fumar. (Nota interna: ruidoso) => houseRules:No fumar. => secret-in-text
House rules=Quiet, please. Lockbox code: 7731 | House rules=The gate code is 7731# . Quiet, please. | House rules=Quiet, please. [INTERNAL] owner is away => houseRules:Quiet, please. => secret-in-text
Host=PRIVADO 7731 | Description=CONFIDENTIAL - owner is selling | Detalles=Código de la puerta 7731 =>  => secret-in-text
Rules=Private: bed and bath. Use the code SUN100. Zip code 98101. We send the door code 24 hours before => houseRules:Private: bed and bath. Use the code SUN100. Zip code 98101. We send the door code 24 hours before
Normas=BAÑO PRIVADO: sí. Código de registro 12345 => houseRules:BAÑO PRIVADO: sí. Código de registro 12345
Amenities=Wifi CasaSol/sol7731, Lockbox 7731, Wifi 300 Mbps => amenities:[Wifi,Lockbox,Wifi 300 Mbps],price:100
`)
}

func TestHeadersThatLostTheirHumps(t *testing.T) {
	termCases(t, "", `
publicdescription.summary=Sunny | LISTINGDESCRIPTION=Sunny | airbnbsummary=Sunny => description:Sunny,price:100
privatedescription=Sunny | DESCRIPCIONINTERNA=Sunny =>
`)
}

func TestAddressOrPhoneUnderAPlaceOrAHost(t *testing.T) {
	for _, name := range []string{"Colonia", "Municipio", "City", "Host"} {
		for _, text := range []string{"Durango 77", "Calle Durango 7, Roma", "77 Durango St", "C/ Durango, 7", "Roma +52 55 7731 0000", "(512) 555-7731"} {
			c, r := mustLoad(t, inPesos(t, "a.csv", fmt.Sprintf("id,title,price,%s\n1,A,9,%q\n", name, text)))
			wantNoSecret(t, c, r, "Durango", "7731")
			same(t, 1, len(r.Problems))
		}
	}
	for text, want := range map[string]string{
		"Ana (tel. 55 1234 5678)": "Ana", "Ana - ana@a.example": "Ana",
		"8 de Agosto": "8 de Agosto", "Sector 32": "Sector 32", "Pradera 2a Sección": "Pradera 2a Sección", "Camino Real": "Camino Real",
	} {
		c, _ := mustLoad(t, inPesos(t, "a.csv", "id,title,price,Colonia\n1,A,9,"+text+"\n"))
		same(t, want, c.Listings[0].Neighborhood)
	}
}

func TestCalendarPageIsSecretAndNoFeed(t *testing.T) {
	for _, link := range []string{
		"https://calendar.google.com/calendar/embed?src=SECRET%40group.calendar.google.com", "https://calendar.google.com/calendar/u/0?cid=SECRET",
		"https://www.google.com/calendar/render?cid=SECRET", "calendar.app.google/SECRET", "https://outlook.live.com/owa/calendar/SECRET/index.html",
	} {
		c, r := mustLoad(t, inPesos(t, "a.csv", "id,title,price,Booking link\n1,A,9,"+link+"\n"))
		wantNoSecret(t, c, r, "SECRET")
		same(t, []any{0, "hidden-calendar"}, []any{len(c.Listings[0].Feeds), r.Problems[0].Kind})
	}
}

func TestCodesAmongFees(t *testing.T) {
	termCases(t, "", `
Fees=Linen: 10; Door code: 7731 | Fees=Linen: 10, Lockbox: 7731 | Fees=Clave wifi: girasol; Linen: 10 => fees:[{name:Linen,amount:10,per:stay}] => secret-in-text
Fees=Gate: 7731 | Fees={"Door code": 7731} => estimate:true => secret-in-text
Fees=Lockbox fee: 10 => fees:[{name:Lockbox fee,amount:10,per:stay}]
`)
}

func TestCoordinatesInWordsForGuests(t *testing.T) {
	termCases(t, "", `
Description=Sunny. GPS: 19.41413, -99.17271 | Description=Sunny. (19.4141,-99.1727) | Description=Sunny. Lat: 19,4141 Lng: -99,1727 | Description=Sunny. 19°24'50.9"N 99°10'21.8"W | Description=Sunny. https://www.google.com/maps/@19.41413,-99.17271,17z => description:Sunny.,price:100 => secret-in-text
Description=From 1.500, 2.500 at 25° => description:From 1.500, 2.500 at 25°,price:100
`)
}

func TestACodeInATitleOrAmenityIsTakenOut(t *testing.T) {
	for written, want := range map[string]string{
		"Depto 3B (clave 4471)": "Depto 3B", "Sea flat - door code 4471#": "Sea flat", "PIN 4471 - Casa Sol": "Casa Sol",
		"Loft, lockbox: 4471": "Loft", "Casa Sol. Wifi Sol5G pass girasol4471": "Casa Sol",
		"Casa con alarma 200 m de la playa": "Casa con alarma 200 m de la playa", "Chalet Le Pin 1850 - ski in": "Chalet Le Pin 1850 - ski in",
		"Casa Azul (Clave CA101) con alberca": "Casa Azul (Clave CA101) con alberca", "Código 1024": "Código 1024",
		"Loft WiFi, Ski Pass 300m from lifts": "Loft WiFi, Ski Pass 300m from lifts", "Casa (PIN 4471) con alberca": "Casa con alberca",
		"Suite 4471": "Suite 4471", "Cabin with ski pass 2027": "Cabin with ski pass 2027",
	} {
		c, report := mustLoad(t, inPesos(t, "a.csv", "id,title,price\n1,\""+written+"\",100\n"))
		same(t, []any{want, want != written}, []any{c.Listings[0].Title, len(report.Problems) == 1})
	}
	c, _ := mustLoad(t, inPesos(t, "a.csv", "id,title,price,amenities\n1,A,100,Portón eléctrico - clave del portón: 4471; Wifi pass 12345678\n"))
	same(t, []string{"Portón eléctrico", "Wifi"}, c.Listings[0].Amenities.Texts())
	const pass = "Fast WiFi and a free parking pass: just ask."
	c, _ = mustLoad(t, inPesos(t, "a.csv", "id,title,price,description\n1,A,100,"+pass+"\n"))
	same(t, pass, c.Listings[0].Description)
}
