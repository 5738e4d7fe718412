package source

import (
	"os"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/vidriera/storefront-mcp/catalog/words"
)

const whole = "id,title,description,price\n1,Casa,\"Sol, mar\",1800\n2,Loft,Centro,1200\n3,Depa,\"Luz, aire\",2500\n"

func TestFileCutShortIsRefusedAtStart(t *testing.T) {
	for last, want := range map[string]string{
		"3":                         "cut-short",
		"3,Depa,\"Luz, a":           "cut-short",
		"3,Depa,\"Luz, aire\"":      "cut-short",
		"3,Depa,\"Luz, aire\",25":   "cut-short",
		"3,Depa,\"Luz, aire\",25\n": "",
		"3,Depa,\"Luz, aire\",900":  "",
		"3,Depa,\"Luz, aire\",2500": "",
	} {
		_, r, _ := Load(t.Context(), inEnglish(inPesos(t, "a.csv", whole[:strings.LastIndex(whole, "3,")]+last)))
		if r.ErrorCode != want {
			t.Errorf("a last row of %q gives %q, want %q", last, r.ErrorCode, want)
		}
	}
}

// Nothing can tell a cut at a line's end, or at one of the header, from a smaller catalog.
func TestNoCutInsideARowOfTheExampleLoadsWithoutAWord(t *testing.T) {
	text, err := os.ReadFile(doc(t, "examples/listings.csv"))
	must(t, err)
	o := inEnglish(inPesos(t, "a.csv", ""))
	for end := 1; end < len(text); end++ {
		must(t, os.WriteFile(o.Catalog, text[:end], 0o600))
		_, r, err := Load(t.Context(), o)
		warned := slices.Contains(r.Notes, words.English.Say("check.note.no-line-end"))
		if err == nil && !warned && text[end-1] != '\n' && text[end-1] != '\r' {
			t.Errorf("it loads when it ends in %q", text[end-10:end])
		}
	}
}

func TestSettingWithNoValueIsRefused(t *testing.T) {
	for content, key := range map[string]string{
		"name: A\ntaxes:":                                         "taxes",
		"taxes:\n  # - {name: IVA}\nname: A\n":                    "taxes",
		"taxes:\n  - {name: A, percent: 1}\n  -":                  "taxes",
		"taxes:\n  - name: ISH\n    percent: 5\n    onCleaning: ": "onCleaning",
	} {
		o := inPesos(t, "a.csv", cleanCSV)
		o.Settings = write(t, "s.yaml", content)
		wantError(t, o, `"`+key+`" has no value`)
	}
}

func TestSettingsWithNoLineEndArePointedOut(t *testing.T) {
	for content, want := range map[string]bool{"taxes:\n  IVA: 1": true, "taxes:\n  IVA: 16\n": false, `{"name": "A"}`: false} {
		o := inPesos(t, "a.csv", cleanCSV)
		o.Settings = write(t, "s.yaml", content)
		_, r := mustLoad(t, o)
		same(t, want, slices.Contains(r.Notes, words.English.Say("check.note.settings-have-no-line-end")))
	}
}

// TestReloadOfAFileCutShort saves one version after another, and notes what each delivers.
func TestReloadOfAFileCutShort(t *testing.T) {
	upTo := func(text, end string) string { return text[:strings.Index(text, end)+len(end)] }
	unended := strings.TrimSpace(whole)
	const settings = "name: A\ntaxes:\n  - name: IVA\n    percent: 16\n"
	for name, tc := range map[string]struct {
		versions []string
		want     string
	}{
		"inside a price":        {[]string{whole, upTo(whole, "250"), upTo(whole, "250"), whole}, "error error 3A"},
		"edited, and then cut":  {[]string{whole, strings.Replace(upTo(whole, "120"), "Casa", "Villa", 1)}, "error"},
		"with other line ends":  {[]string{strings.ReplaceAll(whole, "\n", "\r\n"), upTo(whole, "250")}, "error"},
		"after a reload":        {[]string{cleanCSV, whole, upTo(whole, "250")}, "3A error"},
		"rows lost, or deleted": {[]string{whole, upTo(whole, "1800\n"), upTo(whole, "1800\n")}, "error 1A"},
		"the last row deleted":  {[]string{whole, upTo(whole, "1200\n")}, "2A"},
		"the line end deleted":  {[]string{whole, unended}, "3A"},
		"never a line end":      {[]string{unended, strings.Replace(unended, "2500", "990", 1), upTo(whole, "1200")}, "3A 2A"},
		"2500 made 250":         {[]string{unended, upTo(whole, "250"), upTo(whole, "250")}, "error 3A"},
		"settings":              {[]string{settings, upTo(settings, "taxes:"), upTo(settings, "percent: 1"), "name: A\n", "name: A\n"}, "error error error 3A"},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				o := inPesos(t, "a.csv", whole)
				o.Settings = write(t, "s.yaml", settings)
				path := o.Catalog
				if name == "settings" {
					path = o.Settings
				}
				save := func(text string) {
					must(t, os.WriteFile(path, []byte(text), 0o600), os.Chtimes(path, time.Now(), time.Now()))
				}
				save(tc.versions[0])
				delivered := watching(t, o)
				var got []string
				for _, text := range tc.versions[1:] {
					time.Sleep(time.Second)
					save(text)
					got = append(got, delivered()...)
				}
				same(t, tc.want, strings.Join(got, " "))
			})
		})
	}
}

func TestOnlySavingTheSameFileAgainConfirmsIt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		o := inPesos(t, "a.csv", whole)
		o.Settings = write(t, "s.yaml", "name: A\ntaxes: {IVA: 16}\n")
		delivered := watching(t, o)
		must(t, os.WriteFile(o.Settings, []byte("name: A\n"), 0o600))
		same(t, []string{"error"}, delivered())
		must(t, os.WriteFile(o.Catalog, []byte(cleanCSV), 0o600))
		same(t, []string{"error"}, delivered())
	})
}
