package mcpserver

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/sample"
	"github.com/vidriera/storefront-mcp/catalog/words"
)

// ruledCatalog is in dollars, with 10% of tax, and has one listing for each kind of rule.
func ruledCatalog(t *testing.T, adjust ...func(*catalog.Meta)) *catalog.Catalog {
	t.Helper()
	meta := parseCatalog(t, `{"meta":{"id":"rules","currency":"USD","timezone":"UTC","taxes":[{"name":"IVA","percent":10}]},
		"listings":[{"id":"1","title":"T","price":1}]}`).Meta
	for _, f := range adjust {
		f(&meta)
	}
	free := catalog.Calendar{Stated: true}
	return catalog.New(meta, []catalog.Listing{
		{
			ID: "family", Title: "Casa familiar", Price: 100_00, WeekendPrice: 150_00, CleaningFee: 20_00, Calendar: free,
			Guests: catalog.Known(6), GuestsIncluded: 2, ExtraGuestFee: 10_00, PetFee: 30_00, Deposit: 300_00,
			Amenities: catalog.NewLabels("Se aceptan mascotas"), Rating: catalog.Known(14.0 / 3),
			Taxes: []catalog.Tax{{Name: "Tasa", Amount: 2_00, Per: catalog.PerGuestNight, ExemptChildren: true}},
			Policies: catalog.Given(catalog.Policies{
				CheckInTime: "15:00", CheckOutTime: "11:00", HouseRules: "Sin fiestas.", CancellationPolicy: "Gratis hasta 5 días antes.",
				License: "VT-123", AreaDescription: "Calle tranquila.",
			}),
			Private: catalog.Given(catalog.Private{Address: "Calle Secreta 1", ArrivalNotes: "Clave Secreta"}),
		},
		{
			ID: "villa", Title: "Villa", Price: 200_00, MinNights: 3, ArrivalDays: catalog.WeekdaysOf(time.Saturday), NoticeDays: 2,
			Calendar: catalog.Calendar{Stated: true, Blocked: catalog.NewRanges(catalog.Stay(catalog.NewDate(2027, 1, 18), 3))},
			Policies: catalog.Given(catalog.Policies{CheckInTime: "16:00", CheckOutTime: "11:00"}),
		},
		{ID: "unsure", Title: "Por confirmar", Price: 50_00, Estimate: true, MinNights: 2, Calendar: free},
		{
			ID: "gross", Title: "Con IVA", Price: 110_00, Calendar: free, Taxes: []catalog.Tax{{Name: "IVA", Percent: 100_000, Included: true}},
			Rates: catalog.NewRates(catalog.Rate{Range: catalog.Stay(catalog.NewDate(2027, 2, 20), 2), Price: 55_00}),
		},
	}, nil)
}

func differences(a answer) map[string]any {
	rows := map[string]any{}
	for _, row := range a.data["differences"].([]any) {
		rows[at(row, "label").(string)] = at(row, "values")
	}
	return rows
}

