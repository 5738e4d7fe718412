package mockpay

import (
	"html"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestTextStaysTextAndThePageIsLockedDown(t *testing.T) {
	const markup = `"></title></style><script>alert(1)</script>{{.}}%s`
	fact := Fact{markup, markup}
	page := Page{
		Frame: Frame{Brand: markup, Accent: "red;}" + markup, Promise: fact}, Title: markup, References: []Fact{fact},
		Stay: &Stay{Title: markup, Place: markup, Bill: Bill{Sections: []Section{{markup, []Fact{fact}}}}, Policies: []Fact{fact}}, Buttons: []Button{{markup, markup, markup}},
		Clock: &Clock{Seconds: 41},
	}
	w := httptest.NewRecorder()
	page.Write(w, ":root{--ink:black}")
	body := w.Body.String()
	if strings.Contains(body, "<script") || strings.Contains(body, "--accent: red") || !strings.Contains(html.UnescapeString(body), markup) ||
		!strings.Contains(body, "--ink:black") || !strings.Contains(body, "</html>") {
		t.Errorf("unexpected page:\n%s", body)
	}
	_, nonce, _ := strings.Cut(body, `<style nonce="`)
	nonce, _, _ = strings.Cut(nonce, `"`)
	want := http.Header{
		"Content-Security-Policy": {"default-src 'none'; style-src 'nonce-" + nonce + "'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"},
		"Content-Type":            {"text/html; charset=utf-8"},
		"Refresh":                 {"41"},
	}
	if diff := cmp.Diff(want, w.Header()); diff != "" {
		t.Error(diff)
	}
}
