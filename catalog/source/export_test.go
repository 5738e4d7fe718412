package source

import (
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/google/jsonschema-go/jsonschema"

	"github.com/vidriera/storefront-mcp/catalog"
)

// roundTrip checks that a catalog's export loads as the same catalog.
func roundTrip(t testing.TB, c *catalog.Catalog) {
	t.Helper()
	again, report := mustLoad(t, Options{Catalog: write(t, "export.json", exported(t, c))})
	same(t, []any{c.Meta, len(c.Listings), len(report.Ignored)}, []any{again.Meta, len(again.Listings), 0})
	// cmp is slow on thousands of listings, so it only explains those that differ.
	for i := range min(len(c.Listings), len(again.Listings)) {
		want := c.Listings[i]
		if len(want.Rates.Stated()) == 0 {
			want.Rates, want.CalendarRates = catalog.NewRates(slices.Collect(want.CalendarRates.All())...), nil
		}
		if got := again.Listings[i]; want.Amenities.Equal(got.Amenities) && want.Lacks.Equal(got.Lacks) {
			want.Amenities, want.Lacks = got.Amenities, got.Lacks
		}
		if !t.Failed() && !reflect.DeepEqual(want, again.Listings[i]) {
			same(t, want, again.Listings[i])
		}
	}
	same(t, c.Inactive, again.Inactive)
	same(t, c.Places, again.Places)
	if !reflect.DeepEqual(c.Areas, again.Areas) {
		same(t, c.Areas, again.Areas)
	}
}

// everything uses every key of catalog JSON, as Export writes it.
const everything = `{
"meta": {"id":"m","name":"Mía","accent":"#e4007c","currency":"MXN","locale":"es-MX","timezone":"America/Mexico_City",` +
	`"taxes":[{"name":"IVA","percent":8.875,"onCleaning":false,"included":true},` +
	`{"name":"Tasa","amount":2.5,"per":"guestNight","maxNights":7,"exemptFromNights":30,"exemptChildren":true,"city":"C"}],` +
	`"bookingUrl":"https://a.example/{id}","photoOrigins":["https://b.example"],"weekendNights":["sat","sun"],"childUnder":16,` +
	`"exchangeRates":{"EUR":21,"USD":18.5},"checkout":"request",` +
	`"contact":{"name":"N","email":"n@a.example","phone":"+52 55 0000 0000","whatsapp":"+52 55 0000 0001"},` +
	`"paymentInstructions":"Paga {total}\ncon {reference}","paymentUrl":"https://p.example/{total}?r={reference}",` +
	`"feedHorizonDays":400,"exactLocations":true,"mapTiles":{"url":"https://t.example/{z}/{x}/{y}.png","credit":"T"}},
"listings": [
{"id":"007","title":"A &lt;b&gt;","description":"Uno\n\ndos &amp;amp; tres","type":"shared_room","neighborhood":"N","borough":"B","city":"C",` +
	`"lat":19.354,"lng":-99.163,"guests":2,"bedrooms":0,"beds":1,"bathrooms":0.5,"amenities":["TV, 50\""],"lacks":["Mascotas"],"photos":["https://a.example/a.jpg"],` +
	`"rating":4.8,"reviews":31,"freeNights":120,"host":{"name":"Eva"},"price":1500.05,"weekendPrice":1800,"cleaningFee":450,"guestsIncluded":2,"extraGuestFee":250,"petFee":400,` +
	`"fees":[{"name":"Resort","amount":25,"per":"night","taxed":false},{"name":"Dog bed","amount":5,"per":"petNight","taxed":true}],` +
	`"taxes":[{"name":"IVA","percent":0,"onCleaning":true}],"deposit":3000,"weeklyDiscount":10,"monthlyDiscount":20.5,` +
	`"rates":[{"from":"2027-10-29","to":"2027-11-03","price":2400},{"from":"12-15","to":"04-16","price":2900,"weekendPrice":3100,"minNights":4,"arrivalDays":["sat"]},` +
	`{"from":"07-01","to":"09-01","minNights":7}],"calendarRates":[{"from":"2027-10-01","to":"2027-12-01","price":999,"minNights":1}],"estimate":true,` +
	`"minNights":2,"weekendMinNights":3,"maxNights":90,"arrivalDays":["fri","sun"],"noticeDays":1,"bufferNights":2,"bookingWindowDays":365,` +
	`"checkInTime":"15:00","checkOutTime":"Antes de las 11","houseRules":"Sin fiestas.\nNo &lt;br&gt;","cancellationPolicy":"Flexible","license":"RQ-1",` +
	`"areaDescription":"Tranquila","address":"Calle 1","arrivalNotes":"Caja 1234","blocked":[{"from":"2027-03-10","to":"2027-03-14"}],` +
	`"unknown":[{"to":"2027-01-01"},{"from":"2028-01-01"}],"calendars":["https://a.example/a.ics?s=1"],"bookingUrl":"https://c.example/{checkIn}"},
{"id":"free","title":"B","city":"C","price":1,"blocked":[]},
{"id":"unstated","title":"C","city":"C","price":1},
{"id":"sold","title":"D","active":false,"price":1}
],
"areas": [
{"name":"N","rings":[[[-99,19],[-98,19],[-98,20],[-99,19]]]}
],
"places": [
{"type":"Feature","properties":{"name":"P","aliases":["Q"],"kind":"station"},"geometry":{"type":"Point","coordinates":[-99,19]}}
]
}
`

