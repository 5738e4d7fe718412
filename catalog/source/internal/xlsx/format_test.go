package xlsx

import (
	"strings"
	"testing"
)

func TestIDsAreReadAsTheyAreShown(t *testing.T) {
	for code, want := range map[string]string{`0000`: "0012", `"DEP-"000`: "DEP-012", `\A\-000`: "A-012", `"MXN "00`: "12", `0`: "12"} {
		if got := parseNumberFormat(code).cell("12", false).Text; got != want {
			t.Errorf("%s shows %q, want %q", code, got, want)
		}
	}
}

func TestNumberFormats(t *testing.T) {
	for code, want := range map[string]string{
		`_-"$"* #,##0.00_-;\-"$"* #,##0.00_-`: "",
		`[$$-409]#,##0;[Red]0`:                "",
		`#,##0 "days"`:                        "",
		`[$USD]\ #,##0`:                       "USD",
		`#,##0.00\ "€"`:                       "EUR",
		`£#,##0`:                              "GBP",
	} {
		c := parseNumberFormat(code).cell("1500", false)
		if c.Text != "1500" || strings.Join(c.Currencies, " ") != want {
			t.Errorf("%s gives %+v, want 1500 %s", code, c, want)
		}
	}
}

func FuzzNumberFormat(f *testing.F) {
	f.Add(`[$€-2]0.0%`)
	f.Fuzz(func(t *testing.T, format string) {
		if c := parseNumberFormat(format).cell("46456.5", false); c.Text == "" {
			t.Fatal("the number was lost")
		}
	})
}