func TestThePartySetsThePrice(t *testing.T) {
	r := newRigOn(t, ruledCatalog(t))
	const stay = `"checkIn":"2027-02-08","nights":2`
	// 200 + 20 of cleaning, 20 an extra guest and 30 for pets, plus 10%; then 4 an adult.
	for party, total := range map[string]float64{
		``: 246, `,"guests":3`: 276, `,"adults":2,"children":1`: 272, `,"guests":3,"children":1`: 272,
		`,"adults":2,"infants":2`: 250, `,"adults":2,"pets":2`: 283,
	} {
		detail := r.call("get_listing_detail", `{"id":"family",`+stay+party+`}`)
		compared := r.call("compare_listings", `{"ids":["family","gross"],`+stay+party+`}`).data
		want(t, party, []any{at(detail.data, "quote", "total"), at(compared, "listings", 0, "total")}, []any{total, total})
		want(t, party+" says it is for one", strings.Contains(detail.text, "para 1 adulto"), party == "")
		want(t, party+" is marked as for one", at(detail.data, "listing", "forOneAdult") != nil, party == "")
	}
	a := r.call("get_listing_detail", `{"id":"family","adults":2,"children":1,"infants":1,"pets":1}`)
	want(t, "echo", []any{a.data["guests"], a.data["adults"], a.data["children"], a.data["infants"], a.data["pets"]}, []any{3.0, 2.0, 1.0, 1.0, 1.0})
	wantText(t, a.text, "$125.00 USD por noche + $22.00 USD de limpieza + $33.00 USD de otros cargos por estancia, con impuestos", "2 adultos")
	want(t, "controls", a.data["party"], object{"children": true, "infants": true, "pets": true, "childUnder": 13.0})
	want(t, "no controls", r.call("get_listing_detail", `{"id":"villa"}`).data["party"], object{"children": false, "infants": false, "pets": false, "childUnder": 13.0})
	want(t, "a card for three", at(r.call("search_listings", `{"guests":3}`).data, "listings", 0, "pricePerNight"), 127.0)
	r.refused("get_listing_detail", `{"id":"family","guests":2,"adults":2,"children":1}`, "`adults`")
}

func TestARefusalNamesItsRuleAndOffersStaysThatPass(t *testing.T) {
	r := newRigOn(t, ruledCatalog(t))
	for plan, code := range map[string]string{
		`"checkIn":"2027-02-09","nights":3`:                         "arrivalDay",
		`"checkIn":"2027-01-02","nights":3`:                         "notice",
		`"checkIn":"2027-02-13","nights":2`:                         "minNights",
		`"checkIn":"2027-01-16","nights":3`:                         "taken",
		`"nights":2`:                                                "minNights",
		`"checkIn":"2027-02-08","checkOut":"2027-02-13","nights":3`: "arrivalDay",
	} {
		refused := r.call("get_listing_detail", `{"id":"villa",`+plan+`}`).data
		offers, _ := refused["nearestDates"].([]any)
		want(t, plan, []any{refused["problemCode"], refused["reserveUrl"], len(offers)}, []any{code, nil, 3})
		for _, offer := range offers {
			again := r.call("get_listing_detail", fmt.Sprintf(`{"id":"villa","checkIn":%q,"checkOut":%q}`, at(offer, "checkIn"), at(offer, "checkOut"))).data
			want(t, plan+" instead", []any{again["problem"], at(again, "quote", "total")}, []any{nil, at(offer, "total")})
		}
	}
}

func TestCalendarSaysWhyADayIsClosed(t *testing.T) {
	closed := newRigOn(t, ruledCatalog(t)).call("get_listing_calendar", `{"id":"villa","lang":"en"}`).data["closed"]
	for i, run := range [][3]string{
		{"2027-01-02", "2027-01-04", "notice"}, {"2027-01-04", "2027-01-09", "Saturday"}, {"2027-01-10", "2027-01-16", "Saturday"},
		{"2027-01-16", "2027-01-17", "3 nights does not fit"}, {"2027-01-17", "2027-01-18", "Saturday"}, {"2027-01-21", "2027-01-23", "Saturday"},
	} {
		want(t, "run", []any{at(closed, i, "from"), at(closed, i, "to")}, []any{run[0], run[1]})
		wantText(t, at(closed, i, "reason").(string), run[2])
	}
}

