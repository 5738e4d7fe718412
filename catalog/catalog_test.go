package catalog

import (
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/vidriera/storefront-mcp/catalog/words"
)

func want[T any](t testing.TB, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got, cmpopts.IgnoreUnexported(Listing{})); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func day(iso string) Date { return must(ParseDate(iso)) }

func span(from, to string) Range { return Range{day(from), day(to)} }

var pesos = must(ParseCurrency("mxn"))

func TestToday(t *testing.T) {
	mexicoCity := Meta{Timezone: time.FixedZone("CST", -6*60*60)}
	want(t, "in Mexico City at 02:00 UTC", mexicoCity.Today(time.Date(2027, 1, 3, 2, 0, 0, 0, time.UTC)), day("2027-01-02"))
	want(t, "in Mexico City at 06:00 UTC", mexicoCity.Today(time.Date(2027, 1, 3, 6, 0, 0, 0, time.UTC)), day("2027-01-03"))
	var anywhere Meta
	want(t, "with no zone, by a clock in Spain", anywhere.Today(time.Date(2027, 1, 3, 0, 30, 0, 0, time.FixedZone("CET", 60*60))), day("2027-01-03"))
}

func TestCheckoutURL(t *testing.T) {
	meta := Meta{BookingURL: "https://wa.me/5215500000000?text={title}%20{checkIn}%20{nights}"}
	own := Listing{ID: "a/b&c=d #1", BookingURL: "https://example.org/{id}?out={checkOut}&g={guests}"}
	stay := span("2027-03-01", "2027-03-04")
	want(t, "the listing's own", meta.CheckoutURL(&own, Trip{Party: Party{Adults: 2}}.On(stay)), "https://example.org/a%2Fb%26c%3Dd%20%231?out=2027-03-04&g=2")
	want(t, "the catalog's", meta.CheckoutURL(&Listing{Title: "Sol & {guests}"}, Trip{Party: Party{Adults: 2}}.On(stay)),
		"https://wa.me/5215500000000?text=Sol%20%26%20%7Bguests%7D%202027-03-01%203")
}

func TestNewCleansEverything(t *testing.T) {
	c := New(Meta{Name: " Casas\u202e  Lupe ", BookingURL: "javascript:alert(1)"}, []Listing{{
		ID: "a\u200b1", Title: "Uno\r\ndos", Description: "a\r\n\r\n\r\n b\x00", Host: Host{"Lu\tpe"},
		Amenities: NewLabels("\u200d", " Wifi"), Photos: []string{"data:image/png,x", "https://example.org/a b.jpg"},
	}}, nil)
	want(t, "meta", c.Meta, Meta{Name: "Casas Lupe"})
	want(t, "listing", c.Listing("a1"), &Listing{
		ID: "a1", Title: "Uno dos", Description: "a\n\nb", Host: Host{"Lu pe"},
		Amenities: NewLabels("Wifi"), Photos: []string{"https://example.org/a%20b.jpg"},
	})
	want(t, "unknown id", c.Listing("b"), nil)
}

func TestParseType(t *testing.T) {
	for text, wanted := range map[string]Type{
		"DEPA": Apartment, "shared_room": SharedRoom, "Habitacion privada": Room, "Entire home/apt": Entire, "submarino": "",
	} {
		got, ok := ParseType(text)
		want(t, text, got, wanted)
		want(t, text+" is known", ok, wanted != "")
	}
	want(t, "label", SharedRoom.Label(words.English), "Shared room")
}
