package mockpay

import (
	"context"
	"html"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// checkout always has the same page, and notes the form that reached it.
type checkout struct {
	page   Page
	posted url.Values
}

func (c *checkout) Show(context.Context, Request) Page { return c.page }

func (c *checkout) Submit(_ context.Context, r Request) Page {
	c.posted = r.Form
	return Page{Redirect: "?next", Visitor: r.Visitor + "secret"}
}

func (c *checkout) Refuse(_ Request, status int) Page { return Page{Status: status} }

func (c *checkout) send(method, form, header, value string) *httptest.ResponseRecorder {
	r := httptest.NewRequest(method, "http://localhost:4405"+Path, strings.NewReader(form))
	r.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	r.Header.Set(header, value)
	w := httptest.NewRecorder()
	Handler(c, Options{Tokens: ":root{--ink:black}", TrustedOrigin: "https://shop.example"}).ServeHTTP(w, r)
	return w
}

func TestOnlyThePagesOwnFormsGetThrough(t *testing.T) {
	for _, c := range []struct {
		method, form, header, value string
		status                      int
	}{
		{"POST", "do=pay", "Sec-Fetch-Site", "same-origin", 303},
		{"POST", "do=pay", "Origin", "https://shop.example", 303},
		{"POST", "do=pay", "Sec-Fetch-Site", "cross-site", 403},
		{"POST", "do=pay", "Sec-Fetch-Site", "same-site", 403},
		{"POST", "do=pay", "Origin", "https://other.example", 403},
		{"POST", "do=pay", "Origin", "null", 403},
		{"POST", "do=%zz", "Origin", "", 400},
		{"POST", "do=" + strings.Repeat("a", MaxForm), "Origin", "", 413},
		{"DELETE", "do=pay", "Origin", "", 405},
		{"GET", "do=pay", "Origin", "", 200},
		{"HEAD", "do=pay", "Origin", "", 200},
	} {
		var shop checkout
		w := shop.send(c.method, c.form, c.header, c.value)
		if w.Code != c.status || shop.posted.Has("do") != (c.status == http.StatusSeeOther) {
			t.Errorf("%s with %s %q: got %d and the form %v; want %d", c.method, c.header, c.value, w.Code, shop.posted, c.status)
		}
		if c.status == 405 && w.Header().Get("Allow") != "GET, HEAD, POST" {
			t.Errorf("Allow = %q", w.Header().Get("Allow"))
		}
	}
}

func TestTheCookieIsForThePageAlone(t *testing.T) {
	for header, want := range map[[2]string]string{
		{"Origin", "https://shop.example"}: "storefront_holder=secret; Max-Age=604800; HttpOnly; Secure; SameSite=Lax",
		{"Cookie", "storefront_holder=my"}: "storefront_holder=mysecret; Max-Age=604800; HttpOnly; SameSite=Lax",
	} {
		if got := new(checkout).send("POST", "", header[0], header[1]).Header().Get("Set-Cookie"); got != want {
			t.Errorf("with %s: got %q; want %q", header, got, want)
		}
	}
}

func TestTextStaysTextAndThePageIsLockedDown(t *testing.T) {
	const markup = `"></title></style><script>alert(1)</script>{{.}}%s`
	fact := Fact{markup, markup}
	shop := checkout{page: Page{
		Frame: Frame{Brand: markup, Accent: "red;}" + markup, Promise: fact}, Title: markup, References: []Fact{fact},
		Stay: &Stay{Title: markup, Place: markup, Sections: []Section{{markup, []Fact{fact}}}, Policies: []Fact{fact}}, Buttons: []Button{{markup, markup, markup}},
		Clock: &Clock{Seconds: 41},
	}}
	w := shop.send("GET", "", "Origin", "")
	body := w.Body.String()
	if strings.Contains(body, "<script") || strings.Contains(body, "--accent: red") || !strings.Contains(html.UnescapeString(body), markup) || !strings.Contains(body, "--ink:black") {
		t.Errorf("unexpected page:\n%s", body)
	}
	_, nonce, _ := strings.Cut(body, `<style nonce="`)
	nonce, _, _ = strings.Cut(nonce, `"`)
	want := http.Header{
		"Content-Security-Policy": {"default-src 'none'; style-src 'nonce-" + nonce + "'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"},
		"Content-Type":            {"text/html; charset=utf-8"},
		"Referrer-Policy":         {"same-origin"},
		"Cache-Control":           {"no-store"},
		"Refresh":                 {"41"},
		"X-Frame-Options":         {"DENY"},
		"X-Content-Type-Options":  {"nosniff"},
		"X-Robots-Tag":            {"noindex"},
	}
	if diff := cmp.Diff(want, w.Header()); diff != "" {
		t.Error(diff)
	}
}
