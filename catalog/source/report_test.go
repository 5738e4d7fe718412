package source

import (
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/vidriera/storefront-mcp/catalog/ical"
	"github.com/vidriera/storefront-mcp/catalog/words"
)

var update = flag.Bool("update", false, "rewrite the expected reports in testdata")

// TestUntidySheets loads three fictional sheets, kept as managers and their programs keep them.
func TestUntidySheets(t *testing.T) {
	for name, settings := range map[string]string{
		"us-portfolio":   "currency: USD\ncolumns: {price: Avg Nightly Rate}\n",
		"spanish-agency": "locale: es-ES\n",
		"pms-api":        "name: Quay Stays\n",
	} {
		t.Run(name, func(t *testing.T) {
			o := inEnglish(Options{Catalog: filepath.Join("testdata", name+".csv"), Settings: write(t, "s.yaml", settings)})
			o.Lang = ""
			c, r, err := Load(t.Context(), o)
			must(t, err)
			wantNoSecret(t, c, r, "SECRET", "Example Ln", "Ejemplo", "Example Quay", "7731", "5521", "3391", "8812", "Henderson")

			var text strings.Builder
			must(t, r.WriteText(&text))
			text.WriteString("\n-- served --\n")
			for i := range c.Listings {
				l := &c.Listings[i]
				fmt.Fprintf(&text, "%s | %s | %v + %v | %s\n  has %q, lacks %q; %d photos, %d calendars\n", l.ID, l.Title, c.Meta.Currency.Decimal(l.Price),
					c.Meta.Currency.Decimal(l.CleaningFee), strings.Join(previewFacts(l, r.Lang), ", "), l.Amenities.Texts(), l.Lacks.Texts(), len(l.Photos), len(l.Feeds))
			}
			path := filepath.Join("testdata", name+".txt")
			if *update {
				must(t, os.WriteFile(path, []byte(text.String()), 0o600))
			}
			want, err := os.ReadFile(path)
			must(t, err)
			same(t, string(want), text.String())
		})
	}
}

func TestAverageIsNotTakenForThePrice(t *testing.T) {
	wantError(t, Options{Catalog: "testdata/us-portfolio.csv"}, `columns: {price: "Avg Nightly Rate"}`)
}

func TestLanguageOfTheReport(t *testing.T) {
	const spanish, english = "Clave,Nombre,Precio\n1,A,9\n", "ID,Name,Price\n1,A,9\n"
	for _, tc := range []struct{ file, settings, want string }{
		{spanish, "id: a", "Se cargó 1 alojamiento, con precios en MXN."},
		{english, "id: a", "Loaded 1 listing, priced in MXN."},
		{english, "locale: es-AR", "Se cargó 1 alojamiento, con precios en MXN."},
		{spanish, "locale: en_GB", "Loaded 1 listing, priced in MXN."},
		{spanish, "acent: a", `"acent" no es un ajuste`},
		{english, "locale: zu", `"zu" is not a locale`},
		{"Clave,Nombre,Notas\n", "id: a", "no se reconoció ninguna columna como price"},
		{"Clave,Nombre,Precio\n1,A,caro\n", "id: a", `"Precio" no es un importe claro: fila 2 (por ejemplo, "caro"). Escribe un solo número`},
	} {
		o := inPesos(t, "a.csv", tc.file)
		o.Settings = write(t, "s.yaml", tc.settings)
		_, r, err := Load(t.Context(), o)
		got := r.Headline()
		if err != nil {
			got = err.Error()
			same(t, []any{got, true}, []any{r.Error, r.ErrorCode != ""})
		}
		if !strings.Contains(got, tc.want) {
			t.Errorf("%q with %q says %q, want %q", tc.file, tc.settings, got, tc.want)
		}
	}
	_, r, err := Load(t.Context(), Options{Catalog: "nowhere.csv"})
	same(t, []any{true, "no-file"}, []any{errors.Is(err, fs.ErrNotExist), r.ErrorCode})
}