func TestExportWritesWhatWasRead(t *testing.T) {
	c, report := mustLoad(t, Options{Catalog: write(t, "a.json", everything)})
	same(t, everything, exported(t, c))
	same(t, "", kinds(report))
	same(t, "A <b>", c.Listings[0].Title)
	l := c.Listings[0]
	// The calendar file's night comes before the shorter season's.
	same(t, catalog.Amount(99900), c.Meta.Quote(&l, catalog.Trip{CheckIn: catalog.NewDate(2027, 10, 29), Nights: 1}).Nightly)
	l.Inactive = c.Inactive[0].Inactive
	l.PetEstimate = true // it follows from the amenities and the house rules
	// A field added to the domain must be added to the format too.
	for _, value := range []reflect.Value{reflect.ValueOf(c.Meta), reflect.ValueOf(l), reflect.ValueOf(l.Policies.Get()), reflect.ValueOf(l.Private.Get())} {
		for field, v := range value.Fields() {
			if v.IsZero() {
				t.Errorf("%s is not in catalog JSON", field.Name)
			}
		}
	}
}

// doc returns the path of a file in docs, which a copy of this module alone does not have.
func doc(t *testing.T, name string) string {
	t.Helper()
	if _, err := os.Stat("../../go.work"); err != nil {
		t.Skip("not in the repository")
	}
	return filepath.Join("../../docs", name)
}

func TestSchemaMatchesTheReader(t *testing.T) {
	text, err := os.ReadFile(doc(t, "catalog.schema.json"))
	var schema jsonschema.Schema
	must(t, err, json.Unmarshal(text, &schema))
	resolved, err := schema.Resolve(nil)
	must(t, err)
	valid := func(document string) bool {
		var value any
		must(t, json.Unmarshal([]byte(document), &value))
		return resolved.Validate(value) == nil
	}
	same(t, true, valid(everything))

	var full struct {
		Meta     map[string]any
		Listings []map[string]any
	}
	must(t, json.Unmarshal([]byte(everything), &full))
	full.Meta["defaults"], full.Meta["seasons"] = nil, nil // export writes them into the listings
	maps.Copy(full.Listings[0], full.Listings[3])
	same(t, slices.Sorted(maps.Keys(full.Meta)), slices.Sorted(maps.Keys(schema.Defs["meta"].Properties)))
	same(t, slices.Sorted(maps.Keys(full.Listings[0])), slices.Sorted(maps.Keys(schema.Defs["listing"].Properties)))

	members := []string{
		`"guests":0`, `"guests":999`, `"guests":1000`, `"guests":1.5`, `"bedrooms":-1`, `"cleaningFee":0`, `"cleaningFee":-1`,
		`"weeklyDiscount":99`, `"weeklyDiscount":100`, `"lat":1`, `"lat":91,"lng":0`, `"lat":90,"lng":180`, `"type":"yurt"`, `"colour":1`,
		`"photos":["http://a.example"]`, `"photos":["http://localhost:1/a"]`, `"blocked":[{"from":"2027-03-10"}]`, `"unknown":[{}]`,
		`"rates":[{"from":"2027-03-10","to":"2027-03-11"}]`, `"bookingUrl":"tel:1"`,
		`"rates":[{"from":"12-15","to":"01-07","minNights":3}]`, `"arrivalDays":["sabbath"]`, `"bufferNights":30`, `"bufferNights":31`,
		`"fees":[{"name":"A","amount":1}]`, `"fees":[{"amount":1}]`, `"fees":[{"name":"A","amount":1,"per":"week"}]`, `"deposit":-1`,
		`"taxes":[{"name":"A","amount":1}]`, `"taxes":[{"name":"A","amount":1,"per":"pet"}]`, `"taxes":[{"name":"A","amount":1,"per":"guest"}]`,
		`"taxes":[{"name":"A","amount":1,"per":"stay","percent":1}]`, `"taxes":[{"name":"A","percent":1,"per":"stay"}]`,
	}
	for _, kind := range schema.Defs["listing"].Properties["type"].Enum {
		members = append(members, `"type":"`+kind.(string)+`"`)
	}
	for _, member := range members {
		document := `[{"id":1,"title":"A","price":1,` + member + `}]`
		_, report, err := Load(t.Context(), inPesos(t, "a.json", document))
		if clean := err == nil && len(report.Problems)+len(report.Ignored) == 0; clean != valid(document) {
			t.Errorf("%s: the reader takes it: %t; the schema: %t", member, clean, !clean)
		}
	}
}

func TestExamplesLoadCleanly(t *testing.T) {
	o := Options{Catalog: doc(t, "examples/listings.csv"), Settings: doc(t, "examples/settings.yaml")}
	c, report := mustLoad(t, o)
	same(t, []any{4, "", 0}, []any{report.Loaded, kinds(report), len(report.Ignored)})
	same(t, catalog.Amount(596700), c.Meta.Quote(c.Listing("A-01"), catalog.Trip{CheckIn: 0, Nights: 3}).Total)

	// The lines that are commented out work once they are switched on.
	text, err := os.ReadFile(o.Settings)
	must(t, err)
	for line := range strings.Lines(string(text)) {
		if strings.HasPrefix(line, "# bookingUrl:") || strings.HasPrefix(line, "# photoOrigins:") {
			o.Settings = write(t, "s.yaml", string(text)+line[2:])
			c, report = mustLoad(t, o)
			same(t, []any{"", true}, []any{kinds(report), c.Meta.BookingURL != "" || c.Meta.PhotoOrigins != nil})
		}
	}
}
