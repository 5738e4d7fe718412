package web_test

import (
	"compress/gzip"
	"crypto/sha256"
	"encoding/base64"
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/shop"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/web"
)

var hello = web.Parse(fstest.MapFS{"hello.html": {Data: []byte(
	`{{define "main"}}<h1>{{say "count.nights" "count" 2}}</h1><p>{{.}}</p>{{end}}`)}}, "*.html")

func handler(page web.Page, err error) http.Handler {
	s := shop.New(&catalog.Catalog{Meta: catalog.Meta{Name: "Casa <Azul>", Accent: "#123456"}}, shop.Options{BaseURL: "https://shop.example"})
	return web.Handler{Shop: s, Serve: func(r *web.Request) error {
		if err != nil {
			return err
		}
		page.Template, page.Data = hello, r.Form.Get("name")
		return r.Show(page)
	}}
}

func send(h http.Handler, method, address, form string, header ...string) *httptest.ResponseRecorder {
	r, w := httptest.NewRequest(method, address, strings.NewReader(form)), httptest.NewRecorder()
	r.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	for i := 0; i < len(header); i += 2 {
		r.Header.Set(header[i], header[i+1])
	}
	h.ServeHTTP(w, r)
	return w
}

func TestAnswers(t *testing.T) {
	for name, c := range map[string]struct {
		method, address, form, origin string
		err                           error
		status                        int
		says                          string
	}{
		"the shop's language":   {"GET", "/", "", "", nil, 200, "2 noches"},
		"another language":      {"GET", "/?lang=en&a=1", "", "", nil, 200, `href="?a=1&amp;lang=es"`},
		"text stays text":       {"POST", "/", "name=<b>", "", nil, 200, "<p>&lt;b&gt;</p>"},
		"behind a proxy":        {"POST", "/", "", "https://shop.example", nil, 200, "Casa &lt;Azul&gt;"},
		"another site":          {"POST", "/", "", "https://other.example", nil, 403, "otro sitio"},
		"too large":             {"POST", "/", strings.Repeat("a", web.MaxForm+1), "", nil, 413, "32 KB"},
		"not text":              {"POST", "/", "name=%ff", "", nil, 400, "leer"},
		"a NUL":                 {"GET", "/?q=%00", "", "", nil, 400, "leer"},
		"another method":        {"PUT", "/", "", "", nil, 405, "leer"},
		"not found":             {"GET", "/?lang=en", "", "", web.NotFound, 404, "could not find"},
		"a fault's cause hides": {"GET", "/", "", "", errors.New("secret"), 500, "No se pudo"},
	} {
		w := send(handler(web.Page{}, c.err), c.method, c.address, c.form, "Origin", c.origin)
		if body := w.Body.String(); w.Code != c.status || !strings.Contains(body, c.says) || strings.Contains(body, "secret") {
			t.Errorf("%s: want %d with %q, got %d:\n%s", name, c.status, c.says, w.Code, body)
		}
	}
}

func TestOnlyAPublicPageIsKeptOrIndexed(t *testing.T) {
	headers := func(p web.Page) []string {
		h := send(handler(p, nil), "GET", "/", "").Header()
		return []string{h.Get("Cache-Control"), h.Get("X-Robots-Tag"), h.Get("X-Frame-Options")}
	}
	got := [][]string{headers(web.Page{}), headers(web.Page{Public: true}), headers(web.Page{Public: true, Indexed: true})}
	want := [][]string{{"no-store", "noindex", "DENY"}, {"no-cache", "noindex", "DENY"}, {"no-cache", "", "DENY"}}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestThePolicyAllowsTheAccentAndNoScript(t *testing.T) {
	w := send(handler(web.Page{}, nil), "GET", "/", "")
	style := regexp.MustCompile(`<style>(.*#123456.*)</style>`).FindStringSubmatch(w.Body.String())[1]
	sum, policy := sha256.Sum256([]byte(style)), w.Header().Get("Content-Security-Policy")
	if !strings.Contains(policy, base64.StdEncoding.EncodeToString(sum[:])) || strings.Contains(policy, "script-src") {
		t.Errorf("the policy for %s is %s", style, policy)
	}
}

func TestTheStyleSheetIsCompressedAndKept(t *testing.T) {
	page := send(handler(web.Page{}, nil), "GET", "/", "").Body.String()
	w := send(web.Assets(), "GET", regexp.MustCompile(`/assets/[^"]+`).FindString(page), "", "Accept-Encoding", "gzip")
	unzipped, err := gzip.NewReader(w.Body)
	if err != nil {
		t.Fatal(err)
	}
	sheet, _ := io.ReadAll(unzipped)
	if !strings.Contains(string(sheet), "--on-accent:") || !strings.Contains(w.Header().Get("Cache-Control"), "immutable") {
		t.Errorf("got %v and %.80s", w.Header(), sheet)
	}
	if code := send(web.Assets(), "GET", "/assets/base.0.css", "").Code; code != http.StatusNotFound {
		t.Errorf("an unknown sheet gives %d", code)
	}
}

func TestOnlyAPublicPageIsCompressedAndOnlyIfAsked(t *testing.T) {
	for _, c := range []struct {
		public      bool
		taken, want string
	}{{true, "br, gzip", "gzip"}, {true, "", ""}, {true, "gzip;q=0", ""}, {false, "gzip", ""}} {
		w := send(handler(web.Page{Public: c.public}, nil), "GET", "/", "", "Accept-Encoding", c.taken)
		_, err := gzip.NewReader(w.Body)
		if got := w.Header().Get("Content-Encoding"); got != c.want || (err == nil) != (got == "gzip") {
			t.Errorf("%+v: the encoding is %q, and unpacking gives %v", c, got, err)
		}
	}
}

func BenchmarkPublicPage(b *testing.B) {
	h := handler(web.Page{Public: true}, nil)
	for b.Loop() {
		send(h, "GET", "/", "", "Accept-Encoding", "gzip")
	}
}
