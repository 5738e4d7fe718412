package words_test

import (
	"encoding/json"
	"fmt"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/vidriera/storefront-mcp/catalog/words"
)

func TestPagesLeadWithTheShopsLocale(t *testing.T) {
	for shop, want := range map[words.Lang]string{
		"": "es es-MX Sunday", "es-ES": "es es-ES Monday", "es-AR": "es es-AR Monday", "en": "en en-US Sunday", "en-GB": "en en-GB Monday",
	} {
		pages := shop.Pages("view")
		if got := fmt.Sprint(pages[0].Code, " ", pages[0].Locale, " ", pages[0].FirstWeekday); got != want {
			t.Errorf("%q leads with %s, want %s", shop, got, want)
		}
		if len(pages) != len(words.Languages()) {
			t.Errorf("%q has %d pages, want one for each of %v", shop, len(pages), words.Languages())
		}
	}
}

func TestAPageHasItsOwnAndTheCommonMessages(t *testing.T) {
	messages := words.Spanish.Pages("view")[0].Messages
	got, err := json.Marshal([]any{messages["view.back"], messages["count.beds"], messages["demo.send"], messages["refusal.taken"]})
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(`["Volver",{"one":"{count} cama","other":"{count} camas"},null,null]`, string(got)); diff != "" {
		t.Error(diff)
	}
}
