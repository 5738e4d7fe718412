package words_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/vidriera/storefront-mcp/catalog/words"
)

func TestParse(t *testing.T) {
	for text, want := range map[string]string{
		"es": "es true", " EN ": "en true", "es_mx": "es-MX true", "en-GB": "en-GB true", "es-419": "es-419 true", "es-Latn-AR": "es-AR true",
		"Español": "es true", "english (US)": "en true", "zu": "en false", "zu-ZA": "en false", "": "en false", "../es": "en false",
	} {
		if lang, ok := words.Parse(text); fmt.Sprint(lang, " ", ok) != want {
			t.Errorf("Parse(%q) = %v, %v; want %s", text, lang, ok, want)
		}
	}
}

func TestSay(t *testing.T) {
	es, en, spain := words.Spanish, words.English, words.Lang("es-ES")
	friday := time.Date(2027, 2, 5, 0, 0, 0, 0, time.UTC)
	past := words.New("refusal.past", "date", "ayer", "checkIn", "2027-01-03", "next", "2028-01-03", "today", "")
	for _, c := range [][2]string{
		{es.Count("count.nights", 1), "1 noche"},
		{es.Count("count.nights", 0), "0 noches"},
		{words.Lang("").Count("count.listings", 22573), "22,573 alojamientos"},
		{spain.Count("count.listings", 22573), "22.573 alojamientos"},
		{en.Say("count.bathrooms", "count", 1.0), "1 bathroom"},
		{spain.Say("count.bathrooms", "count", 1.5), "1,5 baños"},
		{es.Say("quoted", "text", "{text} {count}"), "«{text} {count}»"},
		{es.Say("quoted", "text", words.New("count.beds", "count", 2)), "«2 camas»"},
		{es.And("a", "b", "c") + "; " + en.Or("a", "b") + "; " + es.Or("a"), "a, b y c; a or b; a"},
		{es.Fixed(-5, 2) + " " + spain.Fixed(123456789, 2) + " " + en.Fixed(1000, 0), "-0.05 1.234.567,89 1,000"},
		{es.Date("date.short", friday) + "; " + en.Date("date.plain", friday), "vie 5 feb 2027; 5 Feb 2027"},
		{past.In(es), "El ayer ya pasó. Elige otras fechas."},
		{past.ForModel(es), "checkIn 2027-01-03 ya pasó; ¿quisiste decir 2028-01-03? "},
		{words.New("refusal.taken").ForModel(en), "Those dates are already taken."},
		{fmt.Sprint(spain.For(""), " ", spain.For(es), " ", spain.For("en-GB")), "es-ES es-ES en"},
		{es.Locale() + " " + spain.Locale(), "es-MX es-ES"},
	} {
		if diff := cmp.Diff(c[1], c[0]); diff != "" {
			t.Error(diff)
		}
	}
}

func ExampleLang_Say() {
	fmt.Println(words.Spanish.Say("refusal.tooManyGuests", "count", 1, "asked", 3))
	fmt.Println(words.English.Say("refusal.tooManyGuests", "count", 2, "asked", 3))
	// Output:
	// Admite hasta 1 huésped, no 3.
	// It takes up to 2 guests, not 3.
}