func TestPoliciesAndTheDeposit(t *testing.T) {
	r := newRigOn(t, ruledCatalog(t))
	a := r.call("get_listing_detail", `{"id":"family","checkIn":"2027-02-08","nights":2}`)
	for field, value := range (object{
		"checkInTime": "15:00", "checkOutTime": "11:00", "houseRules": "Sin fiestas.", "cancellationPolicy": "Gratis hasta 5 días antes.",
		"license": "VT-123", "areaDescription": "Calle tranquila.",
	}) {
		want(t, field, at(a.data, "listing", field), value)
		wantText(t, a.text, "«"+value.(string)+"»")
	}
	want(t, "deposit", []any{at(a.data, "listing", "deposit"), at(a.data, "quote", "deposit")}, []any{300.0, 300.0})
	wantText(t, a.text, "Total: $246.00 USD\nDepósito reembolsable, aparte del total: $300.00 USD", "★ 4.67")

	compared := r.call("compare_listings", `{"ids":["family","villa"]}`)
	wantText(t, compared.text, "Hora de llegada: «15:00» | «16:00»", "Reglas de la casa: «Sin fiestas.» | Sin dato", "Hora de salida: «11:00»\n", "$300.00 USD | Sin dato")
	for _, shown := range []answer{a, compared, r.call("get_listing_content", `{"id":"family"}`)} {
		if strings.Contains(shown.text+string(shown.StructuredContent), "Secreta") {
			t.Errorf("a private field is shown: %s", shown.StructuredContent)
		}
	}
}

func TestEveryAmountSaysWhetherItHasTaxes(t *testing.T) {
	r := newRigOn(t, ruledCatalog(t))
	added := r.call("get_listing_detail", `{"id":"unsure","nights":2}`)
	want(t, "lines", at(added.data, "quote", "lines"), []any{object{"label": "2 noches", "amount": 100.0}, object{"label": "IVA (10%)", "amount": 10.0, "kind": "tax"}})
	included := r.call("get_listing_detail", `{"id":"gross","nights":1}`)
	want(t, "included", []any{at(included.data, "quote", "total"), at(included.data, "quote", "notes")}, []any{110.0, []any{"IVA incluido (10%): $10.00 USD"}})
	wantText(t, included.text, "IVA incluido")

	// With no tax of the shop's own, only some listings have any.
	r = newRigOn(t, ruledCatalog(t, func(m *catalog.Meta) { m.Taxes = nil }))
	mixed := r.call("search_listings", `{"sort":"price"}`)
	wantText(t, mixed.text, "$50.00 USD por noche · ", "$110.00 USD por noche, con impuestos")
	want(t, "a claim about all", strings.Contains(mixed.text, "Precios con impuestos"), false)
}

func TestAnEstimateIsSaidEverywhere(t *testing.T) {
	r := newRigOn(t, ruledCatalog(t))
	const stay = `"checkIn":"2027-02-08","nights":2,"lang":"en"}`
	for _, c := range []struct {
		tool, arguments string
		card            []any
	}{
		{"search_listings", `{"maxPrice":60,"lang":"en"}`, []any{"listings", 0}},
		{"search_listings", `{"maxPrice":60,` + stay, []any{"listings", 0}},
		{"get_listing_detail", `{"id":"unsure","lang":"en"}`, []any{"listing"}},
		{"get_listing_detail", `{"id":"unsure",` + stay, []any{"quote"}},
		{"get_listing_detail", `{"id":"unsure","nights":1,"lang":"en"}`, []any{"nearestDates", 0}},
		{"compare_listings", `{"ids":["gross","unsure"],` + stay, []any{"listings", 1}},
	} {
		a := r.call(c.tool, c.arguments)
		want(t, c.arguments, at(at(a.data, c.card...), "estimate"), true)
		wantText(t, a.text, "host will confirm the price")
		wantText(t, a.data["notice"].(string), "host will confirm the price")
	}
	want(t, "a sure price", strings.Contains(r.call("get_listing_detail", `{"id":"gross",`+stay).text, "confirm"), false)
}