func TestEveryIgnoredColumnIsListed(t *testing.T) {
	file := []byte("id,title,price")
	for i := range 300 {
		file = fmt.Appendf(file, ",Other thing %d", i)
	}
	_, r := mustLoad(t, inPesos(t, "a.csv", string(file)+"\n1,A,9\n"))
	var text strings.Builder
	must(t, r.WriteText(&text))
	same(t, 300, strings.Count(text.String(), `"Other thing `))
}

func TestFeedThatCannotBeTrustedLeads(t *testing.T) {
	_, r := mustLoad(t, inPesos(t, "a.csv", cleanCSV))
	r.AddFeeds([]ical.Status{{Source: "good.ics", State: ical.Healthy}, {Source: "bad.ics", State: ical.Broken}})
	var text strings.Builder
	must(t, r.WriteText(&text))
	before, after, _ := strings.Cut(text.String(), "as guests will see it")
	same(t, []bool{true, false, true}, []bool{strings.Contains(before, "bad.ics"), strings.Contains(before, "good.ics"), strings.Contains(after, "good.ics")})
}

func TestTimezone(t *testing.T) {
	const valencia, cancun, seattle = `"39.47, -0.37"`, `"21.16, -86.85"`, `"47.6, -122.3"`
	for _, tc := range []struct {
		points         []string
		settings, want string
	}{
		{[]string{valencia}, "id: a", "Europe/Madrid coordinates 2027-01-04 false"},
		{[]string{seattle, cancun, "", cancun}, "id: a", "America/Cancun coordinates 2027-01-03 true"},
		{[]string{valencia}, "timezone: America/Lima", "America/Lima settings 2027-01-03 false"},
		{[]string{""}, "id: a", "UTC+00:00 machine 2027-01-03 false"},
	} {
		file := []byte("id,title,price,coordinates\n")
		for i, point := range tc.points {
			file = fmt.Appendf(file, "%d,A,9,%s\n", i, point)
		}
		o := inPesos(t, "a.csv", string(file))
		o.Settings = write(t, "s.yaml", tc.settings)
		c, r := mustLoad(t, o)
		today := c.Meta.Today(time.Date(2027, time.January, 3, 23, 24, 0, 0, time.UTC))
		same(t, tc.want, fmt.Sprintf("%s %s %s %v", r.Timezone, r.TimezoneFrom, today, hasEffect(r, "other-timezones")))
	}
}

// TestEveryCodeIsWorded finds the codes in the package's own source.
func TestEveryCodeIsWorded(t *testing.T) {
	keys := map[string][]string{
		`Kind\{(?:Code: )?"([\w-]+)"\}`:     {"check.problem.%s", "check.problem.%s.fix"},
		`(?:Refuse|fault\.New)\("([\w-]+)"`: {"check.error.%s"},
		`\beffect(?:\(|, )"([\w-]+)"`:       {"check.effect.%s"},
		`\bnote(?:\(|, )"([\w-]+)"`:         {"check.note.%s"},
		`"(check\.[\w.-]*\w)"`:              {"%s"},
	}
	inner, _ := filepath.Glob("internal/*/*.go")
	outer, _ := filepath.Glob("*.go")
	var code []byte
	for _, path := range append(inner, outer...) {
		if text, err := os.ReadFile(path); err == nil && !strings.HasSuffix(path, "_test.go") {
			code = append(code, text...)
		}
	}
	var wanted []string
	for _, field := range Fields() {
		wanted = append(wanted, "check.field."+field)
	}
	for pattern, formats := range keys {
		found := regexp.MustCompile(pattern).FindAllSubmatch(code, -1)
		if len(found) == 0 {
			t.Errorf("%s finds nothing", pattern)
		}
		for _, m := range found {
			for _, format := range formats {
				wanted = append(wanted, fmt.Sprintf(format, m[1]))
			}
		}
	}
	for _, lang := range []words.Lang{words.Spanish, words.English} {
		for _, key := range wanted {
			if _, ok := lang.Lookup(key); !ok {
				t.Errorf("%s has no message %s", lang, key)
			}
		}
	}
}