func TestFlexibleDatesGiveEachListingItsCardsStay(t *testing.T) {
	r := newRigOn(t, sample.Catalog(catalog.NewDate(2027, 1, 2)))
	for i := range 24 {
		from := catalog.NewDate(2027, 1, 5).Add(11 * i)
		plan := fmt.Sprintf(`"checkIn":"%s","checkOut":"%s","nights":%d,"guests":%d`, from, from.Add(25), 2+i%6, 1+i%4)
		found := r.call("search_listings", fmt.Sprintf(`{%s,"offset":%d}`, plan, i))
		compared := r.call("compare_listings", fmt.Sprintf(`{%s,"ids":%s}`, plan, mustEncode(ids(found)))).data
		for j, id := range ids(found) {
			detail := r.call("get_listing_detail", fmt.Sprintf(`{%s,"id":%q}`, plan, id)).data
			for _, field := range []string{"checkIn", "checkOut", "total"} {
				card := at(found.data, "listings", j, field)
				want(t, id+" "+field+" for "+plan, []any{at(compared, "listings", j, field), at(detail, "listing", field), at(detail, "cheapestDates", 0, field)}, []any{card, card, card})
			}
		}
	}
}

func TestCheapestRuns(t *testing.T) {
	r := newRigOn(t, ruledCatalog(t))
	const february = `"checkIn":"2027-02-12","checkOut":"2027-02-23","nights":2}`
	want(t, "runs", r.call("get_listing_detail", `{"id":"gross",`+february).data["cheapestDates"], []any{
		object{"checkIn": "2027-02-20", "checkOut": "2027-02-22", "total": 110.0},
		object{"checkIn": "2027-02-12", "checkOut": "2027-02-14", "total": 220.0},
		object{"checkIn": "2027-02-14", "checkOut": "2027-02-16", "total": 220.0},
	})
	want(t, "dates", differences(r.call("compare_listings", `{"ids":["gross","family"],`+february))["Fechas"],
		[]any{"sáb 20 feb 2027 → lun 22 feb 2027", "dom 14 feb 2027 → mar 16 feb 2027"})
	wantText(t, r.call("get_listing_detail", `{"id":"villa",`+february).text, "No tiene 2 noches seguidas")
}

func TestLocaleSetsTheDefaultLanguage(t *testing.T) {
	inLocale := func(locale words.Lang) *rig {
		return newRigOn(t, ruledCatalog(t, func(m *catalog.Meta) { m.Locale = locale }))
	}
	r := inLocale("en-GB")
	wantText(t, r.call("search_listings", `{}`).text, "Searched:")
	spanish := r.call("search_listings", `{"lang":"es"}`)
	wantText(t, spanish.text, "Búsqueda:")
	want(t, "the language to page in", at(spanish.data, "understood", "arguments", "lang"), "es")

	a := inLocale("es-ES").call("get_listing_detail", `{"id":"villa","nights":7}`)
	wantText(t, a.text, "1.540,00")
	want(t, "storefront", a.data["storefront"], object{"locale": "es-ES", "firstWeekday": 1.0})
}

func TestCheapestRunsPreferNightsKnownToBeFree(t *testing.T) {
	c := ruledCatalog(t)
	c.Listing("gross").Calendar.Unknown = catalog.NewRanges(catalog.Stay(catalog.NewDate(2027, 2, 20), 30))
	a := newRigOn(t, c).call("get_listing_detail", `{"id":"gross","checkIn":"2027-02-18","checkOut":"2027-02-23","nights":2}`)
	want(t, "runs", a.data["cheapestDates"], []any{object{"checkIn": "2027-02-18", "checkOut": "2027-02-20", "total": 220.0}})
}

func TestTheMinimumShownIsThatOfTheArrival(t *testing.T) {
	c := ruledCatalog(t)
	c.Listing("unsure").WeekendMinNights = 4
	r := newRigOn(t, c)
	for plan, nights := range map[string]float64{``: 2, `,"checkIn":"2027-02-08","nights":4`: 2, `,"checkIn":"2027-02-12","nights":4`: 4} {
		want(t, plan, at(r.call("get_listing_detail", `{"id":"unsure"`+plan+`}`).data, "listing", "minNights"), nights)
	}
}
